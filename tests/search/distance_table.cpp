#include <bfspath/search/distance_table.hpp>
#include <cstdlib>
#include <functional>

#include "support/tables.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

/// State `n` is equivalent to `n % classes.size()`. Each move leads to any equivalent of its
/// target, and each state lists its moves in an order of its own.
graph with_copies(const graph& classes, int copies, std::mt19937& dice) {
  graph states;
  for (int state = 0; state < copies * classes.size(); ++state) {
    std::vector<int>& out = states.edges.emplace_back(classes(state % classes.size()));
    for (int& to : out) to += classes.size() * roll(dice, copies);
    std::ranges::shuffle(out, dice);
  }
  return states;
}

/// Takes the first move to a nearer class each time.
std::vector<int> first_way_down(int from, const graph& states, auto distance) {
  if (distance(from) == no_path) return {};
  std::vector<int> path{from};
  for (std::size_t left = distance(from); left > 0; --left) {
    path.push_back(
        *std::ranges::find_if(states(path.back()), [&](int to) { return distance(to) < left; }));
  }
  return path;
}

}  // namespace

TEST_CASE("a distance table agrees with the reference, or knows that it cannot") {
  check_tables([](auto goal, const graph& edges, const limits& limit) {
    return make_distance_table(goal, edges, edges.edges.size(), std::identity(), std::identity(),
                               limit);
  });
}

TEST_CASE("a distance table refuses a wrong numbering, and a one-way move into it") {
  const std::identity same;
  CHECK(make_distance_table(5, chain_of_three(), 3, same, same).status == invalid_input);
  CHECK(make_distance_table(0, chain_of_three(), 2, same, same).status == invalid_input);
  CHECK(make_distance_table(0, chain_of_three(), 3, same, [](std::size_t) { return 0; }).status ==
        invalid_input);
  const auto table = make_distance_table(0, graph{{{}, {0}, {}}}, 3, same, same);
  CHECK(table.path_from(1).status == invalid_input);
  CHECK(table.path_from(2).status == unreachable);
  CHECK(table.path_from(-1).status == invalid_input);
}

TEST_CASE("a distance table numbered by the absolute value gives a path that can be played") {
  const auto along = [](int n, auto&& add) {
    if (n < 5) add(n + 1);
    if (n > -5) add(n - 1);
  };
  const auto table =
      make_distance_table(0, along, 6, [](int n) { return std::abs(n); }, std::identity());
  CHECK(table.path_from(-3).path == std::vector{-3, -2, -1, 0});
  CHECK(table.path_from(3).path == std::vector{3, 2, 1, 0});
}

TEST_CASE("a distance table whose numbering merges states follows the moves that were given") {
  std::mt19937 dice(43);
  for (int round = 0; round < 60; ++round) {
    const graph classes = both_ways(random_graph(dice), false);
    const graph states = with_copies(classes, 2 + roll(dice, 3), dice);
    const auto class_of = [&](int state) { return state % classes.size(); };
    const int goal = roll(dice, states.size());
    const reference_search<int> expected({class_of(goal)}, classes);
    const limits limit = round % 2 == 0 ? limits{} : limits{.max_depth = 3};
    const auto distance = [&](int state) {
      const std::size_t moves = expected.distance(class_of(state));
      return moves <= limit.max_depth.value_or(moves) ? moves : no_path;
    };
    const auto table =
        make_distance_table(goal, states, classes.edges.size(), class_of, std::identity(), limit);
    for (int probe = 0; probe < 30; ++probe) {
      const int from = roll(dice, states.size());
      REQUIRE(table.distance(from) == distance(from));
      REQUIRE(table.path_from(from).path == first_way_down(from, states, distance));
    }
  }
}

TEST_CASE("a distance table scans a few words a state, however thin its layers") {
  const int rows = GENERATE(1, 30, 400);
  const int cols = 160'000 / rows;
  const auto steps = [=](int n, auto&& add) {
    if (n >= cols) add(n - cols);
    if (n % cols > 0) add(n - 1);
    if (n % cols < cols - 1) add(n + 1);
    if (n / cols < rows - 1) add(n + cols);
  };
  using moves = decltype(steps);
  const std::size_t cells = static_cast<std::size_t>(rows) * static_cast<std::size_t>(cols);
  const detail::numbered_space<int, moves&, std::identity, std::identity> space{
      detail::maybe_owned<moves&>(steps), {cells, {}}, detail::maybe_owned<std::identity>({})};
  detail::depth_codes codes(cells);
  const limits none;
  detail::table_builder builder(space, codes, none);
  detail::lone_worker pool;
  const layers_result layers = builder.build({0}, pool);
  CHECK(layers.stats == search_stats{cells, cells});
  CHECK(layers.sizes.size() == static_cast<std::size_t>(rows + cols - 1));
  CHECK(builder.words_scanned() >= codes.words() - 2);
  CHECK(builder.words_scanned() <= 2 * cells);
}
