#pragma once

// A byte for each cell of a padded grid: the way back and, where a kernel has asked for them, the
// walls. These are copied from a map or a view in blocks, as the search comes near, so a step is
// one addition and one byte, and yet nothing ever passes over the whole grid.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/grid/detail/wall_reader.hpp"
#include "bfspath/store/detail/lazy_array.hpp"

namespace bfspath::detail {

class way_map {
  using ways = lazy_array<way_back, way_back::unseen>;

 public:
  static constexpr std::size_t block_size = ways::block_size;

  /// What has been copied for a block: its own walls, or those of all its cells' neighbours too.
  enum class coverage : std::uint8_t { none, own, surroundings };

  way_map() = default;
  explicit way_map(const grid_shape& shape)
      : shape_(shape), ways_(shape.padded_size()), covered_(ways_.size() / block_size) {
    for (std::size_t way = 0; way < offsets_.size(); ++way) {
      offsets_[way] = shape.index_of(steps_back[way]) - shape.index_of({0, 0});
    }
  }

  [[nodiscard]] const grid_shape& shape() const { return shape_; }
  [[nodiscard]] const coverage* covered() const { return covered_.data(); }
  [[nodiscard]] const std::vector<std::uint32_t>& touched_blocks() const {
    return ways_.touched_blocks();
  }
  way_back* data() { return ways_.data(); }
  [[nodiscard]] const way_back* data() const { return ways_.data(); }
  way_back& touch(std::size_t index) { return ways_.touch(index); }
  [[nodiscard]] way_back way(std::size_t index) const { return without_wall(ways_.get(index)); }

  /// The index that `way`, which is no jump, leads to.
  [[nodiscard]] std::uint32_t follow(std::uint32_t index, way_back way) const {
    return index + offsets_[bits_of(way)];
  }

  void wipe() {
    for (const std::size_t block : touched_blocks()) covered_[block] = coverage::none;
    ways_.wipe();
  }

  [[nodiscard]] bool is_covered(std::size_t index) const {
    return covered_[index / block_size] == coverage::surroundings;
  }

  /// Whether a search that has reached so many cells has paid for copying more walls.
  template <class Grid>
  [[nodiscard]] bool can_afford(std::size_t reached) const {
    return (touched_blocks().size() + 9) * block_size / wall_reader<Grid>::most_cells <= reached;
  }

  /// Copies the walls round `index`, and more while the search has paid for them.
  template <class Grid>
  BFSPATH_DETAIL_NOINLINE void cover(const Grid& grid, std::size_t index, std::size_t reached) {
    const std::size_t ahead = touched_blocks().size() + 3 * long_span;
    const bool paid = ahead * block_size / wall_reader<Grid>::cells_ahead <= reached;
    const std::size_t span = paid ? long_span : 1;
    const std::size_t first = index / block_size / span * span;
    const std::size_t end = std::min<std::size_t>(first + span, covered_.size());
    for (const std::size_t rows_down : {0U, 1U, 2U}) {
      const std::size_t shift = rows_down * shape_.stride();
      const std::size_t reach = shape_.stride() + 1;
      const std::size_t low = (std::max)(first * block_size + shift, reach) - reach;
      const std::size_t high = (std::max)(end * block_size + shift + 1, reach) - reach;
      copy_walls(grid, low / block_size, (std::min)(high / block_size + 1, covered_.size()));
    }
    std::fill(&covered_[first], &covered_[first] + (end - first), coverage::surroundings);
  }

 private:
  /// In blocks. Leaving a kernel to copy costs as much as copying a few dozen of them.
  static constexpr std::size_t long_span = 32;

  template <class Grid>
  void copy_walls(const Grid& grid, std::size_t first_block, std::size_t end_block) {
    for (std::size_t block = first_block; block < end_block; ++block) {
      if (covered_[block] != coverage::none) continue;
      std::array<way_back, block_size> walls;
      wall_reader<Grid>::read(grid, shape_, block * block_size, walls.data(), block_size);
      way_back* const bytes = &ways_.touch(block * block_size);
      for (std::size_t at = 0; at < block_size; ++at) bytes[at] = bytes[at] | walls[at];
      covered_[block] = coverage::own;
    }
  }

  grid_shape shape_;
  ways ways_;
  std::vector<coverage> covered_;
  std::array<std::uint32_t, steps_back.size()> offsets_{};
};

}  // namespace bfspath::detail
