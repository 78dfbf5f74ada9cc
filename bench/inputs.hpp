#pragma once

// Inputs are made or read on first use, so a filtered run pays only for its own.

#include <cstdlib>
#include <memory>
#include <string>

namespace bench {

/// A function whose copies share one result of `make`.
template <class Make>
auto lazy(Make make) {
  using Value = decltype(make());
  return [make, slot = std::make_shared<std::unique_ptr<Value>>()]() -> const Value& {
    if (!*slot) *slot = std::make_unique<Value>(make());
    return **slot;
  };
}

/// The folder of public maps and boards; empty if none was given.
inline std::string data_dir() {
  const char* const folder = std::getenv("BFSPATH_DATA_DIR");
  return folder == nullptr ? "" : folder;
}

}  // namespace bench
