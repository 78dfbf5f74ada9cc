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
#include "support/disk_searches.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

namespace fs = std::filesystem;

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
  disk::options cramped = run.where;
  cramped.memory_bytes = 4096;  // The check of the moves then expands only a few states.
  for (const int left : {1024 - 1 - 10 - 45 - 120, 0}) {
    CHECK(on_disk(cramped, {0, 0}, counted).sizes == cube_layers());
    CHECK(expanded >= left);
    CHECK(std::exchange(expanded, 0) < left + 30);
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
  const int_moves moves = [across = width, down = rows](int n) {
    const int row = n / across;
    return std::vector{std::min(row + 1, down - 1) * across + (n + 1) % across,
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

TEST_CASE(
    "a folder is refused after its moves have changed, even where the layers keep their sizes") {
  const scratch_folder scratch;
  const std::string_view refusal = "the folder was made with other moves";
  const auto ring = [](int step, int size) {
    return int_moves([=](int n) { return std::vector{(n + step) % size}; });
  };
  const disk::options paths{.name = "ring", .folder = scratch / "paths"};
  CHECK(disk::bfs_path(paths, 0, ring(2, 10), 1).status == search_status::unreachable);
  CHECK(disk::bfs_path(paths, 0, ring(1, 5), 1).reason == refusal);
  CHECK(disk::bfs_path(paths, 0, ring(2, 10), 8).length() == 4);

  const disk::options counts{.name = "ring", .folder = scratch / "counts"};
  CHECK(on_disk(counts, {0}, ring(2, 10), {.max_depth = 3}).sizes.size() == 4);
  CHECK(on_disk(counts, {0}, ring(1, 5)).reason == refusal);
  CHECK(on_disk(counts, {0}, ring(2, 10)).sizes.size() == 5);
  CHECK(on_disk(counts, {0}, ring(1, 5)).reason == refusal);
  CHECK(on_disk(counts, {0}, ring(1, 100)).reason == refusal);
}

TEST_CASE("a folder is refused after only its deep states have gained a move") {
  const scratch_folder scratch;
  constexpr int size = 8000;  // Too many to be counted again in this memory.
  const auto tree = [](bool has_exit) {
    return int_moves([=](int n) {
      if (2 * n + 1 < size) return std::vector{2 * n, 2 * n + 1};
      return has_exit ? std::vector{-1} : std::vector<int>();
    });
  };
  const disk::options where{.name = "tree", .folder = scratch / "run", .memory_bytes = 1U << 17U};
  CHECK(disk::bfs_path(where, 1, tree(false), -1).status == search_status::unreachable);
  CHECK(disk::bfs_path(where, 1, tree(true), -1).status == invalid_input);
  CHECK(on_disk(where, {1}, tree(true)).status == invalid_input);
  CHECK(on_disk(where, {1}, tree(false)).complete());
}
