#include <array>
#include <bfspath/search/distance.hpp>
#include <bfspath/search/moves.hpp>
#include <bfspath/search/path.hpp>
#include <bfspath/store/bit_store.hpp>
#include <cmath>
#include <functional>
#include <memory>
#include <ranges>
#include <string>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/stores.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("every store gives the reference's path and counts") {
  with_each_store([](auto& store) {
    std::mt19937 dice(2);
    for (int round = 0; round < 300; ++round) {
      const random_question q(dice);
      const result<int> answer = bfs_path(q.start, std::cref(q.edges), q.goal, store);
      REQUIRE(q.accepts(answer));
      REQUIRE(answer.path == q.expected.path_to(q.goal));
      REQUIRE(answer.stats == q.expected.stats_until(q.goal));
    }
  });
}

TEST_CASE("push functions, predicates, several starts and distances agree with the reference") {
  std::mt19937 dice(3);
  bit_store<int> bits(most_states);
  for (int round = 0; round < 300; ++round) {
    const random_question q(dice);
    const auto push = [&](int from, auto&& add) {
      for (const int to : q.edges(from)) add(to);
    };
    const std::vector starts{q.start, roll(dice, q.edges.size()), q.start};
    const reference_search expected(starts, q.edges);
    const auto answer = bfs_path(from_any(starts), push, [&](int at) { return at == q.goal; });
    REQUIRE(answer.path == expected.path_to(q.goal));
    REQUIRE(answer.stats == expected.stats_until(q.goal));
    REQUIRE(bfs_distance(from_any(starts), push, q.goal).length() == expected.distance(q.goal));
    const auto distance = bfs_distance(q.start, push, q.goal, bits);
    REQUIRE(distance.status == q.status());
    REQUIRE(distance.length() == q.distance());
  }
}

TEST_CASE("the call in each of its shapes") {
  const auto pull = [](long n) { return std::array{n + 1, 2 * n}; };
  const std::vector<long> expected{1, 2, 4, 5};
  CHECK(bfs_path(1L, pull, 5).path == expected);
  CHECK(bfs_path<long, decltype(pull)>(1, pull, 5).path == expected);
  CHECK(bfs_path<long>(from_any({1L}), pull, 5L, hash_store<long>(), limits{}).path == expected);
  CHECK(bfs_path(from_any(std::vector<long>()), pull, 5).status == unreachable);

  const auto erased = [](int n, const std::function<void(int)>& add) { add(n + 1); };
  CHECK(bfs_path(0, erased, 2).length() == 2);
  auto move_only = [step = std::make_unique<int>(2)](int n, auto& add) mutable { add(n + *step); };
  CHECK(bfs_path(0, std::ref(move_only), 4).length() == 2);
  const result<int> moved_in = bfs_path(0, std::move(move_only), 4);
  CHECK(moved_in.length() == 2);

  const auto grow = [](const std::string& word, auto add) { add(word + "a"); };
  CHECK(bfs_path(std::string(), grow, "aa").length() == 2);
}

TEST_CASE("a pull range is read no further than the goal") {
  CHECK(bfs_path(0, [](int n) { return std::views::iota(n); }, 5000).length() == 1);
}

TEST_CASE("a goal that the State cannot hold is not cut down to one that it can") {
  CHECK(bfs_path(0, count_up, (1LL << 32) + 3).status == invalid_input);
  const auto count_down = [](auto n) { return std::array{static_cast<decltype(n)>(n - 1)}; };
  CHECK(bfs_path(0, count_down, 4294967295U).status == invalid_input);
  CHECK(bfs_path(0U, count_down, -1).status == invalid_input);
  for (const double goal : {1e30, -1e30, 2147483648.0, 2.5, std::nan("")}) {
    CHECK(bfs_path(0, count_up, goal).status == invalid_input);
  }
  CHECK(bfs_path(0, count_down, -2.0).length() == 2);
  CHECK(bfs_path(0.0F, count_down, -1e300).status == invalid_input);
  CHECK(bfs_path(0.5F, count_down, -1.5).length() == 2);
}

TEST_CASE("a state stays valid while the store grows") {
  const auto name = [](int n) { return std::string(34, '.') + std::to_string(100'000 + n); };
  bool intact = true;
  const auto fan_out = [&](const std::string& from, auto&& add) {
    const int n = std::stoi(from.substr(34)) - 100'000;
    const std::string before = name(n);
    for (int i = 1; i <= 1000; ++i) {
      add(name(n * 1000 + i));
      intact = intact && from == before;
    }
  };
  CHECK(bfs_path(name(0), fan_out, name(9000)).length() == 2);
  map_store<std::map<std::string, std::string>> mapped;
  CHECK(bfs_path(name(0), fan_out, name(9000), mapped).length() == 2);
  CHECK(intact);
}

TEST_CASE("moves_along gives the first label of each step") {
  bool bridge = true;
  const auto moves = [&](int n, auto&& add) {
    if (n == 1 && !bridge) return;
    add(n + 1, "walk");
    add(n + 1, "run");
  };
  const auto path = bfs_path(0, moves, 2).path;
  CHECK(moves_along<std::string>(path, moves) == std::vector<std::string>{"walk", "walk"});
  CHECK(moves_along<std::string>(std::vector{0}, moves) == std::vector<std::string>{});
  CHECK_FALSE(moves_along<char>(path, count_up).has_value());
  bridge = false;
  CHECK_FALSE(moves_along<std::string>(path, moves).has_value());
}
