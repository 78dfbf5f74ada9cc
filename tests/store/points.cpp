#include <array>
#include <bfspath/search/path.hpp>
#include <bfspath/search/tree.hpp>
#include <cstdint>
#include <tuple>

#include "support/catch.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;

namespace {

/// Searches random graphs whose states are spread out by `place`, with one store throughout.
template <class Place>
void check_placed(Place place) {
  using State = decltype(place(0));
  static_assert(detail::point_like<State>);
  std::mt19937 dice(50);
  hash_store<State> store;
  for (int round = 0; round < 120; ++round) {
    const random_question q(dice);
    std::map<State, int> numbers;
    for (int n = 0; n < q.edges.size(); ++n) numbers[place(n)] = n;
    const auto moves = [&](const State& from, auto&& add) {
      for (const int to : q.edges(numbers.at(from))) add(place(to));
    };
    const auto answer = bfs_path(place(q.start), moves, place(q.goal), store);
    REQUIRE(std::ranges::equal(answer.path, q.expected.path_to(q.goal), {}, {}, place));
    REQUIRE(answer.stats == q.expected.stats_until(q.goal));
    const int other = roll(dice, q.edges.size());
    REQUIRE(store.contains(place(other)) == (q.expected.position(other) < answer.stats.discovered));
    REQUIRE(bfs_tree(place(q.start), moves).distance(place(other)) == q.expected.distance(other));
  }
}

}  // namespace

TEST_CASE("points are found wherever they lie, close together or not") {
  check_placed([](int n) { return n - 3000; });
  check_placed([](int n) { return n * 40; });
  check_placed([](int n) { return n % 1500 == 1499 ? n * 100'000 : n; });
  check_placed([](int n) { return static_cast<std::uint64_t>(n) - 20; });
  check_placed([](int n) { return static_cast<std::uint64_t>(n) << 51U; });
  check_placed([](int n) { return std::pair(n / 70 - 9, static_cast<char>(n % 70)); });
  check_placed([](int n) { return std::tuple(n % 2 == 0, std::array{n / 2 % 9, -n / 18}); });
}
