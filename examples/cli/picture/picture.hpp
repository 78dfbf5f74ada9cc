#pragma once

// From the bytes of a file to pixels, and from pixels to a maze. Faults throw `runtime_error`.

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <optional>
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

/// What was transparent has been laid on white.
struct picture {
  picture_size size;
  std::size_t channels = 1;  ///< Or 3, for colour.
  std::unique_ptr<std::uint8_t[], free_memory> samples;

  [[nodiscard]] rgb operator[](cell at) const {
    const std::uint8_t* const pixel =
        &samples[(static_cast<std::size_t>(at.row) * size.cols + static_cast<std::size_t>(at.col)) *
                 channels];
    return {pixel[0], pixel[channels / 2], pixel[channels - 1]};
  }
};

/// `head` is the start of a file, or all of it.
bool is_picture(std::string_view head);

/// Empty if `head` does not give it. Refuses a size that is over the limits.
std::optional<picture_size> claimed_size(std::string_view head);

picture decode_picture(std::string_view bytes);

struct picture_rules {
  int threshold = 128;  ///< The darkest grey that is open.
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
