// scanf_graph FROM TO < EDGES prints a distance in an undirected graph: scanf and the plain loop.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

#include "plain_rows.hpp"

int main(int argc, char** argv) {
  using node = peers::plain_rows::node;
  if (argc != 3) return 2;
  const auto start = static_cast<node>(std::strtoul(argv[1], nullptr, 10));
  const auto goal = static_cast<node>(std::strtoul(argv[2], nullptr, 10));
  std::vector<std::pair<node, node>> edges;
  node last = std::max(start, goal);
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion): scanf is what is measured.
  for (node from = 0, to = 0; std::scanf("%u %u", &from, &to) == 2;) {
    edges.emplace_back(from, to);
    last = std::max({last, from, to});
  }
  const peers::plain_rows rows(last + 1, edges, false);
  const std::vector<node> path = peers::two_ended_loop(rows).route(start, goal);
  if (path.empty()) return 1;
  std::printf("%zu\n", path.size() - 1);
}
