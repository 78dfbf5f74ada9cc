#include <tuple>

#include "fuzz.hpp"
#include "graph/graph_file.hpp"
#include "printable.hpp"

namespace {

/// Checks what was read, and returns it as a value to compare.
auto checked(const cli::graph_file& graph) {
  std::string names;
  for (cli::node number = 0; number < graph.names.size(); ++number) {
    fuzz::expect(graph.names.find(graph.names[number]) == number);
    names += cli::printable(graph.names[number]) + ' ';
  }
  for (const char symbol : names) fuzz::expect(static_cast<unsigned char>(symbol) >= ' ');
  for (const auto& [from, to] : graph.edges)
    fuzz::expect(from < graph.names.size() && to < graph.names.size());
  fuzz::expect(graph.costs.size() == (graph.weighted ? graph.edges.size() : 0));
  for (const double cost : graph.costs) fuzz::expect(cost >= 0);
  fuzz::expect(graph.names.size() <= graph.declared_nodes.value_or(UINT64_MAX));
  return std::tuple(names, graph.edges, graph.costs, graph.directed, graph.declared_nodes);
}

}  // namespace

void fuzz::run(const std::string& bytes) {
  for (const cli::graph_flags& flags :
       {cli::graph_flags{},
        {true, true},
        {false, false},
        {.directed = true, .columns = {"2", "a", "3"}, .comments = false}})
    check_reader(bytes, [&](std::istream& in) { return checked(cli::read_graph(in, flags)); });
}
