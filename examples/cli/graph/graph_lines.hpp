#pragma once

// What the readers of graphs share: lines, words and costs.

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "../text/library_readers.hpp"
#include "../text/words.hpp"
#include "graph_file.hpp"

namespace cli {

using field_list = std::vector<std::string_view>;

inline bool is_gap(char symbol) { return symbol == ' ' || symbol == '\t'; }

inline std::string_view stripped(std::string_view text) {
  while (!text.empty() && is_gap(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_gap(text.back())) text.remove_suffix(1);
  return text;
}

inline bool is_comment(std::string_view line) {
  return line.starts_with('#') || line.starts_with('%');
}

/// Takes the first line that is neither blank nor a comment off `text`. Empty if no whole one is
/// left.
inline std::string_view take_data_line(std::string_view& text) {
  for (std::size_t end = text.find('\n'); end != std::string_view::npos; end = text.find('\n')) {
    const std::string_view line = stripped(text.substr(0, end));
    text.remove_prefix(end + 1);
    if (!line.empty() && !is_comment(line)) return line;
  }
  return {};
}

inline void split_words(std::string_view line, field_list& words) {
  words.clear();
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t start = at;
    while (at < line.size() && !is_gap(line[at])) ++at;
    if (at > start) words.push_back(line.substr(start, at - start));
  }
}

/// Empty unless all of `text` is a decimal number that a double can hold.
inline std::optional<double> to_decimal(std::string_view text) {
  if (const auto whole = to_whole(text)) return static_cast<double>(*whole);
  const auto is_part = [](char symbol) {
    return is_digit(symbol) || std::string_view("+-.eE").find(symbol) != std::string_view::npos;
  };
  return std::ranges::all_of(text, is_part) ? to_value(text) : std::nullopt;
}

inline bool is_numeric(std::string_view field) { return to_decimal(field).has_value(); }
inline bool is_whole(std::string_view field) { return to_whole(field).has_value(); }
inline bool has_text(std::string_view field) { return !field.empty(); }

/// Why `word` is no cost.
inline std::string cost_fault(std::string_view word) {
  return is_numeric(word) ? "a cost cannot be negative, as " + shown(word) + " is"
                          : "expected a cost such as 12 or 2.5, not " + shown(word);
}

inline std::optional<double> to_cost(std::string_view word) {
  const std::optional<double> cost = to_decimal(word);
  if (!cost || *cost < 0) return std::nullopt;
  return *cost + 0.0;  // Makes 0 of -0.
}

/// Stands on each line that is not blank in turn, without copying it.
class graph_lines {
 public:
  graph_lines(std::istream& in, std::size_t skipped) : source_(in) {
    for (next(); !at_end() && place_.line <= skipped;) next();
  }

  /// Without the blanks round it. Empty at the end of the file.
  [[nodiscard]] std::string_view line() const { return line_; }
  /// With the blanks before it.
  [[nodiscard]] std::string_view indented_line() const {
    return ahead_.substr(0, offset_of(line_) + line_.size());
  }
  /// The lines after this one, as far as `ahead` goes.
  [[nodiscard]] std::string_view following() const {
    return ahead_.substr(0, scanner::window_size).substr(ahead_.find('\n') + 1);
  }
  /// This line and some thousands of bytes after it.
  [[nodiscard]] std::string_view ahead() const { return ahead_; }
  [[nodiscard]] text_place place() const { return place_; }
  [[nodiscard]] bool at_end() const { return line_.empty(); }
  [[nodiscard]] bool at_comment() const { return is_comment(line_); }

  void next() {
    for (line_ = {}; line_.empty();) {
      ahead_ = source_.window();
      if (ahead_.empty()) return;
      place_ = source_.place();
      const std::size_t length = ahead_.find('\n');
      if (length >= scanner::window_size) refuse("this line is too long");
      line_ = stripped(ahead_.substr(0, length));
      source_.skip_in_line(length);
      source_.skip(1);
    }
  }

  /// Moves to the next line that is no comment.
  void next_data() {
    next();
    while (at_comment()) next();
  }

  [[noreturn]] void refuse(const std::string& cause) const { fail(place_, cause); }

  /// `field` is a part of this line.
  [[noreturn]] void refuse(const std::string& cause, std::string_view field) const {
    const std::string_view before = ahead_.substr(0, offset_of(field));
    fail({place_.line, characters_of(before).size() + 1}, cause);
  }

 private:
  [[nodiscard]] std::size_t offset_of(std::string_view part) const {
    return static_cast<std::size_t>(part.data() - ahead_.data());
  }

  scanner source_;
  std::string_view ahead_;
  std::string_view line_;
  text_place place_;
};

/// Each starts on the first line of its format.
graph_file read_edge_list(graph_lines& lines, const graph_flags& flags);
graph_file read_dimacs(graph_lines& lines, const graph_flags& flags);
graph_file read_matrix_market(graph_lines& lines, const graph_flags& flags);

}  // namespace cli
