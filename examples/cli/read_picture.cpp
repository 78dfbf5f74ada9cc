#include <png.h>

#include <algorithm>
#include <iterator>
#include <memory>
#include <stdexcept>
#include <vector>

#include "grid_generator.hpp"
#include "picture.hpp"

namespace cli {
namespace {

using bfspath::cell;
using bfspath::grid_map;

/// The middle of each stretch of open cells along `line`, which is taken as a ring. One that is
/// open all the way round has no gap.
std::vector<cell> gaps_along(const std::vector<cell>& line, const grid_map& grid) {
  const auto is_open = [&](std::size_t at) { return grid.is_open(line[at % line.size()]); };
  std::vector<cell> gaps;
  for (std::size_t wall = 0; wall < line.size(); ++wall) {
    std::size_t width = 0;
    while (!is_open(wall) && is_open(wall + 1 + width)) ++width;
    if (width > 0) gaps.push_back(line[(wall + (width + 1) / 2) % line.size()]);
  }
  std::ranges::sort(gaps);
  return gaps;
}

std::vector<cell> gaps_in_row(const grid_map& grid, int row) {
  std::vector<cell> line;
  line.reserve(static_cast<std::size_t>(grid.cols()) + 1);
  for (int col = 0; col <= grid.cols(); ++col) line.emplace_back(row, col);  // And one outside.
  const bool has_wall =
      !std::all_of(line.begin(), line.end() - 1, [&](cell at) { return grid.is_open(at); });
  return has_wall ? gaps_along(line, grid) : std::vector<cell>();
}

std::vector<cell> gaps_in_border(const grid_map& grid) {
  std::vector<cell> ring;
  cell at{0, 0};
  for (const cell step : {cell{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
    for (; grid.contains({at.row + step.row, at.col + step.col});
         at = {at.row + step.row, at.col + step.col}) {
      ring.push_back(at);
    }
  }
  return gaps_along(ring, grid);
}

grid_map decode(const std::string& bytes) {
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  const std::unique_ptr<png_image, void (*)(png_image*)> release(&image, png_image_free);
  const auto check = [&](int done) {
    if (done == 0) throw std::runtime_error(std::string("a damaged PNG: ") + image.message);
  };
  check(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  const std::size_t width = image.width;
  if (std::uint64_t{image.height} * width > bfspath::max_grid_cells) {
    throw std::runtime_error("a grid may have at most 2^30 cells");
  }
  image.format = PNG_FORMAT_GRAY;
  // Not zeroed, so that memory follows the pixels that are really there.
  const std::unique_ptr<png_byte[]> grey(new png_byte[width * image.height]);
  const png_color paper{255, 255, 255};
  check(png_image_finish_read(&image, &paper, grey.get(), 0, nullptr));
  return generator::paint(
      static_cast<int>(image.height), static_cast<int>(width), [&](int row, int col) {
        return grey[static_cast<std::size_t>(row) * width + static_cast<std::size_t>(col)] < 128;
      });
}

}  // namespace

maze read_picture(std::istream& in) {
  grid_map grid = decode({std::istreambuf_iterator<char>(in), {}});
  const std::vector<cell> top = gaps_in_row(grid, 0);
  const std::vector<cell> bottom = gaps_in_row(grid, grid.rows() - 1);
  const std::vector<cell> ends = top.size() == 1 && bottom.size() == 1 && grid.rows() > 1
                                     ? std::vector{top[0], bottom[0]}
                                     : gaps_in_border(grid);
  if (ends.size() != 2) return {std::move(grid), {}, {}};
  return {std::move(grid), ends[0], ends[1]};
}

}  // namespace cli
