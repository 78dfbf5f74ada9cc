#pragma once

// The grid search that a good engineer writes by hand: a padded byte a cell that holds wall, unseen
// or the way in, and a flat queue.

#include <algorithm>
#include <array>
#include <bfspath/grid.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace peers {

template <bool BranchFree>
class array_bfs {
 public:
  explicit array_bfs(const bfspath::grid_map& grid)
      : stride_(grid.cols() + 2),
        blank_(static_cast<std::size_t>((grid.rows() + 2) * stride_), wall),
        queue_(blank_.size()) {
    for (int row = 0; row < grid.rows(); ++row) {
      for (int col = 0; col < grid.cols(); ++col) {
        if (grid.is_open({row, col})) blank_[static_cast<std::size_t>(index({row, col}))] = unseen;
      }
    }
  }

  std::vector<bfspath::cell> route(bfspath::cell from, bfspath::cell to) {
    cells_ = blank_;
    std::uint8_t* const cells = cells_.data();
    const std::array<int, 4> offsets{-stride_, 1, stride_, -1};
    const int start = index(from);
    const int goal = index(to);
    int* head = queue_.data();
    int* tail = head;
    *tail++ = start;
    cells[start] = wall;
    while (head != tail && cells[goal] == unseen) {
      const int at = *head++;
      for (std::size_t way = 0; way < 4; ++way) {
        const int next = at + offsets[way];
        if constexpr (BranchFree) {
          const auto fresh = static_cast<std::size_t>(cells[next] == unseen);
          cells[next] = static_cast<std::uint8_t>(cells[next] + fresh * (way + 1));
          *tail = next;
          tail += fresh;
        } else if (cells[next] == unseen) {
          cells[next] = static_cast<std::uint8_t>(way + 1);
          *tail++ = next;
        }
      }
    }
    std::vector<bfspath::cell> path;
    if (cells[goal] == unseen) return path;
    for (int at = goal; at != start; at -= offsets[cells[at] - 1U]) {
      path.emplace_back(at / stride_ - 1, at % stride_ - 1);
    }
    path.push_back(from);
    std::ranges::reverse(path);
    return path;
  }

 private:
  static constexpr std::uint8_t unseen = 0;
  static constexpr std::uint8_t wall = 5;

  [[nodiscard]] int index(bfspath::cell at) const { return (at.row + 1) * stride_ + at.col + 1; }

  int stride_;
  std::vector<std::uint8_t> blank_;
  std::vector<std::uint8_t> cells_;
  std::vector<int> queue_;
};

}  // namespace peers
