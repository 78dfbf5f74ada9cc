#pragma once

#include <utility>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath::detail {

/// Owns a `T`, or borrows it if `T` is a reference, and is assignable either way. Constness does
/// not propagate, since a user's store or function need not mark its queries const.
template <class T>
class maybe_owned {
 public:
  explicit maybe_owned(T value) : value_(std::move(value)) {}
  T& operator*() const { return value_; }

 private:
  mutable T value_;
};

template <class T>
class maybe_owned<T&> {
 public:
  explicit maybe_owned(T& value) : value_(&value) {}
  T& operator*() const { return *value_; }

 private:
  T* value_;
};

}  // namespace bfspath::detail
