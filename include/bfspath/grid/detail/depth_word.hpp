#pragma once

#include <cstddef>
#include <cstdint>

#include "bfspath/grid/detail/cell_words.hpp"

namespace bfspath::detail {

/// The depth plus one.
enum class depth_word : std::uint32_t { unseen, start, wall = 1U << 31U };

constexpr depth_word word_after(depth_word from, std::size_t /*step*/) {
  return depth_word{bits_of(from) + 1};
}

}  // namespace bfspath::detail
