// Uncompressed BMP, by stb_image.

#include <stb_image.h>

#include <algorithm>
#include <cstdlib>
#include <string>

#include "decoders.hpp"

namespace cli {
namespace {

std::uint32_t bmp_field(std::string_view bytes, std::size_t at, std::size_t width = 4) {
  if (bytes.size() < at + width) throw damage(cut_short);
  std::uint32_t value = 0;
  while (width-- > 0) value = value << 8U | static_cast<std::uint8_t>(bytes[at + width]);
  return value;
}

/// One that is stored from the top down has a negative height.
picture_size size_of_bmp(std::string_view head) {
  const std::int64_t rows = static_cast<std::int32_t>(bmp_field(head, 22));
  return {static_cast<std::uint64_t>(std::abs(rows)), bmp_field(head, 18)};
}

/// Gives stb_image the headers and then the pixels, since it cannot pass a gap between them.
struct bmp_source {
  std::string headers;
  std::string_view pixels;
  bool overrun = false;

  explicit bmp_source(std::string_view bytes) {
    constexpr std::size_t offset_field = 10;
    const std::size_t offset = bmp_field(bytes, offset_field);
    const std::size_t info = bmp_field(bytes, 14);
    const std::uint32_t bits = bmp_field(bytes, 28, 2);
    const std::size_t masks = info == 40 && bmp_field(bytes, 30) == 3 ? 12 : 0;
    const std::size_t palette = bits <= 8 ? 4U << bits : 0;
    if (offset > bytes.size()) throw damage(cut_short);
    if (offset < 14 + info + masks) throw damage("its header is wrong");
    headers = bytes.substr(0, std::min(offset, 14 + info + masks + palette));
    pixels = bytes.substr(offset);
    for (std::size_t byte = 0; byte < 4; ++byte) {
      headers[offset_field + byte] = static_cast<char>(headers.size() >> (8 * byte));
    }
  }

  static int read(void* self, char* to, int wanted) {
    bmp_source& source = *static_cast<bmp_source*>(self);
    const auto room = static_cast<std::size_t>(wanted);
    const std::size_t first = source.headers.copy(to, room);
    const std::size_t second = source.pixels.copy(to + first, room - first);
    source.headers.erase(0, first);
    source.pixels.remove_prefix(second);
    source.overrun = source.overrun || first + second == 0;
    return static_cast<int>(first + second);
  }
  static void skip(void* self, int count) {
    bmp_source& source = *static_cast<bmp_source*>(self);
    const std::size_t first = std::min(static_cast<std::size_t>(count), source.headers.size());
    source.headers.erase(0, first);
    source.pixels.remove_prefix(
        std::min(static_cast<std::size_t>(count) - first, source.pixels.size()));
  }
  static int at_end(void* self) { return static_cast<bmp_source*>(self)->pixels.empty() ? 1 : 0; }
};

picture decode_bmp(std::string_view bytes) {
  constexpr stbi_io_callbacks callbacks{bmp_source::read, bmp_source::skip, bmp_source::at_end};
  bmp_source source(bytes);
  int rows = 0;
  int cols = 0;
  int channels = 0;
  picture out{size_of_bmp(bytes), 0, nullptr};
  out.samples.reset(stbi_load_from_callbacks(&callbacks, &source, &cols, &rows, &channels, 0));
  if (source.overrun) throw damage(cut_short);
  if (!out.samples) {
    const std::string reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
    if (reason == "outofmem") throw std::bad_alloc();
    throw damage("stb_image cannot decode it (" + reason + ")");
  }
  out.channels = static_cast<std::size_t>(channels);
  return out;
}

}  // namespace

const decoder bmp_decoder{size_of_bmp, decode_bmp};

}  // namespace cli
