#include <atomic>
#include <bfspath/scale/disk.hpp>
#include <bfspath/search/path.hpp>
#include <bit>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

namespace fs = std::filesystem;

/// One type for all moves, so that the search is compiled once.
using int_moves = std::function<std::vector<int>(int)>;

layers_result on_disk(const disk::options& where, const std::vector<int>& starts,
                      const int_moves& moves, const limits& limit = {}) {
  return disk::bfs_layer_sizes(where, from_any(starts), moves, limit);
}

result<int> path_on_disk(const disk::options& where, const std::vector<int>& starts,
                         const int_moves& moves, int goal, const limits& limit = {}) {
  return disk::bfs_path(where, from_any(starts), moves, goal, limit);
}

graph both_ways(graph edges) {
  const graph back = edges.reversed();
  for (std::size_t at = 0; at < edges.edges.size(); ++at) {
    edges.edges[at].insert(edges.edges[at].end(), back.edges[at].begin(), back.edges[at].end());
  }
  return edges;
}

/// The corners of a cube of 10 dimensions.
std::vector<int> cube_moves(int corner) {
  std::vector<int> next;
  for (int bit = 1; bit < 1024; bit *= 2) next.push_back(corner ^ bit);
  return next;
}

std::vector<std::size_t> cube_layers() { return {1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1}; }

/// A folder that holds the cube's first five layers.
struct half_done {
  scratch_folder scratch;
  disk::options where{.name = "cube", .folder = scratch / "run", .reversible = true};

  half_done() { REQUIRE(go_on({.max_depth = 4}).sizes.size() == 5); }

  layers_result go_on(const limits& limit = {}) const {  // NOLINT(modernize-use-nodiscard)
    return on_disk(where, {0}, cube_moves, limit);
  }

  [[nodiscard]] std::string complaint() const {
    try {
      go_on();
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "";
  }

  [[nodiscard]] std::map<fs::path, std::string> snapshot() const {
    std::map<fs::path, std::string> files;
    for (const fs::path& file : files_in(where.folder)) files[file] = contents(file);
    return files;
  }
};

void overwrite(const fs::path& file, const std::string& bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
}

/// Has padding, no default constructor, twins under its key, and a hash that many share.
struct awkward {
  struct blurred {
    int value;
    bool operator==(const blurred&) const = default;
  };

  explicit awkward(int its_value) : value(its_value) {}
  [[nodiscard]] blurred bfs_key() const { return {value < 0 ? -value : value}; }

  char unused = 0;
  int value;
};

using awkward_moves = std::function<std::vector<awkward>(awkward)>;
using awkward_goal = std::function<bool(awkward)>;

/// Stands for what another compiler or release may change in a hash.
std::size_t& hash_salt() {
  static std::size_t salt = 0;
  return salt;
}

template <class Field>
struct holder {
  std::array<char, 20> tiles;
  Field field;
};

struct with_union {
  std::array<char, 20> tiles;
  union {
    int whole;
    float part;
  };
};

static_assert(detail::holds_pointer<holder<holder<const int*>>>());
static_assert(detail::holds_pointer<holder<std::array<std::string_view, 2>>>());
static_assert(detail::holds_pointer<holder<std::optional<std::span<int>>>>());
static_assert(detail::holds_pointer<holder<std::reference_wrapper<int>>>());
static_assert(!detail::holds_pointer<holder<holder<double>>>());
static_assert(!detail::holds_pointer<holder<with_union>>());
static_assert(!detail::holds_pointer<awkward>());

}  // namespace

template <>
struct std::hash<awkward::blurred> {
  std::size_t operator()(awkward::blurred key) const {
    return key.value < 1000 ? static_cast<std::size_t>(key.value / 8) + hash_salt() : 0;
  }
};

TEST_CASE("layers on disk are those in memory, however often the search is stopped") {
  std::mt19937 dice(16);
  const auto below = [&](int sides) { return static_cast<std::size_t>(roll(dice, sides)); };
  for (int round = 0; round < 60; ++round) {
    const bool reversible = round % 2 == 0;
    const graph edges = reversible ? both_ways(random_graph(dice)) : random_graph(dice);
    const std::vector starts{roll(dice, edges.size()), roll(dice, edges.size())};
    const reference_search<int> expected(starts, edges);
    const std::size_t states = expected.order.size();
    const scratch_folder scratch;
    const auto go_on = [&](const limits& limit) {
      return on_disk({.name = "random",
                      .folder = scratch / "run",
                      .memory_bytes = std::size_t{1} << below(20),
                      .threads = 1 + below(3),
                      .reversible = reversible},
                     starts, edges, limit);
    };
    CAPTURE(round);

    std::size_t polls = below(60);
    const auto stopped = go_on({.should_stop = [&](search_stats) { return polls-- == 0; }});
    std::vector<std::size_t> sizes = expected.layer_sizes();
    const std::size_t layers = sizes.size();
    if (stopped.status != cancelled) CHECK(stopped.complete());
    if (stopped.status == cancelled) sizes.resize(stopped.sizes.size());
    CHECK(stopped.sizes == sizes);

    const std::size_t depth = below(static_cast<int>(layers));
    sizes = expected.layer_sizes();
    sizes.resize(depth + 1);
    const layers_result shallow = go_on({.max_depth = depth});
    CHECK(shallow.status == (depth + 1 == layers ? found : limit_reached));
    CHECK(shallow.sizes == sizes);

    const std::size_t room = below(static_cast<int>(states) + 1);
    const layers_result crowded = go_on({.max_states = room});
    CHECK(crowded.status == (room == states ? found : limit_reached));
    CHECK(crowded.sizes == expected.layers_within(room));
    CHECK(crowded.stats.discovered == room);

    const layers_result whole = go_on({});
    CHECK(whole.complete());
    CHECK(whole.sizes == expected.layer_sizes());
    CHECK(whole.stats == search_stats{states, states});
  }
}

TEST_CASE("layers on disk that take many blocks and rounds") {
  const int_moves moves = [](int n) {
    std::vector<int> next;
    for (int child = 1; child <= 9; ++child) next.push_back((9 * n + child) % 30'011);
    return next;
  };
  const scratch_folder scratch;
  disk::options where{.name = "tree", .folder = scratch / "run", .threads = 2};
  CHECK(on_disk(where, {0}, moves, {.max_depth = 5}).sizes.back() > 10'000);
  where.memory_bytes = 100'000;
  CHECK(on_disk(where, {0}, moves).sizes == reference_search<int>({0}, moves).layer_sizes());
}

TEST_CASE("max_depth on disk sees a new state that only one of a wide layer leads to") {
  const int_moves star = [](int n) {
    std::vector<int> next{n == 77 ? -1 : 0};
    for (int leaf = 1; n == 0 && leaf < 300; ++leaf) next.push_back(leaf);
    return next;
  };
  const scratch_folder scratch;
  const disk::options where{.name = "star", .folder = scratch / "run", .memory_bytes = 1};
  CHECK(on_disk(where, {0}, star, {.max_depth = 1}).status == limit_reached);
  CHECK(on_disk(where, {0}, star, {.max_depth = 2}).complete());
}

TEST_CASE("states on disk are told apart by their keys, not by their bytes or hashes") {
  const auto moves = [](awkward from, auto&& add) {
    const int value = from.bfs_key().value;
    const int first = value / 1000 * 1000;
    for (const int factor : {2, 3, 5}) add(awkward(-first - (value * factor + 1) % 997));
    add(awkward(first + (value + 1) % 997));
  };
  const scratch_folder scratch;
  disk::options where{.name = "keys", .folder = scratch / "run", .memory_bytes = 4096};
  disk::bfs_layer_sizes(where, awkward(1), moves, {.max_depth = 3});
  const std::vector<std::size_t> sizes = bfs_layer_sizes(awkward(1), moves).sizes;
  CHECK(disk::bfs_layer_sizes(where, awkward(-1), moves).sizes == sizes);
  where.folder = scratch / "another hash";
  where.threads = 1;
  disk::bfs_layer_sizes(where, awkward(1), moves, {.max_depth = 5});
  hash_salt() += 1000;
  CHECK(disk::bfs_layer_sizes(where, awkward(1), moves).sizes == sizes);
  where.folder = scratch / "one hash";
  CHECK_THROWS_AS(disk::bfs_layer_sizes(where, awkward(1001), moves), std::runtime_error);
  CHECK(disk::bfs_layer_sizes(half_done().where, awkward(0), moves).status == invalid_input);
}

TEST_CASE("a search on disk goes on from its last layer, and keeps only two if reversible") {
  const half_done run;
  std::uintmax_t bytes = 0;
  for (const fs::path& file : files_in(run.where.folder, ".states")) bytes += fs::file_size(file);
  CHECK(bytes == (120 + 210) * sizeof(int) + 16);
  int expanded = 0;
  const int_moves counted = [&](int corner) {
    ++expanded;
    return cube_moves(corner);
  };
  CHECK(run.go_on({.deadline = std::chrono::steady_clock::now()}).sizes.size() == 5);
  for (int call = 0; call < 2; ++call) {
    CHECK(on_disk(run.where, {0, 0}, counted).sizes == cube_layers());
    CHECK(expanded == 1024 - 1 - 10 - 45 - 120);
  }
}

TEST_CASE("a folder of another search is refused, and left as it is") {
  const half_done run;
  const auto before = run.snapshot();
  const fs::path& folder = run.where.folder;
  for (const disk::options& other :
       {disk::options{.name = "ball", .folder = folder, .reversible = true},
        disk::options{.name = "cube", .folder = folder},
        disk::options{.folder = run.scratch / "unnamed"}, disk::options{.name = "nowhere"}}) {
    CHECK(on_disk(other, {0}, cube_moves).status == invalid_input);
  }
  CHECK(on_disk(run.where, {1}, cube_moves).status == invalid_input);
  CHECK(on_disk(run.where, {0, 1}, cube_moves).status == invalid_input);
  CHECK(on_disk(run.where, {}, cube_moves).status == invalid_input);
  CHECK(run.snapshot() == before);
}

TEST_CASE("moves that are wrongly called reversible do not go round for ever") {
  const scratch_folder scratch;
  const disk::options where{.name = "ring", .folder = scratch / "run", .reversible = true};
  const graph ring{{{1}, {2}, {3}, {4}, {2}}};
  CHECK(on_disk(where, {0}, ring, {.max_depth = 0}).sizes.size() == 1);  // So no move is tried.
  CHECK(on_disk(where, {0}, ring).status == invalid_input);
}

TEST_CASE("a move with no way back is refused before it spoils a count, and again if asked again") {
  const scratch_folder scratch;
  const disk::options where{.name = "loop", .folder = scratch / "run", .reversible = true};
  const graph loop{{{1}, {0, 2}, {1, 3}, {2, 0}}};
  CHECK(on_disk(where, {0}, loop, {.max_depth = 4}).status == invalid_input);
  CHECK(on_disk(where, {0}, loop, {.max_depth = 4}).status == invalid_input);
}

TEST_CASE("moves with no way back are found in a wide layer of a search that goes on") {
  const int_moves moves = [](int corner) {
    std::vector<int> next;
    for (int bit = 1; bit < 4096; bit *= 2) next.push_back(corner ^ bit);
    if (std::popcount(static_cast<unsigned>(corner)) == 5) next.push_back(0);
    return next;
  };
  const scratch_folder scratch;
  const disk::options where{.name = "cube", .folder = scratch / "run", .reversible = true};
  CHECK(on_disk(where, {0}, moves, {.max_depth = 5}).sizes.back() == 792);
  CHECK(on_disk(where, {0}, moves, {.max_depth = 6}).status == invalid_input);
  CHECK(on_disk(where, {0}, moves, {.max_depth = 4}).sizes.back() == 495);
}

TEST_CASE("a damaged or missing file is named, and nothing else is lost") {
  const half_done run;
  const auto before = run.snapshot();
  for (const auto& [file, bytes] : before) {
    if (file.extension() == ".lock") continue;
    CAPTURE(file);
    const std::string name = file.filename().string();
    for (std::size_t at = 0; at < bytes.size(); at += at < 24 ? 7U : 29U) {
      std::string altered = bytes;
      altered[at] = static_cast<char>(altered[at] ^ 4);
      for (const std::string& damaged : {altered, bytes.substr(0, at), bytes + altered[at]}) {
        overwrite(file, damaged);
        CHECK(run.complaint().find(name) != std::string::npos);
      }
    }
    fs::remove(file);
    CHECK(run.complaint().ends_with(name + " is missing"));
    overwrite(file, bytes);
    CHECK(run.snapshot() == before);
  }
  const fs::path manifest = run.where.folder / "bfspath.manifest";
  overwrite(manifest, std::string(before.at(manifest)).replace(16, 1, "\3"));
  CHECK(run.complaint().find("has format version 3") != std::string::npos);
  overwrite(manifest, before.at(manifest));
  CHECK(run.go_on().sizes == cube_layers());
}

TEST_CASE("damage during a search on disk is found before the layer is saved") {
  const half_done run;
  const auto damage_the_spill = [&](search_stats /*so_far*/) {
    for (const fs::path& file : files_in(run.where.folder, ".spill")) {
      overwrite(file, std::string(static_cast<std::size_t>(fs::file_size(file)), '\1'));
    }
    return false;
  };
  disk::options cramped = run.where;
  cramped.memory_bytes = 1024;
  CHECK_THROWS_AS(on_disk(cramped, {0}, cube_moves, {.should_stop = damage_the_spill}),
                  std::runtime_error);
  CHECK_THROWS_AS(
      on_disk(cramped, {0}, [](int) -> std::vector<int> { throw std::logic_error(""); }),
      std::logic_error);
  CHECK(run.go_on().sizes == cube_layers());
}

TEST_CASE("a second search on a folder is refused while the first goes on") {
  const half_done run;
  const auto intrude = [&](search_stats /*so_far*/) {
    return !run.complaint().ends_with("is in use by another search");
  };
  CHECK(run.go_on({.should_stop = intrude}).sizes == cube_layers());
}

TEST_CASE("a search on disk removes its own leavings, and no other file") {
  const half_done run;
  const std::vector<std::string> others{"notes", "7.states", "bfspath.07.states",
                                        "bfspath.7.spill~"};
  const std::vector<std::string> own{"bfspath.99.states", "bfspath.7.spill", "bfspath.draft"};
  for (const auto& names : {others, own}) {
    for (const std::string& name : names) overwrite(run.where.folder / name, name);
  }
  CHECK(run.go_on().sizes == cube_layers());
  for (const std::string& name : others) CHECK(contents(run.where.folder / name) == name);
  for (const std::string& name : own) CHECK(!fs::exists(run.where.folder / name));
  CHECK_THROWS_AS(on_disk({.name = "cube", .folder = run.where.folder / "notes"}, {0}, cube_moves),
                  std::runtime_error);
}

TEST_CASE("one-way moves on disk lead back into many layers, wide or thin") {
  // Each state leads into the next row, and to two states of any earlier rows.
  const auto [width, rows, memory] = GENERATE(table<int, int, std::size_t>(
      {{3, 150, 1U << 20U}, {40, 70, 1U << 20U}, {9'000, 7, 300'000}}));
  const int_moves moves = [width = width, rows = rows](int n) {
    const int row = n / width;
    return std::vector{std::min(row + 1, rows - 1) * width + (n + 1) % width,
                       n * 7919 % (n + 2) / 2, n / 3};
  };
  std::vector<int> starts(static_cast<std::size_t>(width));
  std::iota(starts.begin(), starts.end(), 0);
  const reference_search<int> expected(starts, moves);
  const scratch_folder scratch;
  disk::options where{.name = "rows", .folder = scratch / "sizes", .memory_bytes = memory};
  CHECK(on_disk(where, starts, moves).sizes == expected.layer_sizes());
  CHECK(files_in(where.folder, ".states").size() < 40);  // Thin ones were joined.

  where.folder = scratch / "path";
  const int goal = expected.order.back();
  const std::size_t depth = expected.distance(goal);
  CHECK(path_on_disk(where, starts, moves, goal, {.max_depth = depth / 2}).status == limit_reached);
  where.threads = 2;
  const result<int> path = path_on_disk(where, starts, moves, goal);
  REQUIRE(path.length() == depth);
  CHECK(is_legal(path.path, path.path.front() % width, goal, moves));
}

TEST_CASE("a search on disk goes on with the same threads without writing earlier layers again") {
  const scratch_folder scratch;
  const disk::options where{.name = "cube", .folder = scratch / "run", .threads = 2};
  const auto earlier = [&] {
    auto search = detail::read_manifest(where.folder / "bfspath.manifest");
    search.last.clear();
    return search.numbers();
  };
  on_disk(where, {0}, cube_moves, {.max_depth = 5});
  const auto before = earlier();
  CHECK(before.size() >= 5);
  CHECK(on_disk(where, {0}, cube_moves).sizes == cube_layers());
  CHECK(std::ranges::includes(earlier(), before));
}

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

  for (const fs::path& file : files_in(where.folder, ".states")) {
    const std::string bytes = contents(file);
    overwrite(file, '\7' + bytes.substr(1) + '\7');
    CHECK_THROWS_AS(path_on_disk(where, {0}, cube_moves, 15), std::runtime_error);
    fs::remove(file);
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

TEST_CASE("a path from disk is refused if it ends at a twin of the goal, which is no goal") {
  const awkward_moves outwards = [](awkward from) {
    return std::vector{awkward(from.value + (from.value < 0 ? -1 : 1))};
  };
  const awkward_goal is_three = [](awkward state) { return state.value == 3; };
  const scratch_folder scratch;
  const disk::options where{.name = "line", .folder = scratch / "run"};
  CHECK(disk::bfs_path(where, awkward(1), outwards, is_three).length() == 2);
  CHECK(disk::bfs_path(where, awkward(-1), outwards, is_three).status == invalid_input);
}

TEST_CASE("a path from disk goes by the very state that was expanded, where its twins differ") {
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
