#pragma once

// One word for each cell of a padded grid, which holds the search's data and, for a kernel, the
// wall bit. Walls are copied from the map or view in blocks, as the search comes near. A step is
// therefore one addition and one load, and nothing ever passes over the whole grid.

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>
#include <vector>

#include "bfspath/grid/detail/padded/grid_reader.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

/// A large array that is lazily initialised to `Blank`. A block is filled when it is first touched,
/// and clearing the array only resets the flags of the touched blocks.
template <class T, T Blank>
class lazy_array {
 public:
  static constexpr std::size_t block_size = 64;

  lazy_array() = default;
  explicit lazy_array(std::size_t size)
      : stages_((size + block_size - 1) / block_size), values_(stages_.size() * block_size) {}

  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] bool is_touched(std::size_t index) const {
    return stages_[index / block_size] != stage::untouched;
  }
  [[nodiscard]] const std::vector<std::uint32_t>& touched_blocks() const { return touched_; }

  [[nodiscard]] T get(std::size_t index) const {
    return is_touched(index) ? values_[index] : Blank;
  }
  BFSPATH_DETAIL_INLINE T& touch(std::size_t index) {
    if (!is_touched(index)) [[unlikely]] {
      fill(index / block_size);
    }
    return values_[index];
  }

  /// For a loop that knows which blocks are touched.
  T* data() { return values_.data(); }
  [[nodiscard]] const T* data() const { return values_.data(); }

  void wipe() {
    for (const std::size_t block : touched_) stages_[block] = stage::untouched;
    touched_.clear();
  }

 private:
  // Not a `char`, which may alias anything and so would force reloads after every write.
  enum class stage : std::uint8_t { untouched, touched };

  /// Copies a blank block, since a fill loop compiles to an instruction that is slow to start.
  void blank(std::size_t block) {
    static constexpr auto blanks = [] {
      std::array<T, 16 / sizeof(T)> values{};
      values.fill(Blank);
      return values;
    }();
    for (std::size_t at = 0; at < block_size; at += blanks.size()) {
      std::memcpy(&values_[block * block_size + at], blanks.data(), sizeof blanks);
    }
  }

  BFSPATH_DETAIL_NOINLINE void fill(std::size_t block) {
    touched_.push_back(static_cast<std::uint32_t>(block));
    blank(block);
    stages_[block] = stage::touched;
  }

  std::vector<stage> stages_;
  raw_array<T> values_;
  std::vector<std::uint32_t> touched_;
};

/// A word is an enumeration, so that the compiler knows that it aliases nothing else. `unseen` is
/// the initial value of a cell, and `wall` is a single bit.
template <class Word>
concept cell_word = std::is_enum_v<Word> && requires {
  Word::unseen;
  Word::wall;
};

inline constexpr std::size_t cells_a_block = lazy_array<char, 0>::block_size;

/// Adds the walls of the block from `first` to what its words hold. A word that takes more than
/// the walls from a grid has an overload of its own.
template <class Grid, cell_word Word>
void load_block(const Grid& grid, const grid_shape& shape, std::size_t first, Word* words) {
  std::array<way_back, cells_a_block> walls;
  grid_reader<Grid>::read(grid, shape, first, walls.data(), cells_a_block);
  for (std::size_t at = 0; at < walls.size(); ++at) {
    words[at] = static_cast<Word>(
        bits_of(words[at]) | bits_of(walls[at]) * (bits_of(Word::wall) / bits_of(way_back::wall)));
  }
}

/// What has been copied for a block: its own walls, or those of all its cells' neighbours too.
enum class coverage : std::uint8_t { none, own, surroundings };

template <cell_word Word>
class cell_words : public lazy_array<Word, Word::unseen> {
 public:
  cell_words() = default;
  explicit cell_words(const grid_shape& shape)
      : cell_words::lazy_array(shape.padded_size()),
        shape_(shape),
        covered_(shape.padded_size() / cells_a_block) {}

  [[nodiscard]] const grid_shape& shape() const { return shape_; }
  [[nodiscard]] const coverage* covered() const { return covered_.data(); }

  void wipe() {
    for (const std::size_t block : this->touched_blocks()) covered_[block] = coverage::none;
    cell_words::lazy_array::wipe();
  }

  [[nodiscard]] bool is_covered(std::size_t index) const {
    return covered_[index / cells_a_block] == coverage::surroundings;
  }

  /// Whether a search that has reached this many cells has done enough work to copy more walls.
  template <class Grid>
  [[nodiscard]] bool can_afford(std::size_t reached) const {
    return (this->touched_blocks().size() + 9) * cells_a_block / grid_reader<Grid>::most_cells <=
           reached;
  }

  /// Copies the walls round `index`, and further ones as far as the work so far justifies.
  template <class Grid>
  BFSPATH_DETAIL_NOINLINE void cover(const Grid& grid, std::size_t index, std::size_t reached) {
    const std::size_t ahead = this->touched_blocks().size() + 3 * long_span;
    const bool paid = ahead * cells_a_block / grid_reader<Grid>::cells_ahead <= reached;
    const std::size_t span = paid ? long_span : 1;
    const std::size_t first = index / cells_a_block & ~(span - 1);
    const std::size_t end = std::min<std::size_t>(first + span, covered_.size());
    const std::size_t reach = shape_.stride() + 1;
    for (const std::size_t rows_down : {0U, 1U, 2U}) {
      const std::size_t shift = rows_down * shape_.stride();
      const std::size_t low = (std::max)(first * cells_a_block + shift, reach) - reach;
      const std::size_t high = (std::max)(end * cells_a_block + shift + 1, reach) - reach;
      copy_walls(grid, low / cells_a_block, (std::min)(high / cells_a_block + 1, covered_.size()));
    }
    std::fill(&covered_[first], &covered_[first] + (end - first), coverage::surroundings);
  }

 private:
  /// In blocks, a power of two. Leaving a kernel to copy costs as much as copying a few dozen.
  static constexpr std::size_t long_span = 32;

  template <class Grid>
  void copy_walls(const Grid& grid, std::size_t first_block, std::size_t end_block) {
    for (std::size_t block = first_block; block < end_block; ++block) {
      if (covered_[block] != coverage::none) continue;
      load_block(grid, shape_, block * cells_a_block, &this->touch(block * cells_a_block));
      covered_[block] = coverage::own;
    }
  }

  grid_shape shape_;
  std::vector<coverage> covered_;
};

}  // namespace bfspath::detail
