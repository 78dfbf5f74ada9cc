#pragma once

// The yardstick: Boost.Graph's breadth_first_search on a ready-built 32-bit CSR graph, stopped at
// the goal, with its colour and predecessor maps kept between queries.

#include <algorithm>
#include <bfspath/grid.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cstdint>
#include <utility>
#include <vector>

namespace peers {

class boost_graph {
 public:
  explicit boost_graph(const bfspath::grid_map& grid)
      : cols_(static_cast<vertex>(grid.cols())),
        parents_(static_cast<std::size_t>(grid.rows()) * cols_),
        colours_(parents_.size()) {
    std::vector<std::pair<vertex, vertex>> edges;
    for (vertex from = 0; from < parents_.size(); ++from) {
      grid.neighbors()(cell_of(from),
                       [&](bfspath::cell to, char) { edges.emplace_back(from, vertex_of(to)); });
    }
    graph_ = graph(boost::edges_are_sorted, edges.begin(), edges.end(),
                   static_cast<vertex>(parents_.size()));
  }

  std::vector<bfspath::cell> route(bfspath::cell from, bfspath::cell to) {
    std::vector<bfspath::cell> path;
    try {
      const recorder visitor{{}, parents_.data(), vertex_of(to)};
      boost::breadth_first_search(graph_, vertex_of(from),
                                  boost::visitor(visitor).color_map(colours_.data()));
    } catch (const arrived&) {
      for (vertex at = vertex_of(to); at != vertex_of(from); at = parents_[at]) {
        path.push_back(cell_of(at));
      }
      path.push_back(from);
      std::ranges::reverse(path);
    }
    return path;
  }

 private:
  using vertex = std::uint32_t;
  using graph =
      boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                         boost::no_property, vertex, vertex>;

  /// An exception is the documented way to stop a Boost.Graph search.
  struct arrived : std::exception {};

  struct recorder : boost::default_bfs_visitor {
    vertex* parents;
    vertex goal;

    void tree_edge(graph::edge_descriptor edge, const graph& whole) const {
      parents[boost::target(edge, whole)] = boost::source(edge, whole);
    }
    void discover_vertex(vertex at, const graph& /*whole*/) const {
      if (at == goal) throw arrived();
    }
  };

  [[nodiscard]] vertex vertex_of(bfspath::cell at) const {
    return static_cast<vertex>(at.row) * cols_ + static_cast<vertex>(at.col);
  }
  [[nodiscard]] bfspath::cell cell_of(vertex at) const { return {at / cols_, at % cols_}; }

  vertex cols_;
  std::vector<vertex> parents_;
  std::vector<boost::default_color_type> colours_;
  graph graph_;
};

}  // namespace peers
