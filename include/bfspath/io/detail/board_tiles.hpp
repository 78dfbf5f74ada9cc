#pragma once

// From tokens to the tiles of a sliding puzzle.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/io/detail/tokens.hpp"
#include "bfspath/puzzle/sliding_puzzle.hpp"

namespace bfspath::detail {

/// 0 for the blank, else the tile's number. Tiles from 10 to 35 may be written as capitals.
inline std::optional<std::size_t> tile_value(std::string_view tile) {
  if (tile == "x" || tile == "X" || tile == "_" || tile == "*") return 0;
  if (tile.size() == 1 && tile[0] >= 'A' && tile[0] <= 'Z') {
    return static_cast<std::size_t>(sliding_puzzle::tile_number(tile[0]));
  }
  return to_number(tile);
}

/// Whether each token is a row, or a board, of one-character tiles: `123 456 78x`.
inline bool are_run_together(const std::vector<token>& words) {
  if (words.size() < 2) return true;
  const auto like_first = [&](const token& word) {
    return word.text.size() == words[0].text.size();
  };
  return words[0].text.size() > 2 && std::all_of(words.begin(), words.end(), like_first);
}

/// A token for each tile of a line, on a board whose size may be unknown yet.
inline std::vector<token> cut_into_tiles(const std::vector<token>& words,
                                         const std::optional<puzzle_frame>& frame) {
  const bool has_blank_as_ten =
      frame && frame->cells() == 10 && words.size() == frame->cols() &&
      std::ranges::count(words, std::string_view("10"), &token::text) == 1;
  const bool single_digits =
      frame && frame->cells() <= 10 && words.size() != frame->cells() && !has_blank_as_ten;
  const bool lone_number =
      frame && frame->cols() != 2 && words.size() == 1 && words[0].text.size() == 2;
  if (!single_digits && (lone_number || !are_run_together(words))) return words;
  std::vector<token> tiles;
  for (const token& word : words) {
    for (std::size_t at = 0; at < word.text.size(); ++at) {
      tiles.push_back({word.text.substr(at, 1), {word.at.line, word.at.column + at}});
    }
  }
  return tiles;
}

/// The state of a board of `cells` cells, each tile of which must appear once.
inline std::string to_board(const std::vector<token>& tiles, std::size_t cells) {
  // From 34 cells on, X is a tile as well; it is the blank only where there is no other.
  constexpr auto tile_x = static_cast<std::size_t>(sliding_puzzle::tile_number('X'));
  const auto is_blank_tile = [](const token& tile) { return tile_value(tile.text) == 0U; };
  const auto is_other_blank = [&](const token& tile) {
    return tile.text != "X" && is_blank_tile(tile);
  };
  const bool x_is_tile = cells > tile_x && std::ranges::any_of(tiles, is_other_blank);
  // Where nothing else is, the number of cells is the blank.
  const std::size_t most = std::ranges::any_of(tiles, is_blank_tile) ? cells - 1 : cells;
  const std::string whose = " in the board that starts on line " + std::to_string(tiles[0].at.line);
  std::string board;
  for (const token& tile : tiles) {
    const std::size_t value =
        x_is_tile && tile.text == "X" ? tile_x : tile_value(tile.text).value_or(SIZE_MAX);
    if (value > most) {
      const char* const advice = to_number(tile.text) ? "; for a larger board, give its size" : "";
      fail(tile.at, "unknown tile " + shown(tile.text) + "; expected 1 to " +
                        std::to_string(cells - 1) + ", or x for the blank" + advice);
    }
    const char symbol = sliding_puzzle::tile(static_cast<int>(value % cells));
    if (board.find(symbol) != std::string::npos) {
      fail(tile.at, "a repeated tile " + shown(tile.text) + whose);
    }
    board += symbol;
  }
  if (board.size() < cells) {
    fail(tiles.back().at, "a missing tile: " + counted(board.size(), "tile") + whose +
                              ", expected " + std::to_string(cells));
  }
  return board;
}

/// Whether the tiles, in some order, count from a blank up.
inline bool is_board(const std::vector<token>& tiles) {
  std::vector<bool> seen(tiles.size());
  for (const token& tile : tiles) {
    const std::size_t value = tile_value(tile.text).value_or(SIZE_MAX);
    if (value > tiles.size() || seen[value % tiles.size()]) return false;
    seen[value % tiles.size()] = true;
  }
  return true;
}

}  // namespace bfspath::detail
