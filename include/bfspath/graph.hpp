#pragma once

// Shortest paths in a graph that is given as edges.

#include "bfspath/graph/costs.hpp"
#include "bfspath/graph/csr_graph.hpp"
#include "bfspath/graph/diameter.hpp"
#include "bfspath/graph/distances.hpp"
#include "bfspath/graph/layer_sizes.hpp"
#include "bfspath/graph/router.hpp"
#include "bfspath/graph/solve.hpp"
#include "bfspath/graph/solve_cheapest.hpp"
#include "bfspath/graph/store.hpp"
#include "bfspath/search/moves.hpp"
