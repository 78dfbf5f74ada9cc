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
  std::optional<picture_size> (*size)(std::string_view head);
  picture (*decode)(std::string_view bytes);
  std::uint64_t most_pixels_in_a_byte;  ///< No file of the format is packed tighter.
};

bool is_png(std::string_view head) { return head.starts_with("\x89PNG"); }
bool is_jpeg(std::string_view head) { return head.starts_with("\xFF\xD8\xFF"); }
bool is_gif(std::string_view head) {
  return head.starts_with("GIF87a") || head.starts_with("GIF89a");
}
bool is_netpbm(std::string_view head) { return size_of_netpbm(head).has_value(); }

/// A title may start with BM too, so the header's length must follow. That of OS/2 is shorter, and
/// stb_image misreads its palette.
bool is_bmp(std::string_view head) {
  return head.starts_with("BM") && head.size() >= 18 && head.substr(15, 3) == "\0\0\0"sv &&
         big_endian(head.substr(14, 1)) >= 40;
}

const picture_format* format_of(std::string_view head) {
  static constexpr std::array<picture_format, 5> formats{{
      {"PNG", is_png, size_of_png, decode_png, 8256},
      {"JPEG", is_jpeg, size_by_stb, decode_by_stb, 1024},
      {"GIF", is_gif, size_by_stb, decode_by_stb, 4096},
      {"BMP", is_bmp, size_by_stb, decode_by_stb, 8},
      {"PGM or PPM", is_netpbm, size_of_netpbm, decode_netpbm, 1},
  }};
  for (const picture_format& format : formats) {
    if (format.recognises(head)) return &format;
  }
  return nullptr;
}

}  // namespace

bool is_picture(std::string_view head) { return format_of(head) != nullptr; }

std::optional<picture_size> claimed_size(std::string_view head) {
  const picture_format* const format = format_of(head);
  const std::optional<picture_size> size = format != nullptr ? format->size(head) : std::nullopt;
  if (!size) return size;
  const std::string claim =
      "this picture is " + std::to_string(size->cols) + " by " + std::to_string(size->rows);
  const std::uint64_t side = std::max(size->rows, size->cols);
  if (side > bfspath::max_grid_cells || size->pixels() > bfspath::max_grid_cells) {
    throw std::runtime_error(claim + ", but a grid may have at most 2^30 cells");
  }
  if (is_png(head) && side > longest_png_side) {
    throw std::runtime_error(claim + ", but a PNG may have at most 1,000,000 pixels a side");
  }
  return size;
}

picture decode_picture(std::string_view bytes) {
  const picture_format* const format = format_of(bytes);
  if (format == nullptr) throw std::runtime_error("this is not a picture");
  try {
    const std::optional<picture_size> size = claimed_size(bytes);
    if (!size) throw damage("its header is cut short, wrong, or of a kind that is not read");
    if (size->pixels() == 0) throw damage("it has no pixels");
    if (size->pixels() > bytes.size() * format->most_pixels_in_a_byte) throw damage(cut_short);
    return format->decode(bytes);
  } catch (const damage& fault) {
    throw std::runtime_error(std::string("a damaged ") + format->name + ": " + fault.what());
  }
}

}  // namespace cli
