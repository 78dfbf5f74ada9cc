// Built with -fno-exceptions -fno-rtti. Exits with the number of wrong answers.

#include <bfspath/bfspath.hpp>
#include <functional>
#include <sstream>

int main() {
  using namespace bfspath;
  const auto count_up = [](int n, auto&& add) { add(n + 1); };
  const sliding_puzzle puzzle(3, 3);
  int wrong = 0;
  const auto check = [&](bool right) { wrong += right ? 0 : 1; };

  check(bfs_path(0, count_up, 3).length() == 3);
  check(solve(grid_map(90, 90), {0, 0}, {89, 89}).length() == 178);
  check(solve(grid_map(-1, 3), {0, 0}, {0, 0}).status == search_status::invalid_input);
  check(bfs_path(std::string("23415x768"), puzzle.neighbors(), puzzle.goal()).length() == 19);
  check(!sliding_puzzle(2, 2, "1234").solvable("1234"));
  check(solve(puzzle, "23415x768").length() == 19);
  check(grid_router(grid_map(90, 90)).route({0, 0}, {89, 89}).length() == 178);
  check(puzzle_numbering(sliding_puzzle(5, 5)).size() == 0);

  const auto flip = [](std::size_t n, auto&& add) { add(n ^ 1U); };
  const std::identity same;
  std::stringstream file;
  check(make_distance_table(std::size_t{0}, flip, 200, same, same).save(file));
  check(load_distance_table(file, flip, 200, same, same).distance(1) == 1);
  const auto refused = load_distance_table(file, flip, 200, same, same);
  check(!refused.complete() && refused.path_from(199).status == search_status::invalid_input);
  return wrong;
}
