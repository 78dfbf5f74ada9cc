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
#include "bfspath/search/detail/results/path_set.hpp"
#include "bfspath/search/detail/results/search_record.hpp"

namespace bfspath::detail {

/// Builds a `path_graph` a node at a time, and counts its paths.
template <class State>
class path_collector {
 public:
  explicit path_collector(std::size_t states) : nodes_by_number_(states, no_node) {}

  /// Makes a node of the edges that were linked since the last one; of a goal if there are none.
  void keep(std::size_t number, const State& state) {
    nodes_by_number_[number] = next_node();
    graph_.states.push_back(state);
    close_node();
  }

  [[nodiscard]] bool is_kept(std::size_t number) const {
    return nodes_by_number_[number] != no_node;
  }
  [[nodiscard]] bool has_links() const { return paths_onward_ > 0 || overflow_; }

  /// Adds an edge from the node that is being made to a kept state. False if there is one already.
  bool link(std::size_t number) {
    const std::uint32_t node = nodes_by_number_[number];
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
  std::vector<std::uint32_t> nodes_by_number_;
  stable_list<std::uint64_t> counts_;  // Of the paths onward from each node; 0 on overflow.
  stable_list<std::uint32_t> last_linked_from_;
  std::uint64_t paths_onward_ = 0;
  bool overflow_ = false;
};

/// A finished search with its moves. The measures are costs, as `Prices` adds them up.
template <class State, class Store, class Measure, class Prices>
class settled_search : public search_record<State, Store, Measure> {
  using base = search_record<State, Store, Measure>;
  using base::ledger;
  using base::measures_;

 public:
  /// Sums tie if they differ by no more than `slack`.
  settled_search(ledger_holder<State, Store> holder, search_stats work, std::vector<Measure> costs,
                 Prices prices, std::uint64_t slack = 0)
      : base(std::move(holder), search_status::found, work, std::move(costs)),
        prices_(std::move(prices)),
        slack_(slack) {}

  /// `number_at(rank)` gives the `count` states that come before the goals, cheapest first. If a
  /// limit ends the pass, `status` says so.
  template <class NumberAt>
  path_graph<State> pass_back(const std::vector<std::size_t>& goals, std::size_t count,
                              NumberAt number_at, budget& allowed) {
    path_collector<State> paths(measures_.size());
    for (const std::size_t goal : goals) paths.keep(goal, ledger().at(goal));
    for (std::size_t rank = count; rank-- > 0; ++this->stats.expanded) {
      if (const stop_reason end = allowed.poll(this->stats)) {
        this->status = *end;
        return {};
      }
      const std::size_t from = number_at(rank);
      const State& state = ledger().at(from);
      prices_.for_each_move(
          state, [&](const State& next, std::uint64_t step) BFSPATH_DETAIL_INLINE_LAMBDA {
            const std::size_t to = this->recorded_number(next);
            if (to != nowhere && paths.is_kept(to) && is_tight(from, step, to) && paths.link(to))
              note_if_twins(next, to);
            return true;
          });
      if (paths.has_links()) paths.keep(from, state);
    }
    for (std::size_t start = 0; start < measures_.size() && measures_[start] == 0; ++start) {
      if (paths.is_kept(start)) paths.link(start);
    }
    return std::move(paths).finish();
  }

  /// Whether a move was seen to lead to a twin of the state that was kept.
  [[nodiscard]] bool has_twins() const { return has_twins_; }

  /// The successor of `from` that `kept` stands for.
  State real_successor(const State& from, const State& kept) {
    std::optional<State> real;
    if (const std::size_t origin = this->number_of(from); origin != nowhere) {
      prices_.for_each_move(
          from, [&, to = this->number_of(kept)](const State& next, std::uint64_t step) {
            if (!real && this->recorded_number(next) == to && is_tight(origin, step, to))
              real.emplace(next);
            return !real;
          });
    }
    return real.value_or(kept);
  }

 private:
  [[nodiscard]] bool is_tight(std::size_t from, std::uint64_t step, std::size_t to) const {
    return Prices::sum(measures_[from], step) - measures_[to] <= slack_;
  }

  void note_if_twins([[maybe_unused]] const State& next, [[maybe_unused]] std::size_t to) {
    if constexpr (!base::Ledger::compares_fields || has_key_within<sameness::hashed, State>())
      has_twins_ = has_twins_ || !detail::same_value<sameness::exact>(next, ledger().at(to));
  }

  Prices prices_;
  std::uint64_t slack_;
  bool has_twins_ = false;
};

/// Where twins were merged, the paths are made by playing the moves again, so they keep the search.
template <class State, class Settled>
void keep_if_needed(Settled settled, path_graph<State>& graph) {
  if (!settled.has_twins()) return;
  graph.real_successor = [kept = std::make_shared<Settled>(std::move(settled))](const State& from,
                                                                                const State& to) {
    return kept->real_successor(from, to);
  };
}

}  // namespace bfspath::detail
