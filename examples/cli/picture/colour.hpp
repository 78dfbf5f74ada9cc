#pragma once

// What a pixel looks like.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>

#include "picture.hpp"

namespace cli {

inline bool is_coloured(rgb pixel) {
  constexpr int least_difference = 96;
  const auto [least, most] = std::minmax({pixel[0], pixel[1], pixel[2]});
  return most - least >= least_difference;
}

inline std::array<std::uint8_t, 256> gamma_table(double gamma) {
  std::array<std::uint8_t, 256> table{};
  for (std::size_t level = 0; level < table.size(); ++level) {
    table[level] = static_cast<std::uint8_t>(
        std::lround(255 * std::pow(static_cast<double>(level) / 255, gamma)));
  }
  return table;
}

/// The grey that is as bright, by the weights of sRGB in 15 bits, as libpng has them.
inline int grey_of(rgb pixel) {
  const auto [red, green, blue] = pixel;
  if (red == green && green == blue) return red;
  static const std::array<std::uint8_t, 256> light = gamma_table(2.2);
  static const std::array<std::uint8_t, 256> grey = gamma_table(1 / 2.2);
  return grey[(6968U * light[red] + 23434U * light[green] + 2366U * light[blue] + 16384U) >> 15U];
}

/// Colour that is mixed with white keeps its hue, in proportion to how far from white it is.
inline bool is_light_tint(rgb pixel) {
  const auto [least, most] = std::minmax({pixel[0], pixel[1], pixel[2]});
  return grey_of(pixel) >= 128 && 4 * (most - least) >= 255 - least;
}

}  // namespace cli
