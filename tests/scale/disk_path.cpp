#include <atomic>
#include <bfspath/search/path.hpp>
#include <chrono>
#include <optional>

#include "support/catch.hpp"
#include "support/disk_searches.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("a path from disk is a shortest one, whatever the folder was used for before") {
  std::mt19937 dice(25);
  const auto below = [&](int sides) { return static_cast<std::size_t>(roll(dice, sides)); };
  for (int round = 0; round < 40; ++round) {
    CAPTURE(round);
    const bool reversible = round % 2 == 0;
    const graph edges = reversible ? both_ways(random_graph(dice)) : random_graph(dice);
    const std::vector starts{roll(dice, edges.size()), roll(dice, edges.size())};
    const reference_search<int> expected(starts, edges);
    const scratch_folder scratch;
    const auto anyhow = [&] {
      return disk::options{.name = "random",
                           .folder = scratch / "run",
                           .memory_bytes = std::size_t{1} << below(20),
                           .threads = 1 + below(3),
                           .reversible = reversible};
    };
    const auto ask = [&](const limits& limit, std::optional<search_status> if_cut = {}) {
      const int goal = roll(dice, edges.size());
      const std::size_t distance = expected.distance(goal);
      const result<int> answer = path_on_disk(anyhow(), starts, edges, goal, limit);
      const bool is_too_deep = std::min(distance, expected.layer_sizes().size() - 1) >
                               limit.max_depth.value_or(SIZE_MAX);
      if (is_too_deep) CHECK(answer.status == limit_reached);
      if (!answer) CHECK(answer.path.empty());
      if (is_too_deep || answer.status == if_cut) return;
      REQUIRE(answer.status == (distance == no_path ? unreachable : found));
      if (!answer) return;
      CHECK(answer.length() == distance);
      CHECK(expected.distance(answer.path.front()) == 0);
      CHECK(is_legal(answer.path, answer.path.front(), goal, edges));
    };
    std::size_t polls = below(60);
    ask({.should_stop = [&](search_stats) { return polls-- == 0; }}, cancelled);
    ask({.max_depth = below(6)});
    ask({.max_states = below(edges.size())}, limit_reached);
    ask({});
    CHECK(on_disk(anyhow(), starts, edges).sizes == expected.layer_sizes());
    ask({});
  }
}

TEST_CASE("a path from disk is found after a stop or an exception at any moment of its tracing") {
  const scratch_folder scratch;
  const disk::options where{
      .name = "cube", .folder = scratch / "run", .threads = GENERATE(1U, 2U), .reversible = true};
  std::vector<std::size_t> told;
  const auto tell = [&](std::size_t depth, std::size_t size) {
    CHECK(depth == told.size());
    told.push_back(size);
  };
  CHECK(path_on_disk(where, {0}, cube_moves, 7).length() == 3);
  CHECK(path_on_disk(where, {0}, cube_moves, 1023, {.on_layer = tell}).length() == 10);
  CHECK(told == cube_layers());

  result<int> answer{cancelled};
  int moment = 0;
  for (; answer.status == cancelled; ++moment) {
    int polls = moment;
    answer = path_on_disk(where, {0}, cube_moves, 63,
                          {.should_stop = [&](search_stats) { return polls-- == 0; }});
  }
  CHECK(moment > 12);
  CHECK(is_legal(answer.path, 0, 63, cube_moves));
  CHECK(answer.stats == search_stats{848, 638});

  std::atomic<int> calls = 0;
  const int_moves failing = [&](int corner) {
    if (calls-- == 0) throw std::logic_error("");
    return cube_moves(corner);
  };
  for (moment = 0; moment < 12; ++moment) {
    const limits while_tracing{.on_layer = [&](auto...) { calls = moment; }};
    calls = -1;
    CHECK_THROWS_AS(path_on_disk(where, {0}, failing, 63, while_tracing), std::logic_error);
  }
  const auto now = std::chrono::steady_clock::now();
  CHECK(path_on_disk(where, {0}, cube_moves, 63, {.deadline = now}).status == limit_reached);
  CHECK(path_on_disk(where, {0}, cube_moves, 63).length() == 6);
}

TEST_CASE("a path from disk is refused where the folder, the goal or the moves do not fit") {
  const half_done run;
  const auto before = run.snapshot();
  CHECK(path_on_disk(run.where, {0}, cube_moves, 3).status == invalid_input);
  CHECK(run.snapshot() == before);
  disk::options where = run.where;
  where.folder = run.scratch / "path";
  CHECK(disk::bfs_path(where, from_any(std::vector{0}), int_moves(cube_moves), 1LL << 40).status ==
        invalid_input);
  CHECK(path_on_disk(where, {0}, cube_moves, 15).length() == 4);
  CHECK(path_on_disk(where, {0}, [](int n) { return std::vector{n}; }, 15).status == invalid_input);

  for (const std::filesystem::path& file : files_in(where.folder, ".states")) {
    const std::string bytes = contents(file);
    overwrite(file, '\7' + bytes.substr(1) + '\7');
    CHECK_THROWS_AS(path_on_disk(where, {0}, cube_moves, 15), std::runtime_error);
    std::filesystem::remove(file);
    CHECK_THROWS_AS(path_on_disk(where, {0}, cube_moves, 15), std::runtime_error);
    overwrite(file, bytes);
  }
  CHECK(path_on_disk(where, {0}, cube_moves, 31).length() == 5);
}

TEST_CASE("a path from disk is of real moves from the start given, where a key merges states") {
  const awkward_moves moves = [](awkward from) {
    const int step = from.value < 0 ? -1 : 1;
    return std::vector{awkward((from.value + step) % 997), awkward(-3 * from.value % 997)};
  };
  const awkward_goal is_end = [](awkward state) { return state.bfs_key().value == 500; };
  const scratch_folder scratch;
  const disk::options where{.name = "keys", .folder = scratch / "run", .threads = 2};
  for (const int start : {1, -1}) {
    const result<awkward> answer = disk::bfs_path(where, awkward(start), moves, is_end);
    REQUIRE(answer.length() == bfs_path(awkward(start), moves, is_end).length());
    CHECK(answer.path.front().value == start);
    CHECK(is_end(answer.path.back()));
    for (std::size_t step = 1; step < answer.path.size(); ++step) {
      CHECK(std::ranges::count(moves(answer.path[step - 1]), answer.path[step].value,
                               &awkward::value) > 0);
    }
  }
}

TEST_CASE("a path from disk is refused if it ends at an equivalent of the goal, which is no goal") {
  const awkward_moves outwards = [](awkward from) {
    return std::vector{awkward(from.value + (from.value < 0 ? -1 : 1))};
  };
  const awkward_goal is_three = [](awkward state) { return state.value == 3; };
  const scratch_folder scratch;
  const disk::options where{.name = "line", .folder = scratch / "run"};
  CHECK(disk::bfs_path(where, awkward(1), outwards, is_three).length() == 2);
  CHECK(disk::bfs_path(where, awkward(-1), outwards, is_three).status == invalid_input);
}

TEST_CASE(
    "a path from disk goes by the very state that was expanded, where its equivalents differ") {
  struct tagged {
    int value, tag;
    [[nodiscard]] int bfs_key() const { return value; }
  };
  const auto moves = [](tagged from, auto&& add) {
    for (int way = 1; from.value == 0 && way < 100; ++way) add({way, 0});
    if (from.value > 0 && from.value < 100) add({100, from.value});
    if (from.value == 100) add({200 + from.tag, 0});
  };
  const auto is_end = [](tagged state) { return state.value > 200; };
  const scratch_folder scratch;
  disk::options where{.name = "twins", .folder = scratch / "run"};
  for (const std::size_t threads : {4U, 3U, 2U, 1U}) {
    where.threads = threads;
    const result<tagged> answer = disk::bfs_path(where, tagged{0, 0}, moves, is_end);
    REQUIRE(answer.length() == 3);
    CHECK(answer.path[3].value == 200 + answer.path[1].value);
  }
}

TEST_CASE(
    "a folder answers a nearer goal as a fresh one does, and refuses moves that have changed") {
  const scratch_folder files;
  const disk::options where{.name = "ring", .folder = files / "run"};
  const auto ring = [](int size) { return [size](int n) { return std::array{(n + 1) % size}; }; };
  CHECK(disk::bfs_path(where, 0, ring(6), 6).status == search_status::unreachable);
  std::size_t told = 0;
  CHECK(disk::bfs_path(where, 0, ring(6), 2, {.on_layer = [&](auto...) { ++told; }}).length() == 2);
  CHECK(told == 3);
  for (const int size : {5, 7}) {
    CHECK(disk::bfs_path(where, 0, ring(size), 6).status == search_status::invalid_input);
  }
}
