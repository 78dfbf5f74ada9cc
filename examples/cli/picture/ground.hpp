#pragma once

// How light a pixel must be to be open. Walls may have any shade, so the measure is the ground: the
// lightest shade that covers an area, however small a part of the picture that is.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "colour.hpp"

namespace cli {

class shades {
 public:
  explicit shades(const picture& pixels) {
    const cell last(pixels.size.rows - 1, pixels.size.cols - 1);
    for_each_cell({{0, 0}, last}, [&](cell at) {
      const int grey = grey_of(pixels[at]);
      const int beside = std::max(grey_of(pixels[{at.row, std::min(at.col + 1, last.col)}]),
                                  grey_of(pixels[{std::min(at.row + 1, last.row), at.col}]));
      ++all_[static_cast<std::size_t>(grey)];
      ++without_specks_[static_cast<std::size_t>(std::min(grey, beside))];
    });
  }

  /// The ground starts as the lightest shade, and sinks to the median of what it would leave open.
  /// That takes it past the bright fringes that JPEG and sharpening add.
  [[nodiscard]] int threshold() const {
    int ground = reached_by(count(without_specks_, 0) / least_share + 1);
    for (int before = white + 1; ground < before;) {
      before = ground;
      ground = std::min(ground, reached_by((count(without_specks_, below(ground)) + 1) / 2));
    }
    return std::max(below(ground), darkest_threshold);
  }

  /// Some that each open more pixels, and still leave a wall. The highest comes first.
  [[nodiscard]] std::vector<int> lower_thresholds() const {
    std::vector<int> levels{threshold()};
    for (int level = (levels[0] - 1) / step * step; count(all_, level) < count(all_, 0);
         level -= step) {
      if (count(all_, level) > count(all_, levels.back())) levels.push_back(level);
    }
    return {levels.begin() + 1, levels.end()};
  }

 private:
  using histogram = std::array<std::uint64_t, 256>;

  static constexpr int white = 255;
  static constexpr std::uint64_t least_share =
      4096;                                     // The ground is one pixel in so many, or more.
  static constexpr int darkest_threshold = 64;  // Or a black picture would be all ground.
  static constexpr int step = 32;

  /// Seven eighths or so, which is 225 for white.
  static int below(int ground) { return ground * 225 / white; }

  static std::uint64_t count(const histogram& pixels, int darkest) {
    return std::accumulate(pixels.begin() + darkest, pixels.end(), std::uint64_t{0});
  }

  /// The highest level that so many pixels reach.
  [[nodiscard]] int reached_by(std::uint64_t pixels) const {
    int level = white;
    while (count(without_specks_, level) < pixels) --level;
    return level;
  }

  histogram all_{};
  histogram without_specks_{};  // Each pixel is no lighter than the next one across or down.
};

}  // namespace cli
