#pragma once

// Graphs as lists of edges, generated or read. The Kronecker and uniform graphs have the
// parameters of the GAP Benchmark Suite (Beamer, Asanović and Patterson, 2015).

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <numeric>
#include <random>
#include <sstream>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

namespace bench {

using node = std::uint32_t;

/// The nodes are all the numbers below `node_count`, even those that no edge names.
template <class Edge>
struct numbered_edges {
  node node_count = 0;
  std::vector<Edge> edges;

  [[nodiscard]] std::vector<node> nodes() const {
    std::vector<node> all(node_count);
    std::iota(all.begin(), all.end(), node{0});
    return all;
  }
};

using edge_list = numbered_edges<std::pair<node, node>>;
using road_list = numbered_edges<std::tuple<node, node, int>>;

inline constexpr int graph_scale = 20;
inline constexpr std::size_t edges_per_node = 16;

inline edge_list blank_edges() {
  edge_list list{node{1} << graph_scale, {}};
  list.edges.resize(list.node_count * edges_per_node);
  return list;
}

/// Each edge picks a quadrant of the adjacency matrix, with chances of 57, 19, 19 and 5 in 100,
/// then a quadrant of that, and so on. The nodes are then shuffled, to scatter the hubs.
inline edge_list kronecker_edges() {
  constexpr int bits_per_roll = 16;
  constexpr int rolls_per_draw = 64 / bits_per_roll;
  constexpr std::uint64_t sides = 1U << bits_per_roll;
  edge_list list = blank_edges();
  std::mt19937_64 dice(1);
  std::vector<node> shuffled = list.nodes();
  std::ranges::shuffle(shuffled, dice);
  for (auto& edge : list.edges) {
    node from = 0;
    node to = 0;
    std::uint64_t rolls = 0;
    for (int level = 0; level < graph_scale; ++level) {
      rolls = level % rolls_per_draw == 0 ? dice() : rolls / sides;
      const auto past = [&](std::uint64_t percent) {
        return static_cast<node>(rolls % sides >= sides * percent / 100);
      };
      const node quadrant = past(57) + past(57 + 19) + past(57 + 19 + 19);
      from = 2 * from + quadrant / 2;
      to = 2 * to + quadrant % 2;
    }
    edge = {shuffled[from], shuffled[to]};
  }
  return list;
}

inline edge_list uniform_edges() {
  edge_list list = blank_edges();
  std::mt19937_64 dice(2);
  const auto any_node = [&] { return static_cast<node>(dice() >> (64 - graph_scale)); };
  for (auto& edge : list.edges) edge = {any_node(), any_node()};
  return list;
}

/// A 1000x1000 lattice with 70% of its edges.
inline edge_list lattice_edges() {
  constexpr node side = 1000;
  edge_list list{side * side, {}};
  std::mt19937_64 dice(3);
  for (node at = 0; at < list.node_count; ++at) {
    if (at % side + 1 < side && dice() % 10 < 7) list.edges.emplace_back(at, at + 1);
    if (at / side + 1 < side && dice() % 10 < 7) list.edges.emplace_back(at, at + side);
  }
  return list;
}

/// Each edge in both directions, at a seeded cost from 1 to 100.
inline road_list with_random_costs(const edge_list& plain) {
  road_list list{plain.node_count, {}};
  std::mt19937_64 dice(6);
  for (const auto& [from, to] : plain.edges) {
    const auto cost = static_cast<int>(1 + dice() % 100);
    list.edges.emplace_back(from, to, cost);
    list.edges.emplace_back(to, from, cost);
  }
  return list;
}

/// Reads lines of "from to".
inline edge_list read_edges(const std::string& path) {
  edge_list list;
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  for (node from = 0, to = 0; file >> from >> to;) {
    list.edges.emplace_back(from, to);
    list.node_count = std::max({list.node_count, from + 1, to + 1});
  }
  return list;
}

/// Reads a DIMACS file, and numbers its nodes from 0 in place of `first`. Of parallel arcs only the
/// cheapest is kept, since libraries differ on whether they make different paths.
inline road_list read_roads(const std::string& path, node first = 1) {
  road_list list;
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with('a')) continue;
    node from = 0;
    node to = 0;
    int cost = 0;
    std::istringstream(line.substr(1)) >> from >> to >> cost;
    list.edges.emplace_back(from - first, to - first, cost);
    list.node_count = std::max({list.node_count, from + 1 - first, to + 1 - first});
  }
  std::ranges::sort(list.edges);
  const auto ends = [](const auto& arc) { return std::pair(std::get<0>(arc), std::get<1>(arc)); };
  const auto same_ends = [&](const auto& a, const auto& b) { return ends(a) == ends(b); };
  list.edges.erase(std::unique(list.edges.begin(), list.edges.end(), same_ends), list.edges.end());
  return list;
}

}  // namespace bench
