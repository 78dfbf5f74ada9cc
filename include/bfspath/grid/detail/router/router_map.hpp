#pragma once

// The data that both routers keep for a map: its cells, its rows as bits with their statistics, and
// the two four-way searches, each of which can be the leader or the backward probe.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/detail/router/race.hpp"
#include "bfspath/grid/detail/router/tile_search.hpp"
#include "bfspath/grid/detail/router/wall_rows.hpp"

namespace bfspath::detail {

template <class Lazy = void>
struct router_map {
  grid_map cells;
  deferred<grid_store, Lazy> store;
  tile_search<Lazy> tiles;
  wall_rows rows;

  template <grid Grid>
  explicit router_map(const Grid& map)
      : cells(grid_reader<grid_map>::copy_walls(map)),
        store(cells),
        tiles(map.rows(), map.cols()),
        rows(map.rows(), map.cols()) {
    const grid_shape shape(map.rows(), map.cols());
    for (int row = 0; row < map.rows(); ++row) {
      for (int col = 0; col < map.cols(); col += 64) pack_word(shape, {row, col});
    }
  }

  [[nodiscard]] std::size_t cell_count() const {
    return static_cast<std::size_t>(cells.rows()) * static_cast<std::size_t>(cells.cols());
  }

  bool set_wall(cell at, bool wall) {
    if (!cells.set_wall(at, wall)) return false;
    rows.set_wall(at, wall);
    tiles.set_wall(at, wall);
    return true;
  }

  /// Races `leader` against a tile search from the goal. The probe's head start lets it reach the
  /// start by itself where little is in the way. It also answers short queries on a large map,
  /// where the leader can take longer just to find the extent of one open area.
  template <racer Leader>
  result<cell> race_with_tile_probe(Leader& leader, cell from, cell to, budget allowed) {
    tiles.begin(to, from);
    const std::size_t head_start = manhattan(from, to) / moves_per_probe_step +
                                   cell_count() / cells_per_probe_step + least_head_start;
    return detail::race(leader, tiles, head_start, allowed);
  }

  /// Leads with plain BFS, for narrow maps, where the frontier is only ever a cell or two.
  result<cell> lead_with_bfs(cell from, cell to, budget allowed) {
    cell_search<Lazy> leader(cells, store, from, to);
    return race_with_tile_probe(leader, from, to, allowed);
  }

 private:
  /// A straight path enters a new tile every eight moves. Five allows for some detours.
  static constexpr std::size_t moves_per_probe_step = 5;
  /// The leader may scan this many cells of an open space in the time of one visit to a tile.
  static constexpr std::size_t cells_per_probe_step = 65536;
  /// Ends that are side by side may still lie among four tiles.
  static constexpr std::size_t least_head_start = 4;

  /// Copies up to 64 cells of one row, starting at `first`, into `rows` and `tiles`.
  void pack_word(const grid_shape& shape, cell first) {
    const int count = std::min<int>(64, shape.cols() - first.col);
    const std::uint64_t open =
        open_bits(cells, shape, shape.index_of(first), static_cast<std::size_t>(count));
    rows.set_word(first, ~open);
    for (int bit = 0; bit < count; bit += 8) {
      tiles.open_row({first.row, first.col + bit}, static_cast<std::uint8_t>(open >> bit));
    }
  }
};

}  // namespace bfspath::detail
