// A graph given as edges. Each line of the input is a two-way road: two towns and its length.
// Prints the way from the first town to every other, nearest first.

#include <bfspath/bfspath.hpp>
#include <bfspath/graph.hpp>
#include <iostream>
#include <sstream>
#include <string>
#include <tuple>
#include <vector>

int main() {
  std::vector<std::tuple<std::string, std::string, double>> edges;
  for (std::string line, from, to; std::getline(std::cin, line);) {
    std::istringstream words(line);
    double length = 0;
    if (!(words >> from)) continue;
    if (!(words >> to >> length) || length < 0 || !(words >> std::ws).eof()) {
      std::cerr << "roads: expected two towns and a length of 0 or more: " << line << '\n';
      return 2;
    }
    edges.emplace_back(from, to, length);
  }
  if (edges.empty()) return 0;

  const bfspath::csr_graph<std::string, double> roads(edges, bfspath::edge_kind::undirected);
  const auto ways = bfspath::cheapest_tree<double>(roads.nodes().front(), roads.neighbors());
  for (const auto& [town, length] : ways) {
    std::cout << length;
    for (const std::string& stop : ways.path_to(town).path) std::cout << ' ' << stop;
    std::cout << '\n';
  }
}
