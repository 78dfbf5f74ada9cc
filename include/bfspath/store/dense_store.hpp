#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>

#include "bfspath/store/detail/linked_ledger.hpp"
#include "bfspath/store/detail/state_numbering.hpp"

namespace bfspath {
namespace detail {

/// Lists states in the order of discovery, and finds each by its number.
template <class State, class IndexOf, class Slot = std::uint32_t>
class dense_set {
 public:
  dense_set(std::size_t count, IndexOf index_of)
      : number_(count, std::move(index_of)), slots_(count) {}

  void clear() {
    states_.clear();
    slots_.wipe();
  }
  [[nodiscard]] std::size_t size() const { return states_.size(); }
  [[nodiscard]] const State& at(std::size_t position) const { return states_[position]; }
  [[nodiscard]] bool accepts(const State& state) const { return number_(state) != nowhere; }
  [[nodiscard]] bool contains(const State& state) const { return find(state) != nowhere; }
  [[nodiscard]] bool is_goal(const State& /*fresh*/, const State& goal) const {
    return contains(goal);
  }

  [[nodiscard]] std::size_t find(const State& state) const {
    const std::size_t index = number_(state);
    return index == nowhere ? nowhere : std::size_t{slots_[index]} - 1;
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE admission add(Next&& next) {
    const std::size_t index = number_(next);
    if (index == nowhere) return admission::invalid;
    if (slots_[index] != 0) return admission::known;
    if (size() == (std::numeric_limits<Slot>::max)()) return admission::full;
    states_.push_back(std::forward<Next>(next));
    slots_.set_bits(index, static_cast<Slot>(size()));
    return admission::fresh;
  }

 private:
  numbering<State, IndexOf> number_;
  wipeable_array<Slot> slots_;  // A state's position plus one, by its number.
  stable_list<State> states_;
};

template <class State, class IndexOf>
using dense_ledger = linked_ledger<State, dense_set<State, IndexOf>>;

}  // namespace detail

/// A store in flat arrays, for states numbered below `count`. Any other gives `invalid_input`.
template <std::copy_constructible State, detail::index_function<State> IndexOf = std::identity>
class dense_store : public detail::built_in_store<dense_store<State, IndexOf>, State,
                                                  detail::dense_ledger<State, IndexOf>> {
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
