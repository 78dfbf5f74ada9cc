#include <array>
#include <bfspath/search/deepening.hpp>
#include <chrono>
#include <random>
#include <vector>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/mirrored.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

/// To prove a goal unreachable, IDA* walks every simple path.
constexpr int most_states_to_exhaust = 14;

constexpr auto no_bound = [](const auto& /*state*/) { return 0; };

/// Has `==` and no hash.
class position {
 public:
  explicit position(int at) : at_(at) {}
  [[nodiscard]] int at() const { return at_; }
  bool operator==(const position&) const = default;

 private:
  int at_;
};

}  // namespace

TEST_CASE("deepening finds a shortest path under any bound that never overestimates") {
  std::mt19937 dice(60);
  int with_path = 0;
  int without = 0;
  while (with_path < 300 || without < 100) {
    const random_question asked(dice);
    const bool has_path = asked.status() == found;
    if (asked.edges.size() > (has_path ? 40 : most_states_to_exhaust)) continue;
    ++(has_path ? with_path : without);
    const reference_search<int> back({asked.goal}, asked.edges.reversed());
    const auto ragged = [&](int state) {
      return back.depth.contains(state) && state % 3 != 0 ? back.distance(state) : std::size_t{0};
    };
    REQUIRE(asked.accepts(bfs_path_deepening(asked.start, asked.edges, asked.goal, ragged)));
  }
}

TEST_CASE("deepening gives a playable path among merged states") {
  std::mt19937 dice(61);
  for (int round = 0; round < 200; ++round) {
    const mirrored_question asked(dice);
    if (asked.plain.edges.size() > most_states_to_exhaust) continue;
    asked.check(bfs_path_deepening(asked.start, asked.moves(), asked.goal, no_bound));
  }
}

TEST_CASE("deepening takes several starts, a predicate, and a state with no hash") {
  const auto both_ways = [](const position& now) {
    return std::array{position(now.at() - 1), position(now.at() + 1)};
  };
  const auto is_ten = [](const position& now) { return now.at() == 10; };
  CHECK(
      bfs_path_deepening(from_any({position(0), position(13)}), both_ways, is_ten, no_bound).path ==
      std::vector{position(13), position(12), position(11), position(10)});
}

TEST_CASE("deepening follows a path that is too long for the call stack") {
  constexpr int far = 100'000;
  const result<int> answer = bfs_path_deepening(0, count_up, far, [](int n) { return far - n; });
  CHECK(answer.length() == far);
  CHECK(answer.stats == search_stats{far + 1, far});
}

TEST_CASE("deepening knows each state of a long path, whatever it has stepped back from") {
  constexpr int last = 200;
  // Each state leads to a dead end, then back to every state before it, and then on.
  const auto moves = [](int n, auto&& add) {
    if (n < 0) return;
    add(-n - 1);
    for (int earlier = 0; earlier < n; ++earlier) add(earlier);
    if (n < last) add(n + 1);
  };
  const auto bound = [](int n) { return n < 0 ? 0 : last + 1 - n; };
  const result<int> answer = bfs_path_deepening(0, moves, last + 1, bound, {.max_depth = last + 1});
  CHECK(answer.status == unreachable);
  CHECK(answer.stats.expanded == 2 * std::size_t{last + 1});
}

TEST_CASE("deepening ends at each limit") {
  const auto search = [](int goal, const limits& limit) {
    return bfs_path_deepening(0, count_up, goal, no_bound, limit);
  };
  CHECK(search(4, {.max_depth = 4}).length() == 4);
  CHECK(search(4, {.max_depth = 3}).status == limit_reached);
  // The passes to depths 0 to 3 generate 2, 3, 4 and 5 states, and the last one 5.
  CHECK(search(4, {.max_states = 19}).length() == 4);
  CHECK(search(4, {.max_states = 18}).status == limit_reached);
  CHECK(search(4, {.max_states = 18}).stats.discovered == 18);
  CHECK(search(4, {.max_states = 0}).status == limit_reached);
  CHECK(search(-1, {.deadline = std::chrono::steady_clock::now()}).status == limit_reached);
  CHECK(search(-1, {.should_stop = [](auto so_far) { return so_far.expanded > 500; }}).status ==
        cancelled);
}

TEST_CASE("deepening says unreachable only when no branch was cut") {
  const graph chain = chain_of_three();
  CHECK(bfs_path_deepening(0, chain, 7, no_bound).status == unreachable);
  CHECK(bfs_path_deepening(0, chain, 7, no_bound, {.max_depth = 2}).status == unreachable);
  CHECK(bfs_path_deepening(0, chain, 7, no_bound, {.max_depth = 1}).status == limit_reached);
  CHECK(bfs_path_deepening(0, chain, 1e30, no_bound).status == invalid_input);
}
