// Each choice of `--print`.

#include <algorithm>
#include <bfspath/grid/waypoints.hpp>
#include <bfspath/search/moves.hpp>
#include <cmath>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

#include "costs.hpp"
#include "maze.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

char symbol_of_ground(const maze& given, cell at) {
  const bool is_wall = given.shows_wall(at);
  if (given.has_rooms()) {
    if (!is_wall) return ' ';
    if (at.row % 2 == 0) return at.col % 2 == 0 ? '+' : '-';
    return at.col % 2 == 0 ? '|' : '#';
  }
  if (is_wall) return '#';
  if (!given.has_costs()) return '.';
  return given.cost(at) > 9 ? '+'
                            : static_cast<char>('0' + std::max(std::lround(given.cost(at)), 1L));
}

/// `stops` are the cells to show the path on.
void print_map(const maze& given, std::vector<cell> stops) {
  const bool coloured = colour_wanted();
  std::ranges::sort(stops);
  const auto symbol_at = [&](cell at) -> std::string {
    const bool is_start = std::ranges::binary_search(given.starts, at);
    const bool is_end = is_start || std::ranges::binary_search(given.goals, at);
    if (!is_end && !std::ranges::binary_search(stops, at)) return {symbol_of_ground(given, at)};
    const std::string symbol = is_start ? "A" : is_end ? "B" : "o";
    return coloured ? (is_end ? "\x1B[1;32m" : "\x1B[1;31m") + symbol + "\x1B[0m" : symbol;
  };
  for (int row = 0; row < given.grid.rows(); ++row) {
    std::string line;
    for (cell at(row, 0); at.col < given.grid.cols(); ++at.col) {
      const std::string symbol = symbol_at(at);
      const bool is_wide = given.has_rooms() && at.col % 2 == 1;
      const std::string side(is_wide ? 1 : 0, symbol == "-" ? '-' : ' ');
      line.append(side).append(symbol).append(side);
    }
    std::cout << line << '\n';
  }
}

/// A move between rooms is two between cells, so half of those are left out.
template <class Item>
std::vector<Item> one_for_each_place(const maze& given, std::vector<Item> items) {
  if (!given.has_rooms()) return items;
  std::vector<Item> kept;
  for (std::size_t at = 0; at < items.size(); at += 2) kept.push_back(items[at]);
  return kept;
}

}  // namespace

void print_answer(const maze& given, const maze_answer& found, const maze_options& options) {
  const std::vector<cell> stops = one_for_each_place(given, found.path);
  if (options.print == "length") {
    std::cout << stops.size() - 1 << '\n';
  } else if (options.print == "cost" && !given.real_costs.empty() &&
             (found.cost < 1 || found.cost > 1e7)) {
    std::cout << std::setprecision(15) << found.cost
              << '\n';  // Eight decimals would be too few, or too many.
  } else if (options.print == "cost") {
    std::cout << cost_text(given.has_rooms() ? found.cost / 2 : found.cost) << '\n';
  } else if (options.print == "map") {
    print_map(given, stops);
  } else if (options.print == "moves") {
    const auto moves = bfspath::moves_along<char>(found.path, given.grid.neighbors(options.rule));
    if (!moves) return;
    const std::vector<char> letters = one_for_each_place(given, *moves);
    std::cout << std::string_view(letters.data(), letters.size()) << '\n';
  } else {
    for (const cell at : options.print == "path" ? stops : bfspath::path_waypoints(stops)) {
      const cell place = given.place_of(at);
      std::cout << place.row + options.origin() << ' ' << place.col + options.origin() << '\n';
    }
  }
}

}  // namespace cli
