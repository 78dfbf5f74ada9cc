#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <vector>

int main() {
  boost::adjacency_list<> graph(3);
  boost::add_edge(0, 1, graph);
  boost::add_edge(1, 2, graph);
  std::vector<std::size_t> parents(3);
  const auto recorder = boost::record_predecessors(parents.data(), boost::on_tree_edge());
  boost::breadth_first_search(graph, 0, boost::visitor(boost::make_bfs_visitor(recorder)));
  std::vector<std::size_t> path{2};
  while (path.back() != 0) path.push_back(parents[path.back()]);
  return path.size() == 3 ? 0 : 1;
}
