#pragma once

#include <bfspath/core/limits.hpp>
#include <cstddef>
#include <thread>
#include <utility>
#include <vector>

#include "support/catch.hpp"

namespace support {

/// Notes what `on_layer` is told, and checks that the depths count up, on the thread that made it.
class layer_log {
 public:
  using sizes = std::vector<std::size_t>;

  bfspath::limits listen(bfspath::limits limit = {}) {
    limit.on_layer = [this](std::size_t depth, std::size_t size) {
      if (depth == 0) first_ = told_.size();
      is_orderly_ &= first_ + depth == told_.size() && std::this_thread::get_id() == thread_;
      told_.push_back(size);
    };
    return limit;
  }

  /// All since the last call.
  sizes take() {
    CHECK(is_orderly_);
    first_ = 0;
    return std::exchange(told_, {});
  }

 private:
  sizes told_;
  std::size_t first_ = 0;  // Where the depths last began at 0.
  bool is_orderly_ = true;
  std::thread::id thread_ = std::this_thread::get_id();
};

}  // namespace support
