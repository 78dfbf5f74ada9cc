#pragma once

// A loop that the compiler vectorises at -O2 as well as at -O3. At -O2, GCC takes a loop only if
// it can see that no steps are left over and that no check for overlap is needed.

#include <cstddef>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// Calls `step` with each number below `count`. No step may touch an element that another writes.
template <class Step>
BFSPATH_DETAIL_INLINE void repeat_in_bulk(std::size_t count, Step step) {
  const std::size_t whole = count & ~std::size_t{3};
  BFSPATH_DETAIL_INDEPENDENT_STEPS
  for (std::size_t done = 0; done < whole; ++done) step(done);
  for (std::size_t done = whole; done < count; ++done) step(done);
}

}  // namespace bfspath::detail
