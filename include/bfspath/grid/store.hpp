#pragma once

#include "bfspath/grid/detail/kernel/grid_ledger.hpp"
#include "bfspath/grid/detail/kernel/grid_turn.hpp"
#include "bfspath/grid/map.hpp"
#include "bfspath/store/detail/built_in_store.hpp"

namespace bfspath {

/// A store of about a byte a cell, for any grid of the size of `map`.
class grid_store : public detail::built_in_store<grid_store, cell, detail::grid_ledger> {
 public:
  template <detail::grid Grid>
  explicit grid_store(const Grid& map)
      : built_in_store(detail::grid_ledger(detail::grid_shape(map.rows(), map.cols()))) {}
};

}  // namespace bfspath
