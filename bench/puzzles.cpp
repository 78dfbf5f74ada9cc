#include <bfspath/bfspath.hpp>
#include <bfspath/scale/parallel.hpp>
#include <cstdint>
#include <memory>
#include <string>

#include "harness.hpp"
#include "peers/puzzle_searches.hpp"

namespace bench {
namespace {

/// The 2x5 puzzle: four bits a cell, and the blank's place above them.
constexpr std::uint64_t solved_2x5 = 0x9'0987654321;
constexpr std::uint64_t no_board = 0;
constexpr double states_2x5 = 1'814'400;

constexpr auto moves_2x5 = [](std::uint64_t board, auto&& add) {
  const std::uint64_t blank = board >> 40U;
  const auto slide = [&](std::uint64_t from) {
    const std::uint64_t tile = (board >> (4 * from)) & 15U;
    add(board ^ (tile << (4 * from)) ^ (tile << (4 * blank)) ^ ((blank ^ from) << 40U));
  };
  slide(blank < 5 ? blank + 5 : blank - 5);
  if (blank % 5 < 4) slide(blank + 1);
  if (blank % 5 > 0) slide(blank - 1);
};

void add_hardest_eight_puzzle() {
  const std::string board = "8672543x1";
  const bfspath::sliding_puzzle puzzle(3, 3);
  add("8-puzzle", "classic",
      [=] { return [=] { return peers::classic_eight_puzzle(board).size(); }; });
  add("8-puzzle", "flat-map", [=] {
    return [=, search = peers::flat_map_search<std::string>()]() mutable {
      return search.path(board, puzzle.neighbors(), puzzle.goal()).size() - 1;
    };
  });
  add("8-puzzle", "bfs_path", [=] {
    return [=, store = bfspath::hash_store<std::string>()]() mutable {
      return bfs_path(board, puzzle.neighbors(), puzzle.goal(), store).length();
    };
  });
  add("8-puzzle", "bfs_path-cold", [=] {
    return [=] { return bfspath::bfs_path(board, puzzle.neighbors(), puzzle.goal()).length(); };
  });
  add("8-puzzle", "solve", [=] { return [=] { return solve(puzzle, board).length(); }; });
  compare("8-puzzle/solve", "8-puzzle/classic", 300);
  for (const char* ours : {"8-puzzle/bfs_path", "8-puzzle/bfs_path-cold"}) {
    compare(ours, "8-puzzle/flat-map", 2);
    compare(ours, "8-puzzle/classic", 7);
  }
}

void add_whole_2x5() {
  const auto enter = [](const std::string& name, const job& run) {
    add("2x5", name, [run] { return run; }, pace::repeated, states_2x5);
  };
  enter("flat-map", [search = peers::flat_map_search<std::uint64_t>()]() mutable {
    search.path(solved_2x5, moves_2x5, no_board);
    return search.discovered();
  });
  enter("bfs_path", [store = bfspath::hash_store<std::uint64_t>()]() mutable {
    return bfs_path(solved_2x5, moves_2x5, no_board, store).stats.discovered;
  });
  enter("bfs_path-cold",
        [] { return bfspath::bfs_path(solved_2x5, moves_2x5, no_board).stats.discovered; });
  enter("layers", [] { return bfspath::bfs_layer_sizes(solved_2x5, moves_2x5).stats.discovered; });
  enter("layers-2-threads", [] {
    return bfspath::parallel::bfs_layer_sizes(2, solved_2x5, moves_2x5).stats.discovered;
  });
  compare("2x5/layers-2-threads", "2x5/layers", 1.4);
  compare("2x5/bfs_path", "2x5/flat-map", 1.4);
  compare("2x5/bfs_path-cold", "2x5/flat-map");
}

}  // namespace

void add_puzzle_benchmarks() {
  add_hardest_eight_puzzle();
  add_whole_2x5();
}

}  // namespace bench
