#pragma once

#include <concepts>
#include <optional>
#include <utility>

#include "bfspath/store/detail/built_in_store.hpp"

namespace bfspath {

/// A store in a map from each state to its predecessor: `std::map`, `std::unordered_map`, or any
/// other with their interface. A start maps to itself.
template <class Map>
  requires std::same_as<typename Map::key_type, typename Map::mapped_type>
class map_store : public detail::counted_store {
  using State = typename Map::key_type;

 public:
  map_store() = default;
  /// For a map that needs a comparison, a hash or an allocator.
  explicit map_store(Map map) : map_(std::move(map)) {}

  void clear() {
    count_use();
    // A hash map's own clear wipes every bucket, which a small search should not pay for.
    if constexpr (requires { map_.bucket_count(); }) {
      if (map_.size() < map_.bucket_count() / 64) {
        map_.erase(map_.begin(), map_.end());
        return;
      }
    }
    map_.clear();
  }

  bool insert_start(const State& state) { return insert(state, state); }
  bool insert(const State& state, const State& from) {
    return map_.try_emplace(state, from).second;
  }
  [[nodiscard]] bool contains(const State& state) const { return map_.find(state) != map_.end(); }

  [[nodiscard]] std::optional<State> predecessor(const State& state) const {
    const auto entry = map_.find(state);
    if (entry == map_.end() || map_.find(entry->second) == entry) return std::nullopt;
    return entry->second;
  }

 private:
  friend struct detail::store_access;

  Map map_;
};

}  // namespace bfspath
