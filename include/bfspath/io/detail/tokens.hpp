#pragma once

// Cuts lines into tokens, reads numbers, and quotes text for error messages.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/scanner.hpp"

namespace bfspath::detail {

constexpr bool is_digit(char symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr bool is_bit(char symbol) { return symbol == '0' || symbol == '1'; }
constexpr bool is_lowercase(char symbol) { return symbol >= 'a' && symbol <= 'z'; }
constexpr bool is_space(char symbol) { return symbol == ' ' || symbol == '\t'; }

/// Of a character outside ASCII, only the first byte counts.
constexpr bool is_letter(char symbol) {
  return is_lowercase(symbol) || (symbol >= 'A' && symbol <= 'Z') ||
         static_cast<unsigned char>(symbol) >= 0xC0;
}

/// Quotes are here because spreadsheets put them round values.
constexpr bool is_separator(char symbol) {
  return is_space(symbol) || symbol == ',' || symbol == ';' || symbol == '"';
}

template <class Test>
std::size_t count_in(std::string_view line, Test test) {
  return static_cast<std::size_t>(std::count_if(line.begin(), line.end(), test));
}

inline bool is_blank(std::string_view line) { return count_in(line, is_separator) == line.size(); }

/// Without the spaces at its end.
inline std::string_view trimmed(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

inline std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  for (; !text.empty(); text.remove_prefix(characters.back().size())) {
    characters.push_back(first_character(text));
  }
  return characters;
}

struct token {
  std::string text;
  text_place at;
};

/// Each character of `punctuation` is a token by itself.
inline std::vector<token> split(std::string_view line, std::size_t line_number = 0,
                                std::string_view punctuation = "") {
  std::vector<token> tokens;
  bool in_word = false;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const bool stands_alone = punctuation.find(line[at]) != std::string_view::npos;
    if (!is_separator(line[at])) {
      if (!in_word || stands_alone) tokens.push_back({{}, {line_number, at + 1}});
      tokens.back().text += line[at];
    }
    in_word = !is_separator(line[at]) && !stands_alone;
  }
  return tokens;
}

/// The tokens of the next line that has any; none at the end.
inline std::vector<token> read_tokens(scanner& source) {
  while (!source.at_end()) {
    const std::size_t line_number = source.place().line;
    std::vector<token> tokens = split(source.read_line(), line_number);
    if (!tokens.empty()) return tokens;
  }
  return {};
}

/// The next `count` lines that are not blank, as far as the window shows them; then empty ones.
inline std::vector<std::string_view> lines_ahead(scanner& source, std::size_t count) {
  std::vector<std::string_view> lines;
  for (std::string_view rest = source.window(); !rest.empty() && lines.size() < count;) {
    const std::string_view line = rest.substr(0, rest.find('\n'));
    if (!is_blank(line)) lines.push_back(line);
    rest.remove_prefix(std::min<std::size_t>(line.size() + 1, rest.size()));
  }
  lines.resize(count);
  return lines;
}

/// Moves past spaces, line ends, and comments as C and Python write them.
inline void skip_comments(scanner& source) {
  for (std::string_view ahead = source.window(); !ahead.empty(); ahead = source.window()) {
    if (ahead.starts_with("//") || ahead.starts_with('#')) {
      source.skip_line();
    } else if (ahead.starts_with("/*")) {
      const std::size_t close = ahead.find("*/", 2);
      if (close == std::string_view::npos) fail(source.place(), "this comment does not end");
      source.skip(close + 2);
    } else if (is_space(ahead.front()) || ahead.front() == '\n') {
      source.skip(1);
    } else {
      return;
    }
  }
}

/// Whether `line` is `keyword` and one value.
inline bool is_keyword_line(std::string_view line, std::string_view keyword) {
  const std::vector<token> words = split(line);
  return words.size() == 2 && words[0].text == keyword;
}

/// A number of digits only. A value above 2^31 becomes 2^31.
inline std::optional<std::size_t> to_number(std::string_view digits) {
  if (digits.empty() || count_in(digits, is_digit) != digits.size()) return std::nullopt;
  std::uint64_t value = 0;
  for (const char digit : digits) {
    value = std::min<std::uint64_t>(value * 10 + static_cast<unsigned>(digit - '0'), 1U << 31U);
  }
  return static_cast<std::size_t>(value);
}

/// Quotes text for an error message: shortened, and with no terminal control characters.
inline std::string shown(std::string_view word) {
  constexpr std::string_view hex = "0123456789ABCDEF";
  constexpr std::size_t longest = 24;
  std::string out = "'";
  for (const char symbol : word.substr(0, longest)) {
    const auto byte = static_cast<unsigned char>(symbol);
    if (byte >= 0x20 && byte < 0x7F) {
      out += symbol;
    } else {
      out += {'\\', 'x', hex[byte / 16U], hex[byte % 16U]};
    }
  }
  return out + (word.size() > longest ? "...'" : "'");
}

inline std::size_t number_in(const token& word) {
  const std::optional<std::size_t> value = to_number(word.text);
  if (!value) fail(word.at, "expected a whole number, not " + shown(word.text));
  return *value;
}

inline std::string counted(std::size_t count, const std::string& thing) {
  return std::to_string(count) + ' ' + thing + (count == 1 ? "" : "s");
}

}  // namespace bfspath::detail
