// function takes one cell

#include <bfspath/grid.hpp>

int main() {
  const bfspath::grid_view view(2, 2, [](int row, int col) { return row != col; });
}
