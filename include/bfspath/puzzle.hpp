#pragma once

// Sliding puzzles.

#include "bfspath/puzzle/numbering.hpp"
#include "bfspath/puzzle/sliding_puzzle.hpp"
#include "bfspath/puzzle/solve.hpp"
#include "bfspath/puzzle/solve_any.hpp"
#include "bfspath/search/moves.hpp"
#include "bfspath/search/path.hpp"
#include "bfspath/search/traverse.hpp"
#include "bfspath/store/bit_store.hpp"
