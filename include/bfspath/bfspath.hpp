#pragma once

// Everything but the readers (io.hpp) and the threaded and MPI searches (scale/).

#include "bfspath/core/permutation.hpp"
#include "bfspath/core/version.hpp"
#include "bfspath/grid.hpp"
#include "bfspath/puzzle.hpp"
#include "bfspath/search/all_paths.hpp"
#include "bfspath/search/bidirectional.hpp"
#include "bfspath/search/distance.hpp"
#include "bfspath/search/distance_table.hpp"
#include "bfspath/search/guided.hpp"
#include "bfspath/search/layers.hpp"
#include "bfspath/search/moves.hpp"
#include "bfspath/search/path.hpp"
#include "bfspath/search/resumable.hpp"
#include "bfspath/search/traverse.hpp"
#include "bfspath/search/tree.hpp"
#include "bfspath/search/zero_one.hpp"
#include "bfspath/store/bit_store.hpp"
#include "bfspath/store/dense_store.hpp"
#include "bfspath/store/hash_store.hpp"
#include "bfspath/store/map_store.hpp"
