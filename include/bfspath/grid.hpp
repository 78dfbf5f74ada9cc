#pragma once

// Shortest paths on grids.

#include "bfspath/grid/cell.hpp"
#include "bfspath/grid/clearance.hpp"
#include "bfspath/grid/costed_neighbors.hpp"
#include "bfspath/grid/field.hpp"
#include "bfspath/grid/map.hpp"
#include "bfspath/grid/octile_router.hpp"
#include "bfspath/grid/regions.hpp"
#include "bfspath/grid/router.hpp"
#include "bfspath/grid/solve.hpp"
#include "bfspath/grid/solve_cheapest.hpp"
#include "bfspath/grid/solve_nearest.hpp"
#include "bfspath/grid/store.hpp"
#include "bfspath/grid/view.hpp"
#include "bfspath/grid/waypoints.hpp"
#include "bfspath/search/moves.hpp"
