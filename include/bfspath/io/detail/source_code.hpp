#pragma once

// A 0/1 matrix pasted from C, C++, Python or JSON. Its rows are the inner lists; without those,
// the declared width parts them, and without that, the lines do.

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/rows.hpp"

namespace bfspath::detail {

/// Where the list opens in `ahead`, if that is source code: at the first bracket that is neither
/// a dimension nor part of a sentence. Every line before it must have a letter, or it may be a row.
inline std::optional<std::size_t> find_list(std::string_view ahead) {
  bool letter_seen = false;
  bool blank = true;
  for (std::size_t at = 0; at < ahead.size(); ++at) {
    const char symbol = ahead[at];
    if (symbol == '\n') {
      if (!blank && !letter_seen) break;
      letter_seen = false;
      blank = true;
    } else if (symbol == '{' || symbol == '[') {
      const std::size_t before = at == 0 ? at : ahead.find_last_not_of(" \t", at - 1);
      const bool placed = blank || symbol == '{' || ahead[before] == '=' || ahead[before] == '(';
      const std::size_t after = ahead.find_first_not_of("[{ \t\n", at);
      const bool is_prose = after != std::string_view::npos && is_letter(ahead[after]) &&
                            !ahead.substr(at).starts_with("[[");
      if (placed && !is_prose) return at;
    }
    letter_seen = letter_seen || (is_letter(symbol) && drawn_alphabet[symbol] == meaning::unknown);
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

class source_code_reader {
 public:
  /// `opening` is what `find_list` gave for the scanner's window.
  source_code_reader(scanner& source, std::size_t opening) : source_(&source) {
    const std::vector<std::size_t> sides = declared_dimensions(source.window().substr(0, opening));
    source.skip(opening);
    if (sides.size() != 2) return;
    declared_cols_ = sides[1];
    if (sides[0] > 0 && sides[1] > 0) cells_.expect({sides[0], sides[1]}, source.place());
  }

  grid_file read() {
    do {
      skip_filler();
      if (source_->at_end()) fail(source_->place(), "the list is never closed");
      take(source_->window().front(), source_->place());
      source_->skip(1);
    } while (!closers_.empty());
    const text_place end = source_->place();
    for (skip_filler(); !source_->at_end(); skip_filler()) {
      const char symbol = source_->window().front();
      if (symbol != ';' && symbol != ')') fail_unknown(source_->place(), symbol, "no more data");
      source_->skip(1);
    }
    return cells_.finish(end);
  }

 private:
  void skip_filler() {
    for (std::string_view ahead = source_->window(); !ahead.empty(); ahead = source_->window()) {
      if (ahead.starts_with("//") || ahead.starts_with('#')) {
        source_->skip_line();
      } else if (ahead.starts_with("/*")) {
        const std::size_t close = ahead.find("*/", 2);
        if (close == std::string_view::npos) fail(source_->place(), "this comment does not end");
        source_->skip(close + 2);
      } else if (is_space(ahead.front()) || ahead.front() == '\n') {
        source_->skip(1);
      } else {
        return;
      }
    }
  }

  void take(char symbol, text_place at) {
    if (symbol == '{' || symbol == '[') {
      if (value_depth_ != 0 && closers_.size() >= value_depth_) fail(at, "a list among the values");
      if (closers_.size() == 3) fail(at, "lists nested too deeply for a grid");
      closers_ += symbol == '{' ? '}' : ']';
    } else if (symbol == '}' || symbol == ']') {
      close_list(symbol, at);
    } else if (symbol == ',') {
      if (previous_ == ',') fail(at, "an empty value; expected 0 or 1");
    } else if (is_bit(symbol)) {
      take_value(symbol == '1', at);
    } else {
      fail_unknown(at, symbol, "0 or 1");
    }
    previous_ = symbol;
  }

  void close_list(char symbol, text_place at) {
    if (symbol != closers_.back()) fail_unknown(at, symbol, {&closers_.back(), 1});
    if (previous_ == '{' || previous_ == '[') fail(at, "an empty list");
    closers_.pop_back();
    cells_.end_row(at);
  }

  void take_value(bool wall, text_place at) {
    if (value_depth_ == 0) value_depth_ = closers_.size();
    if (closers_.size() != value_depth_) fail(at, "a value outside the rows");
    const bool same_line = at.line == after_value_.line;
    if (same_line && at.column == after_value_.column) fail(at, "each value must be 0 or 1");
    const bool row_full = declared_cols_ > 0 ? cells_.cells_in_row() == declared_cols_ : !same_line;
    if (value_depth_ == 1 && row_full) cells_.end_row(after_value_);
    cells_.add(wall, at);
    after_value_ = {at.line, at.column + 1};
  }

  scanner* source_;
  grid_builder cells_;
  std::string closers_;  // The bracket that each open list waits for.
  std::size_t declared_cols_ = 0;
  std::size_t value_depth_ = 0;
  text_place after_value_{0, 0};
  char previous_ = '\0';
};

}  // namespace bfspath::detail
