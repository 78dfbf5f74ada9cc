#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/library_readers.hpp"

namespace cli {

/// Empty unless the bytes are the one way to write a code point in UTF-8.
inline std::optional<std::uint32_t> code_point(std::string_view bytes) {
  constexpr std::array<std::uint32_t, 5> lead{0, 0, 0xC0, 0xE0, 0xF0};
  constexpr std::array<std::uint32_t, 5> least{0, 0, 0x80, 0x800, 0x10000};
  constexpr std::array<std::uint32_t, 5> most{0, 0x7F, 0x7FF, 0xFFFF, 0x10FFFF};
  const std::size_t size = bytes.size();
  std::uint32_t code = static_cast<unsigned char>(bytes[0]) ^ lead[size];
  for (const char byte : bytes.substr(1))
    code = code << 6U | (static_cast<unsigned char>(byte) & 63U);
  const bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
  if (code < least[size] || code > most[size] || is_surrogate) return std::nullopt;
  return code;
}

/// Control characters, line separators, and those that reorder the text after them.
inline bool steers(std::uint32_t code) {
  return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

/// With `\x1B` and the like for what a terminal would obey, and for bytes that are not UTF-8.
inline std::string printable(std::string_view name) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::string text;
  while (!name.empty()) {
    const std::string_view character = first_character(name);
    name.remove_prefix(character.size());
    if (const auto code = code_point(character); code && !steers(*code)) {
      text += character;
      continue;
    }
    for (const char symbol : character) {
      const auto byte = static_cast<unsigned char>(symbol);
      text += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
    }
  }
  return text;
}

}  // namespace cli
