#pragma once

// Builds the graph of all best paths from a finished search, from the goals back to the starts.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/detail/equality.hpp"
#include "bfspath/search/detail/path_set.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

template <class Ledger>
concept numbers_states = requires(const Ledger& ledger, std::size_t position) {
  { ledger.number_bound() } -> std::same_as<std::size_t>;
  { ledger.number_at(position) } -> std::same_as<std::size_t>;
};

/// `MayMerge` says whether the search may have taken two different states for one.
template <numbers_states Ledger, bool MayMerge>
class path_collector {
  using State = state_in<Ledger>;

 public:
  explicit path_collector(const Ledger& ledger)
      : ledger_(&ledger), nodes_by_number_(ledger.number_bound(), no_node) {}

  /// Makes a node of the edges that were linked since the last one; of a goal if there are none.
  void keep(std::size_t position, const State& state) {
    nodes_by_number_[ledger_->number_at(position)] = next_node();
    graph_.states.push_back(state);
    close_node();
  }

  void keep_if_linked(std::size_t position, const State& state) {
    if (paths_onward_ > 0 || overflow_) keep(position, state);
  }

  /// From here on, links lead only to what has been kept so far.
  void open_layer() { later_nodes_ = next_node(); }

  /// Adds an edge to the node that is being made, if `next` was kept and there is none to it yet.
  BFSPATH_DETAIL_INLINE void link([[maybe_unused]] const State& next, std::size_t number) {
    if (number == nowhere || nodes_by_number_[number] >= later_nodes_) return;
    const std::uint32_t node = nodes_by_number_[number];
    if (!add_edge(node)) return;
    if constexpr (MayMerge) {
      has_twins_ = has_twins_ || !detail::same_value<sameness::exact>(next, graph_.states[node]);
    }
  }

  /// Whether a move was seen to lead to a twin of the state that was kept.
  [[nodiscard]] bool has_twins() const { return has_twins_; }

  /// The first `starts` states of the ledger are the starts.
  path_graph<State> finish(std::size_t starts) && {
    for (std::size_t start = 0; start < starts; ++start) {
      const std::uint32_t node = nodes_by_number_[ledger_->number_at(start)];
      if (node != no_node) add_edge(node);
    }
    graph_.count = overflow_ ? std::nullopt : std::optional(paths_onward_);
    close_node();
    return std::move(graph_);
  }

 private:
  static constexpr std::uint32_t no_node = UINT32_MAX;

  [[nodiscard]] std::uint32_t next_node() const {
    return static_cast<std::uint32_t>(graph_.states.size());
  }

  bool add_edge(std::uint32_t node) {
    if (std::exchange(last_linked_from_[node], next_node()) == next_node()) return false;
    graph_.edges.push_back(node);
    const std::uint64_t more = counts_[node];
    overflow_ |= more == 0 || more > UINT64_MAX - paths_onward_;
    paths_onward_ += more;
    return true;
  }

  void close_node() {
    graph_.edge_ends.push_back(graph_.edges.size());
    last_linked_from_.push_back(no_node);
    counts_.push_back(overflow_ ? 0 : paths_onward_ + std::uint64_t{paths_onward_ == 0});
    paths_onward_ = 0;
    overflow_ = false;
  }

  const Ledger* ledger_;
  path_graph<State> graph_;
  std::vector<std::uint32_t> nodes_by_number_;
  stable_list<std::uint64_t> counts_;  // Of the paths onward from each node; 0 on overflow.
  stable_list<std::uint32_t> last_linked_from_;
  std::uint32_t later_nodes_ = 0;
  std::uint64_t paths_onward_ = 0;
  bool overflow_ = false;
  bool has_twins_ = false;
};

}  // namespace bfspath::detail
