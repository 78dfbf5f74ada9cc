// States that are equal up to a symmetry: Klotski. A key merges pieces of one shape, and mirror
// images too, and the moves that come back can still be played on the real board.

#include <algorithm>
#include <bfspath/bfspath.hpp>
#include <iostream>
#include <string>
#include <string_view>

// Five rows of four, inside a frame. `A` must reach the bottom, in the middle.
constexpr int width = 6;
constexpr std::string_view layout =
    "######"
    "#BAAC#"
    "#BAAC#"
    "#DFFE#"
    "#DGHE#"
    "#I..J#"
    "######";
constexpr std::size_t way_out = 5 * width + 3;
constexpr std::string_view pieces = "ABCDEFGHIJ";
constexpr std::string_view shapes = "@||||-oooo";

template <bool MergeMirrors>
struct board {
  std::string cells;

  [[nodiscard]] std::string bfs_key() const {
    std::string plain = cells;
    for (char& at : plain) at = pieces.find(at) < pieces.size() ? shapes[pieces.find(at)] : at;
    std::string mirrored = plain;
    for (auto row = mirrored.begin(); row != mirrored.end(); row += width)
      std::reverse(row, row + width);
    return MergeMirrors ? std::min(plain, mirrored) : plain;
  }
};

struct slide {
  char piece;
  int offset;
};

/// The cells with `piece` shifted by `offset`; empty if it does not fit there.
std::string shifted(const std::string& cells, char piece, int offset) {
  std::string moved = cells;
  std::ranges::replace(moved, piece, '.');
  for (std::size_t at = cells.find(piece); at != std::string::npos;
       at = cells.find(piece, at + 1)) {
    char& target = moved[at + static_cast<std::size_t>(offset)];
    if (target != '.') return {};
    target = piece;
  }
  return moved;
}

// A slide of one piece along any route is one move, so each piece has a small search of its own.
constexpr auto slides = [](const auto& now, auto&& add) {
  for (const char piece : pieces) {
    const auto steps = [&](int offset, auto&& reach) {
      for (const int next : {offset - width, offset + 1, offset + width, offset - 1}) {
        if (!shifted(now.cells, piece, next).empty()) reach(next);
      }
    };
    for (const auto [offset, depth] : bfspath::bfs_tree(0, steps)) {
      if (depth > 0) add({shifted(now.cells, piece, offset)}, slide{piece, offset});
    }
  }
};

int main() {
  const board<true> start{std::string(layout)};
  const auto is_out = [](const auto& now) {
    return now.cells[way_out] == 'A' && now.cells[way_out - 1] == 'A';
  };
  const auto found = bfspath::bfs_path(start, slides, is_out);

  std::string played = start.cells;
  for (const slide move :
       bfspath::moves_along<slide>(found.path, slides).value_or(std::vector<slide>())) {
    played = shifted(played, move.piece, move.offset);
    std::cout << move.piece;
  }
  std::cout << '\n' << found.length() << " moves lead to\n";
  for (std::size_t row = 0; row < played.size(); row += width)
    std::cout << played.substr(row, width) << '\n';
  std::cout << bfspath::bfs_layer_sizes(board<false>{start.cells}, slides).stats.discovered
            << " states, or " << bfspath::bfs_layer_sizes(start, slides).stats.discovered
            << " with mirror images merged\n";
}
