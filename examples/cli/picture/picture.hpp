#pragma once

// From the bytes of a file to pixels, and from pixels to a maze. Faults throw `runtime_error`.

#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "../border.hpp"

namespace cli {

/// libpng's limit, which its one-call interface cannot raise.
inline constexpr std::uint32_t longest_png_side = 1'000'000;

struct picture_size {
  std::uint64_t rows = 0;
  std::uint64_t cols = 0;

  [[nodiscard]] std::uint64_t pixels() const { return rows * cols; }
};

struct free_memory {
  void operator()(void* memory) const { std::free(memory); }
};

using rgb = std::array<std::uint8_t, 3>;

/// A sample over white, where alpha is a share of the light and not of the stored number.
inline std::uint8_t mix_light_with_white(std::uint8_t sample, std::uint8_t alpha) {
  static const auto mixed = [] {
    constexpr double gamma = 2.2;
    std::array<std::array<std::uint8_t, 256>, 256> table{};
    for (unsigned share = 0; share < 256; ++share) {
      for (unsigned level = 0; level < 256; ++level) {
        const double light = 1 - (1 - std::pow(level / 255.0, gamma)) * share / 255;
        table[share][level] =
            static_cast<std::uint8_t>(std::lround(255 * std::pow(light, 1 / gamma)));
      }
    }
    return table;
  }();
  return mixed[alpha][sample];
}

struct picture {
  picture_size size;
  std::size_t channels = 1;  ///< Or 3, for colour. One more if each pixel ends with its alpha.
  std::unique_ptr<std::uint8_t[], free_memory> samples;
  bool alpha_mixes_light = false;  ///< As it does in a PNG.
  std::string exif{};              ///< From its TIFF header on.

  /// The colour as it is seen on white paper.
  [[nodiscard]] rgb operator[](cell at) const {
    rgb colour = stored(at);
    if (alpha(at) == 255) return colour;
    for (std::uint8_t& light : colour) {
      light = alpha_mixes_light ? mix_light_with_white(light, alpha(at))
                                : static_cast<std::uint8_t>(255 - (255 - light) * alpha(at) / 255);
    }
    return colour;
  }

  /// The colour whatever its alpha.
  [[nodiscard]] rgb stored(cell at) const {
    const std::uint8_t* const first = pixel(at);
    return channels < 3 ? rgb{first[0], first[0], first[0]} : rgb{first[0], first[1], first[2]};
  }

  /// From 0, which is transparent, to 255.
  [[nodiscard]] std::uint8_t alpha(cell at) const {
    return has_alpha() ? pixel(at)[channels - 1] : std::uint8_t{255};
  }

 private:
  [[nodiscard]] bool has_alpha() const { return channels % 2 == 0; }

  [[nodiscard]] const std::uint8_t* pixel(cell at) const {
    const auto row = static_cast<std::size_t>(at.row);
    return &samples[(row * size.cols + static_cast<std::size_t>(at.col)) * channels];
  }
};

/// `head` is the start of a file, or all of it. A plain PBM is left to the readers of text,
/// though `decode_picture` reads it too.
bool is_picture(std::string_view head);

/// As stored, not upright. Empty if `head` does not give it. Refuses a size that is over the
/// limits.
std::optional<picture_size> claimed_size(std::string_view head);

/// As it is stored.
picture decode_picture(std::string_view bytes);

/// Turns a picture as its EXIF data says.
picture upright(picture stored);

struct picture_rules {
  int threshold;  ///< The darkest grey that is open.
  bool crop = true;
  std::vector<cell> given_ends{};
};

struct pictured_maze {
  grid_map grid;
  frame bounds;            ///< All but the margin.
  std::vector<cell> ends;  ///< The start and the goal, or none if the picture does not show them.
};

pictured_maze find_maze(const picture& pixels, const picture_rules& rules);

}  // namespace cli
