#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <bfspath/puzzle.hpp>
#include <bfspath/search/path.hpp>
#include <sstream>
#include <unordered_set>

#include "expect.hpp"

using namespace bfspath;

namespace {

void grids() {
  const cell from;
  const cell to{1U, 2L};
  EXPECT(to.row == 1 && to.col == 2 && from < to && std::unordered_set{from, to}.size() == 2);
  EXPECT(hash_value(from) != hash_value(to) && max_grid_cells >= std::size_t{1} << 30U);
  grid_map grid(2, 3);
  EXPECT(grid.set_wall({0, 1}, true) && grid.contains({0, 1}) && !grid.is_open({0, 1}));
  EXPECT(grid.rows() == 2 && grid.cols() == 3 && grid != grid_map());
  const grid_view view(2, 3, [&](cell at) { return grid.is_open(at); });
  EXPECT(view.rows() == 2 && view.cols() == 3 && view.contains(to) && view.is_open(to));
  EXPECT(bfs_path(from, grid.neighbors(), to).path ==
         bfs_path(from, view.neighbors(diagonal::never), to).path);
  grid_store store(view);
  EXPECT(solve(grid, from, to, limits{}).length() == 3 &&
         solve(view, from, to, store, limits{}).length() == 3);
  EXPECT(solve(grid, from, to, diagonal::no_corner, limits{}).length() == 3);
  const result<cell> slanted = solve(grid, from, to, diagonal::one_corner, store, limits{});
  EXPECT(moves_along<char>(slanted.path, grid.neighbors(diagonal::always)) ==
         std::vector{'3', 'r'});
  grid_router router(grid);
  EXPECT(router.map() == grid && router.route(from, to, limits{}).length() == 3);
  EXPECT(router.set_wall({1, 1}, true) && !router.route(from, to) &&
         grid_router(view).route(from, to));
}

void puzzles() {
  const sliding_puzzle puzzle(2, 2);
  EXPECT(puzzle.rows() == 2 && puzzle.cols() == 2 &&
         puzzle.goal() == sliding_puzzle(2, 2, "123x").goal());
  EXPECT(puzzle.is_board("213x") && !puzzle.solvable("213x"));
  EXPECT(sliding_puzzle::tile(10) == 'A' && sliding_puzzle::tile_number('x') == 0);
  EXPECT(moves_along<char>(solve(puzzle, "1x32", limits{}).path, puzzle.neighbors()) ==
         std::vector{'d'});
  const puzzle_numbering boards(puzzle);
  EXPECT(boards.size() == 12 && boards.state_of(boards.index_of("1x32")) == "1x32");
  EXPECT(bfs_path(boards.index_of("1x32"), boards.neighbors(), boards.index_of("123x")).length() ==
         1);
}

void readers() {
  std::istringstream in;
  const auto text = [&](const char* contents) -> std::istream& {
    return in = std::istringstream(contents);
  };
  const grid_file file = read_grid(text("B#A\n"));
  EXPECT(file.grid.cols() == 3 && file.start == cell(0, 2) && file.goal == cell(0, 0));
  EXPECT(read_grid(text("1\n1\n"), grid_layout::square_matrix).grid ==
         read_grid(text("1 1\n*\n"), grid_layout::rink).grid);
  const scenario_query query = read_scenario(text("version 1\n0 a.map 4 2 0 0 3 1 4\n")).at(0);
  EXPECT(query.map == "a.map" && query.rows == 2 && query.cols == 4 && query.line == 2);
  EXPECT(query.from == cell(0, 0) && query.to == cell(1, 3));
  const board_entry board = read_boards(text("1 2 3 0")).at(0);
  EXPECT(board.rows == 2 && board.cols == 2 && board.tiles == "123x" && board.line == 1);
  EXPECT(read_boards(text("12345x"), 2, 3).size() == 1);
  try {
    EXPECT(read_grid(text("..\n.?\n"), grid_layout::any).grid.rows() < 0);
  } catch (const parse_error& error) {
    const std::runtime_error& base = error;
    EXPECT(error.line == 2 && error.column == 2 && std::string(base.what()).ends_with(error.cause));
  }
}

}  // namespace

int main() {
  grids();
  puzzles();
  readers();
}
