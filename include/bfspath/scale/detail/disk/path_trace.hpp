#pragma once

// Reconstructs a path from layers that store no parents. Going back from the goal, each layer is
// expanded until one of its states leads to the next state on the path. The moves are then replayed
// from a start, so that every step is a real move even if a key makes different states equivalent.

#include <cstddef>
#include <cstring>
#include <memory>
#include <mutex>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/file_scan.hpp"
#include "bfspath/scale/detail/disk/folder_check.hpp"

namespace bfspath::detail {

template <class State, class Team, class Neighbors>
class path_trace {
 public:
  path_trace(file_scan<State, Team>& scan, Neighbors& neighbors, const search_stats& stats)
      : scan_(&scan), neighbors_(&neighbors), stats_(stats) {}

  /// `layers` are all that lie before `end`. It is `invalid_input` if the moves do not fit them.
  result<State> run(const auto& starts, const std::vector<std::vector<state_file>>& layers,
                    const State& end) {
    std::vector<State> back{end};
    for (std::size_t depth = layers.size(); depth-- > 0;) {
      if (const stop_reason failure = step_back(layers[depth], back))
        return ended<result<State>>(failure, stats_);
    }
    std::vector<State> path;
    for (; !back.empty(); back.pop_back()) {
      const std::optional<State> next = best_match(back.back(), [&](auto visit) {
        if (!path.empty()) return void(detail::for_each_successor(*neighbors_, path.back(), visit));
        for (const State& start : starts) {
          if (!visit(start)) return;
        }
      });
      if (!next) return ended<result<State>>(other_moves, stats_);
      path.push_back(*next);
    }
    return {search_status::found, std::move(path), stats_};
  }

 private:
  /// Whether two states that the search treats as equal are identical, and not just equivalent.
  static bool is_identical(const State& a, const State& b) {
    // NOLINTNEXTLINE(*suspicious-memory-comparison,*memory-manipulation): equal bytes are enough.
    if (std::memcmp(std::addressof(a), std::addressof(b), sizeof(State)) == 0) return true;
    if constexpr (std::has_unique_object_representations_v<State>) {
      return false;
    } else if constexpr (has_key_within<sameness::hashed, State>()) {
      return detail::same_value<sameness::exact>(a, b);
    } else {
      return true;
    }
  }

  /// Among the states that `list(visit)` yields, returns `wanted` itself, or else an equivalent
  /// state.
  static std::optional<State> best_match(const State& wanted, auto list) {
    std::optional<State> best;
    list([&](const State& state) {
      if (!equality_for<State>()(state, wanted)) return true;
      best.emplace(state);
      return !is_identical(state, wanted);
    });
    return best;
  }

  /// Appends a parent of `back.back()`. Some state of the layer led to exactly that state, but
  /// padding bytes can hide which. In that case the parent of an equivalent state is used.
  stop_reason step_back(const std::vector<state_file>& layer, std::vector<State>& back) {
    const State child = back.back();
    std::mutex mutex;
    std::optional<State> parent_of_equivalent;
    const stop_reason end = scan_->find(layer, stats_, [&](const State& from, std::size_t) {
      const std::optional<State> next = best_match(
          child, [&](auto visit) { detail::for_each_successor(*neighbors_, from, visit); });
      if (!next) return false;
      if (is_identical(*next, child)) return true;
      const std::lock_guard lock(mutex);
      parent_of_equivalent.emplace(from);
      return false;
    });
    if (end == search_status::found) {
      back.push_back(scan_->match());
      return {};
    }
    if (end) return end;
    if (!parent_of_equivalent) return other_moves;
    back.push_back(*parent_of_equivalent);
    return {};
  }

  file_scan<State, Team>* scan_;
  Neighbors* neighbors_;
  search_stats stats_;
};

}  // namespace bfspath::detail
