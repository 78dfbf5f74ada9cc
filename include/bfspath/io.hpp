#pragma once

// Readers for grids, scenarios and boards. They throw parse_error.

#include "bfspath/io/moving_ai.hpp"
#include "bfspath/io/parse_error.hpp"
#include "bfspath/io/read_boards.hpp"
#include "bfspath/io/read_grid.hpp"
