#include <bfspath/bfspath.hpp>

int main() { return bfspath::solve(bfspath::grid_map(2, 2), {0, 0}, {1, 1}).length() == 2 ? 0 : 1; }
