#pragma once

// What each character or value of a grid stands for. A legend starts as the alphabet of a format,
// and the caller of a reader may then redefine its symbols.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "bfspath/io/detail/tokens.hpp"

namespace bfspath::detail {

enum class role : std::uint8_t { unknown, open, wall, start, goal };

struct meaning {
  role kind = role::unknown;
  std::uint8_t tag = 0;  ///< If not 0, `grid_builder` keeps it for the caller, as for a cost.
};

/// The characters that a format knows.
struct alphabet {
  std::string_view open;
  std::string_view walls;
  std::string_view starts;
  std::string_view goals;
  std::string_view description;
};

inline constexpr std::string_view start_marks = "ASsP";
inline constexpr std::string_view goal_marks = "BEGegFf";
inline constexpr alphabet drawn_cells{
    ". ", "#*X%\xE2\x96\x88", start_marks, goal_marks,
    ". or a space (open), # * X % (wall), A S s P (start), or B E G F e g f (goal)"};
inline constexpr alphabet binary_cells{"0", "1", start_marks, goal_marks, "0 or 1"};

/// Whether a cell is written as one character, or as a value that may have several.
enum class symbol_kind { characters, values };

/// No value in a table is longer, so a reader need look no further for its end.
inline constexpr std::size_t longest_value = 64;

/// A whole number without the tail that a spreadsheet or NumPy gives it, as in `1.0` or
/// `1.000e+00`. Empty for anything else.
inline std::string_view whole_part(std::string_view value) {
  const std::size_t sign = value.starts_with('-') ? 1 : 0;
  const std::string_view whole = value.substr(0, value.find_first_not_of("0123456789", sign));
  const std::string_view tail = value.substr(whole.size());
  const bool tail_is_zero = tail.empty() || tail == "." ||
                            (tail.find_first_of(".eE") == 0 && tail.ends_with('0') &&
                             tail.find_first_not_of("0eE+", 1) == std::string_view::npos);
  return whole.size() > sign && tail_is_zero ? whole : std::string_view();
}

/// The error for a symbol that the caller could have defined.
struct unknown_symbol : parse_error {
  using parse_error::parse_error;
};

[[noreturn]] inline void fail_unknown(text_place at, std::string_view symbol,
                                      std::string_view expected) {
  const bool is_character = first_character(symbol) == symbol;
  const std::string cause = (is_character ? "unknown character " : "unknown value ") +
                            shown(symbol) + "; expected " + std::string(expected);
  // Characters and numbers can be defined, but words cannot.
  if (!is_character && count_in(symbol, is_digit) == 0) fail(at, cause);
  throw unknown_symbol(at.line, at.column, cause);
}

/// Lets the caller of a reader define symbols by rule, and observe the cells that are read.
class legend_extension {
 public:
  legend_extension() = default;
  legend_extension(const legend_extension&) = delete;
  legend_extension& operator=(const legend_extension&) = delete;
  virtual ~legend_extension() = default;

  /// The meaning of a symbol that the legend does not list.
  [[nodiscard]] virtual meaning meaning_of_unlisted(std::string_view symbol) const = 0;
  /// Whether every character and every whole number has a meaning.
  [[nodiscard]] virtual bool takes_anything() const = 0;
  /// Called for each cell that `legend::at` reads. Returning false for a listed byte ends the calls
  /// for that byte.
  virtual bool observe(std::string_view symbol, meaning sense) = 0;
};

class legend {
 public:
  explicit legend(const alphabet& cells) : description_(cells.description) {
    define_each(cells.open, {role::open});
    define_each(cells.walls, {role::wall});
    define_each(cells.starts, {role::start});
    define_each(cells.goals, {role::goal});
  }

  void define(std::string_view symbol, meaning sense) {
    (symbol.size() == 1 ? bytes_[static_cast<unsigned char>(symbol[0])]
                        : longer_[std::string(symbol)]) = sense;
  }
  void define_each(std::string_view characters, meaning sense) {
    for (const std::string_view character : characters_of(characters)) define(character, sense);
  }
  void extend(std::unique_ptr<legend_extension> extension) { extension_ = std::move(extension); }

  [[nodiscard]] bool takes_anything() const { return extension_ && extension_->takes_anything(); }

  /// Whether the symbol has a definition of its own.
  [[nodiscard]] bool lists(std::string_view symbol) const {
    return listed(symbol).kind != role::unknown;
  }
  /// Whether the symbol has any meaning: listed, as `1.0` for `1`, or through the extension.
  [[nodiscard]] bool knows(std::string_view symbol) const {
    return (*this)[symbol].kind != role::unknown;
  }

  [[nodiscard]] bool is_mark(std::string_view symbol) const {
    return listed(symbol).kind == role::start || listed(symbol).kind == role::goal;
  }

  [[nodiscard]] meaning operator[](std::string_view symbol) const {
    if (const meaning own = listed(symbol); own.kind != role::unknown) return own;
    const std::string_view number = whole_part(symbol);
    if (const meaning whole = listed(number); whole.kind != role::unknown) return whole;
    return extension_ ? extension_->meaning_of_unlisted(symbol) : meaning();
  }

  /// The meaning of a cell. Throws `parse_error` for a symbol that has none.
  [[nodiscard]] BFSPATH_DETAIL_INLINE meaning at(std::string_view symbol,
                                                 const text_place& place) const {
    return symbol.size() == 1 && has_fast_path_[static_cast<unsigned char>(symbol[0])]
               ? listed(symbol)
               : slow_path(symbol, place);
  }

 private:
  [[nodiscard]] BFSPATH_DETAIL_INLINE meaning listed(std::string_view symbol) const {
    if (symbol.size() == 1) return bytes_[static_cast<unsigned char>(symbol[0])];
    const auto found = longer_.find(symbol);
    return found == longer_.end() ? meaning() : found->second;
  }

  [[nodiscard]] BFSPATH_DETAIL_NOINLINE meaning slow_path(std::string_view symbol,
                                                          text_place place) const {
    const meaning sense = (*this)[symbol];
    if (sense.kind == role::unknown) fail_unknown(place, symbol, description_);
    const bool is_observed = extension_ && extension_->observe(symbol, sense);
    if (!is_observed && symbol.size() == 1 && lists(symbol)) {
      has_fast_path_[static_cast<unsigned char>(symbol[0])] = true;
    }
    return sense;
  }

  std::array<meaning, 256> bytes_{};
  mutable std::array<bool, 256> has_fast_path_{};  // By byte: listed, and not being observed.
  std::map<std::string, meaning, std::less<>> longer_;
  std::unique_ptr<legend_extension> extension_;  // May be null.
  std::string_view description_;
};

}  // namespace bfspath::detail
