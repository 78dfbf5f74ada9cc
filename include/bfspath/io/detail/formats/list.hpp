#pragma once

// A matrix pasted from C, C++, Python or JSON. Its rows are the inner lists, or strings; a flat
// list is cut into rows by its declared width or, if it has none, at the ends of lines.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/grid_input.hpp"

namespace bfspath::detail {

/// Where the list opens in the window, if that is source code: at the first bracket that is neither
/// a dimension nor part of a sentence. Every line before it must have a letter, or it may be a row.
inline std::optional<std::size_t> find_list(grid_input& in) {
  const std::string_view ahead = in.source.window();
  const legend cells = in.legend_of(drawn_cells);
  bool letter_seen = false;
  bool blank = true;
  for (std::size_t at = 0; at < ahead.size(); ++at) {
    const char symbol = ahead[at];
    if (symbol == '\n') {
      if (!blank && !letter_seen) break;
      letter_seen = false;
      blank = true;
    } else if ((symbol == '{' || symbol == '[') && !cells.lists({&symbol, 1})) {
      const std::size_t before = at == 0 ? at : ahead.find_last_not_of(" \t", at - 1);
      const bool placed = blank || symbol == '{' || ahead[before] == '=' || ahead[before] == '(';
      const std::size_t after = ahead.find_first_not_of("[{ \t\n", at);
      const bool is_prose = after != std::string_view::npos && is_letter(ahead[after]) &&
                            !ahead.substr(at).starts_with("[[");
      if (placed && !is_prose) return at;
    }
    letter_seen = letter_seen || (is_letter(symbol) && !cells.lists({&symbol, 1}));
    blank = blank && (is_space(symbol) || symbol == '\n');
  }
  return std::nullopt;
}

/// The numbers in `int maze[5][5] =`, with 0 for a dimension that is not written as a number.
inline std::vector<std::size_t> declared_dimensions(std::string_view prelude) {
  const std::string_view text_only = prelude.substr(0, prelude.find_last_not_of(" \t\n") + 1);
  std::string_view rest = text_only.substr(text_only.rfind('\n') + 1);
  std::vector<std::size_t> dimensions;
  while (rest.find('[') != std::string_view::npos) {
    rest.remove_prefix(rest.find('[') + 1);
    dimensions.push_back(to_number(rest.substr(0, rest.find(']'))).value_or(0));
  }
  return dimensions;
}

class list_reader {
 public:
  list_reader(grid_input& in, const alphabet& cells)
      : source_(&in.source),
        cells_(&in.cells),
        values_(in.legend_of(cells, symbol_kind::values)),
        characters_(in.legend_of(cells)) {
    const std::optional<std::size_t> opening = find_list(in);
    if (!opening) fail(source_->place(), "expected a list, in [ ] or { }");
    sides_ = declared_dimensions(source_->window().substr(0, *opening));
    if (sides_.size() != 2) sides_ = {0, 0};
    source_->skip(*opening);
  }

  maze_file read() {
    do {
      skip_comments(*source_);
      if (source_->at_end()) fail(source_->place(), "the list is never closed");
      const char symbol = source_->window().front();
      source_->skip(take(symbol, source_->place()));
      previous_ = symbol;
    } while (!closers_.empty());
    const text_place end = source_->place();
    for (skip_comments(*source_); !source_->at_end(); skip_comments(*source_)) {
      const char symbol = source_->window().front();
      if (symbol != ';' && symbol != ')') fail_stray(symbol, "no more data");
      source_->skip(1);
    }
    return cells_->finish(end);
  }

 private:
  [[noreturn]] void fail_stray(char symbol, const std::string& expected) const {
    fail(source_->place(), "unknown character " + shown({&symbol, 1}) + "; expected " + expected);
  }

  /// Returns how many bytes it took.
  std::size_t take(char symbol, text_place at) {
    if (symbol == '{' || symbol == '[') {
      if (value_depth_ != 0 && closers_.size() >= value_depth_) fail(at, "a list among the values");
      if (closers_.size() == 3) fail(at, "lists nested too deeply for a grid");
      closers_ += symbol == '{' ? '}' : ']';
    } else if (symbol == '}' || symbol == ']') {
      if (symbol != closers_.back()) fail_stray(symbol, {closers_.back()});
      if (previous_ == '{' || previous_ == '[') fail(at, "an empty list");
      closers_.pop_back();
      cells_->end_row(at);
    } else if (symbol == ',') {
      if (previous_ == ',') fail(at, "an empty value");
    } else if (symbol == '"' || symbol == '\'') {
      return take_quoted(symbol, at);
    } else {
      const std::string_view ahead = source_->window().substr(0, longest_value);
      const std::string_view value = ahead.substr(0, ahead.find_first_of(" \t\n,[]{}#/", 1));
      take_value(value, at);
      return value.size();
    }
    return 1;
  }

  std::size_t take_quoted(char quote, text_place at) {
    const std::string_view ahead = source_->window();
    const std::size_t end = ahead.find_first_of(std::string{quote, '\n'}, 1);
    if (end == std::string_view::npos || ahead[end] != quote) fail(at, "this quote does not end");
    const std::string_view text = ahead.substr(1, end - 1);
    if (text.empty()) fail(at, "an empty value");
    if (ahead.substr(end + 1).starts_with(':'))
      fail(at, "a named part; give only the list of rows");
    if (closers_.size() > 1 || first_character(text) == text) {
      take_value(text, at);
    } else {
      check_depth(at);
      if (cells_->cells_in_row() > 0) fail(at, "a string among the values");
      for (const std::string_view one : characters_of(text))
        cells_->add(characters_.at(one, at), at);
      cells_->end_row(at);
    }
    return end + 1;
  }

  void check_depth(text_place at) {
    if (value_depth_ == 0) value_depth_ = closers_.size();
    if (closers_.size() != value_depth_) fail(at, "a value outside the rows");
  }

  void take_value(std::string_view value, text_place at) {
    if (value_depth_ == 0 && sides_[0] > 0 && sides_[1] > 0)
      cells_->expect({sides_[0], sides_[1]}, at);
    check_depth(at);
    const bool row_full =
        sides_[1] > 0 ? cells_->cells_in_row() == sides_[1] : at.line != after_value_.line;
    if (value_depth_ == 1 && row_full) cells_->end_row(after_value_);
    cells_->add(values_.at(value, at), at);
    after_value_ = {at.line, at.column + value.size()};
  }

  scanner* source_;
  grid_builder* cells_;
  legend values_;
  legend characters_;
  std::vector<std::size_t> sides_;  // As declared; 0 where that is not known.
  std::string closers_;             // The closing bracket of each open list.
  std::size_t value_depth_ = 0;
  text_place after_value_{0, 0};
  char previous_ = '\0';
};

inline bool is_list(grid_input& in) { return find_list(in).has_value(); }

inline maze_file read_list(grid_input& in) {
  constexpr alphabet listed_cells{"0. ", "1#*X%\xE2\x96\x88", start_marks, goal_marks,
                                  "0 or 1, or a character of a maze in quotes"};
  return list_reader(in, listed_cells).read();
}

}  // namespace bfspath::detail
