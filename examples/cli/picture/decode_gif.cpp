// The first frame of a GIF, by giflib.

#include "decoders.hpp"

#ifdef WITH_GIF
#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace cli {
namespace {

using gif_file = std::unique_ptr<GifFileType, void (*)(GifFileType*)>;

[[noreturn]] void fail_gif(int error) {
  const char* const why = GifErrorString(error);
  throw damage(error == D_GIF_ERR_READ_FAILED || why == nullptr ? cut_short : why);
}

void check_gif(const GifFileType& gif, int result) {
  if (result == GIF_ERROR) fail_gif(gif.Error);
}

/// Reads from `rest` for as long as it lives.
gif_file open_gif(std::string_view& rest) {
  const auto read = [](GifFileType* from, GifByteType* to, int wanted) {
    std::string_view& bytes = *static_cast<std::string_view*>(from->UserData);
    const auto count = bytes.copy(reinterpret_cast<char*>(to), static_cast<std::size_t>(wanted));
    bytes.remove_prefix(count);
    return static_cast<int>(count);
  };
  int error = 0;
  gif_file gif(DGifOpen(&rest, read, &error), [](GifFileType* it) { DGifCloseFile(it, nullptr); });
  if (!gif) fail_gif(error);
  return gif;
}

picture_size screen_of(const GifFileType& gif) {
  return {static_cast<std::uint64_t>(gif.SHeight), static_cast<std::uint64_t>(gif.SWidth)};
}

/// Reads up to the pixels of the first frame, and gives the index that is transparent in it.
int seek_frame(GifFileType& gif) {
  GraphicsControlBlock control{};
  control.TransparentColor = NO_TRANSPARENT_COLOR;
  for (GifRecordType record{};;) {
    check_gif(gif, DGifGetRecordType(&gif, &record));
    if (record == IMAGE_DESC_RECORD_TYPE) break;
    if (record != EXTENSION_RECORD_TYPE) throw damage("it has no frame");
    int kind = 0;
    GifByteType* block = nullptr;
    check_gif(gif, DGifGetExtension(&gif, &kind, &block));
    if (kind == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
      DGifExtensionToGCB(block[0], block + 1, &control);
    }
    while (block != nullptr) check_gif(gif, DGifGetExtensionNext(&gif, &block));
  }
  check_gif(gif, DGifGetImageHeader(&gif));
  return control.TransparentColor;
}

/// The rows of a frame in the order in which they are stored.
std::vector<int> rows_of(const GifImageDesc& frame) {
  using passes = std::vector<std::pair<int, int>>;
  std::vector<int> rows;
  for (const auto& [first, step] :
       frame.Interlace ? passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : passes{{0, 1}}) {
    for (int row = first; row < frame.Height; row += step) rows.push_back(frame.Top + row);
  }
  return rows;
}

void paint(picture& out, int row, int col, GifColorType colour, bool opaque) {
  const auto at = static_cast<std::size_t>(row) * out.size.cols + static_cast<std::size_t>(col);
  const std::uint8_t alpha = opaque ? 255 : 0;
  std::ranges::copy(std::array{colour.Red, colour.Green, colour.Blue, alpha}, &out.samples[4 * at]);
}

/// What the frame does not cover is transparent, unless the file names a colour for it. Writers
/// that have none in mind name colour 0.
void paint_background(picture& out, const GifFileType& gif) {
  const int index = gif.SBackGroundColor;
  if (index == 0 || gif.SColorMap == nullptr || index >= gif.SColorMap->ColorCount) return;
  const GifImageDesc& frame = gif.Image;
  for (int row = 0; row < gif.SHeight; ++row) {
    for (int col = 0; col < gif.SWidth; ++col) {
      const bool covered = row >= frame.Top && row < frame.Top + frame.Height &&
                           col >= frame.Left && col < frame.Left + frame.Width;
      if (!covered) paint(out, row, col, gif.SColorMap->Colors[index], true);
    }
  }
}

picture_size size_of_gif(std::string_view head) { return screen_of(*open_gif(head)); }

picture decode_gif(std::string_view bytes) {
  const gif_file gif = open_gif(bytes);
  const int transparent = seek_frame(*gif);
  const GifImageDesc& frame = gif->Image;
  const ColorMapObject* const palette = frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
  if (palette == nullptr) throw damage("it has no colours");
  if (frame.Width == 0 || frame.Height == 0 || frame.Left + frame.Width > gif->SWidth ||
      frame.Top + frame.Height > gif->SHeight) {
    throw damage("its frame is empty, or does not fit its screen");
  }
  picture out = blank_picture(screen_of(*gif), 4);
  std::vector<GifPixelType> line(static_cast<std::size_t>(frame.Width));
  for (const int row : rows_of(frame)) {
    check_gif(*gif, DGifGetLine(gif.get(), line.data(), frame.Width));
    for (int col = frame.Left; const int index : line) {
      const bool listed = index < palette->ColorCount;
      if (!listed && index != transparent) throw damage("a pixel is not in its palette");
      paint(out, row, col++, listed ? palette->Colors[index] : GifColorType{},
            index != transparent);
    }
  }
  paint_background(out, *gif);
  return out;
}

}  // namespace

const decoder gif_decoder{size_of_gif, decode_gif};

}  // namespace cli
#else
const cli::decoder cli::gif_decoder{};
#endif
