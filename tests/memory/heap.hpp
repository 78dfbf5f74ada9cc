#pragma once

// This test program replaces operator new, to count allocations and to make them fail.

#include <cstddef>

namespace support {

struct heap_counters {
  std::size_t allocations = 0;
  std::size_t live_bytes = 0;
  std::size_t peak_bytes = 0;
  long fuse = -1;  ///< Counts down with each `tick`; negative when not lit.
};

heap_counters& heap();

/// A point at which something could throw. Throws `std::bad_alloc` when the fuse runs out.
void tick();

template <class Action>
std::size_t allocations_in(Action action) {
  const std::size_t before = heap().allocations;
  action();
  return heap().allocations - before;
}

/// The most that `action` holds at once.
template <class Action>
long peak_bytes_in(Action action) {
  const std::size_t before = heap().peak_bytes = heap().live_bytes;
  action();
  return static_cast<long>(heap().peak_bytes - before);
}

}  // namespace support
