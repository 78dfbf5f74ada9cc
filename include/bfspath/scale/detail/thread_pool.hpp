#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <cstdint>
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

/// Runs a job in rounds, once for each worker index. The calling thread is worker 0, and also runs
/// the share of any worker that has not started it, so a round never waits for a thread to be
/// scheduled. The threads start with the first round.
class thread_pool {
 public:
  /// A count of 0 means one worker for each core allowed.
  static std::size_t size_for(std::size_t workers) {
    return std::clamp<std::size_t>(workers == 0 ? allowed_cores() : workers, 1, most_workers);
  }

  explicit thread_pool(std::size_t workers) : last_taken_(size_for(workers)) {}
  thread_pool(const thread_pool&) = delete;
  thread_pool& operator=(const thread_pool&) = delete;

  ~thread_pool() {
    started_.count = closed;
    wake(started_);
    for (std::thread& thread : threads_) thread.join();
  }

  [[nodiscard]] std::size_t size() const { return last_taken_.size(); }

  /// Returns when `job(number)` has run for each worker. Rethrows the first exception from any of
  /// them.
  void run(std::function<void(std::size_t)> job) {
    start_threads();
    job_ = std::move(job);
    const std::size_t round = ++started_.count;
    wake(started_);
    for (std::size_t number = 0; number < size(); ++number) take_share(number, round);
    await(finished_, round * size());
    if (thrown_) std::rethrow_exception(std::exchange(thrown_, nullptr));
  }

 private:
  /// A sharded search keeps mailboxes for each pair of workers: up to 8 MB of them at this count.
  static constexpr std::size_t most_workers = 256;
  static constexpr std::size_t closed = SIZE_MAX;
  /// Roughly the cost of sleeping and waking. Spinning must not be replaced by yielding: on a busy
  /// machine, each yield gives away a whole time slice.
  static constexpr std::chrono::microseconds longest_spin{50};

  /// Each counter has its own condition variable, so that a worker that finishes does not wake all
  /// the others.
  struct counter {
    std::atomic<std::size_t> count{0};
    std::condition_variable reached;
  };

  void start_threads() {
    if (threads_.empty() && size() > 1) has_core_each_ = size() <= allowed_cores();
    for (std::size_t number = threads_.size() + 1; number < size(); ++number) {
      threads_.emplace_back([this, number] { serve(number); });
    }
  }

  void serve(std::size_t number) {
    for (std::size_t round = await(started_, 1); round != closed;
         round = await(started_, round + 1))
      take_share(number, round);
  }

  /// Runs one worker's share of the round, unless another thread has taken it.
  void take_share(std::size_t number, std::size_t round) {
    std::size_t before = round - 1;
    if (!last_taken_[number].compare_exchange_strong(before, round)) return;
    try {
      job_(number);
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!thrown_) thrown_ = std::current_exception();
    }
    if (++finished_.count == round * size()) wake(finished_);
  }

  /// The lock prevents a lost wake-up between a waiter's last check and its sleep.
  void wake(counter& changed) {
    const std::lock_guard lock(mutex_);
    changed.reached.notify_all();
  }

  /// Returns the count, once it is at least `least`.
  std::size_t await(counter& awaited, std::size_t least) {
    using clock = std::chrono::steady_clock;
    const clock::time_point spin_deadline = clock::now() + longest_spin;
    while (has_core_each_ && awaited.count < least && clock::now() < spin_deadline) continue;
    if (awaited.count < least) {
      std::unique_lock lock(mutex_);
      awaited.reached.wait(lock, [&] { return awaited.count >= least; });
    }
    return awaited.count;
  }

  std::vector<std::atomic<std::size_t>> last_taken_;  // The round of each worker's last share.
  std::vector<std::thread> threads_;
  std::function<void(std::size_t)> job_;
  counter started_;   // Rounds.
  counter finished_;  // Shares, over all rounds.
  bool has_core_each_ = false;
  std::exception_ptr thrown_;
  std::mutex mutex_;
};

}  // namespace bfspath::detail
