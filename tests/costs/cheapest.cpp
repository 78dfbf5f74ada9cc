#include <bfspath/bfspath.hpp>
#include <cmath>
#include <functional>
#include <limits>
#include <ranges>

#include "support/catch.hpp"
#include "support/mirrored.hpp"
#include "support/stores.hpp"
#include "support/weighted.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

/// Free, small, middling and huge costs, by turns.
std::int64_t whole_price(std::mt19937& dice, int round) {
  constexpr std::array<std::int64_t, 4> most{2, 10, 1'000'000, std::int64_t{1} << 49U};
  return static_cast<std::int64_t>(std::uint64_t{dice()} * dice() >> 1U) %
         most[static_cast<std::size_t>(round % 4)];
}

double real_price(std::mt19937& dice, int round) {
  return std::ldexp(roll(dice, 1000) / 7.0, round % 2 == 0 ? 0 : roll(dice, 1200) - 1000);
}

template <class Cost>
struct costed_question {
  random_question plain;
  weighted_graph<Cost> edges;
  std::map<int, Cost> costs = edges.dijkstra(plain.start);

  costed_question(std::mt19937& dice, Cost (*price)(std::mt19937&, int), int round)
      : plain(dice), edges(plain.edges, [&] { return price(dice, round); }) {}

  /// A guided search may differ by the rounding of its sums.
  [[nodiscard]] bool accepts(const cheapest_result<int, Cost>& answer, int goal,
                             Cost slack = 0) const {
    if (!costs.contains(goal))
      return answer.status == unreachable && answer.cost == cheapest_result<int, Cost>().cost;
    return answer && answer.cost - costs.at(goal) <= slack * costs.at(goal) &&
           edges.cost_along(answer.path) == answer.cost && answer.path.front() == plain.start &&
           answer.path.back() == goal;
  }
};

template <class Cost>
void check_searches(auto& store, Cost (*price)(std::mt19937&, int), Cost slack) {
  std::mt19937 dice(70);
  for (int round = 0; round < 200; ++round) {
    const costed_question<Cost> q(dice, price, round);
    const int start = q.plain.start;
    const int goal = q.plain.goal;
    const auto moves = std::cref(q.edges);
    REQUIRE(q.accepts(cheapest_path<Cost>(start, moves, goal, store), goal));

    // Valid, and not consistent.
    std::map<int, Cost> bounds = q.edges.reversed().dijkstra(goal);
    for (auto& entry : bounds) entry.second /= static_cast<Cost>(1 + roll(dice, 2) * roll(dice, 9));
    const auto bound = [&](int state) {
      return bounds.contains(state) ? bounds.at(state) : Cost{99};
    };
    REQUIRE(q.accepts(cheapest_path_guided<Cost>(start, moves, goal, bound, store), goal, slack));

    const auto tree = cheapest_tree<Cost>(start, moves, store);
    REQUIRE((tree.complete() && q.accepts(tree.path_to(goal), goal)));
    std::map<int, Cost> listed;
    for (Cost before = 0; const auto [state, cost] : tree) {
      REQUIRE((std::exchange(before, cost) <= cost && tree.cost(state) == cost));
      listed[state] = cost;
    }
    REQUIRE(listed == q.costs);
  }
}

std::vector<std::vector<int>> reference_cheapest(const costed_question<std::int64_t>& q,
                                                 auto is_goal) {
  std::int64_t least = INT64_MAX;
  for (const auto& [state, cost] : q.costs) least = is_goal(state) ? std::min(least, cost) : least;
  std::set<std::vector<int>> paths{{q.plain.start}};
  for (auto path = paths.begin(); path != paths.end(); ++path) {
    for (const auto& [to, step] : q.edges(path->back())) {
      std::vector<int> longer = *path;
      longer.push_back(to);
      if (q.costs.at(path->back()) + step == q.costs.at(to)) paths.insert(longer);
    }
  }
  std::erase_if(paths, [&](const auto& path) {
    return !is_goal(path.back()) || q.costs.at(path.back()) != least;
  });
  return {paths.begin(), paths.end()};
}

}  // namespace

TEST_CASE("the searches by cost agree with a plain Dijkstra, with every store") {
  with_each_store([](auto& store) { check_searches<std::int64_t>(store, whole_price, 0); });
  hash_store<int> store;
  check_searches<double>(store, real_price, 1e-9);
}

TEST_CASE("the limits of a search by cost") {
  with_each_store([](auto& store) {
    std::mt19937 dice(71);
    for (int round = 0; round < 150; ++round) {
      const costed_question<std::int64_t> q(dice, whole_price, round % 3);
      const auto moves = std::cref(q.edges);
      const int goal = q.plain.expected.order[dice() % q.costs.size()];
      const std::int64_t cost = q.costs.at(goal);
      const std::map<int, std::int64_t> left = q.edges.reversed().dijkstra(goal);
      const auto bound = [&](int state) {
        return state % 2 == 0 && left.contains(state) ? left.at(state) : 0;
      };
      for (const double most : {static_cast<double>(cost), static_cast<double>(cost) - 0.5}) {
        const cost_limits limit{.max_cost = most};
        for (const auto& answer :
             {cheapest_path(q.plain.start, moves, goal, store, limit),
              cheapest_path_guided(q.plain.start, moves, goal, bound, store, limit)}) {
          REQUIRE((most < static_cast<double>(cost) ? answer.status == limit_reached
                                                    : q.accepts(answer, goal)));
        }
        const auto tree = cheapest_tree(q.plain.start, moves, store, limit);
        const auto within = std::ranges::count_if(
            q.costs, [&](auto entry) { return static_cast<double>(entry.second) <= most; });
        REQUIRE((std::ranges::distance(tree) == within &&
                 tree.complete() == (within == std::ssize(q.costs))));
      }
      const auto count = q.costs.size();
      REQUIRE(cheapest_tree(q.plain.start, moves, store, {.max_states = count}).complete());
      const auto cut = cheapest_tree(q.plain.start, moves, store, {.max_states = count - 1});
      REQUIRE((cut.status == limit_reached && cut.stats.discovered == count - 1));
    }
  });
  const auto endless = with_cost(count_up, [](int, int) { return 2; });
  CHECK(cheapest_path(0, endless, -1, {.deadline = std::chrono::steady_clock::now()}).status ==
        limit_reached);
  CHECK(cheapest_path(0, endless, -1,
                      {.should_stop = [](auto so_far) { return so_far.expanded > 99; }})
            .status == cancelled);
}

TEST_CASE("cheapest_paths lists and counts what the reference does, with every store") {
  with_each_store([](auto& store) {
    std::mt19937 dice(72);
    for (int round = 0; round < 200; ++round) {
      const costed_question<std::int64_t> q(
          dice, [](std::mt19937& more, int) { return std::int64_t{1} + roll(more, 2); }, 0);
      if (q.plain.edges.size() > 100) continue;
      const auto is_goal = [&](int state) { return state % 7 == q.plain.goal % 7; };
      const auto all = cheapest_paths(q.plain.start, std::cref(q.edges), is_goal, store);
      const auto expected = reference_cheapest(q, is_goal);
      REQUIRE((all.count() == expected.size() &&
               std::ranges::equal(std::multiset(all.begin(), all.end()), expected)));
      std::set<int> on_a_path;
      for (const auto& path : expected) on_a_path.insert(path.begin(), path.end());
      REQUIRE(std::ranges::is_permutation(all.states(), on_a_path));
      REQUIRE(all.cost == (expected.empty() ? INT64_MAX : q.edges.cost_along(expected[0])));
      const auto one = cheapest_paths(q.plain.start, std::cref(q.edges), q.plain.goal, store);
      REQUIRE(one.count() ==
              reference_cheapest(q, [&](int n) { return n == q.plain.goal; }).size());
    }
  });
}

TEST_CASE("costs that are no costs") {
  const auto each = [](auto cost) {
    return with_cost(count_up, [cost](int, int) { return cost; });
  };
  constexpr double infinity = std::numeric_limits<double>::infinity();
  CHECK(cheapest_path(0, each(-1), 2).status == invalid_input);
  CHECK(cheapest_path(0, each(INT64_MAX / 2), 2).cost == INT64_MAX - 1);
  CHECK(cheapest_path(0, each(INT64_MAX / 2), 3).status == invalid_input);
  CHECK(cheapest_path(0, each(UINT64_MAX), 1).status == invalid_input);
  CHECK(cheapest_path<std::int16_t>(0, each(20'000), 2).status == invalid_input);
  for (const double bad : {-0.5, -infinity, std::nan(""), 1e308}) {
    CHECK(cheapest_path<double>(0, each(bad), 2).status == invalid_input);
  }
  CHECK(cheapest_path<float>(0, each(1e100), 1).status == invalid_input);
  CHECK(cheapest_path<float>(0, each(0.5), 3).cost == 1.5F);
  CHECK(cheapest_path<double>(0, each(infinity), 2).status == unreachable);
  CHECK(cheapest_path<double>(0, each(infinity), 2).cost == infinity);
  CHECK(cheapest_path<double>(0, each(-0.0), 2).cost == 0);
  CHECK(cheapest_paths(0, each(0), 2).status == invalid_input);
}

TEST_CASE("moves_along gives the cheapest move of a step, and with_cost keeps labels") {
  const auto travel = [](int n, auto&& add) {
    add(n + 1, 5, "walk");
    add(n + 1, 2, "bus");
    add(n + 1, 2, "tram");
  };
  CHECK(moves_along<std::string>(cheapest_path(0, travel, 1).path, travel) ==
        std::vector<std::string>{"bus"});
  const grid_map grid(2, 2);
  const auto moves =
      with_cost(grid.neighbors(), [](cell, cell to) { return to == cell{0, 1} ? 9 : 1; });
  CHECK(moves_along<char>(cheapest_path({0, 0}, moves, {1, 1}, grid_store(grid)).path, moves) ==
        std::vector{'d', 'r'});
}

TEST_CASE("under a merging key, the paths by cost can be played") {
  std::mt19937 dice(73);
  for (int round = 0; round < 200; ++round) {
    const mirrored_question q(dice);
    const auto moves = with_cost(q.moves(), [](image, image) { return 3; });
    q.check(cheapest_path(q.start, moves, q.goal));
    q.check(cheapest_tree(q.start, moves, own_store<image>()).path_to(q.goal));
    const auto all = cheapest_paths(q.start, moves, q.goal);
    for (const std::vector<image>& path : all | std::views::take(9)) q.check({found, path});
  }
}

TEST_CASE("sums tie within their rounding, and no further") {
  const grid_map open(6, 13);
  const auto moves = with_cost(open.neighbors(diagonal::always), [](cell from, cell to) {
    return from.row != to.row && from.col != to.col ? std::sqrt(2.0) : 1.0;
  });
  CHECK(cheapest_paths<double>({0, 0}, moves, {5, 12}).count() == 792U);
  CHECK(cheapest_paths<float>({0, 0}, moves, {5, 12}).count() == 792U);

  const auto triangle = [](double first, double second, double direct) {
    return [=](int from, auto&& add) {
      if (from == 0) add(1, first);
      if (from < 2) add(2, from == 0 ? direct : second);
    };
  };
  CHECK(cheapest_paths<double>(0, triangle(0.1, 0.2, 0.3), 2).count() == 2U);
  CHECK(cheapest_paths<double>(0, triangle(0.1, 0.2, 0.3 + 1e-13), 2).count() == 1U);
  CHECK(cheapest_paths<float>(0, triangle(8e6, 8e6, 16'000'001), 2).count() == 1U);
  CHECK(cheapest_paths<float>(0, triangle(1e-60, 1, 9), 2).status == invalid_input);
  CHECK(cheapest_paths<double>(0, triangle(1, 1e-60, 9), 2).status == invalid_input);
}

TEST_CASE("an invalid tree answers nothing") {
  const auto moves = [](int from, auto&& add) {
    for (const int to : {1, 2}) {
      if (from == 0) add(to, to + 1);
    }
    if (from == 2) add(1, -5);
  };
  with_each_store([&](auto& store) {
    const auto tree = cheapest_tree(0, moves, store);
    CHECK((tree.status == invalid_input && !tree.contains(1) && tree.begin() == tree.end()));
    CHECK((tree.cost(1) == INT64_MAX && !tree.predecessor(1)));
    CHECK(tree.path_to(1).reason == "a move's cost is negative or NaN");
  });
  const auto tree = bfs_tree(0, count_up, dense_store<int>(5));
  CHECK((tree.path_to(1).status == invalid_input && tree.distance(1) == no_path));
  CHECK((tree.begin() == tree.end() && !tree.nearest(std::identity())));
  CHECK(bfs_components(std::vector{0}, count_up, dense_store<int>(5)).count() == 0);
}
