#pragma once

// What a finished search leaves to a tree, a set of components or a set of paths: its store, and
// for each state one measure, such as its depth or its cost.

#include <concepts>
#include <cstddef>
#include <iterator>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/core/detail/states/conversion.hpp"
#include "bfspath/search/detail/results/equal_states.hpp"
#include "bfspath/search/detail/results/number_index.hpp"
#include "bfspath/search/detail/trail.hpp"
#include "bfspath/store/detail/ledger_holder.hpp"

namespace bfspath::detail {

/// The depth of each state of a breadth-first search. A parent's number is below its child's.
template <class Ledger>
std::vector<short_number> depths_in(Ledger& ledger) {
  if constexpr (linking_ledger<Ledger>) ledger.index_all();
  std::vector<short_number> depths(ledger.size());
  for (std::size_t number = 0; number < depths.size(); ++number) {
    const std::size_t parent = ledger.parent_of(number);
    depths[number] = parent == nowhere ? 0 : depths[parent] + 1;
  }
  return depths;
}

/// If the store is borrowed and has been used again since, this holds nothing. A state whose
/// measure is `unreached` was met, but is no part of the result.
template <class State, class Store, class Measure,
          class Index = number_index<ledger_for<State, Store>>>
class search_record {
 public:
  search_status status;  ///< `found` if complete, or else why not.
  search_stats stats;

  /// Whether every state that can be reached was.
  [[nodiscard]] bool complete() const { return status == search_status::found && is_current(); }

  template <std::convertible_to<State> Given = State>
  [[nodiscard]] bool contains(const Given& state) const {
    return number_of(state) != nowhere;
  }

 protected:
  using Ledger = ledger_for<State, Store>;
  static constexpr Measure unreached = (std::numeric_limits<Measure>::max)();

  search_record(ledger_holder<State, Store> holder, search_status end, search_stats work,
                std::vector<Measure> measures)
      : status(end),
        stats(work),
        measures_(std::move(measures)),
        ledger_(std::move(holder)),
        index_(ledger()),
        equals_(ledger()) {}

  [[nodiscard]] Ledger& ledger() const { return *ledger_; }
  [[nodiscard]] bool is_current() const {
    return ledger_.is_current() && ledger().size() == measures_.size();
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t recorded_number(const State& state) const {
    return index_.find(ledger(), state);
  }

  /// Of that very state if it was met, and else of the first that is `==` to it.
  template <class Given>
  [[nodiscard]] std::size_t number_of(const Given& given) const {
    if (!is_current() || !detail::keeps_value<State>(given)) return nowhere;
    const State& state = detail::as_state<State>(given);
    std::size_t number = recorded_number(state);
    if (number == nowhere || measures_[number] == unreached)
      number = equals_.least(state, measures_);
    return number != nowhere && measures_[number] != unreached ? number : nowhere;
  }

  [[nodiscard]] const equal_states<Ledger>& equals() const { return equals_; }

  /// The next state on the way back. Empty for a start, and for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::optional<State> predecessor(const Given& state) const {
    const std::size_t number = number_of(state);
    if (number == nowhere || ledger().parent_of(number) == nowhere) return std::nullopt;
    return ledger().at(ledger().parent_of(number));
  }

  /// The goal of a path is the nearest state that is `==` to the one given.
  template <class Given>
  [[nodiscard]] std::size_t number_of_goal(const Given& goal) const {
    const std::size_t number = number_of(goal);
    const std::size_t least =
        number == nowhere ? nowhere : equals_.least(ledger().at(number), measures_);
    return least == nowhere ? number : least;
  }

  /// For a goal that was not reached, `unreachable` only if the search was complete.
  template <class Given>
  [[nodiscard]] search_status why_not_reached(const Given& goal) const {
    if (!detail::keeps_value<State>(goal)) return search_status::invalid_input;
    if constexpr (!linking_ledger<Ledger>) {
      // It is a twin that only the user's store knows as one.
      if (ledger().contains(detail::as_state<State>(goal))) return search_status::invalid_input;
    }
    return why_not_reached();
  }
  [[nodiscard]] search_status why_not_reached() const {
    if (status == search_status::invalid_input || !is_current())
      return search_status::invalid_input;
    return complete() ? search_status::unreachable : search_status::limit_reached;
  }

  std::vector<Measure> measures_;

 private:
  ledger_holder<State, Store> ledger_;
  Index index_;
  equal_states<Ledger> equals_;
};

/// Reads what a tree holds, in order, through its `entry_at`.
template <class Tree, class Entry>
class tree_iterator {
 public:
  using value_type = Entry;
  using difference_type = std::ptrdiff_t;

  tree_iterator() = default;
  tree_iterator(const Tree* tree, std::size_t rank) : tree_(tree), rank_(rank) {}

  Entry operator*() const { return tree_->entry_at(rank_); }
  tree_iterator& operator++() {
    ++rank_;
    return *this;
  }
  tree_iterator operator++(int) { return {tree_, rank_++}; }
  bool operator==(const tree_iterator&) const = default;

 private:
  const Tree* tree_ = nullptr;
  std::size_t rank_ = 0;
};

}  // namespace bfspath::detail
