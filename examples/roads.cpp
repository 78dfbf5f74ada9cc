// A weighted adjacency list. Each line of the input is a two-way road: two towns and its length.
// Prints the way from the first town to every other, nearest first.

#include <bfspath/bfspath.hpp>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

int main() {
  std::map<std::string, std::vector<std::pair<std::string, double>>> roads;
  std::string home;
  for (std::string line, from, to; std::getline(std::cin, line);) {
    std::istringstream words(line);
    double length = 0;
    if (!(words >> from)) continue;
    if (!(words >> to >> length) || length < 0 || !(words >> std::ws).eof()) {
      std::cerr << "roads: expected two towns and a length of 0 or more: " << line << '\n';
      return 2;
    }
    if (roads.empty()) home = from;
    roads[from].emplace_back(to, length);
    roads[to].emplace_back(from, length);
  }
  if (roads.empty()) return 0;

  const auto roads_from = [&](const std::string& town) -> const auto& { return roads.at(town); };
  const auto ways = bfspath::cheapest_tree<double>(home, roads_from);
  for (const auto& [town, length] : ways) {
    std::cout << length;
    for (const std::string& stop : ways.path_to(town).path) std::cout << ' ' << stop;
    std::cout << '\n';
  }
}
