#pragma once

// What `puzzle --goal` asks for: the tiles of one board, or an order that has a name.

#include <bfspath/io/read_boards.hpp>
#include <cstddef>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "files.hpp"

namespace cli {

inline std::vector<bfspath::board_entry> read_sized(std::istream& in,
                                                    const std::optional<int_pair>& size) {
  try {
    return size ? bfspath::read_boards(in, size->first, size->second) : bfspath::read_boards(in);
  } catch (const bfspath::parse_error& error) {
    if (!error.cause.ends_with("give its size")) throw;
    throw bfspath::parse_error(error.line, error.column, error.cause + " with --size RxC");
  }
}

/// The tiles in a clockwise spiral from the top left, and the blank at its end.
inline std::string snail_goal(int rows, int cols) {
  const std::string in_order = bfspath::sliding_puzzle(rows, cols).goal();
  std::string goal = in_order;
  std::size_t placed = 0;
  int at = -1;
  const auto walk = [&](int steps, int stride) {
    for (; steps > 0 && placed < goal.size(); --steps) {
      at += stride;
      goal[static_cast<std::size_t>(at)] = in_order[placed++];
    }
  };
  for (int turns = 0, way = 1; placed < goal.size(); ++turns, way = -way) {
    walk(cols - turns, way);
    walk(rows - 1 - turns, way * cols);
  }
  return goal;
}

inline bfspath::board_entry read_goal(const std::string& tiles,
                                      const std::optional<int_pair>& size) {
  try {
    std::istringstream text(tiles);
    const auto goals = read_sized(text, size);
    if (goals.size() != 1) throw failure("--goal: expected one board");
    return goals[0];
  } catch (const bfspath::parse_error& error) {
    throw failure(std::string("--goal: ") + error.what() + " (or give snail or blank-first)");
  }
}

inline bfspath::sliding_puzzle puzzle_for(const bfspath::board_entry& board,
                                          const puzzle_options& options) {
  bfspath::sliding_puzzle usual(board.rows, board.cols);
  if (!options.goal) return usual;
  if (*options.goal == "snail") return {board.rows, board.cols, snail_goal(board.rows, board.cols)};
  if (*options.goal == "blank-first") {
    return {board.rows, board.cols, 'x' + usual.goal().substr(0, usual.goal().size() - 1)};
  }
  // Tiles on one line do not show an oblong size, so they take the board's.
  const bfspath::board_entry goal = read_goal(
      *options.goal, board.rows == board.cols ? options.size : int_pair(board.rows, board.cols));
  if (goal.rows != board.rows || goal.cols != board.cols) {
    throw failure(at_line(options.file, board.line,
                          "this board is " + size_text(board.rows, board.cols) +
                              ", but the goal is " + size_text(goal.rows, goal.cols)));
  }
  return {board.rows, board.cols, goal.tiles};
}

}  // namespace cli
