#pragma once

// The open cells are packed as bits, in the order of a padded grid, where they form runs. Each run
// is joined to those that it touches in the row above, in a union-find whose roots are the earliest
// runs. A cell's run is found by counting the runs that start before it.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "bfspath/grid/detail/padded/grid_reader.hpp"
#include "bfspath/grid/grid_moves.hpp"

namespace bfspath {
namespace detail {

/// The members of `grid_regions`. See `deferred` for why they are in a template.
template <class Lazy = void>
class region_labels {
 public:
  /// Calls `may_go_on()` for every 64 cells of each pass. If that returns false, the labels are
  /// invalid.
  template <class Grid>
  region_labels(const Grid& map, diagonal rule, auto may_go_on) : shape_(map.rows(), map.cols()) {
    find_runs(map, may_go_on);
    // Diagonal moves connect more cells than straight ones only if they may pass between two walls.
    join_runs(rule == diagonal::always, may_go_on);
    number_regions(may_go_on);
  }

  [[nodiscard]] std::size_t count() const { return sizes_.size(); }
  /// The number of cells in a region, or 0 if there is no such region.
  [[nodiscard]] std::size_t size(std::size_t number) const {
    return number < count() ? sizes_[number] : 0;
  }

  /// Regions are numbered from 0, in reading order. Empty for a wall, and outside the grid.
  [[nodiscard]] std::optional<std::size_t> region(cell at) const {
    const std::size_t index = shape_.index_of(at);
    if (!shape_.contains(at) || ((words_[index / 64].open >> (index % 64)) & 1U) == 0)
      return std::nullopt;
    return labels_[run_at(index)];
  }

  [[nodiscard]] bool connected(cell a, cell b) const {
    const std::optional<std::size_t> number = region(a);
    return number && number == region(b);
  }

 private:
  struct word {
    std::uint64_t open = 0;
    std::uint64_t starts = 0;  ///< The first cell of each run.
    std::uint32_t runs_before = 0;
  };

  template <class Grid>
  void find_runs(const Grid& map, auto& may_go_on) {
    words_.reserve(shape_.padded_size() / 64 + 1);
    std::uint64_t carry = 0;
    std::uint32_t runs = 0;
    for (std::size_t first = 0; first < shape_.padded_size() && may_go_on(); first += 64) {
      const std::uint64_t open = detail::open_bits(map, shape_, first);
      words_.push_back({open, open & ~(open << 1U | carry), runs});
      runs += static_cast<std::uint32_t>(count_bits(words_.back().starts));
      carry = open >> 63U;
    }
    words_.push_back({0, 0, runs});
    labels_.reserve(runs);
  }

  [[nodiscard]] std::uint32_t run_at(std::size_t index) const {
    const word& home = words_[index / 64];
    return home.runs_before +
           static_cast<std::uint32_t>(count_bits(home.starts << (63 - index % 64))) - 1;
  }

  /// The 64 cells from `back` before those of a word.
  [[nodiscard]] std::uint64_t open_before(std::size_t at, std::size_t back) const {
    const auto open = [&](std::size_t words_back) {
      return at < words_back ? 0 : words_[at - words_back].open;
    };
    return open(back / 64) << (back % 64) | open(back / 64 + 1) >> 1U >> (63 - back % 64);
  }

  void join_runs(bool by_corners, auto& may_go_on) {
    const std::size_t stride = shape_.stride();
    for (std::size_t at = 0; at + 1 < words_.size() && may_go_on(); ++at) {
      while (labels_.size() < words_[at + 1].runs_before)
        labels_.push_back(static_cast<std::uint32_t>(labels_.size()));
      const std::uint64_t open = words_[at].open;
      const std::uint64_t above = open_before(at, stride);
      join_each(at, open & above & ~(open_before(at, 1) & open_before(at, stride + 1)), stride);
      if (!by_corners) continue;
      for (const std::size_t back : {stride - 1, stride + 1})
        join_each(at, open & ~above & open_before(at, back), back);
    }
  }

  /// Joins the run of each of a word's `cells` to that of the cell `back` before it.
  void join_each(std::size_t at, std::uint64_t cells, std::size_t back) {
    for (; cells != 0; cells &= cells - 1) {
      const std::size_t index = at * 64 + static_cast<std::size_t>(std::countr_zero(cells));
      const std::uint32_t one = root_of(run_at(index));
      const std::uint32_t other = root_of(run_at(index - back));
      labels_[(std::max)(one, other)] = (std::min)(one, other);
    }
  }

  std::uint32_t root_of(std::uint32_t run) {
    std::uint32_t root = labels_[labels_[run]];
    while (labels_[root] != root) root = labels_[root] = labels_[labels_[root]];
    return labels_[run] = root;
  }

  /// A run's parent is an earlier run, so it has already been numbered.
  void number_regions(auto& may_go_on) {
    for (std::size_t run = 0; run < labels_.size() && (run % 64 != 0 || may_go_on()); ++run) {
      const bool is_root = labels_[run] == run;
      if (is_root) sizes_.push_back(0);
      labels_[run] =
          is_root ? static_cast<std::uint32_t>(sizes_.size() - 1) : labels_[labels_[run]];
    }
    // Each edge between open and wall adds its index to a size, or takes it away.
    std::size_t edges_seen = 0;
    for (std::size_t at = 0; at < words_.size() && may_go_on(); ++at) {
      for (std::uint64_t edges = words_[at].open ^ open_before(at, 1); edges != 0;
           edges &= edges - 1, ++edges_seen) {
        const std::size_t index = at * 64 + static_cast<std::size_t>(std::countr_zero(edges));
        sizes_[labels_[edges_seen / 2]] += edges_seen % 2 == 0 ? 0 - index : index;
      }
    }
  }

  grid_shape shape_;
  std::vector<word> words_;
  std::vector<std::uint32_t>
      labels_;  // For each run: its parent while joining, and then its region.
  std::vector<std::size_t> sizes_;
};

}  // namespace detail

/// The connected components of a grid's open cells. It keeps no reference to the grid.
class grid_regions : public detail::region_labels<> {
 public:
  template <detail::grid Grid, detail::moves_or_rule Moves = grid_moves>
  explicit grid_regions(const Grid& map, Moves moves = {})
      : region_labels(map, detail::as_moves(moves).diagonals, [] { return true; }) {}
};

}  // namespace bfspath
