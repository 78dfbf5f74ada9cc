#pragma once

// The scenario files of the Moving AI benchmarks.

#include <algorithm>
#include <cstddef>
#include <istream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "bfspath/grid/cell.hpp"
#include "bfspath/io/detail/title.hpp"

namespace bfspath {

/// One line of a scenario file. The published length is not kept.
struct scenario_query {
  std::string map;  ///< The path as written, which is often stale.
  int rows = 0;
  int cols = 0;
  cell from;
  cell to;
  std::size_t line = 0;
};

namespace detail {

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

inline bool is_scenario_title(std::string_view line, std::string_view below) {
  const std::vector<token> words = split(line);
  const auto numbers = static_cast<std::size_t>(std::ranges::count_if(
      words, [](const token& word) { return to_number(word.text).has_value(); }));
  if (is_keyword_line(below, "version")) return words.size() < query_fields || numbers < 7;
  // With no version line below, a damaged query or version line must not be taken for a title.
  if (below.empty() || to_number(words[0].text) || words[0].text.ends_with("ersion")) return false;
  return is_title(line, {words.size(), numbers, split(below).size()},
                  [](std::string_view /*letter*/) { return false; });
}

/// Reads what stands above the first query: a title and a version line, both optional.
inline void read_scenario_heading(scanner& source) {
  const std::vector<std::string_view> lines = lines_ahead(source, 2);
  if (is_scenario_title(lines[0], lines[1])) read_tokens(source);
  const std::vector<token> first = split(lines_ahead(source, 1)[0]);
  if (first.size() > 2 && to_number(first[0].text)) return;
  const std::vector<token> words = read_tokens(source);
  if (words.size() != 2 || words[0].text != "version") {
    fail(words.empty() ? source.place() : words[0].at, "expected the 'version' line, or a query");
  }
  if (words[1].text != "1" && words[1].text != "1.0") {
    fail(words[1].at, "unknown version " + shown(words[1].text) + "; expected 1");
  }
}

/// Calls `visit(query, length)` for each query, with the published length as it was written.
template <class Visit>
void for_each_query(std::istream& in, Visit visit) {
  scanner source(in);
  read_scenario_heading(source);
  for (auto words = read_tokens(source); !words.empty(); words = read_tokens(source)) {
    visit(to_query(words), words.back());
  }
}

}  // namespace detail

/// Reads a Moving AI `.scen` file. Throws `parse_error`.
[[nodiscard]] inline std::vector<scenario_query> read_scenario(std::istream& in) {
  std::vector<scenario_query> queries;
  detail::for_each_query(in, [&](scenario_query query, const detail::token& /*length*/) {
    queries.push_back(std::move(query));
  });
  return queries;
}

}  // namespace bfspath
