// Sliding puzzles, against searches that keep their states in hash maps.

#include <bfspath/bfspath.hpp>
#include <bfspath/scale/parallel.hpp>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <vector>

#include "inputs.hpp"
#include "measure.hpp"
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

/// The sum of the tiles' distances from home.
constexpr auto bound_2x5 = [](std::uint64_t board) {
  int moves = 0;
  for (int at = 0; at < 10; ++at) {
    const int home = static_cast<int>((board >> (4 * at)) & 15U) - 1;
    if (home >= 0) moves += std::abs(at / 5 - home / 5) + std::abs(at % 5 - home % 5);
  }
  return static_cast<std::size_t>(moves);
};

/// Every 20,000th board in the order of distance, up to 36 moves away.
void add_deepening() {
  const auto boards = lazy([] {
    std::vector<std::uint64_t> chosen;
    std::size_t met = 0;
    for (const auto [board, depth] : bfspath::bfs_traverse(solved_2x5, moves_2x5)) {
      if (depth > 36) break;
      if (++met % 20'000 == 0) chosen.push_back(board);
    }
    return chosen;
  });
  const auto add_solver = [&](const std::string& name, auto path_from) {
    add("deepening/" + name, boards, [=](const std::vector<std::uint64_t>& starts) {
      std::size_t states = 0;
      for (const std::uint64_t start : starts) states += path_from(start).size();
      return states;
    });
  };
  add_solver("plain", [](std::uint64_t start) {
    peers::recursive_ida_star<std::uint64_t, decltype(moves_2x5), decltype(bound_2x5)> search(
        moves_2x5, bound_2x5);
    return search.path(start, solved_2x5);
  });
  add_solver("bfs_path_deepening", [](std::uint64_t start) {
    return bfspath::bfs_path_deepening(start, moves_2x5, solved_2x5, bound_2x5).path;
  });
}

void add_hardest_eight_puzzle() {
  const std::string board = "8672543x1";
  const bfspath::sliding_puzzle puzzle(3, 3);
  add("8-puzzle/classic", [=](State& state) {
    measure(state, [&] { return peers::classic_eight_puzzle(board).size(); });
  });
  add("8-puzzle/flat-map", [=](State& state) {
    peers::flat_map_search<std::string> search;
    measure_warm(state,
                 [&] { return search.path(board, puzzle.neighbors(), puzzle.goal()).size() - 1; });
  });
  add("8-puzzle/bfs_path", [=](State& state) {
    bfspath::hash_store<std::string> store;
    measure_warm(
        state, [&] { return bfs_path(board, puzzle.neighbors(), puzzle.goal(), store).length(); });
  });
  add("8-puzzle/bfs_path-cold", [=](State& state) {
    measure(state,
            [&] { return bfspath::bfs_path(board, puzzle.neighbors(), puzzle.goal()).length(); });
  });
  add("8-puzzle/solve",
      [=](State& state) { measure_warm(state, [&] { return solve(puzzle, board).length(); }); });
}

/// Counts the states as work, so that other spaces can be compared with this one.
void add_2x5(const std::string& contender, auto body) {
  add("2x5/" + contender, [body](State& state) {
    body(state);
    state.counters["work"] = states_2x5;
  })->UseRealTime();
}

void add_whole_2x5() {
  add_2x5("flat-map", [](State& state) {
    peers::flat_map_search<std::uint64_t> search;
    measure_warm(state, [&] {
      search.path(solved_2x5, moves_2x5, no_board);
      return search.discovered();
    });
  });
  add_2x5("bfs_path", [](State& state) {
    bfspath::hash_store<std::uint64_t> store;
    measure_warm(state,
                 [&] { return bfs_path(solved_2x5, moves_2x5, no_board, store).stats.discovered; });
  });
  add_2x5("bfs_path-cold", [](State& state) {
    measure(state,
            [] { return bfspath::bfs_path(solved_2x5, moves_2x5, no_board).stats.discovered; });
  });
  add_2x5("layers", [](State& state) {
    measure(state, [] { return bfspath::bfs_layer_sizes(solved_2x5, moves_2x5).stats.discovered; });
  });
  add_2x5("layers-2-threads", [](State& state) {
    measure(state, [] {
      return bfspath::parallel::bfs_layer_sizes(2, solved_2x5, moves_2x5).stats.discovered;
    });
  });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_hardest_eight_puzzle();
  bench::add_whole_2x5();
  bench::add_deepening();
  return bench::run(argc, argv);
}
