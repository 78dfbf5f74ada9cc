#include <bfspath/io/read_grid.hpp>
#include <tuple>

#include "fuzz.hpp"

void fuzz::run(const std::string& bytes) {
  using enum bfspath::grid_layout;
  for (const bfspath::grid_layout layout : {any, square_matrix, rink}) {
    check_reader(bytes, [&](std::istream& in) {
      const auto [grid, start, goal] = bfspath::read_grid(in, layout);
      const auto cells =
          static_cast<std::size_t>(grid.rows()) * static_cast<std::size_t>(grid.cols());
      expect(cells <= bytes.size());
      expect(cells == 0 || (grid.contains(start) && grid.contains(goal)));
      return std::tuple(grid, start, goal);
    });
  }
}
