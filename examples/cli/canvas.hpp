#pragma once

// A picture of a grid in the making, whose pixels are places in a palette.

#include <png.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include "border.hpp"
#include "picture/picture.hpp"

namespace cli {

using palette = std::array<png_color, 256>;

class canvas {
 public:
  /// With `thin_walls`, the even rows and columns are drawn narrow.
  canvas(int rows, int cols, bool thin_walls)
      : odd_(std::clamp((thin_walls ? 1400 : 800) / std::max(rows, cols), 1, 40)),
        even_(thin_walls ? std::max(odd_ / 6, 1) : odd_),
        height_(edge(rows)),
        width_(edge(cols)) {
    if (longest() > static_cast<int>(longest_png_side)) {
      throw std::runtime_error("--image: a PNG may have at most 1,000,000 pixels a side");
    }
    pixels_.resize(static_cast<std::size_t>(height_) * static_cast<std::size_t>(width_));
  }

  void fill(cell at, png_byte colour) {
    paint({{edge(at.row), edge(at.col)}, {edge(at.row + 1) - 1, edge(at.col + 1) - 1}}, colour);
  }

  /// Stays visible however large the maze is.
  void mark(cell at, png_byte colour) {
    paint(square(centre(at), std::max(odd_, longest() / 80)), colour);
  }

  /// So does this. A straight stretch is one rectangle, so a thick line costs little more.
  void line(const std::vector<cell>& turns, png_byte colour) {
    const int thickness =
        std::max({(odd_ + 1) / 2 - odd_ / 8, std::min({longest() / 400, height_, width_}), 1});
    for (std::size_t turn = 1; turn < turns.size(); ++turn) {
      const cell upper = centre(std::min(turns[turn - 1], turns[turn]));
      const cell lower = centre(std::max(turns[turn - 1], turns[turn]));
      if (upper.row == lower.row || upper.col == lower.col) {
        paint({square(upper, thickness).first, square(lower, thickness).last}, colour);
        continue;
      }
      for (cell pen = upper; pen.row <= lower.row; ++pen.row) {
        paint(square(pen, thickness), colour);
        pen.col += upper.col < lower.col ? 1 : -1;
      }
    }
  }

  [[nodiscard]] std::string encode(const palette& colours) const {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(width_);
    image.height = static_cast<png_uint_32>(height_);
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = static_cast<png_uint_32>(colours.size());
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0,
                                  colours.data()) == 0) {
      throw std::runtime_error(std::string("cannot make the picture: ") + image.message);
    }
    bytes.resize(size);
    return bytes;
  }

 private:
  [[nodiscard]] int longest() const { return std::max(height_, width_); }

  /// The first pixel of a row or a column of cells.
  [[nodiscard]] int edge(int index) const { return index / 2 * (even_ + odd_) + index % 2 * even_; }

  [[nodiscard]] cell centre(cell at) const {
    return {(edge(at.row) + edge(at.row + 1)) / 2, (edge(at.col) + edge(at.col + 1)) / 2};
  }

  static frame square(cell middle, int side) {
    const cell corner(middle.row - side / 2, middle.col - side / 2);
    return {corner, {corner.row + side - 1, corner.col + side - 1}};
  }

  void paint(const frame& area, png_byte colour) {
    const int left = std::max(area.first.col, 0);
    const int count = std::min(area.last.col + 1, width_) - left;
    for (int row = std::max(area.first.row, 0); row <= std::min(area.last.row, height_ - 1);
         ++row) {
      std::fill_n(pixels_.begin() + std::ptrdiff_t{row} * width_ + left, count, colour);
    }
  }

  int odd_;  // The pixels across an odd row or column, and across an even one.
  int even_;
  int height_;
  int width_;
  std::vector<png_byte> pixels_;
};

}  // namespace cli
