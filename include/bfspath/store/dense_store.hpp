#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/linked_ledger.hpp"
#include "bfspath/store/detail/numbered_list.hpp"
#include "bfspath/store/detail/position_table.hpp"

namespace bfspath {
namespace detail {

/// A `numbered_list` that also finds the position of a state.
template <class State, class IndexOf, class Slot = std::uint32_t>
class dense_set : public numbered_list<State, IndexOf, (std::numeric_limits<Slot>::max)()> {
 public:
  dense_set(std::size_t count, IndexOf index_of)
      : dense_set::numbered_list(count, std::move(index_of)) {
    positions_.reset(count);
  }

  void clear() {
    dense_set::numbered_list::clear();
    positions_.forget_from(0);
  }
  void truncate(std::size_t size) {
    dense_set::numbered_list::truncate(size);
    positions_.forget_from(size);
  }

  [[nodiscard]] std::size_t find(const State& state) const {
    std::size_t index = 0;
    if (!this->locate(state, index) || !this->is_marked(index)) return nowhere;
    return positions_.find(index, this->size(), index_at());
  }
  void write_positions() const { positions_.catch_up(this->size(), index_at()); }

 private:
  [[nodiscard]] auto index_at() const {
    return [this](std::size_t position) { return this->number(this->at(position)); };
  }

  position_table<Slot> positions_;
};

template <class State, class IndexOf>
using dense_ledger = linked_ledger<State, dense_set<State, IndexOf>>;

}  // namespace detail

/// A store in flat arrays, for states numbered below `count`. Any other gives `invalid_input`.
template <std::copy_constructible State, detail::index_function<State> IndexOf = std::identity>
class dense_store : public detail::built_in_store<dense_store<State, IndexOf>, State,
                                                  detail::dense_ledger<State, IndexOf>> {
  static_assert(detail::linking_ledger<detail::dense_ledger<State, IndexOf>> &&
                detail::indexing_ledger<detail::dense_ledger<State, IndexOf>>);

 public:
  explicit dense_store(std::size_t count, IndexOf index_of = IndexOf())
      : dense_store::built_in_store(detail::dense_ledger<State, IndexOf>(
            detail::dense_set<State, IndexOf>(count, std::move(index_of)))) {}
};

template <std::copy_constructible State, detail::index_function<State> IndexOf>
[[nodiscard]] dense_store<State, IndexOf> make_dense_store(std::size_t count, IndexOf index_of) {
  return dense_store<State, IndexOf>(count, std::move(index_of));
}

}  // namespace bfspath
