#pragma once

// The engine runs to the end of the first layer that has a goal. A pass back over the layers then
// keeps each state that leads to a kept one in the next layer.

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/path_set.hpp"
#include "bfspath/search/layers.hpp"

namespace bfspath {
namespace detail {

template <class State, class Ledger>
class path_collector {
 public:
  explicit path_collector(const Ledger& ledger)
      : ledger_(&ledger), node_at_(ledger.size(), nowhere) {}

  void keep(std::size_t position) {
    graph_.states.push_back(ledger_->at(position));
    last_linked_from_.push_back(nowhere);
    node_at_[position] = graph_.close_node();
  }

  /// Keeps the state at `from` if it leads to a kept one at or past `next_layer`.
  template <class Neighbors>
  void link(std::size_t from, std::size_t next_layer, Neighbors& neighbors) {
    detail::for_each_successor(neighbors, ledger_->at(from), [&](const State& next) {
      const std::size_t to = ledger_->find(next);
      const std::size_t node = to != nowhere && to >= next_layer ? node_at_[to] : nowhere;
      if (node != nowhere && std::exchange(last_linked_from_[node], from) != from) {
        graph_.edges.push_back(node);
      }
      return true;
    });
    if (graph_.has_new_edges()) keep(from);
  }

  path_graph<State> finish(std::size_t starts) && {
    for (std::size_t start = 0; start < starts; ++start) {
      if (node_at_[start] != nowhere) graph_.edges.push_back(node_at_[start]);
    }
    graph_.close_node();
    return std::move(graph_);
  }

 private:
  const Ledger* ledger_;
  path_graph<State> graph_;
  std::vector<std::size_t> node_at_;
  std::vector<std::size_t> last_linked_from_;  // So that a repeated edge makes one path.
};

}  // namespace detail

/// Every shortest path, as distinct lists of states, in the order that `neighbors` gives. The
/// limits must leave room for the whole of the goal's layer.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
detail::path_set<detail::state_of<Start>> shortest_paths(Start start, Neighbors neighbors,
                                                         Goal goal, const limits& limit = {}) {
  using State = detail::state_of<Start>;
  detail::engine<Start, Neighbors&, hash_store<State>> search(std::move(start), neighbors, {},
                                                              detail::history::keep);
  const auto& ledger = search.ledger();
  auto target = detail::make_goal<State>(std::move(goal));
  if (!detail::fits(target, ledger)) return {search_status::invalid_input, {}};

  std::vector<std::size_t> goals;
  detail::budget allowed(limit);
  auto [status, sizes, stats] =
      detail::count_layers(search, allowed, [&](std::size_t first, std::size_t end) {
        for (; first < end; ++first) {
          if (detail::meets(target, ledger, ledger.at(first))) goals.push_back(first);
        }
        return !goals.empty();
      });
  if (status != search_status::found) return {status, stats};
  if (goals.empty()) return {search_status::unreachable, stats};

  detail::path_collector<State, std::remove_cvref_t<decltype(ledger)>> kept(ledger);
  for (const std::size_t position : goals) kept.keep(position);
  std::size_t next_layer = ledger.size() - sizes.back();
  for (std::size_t depth = sizes.size() - 1; depth-- > 0; next_layer -= sizes[depth]) {
    for (std::size_t from = next_layer - sizes[depth]; from < next_layer; ++from) {
      if (const detail::stop_reason end = allowed.poll(stats)) return {*end, stats};
      kept.link(from, next_layer, neighbors);
      ++stats.expanded;
    }
  }
  return {status, stats, sizes.size() - 1, std::move(kept).finish(sizes.front())};
}

}  // namespace bfspath
