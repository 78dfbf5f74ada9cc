// Name a Label

#include <bfspath/graph.hpp>

int main() {
  const bfspath::csr_graph<int, int> graph({{0, 1, 5}}, bfspath::edge_kind::directed);
  return !bfspath::moves_along<int>(std::vector{0, 1}, graph.neighbors());
}
