// Whatever stb_image decodes.

#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "decoders.hpp"

namespace cli {
namespace {

/// stb_image takes zeros for whatever lies past the end of a file, and does not say so. This does.
struct stb_source {
  std::string_view rest;
  bool overrun = false;

  static int read(void* self, char* to, int wanted) {
    stb_source& source = *static_cast<stb_source*>(self);
    source.overrun = source.overrun || source.rest.empty();
    const std::size_t count = source.rest.copy(to, static_cast<std::size_t>(wanted));
    source.rest.remove_prefix(count);
    return static_cast<int>(count);
  }
  static void skip(void* self, int count) {
    std::string_view& rest = static_cast<stb_source*>(self)->rest;
    rest.remove_prefix(std::min(static_cast<std::size_t>(count), rest.size()));
  }
  static int at_end(void* self) { return static_cast<stb_source*>(self)->rest.empty() ? 1 : 0; }
};

constexpr stbi_io_callbacks stb_callbacks{stb_source::read, stb_source::skip, stb_source::at_end};

/// Each is a byte, 16 counts, and as many codes as those add up to.
bool are_huffman_tables(std::string_view tables) {
  constexpr std::size_t heading = 17;
  while (tables.size() >= heading) {
    std::size_t codes = 0;
    for (const char count : tables.substr(1, heading - 1))
      codes += static_cast<std::uint8_t>(count);
    if (codes > 256 || heading + codes > tables.size()) return false;
    tables.remove_prefix(heading + codes);
  }
  return tables.empty();
}

/// Before 2.28, stb_image writes past the end of a JPEG's Huffman table that has too many codes.
bool would_overflow_stb(std::string_view bytes) {
  if (!bytes.starts_with('\xFF')) return false;
  for (std::size_t at = 0; at < bytes.size() - 1; at = bytes.find('\xFF', at + 1)) {
    const std::uint32_t marker = big_endian(bytes.substr(at + 1, 1));
    if (marker == 0xD9) break;  // The end of the picture.
    const bool has_length = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
    if (!has_length) continue;
    const std::size_t length = big_endian(bytes.substr(at + 2, 2));
    const std::string_view segment = bytes.substr(at + 2, length);
    if (marker == 0xC4 && (segment.size() < 2 || !are_huffman_tables(segment.substr(2))))
      return true;
    at += 1 + length;
  }
  return false;
}

/// A BMP that is stored from the top down has a negative height.
picture_size as_size(std::int64_t rows, int cols) {
  return {static_cast<std::uint64_t>(std::abs(rows)), static_cast<std::uint32_t>(cols)};
}

}  // namespace

std::optional<picture_size> size_by_stb(std::string_view head) {
  stb_source source{head};
  int rows = 0;
  int cols = 0;
  if (would_overflow_stb(head) ||
      stbi_info_from_callbacks(&stb_callbacks, &source, &cols, &rows, nullptr) == 0 ||
      source.overrun) {
    return std::nullopt;
  }
  return as_size(rows, cols);
}

picture decode_by_stb(std::string_view bytes) {
  stb_source source{bytes};
  int rows = 0;
  int cols = 0;
  int channels = 0;
  picture out;
  out.samples.reset(stbi_load_from_callbacks(&stb_callbacks, &source, &cols, &rows, &channels, 0));
  if (source.overrun) throw damage(cut_short);
  if (!out.samples) {
    const std::string reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
    if (reason == "outofmem") throw std::bad_alloc();
    throw damage("stb_image cannot decode it (" + reason + ")");
  }
  out.size = as_size(rows, cols);
  out.channels = static_cast<std::size_t>(channels);
  return out;
}

}  // namespace cli
