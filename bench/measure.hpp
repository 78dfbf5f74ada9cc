#pragma once

// Benchmarks are named "workload/contender". ratios.py reads these counters:
//   answer   such as a total length, which all contenders on a workload must agree on
//   work     units of work in an iteration, where times are to be compared per unit
//   cost, expanded   what a search that need not be exact has found, and its work
//   peak_MB  the peak memory of a process

#include <benchmark/benchmark.h>

#include <string>

namespace bench {

using benchmark::State;

/// Times `job`, and reports what it returns as the answer.
void measure(State& state, auto&& job) {
  decltype(job()) answer{};
  for (auto _ : state) {
    answer = job();
    // By its address: GCC can lose a floating value that this is given directly.
    auto* kept = &answer;
    benchmark::DoNotOptimize(kept);
  }
  state.counters["answer"] = static_cast<double>(answer);
}

/// For a job that keeps its memory from one call to the next.
void measure_warm(State& state, auto&& job) {
  job();
  measure(state, job);
}

/// Google Benchmark takes a `std::string` as a name only from 1.8.
auto* add(const std::string& name, auto body) {
  return benchmark::RegisterBenchmark(name.c_str(), body);
}

/// Times `job(input())`. `input` is not timed, and is called only if the benchmark is run.
auto* add(const std::string& name, auto input, auto job) {
  return add(name, [=](State& state) {
    const auto& given = input();
    measure(state, [&] { return job(given); });
  });
}

/// Times `job(input(), store)`, with a warm store from `make_store(input())`.
void add_with_store(const std::string& name, auto input, auto make_store, auto job) {
  add(name, [=](State& state) {
    const auto& given = input();
    auto store = make_store(given);
    measure_warm(state, [&] { return job(given, store); });
  });
}

/// Adds the default call as `name`, and the same with a warm store as `name-store`.
void add_both(const std::string& name, auto input, auto make_store, auto job) {
  add(name, input, job);
  add_with_store(name + "-store", input, make_store, job);
}

inline int run(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 1;
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
  return 0;
}

}  // namespace bench
