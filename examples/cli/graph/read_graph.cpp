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

/// A `c` may be a node as well as a comment, so only the problem line after them tells.
bool has_problem_line(std::string_view text) {
  constexpr std::array<std::string_view, 6> problems{"sp", "edge", "col", "max", "min", "tw"};
  field_list words;
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    split_words(text.substr(0, end), words);
    text.remove_prefix(end + 1);
    if (words.empty() || std::string_view("c#%").find(words[0][0]) != std::string_view::npos)
      continue;
    return words.size() >= 4 && words[0] == "p" && std::ranges::count(problems, words[1]) != 0;
  }
  return false;
}

}  // namespace

graph_file read_graph(std::istream& in, const graph_flags& flags) {
  graph_lines lines(in);
  for (; lines.at_comment(); lines.next()) {
    if (is_market_banner(lines.line())) return read_matrix_market(lines, flags);
  }
  if (has_problem_line(lines.ahead().substr(0, scanner::window_size)))
    return read_dimacs(lines, flags);
  return read_edge_list(lines, flags);
}

}  // namespace cli
