// Binary PGM and PPM. stb_image decodes them, but ignores the number that stands for white, takes
// the wrong half of a 16-bit sample, and does not notice a short file. So the header is read here
// too.

#include <algorithm>
#include <array>
#include <charconv>

#include "decoders.hpp"

namespace cli {
namespace {

struct netpbm_file {
  picture_size size;
  std::uint64_t white;
  std::string_view samples;
};

std::optional<netpbm_file> split_netpbm(std::string_view rest) {
  constexpr std::string_view blanks = " \t\r\n";
  if (!rest.starts_with("P5") && !rest.starts_with("P6")) return std::nullopt;
  rest.remove_prefix(2);
  const auto skip_to = [&](std::size_t at) { rest.remove_prefix(std::min(at, rest.size())); };
  std::array<std::uint64_t, 3> numbers{};
  for (std::uint64_t& number : numbers) {
    for (skip_to(rest.find_first_not_of(blanks)); rest.starts_with('#');
         skip_to(rest.find_first_not_of(blanks))) {
      skip_to(rest.find_first_of("\r\n"));
    }
    const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
    if (error != std::errc()) return std::nullopt;
    skip_to(static_cast<std::size_t>(end - rest.data()));
  }
  if (rest.find_first_of(blanks) != 0 || numbers[2] == 0) return std::nullopt;
  return netpbm_file{{numbers[1], numbers[0]}, numbers[2], rest.substr(1)};
}

}  // namespace

std::optional<picture_size> size_of_netpbm(std::string_view head) {
  const std::optional<netpbm_file> file = split_netpbm(head);
  return file ? std::optional(file->size) : std::nullopt;
}

picture decode_netpbm(std::string_view bytes) {
  const std::optional<netpbm_file> file = split_netpbm(bytes);
  if (!file) throw damage("its header is wrong");
  if (file->white > UINT8_MAX) {
    throw std::runtime_error("a PGM or PPM of 16 bits is not read; save it with 8, or as PNG");
  }
  const std::size_t count = file->size.pixels() * (bytes[1] == '5' ? 1 : 3);
  if (file->samples.size() < count) throw damage(cut_short);
  // As when Windows has made two bytes of a line end, which would shift every pixel.
  if (file->samples.size() == count + 1 && bytes[bytes.size() - count - 2] == '\r') {
    throw damage("its line ends were changed");
  }
  picture out = decode_by_stb(bytes);
  if (out.size.pixels() * out.channels != count) throw damage("its header is wrong");
  for (std::size_t at = 0; at < count && file->white < UINT8_MAX; ++at) {
    if (out.samples[at] > file->white) throw damage("a sample is greater than its header allows");
    out.samples[at] = static_cast<std::uint8_t>(std::uint64_t{out.samples[at]} * 255 / file->white);
  }
  return out;
}

}  // namespace cli
