#include <bfspath/grid.hpp>
#include <cmath>
#include <ranges>

#include "support/catch.hpp"
#include "support/grounds.hpp"
#include "support/terrain.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

struct field_question {
  grid_map grid;
  grid_moves moves;
  seed_list seeds;
  bool towards;
  double scale = 1;  ///< What the field's map multiplies the costs of `grid` by.

  explicit field_question(std::mt19937& dice, bool valued)
      : grid(random_terrain(dice)), moves(random_moves(dice)), towards(roll(dice, 2) == 0) {
    for (int left = roll(dice, 5); left >= 0; --left) {
      const double value =
          valued ? (roll(dice, 2000) - 1000) / std::array{1.0, 37.0, 0.01}[dice() % 3] : 0;
      seeds.emplace_back(any_cell(grid, dice), value);
    }
  }

  [[nodiscard]] auto reference() const {
    seed_list scaled = seeds;
    for (auto& seed : scaled) seed.second /= scale;
    return [costs = reference_costs(grid, moves, scaled, towards), factor = scale](cell at) {
      return costs(at) * factor;
    };
  }

  search_status fill(grid_field& field, const auto& map, const auto& given,
                     const cost_limits& limit) const {
    return towards ? field.fill_to(map, given, moves, limit)
                   : field.fill_from(map, given, moves, limit);
  }

  [[nodiscard]] search_status status_when_complete() const {
    const auto is_open = [&](const auto& seed) { return grid.is_open(seed.first); };
    return std::ranges::any_of(seeds, is_open) ? found : unreachable;
  }

  /// Every cell that it has reached has the right cost, and a step that leads on rightly.
  std::size_t check_reached(const grid_field& field, const auto& expected) const {
    std::vector<cell> reached;
    for (const cell at : all_cells(grid)) {
      if (field.cost(at) == infinity) continue;
      reached.push_back(at);
      const std::optional<cell> next = field.step(at);
      const auto is_its_seed = [&](const auto& seed) {
        return seed.first == at && is_close(seed.second, expected(at));
      };
      const bool leads_on =
          next ? is_close(field.cost(*next) + scale * (towards ? step_cost(grid, moves, at, *next)
                                                               : step_cost(grid, moves, *next, at)),
                          expected(at))
               : std::ranges::any_of(seeds, is_its_seed);
      if (!leads_on || !is_close(field.cost(at), expected(at)))
        FAIL("at " << at.row << ',' << at.col);
    }
    std::vector<cell> listed(field.reached().begin(), field.reached().end());
    std::ranges::sort(listed);
    REQUIRE(listed == reached);
    return reached.size();
  }

  /// What a step and the rest of the way cost, or infinity if it is not legal and downhill.
  [[nodiscard]] double cost_by_way_of(const grid_field& field, const grid_map& opened, cell at,
                                      cell next) const {
    if (field.cost(next) >= field.cost(at) || step_cost(opened, moves, at, next) == infinity)
      return infinity;
    return field.cost(next) + scale * (towards || !grid.is_open(at)
                                           ? step_cost(opened, moves, at, next)
                                           : step_cost(grid, moves, next, at));
  }

  void check_free_steps(const grid_field& field, std::mt19937& dice) const {
    grid_map opened = grid;
    for (int left = 40; left > 0; --left) {
      const cell at = any_cell(grid, dice);
      CAPTURE(at.row, at.col);
      const auto taken = dice();
      const auto is_free = [&](cell next) {
        return (taken >> ((next.row - at.row + 1) * 3 + next.col - at.col + 1) & 1U) == 0;
      };
      opened.set_wall(at, false);
      double least = infinity;
      for (const cell next : reference_moves{&opened, moves.diagonals}(at)) {
        if (is_free(next) && (field.step(at) || !grid.is_open(at)))
          least = std::min(least, cost_by_way_of(field, opened, at, next));
      }
      const std::optional<cell> next = field.step(at, is_free);
      REQUIRE((next ? least < infinity && is_free(*next) &&
                          is_close(cost_by_way_of(field, opened, at, *next), least)
                    : least == infinity));
      if (grid.is_open(at)) REQUIRE(field.step(at, [](cell) { return true; }) == field.step(at));
      opened.set_wall(at, !grid.is_open(at));
    }
  }

  void check(grid_field& field, const auto& map, const auto& given, std::mt19937& dice) const {
    const auto expected = reference();
    const auto count_within = [&](double most) {
      return static_cast<std::size_t>(std::ranges::count_if(
          all_cells(grid), [&](cell at) { return expected(at) <= most + 1e-9; }));
    };
    const std::size_t all = count_within(1e99);
    REQUIRE(fill(field, map, given, {.max_states = all}) == status_when_complete());
    REQUIRE(check_reached(field, expected) == all);
    check_free_steps(field, dice);

    const cell at = any_cell(grid, dice);
    const cheapest_result<cell, double> way = field.path(at);
    REQUIRE((way.status == (expected(at) == infinity ? unreachable : found) &&
             way.cost == field.cost(at)));
    if (!way) return;
    REQUIRE((towards ? way.path.front() : way.path.back()) == at);
    REQUIRE(is_close(scale * cost_along(grid, moves, way.path) +
                         field.cost(towards ? way.path.back() : way.path.front()),
                     way.cost));

    const std::size_t within = count_within(expected(at));
    const double rounding = scale == 1 ? 0 : 1e-9;
    REQUIRE(fill(field, map, given, {.max_cost = expected(at) + rounding}) ==
            (within == all ? found : limit_reached));
    REQUIRE(check_reached(field, expected) == within);
    check_free_steps(field, dice);
    REQUIRE(fill(field, map, given, {.max_states = within - 1}) == limit_reached);
    REQUIRE(check_reached(field, expected) < within);
    check_free_steps(field, dice);
  }
};

}  // namespace

TEST_CASE("every cell of a field agrees with a plain Dijkstra") {
  std::mt19937 dice(81);
  grid_field field;
  for (int round = 0; round < 400; ++round) {
    CAPTURE(round);
    const field_question q(dice, round % 3 == 0);
    if (round % 3 == 0) {
      q.check(field, view_of(q.grid), q.seeds, dice);
    } else {
      q.check(field, q.grid, from_any(q.seeds | std::views::keys), dice);
    }
  }
}

TEST_CASE("a field over floating costs agrees with a plain Dijkstra") {
  std::mt19937 dice(83);
  grid_field field;
  for (int round = 0; round < 160; ++round) {
    CAPTURE(round);
    field_question q(dice, round % 2 == 0);
    q.scale = std::array{0.013, 0.7, 3.3}[dice() % 3];
    const grid_view view(
        q.grid.rows(), q.grid.cols(), [](cell) { return true; },
        [&](cell at) { return q.grid.is_open(at) ? q.grid.cost(at) * q.scale : infinity; });
    q.check(field, view, q.seeds, dice);
  }
}

TEST_CASE("a field over floating costs outlives its view, and its ways end despite rounding") {
  grid_field field;
  {
    const std::vector<double> costs{1, 1e20, 1e-20, 1e-20};
    const grid_view view(
        1, 4, [](cell) { return true; },
        [&](cell at) { return costs[static_cast<std::size_t>(at.col)]; });
    CHECK(field.fill_to(view, {0, 0}, {.max_cost = -1}) == limit_reached);
    CHECK(field.fill_to(view, {0, 0}, {.should_stop = [](auto) { return true; }}) == cancelled);
    CHECK(field.fill_to(view, std::vector<cell>()) == unreachable);
    REQUIRE(field.fill_from(view, {0, 0}) == found);
  }
  CHECK((field.path({0, 3}).path.size() == 4 && field.cost({0, 3}) == 1e20));
}

TEST_CASE("a field refuses a bad cost, and a view's cell that is cheaper than least_cost") {
  grid_field field;
  const auto is_open = [](cell) { return true; };
  const auto fills = [&](auto odd, double least, search_status expected) {
    const grid_view view(1, 9, is_open, [&](cell at) { return at.col == 4 ? odd : 3; });
    const grid_moves moves{.least_cost = least};
    return field.fill_to(view, {0, 0}, moves) == expected &&
           field.fill_from(view, {0, 0}, moves) == expected &&
           (field.cost({0, 0}) == 0) == (expected == found);
  };
  for (const double bad : {0.0, -1.0, -infinity, std::nan("")}) CHECK(fills(bad, 0, invalid_input));
  CHECK((fills(0.5, 0.5, found) && fills(0.5, 0.6, invalid_input)));
  CHECK((fills(2, 2, found) && fills(2, 2.1, invalid_input)));
  CHECK(field.fill_to(grid_view(1, 9, is_open), {0, 0}, grid_moves{.least_cost = 2}) ==
        invalid_input);
  CHECK(!field.step({0, 1}, is_open));
  CHECK(field.fill_to(grid_map(1, 9), {0, 0}, grid_moves{.least_cost = 2}) == found);
}

TEST_CASE("whole fields agree too where runs are long, and where the ground changes its kind") {
  std::mt19937 dice(82);
  grid_field field;
  for (int round = 0; round < 180; ++round) {
    CAPTURE(round);
    field_question q(dice, false);
    const int kind = round % 2 == 0 ? grounds - 1 : roll(dice, grounds);
    q.grid = random_ground(kind, 1 + roll(dice, 30), 1 + roll(dice, 200), dice);
    q.moves = {round % 4 < 2 ? diagonal::never : diagonal::no_corner, 1};
    for (auto& seed : q.seeds) seed.first = any_cell(q.grid, dice);
    const auto starts = from_any(q.seeds | std::views::keys);
    const grid_view view(q.grid.rows(), q.grid.cols(), [&](cell at) { return q.grid.is_open(at); });
    REQUIRE((round % 3 == 0 ? q.fill(field, view, starts, {})
                            : q.fill(field, q.grid, starts, {})) == q.status_when_complete());
    const reference_costs expected(q.grid, q.moves, q.seeds, q.towards);
    REQUIRE(std::cmp_equal(q.check_reached(field, expected),
                           std::ranges::count_if(all_cells(q.grid), [&](cell at) {
                             return expected(at) < infinity;
                           })));
    q.check_free_steps(field, dice);
  }
}

TEST_CASE("roomy ground is filled by spans") {
  for (const diagonal rule : {diagonal::never, diagonal::no_corner}) {
    std::size_t asked = 0;
    const grid_view view(40, 2000, [&](cell) { return ++asked > 0; });
    grid_field field;
    REQUIRE(field.fill_to(view, {0, 0}, grid_moves{rule, 1}) == found);
    // Spans ask about the seed and then each cell once. The engine asks about some again.
    CHECK(asked == 1 + 40 * 2000);
    CHECK(field.cost({39, 1999}) == (rule == diagonal::never ? 39 + 1999 : 1999));
  }
}

TEST_CASE("a field that has held costs goes back to depths") {
  // Spans read a row to its end before the next. The flood of costs first copies three rows.
  std::vector<cell> asked;
  const grid_view view(9, 500, [&](cell at) {
    asked.push_back(at);
    return true;
  });
  grid_field field;
  field.fill_to(view, {4, 0});
  const std::vector<cell> when_fresh = asked;
  field.fill_to(view, {4, 0}, diagonal::always);
  asked.clear();
  field.fill_to(view, {4, 0});
  CHECK((asked == when_fresh));
}

TEST_CASE("a field's bad input and limits") {
  grid_field field;
  static_assert(std::ranges::forward_range<decltype(field.reached())>);
  CHECK((field.cost({0, 0}) == infinity && field.reached().begin() == field.reached().end()));
  for (const grid_moves moves : {grid_moves{}, {diagonal::no_corner}}) {
    const grid_map grid = draw("..#/...");
    CHECK(field.fill_to(grid, {0, 0}, moves, {.should_stop = [](auto) { return true; }}) ==
          cancelled);
    CHECK(field.path({1, 2}).status == limit_reached);
    CHECK((field.fill_to(grid, {0, 0}, moves, {.max_cost = -1}) == limit_reached &&
           field.cost({0, 0}) == infinity));
    CHECK((field.fill_to(grid, {0, 0}, moves) == found &&
           field.path({0, 3}).status == invalid_input));
    CHECK((field.fill_to(grid, {0, 3}, moves) == invalid_input && field.cost({0, 0}) == infinity));
    CHECK(field.fill_to(grid, seed_list{{{0, 0}, std::nan("")}}, moves) == invalid_input);
    CHECK(field.fill_to(grid, {0, 0}, {diagonal::always, 3}) == invalid_input);
  }
}

TEST_CASE("a fill that is left with no seed is unreachable, and replaces the last") {
  const grid_map grid = draw("..#/..#");
  for (const grid_moves moves : {grid_moves{}, {diagonal::no_corner}}) {
    grid_field field;
    CHECK(field.fill_to(grid, from_any({cell(0, 2), cell(0, 0)}), moves) == found);
    CHECK(field.fill_to(grid, from_any({cell(0, 2), cell(1, 2)}), moves) == unreachable);
    CHECK((field.path({0, 0}).status == unreachable && std::ranges::empty(field.reached())));
    CHECK(field.fill_from(grid, {0, 2}, moves, {.max_cost = -1}) == unreachable);
    CHECK(field.fill_from(grid, std::vector<cell>(), moves) == unreachable);
    CHECK(field.fill_to(grid, seed_list{{{0, 0}, infinity}}, moves) == unreachable);
  }
}

TEST_CASE("the reached cells outlive a temporary field, and serve the range algorithms") {
  const auto make_field = [] {
    grid_field field;
    field.fill_to(draw("...#."), {0, 1});
    return field;
  };
  static_assert(!std::ranges::borrowed_range<decltype(make_field().reached())>);
  std::vector<int> columns;
  for (const int col :
       make_field().reached() | std::views::transform([](cell at) { return at.col; }))
    columns.push_back(col);
  std::ranges::sort(columns);
  CHECK((columns == std::vector{0, 1, 2} && std::ranges::distance(make_field().reached()) == 3));

  const grid_field field = make_field();
  CHECK(*std::ranges::min_element(field.reached(), {}, [&](cell at) { return field.cost(at); }) ==
        cell{0, 1});
}

TEST_CASE("goals of different worth may come from a map") {
  grid_field field;
  field.fill_to(grid_map(1, 5), std::map<cell, int>{{{0, 0}, 0}, {{0, 4}, -3}});
  CHECK((field.cost({0, 1}) == 0 && field.step({0, 1}) == cell{0, 2}));
}

TEST_CASE("a flee map may be made from the field that it replaces") {
  const grid_map grid(1, 9);
  grid_field field;
  field.fill_to(grid, {0, 0});
  const auto away = [&](cell at) { return std::pair(at, -1.5 * field.cost(at)); };
  CHECK(field.fill_to(grid, field.reached() | std::views::transform(away)) == found);
  CHECK((field.cost({0, 1}) == -5 && field.step({0, 1}) == cell{0, 2}));
}

TEST_CASE("on the largest grid, a range reads only what is near, and costs have room") {
  std::size_t asked = 0;
  const grid_view view(
      1 << 15, 1 << 15, [&](cell) { return ++asked > 0; }, [](cell) { return 255; });
  grid_field field;
  CHECK(field.fill_from(view, {9000, 9000}, diagonal::no_corner, {.max_cost = 2000}) ==
        limit_reached);
  CHECK((is_close(field.cost({9005, 9005}), 255 * 5 * std::sqrt(2.0)) && asked < 10'000));

  detail::cost_map largest(detail::grid_shape(1 << 15, 1 << 15));
  largest.reset({}, detail::cost_map::highest_path_cost(view));
  CHECK(largest.to_double(largest.to_fixed(255.0 * max_grid_cells)) == 255.0 * max_grid_cells);
}
