// Two bits a state: maps all 3,674,160 positions of the 2x2x2 cube, and solves the scramble given
// as arguments, such as `R U2 F'`. With no arguments it prints how many lie at each depth.
// `--table FILE` before the scramble loads the table from that file, or saves it there if it is
// new.

#include <algorithm>
#include <array>
#include <bfspath/bfspath.hpp>
#include <exception>
#include <filesystem>
#include <fstream>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// One corner stays still. A position is the order of the other seven, and the twists of six.
constexpr std::size_t orders = 5040;
constexpr std::size_t twists = 729;
using corners = std::array<std::size_t, 7>;

struct face {
  corners source;  // The place that each corner comes from in a quarter turn.
  corners twist;
};
constexpr std::array<face, 3> faces{{{{3, 0, 1, 2, 4, 5, 6}, {0, 0, 0, 0, 0, 0, 0}},
                                     {{4, 1, 2, 0, 6, 5, 3}, {2, 0, 0, 1, 1, 0, 2}},
                                     {{1, 5, 2, 3, 0, 4, 6}, {1, 2, 0, 0, 2, 1, 0}}}};
constexpr std::array<std::string_view, 9> turns{"U", "U2", "U'", "R", "R2", "R'", "F", "F2", "F'"};

std::size_t turn_order(std::size_t rank, const face& side) {
  corners before{};
  corners after{};
  bfspath::permutation_unrank(rank, before);
  for (std::size_t at = 0; at < 7; ++at) after[at] = before[side.source[at]];
  return bfspath::permutation_rank(after).value_or(0);
}

std::size_t turn_twist(std::size_t digits, const face& side) {
  corners before{};
  for (std::size_t at = 0; at < 6; ++at, digits /= 3) {
    before[at] = digits % 3;
    before[6] += 3 - before[at];  // The twists add up to whole turns.
  }
  for (std::size_t at = 6; at-- > 0;) {
    digits = 3 * digits + (before[side.source[at]] + side.twist[at]) % 3;
  }
  return digits;
}

/// What each of the nine turns makes of each value.
auto tabulate(std::size_t values, std::size_t (*quarter_turn)(std::size_t, const face&)) {
  std::vector<std::array<std::size_t, turns.size()>> table(values);
  for (std::size_t value = 0; value < values; ++value) {
    for (std::size_t turn = 0; turn < turns.size(); ++turn) {
      table[value][turn] =
          quarter_turn(turn % 3 == 0 ? value : table[value][turn - 1], faces[turn / 3]);
    }
  }
  return table;
}

/// `file` may be null.
auto load_or_build(const char* file, auto every_turn) {
  const std::identity same;
  if (file != nullptr && std::filesystem::exists(file)) {
    return bfspath::load_distance_table(std::ifstream(file, std::ios::binary), every_turn,
                                        orders * twists, same, same);
  }
  auto table =
      bfspath::make_distance_table(std::size_t{0}, every_turn, orders * twists, same, same);
  if (file != nullptr && !table.save(std::ofstream(file, std::ios::binary))) {
    throw std::runtime_error(std::string("cannot write ") + file);
  }
  return table;
}

int main(int argc, char** argv) try {
  const char* file = argc > 2 && argv[1] == std::string_view("--table") ? argv[2] : nullptr;
  const std::vector<std::string_view> scramble(argv + (file != nullptr ? 3 : 1), argv + argc);
  const auto order_after = tabulate(orders, turn_order);
  const auto twist_after = tabulate(twists, turn_twist);
  const auto after = [&](std::size_t cube, std::size_t turn) {
    return order_after[cube / twists][turn] * twists + twist_after[cube % twists][turn];
  };
  const auto every_turn = [&](std::size_t cube, auto&& add) {
    for (std::size_t turn = 0; turn < turns.size(); ++turn) add(after(cube, turn), turns[turn]);
  };

  std::size_t cube = 0;
  for (const std::string_view name : scramble) {
    const auto turn = static_cast<std::size_t>(std::ranges::find(turns, name) - turns.begin());
    if (turn == turns.size()) {
      throw std::runtime_error("a turn is U, R or F, alone or with 2 or ' after it");
    }
    cube = after(cube, turn);
  }

  const auto table = load_or_build(file, every_turn);
  if (scramble.empty()) {
    for (std::size_t depth = 0; depth < table.sizes.size(); ++depth) {
      std::cout << depth << ' ' << table.sizes[depth] << '\n';
    }
  } else if (const auto solution =
                 bfspath::moves_along<std::string_view>(table.path_from(cube).path, every_turn)) {
    std::cout << solution->size() << " turns:";
    for (const std::string_view turn : *solution) std::cout << ' ' << turn;
    std::cout << '\n';
  }
} catch (const std::exception& error) {
  std::cerr << "pocket_cube: " << error.what() << '\n';
  return 2;
}
