#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/kernel/default_store.hpp"
#include "bfspath/grid/detail/padded/shape.hpp"
#include "bfspath/grid/neighbors.hpp"

namespace bfspath {

/// A grid that owns its cells, a byte each. They are all open at first.
class grid_map {
 public:
  grid_map() = default;
  grid_map(std::integral auto rows, std::integral auto cols)
      : shape_(rows, cols), cells_(shape_.padded_size(), detail::way_back::wall) {
    for (int row = 0; !cells_.empty() && row < shape_.rows(); ++row) {
      std::fill_n(&cells_[shape_.index_of({row, 0})], shape_.cols(), detail::way_back::unseen);
    }
  }

  grid_map(const grid_map&) = default;
  grid_map& operator=(const grid_map&) = default;
  // A map that was moved from has no cells, so it must have no size.
  grid_map(grid_map&& other) noexcept { *this = std::move(other); }
  grid_map& operator=(grid_map&& other) noexcept {
    shape_ = std::exchange(other.shape_, {});
    cells_ = std::exchange(other.cells_, {});
    costs_ = std::exchange(other.costs_, {});
    open_by_cost_ = std::exchange(other.open_by_cost_, {});
    return *this;
  }
  ~grid_map() = default;

  [[nodiscard]] int rows() const { return shape_.rows(); }
  [[nodiscard]] int cols() const { return shape_.cols(); }
  [[nodiscard]] bool contains(cell at) const { return shape_.contains(at); }
  /// False for a wall, and outside the grid.
  [[nodiscard]] bool is_open(cell at) const {
    return contains(at) && cells_[shape_.index_of(at)] == detail::way_back::unseen;
  }

  /// Returns false, and changes nothing, for a cell outside the grid.
  bool set_wall(cell at, bool wall) {
    if (!contains(at)) return false;
    if (!costs_.empty() && wall == is_open(at))
      open_by_cost_[costs_[shape_.index_of(at)]] += wall ? -1 : 1;
    cells_[shape_.index_of(at)] = wall ? detail::way_back::wall : detail::way_back::unseen;
    return true;
  }

  /// The cost of entering a cell, even if it is a wall. It is 1 by default, and 0 outside the grid.
  [[nodiscard]] int cost(cell at) const {
    if (!contains(at)) return 0;
    return costs_.empty() ? 1 : costs_[shape_.index_of(at)];
  }

  /// Returns false, and changes nothing, for a cell outside the grid or a cost outside 1 to 255.
  bool set_cost(cell at, std::integral auto price) {
    if (!contains(at) || !detail::is_cell_cost(price)) return false;
    if (costs_.empty() && price == 1) return true;
    if (costs_.empty()) adopt_costs(std::vector<std::uint8_t>(cells_.size(), 1));
    std::uint8_t& kept = costs_[shape_.index_of(at)];
    open_by_cost_[kept] -= is_open(at) ? 1 : 0;
    kept = static_cast<std::uint8_t>(price);
    open_by_cost_[kept] += is_open(at) ? 1 : 0;
    return true;
  }

  /// A push function that refers to this grid.
  [[nodiscard]] detail::grid_neighbors<grid_map> neighbors(diagonal rule = diagonal::never) const& {
    return {this, rule};
  }
  void neighbors(diagonal rule = diagonal::never) const&& = delete;

  friend bool operator==(const grid_map& a, const grid_map& b) {
    const auto is_plain = [](const grid_map& map) {
      return std::all_of(map.costs_.begin(), map.costs_.end(),
                         [](int price) { return price == 1; });
    };
    return a.shape_ == b.shape_ && a.cells_ == b.cells_ &&
           (a.costs_ == b.costs_ || (is_plain(a) && is_plain(b)));
  }

 private:
  friend struct detail::grid_reader<grid_map>;

  void adopt_costs(std::vector<std::uint8_t> costs) {
    open_by_cost_.assign(256, 0);
    for (std::size_t index = 0; index < costs.size(); ++index)
      open_by_cost_[costs[index]] += cells_[index] == detail::way_back::unseen ? 1 : 0;
    costs_ = std::move(costs);
  }

  detail::grid_shape shape_;
  std::vector<detail::way_back> cells_;  // A search's initial words. The border is wall.
  std::vector<std::uint8_t> costs_;      // Empty until one is set.
  std::vector<int> open_by_cost_;        // How many open cells have each cost; empty with `costs_`.
};

template <>
struct detail::grid_reader<grid_map> {
  static constexpr std::size_t cells_ahead = 16;
  static constexpr std::size_t most_cells = 512;

  static auto surroundings(const grid_map& map, cell at) {
    return [middle = &map.cells_[map.shape_.index_of(at)],
            stride = static_cast<std::ptrdiff_t>(map.shape_.stride())](int down, int right) {
      return middle[down * stride + right] == way_back::unseen;
    };
  }

  static auto costs_round(const grid_map& map, cell at) {
    return [middle = has_costs(map) ? &map.costs_[map.shape_.index_of(at)] : nullptr,
            stride = static_cast<std::ptrdiff_t>(map.shape_.stride())](int down, int right) {
      return middle == nullptr ? 1 : int{middle[down * stride + right]};
    };
  }

  static bool has_costs(const grid_map& map) { return !map.costs_.empty(); }

  /// The minimum cost of an open cell.
  static int least_cost(const grid_map& map) {
    for (std::size_t cost = 1; cost < map.open_by_cost_.size(); ++cost) {
      if (map.open_by_cost_[cost] > 0) return static_cast<int>(cost);
    }
    return 1;
  }

  static void read_costs(const grid_map& map, const grid_shape& /*shape*/, std::size_t first,
                         const way_back* /*walls*/, std::uint8_t* costs, std::size_t count) {
    has_costs(map) ? std::copy_n(&map.costs_[first], count, costs) : std::fill_n(costs, count, 1);
  }

  static void read(const grid_map& map, const grid_shape& /*shape*/, std::size_t first,
                   way_back* walls, std::size_t count) {
    std::copy_n(&map.cells_[first], count, walls);
  }

  /// A map with the walls of any grid, and no costs.
  template <class Grid>
  static grid_map copy_walls(const Grid& source) {
    grid_map map(source.rows(), source.cols());
    if (!map.cells_.empty())
      grid_reader<Grid>::read(source, map.shape_, 0, map.cells_.data(), map.cells_.size());
    return map;
  }

  /// A map with the walls and the costs of any grid.
  template <class Grid>
  static grid_map copy(const Grid& source) {
    grid_map map = copy_walls(source);
    if (map.cells_.empty() || !grid_reader<Grid>::has_costs(source)) return map;
    std::vector<std::uint8_t> costs(map.cells_.size());
    grid_reader<Grid>::read_costs(source, map.shape_, 0, map.cells_.data(), costs.data(),
                                  costs.size());
    bool all_one = true;
    for (const std::uint8_t cost : costs) {
      if (cost == 0) {
        reject_argument("bfspath: a grid_map's costs are whole numbers from 1 to 255");
        return {};
      }
      all_one = all_one && cost == 1;
    }
    if (!all_one) map.adopt_costs(std::move(costs));
    return map;
  }
};

}  // namespace bfspath
