// deleted

#include <bfspath/grid/router.hpp>

int main() { auto dangling = bfspath::grid_router(bfspath::grid_map(2, 2)).map().neighbors(); }
