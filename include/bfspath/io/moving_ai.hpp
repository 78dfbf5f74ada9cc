#pragma once

// The map and scenario files of the Moving AI benchmarks.

#include <cstddef>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/rows.hpp"

namespace bfspath {

/// One line of a scenario file. Its published length is left out: it costs a diagonal sqrt(2).
struct scenario_query {
  std::string map;  ///< The path as written, which is often stale.
  int rows = 0;
  int cols = 0;
  cell from;
  cell to;
  std::size_t line = 0;
};

namespace detail {

inline bool is_keyword_line(std::string_view line, std::string_view keyword) {
  const std::vector<token> words = split(line, 0);
  return words.size() == 2 && words[0].text == keyword;
}

/// Reads a line of `length` tokens that starts with `keyword`, and returns the last.
inline token read_keyword_line(scanner& source, const std::string& keyword, std::size_t length) {
  const std::vector<token> words = read_tokens(source);
  if (words.size() != length || words[0].text != keyword) {
    fail(words.empty() ? source.place() : words[0].at, "expected the '" + keyword + "' line");
  }
  return words.back();
}

inline grid_file read_moving_ai(scanner& source) {
  read_keyword_line(source, "type", 2);
  const token height = read_keyword_line(source, "height", 2);
  const token width = read_keyword_line(source, "width", 2);
  grid_builder cells;
  cells.expect({number_in(height), number_in(width)}, height.at);
  read_keyword_line(source, "map", 1);
  return character_rows(moving_ai_alphabet, cells).read(source);
}

inline scenario_query to_query(const std::vector<token>& words) {
  constexpr std::size_t fields = 9;
  if (words.size() < fields) {
    fail(words.back().at, "a query has 9 fields, and this has " + std::to_string(words.size()));
  }
  number_in(words.front());
  if (words.back().text.find_first_not_of("0123456789.e+") != std::string::npos) {
    fail(words.back().at, "expected a length, not " + shown(words.back().text));
  }
  // The fields are counted from the right, since the map's path may have spaces in it.
  const std::size_t width = words.size() - 7;
  scenario_query query;
  query.map = words[1].text;
  for (std::size_t at = 2; at < width; ++at) {
    if (to_number(words[width - 1].text)) fail(words.back().at, "a query has only 9 fields");
    query.map += ' ' + words[at].text;
  }
  const auto read_cell = [&](std::size_t at) {
    return cell(number_in(words[at + 1]), number_in(words[at]));
  };
  const cell size = read_cell(width);
  const auto read_end = [&](std::size_t at) {
    const cell end = read_cell(at);
    if (end.row >= size.row || end.col >= size.col) fail(words[at].at, "a cell outside the map");
    return end;
  };
  query.rows = size.row;
  query.cols = size.col;
  query.from = read_end(width + 2);
  query.to = read_end(width + 4);
  query.line = words[0].at.line;
  return query;
}

}  // namespace detail

/// Reads a Moving AI `.scen` file. Throws `parse_error`.
[[nodiscard]] inline std::vector<scenario_query> read_scenario(std::istream& in) {
  detail::scanner source(in);
  if (detail::is_keyword_line(detail::lines_ahead(source, 2)[1], "version")) {
    detail::read_tokens(source);  // A title.
  }
  const detail::token version = detail::read_keyword_line(source, "version", 2);
  if (version.text != "1" && version.text != "1.0") {
    detail::fail(version.at, "unknown version " + detail::shown(version.text) + "; expected 1");
  }
  std::vector<scenario_query> queries;
  for (auto words = detail::read_tokens(source); !words.empty();
       words = detail::read_tokens(source)) {
    queries.push_back(detail::to_query(words));
  }
  return queries;
}

}  // namespace bfspath
