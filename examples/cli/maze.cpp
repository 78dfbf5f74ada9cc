#include <algorithm>
#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <iostream>
#include <string>
#include <vector>

#include "files.hpp"
#include "picture.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

using bfspath::cell;
using bfspath::grid_map;

maze read_maze(std::istream& in) {
  constexpr int first_byte_of_png = 0x89;
  if (in.peek() == first_byte_of_png) return read_picture(in);
  bfspath::grid_file file = bfspath::read_grid(in);
  if (!file.grid.contains(file.goal)) throw bfspath::parse_error(1, 1, "the grid has no cells");
  return {std::move(file.grid), file.start, file.goal};
}

cell choose_end(const maze_options& options, const grid_map& grid, const std::string& flag,
                const std::optional<int_pair>& given, const std::optional<cell>& in_file) {
  if (!given) {
    if (in_file) return *in_file;
    throw failure(input_name(options.file) +
                  ": the border does not show the two ends; give --from and --to");
  }
  const int origin = options.one_based ? 1 : 0;
  const cell end(given->first - origin, given->second - origin);
  if (grid.contains(end)) return end;
  throw failure(flag + ' ' + std::to_string(given->first) + ',' + std::to_string(given->second) +
                " is outside the " + size_text(grid.rows(), grid.cols()) +
                " grid, whose rows and columns count from " + std::to_string(origin));
}

void print_map(const grid_map& grid, std::vector<cell> path) {
  const bool coloured = colour_wanted();
  const cell from = path.front();
  const cell to = path.back();
  std::ranges::sort(path);
  auto next = path.begin();
  for (int row = 0; row < grid.rows(); ++row) {
    std::string line;
    for (cell at(row, 0); at.col < grid.cols(); ++at.col) {
      if (next == path.end() || *next != at) {
        line += grid.is_open(at) ? '.' : '#';
        continue;
      }
      ++next;
      const std::string symbol = at == from ? "A" : at == to ? "B" : "o";
      line +=
          coloured ? (symbol == "o" ? "\x1B[1;31m" : "\x1B[1;32m") + symbol + "\x1B[0m" : symbol;
    }
    std::cout << line << '\n';
  }
}

void print(const maze_options& options, const grid_map& grid, std::vector<cell> path) {
  if (options.print == "length") {
    std::cout << path.size() - 1 << '\n';
  } else if (options.print == "map") {
    print_map(grid, std::move(path));
  } else if (options.print == "moves") {
    const auto moves = bfspath::moves_along<char>(path, grid.neighbors(options.rule));
    if (moves) std::cout << std::string_view(moves->data(), moves->size()) << '\n';
  } else {
    const int origin = options.one_based ? 1 : 0;
    for (const cell at : path) std::cout << at.row + origin << ' ' << at.col + origin << '\n';
  }
}

}  // namespace

exit_code run(const maze_options& options) {
  const maze given = read_input(options.file, read_maze);
  const cell from = choose_end(options, given.grid, "--from", options.from, given.from);
  const cell to = choose_end(options, given.grid, "--to", options.to, given.to);
  bfspath::result<cell> found = solve(given.grid, from, to, options.rule);
  if (options.image) {
    write_output(*options.image, draw_picture(given.grid, from, to, options.rule, found));
  }
  if (!found) {
    std::cout << "no path\n";
    return no_answer;
  }
  print(options, given.grid, std::move(found.path));
  return answered;
}

}  // namespace cli
