#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <chrono>

#include "grid_generator.hpp"
#include "support/catch.hpp"
#include "support/data.hpp"
#include "support/grounds.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

bool agrees(const result<cell>& answer, const grid_map& grid, cell from, cell to) {
  const result<cell> expected = solve(grid, from, to);
  return answer.status == expected.status && answer.length() == expected.length() &&
         (!answer || is_walk(answer.path, from, to, grid));
}

detail::wall_rows rows_of(const grid_map& grid) {
  detail::wall_rows walls(grid.rows(), grid.cols());
  for (int index = 0; index < grid.rows() * grid.cols(); ++index) {
    const cell at(index / grid.cols(), index % grid.cols());
    if (grid.is_open(at)) walls.set_word(at, walls.word(at) ^ std::uint64_t{1} << (at.col % 64));
  }
  return walls;
}

/// Gates lead from the top row to a hall, from which ragged dead ends hang. The right half is a
/// sealed room, which makes the map roomy and keeps the backward probe busy.
grid_map aisles(int side, int gate_gap, int aisle_gap, int width) {
  return generator::paint(side, side, [=](int row, int col) {
    if (col >= side / 2) return col == side / 2;
    if (row <= 2) return row == 1 && col % gate_gap != 0;
    return col % aisle_gap >= width + row / 2 % 2;
  });
}

/// One of the eight reflections of a square.
cell reflect(cell at, int side, int way) {
  if (way % 2 == 1) at.col = side - 1 - at.col;
  if (way / 2 % 2 == 1) at.row = side - 1 - at.row;
  return way < 4 ? at : cell(at.col, at.row);
}

result<cell> run_alone(auto& search) {
  const search_status status = search.advance(1'000'000'000).status();
  return {status, status == found ? search.path() : std::vector<cell>()};
}

}  // namespace

TEST_CASE("the router agrees with bfs_path at every size, as walls change") {
  std::mt19937 dice(30);
  for (const int rows : {1, 2, 7, 8, 9, 62, 63, 64, 65, 129}) {
    for (const int cols : {1, 2, 7, 8, 9, 63, 64, 65, 128, 200}) {
      for (int kind = 0; kind < grounds; ++kind) {
        grid_map grid = random_ground(kind, rows, cols, dice);
        grid_router router(grid);
        for (int query = 0; query < 12; ++query) {
          const cell from = any_cell(grid, dice);
          const cell to = any_cell(grid, dice);
          const result<cell> answer = router.route(from, to);
          CAPTURE(rows, cols, kind, query);
          REQUIRE(agrees(answer, grid, from, to));
          for (const cell at :
               {any_cell(grid, dice), answer ? answer.path[answer.length() / 2] : to}) {
            REQUIRE(router.set_wall(at, grid.is_open(at)));
            grid.set_wall(at, grid.is_open(at));
          }
        }
        REQUIRE(router.map() == grid);
      }
    }
  }
}

TEST_CASE("the tile and run searches are each right alone, on any ground") {
  std::mt19937 dice(31);
  for (int round = 0; round < 240; ++round) {
    const int rows = 1 + roll(dice, 140);
    const grid_map grid = random_ground(round % grounds, rows, 1 + roll(dice, 200), dice);
    detail::tile_search tiles(grid.rows(), grid.cols());
    const detail::wall_rows walls = rows_of(grid);
    detail::run_search runs(60'000);
    for (int index = 0; index < grid.rows() * grid.cols(); ++index) {
      const cell at(index / grid.cols(), index % grid.cols());
      tiles.set_wall(at, !grid.is_open(at));
    }
    for (int query = 0; query < 12; ++query) {
      const cell from = any_cell(grid, dice);
      const cell to = any_cell(grid, dice);
      if (!grid.is_open(from) || !grid.is_open(to)) continue;
      CAPTURE(round, query);
      tiles.begin(from, to);
      REQUIRE(agrees(run_alone(tiles), grid, from, to));
      runs.begin(walls, from, to);
      REQUIRE(agrees(run_alone(runs), grid, from, to));
    }
  }
}

TEST_CASE("a map that is roomy but for a maze is routed when the run search is full") {
  const grid_map maze = generator::maze(127, 127, 1);
  const grid_map grid = generator::paint(
      127, 400, [&](int row, int col) { return col < 127 && !maze.is_open({row, col}); });
  grid_router router(grid);
  for (int row = 0; row < 127; row += 6) {
    CHECK(agrees(router.route({0, 0}, {row, 20}), grid, {0, 0}, {row, 20}));
  }
}

TEST_CASE("the router's ends and limits") {
  grid_router small(draw("..#/#.."));
  CHECK(small.route({0, 0}, {2, 1}).status == invalid_input);
  CHECK(small.route({0, 2}, {0, 0}).status == unreachable);
  CHECK(small.route({0, 0}, {0, 0}).length() == 0);
  CHECK_FALSE(small.set_wall({-1, 0}, true));
  CHECK(grid_router(grid_map(0, 5)).route({0, 0}, {0, 0}).status == invalid_input);
  CHECK(grid_router(grid_view(2, 70, [](cell at) { return at != cell(0, 9); }))
            .route({0, 0}, {0, 69})
            .length() == 71);

  for (const grid_map& grid : {generator::maze(99, 99, 1), generator::serpentine(99, 99),
                               generator::random(99, 99, 1, 20), grid_map(99, 99)}) {
    grid_router router(grid);
    const auto status = [&](const limits& limit) {
      return router.route({0, 0}, {98, 98}, limit).status;
    };
    const result<cell> whole = solve(grid, {0, 0}, {98, 98});
    CHECK(status({.max_depth = whole.length()}) == found);
    CHECK(status({.max_depth = whole.length() - 1}) == limit_reached);
    CHECK(status({.max_states = whole.stats.discovered}) == found);
    CHECK(status({.max_states = whole.length()}) == limit_reached);
    CHECK(status({.deadline = std::chrono::steady_clock::now()}) == limit_reached);
    CHECK(status({.should_stop = [](auto) { return true; }}) == cancelled);
    CHECK(status({}) == found);
  }
}

TEST_CASE("a walled-in end is found out without filling the map") {
  for (const grid_map& grid :
       {generator::maze(601, 601, 1), generator::random(601, 601, 1, 20), grid_map(601, 601)}) {
    grid_router router(grid);
    for (int at = 0; at < 81; ++at) {
      router.set_wall({296 + at / 9, 296 + at % 9}, at % 9 % 8 == 0 || at / 9 % 8 == 0);
    }
    const limits brief{
        .should_stop = [](const search_stats& so_far) { return so_far.discovered > 60'000; }};
    CHECK(router.route({0, 0}, {300, 300}, brief).status == unreachable);
    CHECK(router.route({300, 300}, {0, 0}, brief).status == unreachable);
  }
}

TEST_CASE("a later arrival at a fork takes only the openings that it reaches sooner") {
  const detail::wall_rows walls = rows_of(aisles(400, 10, 8, 1));
  detail::run_search runs(60'000);
  runs.begin(walls, {0, 0}, {0, 399});
  const detail::wall_rows one_gate = rows_of(aisles(400, 400, 8, 1));
  detail::run_search once(60'000);
  once.begin(one_gate, {0, 0}, {0, 399});
  CHECK(run_alone(runs).status == unreachable);
  CHECK(run_alone(once).status == unreachable);
  // Each of the twenty gates is nearer than those before it to half of the aisles, on average.
  CHECK(runs.stats().expanded < 12 * once.stats().expanded);
}

TEST_CASE("dead-end aisles cost the router no more steps than solve, however they lie") {
  constexpr int side = 600;
  for (const grid_map& shape :
       {aisles(side, 10, 8, 1), aisles(side, 12, 24, 6), aisles(side, 6, 100, 1)}) {
    for (int way = 0; way < 8; ++way) {
      grid_map grid(side, side);
      for (int index = 0; index < side * side; ++index) {
        const cell at(index / side, index % side);
        grid.set_wall(reflect(at, side, way), !shape.is_open(at));
      }
      REQUIRE(rows_of(grid).style() == detail::map_style::roomy);
      grid_router router(grid);
      const cell from = reflect({0, 0}, side, way);
      for (const cell goal : {cell(0, side - 1), cell(side - 1, 200)}) {
        const cell to = reflect(goal, side, way);
        const std::size_t plain = solve(grid, from, to).stats.expanded;
        const limits bound{.should_stop = [plain](const search_stats& so_far) {
          return so_far.expanded > 2 * plain;
        }};
        CAPTURE(way, goal.row);
        CHECK(agrees(router.route(from, to, bound), grid, from, to));
      }
    }
  }
}

TEST_CASE("a search on trial gives way in thin aisles, and not in wide ones") {
  for (const int width : {1, 12}) {
    const grid_map grid = aisles(600, 600, 16, width);
    const detail::wall_rows walls = rows_of(grid);
    detail::run_search runs(60'000);
    runs.begin(walls, {0, 0}, {0, 599});
    detail::on_trial trial(runs);
    detail::stop_reason end;
    while (!end) end = trial.advance(detail::run_search<>::batch_size);
    CHECK(trial.has_failed() == (width == 1));
    if (trial.has_failed())
      CHECK(8 * runs.steps_taken() < solve(grid, {0, 0}, {0, 599}).stats.expanded);
  }
}

TEST_CASE("the run search does not follow long aisles far past a goal that is near") {
  const grid_map grid = aisles(1000, 1000, 16, 12);
  const detail::wall_rows walls = rows_of(grid);
  detail::run_search runs(60'000);
  runs.begin(walls, {2, 100}, {0, 100});
  CHECK(agrees(run_alone(runs), grid, {2, 100}, {0, 100}));
  CHECK(8 * runs.stats().expanded < solve(grid, {2, 100}, {0, 100}).stats.expanded);
}

TEST_CASE("a turn of the run search ends among stubs that count as no runs") {
  const detail::wall_rows comb = rows_of(generator::paint(3, 2000, [](int row, int col) {
    return row == 1 ? col % 2 == 1 || col > 1990 : row == 2 && col < 1999;
  }));
  detail::run_search runs(60'000);
  runs.begin(comb, {0, 0}, {2, 1999});
  CHECK_FALSE(runs.advance(detail::run_search<>::batch_size));
  CHECK(run_alone(runs).status == unreachable);
}

TEST_CASE("every four-way Moving AI answer", "[data][long]") {
  std::size_t right = 0;
  for (const auto& file : data_files("maps", "", ".map")) {
    std::ifstream map_text(file);
    std::ifstream scenario(file.string() + ".scen");
    grid_router router(read_grid(map_text).grid);
    const std::vector<map_answer> answers = answers_for(file);
    std::size_t line = 0;
    for (const scenario_query& query : read_scenario(scenario)) {
      const result<cell> answer = router.route(query.from, query.to);
      right += static_cast<std::size_t>(answer.length() == answers.at(line++).four_way &&
                                        is_walk(answer.path, query.from, query.to, router.map()));
    }
  }
  CHECK(right == 29'819);
}
