#pragma once

#include <cstddef>
#include <cstdint>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "node_names.hpp"

namespace cli {

/// What the user said of a file.
struct graph_flags {
  std::optional<bool> directed{};
  std::optional<bool> weighted{};
  std::vector<std::string> columns{};  ///< The source, the target and any cost, by name or number.
  std::optional<bool> header{};
  std::optional<bool> comments{};
  std::size_t skip = 0;
};

struct graph_file {
  node_names names;
  std::vector<std::pair<node, node>> edges;
  std::vector<double> costs;  ///< One for each edge, if the graph is weighted.
  bool directed = false;
  bool weighted = false;
  /// A header's count of nodes, which are named from 1. Those with no edge are not in `names`.
  std::optional<std::uint64_t> declared_nodes;
};

/// Reads an edge list, a DIMACS file or a Matrix Market file. Throws a `bfspath::parse_error`.
graph_file read_graph(std::istream& in, const graph_flags& flags);

}  // namespace cli
