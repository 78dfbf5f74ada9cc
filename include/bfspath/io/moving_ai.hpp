#pragma once

// The map and scenario files of the Moving AI benchmarks.

#include <algorithm>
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

inline grid_file read_moving_ai(scanner& source, grid_builder& cells) {
  read_keyword_line(source, "type", 2);
  const token height = read_keyword_line(source, "height", 2);
  const token width = read_keyword_line(source, "width", 2);
  cells.expect({number_in(height), number_in(width)}, height.at);
  read_keyword_line(source, "map", 1);
  return character_rows(moving_ai_alphabet, cells).read(source);
}

inline constexpr std::size_t query_fields = 9;

inline scenario_query to_query(const std::vector<token>& words) {
  if (words.size() < query_fields) {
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

inline std::size_t count_whole_numbers(const std::vector<token>& words) {
  return static_cast<std::size_t>(std::ranges::count_if(
      words, [](const token& word) { return to_number(word.text).has_value(); }));
}

inline bool has_shape_of_query(std::string_view line) {
  const std::vector<token> words = split(line, 0);
  return words.size() >= query_fields && to_number(words[0].text) &&
         count_whole_numbers(words) >= 7;
}

/// With no version line to vouch for it, a title must not pass for a damaged query or version.
inline bool is_scenario_title(std::string_view line, std::string_view below) {
  if (is_keyword_line(below, "version")) return !has_shape_of_query(line);
  if (!has_shape_of_query(below) || count_in(line, is_letter) < 2) return false;
  const std::vector<token> words = split(line, 0);
  return !to_number(words[0].text) && count_whole_numbers(words) < 4 &&
         words[0].text != "version" && words[0].text != "Version";
}

/// Reads what stands above the first query: a title and a version line, both optional.
inline void read_scenario_heading(scanner& source) {
  const std::vector<std::string_view> lines = lines_ahead(source, 2);
  if (is_scenario_title(lines[0], lines[1])) read_tokens(source);
  const std::vector<token> first = split(lines_ahead(source, 1)[0], 0);
  if (first.size() > 2 && to_number(first[0].text)) return;
  const std::vector<token> words = read_tokens(source);
  if (words.size() != 2 || words[0].text != "version") {
    fail(words.empty() ? source.place() : words[0].at, "expected the 'version' line, or a query");
  }
  if (words[1].text != "1" && words[1].text != "1.0") {
    fail(words[1].at, "unknown version " + shown(words[1].text) + "; expected 1");
  }
}

struct published_scenario {
  std::vector<scenario_query> queries;
  std::vector<token> lengths;  ///< One for each query, as written: the digits show the precision.
};

inline published_scenario read_published_scenario(std::istream& in) {
  scanner source(in);
  read_scenario_heading(source);
  published_scenario scenario;
  for (auto words = read_tokens(source); !words.empty(); words = read_tokens(source)) {
    scenario.queries.push_back(to_query(words));
    scenario.lengths.push_back(words.back());
  }
  return scenario;
}

}  // namespace detail

/// Reads a Moving AI `.scen` file. Throws `parse_error`.
[[nodiscard]] inline std::vector<scenario_query> read_scenario(std::istream& in) {
  return detail::read_published_scenario(in).queries;
}

}  // namespace bfspath
