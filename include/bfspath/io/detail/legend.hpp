#pragma once

// What each character or value of a grid stands for: a format's own alphabet, as the user amends
// it.

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "bfspath/io/detail/tokens.hpp"

namespace bfspath::detail {

enum class role : std::uint8_t { unknown, open, wall, start, goal, water };

struct meaning {
  role kind = role::unknown;
  std::uint8_t cost = 1;
};

/// The characters that a format knows.
struct alphabet {
  std::string_view open;
  std::string_view walls;
  std::string_view starts;
  std::string_view goals;
  std::string_view description;
  std::string_view water{};
  bool has_costs = false;  ///< Whether the numbers 1 to 255 are open cells of that cost.
};

inline constexpr std::string_view start_marks = "ASsP";
inline constexpr std::string_view goal_marks = "BEGegFf";
inline constexpr alphabet drawn_cells{
    ". ", "#*X%\xE2\x96\x88", start_marks, goal_marks,
    ". or a space (open), # * X % (wall), A S s P (start), or B E G F e g f (goal)"};
inline constexpr alphabet binary_cells{"0", "1", start_marks, goal_marks, "0 or 1"};
inline constexpr alphabet costed_cells{
    "", "0", start_marks, goal_marks, "a cost from 1 to 255, or 0 for a wall", "", true};

struct reading_options {
  std::string format{};  ///< Empty for whichever the text turns out to be.
  /// With only one of these two, all else but the marks is the other.
  std::optional<std::string> wall{};
  std::optional<std::string> open{};
  /// These take the place of the alphabet's marks.
  std::optional<std::string> start{};
  std::optional<std::string> goal{};
  bool several_goals = true;
};

/// How the options name cells: a character each, or as numbers parted by commas.
enum class naming { characters, values };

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

class legend {
 public:
  legend(const alphabet& cells, const reading_options& options, naming style = naming::characters)
      : description_(cells.description), style_(style) {
    if (!cells.has_costs && options.wall.has_value() != options.open.has_value()) {
      all_else_ = options.wall ? role::open : role::wall;
    }
    const auto unless_ruled = [&](role usual) { return takes_anything() ? all_else_ : usual; };
    define(cells.open, unless_ruled(role::open));
    define(cells.walls, unless_ruled(role::wall));
    define(cells.water, unless_ruled(role::water));
    define(cells.starts, options.start ? unless_ruled(role::open) : role::start);
    define(cells.goals, options.goal ? unless_ruled(role::open) : role::goal);
    for (unsigned cost = 1; cells.has_costs && cost <= UINT8_MAX; ++cost) {
      entry(std::to_string(cost)) = {role::open, static_cast<std::uint8_t>(cost)};
    }
    name(options.wall, role::wall);
    name(options.open, role::open);
    name(options.start, role::start);
    name(options.goal, role::goal);
  }

  [[nodiscard]] bool takes_anything() const { return all_else_ != role::unknown; }

  /// Whether the alphabet or an option has it.
  [[nodiscard]] bool lists(std::string_view symbol) const {
    return listed(symbol).kind != role::unknown;
  }
  [[nodiscard]] bool knows(std::string_view symbol) const {
    return (*this)[symbol].kind != role::unknown;
  }

  [[nodiscard]] bool is_mark(std::string_view symbol) const {
    return listed(symbol).kind == role::start || listed(symbol).kind == role::goal;
  }

  [[nodiscard]] meaning operator[](std::string_view symbol) const {
    if (lists(symbol)) return listed(symbol);
    const std::string_view number = whole_part(symbol);
    if (lists(number)) return listed(number);
    return {!number.empty() || first_character(symbol) == symbol ? all_else_ : role::unknown};
  }

  /// Refuses a symbol that has no meaning.
  [[nodiscard]] BFSPATH_DETAIL_INLINE meaning at(std::string_view symbol,
                                                 const text_place& place) const {
    return symbol.size() == 1 && lists(symbol) ? listed(symbol) : unusual(symbol, place);
  }

 private:
  [[nodiscard]] BFSPATH_DETAIL_INLINE meaning listed(std::string_view symbol) const {
    if (symbol.size() == 1) return bytes_[static_cast<unsigned char>(symbol[0])];
    const auto found = longer_.find(symbol);
    return found == longer_.end() ? meaning() : found->second;
  }

  [[nodiscard]] BFSPATH_DETAIL_NOINLINE meaning unusual(std::string_view symbol,
                                                        text_place place) const {
    const meaning sense = (*this)[symbol];
    if (sense.kind == role::unknown) fail_unknown(place, symbol, description_);
    return sense;
  }

  meaning& entry(std::string_view symbol) {
    return symbol.size() == 1 ? bytes_[static_cast<unsigned char>(symbol[0])]
                              : longer_[std::string(symbol)];
  }

  void define(std::string_view characters, role kind) {
    for (const std::string_view character : characters_of(characters)) entry(character) = {kind};
  }

  void name(const std::optional<std::string>& symbols, role kind) {
    if (!symbols) return;
    if (style_ == naming::characters || count_in(*symbols, is_digit) == 0) {
      define(*symbols, kind);
      return;
    }
    for (const token& value : split(*symbols)) {
      const std::string_view number = whole_part(value.text);
      entry(number.empty() ? std::string_view(value.text) : number) = {kind};
    }
  }

  std::array<meaning, 256> bytes_{};
  std::map<std::string, meaning, std::less<>> longer_;
  role all_else_ = role::unknown;
  std::string_view description_;
  naming style_;
};

}  // namespace bfspath::detail
