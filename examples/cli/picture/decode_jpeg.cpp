// JPEG, by libjpeg. It only warns of lost data and makes up the pixels, so a warning is an error.

#include "decoders.hpp"

#ifdef WITH_JPEG
// clang-format off: each needs the one before it.
#include <cstdio>
#include <jpeglib.h>
#include <jerror.h>
// clang-format on

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace cli {
namespace {

/// Owns libjpeg's state, and answers its calls.
struct jpeg_reader {
  escape_route errors;
  jpeg_error_mgr handlers{};
  jpeg_progress_mgr progress{};
  jpeg_decompress_struct jpeg{};

  jpeg_reader() {
    jpeg.err = jpeg_std_error(&handlers);
    jpeg.client_data = this;
    handlers.error_exit = fail;
    handlers.emit_message = warn;
    progress.progress_monitor = limit_scans;
  }
  jpeg_reader(const jpeg_reader&) = delete;
  jpeg_reader& operator=(const jpeg_reader&) = delete;
  ~jpeg_reader() { jpeg_destroy_decompress(&jpeg); }

  picture_size read_header(std::string_view bytes) {
    errors.guard([&] {
      jpeg_create_decompress(&jpeg);
      jpeg.progress = &progress;
      jpeg_mem_src(&jpeg, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_save_markers(&jpeg, JPEG_APP0 + 1, UINT16_MAX);
      jpeg_read_header(&jpeg, TRUE);
    });
    return {jpeg.image_height, jpeg.image_width};
  }

  [[nodiscard]] std::string_view exif() const {
    constexpr std::string_view mark("Exif\0\0", 6);
    for (const auto* marker = jpeg.marker_list; marker != nullptr; marker = marker->next) {
      const std::string_view data(reinterpret_cast<const char*>(marker->data), marker->data_length);
      if (data.starts_with(mark)) return data.substr(mark.size());
    }
    return {};
  }

  /// A file of several scans may end between two of them.
  [[nodiscard]] bool has_every_scan() const {
    for (int component = 0; component < jpeg.num_components; ++component) {
      if (jpeg.comp_info[component].quant_table == nullptr) return false;
      if (jpeg.coef_bits != nullptr &&
          std::ranges::count(jpeg.coef_bits[component], 0) < DCTSIZE2) {
        return false;
      }
    }
    return true;
  }

  static void fail(j_common_ptr from) {
    std::array<char, JMSG_LENGTH_MAX> why{};
    from->err->format_message(from, why.data());
    static_cast<jpeg_reader*>(from->client_data)->errors.leave(why.data());
  }
  /// Cameras write files with these flaws, which lose no pixel.
  static void warn(j_common_ptr from, int level) {
    constexpr std::array<int, 4> harmless{JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR, JWRN_ADOBE_XFORM,
                                          JWRN_NOT_SEQUENTIAL};
    if (level < 0 && std::ranges::count(harmless, from->err->msg_code) == 0) fail(from);
  }
  /// A scan of a few bytes costs a pass over the whole picture.
  static void limit_scans(j_common_ptr from) {
    jpeg_reader& self = *static_cast<jpeg_reader*>(from->client_data);
    if (self.jpeg.input_scan_number > 100) self.errors.leave("it has over 100 scans");
  }
};

/// Each ink is stored as the light that it leaves.
void cmyk_to_rgb(std::span<const JSAMPLE> inks, std::uint8_t* light) {
  for (std::size_t at = 0; at < inks.size(); at += 4) {
    for (const JSAMPLE ink : inks.subspan(at, 3)) {
      *light++ = static_cast<std::uint8_t>((ink * inks[at + 3] + 127) / 255);
    }
  }
}

picture_size size_of_jpeg(std::string_view head) { return jpeg_reader().read_header(head); }

picture decode_jpeg(std::string_view bytes) {
  jpeg_reader in;
  const picture_size size = in.read_header(bytes);
  // Such data may end anywhere, so libjpeg cannot tell whether it is whole.
  if (in.jpeg.arith_code != 0) throw std::runtime_error("an arithmetic-coded JPEG is not read");
  const bool is_cmyk = in.jpeg.out_color_space == JCS_CMYK;
  if (in.jpeg.out_color_space == JCS_UNKNOWN) throw damage("its colours are of no known kind");
  picture out = blank_picture(size, in.jpeg.out_color_space == JCS_GRAYSCALE ? 1 : 3);
  std::vector<JSAMPLE> inks(is_cmyk ? size.cols * 4 : 0);
  in.errors.guard([&] {
    jpeg_start_decompress(&in.jpeg);
    if (!in.has_every_scan()) throw damage(cut_short);
    for (std::size_t row = 0; row < size.rows; ++row) {
      std::uint8_t* const light = &out.samples[row * size.cols * out.channels];
      JSAMPROW line = is_cmyk ? inks.data() : light;
      jpeg_read_scanlines(&in.jpeg, &line, 1);
      cmyk_to_rgb(inks, light);
    }
  });
  out.exif = in.exif();
  return out;
}

}  // namespace

const decoder jpeg_decoder{size_of_jpeg, decode_jpeg};

}  // namespace cli
#else
const cli::decoder cli::jpeg_decoder{};
#endif
