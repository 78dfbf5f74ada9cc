#pragma once

// Everything but the readers (io.hpp) and the threaded and MPI searches (scale/).

#include "bfspath/core/version.hpp"
#include "bfspath/grid.hpp"
#include "bfspath/puzzle.hpp"
#include "bfspath/search/distance.hpp"
#include "bfspath/search/moves.hpp"
#include "bfspath/search/path.hpp"
#include "bfspath/store/bit_store.hpp"
#include "bfspath/store/dense_store.hpp"
#include "bfspath/store/hash_store.hpp"
#include "bfspath/store/map_store.hpp"
