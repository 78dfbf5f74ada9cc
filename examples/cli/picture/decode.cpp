// The table of picture formats, and the checks that come before any pixel is decoded.

#include <algorithm>
#include <array>
#include <string>

#include "decoders.hpp"

namespace cli {
namespace {

using namespace std::string_view_literals;

struct picture_format {
  const char* name;
  bool (*recognises)(std::string_view head);
  const decoder* reader;
  const char* library;
  std::uint64_t longest_side;
  std::uint64_t most_pixels_in_a_byte;  ///< No file of the format is packed tighter.
};

bool is_png(std::string_view head) { return head.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view head) { return head.starts_with("\xFF\xD8\xFF"); }
bool is_gif(std::string_view head) {
  return head.starts_with("GIF87a") || head.starts_with("GIF89a");
}

/// A title may be P2 too, so the numbers of the header must follow, and the last is never 0.
bool is_netpbm(std::string_view head) {
  if (head.size() < 2 || head[0] != 'P' || head[1] < '1' || head[1] > '7') return false;
  const char kind = head[1];
  if (kind == '7') return head.find("\nENDHDR") != std::string_view::npos;
  std::size_t at = 2;
  for (int numbers = kind == '1' || kind == '4' ? 2 : 3; numbers > 0; --numbers) {
    while ((at = head.find_first_not_of(" \t\r\n", at)) < head.size() && head[at] == '#') {
      at = head.find_first_of("\r\n", at);
    }
    const std::size_t end = head.find_first_not_of("0123456789", at);
    if (end == at || (numbers == 1 && head.find_first_not_of('0', at) == end)) return false;
    at = end;
  }
  return true;
}

/// A title may start with BM too, so the header's length must follow. That of OS/2 is shorter, and
/// stb_image misreads its palette.
bool is_bmp(std::string_view head) {
  return head.starts_with("BM") && head.size() >= 18 && head.substr(15, 3) == "\0\0\0"sv &&
         static_cast<std::uint8_t>(head[14]) >= 40;
}

const picture_format* format_of(std::string_view head) {
  static constexpr std::array<picture_format, 5> formats{{
      {"PNG", is_png, &png_decoder, "libpng", longest_png_side, 8256},
      {"JPEG", is_jpeg, &jpeg_decoder, "libjpeg", 65'500, 1024},
      {"GIF", is_gif, &gif_decoder, "giflib", 65'535, 4096},
      {"BMP", is_bmp, &bmp_decoder, "stb_image", 1U << 24U, 8},
      {"Netpbm picture", is_netpbm, &netpbm_decoder, "libnetpbm", 1U << 24U, 8},
  }};
  for (const picture_format& format : formats) {
    if (format.recognises(head)) return &format;
  }
  return nullptr;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, 1, ',');
  return digits;
}

picture_size checked_size(const picture_format& format, std::string_view head) {
  if (format.reader->size == nullptr) {
    throw std::runtime_error(std::string("this is a ") + format.name +
                             ", which a bfspath built without " + format.library + " cannot read");
  }
  const picture_size size = format.reader->size(head);
  const std::string claim =
      "this picture is " + std::to_string(size.cols) + " by " + std::to_string(size.rows);
  if (size.pixels() > bfspath::max_grid_cells) {
    throw std::runtime_error(claim + ", but a grid may have at most 2^30 cells");
  }
  if (std::max(size.rows, size.cols) > format.longest_side) {
    throw std::runtime_error(claim + ", but a " + format.name + " may have at most " +
                             with_commas(format.longest_side) + " pixels a side");
  }
  return size;
}

}  // namespace

bool is_picture(std::string_view head) {
  return !head.starts_with("P1") && format_of(head) != nullptr;
}

std::optional<picture_size> claimed_size(std::string_view head) {
  const picture_format* const format = format_of(head);
  try {
    return format != nullptr ? std::optional(checked_size(*format, head)) : std::nullopt;
  } catch (const damage&) {
    return std::nullopt;
  }
}

picture decode_picture(std::string_view bytes) {
  const picture_format* const format = format_of(bytes);
  if (format == nullptr) throw std::runtime_error("this is not a picture");
  try {
    const picture_size size = checked_size(*format, bytes);
    if (size.pixels() == 0) throw damage("it has no pixels");
    if (size.pixels() > bytes.size() * format->most_pixels_in_a_byte) throw damage(cut_short);
    return format->reader->decode(bytes);
  } catch (const damage& fault) {
    std::string reason = fault.what();  // A library may quote the file.
    std::ranges::replace_if(reason, [](char symbol) { return symbol < ' ' || symbol > '~'; }, ' ');
    throw std::runtime_error(std::string("a damaged ") + format->name + ": " + reason);
  }
}

}  // namespace cli
