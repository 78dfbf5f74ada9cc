#pragma once

#include <bfspath/io/parse_error.hpp>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <sstream>
#include <string>

namespace fuzz {

inline void expect(bool holds) {
  if (!holds) std::abort();
}

/// Empty for a `parse_error`, which must be one printable line. Nothing else may be thrown.
template <class Read>
auto attempt(const std::string& text, Read read) {
  std::istringstream in(text);
  try {
    return std::optional(read(in));
  } catch (const bfspath::parse_error& error) {
    expect(error.line >= 1 && error.column >= 1);
    for (const char symbol : error.cause) expect(symbol >= ' ' && symbol <= '~');
    return std::optional<decltype(read(in))>();
  }
}

/// Checks that `read` gives the same for `text` as saved on Windows. It returns a comparable value.
template <class Read>
void check_reader(const std::string& text, Read read) {
  const auto plain = attempt(text, read);
  if (text.find('\r') != std::string::npos || text.starts_with('\xEF')) return;
  std::string windows = "\xEF\xBB\xBF";
  for (const char symbol : text) windows += symbol == '\n' ? "\r\n" : std::string(1, symbol);
  expect(attempt(windows, read) == plain);
}

/// Each target defines this.
void run(const std::string& bytes);

}  // namespace fuzz

// NOLINTNEXTLINE(readability-identifier-naming, misc-definitions-in-headers)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::run(std::string(data, data + size));
  return 0;
}
