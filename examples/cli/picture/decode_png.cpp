#include <png.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "decoders.hpp"

namespace cli {
namespace {

/// libpng allocates whatever length a chunk before the pixels claims, and unpacks all text.
std::string without_text_chunks(std::string_view bytes) {
  constexpr std::size_t signature = 8;
  constexpr std::size_t chunk_frame = 12;  // Its length, its type and its checksum.
  std::string kept(bytes.substr(0, signature));
  for (bytes.remove_prefix(kept.size()); bytes.size() >= chunk_frame;) {
    const std::string_view type = bytes.substr(4, 4);
    if (type == "IDAT") return kept.append(bytes);
    const std::size_t length = big_endian(bytes.substr(0, 4));
    if (length > bytes.size() - chunk_frame) break;
    if (!type.ends_with("Xt")) kept += bytes.substr(0, chunk_frame + length);
    bytes.remove_prefix(chunk_frame + length);
  }
  throw damage(cut_short);
}

void check_png(int done, const png_image& image) {
  if (done == 0) throw damage(image.message);
}

/// libpng's own conversion from 16 bits to 8 misreads interlaced files. So they are read as linear
/// light, already multiplied by the alpha that follows each pixel.
void read_16_bits(png_image& image, picture& out) {
  constexpr int white = UINT16_MAX;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;  // For a file that does not say.
  image.format = out.channels == 1 ? PNG_FORMAT_LINEAR_Y_ALPHA : PNG_FORMAT_LINEAR_RGB_ALPHA;
  const auto light = make_samples<png_uint_16>(out.size.pixels() * (out.channels + 1));
  check_png(png_image_finish_read(&image, nullptr, light.get(), 0, nullptr), image);

  static const std::vector<std::uint8_t> encoded = [] {
    std::vector<std::uint8_t> table;
    for (int level = 0; level <= white; ++level) {
      table.push_back(
          static_cast<std::uint8_t>(std::lround(255 * std::pow(1.0 * level / white, 1 / 2.2))));
    }
    return table;
  }();
  for (std::size_t pixel = 0; pixel < out.size.pixels(); ++pixel) {
    const png_uint_16* const in = &light[pixel * (out.channels + 1)];
    for (std::size_t channel = 0; channel < out.channels; ++channel) {
      const int on_paper = std::min(in[channel] + white - in[out.channels], white);
      out.samples[pixel * out.channels + channel] = encoded[static_cast<std::size_t>(on_paper)];
    }
  }
}

}  // namespace

std::optional<picture_size> size_of_png(std::string_view head) {
  if (head.size() < 24 || head.substr(12, 4) != "IHDR") return std::nullopt;
  return picture_size{big_endian(head.substr(20, 4)), big_endian(head.substr(16, 4))};
}

picture decode_png(std::string_view bytes) {
  const std::string chunks = without_text_chunks(bytes);
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> release(&image, png_image_free);
  check_png(png_image_begin_read_from_memory(&image, chunks.data(), chunks.size()), image);

  const picture_size size{image.height, image.width};
  const std::size_t channels = (image.format & PNG_FORMAT_FLAG_COLOR) != 0 ? 3 : 1;
  picture out{size, channels, make_samples<std::uint8_t>(size.pixels() * channels)};
  if ((image.format & PNG_FORMAT_FLAG_LINEAR) != 0) {
    read_16_bits(image, out);
  } else {
    image.format = channels == 1 ? PNG_FORMAT_GRAY : PNG_FORMAT_RGB;
    const png_color paper{255, 255, 255};
    check_png(png_image_finish_read(&image, &paper, out.samples.get(), 0, nullptr), image);
  }
  return out;
}

}  // namespace cli
