#pragma once

// A path, from layers that hold no parents. Going back from the goal, each layer is expanded until
// a state leads to the one after. Then the moves are made again from a start, so that the path is
// of real moves even where a key lets one state stand for others.

#include <cstddef>
#include <cstring>
#include <memory>
#include <mutex>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/disk/file_scan.hpp"

namespace bfspath::detail {

inline constexpr stop_reason other_moves = invalid("the folder was made with other moves");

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
      const std::optional<State> next = likest(back.back(), [&](auto visit) {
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
  /// Of two states that the search takes for one: whether they are surely not mere twins.
  static bool is_itself(const State& a, const State& b) {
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

  /// Of the states that `list(visit)` shows, `wanted` itself, or else a twin of it.
  static std::optional<State> likest(const State& wanted, auto list) {
    std::optional<State> best;
    list([&](const State& state) {
      if (!equality_for<State>()(state, wanted)) return true;
      best.emplace(state);
      return !is_itself(state, wanted);
    });
    return best;
  }

  /// Some state of the layer led to the very state that was stored, but padding can hide which.
  /// Then one that leads to a twin has to do.
  stop_reason step_back(const std::vector<state_file>& layer, std::vector<State>& back) {
    const State child = back.back();
    std::mutex mutex;
    std::optional<State> parent_of_twin;
    const stop_reason end = scan_->find(layer, stats_, [&](const State& from, std::size_t) {
      const std::optional<State> next =
          likest(child, [&](auto visit) { detail::for_each_successor(*neighbors_, from, visit); });
      if (!next) return false;
      if (is_itself(*next, child)) return true;
      const std::lock_guard lock(mutex);
      parent_of_twin.emplace(from);
      return false;
    });
    if (end == search_status::found) {
      back.push_back(scan_->match());
      return {};
    }
    if (end) return end;
    if (!parent_of_twin) return other_moves;
    back.push_back(*parent_of_twin);
    return {};
  }

  file_scan<State, Team>* scan_;
  Neighbors* neighbors_;
  search_stats stats_;
};

}  // namespace bfspath::detail
