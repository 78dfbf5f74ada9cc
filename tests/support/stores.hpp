#pragma once

#include <bfspath/store/dense_store.hpp>
#include <bfspath/store/hash_store.hpp>
#include <bfspath/store/map_store.hpp>
#include <map>
#include <optional>

namespace support {

/// A user's store: the members that the concept asks for, none of them const.
template <class State>
struct own_store {
  std::map<State, std::optional<State>> came_from;

  void clear() { came_from.clear(); }
  bool insert_start(const State& state) { return came_from.emplace(state, std::nullopt).second; }
  bool insert(const State& state, const State& from) {
    return came_from.emplace(state, from).second;
  }
  bool contains(const State& state) { return came_from.contains(state); }
  std::optional<State> predecessor(const State& state) { return came_from.at(state); }
};

inline constexpr std::size_t most_states = 6000;

/// Calls `check(store)` with a store of each kind that keeps predecessors.
template <class Check>
void with_each_store(Check check) {
  bfspath::hash_store<int> hashed;
  bfspath::dense_store<int> dense(most_states);
  bfspath::map_store<std::map<int, int>> mapped;
  own_store<int> own;
  check(hashed);
  check(dense);
  check(mapped);
  check(own);
}

}  // namespace support
