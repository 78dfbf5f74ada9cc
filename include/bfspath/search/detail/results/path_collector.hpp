#pragma once

// Finds all the best paths of a finished search. A pass back over its states, from the goals to the
// starts, keeps each that has a tight move to a kept one: a move that costs just the difference
// between their costs.

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/search/detail/best_first/cost.hpp"
#include "bfspath/search/detail/results/path_set.hpp"
#include "bfspath/search/detail/results/search_record.hpp"

namespace bfspath::detail {

/// Builds a `path_graph` a node at a time, and counts its paths.
template <class State>
class path_collector {
 public:
  explicit path_collector(std::size_t states) : nodes_by_id_(states, no_node) {}

  /// Makes a node of the edges that were linked since the last one; of a goal if there are none.
  void keep(state_id id, const State& state) {
    nodes_by_id_[id] = next_node();
    graph_.states.push_back(state);
    close_node();
  }

  [[nodiscard]] bool is_kept(state_id id) const { return nodes_by_id_[id] != no_node; }
  [[nodiscard]] bool has_links() const { return paths_onward_ > 0 || overflow_; }

  /// Adds an edge from the node that is being made to a kept state. False if there is one already.
  bool link(state_id id) {
    const std::uint32_t node = nodes_by_id_[id];
    if (std::exchange(last_linked_from_[node], next_node()) == next_node()) return false;
    graph_.edges.push_back(node);
    const std::uint64_t more = counts_[node];
    overflow_ |= more == 0 || more > UINT64_MAX - paths_onward_;
    paths_onward_ += more;
    return true;
  }

  /// Once the starts have been linked.
  path_graph<State> finish() && {
    graph_.count = overflow_ ? std::nullopt : std::optional(paths_onward_);
    close_node();
    return std::move(graph_);
  }

 private:
  static constexpr std::uint32_t no_node = UINT32_MAX;

  [[nodiscard]] std::uint32_t next_node() const {
    return static_cast<std::uint32_t>(graph_.states.size());
  }

  void close_node() {
    graph_.edge_ends.push_back(graph_.edges.size());
    last_linked_from_.push_back(no_node);
    counts_.push_back(overflow_ ? 0 : paths_onward_ + std::uint64_t{paths_onward_ == 0});
    paths_onward_ = 0;
    overflow_ = false;
  }

  path_graph<State> graph_;
  std::vector<std::uint32_t> nodes_by_id_;
  stable_list<std::uint64_t> counts_;  // Of the paths onward from each node; 0 on overflow.
  stable_list<std::uint32_t> last_linked_from_;
  std::uint64_t paths_onward_ = 0;
  bool overflow_ = false;
};

inline constexpr stop_reason free_move =
    invalid("a move costs nothing, so the paths may be endless");

/// A finished search with its moves. The measures are the keys of costs.
template <class State, class Store, class Measure, cost_type Cost, class Moves>
class settled_search : public search_record<State, Store, Measure> {
  using base = search_record<State, Store, Measure>;
  using base::measures_;
  using base::table;

 public:
  /// Sums tie if their keys differ by no more than `slack`.
  settled_search(kept_store<State, Store> store, search_stats work, std::vector<Measure> costs,
                 Moves moves, cost_key slack = 0)
      : base(std::move(store), succeeded, work, std::move(costs)),
        moves_(std::move(moves)),
        slack_(slack) {}

  /// `id_at(rank)` gives the `count` states that come before the goals, cheapest first. If the pass
  /// does not finish, `status` says why.
  template <class IdAt>
  path_graph<State> pass_back(const std::vector<state_id>& goals, std::size_t count, IdAt id_at,
                              budget& allowed) {
    path_collector<State> paths(measures_.size());
    for (const state_id goal : goals) paths.keep(goal, table().state(goal));
    for (std::size_t rank = count; rank-- > 0; ++this->stats.expanded) {
      stop_reason end = allowed.poll(this->stats);
      if (!end) end = link_tight_moves(id_at(rank), paths);
      if (!end) continue;
      detail::end_with(*this, end);
      return {};
    }
    for (state_id start = 0; start < measures_.size() && table().parent(start) == no_state;
         ++start) {
      if (paths.is_kept(start)) paths.link(start);
    }
    return std::move(paths).finish();
  }

  /// Whether a move was seen to lead to a state that is only equivalent to the one kept.
  [[nodiscard]] bool has_merged_states() const { return has_merged_states_; }

  /// The successor of `from` that `kept` stands for.
  State real_successor(const State& from, const State& kept) {
    std::optional<State> real;
    if (const state_id origin = this->id_of(from); origin != no_state) {
      moves_.for_each(from, [&, to = this->id_of(kept)](const State& next, auto step) {
        if (this->recorded_id(next) == to && is_tight(key_after(origin, step), to))
          real.emplace(next);
        return !real;
      });
    }
    return real.value_or(kept);
  }

 private:
  stop_reason link_tight_moves(state_id from, path_collector<State>& paths) {
    const State& state = table().state(from);
    bool all_cost = true;
    moves_.for_each(state, [&](const State& next, auto step) BFSPATH_DETAIL_INLINE_LAMBDA {
      const cost_key total = key_after(from, step);
      const state_id to = this->recorded_id(next);
      if (to != no_state && paths.is_kept(to) && is_tight(total, to) && paths.link(to))
        note_if_merged(next, to);
      // A move is free too if rounding leaves nothing of it.
      return all_cost = total != measures_[from];
    });
    if (paths.has_links()) paths.keep(from, state);
    return all_cost ? stop_reason() : free_move;
  }

  [[nodiscard]] cost_key key_after(state_id from, auto step) const {
    Cost total{};
    const bool fits = detail::add_step(cost_of_key<Cost>(measures_[from]), step, total);
    return fits ? key_of_cost(total) : no_key;
  }
  [[nodiscard]] bool is_tight(cost_key total, state_id to) const {
    return total != no_key && total - measures_[to] <= slack_;
  }

  void note_if_merged([[maybe_unused]] const State& next, [[maybe_unused]] state_id to) {
    if constexpr (!base::Table::compares_fields || has_key_within<sameness::hashed, State>()) {
      has_merged_states_ =
          has_merged_states_ || !detail::same_value<sameness::exact>(next, table().state(to));
    }
  }

  Moves moves_;
  cost_key slack_;
  bool has_merged_states_ = false;
};

/// Where states were merged, the paths are made by playing the moves again, so they keep the
/// search.
template <class State, class Settled>
void keep_if_needed(Settled settled, path_graph<State>& graph) {
  if (!settled.has_merged_states()) return;
  graph.real_successor = [kept = std::make_shared<Settled>(std::move(settled))](const State& from,
                                                                                const State& to) {
    return kept->real_successor(from, to);
  };
}

}  // namespace bfspath::detail
