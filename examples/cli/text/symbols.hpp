#pragma once

// What the symbols of a text maze mean under the tool's flags, and which of them were seen.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "library_readers.hpp"
#include "words.hpp"

namespace cli {

struct text_flags {
  std::string format{};  ///< Empty for whichever the text turns out to be.
  /// If only one of these two is given, every other symbol except the marks has the other role.
  std::optional<std::string> wall{};
  std::optional<std::string> open{};
  /// These replace the usual start and goal marks.
  std::optional<std::string> start{};
  std::optional<std::string> goal{};
};

/// The limit keeps the cost of any path from overflowing a `double`.
inline constexpr double highest_cell_cost = 1e298;
inline constexpr alphabet cost_cells{"", "0", start_marks, goal_marks,
                                     "a positive cost of up to 1e298, or 0 or inf for a wall"};

/// The tag of any other cell is its cost. A cost of 1 needs no tag.
inline constexpr std::uint8_t water_tag = 1;
inline constexpr std::uint8_t real_cost_tag = 1;  ///< A table of costs has no water.

struct value_range {
  double least;
  double most;
  role kind = role::unknown;

  [[nodiscard]] bool holds(double value) const { return least <= value && value <= most; }
  [[nodiscard]] double width() const { return least < most ? most - least : 0; }
};

/// One number, or two as in `54-83` or `-9--1`.
inline std::optional<value_range> to_range(std::string_view text) {
  std::optional<double> least = to_value(text);
  std::optional<double> most = least;
  for (std::size_t dash = 1; dash < text.size() && !(least && most); ++dash) {
    if (text[dash] != '-') continue;
    least = to_value(text.substr(0, dash));
    most = to_value(text.substr(dash + 1));
  }
  if (least && most && *least <= *most) return value_range{*least, *most};
  return std::nullopt;
}

/// Tiled keeps a tile's flips in the top four of its 32 bits, and writes those with or without a
/// sign. No tile's own number is near 2^28, so -1 and the like stay as they are.
inline double without_flips(double value) {
  if (value < INT32_MIN || value > UINT32_MAX || value != std::floor(value)) return value;
  const std::uint32_t tile =
      static_cast<std::uint32_t>(static_cast<std::int64_t>(value)) % (1U << 28U);
  return tile < (1U << 24U) ? tile : value;
}

inline meaning meaning_of_cost(double cost) {
  if (cost == 0 || cost == HUGE_VAL) return {role::wall};
  if (std::isnan(cost) || cost < 0 || cost > highest_cell_cost) return {};
  if (cost > UINT8_MAX || cost != std::floor(cost)) return {role::open, real_cost_tag};
  return {role::open, static_cast<std::uint8_t>(cost == 1 ? 0 : cost)};
}

class text_symbols {
 public:
  explicit text_symbols(const text_flags& flags)
      : flags_(&flags),
        named_{{{flags.wall.value_or(""), role::wall},
                {flags.open.value_or(""), role::open},
                {flags.start.value_or(""), role::start},
                {flags.goal.value_or(""), role::goal}}} {
    for (const auto& [flag, kind] : named_) {
      for (const token& word : split(flag)) {
        const std::optional<value_range> range = to_range(word.text);
        if (!range) continue;
        // The narrowest range that holds a value wins. Among equally narrow ones, the last wins.
        const auto place =
            std::ranges::lower_bound(ranges_, range->width(), {}, &value_range::width);
        ranges_.insert(place, {range->least, range->most, kind});
      }
    }
  }

  /// Applies the flags to `symbols`, which keeps a pointer to this object.
  void amend(legend& symbols, const alphabet& cells, symbol_kind kind) {
    const bool are_costs = &cells == &cost_cells;
    role unmarked = role::open;  // What a usual mark becomes when a flag names another.
    role all_else = role::unknown;
    if (&cells == &moving_ai_cells) symbols.define_each("Ww", {role::wall, water_tag});
    if (!are_costs && flags_->wall.has_value() != flags_->open.has_value()) {
      all_else = unmarked = flags_->wall ? role::open : role::wall;
      symbols.define_each(cells.open, {unmarked});
      symbols.define_each(cells.walls, {unmarked});
    }
    if (flags_->start) symbols.define_each(cells.starts, {unmarked});
    if (flags_->goal) symbols.define_each(cells.goals, {unmarked});

    const bool are_values = kind == symbol_kind::values;
    const bool are_numbers = are_values || are_costs || &cells == &binary_cells;
    if (are_numbers) define_numbers(symbols, are_costs);
    const auto meaning_of_bit = [&](std::string_view bit) {
      return symbols.lists(bit) ? symbols[bit] : meaning{all_else};
    };
    const symbol_rules rules{.are_costs = are_costs,
                             .are_values = are_values,
                             .are_numbers = are_numbers,
                             .all_else = all_else,
                             .bits = {meaning_of_bit("0"), meaning_of_bit("1")}};
    for (const auto& [flag, given] : named_) {
      if (count_in(flag, is_digit) == 0 || !are_numbers) symbols.define_each(flag, {given});
      if (are_numbers) define_words(symbols, flag, given, are_values);
    }
    symbols.extend(std::make_unique<extension>(*this, rules));
  }

  /// The costs of the cells that have `real_cost_tag`, in reading order.
  [[nodiscard]] const std::vector<double>& real_costs() const { return real_costs_; }

  /// A wall symbol that occurs only once among other wall symbols, and that `--wall` does not name.
  [[nodiscard]] std::string lone_wall() const {
    const auto is_wall = [](const auto& entry) { return entry.second.kind == role::wall; };
    if (std::ranges::count_if(seen_, is_wall) < 2) return {};
    for (const auto& [symbol, seen] : seen_) {
      const bool is_named = symbol == " " || named_[0].first.find(symbol) != std::string::npos;
      if (seen.kind == role::wall && !seen.again && !is_named && first_character(symbol) == symbol)
        return symbol;
    }
    return {};
  }

  /// In a table of numbers, rejects a word of `--wall` or `--open` that is neither a number, a
  /// range nor the symbol of some cell.
  void refuse_stray_words() const {
    if (!saw_number_) return;
    const auto is_seen = [&](std::string_view symbol) { return seen_.contains(symbol); };
    for (const auto& [flag, kind] : {named_[0], named_[1]}) {
      const bool has_digits = count_in(flag, is_digit) > 0;
      if (has_digits ? saw_run_ : std::ranges::any_of(characters_of(flag), is_seen)) continue;
      for (const token& word : split(flag)) {
        if (to_range(word.text) || is_seen(word.text)) continue;
        fail({}, std::string("in this table of numbers, ") +
                     (kind == role::wall ? "--wall" : "--open") +
                     " takes numbers and rising ranges such as 7,54-83, not " + shown(word.text));
      }
    }
  }

 private:
  struct sighting {
    role kind;
    bool again = false;
  };

  /// How one legend treats the symbols that it does not list.
  struct symbol_rules {
    bool are_costs;
    bool are_values;
    bool are_numbers;
    role all_else;                ///< The role of any other character or whole number.
    std::array<meaning, 2> bits;  ///< The meanings of 0 and 1, for tiles that Tiled has flipped.
  };

  /// Applies the rules for one legend, and records the cells that are read through it.
  class extension final : public legend_extension {
   public:
    extension(text_symbols& owner, const symbol_rules& rules) : owner_(&owner), rules_(rules) {}

    [[nodiscard]] meaning meaning_of_unlisted(std::string_view symbol) const override {
      const meaning sense =
          rules_.are_numbers ? owner_->meaning_of_number(symbol, rules_) : meaning();
      if (sense.kind != role::unknown) return sense;
      const bool is_covered = !whole_part(symbol).empty() || first_character(symbol) == symbol;
      return {is_covered ? rules_.all_else : role::unknown};
    }

    [[nodiscard]] bool takes_anything() const override { return rules_.all_else != role::unknown; }

    bool observe(std::string_view symbol, meaning sense) override {
      if (rules_.are_costs && sense.tag == real_cost_tag)
        owner_->real_costs_.push_back(to_value(symbol).value_or(1));
      if (sense.kind == role::open || sense.kind == role::wall)
        owner_->note(symbol, sense.kind, rules_.are_values);
      // Two sightings of a byte are enough to show that it is not a lone wall.
      return symbol.size() != 1 ||
             !std::exchange(was_seen_[static_cast<unsigned char>(symbol[0])], true);
    }

   private:
    text_symbols* owner_;
    symbol_rules rules_;
    std::array<bool, 256> was_seen_{};
  };

  [[nodiscard]] meaning meaning_of(double value, bool is_cost) const {
    for (const value_range& range : ranges_) {
      if (range.holds(value)) return {range.kind};
    }
    return is_cost ? meaning_of_cost(value) : meaning();
  }

  /// Lists the numbers 0 to 255, which is faster than parsing each cell.
  void define_numbers(legend& symbols, bool are_costs) const {
    for (unsigned value = 0; value <= UINT8_MAX; ++value) {
      const meaning sense = meaning_of(value, are_costs);
      if (sense.kind != role::unknown) symbols.define(std::to_string(value), sense);
    }
  }

  [[nodiscard]] meaning meaning_of_number(std::string_view symbol,
                                          const symbol_rules& rules) const {
    const std::optional<double> value = to_value(symbol);
    if (!value || std::isnan(*value)) return {};
    meaning sense = meaning_of(*value, rules.are_costs);
    if (const double tile = without_flips(*value);
        sense.kind == role::unknown && !rules.are_costs && tile != *value)
      sense = tile <= 1 ? rules.bits[tile == 0 ? 0 : 1] : meaning_of(tile, false);
    if (sense.kind != role::unknown) return sense;
    // A fraction gets the default role only if the flags give a range.
    const bool has_span = !ranges_.empty() && ranges_.back().width() > 0;
    return {has_span || *value == std::floor(*value) ? rules.all_else : role::unknown};
  }

  /// Where digits run together, `12` names two of them, though `1-2` is still a range.
  static void define_words(legend& symbols, const std::string& flag, role given, bool are_values) {
    for (const token& word : split(flag)) {
      const std::optional<value_range> range = to_range(word.text);
      if (range && range->width() > 0) continue;
      are_values ? symbols.define(word.text, {given}) : symbols.define_each(word.text, {given});
    }
  }

  void note(std::string_view symbol, role kind, bool is_value) {
    const bool is_number = is_digit(symbol.back()) || is_digit(symbol.front());
    saw_number_ |= is_number;
    saw_run_ |= is_number && !is_value;
    if (is_number) return;
    if (const auto entry = seen_.find(symbol); entry != seen_.end()) {
      entry->second.again = true;
    } else {
      seen_.emplace(symbol, sighting{kind});
    }
  }

  const text_flags* flags_;
  std::array<std::pair<std::string, role>, 4> named_;
  std::vector<value_range> ranges_;
  std::vector<double> real_costs_;
  std::map<std::string, sighting, std::less<>> seen_;  // Open and wall symbols, except numbers.
  bool saw_number_ = false;
  bool saw_run_ = false;  // Whether there was a run of digits that are a cell each.
};

}  // namespace cli
