#pragma once

#include <atomic>
#include <memory>
#include <utility>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// A value that is set when first needed, and shared by copies and threads. Nobody waits: threads
/// that find it missing each make one, and the first to finish is kept.
template <class T>
class shared_once {
 public:
  [[nodiscard]] const T* get() const { return slot_->value.load(std::memory_order_acquire); }

  /// Returns the value that was kept.
  const T* offer(std::shared_ptr<const T> made) const {
    const T* kept = nullptr;
    if (!slot_->value.compare_exchange_strong(kept, made.get())) return kept;
    slot_->owner = std::move(made);
    return get();
  }

 private:
  struct slot {
    std::atomic<const T*> value{nullptr};
    std::shared_ptr<const T> owner;
  };

  std::shared_ptr<slot> slot_ = std::make_shared<slot>();
};

}  // namespace bfspath::detail
