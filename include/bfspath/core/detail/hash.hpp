#pragma once

// The default hash and equality. Both take a value apart in the same way: a `bfs_key()` stands for
// its owner, pairs, tuples, arrays and vectors go element by element, and the rest are leaves.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iterator>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

namespace bfspath::detail {

template <class T, template <class...> class Template>
inline constexpr bool is_instance = false;
template <template <class...> class Template, class... Args>
inline constexpr bool is_instance<Template<Args...>, Template> = true;

template <class T>
inline constexpr bool is_std_array = false;
template <class T, std::size_t N>
inline constexpr bool is_std_array<std::array<T, N>> = true;

template <class T>
concept keyed = requires(const T& value) { value.bfs_key(); };
template <class T>
concept tuple_like = is_instance<T, std::pair> || is_instance<T, std::tuple>;
template <class T>
concept text = std::same_as<T, std::string> || std::same_as<T, std::string_view>;
template <class T>
concept sequence = text<T> || is_instance<T, std::vector> || is_std_array<T> || std::is_array_v<T>;
template <class T>
concept has_std_hash = requires(const T& value) { std::hash<T>{}(value); };

template <class T>
concept has_equality = requires(const T& value) { value == value; };

template <class T>
using element_of = std::iter_value_t<decltype(std::begin(std::declval<const T&>()))>;

/// A sequence whose bytes are its value.
template <class T>
concept plain_bytes =
    sequence<T> && std::integral<element_of<T>> && requires(const T& value) { std::data(value); };

/// Whether every leaf of T can be compared and, if `Hashed`, hashed.
template <class T, bool Hashed>
consteval bool has_identity() {
  if constexpr (keyed<T>) {
    return has_identity<std::remove_cvref_t<decltype(std::declval<const T&>().bfs_key())>,
                        Hashed>();
  } else if constexpr (Hashed && has_std_hash<T>) {
    return has_identity<T, false>();
  } else if constexpr (tuple_like<T>) {
    return []<std::size_t... I>(std::index_sequence<I...>) {
      return (has_identity<std::remove_cvref_t<std::tuple_element_t<I, T>>, Hashed>() && ...);
    }(std::make_index_sequence<std::tuple_size_v<T>>{});
  } else if constexpr (sequence<T>) {
    return has_identity<element_of<T>, Hashed>();
  } else {
    return !Hashed && has_equality<T>;
  }
}

template <class T>
concept hashable = has_identity<T, true>();
template <class T>
concept comparable = has_identity<T, false>();

/// Folds a word into a running hash. The high half is folded down since a product never carries
/// a change downwards.
constexpr std::uint64_t absorb(std::uint64_t hash, std::uint64_t word) {
  hash = (hash ^ word) * 0x9E3779B97F4A7C15U;
  return hash ^ (hash >> 32U);
}

/// Spreads every bit of a word over the whole of it.
constexpr std::uint64_t mix(std::uint64_t word) { return absorb(absorb(0, word), 0); }

template <class Word>
std::uint64_t load(const unsigned char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

/// Reads whole words, the last one overlapping, so that no loop runs over single bytes.
inline std::uint64_t absorb_bytes(std::uint64_t hash, const void* data, std::size_t size) {
  const auto* bytes = static_cast<const unsigned char*>(data);
  hash = absorb(hash, size);
  if (size >= 8) {
    for (std::size_t at = 0; at + 8 < size; at += 8) {
      hash = absorb(hash, load<std::uint64_t>(bytes + at));
    }
    return absorb(hash, load<std::uint64_t>(bytes + size - 8));
  }
  if (size >= 4) {
    return absorb(hash, load<std::uint32_t>(bytes) << 32U | load<std::uint32_t>(bytes + size - 4));
  }
  if (size == 0) return hash;
  return absorb(hash, std::uint64_t{bytes[0]} << 16U | std::uint64_t{bytes[size / 2]} << 8U |
                          bytes[size - 1]);
}

template <class T>
std::uint64_t absorb_value(std::uint64_t hash, const T& value) {
  if constexpr (keyed<T>) {
    return detail::absorb_value(hash, value.bfs_key());
  } else if constexpr (std::integral<T> && sizeof(T) <= sizeof hash) {
    return absorb(hash, static_cast<std::uint64_t>(value));
  } else if constexpr (plain_bytes<T>) {
    return absorb_bytes(hash, std::data(value), std::size(value) * sizeof(element_of<T>));
  } else if constexpr (has_std_hash<T>) {
    // The standard hash of a vector<bool> may leave out its length.
    if constexpr (sequence<T>) hash = absorb(hash, std::size(value));
    return absorb(hash, std::hash<T>{}(value));
  } else if constexpr (tuple_like<T>) {
    std::apply([&](const auto&... part) { ((hash = detail::absorb_value(hash, part)), ...); },
               value);
    return hash;
  } else {
    for (const auto& element : value) hash = detail::absorb_value(hash, element);
    return absorb(hash, std::size(value));
  }
}

template <class T>
bool same_value(const T& a, const T& b) {
  if constexpr (keyed<T>) {
    return detail::same_value(a.bfs_key(), b.bfs_key());
  } else if constexpr (tuple_like<T>) {
    return [&]<std::size_t... I>(std::index_sequence<I...>) {
      return (detail::same_value(std::get<I>(a), std::get<I>(b)) && ...);
    }(std::make_index_sequence<std::tuple_size_v<T>>{});
  } else if constexpr (sequence<T> && (!plain_bytes<T> || std::is_array_v<T>)) {
    if (std::size(a) != std::size(b)) return false;
    for (std::size_t i = 0; i < std::size(a); ++i) {
      if (!detail::same_value<element_of<T>>(a[i], b[i])) return false;
    }
    return true;
  } else {
    return a == b;
  }
}

/// Like any hash that a user supplies, this is mixed once more by whoever uses it.
template <class State>
struct default_hash {
  static_assert(hashable<State>,
                "bfspath: this State has no hash. Give it one member, such as "
                "`auto bfs_key() const { return std::tie(a, b); }`, or pass a store that needs "
                "none, such as map_store<std::map<State, State>>");

  std::uint64_t operator()(const State& state) const {
    if constexpr (std::integral<State> && sizeof(State) <= sizeof(std::uint64_t)) {
      return static_cast<std::uint64_t>(state);
    } else if constexpr (hashable<State>) {
      return detail::absorb_value(0, state);
    } else {
      return 0;  // Keeps the static_assert the only error.
    }
  }
};

template <class State>
struct default_equal {
  bool operator()(const State& a, const State& b) const {
    static_assert(comparable<State>,
                  "bfspath: these States cannot be compared. Give them operator== or one member, "
                  "such as `auto bfs_key() const { return std::tie(a, b); }`");
    if constexpr (comparable<State>) {
      return detail::same_value(a, b);
    } else {
      return false;
    }
  }
};

}  // namespace bfspath::detail
