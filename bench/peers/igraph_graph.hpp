#pragma once

// igraph's C library, on a ready-built graph. It aborts on an error.

#include <igraph.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <tuple>
#include <vector>

namespace peers {

class igraph_graph {
 public:
  using node = std::uint32_t;

  /// Each edge is a tuple of two nodes, and perhaps a cost.
  template <class Edge>
  igraph_graph(node count, const std::vector<Edge>& edges, bool directed) {
    igraph_set_warning_handler(igraph_warning_handler_ignore);  // It warns of a pair with no path.
    std::vector<igraph_integer_t> ends;
    for (const Edge& edge : edges) {
      ends.insert(ends.end(), {std::get<0>(edge), std::get<1>(edge)});
      if constexpr (std::tuple_size_v<Edge> == 3) costs_.push_back(std::get<2>(edge));
    }
    igraph_vector_int_t view;
    igraph_create(graph_.get(), igraph_vector_int_view(&view, ends.data(), std::ssize(ends)), count,
                  directed);
  }

  /// How many nodes are at each distance.
  [[nodiscard]] std::vector<std::size_t> layer_sizes(node source) const {
    igraph_matrix_t distances;
    igraph_matrix_init(&distances, 0, 0);
    igraph_distances(graph_.get(), &distances, igraph_vss_1(source), igraph_vss_all(), IGRAPH_OUT);
    std::vector<std::size_t> sizes;
    for (const double distance : std::span(distances.data.stor_begin, distances.data.end)) {
      if (std::isinf(distance)) continue;
      const auto depth = static_cast<std::size_t>(distance);
      if (depth >= sizes.size()) sizes.resize(depth + 1);
      ++sizes[depth];
    }
    igraph_matrix_destroy(&distances);
    return sizes;
  }

  [[nodiscard]] std::size_t nodes_on_route(node from, node to) const {
    igraph_vector_int_t path;
    igraph_vector_int_init(&path, 0);
    igraph_get_shortest_path(graph_.get(), &path, nullptr, from, to, IGRAPH_OUT);
    const auto size = static_cast<std::size_t>(igraph_vector_int_size(&path));
    igraph_vector_int_destroy(&path);
    return size;
  }

  [[nodiscard]] std::size_t diameter() const {
    double length = 0;
    igraph_diameter(graph_.get(), &length, nullptr, nullptr, nullptr, nullptr, true, true);
    return static_cast<std::size_t>(length);
  }

  /// What the `k` cheapest paths cost together.
  [[nodiscard]] double cost_of_k_routes(node from, node to, igraph_integer_t k) const {
    igraph_vector_t view;
    igraph_vector_int_list_t paths;
    igraph_vector_int_list_init(&paths, 0);
    igraph_get_k_shortest_paths(graph_.get(),
                                igraph_vector_view(&view, costs_.data(), std::ssize(costs_)),
                                nullptr, &paths, k, from, to, IGRAPH_OUT);
    double total = 0;
    for (const igraph_vector_int_t& path : std::span(paths.stor_begin, paths.end)) {
      for (const igraph_integer_t edge : std::span(path.stor_begin, path.end)) {
        total += costs_[static_cast<std::size_t>(edge)];
      }
    }
    igraph_vector_int_list_destroy(&paths);
    return total;
  }

 private:
  struct destroyer {
    void operator()(igraph_t* graph) const {
      igraph_destroy(graph);
      delete graph;
    }
  };

  std::unique_ptr<igraph_t, destroyer> graph_{new igraph_t{}};
  std::vector<double> costs_;
};

}  // namespace peers
