#include <png.h>

#include <algorithm>
#include <array>
#include <bfspath/bfspath.hpp>
#include <stdexcept>
#include <vector>

#include "picture.hpp"

namespace cli {
namespace {

using bfspath::cell;

/// Places in the palette. The rest of it shades the search from near to far.
enum ink : png_byte { open, wall, path, start, goal, nearest };
constexpr std::size_t shades = 256 - nearest;

std::array<png_color, 256> make_palette() {
  std::array<png_color, 256> palette{
      {{252, 252, 250}, {36, 41, 54}, {214, 40, 57}, {20, 140, 60}, {110, 40, 170}}};
  constexpr std::array<png_color, 3> stops{{{255, 236, 160}, {140, 215, 190}, {110, 160, 225}}};
  for (std::size_t shade = 0; shade < shades; ++shade) {
    const png_color from = stops[2 * shade / shades];
    const png_color to = stops[2 * shade / shades + 1];
    const std::size_t share = 2 * shade % shades;
    const auto blend = [&](png_byte a, png_byte b) {
      return static_cast<png_byte>((a * (shades - share) + b * share) / shades);
    };
    palette[nearest + shade] = {blend(from.red, to.red), blend(from.green, to.green),
                                blend(from.blue, to.blue)};
  }
  return palette;
}

class canvas {
 public:
  canvas(int rows, int cols)
      : scale_(std::clamp(800 / std::max(rows, cols), 1, 40)),
        height_(rows * scale_),
        width_(cols * scale_),
        pixels_(static_cast<std::size_t>(height_) * static_cast<std::size_t>(width_), open) {}

  void fill(cell at, png_byte colour) { square(centre(at), scale_, colour); }

  /// Stays visible however large the maze is.
  void mark(cell at, png_byte colour) {
    square(centre(at), std::max(scale_, std::max(height_, width_) / 80), colour);
  }

  void join(cell from, cell to) {
    const int thickness =
        std::max({(scale_ + 1) / 2 - scale_ / 8, std::max(height_, width_) / 700, 1});
    cell pen = centre(from);
    for (int step = 0; step <= scale_; ++step) {
      square(pen, thickness, path);
      pen = {pen.row + to.row - from.row, pen.col + to.col - from.col};
    }
  }

  [[nodiscard]] std::string encode() const {
    const std::array<png_color, 256> palette = make_palette();
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = static_cast<png_uint_32>(width_);
    image.height = static_cast<png_uint_32>(height_);
    image.format = PNG_FORMAT_RGB_COLORMAP;
    image.colormap_entries = palette.size();
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (png_image_write_to_memory(&image, bytes.data(), &size, 0, pixels_.data(), 0,
                                  palette.data()) == 0) {
      throw std::runtime_error(std::string("cannot make the picture: ") + image.message);
    }
    bytes.resize(size);
    return bytes;
  }

 private:
  [[nodiscard]] cell centre(cell at) const {
    return {at.row * scale_ + scale_ / 2, at.col * scale_ + scale_ / 2};
  }

  void square(cell middle, int side, png_byte colour) {
    const cell corner{middle.row - side / 2, middle.col - side / 2};
    const int left = std::max(corner.col, 0);
    for (int row = std::max(corner.row, 0); row < std::min(corner.row + side, height_); ++row) {
      std::fill_n(pixels_.begin() + std::ptrdiff_t{row} * width_ + left,
                  std::min(corner.col + side, width_) - left, colour);
    }
  }

  int scale_;
  int height_;
  int width_;
  std::vector<png_byte> pixels_;
};

}  // namespace

std::string draw_picture(const bfspath::grid_map& grid, cell from, cell to, bfspath::diagonal rule,
                         const bfspath::result<cell>& search) {
  canvas picture(grid.rows(), grid.cols());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      if (!grid.is_open({row, col})) picture.fill({row, col}, wall);
    }
  }
  // Going over the search again costs less memory than keeping a distance for each cell.
  const bfspath::limits as_far{.max_states = search.stats.discovered};
  bfspath::grid_store store(grid);
  const std::size_t depths =
      bfs_layer_sizes(from, grid.neighbors(rule), store, as_far).sizes.size() + 1;
  for (const auto [at, depth] : bfs_traverse(from, grid.neighbors(rule), store, as_far)) {
    picture.fill(at, static_cast<png_byte>(nearest + depth * shades / depths));
  }
  for (std::size_t step = 1; step < search.path.size(); ++step) {
    picture.join(search.path[step - 1], search.path[step]);
  }
  picture.mark(from, start);
  picture.mark(to, goal);
  return picture.encode();
}

}  // namespace cli
