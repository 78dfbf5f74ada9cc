// deleted

#include <bfspath/grid/map.hpp>

int main() { auto dangling = bfspath::grid_map(2, 2).neighbors(); }
