#pragma once

// The default hash. It splits a value into the same parts as equality under `sameness::hashed`.

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <functional>
#include <iterator>
#include <type_traits>

#include "bfspath/core/detail/states/equality.hpp"

namespace bfspath::detail {

enum class hash_fault { none, no_hash, no_equality, key_not_const, has_base, too_many_fields };

/// Why some part of T cannot be hashed, if one cannot.
template <class T, class... Outer>
consteval hash_fault fault_in() {
  if constexpr (among<T, Outer...> || integer<T>) {
    return hash_fault::none;
  } else if constexpr (keyed<T>) {
    return fault_in<key_of<T>, T, Outer...>();
  } else if constexpr (self_hashed<T>) {
    return is_incomparable<T>() ? hash_fault::no_equality : hash_fault::none;
  } else if constexpr (requires(T& value) { value.bfs_key(); }) {
    return hash_fault::key_not_const;
  } else if constexpr (composite<T>) {
    return first_answer<hash_fault>(parts_of<T>(),
                                    []<class Part>() { return fault_in<Part, T, Outer...>(); });
  } else if constexpr (aggregate<T>) {
    return has_base<T>() ? hash_fault::has_base : hash_fault::too_many_fields;
  } else {
    return hash_fault::no_hash;
  }
}

template <class T>
concept hashable = fault_in<T>() == hash_fault::none;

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
std::uint64_t absorb_value(std::uint64_t hash, const T& value);

template <container T>
std::uint64_t absorb_elements(std::uint64_t hash, const T& elements) {
  std::uint64_t count = 0;
  std::uint64_t sum = 0;  // The same in any order.
  for (const auto& element : elements) {
    if constexpr (unordered<T>) {
      sum += mix(detail::absorb_value(1, element));
    } else {
      hash = detail::absorb_value(hash, element);
    }
    ++count;
  }
  return absorb(hash, sum + count);
}

template <class T>
std::uint64_t absorb_value(std::uint64_t hash, const T& value) {
  if constexpr (keyed<T>) {
    return detail::absorb_value(hash, value.bfs_key());
  } else if constexpr (integer<T>) {
    if constexpr (sizeof value > sizeof hash)
      hash = absorb(hash, static_cast<std::uint64_t>(value >> 64U));
    return absorb(hash, static_cast<std::uint64_t>(value));
  } else if constexpr (std::floating_point<T>) {
    // Both zeros are one state, and so are all NaNs.
    const auto bits = bits_of_float(value);
    return absorb(hash, is_nan(value) ? 1 : bits == sign_bit<T> ? 0 : bits);
  } else if constexpr (plain_bytes<T>) {
    return absorb_bytes(hash, std::data(value), std::size(value) * sizeof(element_of<T>));
  } else if constexpr (self_hashed<T>) {
    // The standard hash of a vector<bool> may leave out its length.
    if constexpr (sequence<T>) hash = absorb(hash, std::size(value));
    return absorb(hash, std::hash<T>{}(value));
  } else if constexpr (container<T>) {
    return detail::absorb_elements(hash, value);
  } else if constexpr (is_instance<T, std::optional>) {
    return value ? detail::absorb_value(absorb(hash, 1), *value) : absorb(hash, 2);
  } else if constexpr (variant_like<T>) {
    hash = absorb(hash, value.index() + 1);
    return visit([hash](const auto& held) { return detail::absorb_value(hash, held); }, value);
  } else {
    return detail::with_parts(value, [&](const auto&... part) {
      ((hash = detail::absorb_value(hash, part)), ...);
      return hash;
    });
  }
}

/// Like a user's hash, the result is mixed once more by the table that uses it.
template <class State>
struct default_hash {
  static constexpr hash_fault fault = fault_in<State>();
  static_assert(fault != hash_fault::no_hash,
                "bfspath: this State has no hash. Give it one member, such as "
                "`auto bfs_key() const { return std::tie(a, b); }`. For a type that is not yours, "
                "specialise std::hash, or pass a store that needs no hash, such as "
                "map_store<std::map<State, State>>");
  static_assert(fault != hash_fault::no_equality,
                "bfspath: this State has a std::hash but no equality. Give it operator==");
  static_assert(fault != hash_fault::key_not_const,
                "bfspath: bfs_key must be const. Write `auto bfs_key() const`");
  static_assert(fault != hash_fault::has_base,
                "bfspath: a struct with a base class needs a key. Add one member, such as "
                "`auto bfs_key() const { return std::tie(a, b); }`");
  static_assert(fault != hash_fault::too_many_fields,
                "bfspath: a struct of more than 12 fields needs a key. Add one member, such as "
                "`auto bfs_key() const { return std::tie(a, b); }`");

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

/// Field-wise equality goes only with the field-wise hash.
template <class State, class Hash = default_hash<State>>
using equality_for =
    default_equal<State,
                  std::same_as<Hash, default_hash<State>> ? sameness::hashed : sameness::given>;

}  // namespace bfspath::detail
