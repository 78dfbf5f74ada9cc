#pragma once

// Boost.Graph's Dijkstra on a ready-built 32-bit CSR graph, stopped at the goal, with its distance
// and predecessor maps kept between queries.

#include <algorithm>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <cstdint>
#include <exception>
#include <tuple>
#include <utility>
#include <vector>

namespace peers {

class boost_roads {
 public:
  using node = std::uint32_t;

  boost_roads(node count, const std::vector<std::tuple<node, node, int>>& arcs)
      : parents_(count), costs_(count) {
    std::vector<std::pair<node, node>> ends;
    std::vector<road> roads;
    for (const auto& [from, to, cost] : arcs) {
      ends.emplace_back(from, to);
      roads.push_back({cost});
    }
    graph_ =
        graph(boost::edges_are_unsorted_multi_pass, ends.begin(), ends.end(), roads.begin(), count);
  }

  /// A cost and its nodes. With no path, it is 0 and none.
  std::pair<int, std::vector<node>> route(node from, node to) {
    try {
      boost::dijkstra_shortest_paths(
          graph_, from,
          boost::weight_map(boost::get(&road::cost, graph_))
              .predecessor_map(parents_.data())
              .distance_map(boost::make_iterator_property_map(
                  costs_.begin(), boost::get(boost::vertex_index, graph_)))
              .visitor(stopper{{}, to}));
    } catch (const arrived&) {
      std::vector<node> path{to};
      while (path.back() != from) path.push_back(parents_[path.back()]);
      std::ranges::reverse(path);
      return {costs_[to], std::move(path)};
    }
    return {};
  }

  /// The cost of every node. One that is not reached has the greatest `int`.
  const std::vector<int>& costs_from(node from) {
    boost::dijkstra_shortest_paths(
        graph_, from,
        boost::weight_map(boost::get(&road::cost, graph_))
            .predecessor_map(parents_.data())
            .distance_map(boost::make_iterator_property_map(
                costs_.begin(), boost::get(boost::vertex_index, graph_))));
    return costs_;
  }

 private:
  struct road {
    int cost;
  };
  using graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, road,
                                                   boost::no_property, node, node>;

  struct arrived : std::exception {};

  struct stopper : boost::default_dijkstra_visitor {
    node goal;

    void examine_vertex(node at, const graph& /*whole*/) const {
      if (at == goal) throw arrived();
    }
  };

  std::vector<node> parents_;
  std::vector<int> costs_;
  graph graph_;
};

}  // namespace peers
