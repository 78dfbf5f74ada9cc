#pragma once

// Helpers for the readers of mazes, robot maps and graphs: lower-casing a word, and parsing a
// number.

#include <cerrno>
#include <cstdlib>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& symbol : lower) {
    if (symbol >= 'A' && symbol <= 'Z') symbol = static_cast<char>(symbol - 'A' + 'a');
  }
  return lower;
}

/// Empty unless all of `text` is a decimal number that a `double` can hold, `inf` or `nan`.
inline std::optional<double> to_value(std::string_view text) {
  const std::string whole(text);
  char* end = nullptr;
  errno = 0;
  const double value = std::strtod(whole.c_str(), &end);
  const bool is_decimal = !text.empty() && text.find_first_of("xX") == std::string_view::npos;
  if (!is_decimal || errno != 0 || end != whole.c_str() + whole.size()) return std::nullopt;
  return value;
}

}  // namespace cli
