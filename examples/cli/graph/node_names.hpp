#pragma once

// Numbers the nodes' names in the order in which they come. A hash table holds every name. In front
// of it, an array answers for names that are small numbers, which is what large files have.

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace cli {

using node = std::uint32_t;

/// Empty unless `text` is all digits, and fits.
inline std::optional<std::uint64_t> to_whole(std::string_view text) {
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return value;
}

inline constexpr std::string_view no_break_space = "\xC2\xA0";

/// With a space for each no-break space, and none at either end.
inline std::string with_plain_spaces(std::string name) {
  for (std::size_t at = name.find(no_break_space); at != std::string::npos;
       at = name.find(no_break_space, at))
    name.erase(at, 1)[at] = ' ';
  return name.erase(name.find_last_not_of(' ') + 1).erase(0, name.find_first_not_of(' '));
}

class node_names {
 public:
  [[nodiscard]] std::size_t size() const { return names_.size(); }
  [[nodiscard]] const std::string& operator[](node number) const { return names_[number]; }

  /// The name's number, which is the next one if the name is new.
  node add(std::string_view name) {
    const bool is_padded = name.size() > 1 && name[0] == '0';  // 007 is not 7.
    const std::optional<std::uint64_t> value = is_padded ? std::nullopt : to_whole(name);
    if (!value && name.find(no_break_space) != std::string_view::npos)
      return add_by_hash(with_plain_spaces(std::string(name)));
    // The array's size follows the count of nodes, however large a name is.
    if (!value || *value >= 65536 + 16 * std::uint64_t{size()}) return add_by_hash(name);
    const auto place = static_cast<std::size_t>(*value);
    if (place >= by_value_.size()) by_value_.resize(place + 1, none);
    if (by_value_[place] == none) by_value_[place] = add_by_hash(name);
    return by_value_[place];
  }

  /// Starts to load what `add` will read.
  void prefetch(std::string_view name) const {
    const std::optional<std::uint64_t> value = to_whole(name);
    if (value && *value < by_value_.size()) {
      __builtin_prefetch(&by_value_[static_cast<std::size_t>(*value)]);
    } else {
      __builtin_prefetch(&slots_[hash_of(name) & (slots_.size() - 1)]);
    }
  }

  [[nodiscard]] std::optional<node> find(std::string name) const {
    if (name.find(no_break_space) != std::string::npos) name = with_plain_spaces(name);
    const node number = slots_[place_of(name, hash_of(name))].number;
    return number == none ? std::nullopt : std::optional(number);
  }

 private:
  static constexpr node none = UINT32_MAX;

  struct slot {
    std::uint32_t hash = 0;
    node number = none;
  };

  static std::uint32_t hash_of(std::string_view name) {
    return static_cast<std::uint32_t>(std::hash<std::string_view>()(name));
  }

  /// The slot that holds the name, or the free one where it belongs.
  [[nodiscard]] std::size_t place_of(std::string_view name, std::uint32_t hash) const {
    const std::size_t mask = slots_.size() - 1;
    for (std::size_t place = hash & mask;; place = (place + 1) & mask) {
      const slot& held = slots_[place];
      if (held.number == none || (held.hash == hash && names_[held.number] == name)) return place;
    }
  }

  node add_by_hash(std::string_view name) {
    if (2 * size() >= slots_.size()) grow();
    const std::uint32_t hash = hash_of(name);
    slot& held = slots_[place_of(name, hash)];
    if (held.number == none) {
      held = {hash, static_cast<node>(size())};
      names_.emplace_back(name);
    }
    return held.number;
  }

  void grow() {
    for (const slot held : std::exchange(slots_, std::vector<slot>(2 * slots_.size()))) {
      if (held.number != none) slots_[place_of(names_[held.number], held.hash)] = held;
    }
  }

  std::vector<std::string> names_;
  std::vector<slot> slots_ = std::vector<slot>(16);
  std::vector<node> by_value_;
};

}  // namespace cli
