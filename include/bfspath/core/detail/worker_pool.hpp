#pragma once

#include <concepts>
#include <cstddef>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// Has `size()` workers, and `run(job)` returns when each has done `job(its number)`.
template <class Pool>
concept worker_pool = requires(Pool& pool, void (*job)(std::size_t)) {
  { pool.size() } -> std::same_as<std::size_t>;
  pool.run(job);
};

struct lone_worker {
  static std::size_t size() { return 1; }
  static void run(auto job) { job(0); }
};

static_assert(worker_pool<lone_worker>);

}  // namespace bfspath::detail
