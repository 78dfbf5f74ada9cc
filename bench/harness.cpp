#include "harness.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cstdio>
#include <iostream>
#include <map>
#include <utility>
#include <vector>

namespace bench {
namespace {

struct comparison {
  std::string ours;
  std::string peer;
  double target;
};

struct records {
  std::vector<comparison> comparisons;
  std::map<std::string, std::vector<double>> seconds;
  std::map<std::string, double> work;
  std::map<std::string, std::size_t> answers;
  std::map<std::string, std::string> notes;
  bool answers_agree = true;
};

records& all() {
  static records instance;
  return instance;
}

/// Keeps every repetition's time, and shows it on standard error as progress.
class recorder : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const std::string& name = run.run_name.function_name;
      if (!all().seconds.contains(name)) std::cerr << name << '\n';
      all().seconds[name].push_back(run.real_accumulated_time /
                                    static_cast<double>(run.iterations));
    }
  }
};

double median_seconds(const std::string& name) {
  std::vector<double> times = all().seconds.at(name);
  std::ranges::sort(times);
  return times[times.size() / 2];
}

void print_table() {
  std::puts("| ours | ms | peer | ms | times faster | target |");
  std::puts("| --- | ---: | --- | ---: | ---: | ---: |");
  for (const auto& [ours, peer, target] : all().comparisons) {
    if (!all().seconds.contains(ours)) continue;
    std::printf("| %s | %.4g |", ours.c_str(), 1e3 * median_seconds(ours));
    if (!all().seconds.contains(peer)) {
      std::puts(" | | | |");
      continue;
    }
    const double ratio =
        (median_seconds(peer) / all().work[peer]) / (median_seconds(ours) / all().work[ours]);
    std::printf(" %s | %.4g | %.2f |", peer.c_str(), 1e3 * median_seconds(peer), ratio);
    if (target > 0) std::printf(" %.3g%s", target, ratio < target ? " missed" : "");
    std::puts(" |");
  }
  for (const auto& [what, figure] : all().notes) {
    std::printf("\n%s: %s", what.c_str(), figure.c_str());
  }
  std::puts("");
}

}  // namespace

void add(const std::string& workload, const std::string& contender, std::function<job()> prepare,
         pace how, double work) {
  const std::string name = workload + '/' + contender;
  all().work[name] = work;
  const auto measure = [=, prepare = std::move(prepare)](benchmark::State& state) {
    const job run = prepare();
    std::size_t answer = how == pace::repeated ? run() : 0;
    while (state.KeepRunning()) answer = run();
    if (all().answers.try_emplace(workload, answer).first->second != answer) {
      std::cerr << name << " disagrees with its peers\n";
      all().answers_agree = false;
    }
  };
  auto* const entry = benchmark::RegisterBenchmark(name.c_str(), measure)->UseRealTime();
  if (how == pace::once) entry->Iterations(1);
  if (how == pace::repeated) entry->Repetitions(3);
}

void compare(const std::string& ours, const std::string& peer, double target) {
  all().comparisons.push_back({ours, peer, target});
}

void note(const std::string& what, const std::string& figure) { all().notes[what] = figure; }

}  // namespace bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  bench::add_grid_benchmarks();
  bench::add_puzzle_benchmarks();
  bench::add_process_benchmarks();
  bench::recorder reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  bench::print_table();
  return bench::all().answers_agree ? 0 : 1;
}
