#pragma once

// A contender is built from a grid, untimed, and has `route(from, to)`.

#include <cmath>
#include <string>

#include "grid_workloads.hpp"
#include "measure.hpp"

namespace bench {

/// A spare run of the slowest peers is long, and leaves them no warmer.
enum class warming { none, one_run };

inline constexpr auto cell_count = [](const auto& answer) {
  if constexpr (requires { answer.path; }) {
    return static_cast<double>(answer.path.size());
  } else {
    return static_cast<double>(answer.size());
  }
};

/// Times all of a workload's queries. The answer is the rounded sum of their scores.
template <class Contender, warming Warming = warming::one_run, class Score = decltype(cell_count)>
void enter(const std::string& name, const auto& workload, Score score = {}) {
  add(name, [workload, score](State& state) {
    const grid_workload& work = workload();
    Contender solver(work.grid);
    const auto route_all = [&] {
      double sum = 0;
      for (const auto& [from, to] : work.queries) sum += score(solver.route(from, to));
      return std::round(sum);
    };
    if constexpr (Warming == warming::one_run) route_all();
    measure(state, route_all);
  });
}

class warm_solve {
 public:
  explicit warm_solve(const grid_map& grid) : grid_(&grid), store_(grid) {}
  auto route(cell from, cell to) { return solve(*grid_, from, to, store_).path; }

 private:
  const grid_map* grid_;
  bfspath::grid_store store_;
};

}  // namespace bench
