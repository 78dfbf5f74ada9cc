// Throws at every point at which a small search can: in the user's functions, in a state's copy,
// move, hash and comparison, and in each allocation.

#include <bfspath/bfspath.hpp>
#include <map>
#include <memory>
#include <new>

#include "grid_generator.hpp"
#include "heap.hpp"
#include "support/catch.hpp"

using namespace bfspath;
using namespace support;

namespace {

/// Owns memory, so that one left undestroyed shows as a leak. Its move is its copy.
class fragile {
 public:
  explicit fragile(int value) : value_(std::make_shared<int>(value)) {}
  fragile(const fragile& other) : value_(other.value_) { tick(); }
  fragile& operator=(fragile other) {
    value_.swap(other.value_);
    return *this;
  }

  [[nodiscard]] int bfs_key() const { return tick(), *value_; }
  bool operator<(const fragile& other) const { return bfs_key() < other.bfs_key(); }

 private:
  std::shared_ptr<int> value_;
};

constexpr int ring = 60;
constexpr auto round_ring = [](const fragile& from, auto&& add) {
  for (const int step : {1, ring - 1, 7, ring - 7}) add(fragile((from.bfs_key() + step) % ring));
};
constexpr auto is_far = [](const fragile& state) { return state.bfs_key() == 32; };
constexpr std::size_t far = 4;

/// `search(kept)` returns a length, and `kept` is what outlives it, such as a store.
template <class Make, class Search>
void throw_everywhere(std::size_t length, Make make, Search search, long stride = 1) {
  for (long point = 0;; point += stride) {
    const std::size_t before = heap().live_bytes;
    bool threw = false;
    std::size_t afterwards = 0;
    {
      auto kept = make();
      heap().fuse = point;
      try {
        search(kept);
      } catch (const std::bad_alloc&) {
        threw = true;
      }
      heap().fuse = -1;
      afterwards = search(kept);
    }
    const std::size_t leaked = heap().live_bytes - before;
    REQUIRE(leaked == 0);
    REQUIRE(afterwards == length);
    if (threw) continue;
    REQUIRE(point > 0);
    return;
  }
}

template <class Search>
void with_each_fragile_store(Search search) {
  throw_everywhere(far, [] { return hash_store<fragile>(); }, search);
  throw_everywhere(far, [] { return make_dense_store<fragile>(ring, &fragile::bfs_key); }, search);
  throw_everywhere(far, [] { return map_store<std::map<fragile, fragile>>(); }, search, 7);
}

}  // namespace

TEST_CASE("whatever throws, nothing leaks and the store can be used again") {
  with_each_fragile_store(
      [](auto& store) { return bfs_path(fragile(0), round_ring, is_far, store).length(); });
  throw_everywhere(
      far, [] { return make_bit_store<fragile>(ring, &fragile::bfs_key); },
      [](auto& store) { return bfs_distance(fragile(0), round_ring, is_far, store).length(); });
}

TEST_CASE("the same holds for every other question") {
  const auto ask = [](auto search) {
    throw_everywhere(far, [] { return hash_store<fragile>(); }, search);
  };
  ask([](auto& store) {
    return bfs_path_bidirectional(fragile(0), round_ring, fragile(32), round_ring, store,
                                  hash_store<fragile>())
        .length();
  });
  ask([](auto& store) {
    return bfs_tree(fragile(0), round_ring, store).path_to(fragile(32)).length();
  });
  ask([](auto& store) { return bfs_search(fragile(0), round_ring, is_far, store).run().length(); });
  ask([](auto& store) {
    return bfs_path_01(fragile(0), round_ring, is_far, [](auto, auto) { return 1; }, store).cost;
  });
  ask([](auto& store) {
    const auto bound = [](const fragile& state) { return state.bfs_key() == 0 ? 3 : 0; };
    return bfs_path_guided(fragile(0), round_ring, is_far, bound, store).length();
  });
  ask([](auto& store) {
    for (const auto& [state, depth] : bfs_traverse(fragile(0), round_ring, store)) {
      if (is_far(state)) return depth;
    }
    return no_path;
  });
  ask([](auto&) { return (*shortest_paths(fragile(0), round_ring, is_far).begin()).size() - 1; });
}

TEST_CASE("and for the searches by cost") {
  const auto moves = with_cost(round_ring, [](auto, auto) { return tick(), 70; });
  with_each_fragile_store(
      [&](auto& store) { return cheapest_path(fragile(0), moves, is_far, store).length(); });
  const auto ask = [](auto search) {
    throw_everywhere(far, [] { return hash_store<fragile>(); }, search, 3);
  };
  ask([&](auto& store) {
    const auto bound = [](const fragile& state) { return state.bfs_key() == 0 ? 200 : 0; };
    return cheapest_path_guided(fragile(0), moves, is_far, bound, store).length();
  });
  ask([&](auto& store) {
    return cheapest_tree(fragile(0), moves, store).path_to(fragile(32)).length();
  });
  ask([&](auto& store) {
    return (*cheapest_paths(fragile(0), moves, is_far, store).begin()).size() - 1;
  });
}

TEST_CASE("and for a store that stages, a grid store, and the router") {
  const auto fork = [](const fragile& from, auto&& add) {
    for (const int bit : {0, 1}) add(fragile(2 * from.bfs_key() + bit));
  };
  throw_everywhere(
      11, [] { return hash_store<fragile>(); },
      [&](auto& store) { return bfs_path(fragile(1), fork, fragile(2500), store).length(); }, 37);

  const grid_map maze = generator::maze(151, 151, 1);
  const std::size_t length = solve(maze, {0, 0}, {150, 150}).length();
  throw_everywhere(
      length, [&] { return grid_store(maze); },
      [&](auto& store) { return solve(maze, {0, 0}, {150, 150}, store).length(); });
  throw_everywhere(
      length, [&] { return grid_router(maze); },
      [&](auto& router) { return router.route({0, 0}, {150, 150}).length(); });
}
