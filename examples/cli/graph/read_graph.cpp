// Tells the formats apart, by what they say of themselves.

#include <array>

#include "graph_lines.hpp"

namespace cli {
namespace {

/// Some collections write it with one percent sign.
bool is_market_banner(std::string_view line) {
  const std::string lower = lower_case(line);
  return lower.starts_with("%%matrixmarket") || lower.starts_with("%matrixmarket");
}

/// A `c` may be a node as well as a comment, so only the lines after them tell: a problem line, or
/// nothing but arcs.
bool is_dimacs(std::string_view text) {
  constexpr std::array<std::string_view, 6> problems{"sp", "edge", "col", "max", "min", "tw"};
  bool has_arcs = false;
  field_list words;
  for (std::string_view line = take_data_line(text); !line.empty(); line = take_data_line(text)) {
    if (line.starts_with('c')) continue;
    split_words(line, words);
    if (words.size() >= 4 && words[0] == "p")
      return !has_arcs && std::ranges::count(problems, words[1]) != 0;
    has_arcs = words.size() == 4 && words[0] == "a" && is_whole(words[1]) && is_whole(words[2]);
    if (!has_arcs) return false;
  }
  return has_arcs;
}

}  // namespace

graph_file read_graph(std::istream& in, const graph_flags& flags) {
  graph_lines lines(in, flags.skip);
  const bool is_table = !flags.columns.empty() || flags.header.has_value();
  for (; lines.at_comment(); lines.next()) {
    if (is_market_banner(lines.line())) {
      if (is_table) lines.refuse("--columns and --header do not apply to Matrix Market");
      return read_matrix_market(lines, flags);
    }
    if (lines.line().starts_with("% bip"))
      lines.refuse(
          "KONECT's bipartite graphs (% bip) number each side from 1, and are not read; export a "
          "list that names the two sides apart");
    if (flags.comments == false) break;
  }
  if (!is_table && is_dimacs(lines.ahead().substr(0, scanner::window_size)))
    return read_dimacs(lines, flags);
  return read_edge_list(lines, flags);
}

}  // namespace cli
