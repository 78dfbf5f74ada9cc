// PNG, by libpng. Samples are taken as they are stored, whatever the file says of their gamma.

#include <png.h>

#include <utility>

#include "decoders.hpp"

namespace cli {
namespace {

/// Owns libpng's state, and answers its calls.
struct png_reader {
  std::string_view rest;
  escape_route errors{};
  png_struct* png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &errors, fail, ignore);
  png_info* info = png_create_info_struct(png);

  explicit png_reader(std::string_view bytes) : rest(bytes) {
    if (info == nullptr) throw std::bad_alloc();
    png_set_read_fn(png, &rest, read);
  }
  png_reader(const png_reader&) = delete;
  png_reader& operator=(const png_reader&) = delete;
  ~png_reader() { png_destroy_read_struct(&png, &info, nullptr); }

  picture_size read_header() {
    errors.guard([&] {
      // All chunks are skipped but the pixels, their transparency and their orientation.
      constexpr std::array<png_byte, 5> exif{"eXIf"};
      png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
      png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, exif.data(), 1);
      png_read_info(png, info);
    });
    return {png_get_image_height(png, info), png_get_image_width(png, info)};
  }

  static void read(png_struct* from, png_byte* to, std::size_t count) {
    std::string_view& bytes = *static_cast<std::string_view*>(png_get_io_ptr(from));
    if (bytes.size() < count) png_error(from, cut_short);
    bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(to), count));
  }
  static void fail(png_struct* from, const char* why) {
    static_cast<escape_route*>(png_get_error_ptr(from))->leave(why);
  }
  static void ignore(png_struct* /*from*/, const char* /*warning*/) {}
};

/// Read here, since libpng gives it only after every chunk that precedes the pixels.
picture_size size_of_png(std::string_view head) {
  if (head.size() < 24 || head.substr(12, 4) != "IHDR") throw damage("its header is wrong");
  const auto* const bytes = reinterpret_cast<const png_byte*>(head.data());
  return {png_get_uint_32(bytes + 20), png_get_uint_32(bytes + 16)};
}

picture decode_png(std::string_view bytes) {
  png_reader in(bytes);
  const picture_size size = in.read_header();
  int passes = 0;
  in.errors.guard([&] {
    png_set_expand(in.png);
    png_set_scale_16(in.png);
    passes = png_set_interlace_handling(in.png);
    png_read_update_info(in.png, in.info);
  });
  picture out = blank_picture(size, png_get_channels(in.png, in.info));
  out.alpha_mixes_light = true;
  in.errors.guard([&] {
    for (int pass = 0; pass < passes; ++pass) {
      for (std::size_t row = 0; row < size.rows; ++row) {
        png_read_row(in.png, &out.samples[row * size.cols * out.channels], nullptr);
      }
    }
  });
  png_uint_32 length = 0;
  png_byte* exif = nullptr;
  png_get_eXIf_1(in.png, in.info, &length, &exif);
  out.exif = std::string_view(reinterpret_cast<const char*>(exif), length);
  return out;
}

}  // namespace

const decoder png_decoder{size_of_png, decode_png};

}  // namespace cli
