// DIMACS and Matrix Market: a header counts the nodes and the edges, and nodes are numbers from 1.

#include "graph_lines.hpp"

namespace cli {
namespace {

double cost_in(const graph_lines& lines, std::string_view word) {
  const std::optional<double> cost = to_cost(word);
  if (!cost) lines.refuse(cost_fault(word), word);
  return *cost;
}

/// Holds the edges to the header's counts, for which it reserves nothing.
class numbered_edges {
 public:
  numbered_edges(const graph_lines& lines, graph_file& graph, std::string_view nodes,
                 std::string_view edges)
      : lines_(lines),
        graph_(graph),
        header_(lines.place()),
        nodes_(count(nodes)),
        edges_(count(edges)) {
    graph.declared_nodes = nodes_;
  }

  void add(std::string_view from, std::string_view to, std::string_view cost) {
    if (graph_.edges.size() == edges_)
      lines_.refuse("this is one edge more than the header's " + std::to_string(edges_));
    const node start = node_in(from);
    graph_.edges.emplace_back(start, node_in(to));
    if (graph_.weighted) graph_.costs.push_back(cost_in(lines_, cost));
  }

  void finish() const {
    if (graph_.edges.size() == edges_) return;
    fail(header_, "the header's count of edges is " + std::to_string(edges_) +
                      ", but the file has " + std::to_string(graph_.edges.size()));
  }

 private:
  [[nodiscard]] std::uint64_t count(std::string_view word) const {
    const auto value = to_whole(word);
    if (!value) lines_.refuse("expected a count, not " + shown(word), word);
    return *value;
  }

  node node_in(std::string_view word) {
    const auto value = to_whole(word);
    if (!value || *value == 0 || *value > nodes_)
      lines_.refuse("expected a node from 1 to " + std::to_string(nodes_) + ", not " + shown(word),
                    word);
    return graph_.names.add(word.substr(word.find_first_not_of('0')));
  }

  const graph_lines& lines_;
  graph_file& graph_;
  text_place header_;
  std::uint64_t nodes_;
  std::uint64_t edges_;
};

/// Fills in the kind of graph, and returns how many words an entry has.
std::size_t read_banner(const graph_lines& lines, const graph_flags& flags, graph_file& graph) {
  const std::string banner = lower_case(lines.line());
  field_list words;
  split_words(banner, words);
  if (words.size() != 5 || words[1] != "matrix" || words[2] != "coordinate")
    lines.refuse("expected '%%MatrixMarket matrix coordinate', a field and a symmetry");
  const std::string_view field = words[3];
  const std::string_view symmetry = words[4];
  if (field != "pattern" && field != "integer" && field != "unsigned-integer" && field != "real" &&
      field != "complex")
    lines.refuse("expected pattern, integer, real or complex, not " + shown(field));
  if (symmetry != "general" && symmetry != "symmetric" && symmetry != "skew-symmetric" &&
      symmetry != "hermitian")
    lines.refuse("expected general, symmetric, skew-symmetric or hermitian, not " +
                 shown(symmetry));

  graph.directed = flags.directed.value_or(symmetry == "general");
  graph.weighted = flags.weighted.value_or(false);
  if (graph.directed && symmetry != "general")
    lines.refuse("--directed does not apply to a matrix that is " + std::string(symmetry));
  if (field != "pattern" && !flags.weighted)
    lines.refuse("say whether this matrix's values are costs, with --weighted or --unweighted");
  if (graph.weighted && (field == "pattern" || field == "complex"))
    lines.refuse("--weighted does not apply to a " + std::string(field) + " matrix");
  if (graph.weighted && symmetry == "skew-symmetric")
    lines.refuse("--weighted does not apply to a skew-symmetric matrix, which has negative values");
  if (field == "pattern") return 2;
  return field == "complex" ? 4 : 3;
}

/// Calls `add(from, to, cost)` for this line of a DIMACS file, and for all the rest.
void for_each_arc(graph_lines& lines, auto add) {
  for (field_list words; !lines.at_end(); lines.next_data()) {
    if (lines.line().starts_with('c')) continue;
    split_words(lines.line(), words);
    if (words.size() != 4 || words[0] != "a")
      lines.refuse("expected 'a FROM TO COST', not " + shown(lines.line()));
    add(words[1], words[2], words[3]);
  }
}

/// With no problem line, the nodes are those that the arcs name.
void read_bare_arcs(graph_lines& lines, graph_file& graph) {
  const auto node_in = [&](std::string_view word) {
    if (!is_whole(word)) lines.refuse("expected the number of a node, not " + shown(word), word);
    return graph.names.add(word.substr(std::min(word.find_first_not_of('0'), word.size() - 1)));
  };
  for_each_arc(lines, [&](std::string_view from, std::string_view to, std::string_view cost) {
    const node start = node_in(from);
    graph.edges.emplace_back(start, node_in(to));
    if (graph.weighted) graph.costs.push_back(cost_in(lines, cost));
  });
}

}  // namespace

graph_file read_dimacs(graph_lines& lines, const graph_flags& flags) {
  graph_file graph;
  graph.directed = flags.directed.value_or(true);
  graph.weighted = flags.weighted.value_or(true);
  while (lines.line().starts_with('c')) lines.next_data();
  if (lines.line().starts_with('a')) {
    read_bare_arcs(lines, graph);
    return graph;
  }
  field_list words;
  split_words(lines.line(), words);
  if (words.size() != 4 || words[1] != "sp")
    lines.refuse("expected 'p sp NODES ARCS', not " + shown(lines.line()));
  numbered_edges edges(lines, graph, words[2], words[3]);
  lines.next_data();
  for_each_arc(lines, [&](auto... arc) { edges.add(arc...); });
  edges.finish();
  return graph;
}

graph_file read_matrix_market(graph_lines& lines, const graph_flags& flags) {
  graph_file graph;
  const std::size_t width = read_banner(lines, flags, graph);
  lines.next_data();
  field_list words;
  split_words(lines.line(), words);
  if (words.size() != 3)
    lines.refuse("expected 'ROWS COLUMNS ENTRIES', not " + shown(lines.line()));
  numbered_edges edges(lines, graph, words[0], words[2]);
  if (to_whole(words[1]) != graph.declared_nodes)
    lines.refuse("a graph's matrix is square, not " + shown(words[0]) + " by " + shown(words[1]));
  for (lines.next_data(); !lines.at_end(); lines.next_data()) {
    split_words(lines.line(), words);
    if (words.size() != width)
      lines.refuse("expected " + std::to_string(width) + " numbers, not " + shown(lines.line()));
    edges.add(words[0], words[1], words.back());
  }
  edges.finish();
  return graph;
}

}  // namespace cli
