#include <algorithm>
#include <bfspath/puzzle.hpp>
#include <bfspath/search/tree.hpp>
#include <chrono>
#include <random>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "support/catch.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

const auto* kept_tables(const sliding_puzzle& puzzle) {
  return detail::puzzle_access::tables(puzzle).get();
}

/// Builds the tables as `solve` does after a trial that ran out of room. `found` if it could.
search_status build_patterns(const sliding_puzzle& puzzle, const limits& limit) {
  result<std::string> trial{limit_reached};
  return detail::build_tables(puzzle, limit, trial) != nullptr ? found : trial.status;
}

std::size_t pattern_bound(const sliding_puzzle& puzzle, const std::string& board) {
  const auto& tables = *kept_tables(puzzle);
  return tables.bound(tables.place(detail::packed_boards(puzzle).pack(board)));
}

std::vector<std::string> boards_after(const sliding_puzzle& puzzle, const std::string& board) {
  std::vector<std::string> onward;
  puzzle.neighbors()(board, [&](const std::string& next, char) { onward.push_back(next); });
  return onward;
}

/// The placings that a move updates are those worked out afresh.
void check_moves(const sliding_puzzle& puzzle, const std::string& board) {
  const auto& tables = *kept_tables(puzzle);
  tables(tables.place(detail::packed_boards(puzzle).pack(board)),
         [&](const detail::placed_board& next) {
           REQUIRE(next.places == tables.place(next.board).places);
           REQUIRE(next.mirrored == tables.place(next.board).mirrored);
         });
}

/// Along a random walk, `solve` is as short with tables as without, by IDA* and by A*, although
/// some moves change the bound by more than one.
void check_patterns(const sliding_puzzle& puzzle) {
  const sliding_puzzle without(puzzle.rows(), puzzle.cols(), puzzle.goal());
  REQUIRE(build_patterns(puzzle, {}) == found);
  int jumps = 0;
  std::mt19937 dice(24);
  std::string board = puzzle.goal();
  for (int moves = 1; moves <= 2000; ++moves) {
    const std::size_t before = pattern_bound(puzzle, board);
    REQUIRE((before == 0) == (board == puzzle.goal()));
    check_moves(puzzle, board);
    const std::vector<std::string> onward = boards_after(puzzle, board);
    board = onward[dice() % onward.size()];
    const std::size_t after = pattern_bound(puzzle, board);
    jumps += static_cast<int>(std::max(before, after) - std::min(before, after) > 1);
    if (moves > 100 || moves % 20 != 0) continue;
    const auto by_tables = [&](const std::string& at) { return pattern_bound(puzzle, at); };
    // A* with the same bound does the same work, so it is the search that `solve` chose.
    const search_stats by_a_star =
        bfs_path_guided(board, puzzle.neighbors(), puzzle.goal(), by_tables).stats;
    REQUIRE(solve(puzzle, board, {.max_states = 1'000'000}).stats == by_a_star);
    for (const limits& limit : {limits{}, limits{.max_states = 1'000'000}}) {
      const result<std::string> answer = solve(puzzle, board, limit);
      REQUIRE(answer.length() == solve(without, board).length());
      REQUIRE(is_legal(answer.path, board, puzzle.goal(),
                       [&](const std::string& from) { return boards_after(puzzle, from); }));
    }
  }
  CHECK(jumps > 0);
}

}  // namespace

TEST_CASE("one pattern table that holds every tile has the exact distances") {
  for (const sliding_puzzle& puzzle : {sliding_puzzle(2, 3), sliding_puzzle(3, 2, "41x352")}) {
    REQUIRE(build_patterns(puzzle, {}) == found);
    for (const auto& [board, moves] : bfs_traverse(puzzle.goal(), puzzle.neighbors())) {
      REQUIRE(pattern_bound(puzzle, board) == moves);
    }
  }
}

TEST_CASE("the move filter drops detours, and leaves every board as near as it was") {
  const sliding_puzzle puzzle(2, 4, "123x4567");
  const detail::move_filter filter(detail::puzzle_frame(2, 4));
  // Each layer holds every sequence that the filter allows, as its board and its history.
  std::vector<std::pair<std::string, std::size_t>> layer{{puzzle.goal(), puzzle.goal().find('x')}};
  const auto tree = bfs_tree(puzzle.goal(), puzzle.neighbors());
  int moves_undone = 0;
  for (std::size_t depth = 0; depth <= 20; ++depth) {
    std::set<std::string> nearest;
    decltype(layer) next;
    for (const auto& [board, history] : layer) {
      if (tree.distance(board) == depth) nearest.insert(board);
      filter.for_each_move(history, [&, before = board](std::size_t to, std::size_t after) {
        std::string& moved = next.emplace_back(before, after).first;
        std::swap(moved[to], moved[before.find('x')]);
        filter.for_each_move(after, [&](std::size_t onward, std::size_t /*history*/) {
          moves_undone += static_cast<int>(before[onward] == 'x');
        });
      });
    }
    const auto at_depth = [&](const auto& reached) { return reached.depth == depth; };
    REQUIRE(std::ssize(nearest) == std::ranges::count_if(tree, at_depth));
    if (depth <= 12) REQUIRE(layer.size() == nearest.size());
    layer = std::move(next);
  }
  CHECK(moves_undone == 0);
}

TEST_CASE("pattern tables give a board and its mirror image the same bound") {
  const sliding_puzzle puzzle(3, 3, "x12345678");
  REQUIRE(build_patterns(puzzle, {}) == found);
  const auto turned = [](std::size_t at) { return at % 3 * 3 + at / 3; };
  std::mt19937 dice(25);
  std::string board = puzzle.goal();
  for (int round = 0; round < 200; ++round) {
    std::ranges::shuffle(board, dice);
    if (!puzzle.solvable(board)) continue;
    std::string image = board;
    for (std::size_t at = 0; at < board.size(); ++at) {
      image[turned(at)] = puzzle.goal()[turned(puzzle.goal().find(board[at]))];
    }
    REQUIRE(pattern_bound(puzzle, image) == pattern_bound(puzzle, board));
  }
}

TEST_CASE("solve is as short with two pattern tables as without") {
  check_patterns({3, 4, "B3A16x947285"});
}

TEST_CASE("solve is as short with three pattern tables as without", "[long]") {
  check_patterns({4, 4, "71C3Ex5A92F4B68D"});
}

TEST_CASE("pattern tables whose building was stopped are not kept") {
  std::size_t polls = 0;
  const auto stop_at = [&](std::size_t last) {
    polls = 0;
    return limits{.should_stop = [&polls, last](auto) { return ++polls == last; }};
  };
  const sliding_puzzle whole(2, 4);
  REQUIRE(build_patterns(whole, stop_at(0)) == found);

  const sliding_puzzle puzzle(2, 4);
  // The last poll is in the second table.
  for (const std::size_t last : {std::size_t{1}, polls / 2, polls}) {
    CHECK(build_patterns(puzzle, stop_at(last)) == cancelled);
    CHECK(polls == last);
  }
  CHECK(build_patterns(puzzle, {.deadline = std::chrono::steady_clock::now()}) == limit_reached);
  CHECK(kept_tables(puzzle) == nullptr);
  // These two bound the search for a board, and not the tables.
  REQUIRE(build_patterns(puzzle, {.max_depth = 1, .max_states = 1}) == found);
  CHECK(pattern_bound(puzzle, "x7654321") == pattern_bound(whole, "x7654321"));
}

TEST_CASE("solve can be cancelled while it builds pattern tables") {
  const sliding_puzzle puzzle(4, 4);
  // Only while tables are built do the counts stand still from one poll to the next.
  search_stats last;
  int repeats = 0;
  const auto when_building = [&](const search_stats& so_far) {
    repeats = so_far == last ? repeats + 1 : 0;
    last = so_far;
    return repeats == 20;
  };
  const result<std::string> answer =
      solve(puzzle, "xFEDCBA987654321", {.should_stop = when_building});
  CHECK(answer.status == cancelled);
  CHECK(answer.stats == last);
  CHECK(repeats == 20);
  CHECK(kept_tables(puzzle) == nullptr);
}
