#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>

#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/state_numbering.hpp"

namespace bfspath {
namespace detail {

template <class State, class IndexOf>
class bit_ledger {
 public:
  bit_ledger(std::size_t count, IndexOf index_of)
      : number_(count, std::move(index_of)), seen_(count / 64 + 1) {}

  void clear() {
    queue_.clear();
    seen_.wipe();
  }
  [[nodiscard]] std::size_t size() const { return queue_.size(); }
  [[nodiscard]] const State& at(std::size_t position) const { return queue_[position]; }
  void forget_before(std::size_t position) { queue_.forget_before(position); }
  [[nodiscard]] bool accepts(const State& state) const { return number_(state) != nowhere; }
  [[nodiscard]] bool is_goal(const State& /*fresh*/, const State& goal) const {
    return contains(goal);
  }

  [[nodiscard]] bool contains(const State& state) const {
    const std::size_t index = number_(state);
    return index != nowhere && (seen_[index / 64] & bit(index)) != 0;
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE admission add(Next&& next, std::size_t /*from*/) {
    const admission outcome = mark(next);
    if (outcome == admission::fresh) queue_.push_back(std::forward<Next>(next));
    return outcome;
  }

  bool insert_start(const State& state) { return mark(state) == admission::fresh; }
  bool insert(const State& state, const State& /*from*/) { return insert_start(state); }

 private:
  static std::uint64_t bit(std::size_t index) { return std::uint64_t{1} << (index % 64); }

  BFSPATH_DETAIL_INLINE admission mark(const State& state) {
    const std::size_t index = number_(state);
    if (index == nowhere) return admission::invalid;
    if ((seen_[index / 64] & bit(index)) != 0) return admission::known;
    seen_.set_bits(index / 64, bit(index));
    return admission::fresh;
  }

  numbering<State, IndexOf> number_;
  wipeable_array<std::uint64_t> seen_;
  stable_list<State> queue_;
};

}  // namespace detail

/// A bit for each state numbered below `count`. It keeps no predecessors, so it serves the
/// questions that need no path.
template <std::copy_constructible State, detail::index_function<State> IndexOf = std::identity>
class bit_store : public detail::built_in_store<bit_store<State, IndexOf>, State,
                                                detail::bit_ledger<State, IndexOf>> {
 public:
  explicit bit_store(std::size_t count, IndexOf index_of = IndexOf())
      : bit_store::built_in_store(detail::bit_ledger<State, IndexOf>(count, std::move(index_of))) {}
};

template <std::copy_constructible State, detail::index_function<State> IndexOf>
[[nodiscard]] bit_store<State, IndexOf> make_bit_store(std::size_t count, IndexOf index_of) {
  return bit_store<State, IndexOf>(count, std::move(index_of));
}

}  // namespace bfspath
