#pragma once

// No one search is best on all ground, so the router keeps the map in three forms and leads with:
//   on cluttered ground   the tile search, 64 cells at a time (detail/router/tile_search.hpp)
//   on roomy ground       the run search, a corridor at a time (detail/router/run_search.hpp)
//   on narrow ground      the engine, since there is only ever a cell or two to step to
// A second search scouts from the goal (detail/router/race.hpp). A roomy map may have other ground
// in it, so there the three take over from each other while they do worse than the engine would.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/detail/router/race.hpp"
#include "bfspath/grid/detail/router/run_search.hpp"
#include "bfspath/grid/detail/router/tile_search.hpp"
#include "bfspath/grid/solve.hpp"

namespace bfspath {

/// Answers many four-way queries on its own copy of a map, which may change between them. A query
/// changes the router, so each thread needs its own.
class grid_router {
 public:
  template <detail::grid Grid>
  explicit grid_router(const Grid& map)
      : map_(map.rows(), map.cols()),
        store_(map_),
        tiles_(map.rows(), map.cols()),
        rows_(map.rows(), map.cols()),
        runs_(cell_count() / cells_per_waypoint + spare_waypoints) {
    for (int row = 0; row < map.rows(); ++row) {
      for (int col = 0; col < map.cols(); col += 64) copy_word(map, {row, col});
    }
  }

  [[nodiscard]] const grid_map& map() const { return map_; }

  /// Takes constant time. Returns false, and changes nothing, for a cell outside the map.
  bool set_wall(cell at, bool wall) {
    if (!map_.set_wall(at, wall)) return false;
    const std::uint64_t bit = std::uint64_t{1} << (at.col & 63);
    rows_.set_word(at, wall ? rows_.word(at) | bit : rows_.word(at) & ~bit);
    tiles_.set_wall(at, wall);
    return true;
  }

  /// A shortest path, though not always the one that `solve` gives, with the same statuses.
  result<cell> route(cell from, cell to, const limits& limit = {}) {
    if (const detail::stop_reason end = detail::check_ends(map_, from, to)) return {*end};
    if (from == to) return solve(map_, from, to, store_, limit);
    // Only the tile search counts the cells that `max_states` speaks of.
    const detail::map_style style =
        detail::budget(limit).counts_states() ? detail::map_style::cluttered : rows_.style();
    if (style == detail::map_style::cluttered) return lead_with_tiles(tiles_, from, to, limit);
    if (style == detail::map_style::roomy) {
      runs_.begin(rows_, from, to);
      detail::on_trial runs(runs_);
      result<cell> answer = race_with_tile_scout(runs, from, to, limit);
      if (!runs.has_failed() && !runs_.is_full()) return answer;
      detail::on_trial tiles(tiles_);
      answer = lead_with_tiles(tiles, from, to, limit);
      if (!tiles.has_failed()) return answer;
    }
    detail::cell_search cells(map_, store_, from, to);
    return race_with_tile_scout(cells, from, to, limit);
  }

 private:
  /// Keeps the router under four bytes a cell. Ground with more forks suits the tile search.
  static constexpr std::size_t cells_per_waypoint = 64;
  /// Enough for a few forks on the smallest map.
  static constexpr std::size_t spare_waypoints = 64;

  /// A straight dive enters a tile every eight moves; five leaves room for some swerving.
  static constexpr std::size_t moves_per_scout_step = 5;
  /// The leader may scan this many cells of an open space in the time of one visit to a tile.
  static constexpr std::size_t cells_per_scout_step = 65536;
  /// Ends that are side by side may still lie among four tiles.
  static constexpr std::size_t least_head_start = 4;

  [[nodiscard]] std::size_t cell_count() const {
    return static_cast<std::size_t>(map_.rows()) * static_cast<std::size_t>(map_.cols());
  }

  template <class Grid>
  void copy_word(const Grid& map, cell first) {
    const int count = std::min<int>(64, map.cols() - first.col);
    std::uint64_t open = 0;
    for (int bit = 0; bit < count; ++bit) {
      const cell at(first.row, first.col + bit);
      const bool is_open = map.is_open(at);
      map_.set_wall(at, !is_open);
      open |= std::uint64_t{is_open} << bit;
    }
    rows_.set_word(first, ~open);
    for (int bit = 0; bit < count; bit += 8) {
      tiles_.open_row({first.row, first.col + bit}, static_cast<std::uint8_t>(open >> bit));
    }
  }

  /// The `leader` is `tiles_`, or stands for it.
  template <detail::racer Leader>
  result<cell> lead_with_tiles(Leader& leader, cell from, cell to, const limits& limit) {
    detail::budget allowed(limit);
    tiles_.begin(from, to, allowed.capacity(0));
    detail::cell_search scout(map_, store_, to, from);
    return detail::race(leader, scout, 0, allowed);
  }

  /// The scout's head start lets it dive through where little is in the way. It also settles short
  /// queries on a large map, where finding the extent of one open space can take longer.
  template <detail::racer Leader>
  result<cell> race_with_tile_scout(Leader& leader, cell from, cell to, const limits& limit) {
    detail::budget allowed(limit);
    tiles_.begin(to, from);
    const std::size_t head_start = detail::manhattan(from, to) / moves_per_scout_step +
                                   cell_count() / cells_per_scout_step + least_head_start;
    return detail::race(leader, tiles_, head_start, allowed);
  }

  grid_map map_;
  grid_store store_;
  detail::tile_search tiles_;
  detail::wall_rows rows_;
  detail::run_search runs_;
};

}  // namespace bfspath
