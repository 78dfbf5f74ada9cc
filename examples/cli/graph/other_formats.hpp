#pragma once

// Formats that are not read, and that could pass for a table of edges.

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

#include "field_splitter.hpp"

namespace cli {

inline std::string not_read(const std::string& format) {
  return "this looks like " + format +
         ", which is not read; export a list with one edge on each line, such as a CSV of "
         "source,target,weight";
}

/// By the first line that is no comment.
inline void refuse_other_formats(const graph_lines& lines) {
  struct sign {
    std::string_view start;
    std::string_view within;
    const char* format;
  };
  static constexpr std::array<sign, 18> signs{{
      {"*vertices", "", "Pajek"},
      {"*network", "", "Pajek"},
      {"graph", "{", "DOT"},
      {"digraph ", "", "DOT"},
      {"strict ", "graph", "DOT"},
      {"graph", "[", "GML"},
      {"creator \"", "", "GML"},
      {"nodedef>", "", "GDF"},
      {"<?xml", "", "GraphML or other XML"},
      {"<graphml", "", "GraphML"},
      {"{", "", "JSON"},
      {"[[", "", "JSON"},
      {"", " {'", "networkx's {...} attributes"},
      {"", " {}", "networkx's {...} attributes"},
      {"", " -> ", "arrows such as a -> b"},
      {"", " -- ", "arrows such as a -- b"},
      {"", " <-> ", "arrows such as a <-> b"},
      {"", " \xE2\x86\x92 ", "arrows such as a -> b"},
  }};
  std::string line = lower_case(lines.line());
  std::ranges::replace(line, '\t', ' ');
  if (line == "graph") line += lines.following().substr(0, lines.following().find('\n'));
  if (line.find("->") != std::string::npos && line.find_first_of(" ,;") == std::string::npos)
    lines.refuse(not_read("arrows such as a->b"));
  const bool is_csv =
      line.starts_with('"') ||
      (separator_in(line) != ' ' && line.find('{') == std::string::npos && !line.ends_with(';'));
  for (const auto& [start, within, format] : signs) {
    if (line.starts_with(start) && line.find(within) != std::string::npos &&
        !(is_csv && start.empty()))
      lines.refuse(not_read(format));
  }
}

/// A first row such as `1: 2 3`, or `1 2,4 3,9` with a cost after each neighbour.
inline bool is_adjacency_list(const field_list& fields) {
  const std::string_view head = fields[0].substr(0, fields[0].find(' '));
  const std::size_t mark = fields[1].find_first_of(",:");
  return head.ends_with(':') || fields[1] == ":" ||
         (is_whole(head) && mark != std::string_view::npos && is_whole(fields[1].substr(0, mark)) &&
          is_numeric(fields[1].substr(mark + 1)));
}

/// A first row such as `a - b` or `a => b`.
inline bool has_arrow(const field_list& fields) {
  return fields.size() > 2 && has_text(fields[1]) &&
         fields[1].find_first_not_of("-=<>") == std::string_view::npos;
}

/// The first field of `(1, 2)` or `[1, 2]`.
inline bool opens_bracket(std::string_view field) {
  return field.size() > 1 && (field[0] == '(' || field[0] == '[') &&
         field.find_first_of(")]") == std::string_view::npos;
}

/// Whether the table that starts here is a square of numbers, with a diagonal of 0 or only 0 and 1.
inline bool is_square_matrix(const graph_lines& lines, field_splitter& splitter,
                             std::size_t width) {
  std::string_view text = lines.following();
  std::size_t rows = 0;
  bool has_loops = false;
  bool has_costs = false;
  for (std::string_view line = lines.line(); !line.empty(); line = take_data_line(text), ++rows) {
    if (rows == width || line.find('"') != std::string_view::npos) return false;
    const field_list& fields = splitter.split(lines, line);
    if (fields.size() != width || !std::ranges::all_of(fields, is_numeric)) return false;
    has_loops = has_loops || to_decimal(fields[rows]) != 0;
    has_costs = has_costs || std::ranges::any_of(fields, [](std::string_view field) {
                  return to_decimal(field) > 1;
                });
  }
  return rows == width && width > 2 && !(has_loops && has_costs);
}

}  // namespace cli
