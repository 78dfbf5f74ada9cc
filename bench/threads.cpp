// Two threads against the serial call, on an idle machine and on one whose cores are all in use.

#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <bfspath/scale/parallel.hpp>
#include <bfspath/search/path.hpp>
#include <csignal>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "graphs.hpp"
#include "inputs.hpp"
#include "measure.hpp"

namespace bench {
namespace {

/// A process that spins for each core, for as long as this lives.
class busy_cores {
 public:
  explicit busy_cores(std::size_t count) {
    const pid_t parent = getpid();
    while (spinners_.size() < count) {
      const pid_t child = fork();
      if (child < 0) return;
      if (child == 0) spin(parent);
      spinners_.push_back(child);
    }
  }
  busy_cores(const busy_cores&) = delete;
  busy_cores& operator=(const busy_cores&) = delete;
  ~busy_cores() {
    for (const pid_t child : spinners_) {
      kill(child, SIGKILL);
      waitpid(child, nullptr, 0);
    }
  }

 private:
  [[noreturn]] static void spin(pid_t parent) {
    while (getppid() == parent) {
      for (int turn = 0; turn < 1'000'000; ++turn) benchmark::DoNotOptimize(turn);
    }
    _exit(0);
  }

  std::vector<pid_t> spinners_;
};

/// `search(call)` is given `bfs_path` in each form. It seeks a goal that is not there.
void add_race(const std::string& workload, std::size_t spinners, int repetitions, auto search) {
  const auto enter = [&](const std::string& contender, auto call) {
    add(workload + contender,
        [=](State& state) {
          const busy_cores others(spinners);
          measure(state, [&] { return search(call).stats.discovered; });
        })
        ->UseRealTime()
        ->Repetitions(repetitions);
  };
  enter("/bfs_path", [](auto... given) { return bfspath::bfs_path(given...); });
  enter("/parallel", [](auto... given) { return bfspath::parallel::bfs_path(2, given...); });
}

void add_idle_and_busy(const std::string& workload, auto search) {
  add_race(workload + "-idle", 0, 9, search);
  add_race(workload + "-busy", std::thread::hardware_concurrency(), 9, search);
}

/// Counters that each count round to `period`, one at a time.
constexpr auto tick(int period) {
  return [period](const auto& counters, auto&& add) {
    for (std::size_t at = 0; at < counters.size(); ++at) {
      auto next = counters;
      next[at] = (next[at] + 1) % period;
      add(std::move(next));
    }
  };
}

constexpr auto never = [](const auto& /*state*/) { return false; };

void add_small_spaces() {
  const auto graph = lazy([] { return adjacency_lists(10'000, 8); });
  const auto cube = lazy([] { return voxel_world(100); });
  add_idle_and_busy("small-graph", [=](auto call) { return call(0, std::ref(graph()), -1); });
  add_idle_and_busy("cube", [=](auto call) { return call(0, std::ref(cube()), -1); });
  add_idle_and_busy("chain", [](auto call) {
    return call(0, [](int n) { return std::array{std::min(n + 1, 1'000'000)}; }, -1);
  });
  add_idle_and_busy("counters-1e6",
                    [](auto call) { return call(std::array<int, 6>{}, tick(10), never); });
  add_idle_and_busy("costly-moves", [](auto call) {
    const auto churn = [](std::uint64_t n, auto&& add) {
      for (int round = 0; round < 2000; ++round) n = (n ^ n >> 29U) * 0x9E3779B97F4A7C15U + 1;
      for (const unsigned shift : {0U, 16U, 32U}) add((n >> shift) % 30'000);
    };
    return call(std::uint64_t{0}, churn, never);
  });
}

/// 11^7 is some 19.5 million states.
void add_large_spaces() {
  add_race("arrays", 0, 1, [](auto call) { return call(std::array<int, 7>{}, tick(11), never); });
  add_race("vectors", 0, 1, [](auto call) { return call(std::vector<int>(7), tick(11), never); });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_small_spaces();
  bench::add_large_spaces();
  return bench::run(argc, argv);
}
