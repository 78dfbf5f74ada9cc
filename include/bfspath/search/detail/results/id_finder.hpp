#pragma once

// Finds the id of a state in a finished search, whatever its store.

#include <algorithm>
#include <cstddef>
#include <type_traits>
#include <vector>

#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/hash_index.hpp"

namespace bfspath::detail {

template <class Table>
concept over_map = requires(Table& table) { store_access::map_of(table.store()); };

template <class Table>
concept over_ordered_map =
    requires(Table& table) { store_access::map_of(table.store()).key_comp(); };

/// For a state that the store contains: the equivalent one that it holds, where it can say.
template <class Table>
const state_in<Table>& as_recorded([[maybe_unused]] const Table& table,
                                   const state_in<Table>& state) {
  if constexpr (over_map<Table>) {
    return store_access::map_of(table.store()).find(state)->first;
  } else {
    return state;  // NOLINT(bugprone-return-const-ref-from-parameter)
  }
}

/// A user's store knows no ids, so the states that it recorded get a hash index.
template <class Table>
class id_finder {
  using State = state_in<Table>;

 public:
  id_finder(const Table& table, auto is_recorded) {
    for (state_id id = 0; id < table.size(); ++id) {
      if (is_recorded(id)) ids_.push_back(static_cast<short_id>(id));
    }
    if constexpr (over_ordered_map<Table>) {
      std::sort(ids_.begin(), ids_.end(), [&, less = order_in(table)](state_id a, state_id b) {
        return less(table.state(a), table.state(b));
      });
    } else {
      index_.rebuild(recorded_states{table, ids_});
    }
  }

  /// `no_state` also for a state that only a user's store knows to be equivalent to one of them.
  [[nodiscard]] state_id find(const Table& table, const State& state) const {
    if (!table.contains(state)) return no_state;
    const std::size_t rank = rank_of(table, state);
    return rank < ids_.size() ? ids_[rank] : no_state;
  }

 private:
  struct recorded_states {
    const Table& table;
    const std::vector<short_id>& ids;

    [[nodiscard]] std::size_t size() const { return ids.size(); }
    const State& operator[](std::size_t rank) const { return table.state(ids[rank]); }
  };

  static auto order_in(const Table& table) {
    return store_access::map_of(table.store()).key_comp();
  }

  /// The states of an ordered map need have no hash, so there the ids are sorted as the map is.
  [[nodiscard]] std::size_t rank_of(const Table& table, const State& state) const {
    if constexpr (over_ordered_map<Table>) {
      const auto less = order_in(table);
      const auto at = std::partition_point(
          ids_.begin(), ids_.end(), [&](state_id id) { return less(table.state(id), state); });
      const bool is_there = at != ids_.end() && !less(state, table.state(*at));
      return is_there ? static_cast<std::size_t>(at - ids_.begin()) : no_state;
    } else {
      return index_.find(detail::as_recorded(table, state), recorded_states{table, ids_});
    }
  }

  std::vector<short_id> ids_;
  std::conditional_t<over_ordered_map<Table>, std::nullptr_t, hash_index<State>> index_{};
};

template <indexed_table Table>
class id_finder<Table> {
 public:
  id_finder(const Table& /*table*/, auto /*is_recorded*/) {}

  BFSPATH_DETAIL_INLINE static state_id find(const Table& table, const state_in<Table>& state) {
    return table.find(state);
  }
};

}  // namespace bfspath::detail
