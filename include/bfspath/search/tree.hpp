#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/layers.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath {

/// What `bfs_tree` returns. `Store` is a reference where the store is borrowed, and the tree is
/// then good until that store is next cleared or searched.
template <std::copy_constructible State, predecessor_store<State> Store = hash_store<State>>
class search_tree {
 public:
  search_status status;  ///< `found` if complete, or else why not.
  search_stats stats;

  search_tree(detail::ledger_holder<State, Store> ledger, search_status end, search_stats work)
      : status(end), stats(work), ledger_(std::move(ledger)) {
    if constexpr (numbered) note_depths();
  }

  /// Whether every state that can be reached is in the tree.
  [[nodiscard]] bool complete() const { return status == search_status::found; }
  [[nodiscard]] bool contains(const State& state) const { return ledger().contains(state); }

  /// `no_path` for a state that was not reached.
  [[nodiscard]] std::size_t distance(const State& state) const {
    if (!contains(state)) return no_path;
    if constexpr (numbered) {
      return depths_[ledger().number_of(state)];
    } else {
      return detail::path_result(ledger(), state, 0, stats).length();
    }
  }

  /// The next state on the way back. Empty for a start, and for a state that was not reached.
  [[nodiscard]] std::optional<State> predecessor(const State& state) const {
    if (!contains(state)) return std::nullopt;
    return ledger().predecessor(state);
  }

  /// For a state that was not reached, `unreachable` only if the tree is complete.
  [[nodiscard]] result<State> path_to(const State& state) const {
    if (!contains(state)) return not_reached();
    return detail::path_result(ledger(), state, numbered ? distance(state) : 0, stats);
  }

  /// The path to the state in the tree with the lowest score, and of those, the fewest moves.
  template <std::invocable<const State&> Score>
  [[nodiscard]] result<State> nearest(Score score) const {
    if (stats.discovered == 0) return not_reached();
    std::size_t best = 0;
    auto lowest = score(ledger().at(0));
    for (std::size_t position = 1; position < stats.discovered; ++position) {
      auto next = score(ledger().at(position));
      if (next < lowest) {
        lowest = std::move(next);
        best = position;
      }
    }
    return path_to(ledger().at(best));
  }

 private:
  static constexpr bool numbered = detail::linking_ledger<detail::ledger_for<State, Store>>;

  [[nodiscard]] auto& ledger() const { return *ledger_; }

  [[nodiscard]] result<State> not_reached() const {
    if (status == search_status::invalid_input) return {status, {}, stats};
    return {complete() ? search_status::unreachable : search_status::limit_reached, {}, stats};
  }

  void note_depths() {
    const auto& known = ledger();
    depths_.reserve(known.number_bound());
    for (std::size_t position = 0; position < stats.discovered; ++position) {
      const std::size_t parent = known.parent_number_at(position);
      depths_[known.number_at(position)] = parent == detail::nowhere ? 0 : depths_[parent] + 1;
    }
  }

  detail::ledger_holder<State, Store> ledger_;
  detail::raw_array<std::uint32_t> depths_;  // By a state's number.
};

/// Shortest paths from `start` to everything. A temporary store moves into the tree.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          predecessor_store<detail::state_of<Start>> Store>
search_tree<detail::state_of<Start>, Store> bfs_tree(Start start, Neighbors neighbors,
                                                     Store&& store, const limits& limit = {}) {
  detail::engine<Start, Neighbors, Store> search(std::move(start), std::move(neighbors),
                                                 std::forward<Store>(store), detail::history::keep);
  detail::no_goal goal;
  detail::budget allowed(limit);
  const search_status status = detail::survey_status(search.run(goal, allowed));
  const search_stats stats = search.stats();
  return {std::move(search).release_ledger(), status, stats};
}

template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors>
search_tree<detail::state_of<Start>> bfs_tree(Start start, Neighbors neighbors,
                                              const limits& limit = {}) {
  return bfspath::bfs_tree(std::move(start), std::move(neighbors),
                           detail::default_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
