#pragma once

// The states that a search has met, each with its parent, listed by id. An index finds a state's
// id: `hash_index`, `dense_index` or `box_index`. Every index is an array of slots that hold ids,
// and they differ only in how they choose a state's slot.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/store/detail/stable_list.hpp"
#include "bfspath/store/detail/table.hpp"

namespace bfspath::detail {

/// As a type of its own, a slot cannot alias the user's integers.
enum class slot_value : std::uint32_t { zero };

/// Where an index keeps a state's id. The slot holds `bias + 1 + id`, and is free if it holds no
/// more than `bias`. A dense index raises the bias to free all its slots at once. A hash index
/// keeps part of the state's hash in it.
struct index_slot {
  slot_value* value = nullptr;  ///< Null if the state is out of the index's range.
  std::size_t bias = 0;

  /// `no_state` if the slot is free.
  BFSPATH_DETAIL_INLINE static state_id id_in(slot_value value, std::size_t bias) {
    const auto held = static_cast<std::size_t>(value);
    return held > bias ? held - bias - 1 : no_state;
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_taken() const {
    return static_cast<std::size_t>(*value) > bias;
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE state_id id() const { return id_in(*value, bias); }
  BFSPATH_DETAIL_INLINE void assign(state_id id) const {
    *value = static_cast<slot_value>(bias + 1 + id);
  }
};

/// A state that waits to be inserted into a hash table.
template <class State>
struct hashed {
  template <class Next>
  hashed(Next&& next, std::uint64_t its_hash, state_id parent)
      : state(std::forward<Next>(next)), hash(its_hash), from(parent) {}

  State state;
  std::uint64_t hash;
  state_id from;
};

/// With a `Parent` of `void` it keeps no parents, and is only a set.
template <class State, class Index, class Parent = short_id, std::size_t MaxStates = INT32_MAX>
class state_table {
 public:
  using state_type = State;
  static constexpr bool compares_fields = Index::compares_fields;

  state_table() = default;
  explicit state_table(Index index) : index_(std::move(index)) {}

  void clear() {
    index_.clear(size());
    nodes_.clear();
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t size() const { return nodes_.size(); }
  [[nodiscard]] BFSPATH_DETAIL_INLINE const State& state(state_id id) const { return nodes_[id]; }
  [[nodiscard]] state_id parent(state_id id) const { return widen(nodes_.parent(id)); }

  /// The visited test. `hash` is the state's, where the caller has it already.
  template <class Next>
  BFSPATH_DETAIL_INLINE insertion insert(Next&& state, state_id parent, std::size_t capacity,
                                         auto... hash) {
    const index_slot slot = index_.slot_for(state, nodes_, hash...);
    if (slot.value == nullptr) [[unlikely]] {
      return {insert_outcome::out_of_range};
    }
    if (slot.is_taken()) return {insert_outcome::known, slot.id()};
    return append<Next>(static_cast<Next&&>(state), parent, capacity, slot);
  }

  /// For use outside a search. Both return whether the state was added.
  bool add(const State& state) {
    return insert(state, no_state, SIZE_MAX).outcome == insert_outcome::added;
  }
  bool add_after(const State& state, const State& from) {
    const state_id parent = find(from);
    return parent != no_state && insert(state, parent, SIZE_MAX).outcome == insert_outcome::added;
  }

  /// Gives a known state a second node. The first stays, so the paths through it remain legal.
  insertion insert_again(const State& state, state_id parent, std::size_t capacity) {
    return append<const State&>(state, parent, capacity, index_.slot_for(state, nodes_));
  }

  /// For a node that has no children. The state is replaced too: where the index merges states,
  /// this is the one that the new parent leads to.
  template <class Next>
  BFSPATH_DETAIL_INLINE void replace(state_id id, Next&& state, state_id parent) {
    nodes_[id] = static_cast<Next&&>(state);
    nodes_.parent(id) = static_cast<short_id>(parent);
  }

  /// `no_state` if it is not in the table.
  [[nodiscard]] BFSPATH_DETAIL_INLINE state_id find(const State& state) const {
    return index_.find(state, nodes_);
  }
  [[nodiscard]] bool contains(const State& state) const { return find(state) != no_state; }
  [[nodiscard]] bool is_in_range(const State& state) const { return index_.is_in_range(state); }
  [[nodiscard]] bool is_same(const State& a, const State& b) const { return index_.is_same(a, b); }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_goal(const State& state, const State& goal) const {
    return index_.is_goal(state, goal);
  }

  [[nodiscard]] std::optional<State> predecessor(const State& child) const {
    const state_id id = find(child);
    if (id == no_state || parent(id) == no_state) return std::nullopt;
    return state(parent(id));
  }

  /// Appends a known state and its ancestors to `path`.
  bool walk_back(const State& last, std::size_t /*depth*/, std::vector<State>& path) const {
    for (state_id id = find(last); id != no_state; id = parent(id)) path.push_back(state(id));
    return true;
  }

  /// Every state stays, since the index refers to it.
  static void forget_before(state_id /*id*/) {}

  [[nodiscard]] const Index& index() const { return index_; }
  /// Room for the batched search, which is kept here so that a reused table allocates nothing.
  std::vector<hashed<State>>& batch() { return batch_; }

 private:
  /// Out of line, so that the user's `add` stays small enough for the compiler to inline its
  /// caller.
  template <class Next>
  BFSPATH_DETAIL_NOINLINE insertion
  append(std::conditional_t<light_state<State>, State, Next&&> state, state_id parent,
         std::size_t capacity, index_slot slot) {
    const state_id id = size();
    if (id >= capacity || id >= MaxStates) [[unlikely]] {
      return {insert_outcome::full};
    }
    nodes_.push_back(static_cast<decltype(state)&&>(state), parent);
    slot.assign(id);
    return {insert_outcome::added, id};
  }

  stable_list<State, Parent> nodes_;
  Index index_;
  std::vector<hashed<State>> batch_;
};

/// A table that can find a state's id, and so can change what it knows of a state.
template <class Table>
concept indexed_table = table<Table> && requires(Table& table) { table.index(); };

/// The path from a start to the state with id `last`, in a table that has forgotten none.
template <class Table>
std::vector<state_in<Table>> path_by_parents(const Table& table, state_id last) {
  std::size_t length = 0;
  for (state_id id = last; id != no_state; id = table.parent(id)) ++length;
  std::vector<state_in<Table>> path;
  path.reserve(length);
  for (state_id id = last; id != no_state; id = table.parent(id)) path.push_back(table.state(id));
  std::reverse(path.begin(), path.end());
  return path;
}

}  // namespace bfspath::detail
