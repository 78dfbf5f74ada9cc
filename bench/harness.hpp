#pragma once

// Benchmarks are named "workload/contender". Each returns an answer, such as a total length, and
// the run fails unless all contenders on a workload give the same one.

#include <cstddef>
#include <functional>
#include <memory>
#include <string>

namespace bench {

using job = std::function<std::size_t()>;

/// Short jobs are warmed up and repeated; long ones run once.
enum class pace { repeated, once };

/// `prepare` is called only if the benchmark is run, and is not timed. Times are compared after
/// dividing by `work`.
void add(const std::string& workload, const std::string& contender, std::function<job()> prepare,
         pace how = pace::repeated, double work = 1);

/// Asks for a row of the table: how many times faster `ours` is than `peer`, both by full name.
/// A `target` of 0 is none.
void compare(const std::string& ours, const std::string& peer, double target = 0);

/// Adds a figure that is not a time below the table.
void note(const std::string& what, const std::string& figure);

/// A value that is made on first use, and shared by the copies of the returned function.
template <class Make>
auto lazy(Make make) {
  using Value = decltype(make());
  return [make, slot = std::make_shared<std::unique_ptr<Value>>()]() -> const Value& {
    if (!*slot) *slot = std::make_unique<Value>(make());
    return **slot;
  };
}

void add_grid_benchmarks();
void add_puzzle_benchmarks();
void add_process_benchmarks();

}  // namespace bench
