#include "heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>

namespace support {

heap_counters& heap() {
  static heap_counters counters;
  return counters;
}

void tick() {
  if (heap().fuse < 0) return;
  if (--heap().fuse < 0) throw std::bad_alloc();
}

}  // namespace support

// Each block starts with its size.
constexpr std::size_t header = alignof(std::max_align_t);

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  auto* const block = static_cast<char*>(std::malloc(header + size));
  if (block == nullptr) return nullptr;
  std::memcpy(block, &size, sizeof size);
  support::heap_counters& heap = support::heap();
  ++heap.allocations;
  heap.live_bytes += size;
  heap.peak_bytes = std::max(heap.peak_bytes, heap.live_bytes);
  return block + header;
}

void* operator new(std::size_t size) {
  support::tick();
  void* const memory = operator new(size, std::nothrow);
  if (memory == nullptr) throw std::bad_alloc();
  return memory;
}

void* operator new[](std::size_t size) { return operator new(size); }

// Inlined, its call of free looks to GCC like a mismatch with new.
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  char* const block = static_cast<char*>(memory) - header;
  std::size_t size = 0;
  std::memcpy(&size, block, sizeof size);
  support::heap().live_bytes -= size;
  std::free(block);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
void operator delete[](void* memory) noexcept { operator delete(memory); }
void operator delete[](void* memory, std::size_t /*size*/) noexcept { operator delete(memory); }
