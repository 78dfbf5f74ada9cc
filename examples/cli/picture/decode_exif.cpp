// The orientation of a photograph, by libexif.

#include "decoders.hpp"

#ifdef WITH_EXIF
#include <libexif/exif-data.h>
#endif

#include <algorithm>
#include <memory>
#include <string>

namespace cli {
namespace {

/// From 1, which is upright, to 8.
int orientation_in([[maybe_unused]] std::string_view exif) {
#ifdef WITH_EXIF
  const std::string marked = std::string("Exif\0\0", 6).append(exif);
  const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(marked.data()),
                              static_cast<unsigned>(marked.size())),
      exif_data_unref);
  if (!data) throw std::bad_alloc();
  const ExifEntry* const entry =
      exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
  if (entry == nullptr || entry->size < 2) return 1;
  const ExifByteOrder order = exif_data_get_byte_order(data.get());
  const ExifLong value = entry->format == EXIF_FORMAT_LONG && entry->size >= 4
                             ? exif_get_long(entry->data, order)
                             : exif_get_short(entry->data, order);
  return value >= 1 && value <= 8 ? static_cast<int>(value) : 1;
#else
  throw std::runtime_error("this has EXIF data, which a bfspath built without libexif cannot read");
#endif
}

}  // namespace

picture upright(picture stored) {
  const int way = stored.exif.empty() ? 1 : orientation_in(stored.exif);
  if (way == 1) return stored;
  const bool transposed = way >= 5;
  const bool last_row_first = way == 3 || way == 4 || way == 6 || way == 7;
  const bool last_col_first = way == 2 || way == 3 || way == 7 || way == 8;
  const auto [rows, cols] = stored.size;
  picture out = blank_picture(transposed ? picture_size{cols, rows} : stored.size, stored.channels);
  out.alpha_mixes_light = stored.alpha_mixes_light;
  for (std::size_t row = 0; row < rows; ++row) {
    const std::size_t down = last_row_first ? rows - 1 - row : row;
    for (std::size_t col = 0; col < cols; ++col) {
      const std::size_t across = last_col_first ? cols - 1 - col : col;
      const std::size_t to = transposed ? across * rows + down : down * cols + across;
      std::copy_n(&stored.samples[(row * cols + col) * out.channels], out.channels,
                  &out.samples[to * out.channels]);
    }
  }
  return out;
}

}  // namespace cli
