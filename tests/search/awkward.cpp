#include <array>
#include <bfspath/bfspath.hpp>
#include <cstdint>
#include <ranges>

#include "support/catch.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

/// No default constructor, over-aligned, and larger than a block of the store.
struct alignas(256) bulky {
  explicit bulky(int at) : value(at) {}
  int value;
  std::array<char, 9000> ballast{};

  [[nodiscard]] int bfs_key() const { return value; }
};

template <class State, class Neighbors>
void check_every_question(const State& from, Neighbors moves, const State& to, std::size_t length) {
  CHECK(bfs_path(from, moves, to).length() == length);
  CHECK(bfs_distance(from_any({from}), moves, to).length() == length);
  CHECK(bfs_path_bidirectional(from, moves, to, moves).length() == length);
  CHECK(bfs_path_01(from, moves, to, [](const State&, const State&) { return 1; }).cost == length);
  CHECK(bfs_path_guided(from, moves, to, [](const State&) { return 0; }).length() == length);
  CHECK(bfs_search(from, moves, to).run().length() == length);
  CHECK(bfs_tree(from, moves).path_to(to).length() == length);
  CHECK((*shortest_paths(from, moves, to).begin()).size() == length + 1);
  CHECK(bfs_layer_sizes(from, moves).sizes.size() == length + 1);
  CHECK((*bfs_traverse(from, moves).begin()).depth == 0);
}

template <class Index>
using tiny_table = detail::state_table<int, Index, detail::short_id, 255>;

/// A built-in store that can be filled.
template <class Index>
struct tiny_store : detail::built_in_store<tiny_store<Index>, int, tiny_table<Index>> {
  explicit tiny_store(Index index)
      : tiny_store::built_in_store(tiny_table<Index>(std::move(index))) {}
};

}  // namespace

TEST_CASE("awkward states") {
  const auto flip = [](bool on, auto&& add) { add(!on, 'f'); };
  check_every_question(false, flip, true, 1);
  CHECK(moves_along<char>(bfs_path(false, flip, true).path, flip) == std::vector{'f'});

  const auto along = [](const bulky& from, auto&& add) {
    REQUIRE(reinterpret_cast<std::uintptr_t>(&from) % alignof(bulky) == 0);
    if (from.value > 0) add(bulky(from.value - 1));
    if (from.value < 9) add(bulky(from.value + 1));
  };
  check_every_question(bulky(0), along, bulky(9), 9);

  const auto collide = [](int /*state*/) { return 7; };
  CHECK(bfs_path(0, count_up, 1500, hash_store<int, decltype(collide)>(collide)).length() == 1500);
}

TEST_CASE("self-loops and repeated edges") {
  check_every_question(0, graph{{{0, 1, 1, 0}, {0, 1, 2, 2}, {2, 1}}}, 2, 2);
}

TEST_CASE("a million successors, and a path of ten million states", "[long]") {
  const auto star = [](int n) { return std::views::iota(0, n == 0 ? 1'000'000 : 0); };
  CHECK(bfs_layer_sizes(0, star).sizes == std::vector<std::size_t>{1, 999'999});
  CHECK(bfs_path(0, star, -1, {.max_states = 5000}).stats.discovered == 5000);

  constexpr int last = 10'000'000;
  const result<int> line = bfs_path(0, count_up, last);
  CHECK(std::ranges::equal(line.path, std::views::iota(0, last + 1)));
}

TEST_CASE("a store that would outgrow its index type says limit_reached") {
  const auto fill = [](auto store) {
    const result<int> full = bfs_path(0, count_up, 999, store);
    CHECK((full.status == limit_reached && full.reason == "the store is full"));
    CHECK(store.predecessor(static_cast<int>(full.stats.discovered) - 1) ==
          static_cast<int>(full.stats.discovered) - 2);
    CHECK(bfs_path(0, count_up, 20, store).length() == 20);
  };
  fill(tiny_store(detail::hash_index<int>()));
  fill(tiny_store(detail::dense_index<int, std::identity>(1000, {})));
}

TEST_CASE("a search inside another's neighbors") {
  const auto leap = [](int n, auto&& add) {
    add(n + static_cast<int>(bfs_path(n, count_up, n + 3).length()));
  };
  CHECK(bfs_path(0, leap, 6000).length() == 2000);
}
