#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#if defined(__linux__)
#include <sched.h>
#endif

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// The cores that the calling thread may run on, or else the machine's. 0 if neither is known.
inline std::size_t allowed_cores() {
#if defined(__linux__) && defined(CPU_COUNT_S) && !defined(BFSPATH_DETAIL_PORTABLE)
  // The call fails unless there is room for all the machine's cores; Linux has at most this many.
  constexpr std::size_t most_cores = 8192;
  std::array<cpu_set_t, most_cores / (8 * sizeof(cpu_set_t))> allowed{};
  if (sched_getaffinity(0, sizeof allowed, allowed.data()) == 0) {
    return static_cast<std::size_t>(CPU_COUNT_S(sizeof allowed, allowed.data()));
  }
#endif
  return std::thread::hardware_concurrency();
}

/// Threads that do one job after another, all together. The calling thread is worker 0.
class thread_pool {
 public:
  /// 0 workers are one for each core allowed.
  static std::size_t size_for(std::size_t workers) {
    return std::clamp<std::size_t>(workers == 0 ? allowed_cores() : workers, 1, most_workers);
  }

  explicit thread_pool(std::size_t workers) : thread_pool() {
    workers = size_for(workers);
    for (std::size_t number = 1; number < workers; ++number) {
      threads_.emplace_back([this, number] { serve(number); });
    }
  }
  thread_pool(const thread_pool&) = delete;
  thread_pool& operator=(const thread_pool&) = delete;

  ~thread_pool() {
    job_ = nullptr;
    start_round();
    for (std::thread& thread : threads_) thread.join();
  }

  [[nodiscard]] std::size_t size() const { return threads_.size() + 1; }

  /// Returns when each worker has done `job(its number)`, and throws the first thing that one
  /// threw.
  void run(std::function<void(std::size_t)> job) {
    job_ = std::move(job);
    start_round();
    attempt(0);
    await(finished_, started_.count * threads_.size());
    if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  }

 private:
  /// A sharded search keeps mailboxes for each pair of workers: up to 8 MB of them at this count.
  static constexpr std::size_t most_workers = 256;
  /// Most waits are shorter than falling asleep and waking would be. This many take about a
  /// millisecond, which outlasts the serial part of a round.
  static constexpr int yields_before_sleep = 2000;

  /// Each has its own sleepers, so that a worker that finishes does not wake all the others.
  struct counter {
    std::atomic<std::size_t> count{0};
    std::condition_variable reached;
  };

  // Delegated to, so that the destructor joins those started if a later thread cannot be.
  thread_pool() = default;

  void serve(std::size_t number) {
    for (std::size_t round = 1;; ++round) {
      await(started_, round);
      if (!job_) return;
      attempt(number);
      if (++finished_.count == round * threads_.size()) wake(finished_);
    }
  }

  void attempt(std::size_t number) {
    try {
      job_(number);
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!thrown_) thrown_ = std::current_exception();
    }
  }

  void start_round() {
    ++started_.count;
    wake(started_);
  }

  /// The lock keeps this from falling between a sleeper's last look and its sleep.
  void wake(counter& changed) {
    const std::lock_guard lock(mutex_);
    changed.reached.notify_all();
  }

  void await(counter& awaited, std::size_t count) {
    for (int tries = 0; tries < yields_before_sleep; ++tries) {
      if (awaited.count >= count) return;
      std::this_thread::yield();
    }
    std::unique_lock lock(mutex_);
    awaited.reached.wait(lock, [&] { return awaited.count >= count; });
  }

  std::vector<std::thread> threads_;
  std::function<void(std::size_t)> job_;  // Empty means that the work is over.
  counter started_;
  counter finished_;
  std::exception_ptr thrown_;
  std::mutex mutex_;
};

}  // namespace bfspath::detail
