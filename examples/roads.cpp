// Routing on roads. Each line of the input is a two-way road: two towns, a length and any name.
// Prints the way from the first town to every other, nearest first, and then a table of distances.

#include <bfspath/graph.hpp>
#include <cctype>
#include <cstddef>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

struct road {
  std::string from, to;
  double length = 0;
  std::string name;
};

using road_map = bfspath::csr_graph<std::string, double, std::string>;

void print_ways(const road_map& roads, const std::string& home) {
  const auto ways = bfspath::costs_from(roads, home);
  for (const auto& [town, length] : ways) {
    const std::vector<std::string> stops = ways.path_to(town).path;
    const auto names = bfspath::moves_along<std::string>(stops, roads.neighbors());
    std::cout << length << ' ' << home;
    for (std::size_t leg = 0; names && leg < names->size(); ++leg) {
      if (!(*names)[leg].empty()) std::cout << " (" << (*names)[leg] << ')';
      std::cout << ' ' << stops[leg + 1];
    }
    std::cout << '\n';
  }
}

void print_table(const road_map& roads) {
  const std::vector<std::string>& towns = roads.nodes();
  const auto table = bfspath::graph_router(roads).cost_matrix(towns, towns);
  for (std::size_t from = 0; from < towns.size(); ++from) {
    std::cout << '\n' << towns[from];
    for (std::size_t to = 0; to < towns.size(); ++to) std::cout << '\t' << table(from, to);
  }
  std::cout << '\n';
}

int main() {
  std::vector<road> list;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream words(line);
    road next;
    if (!(words >> next.from)) continue;
    if (!(words >> next.to >> next.length) || next.length < 0 ||
        (!words.eof() && std::isspace(words.get()) == 0)) {
      std::cerr << "roads: expected two towns and a length of 0 or more: " << line << '\n';
      return 2;
    }
    std::getline(words >> std::ws, next.name, '\r');
    list.push_back(next);
  }
  if (list.empty()) return 0;

  const road_map roads(list, bfspath::edge_kind::undirected);
  print_ways(roads, list.front().from);
  print_table(roads);
}
