// An edge on each line. The first line sets the separator and the count of columns.

#include <array>

#include "field_splitter.hpp"

namespace cli {
namespace {

enum class heading { other, source, target, cost };

/// Only words that nobody would name a node with: `a,b` and `start,end` are edges.
heading heading_of(std::string_view field) {
  using names = std::array<std::string_view, 10>;
  constexpr names sources{"source", "from",     "src",    "origin",     "node1",
                          "id1",    "sourceid", "fromid", "fromnodeid", "fromnode"};
  constexpr names targets{"target", "to",       "dst",  "destination", "node2",
                          "id2",    "targetid", "toid", "tonodeid",    "tonode"};
  std::string word = lower_case(field);
  std::erase_if(word, [](char symbol) { return symbol == '_' || symbol == ' '; });
  if (std::ranges::count(sources, word) != 0) return heading::source;
  if (std::ranges::count(targets, word) != 0 || word == "dest") return heading::target;
  return word == "weight" || word == "cost" ? heading::cost : heading::other;
}

bool is_header(const graph_lines& lines, const field_list& fields, bool weighted) {
  const auto column_of = [&](heading kind) {
    return static_cast<std::size_t>(std::ranges::find(fields, kind, heading_of) - fields.begin());
  };
  const std::size_t absent = fields.size();
  if (column_of(heading::source) == absent || column_of(heading::target) == absent) return false;
  if (column_of(heading::source) != 0 || column_of(heading::target) != 1)
    lines.refuse("the source and the target must be the first two columns, in that order");
  if (weighted && column_of(heading::cost) != absent && column_of(heading::cost) != 2)
    lines.refuse("the cost must be the third column");
  return true;
}

bool is_numeric(std::string_view field) { return to_decimal(field).has_value(); }
bool has_text(std::string_view field) { return !field.empty(); }

/// In `1 2<tab>3` or `1 2 3,5`, spaces part the columns too, and `1 2` is no name.
void check_one_separator(const graph_lines& lines, std::string_view name) {
  if (std::ranges::none_of(name, is_gap)) return;
  field_list words;
  split_words(name, words);
  if (!std::ranges::all_of(words, is_numeric) || lines.line().find('"') != std::string_view::npos)
    return;
  lines.refuse(shown(name) + " may be several columns; use one kind of separator, or quote it");
}

/// Edges wait to be numbered together, so that the reads from memory for their names overlap.
class edge_batch {
 public:
  explicit edge_batch(graph_file& graph) : graph_(&graph) {}

  void add(std::string_view from, std::string_view to) {
    for (const std::string_view name : {from, to}) {
      graph_->names.prefetch(name);
      names_[size_++] = name;
    }
    if (size_ == names_.size()) flush();
  }

  void flush() {
    for (std::size_t at = 0; at < size_; at += 2) {
      const node from = graph_->names.add(names_[at]);
      graph_->edges.emplace_back(from, graph_->names.add(names_[at + 1]));
    }
    size_ = 0;
  }

 private:
  graph_file* graph_;
  std::array<std::string, 64> names_;
  std::size_t size_ = 0;
};

void add_edge(const graph_lines& lines, const field_list& fields, const graph_flags& flags,
              graph_file& graph, edge_batch& batch) {
  if (fields[0].empty() || fields[1].empty())
    lines.refuse("a node's name is empty; put # before a line that is no edge");
  check_one_separator(lines, fields[0]);
  check_one_separator(lines, fields[1]);
  if (!flags.weighted && std::any_of(fields.begin() + 2, fields.end(), has_text))
    lines.refuse("say whether the third column is a cost, with --weighted or --unweighted");
  if (graph.weighted) {
    if (fields.size() < 3) lines.refuse("--weighted needs a cost in a third column");
    graph.costs.push_back(lines.cost_in(fields[2]));
  }
  batch.add(fields[0], fields[1]);
}

/// Whether the first edge has two words, and the others only numbers.
bool has_words_above_numbers(const graph_file& graph) {
  if (graph.edges.size() < 2 || graph.edges[0] != std::pair<node, node>(0, 1)) return false;
  for (node number = 0; number < graph.names.size(); ++number) {
    if (is_numeric(graph.names[number]) != (number >= 2)) return false;
  }
  return std::all_of(graph.edges.begin() + 1, graph.edges.end(),
                     [](const auto& edge) { return edge.first >= 2 && edge.second >= 2; });
}

}  // namespace

graph_file read_edge_list(graph_lines& lines, const graph_flags& flags) {
  graph_file graph;
  graph.directed = flags.directed.value_or(false);
  graph.weighted = flags.weighted.value_or(false);
  field_splitter splitter(separator_in(lines.line()));
  edge_batch batch(graph);
  std::size_t width = 0;
  text_place first;
  bool is_headed = false;
  bool starts_with_label = false;  // The first line's third column is no number.
  std::size_t labels = 0;
  for (; !lines.at_end(); lines.next_data()) {
    const field_list& fields = splitter.split(lines);
    if (std::ranges::none_of(fields, has_text)) continue;  // A spreadsheet's empty row.
    if (fields.size() < 2)
      lines.refuse("expected two nodes, or # before a comment, not " + shown(lines.line()));
    if (width == 0) {
      if (!flags.directed)
        lines.refuse(
            "an edge list does not say if it is directed; give --directed or --undirected");
      width = fields.size();
      first = lines.place();
      is_headed = is_header(lines, fields, graph.weighted);
      if (is_headed) continue;
      starts_with_label = width > 2 && has_text(fields[2]) && !is_numeric(fields[2]);
    }
    if (fields.size() != width) {
      lines.refuse("this line has " + std::to_string(fields.size()) + " columns, but line " +
                   std::to_string(first.line) + " has " + std::to_string(width));
    }
    if (starts_with_label && !is_numeric(fields[2])) ++labels;
    add_edge(lines, fields, flags, graph, batch);
  }
  batch.flush();
  if (graph.edges.empty()) lines.refuse("there are no edges");
  if (!is_headed && ((labels == 1 && graph.edges.size() > 1) || has_words_above_numbers(graph))) {
    fail(first,
         "these words above numbers may be a header; if so put # before them, and if they are an "
         "edge put a header of source and target above them");
  }
  return graph;
}

}  // namespace cli
