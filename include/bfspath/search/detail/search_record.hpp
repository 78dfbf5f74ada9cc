#pragma once

#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>

#include "bfspath/core/detail/conversion.hpp"
#include "bfspath/search/detail/equal_states.hpp"
#include "bfspath/search/detail/trail.hpp"
#include "bfspath/store/detail/ledger_holder.hpp"

namespace bfspath::detail {

/// What the results that keep a finished search's store share. If that is borrowed and has been
/// used again since, they hold nothing.
template <class State, class Store>
class search_record {
 public:
  search_status status;  ///< `found` if complete, or else why not.
  search_stats stats;

  /// Whether every state that can be reached was.
  [[nodiscard]] bool complete() const { return status == search_status::found && is_current(); }
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] bool contains(const Given& state) const {
    return ask(state, false, [](const State& /*recorded*/) { return true; });
  }

 protected:
  using Ledger = ledger_for<State, Store>;

  search_record(ledger_holder<State, Store> holder, search_status end, search_stats work)
      : status(end),
        stats(work),
        ledger_(std::move(holder)),
        size_(ledger().size()),
        equals_(ledger()) {}

  [[nodiscard]] Ledger& ledger() const { return *ledger_; }
  [[nodiscard]] std::size_t recorded() const { return is_current() ? size_ : 0; }

  [[nodiscard]] std::size_t first_equal(const State& state) const {
    return equals_.first_equal(state);
  }

  /// What `question` says of the recorded state that stands for `given`, or else `otherwise`.
  template <class Given, class Answer, class Question>
  [[nodiscard]] Answer ask(const Given& given, Answer otherwise, Question question) const {
    if (!is_current() || !detail::keeps_value<State>(given)) return otherwise;
    const State& state = detail::as_state<State>(given);
    if (ledger().contains(state)) return question(state);
    const std::size_t position = equals_.first_equal(state);
    return position == nowhere ? otherwise : question(ledger().at(position));
  }

  /// The same for the goal of a path, which is the nearest state that is `==` to it.
  template <class Given, class Answer, class Question>
  [[nodiscard]] Answer ask_for_path(const Given& goal, Answer otherwise, Question question) const {
    if (!detail::keeps_value<State>(goal)) otherwise.status = search_status::invalid_input;
    return ask(goal, std::move(otherwise), [&](const State& state) {
      const std::size_t position = equals_.first_equal(state);
      return position == nowhere ? question(state) : question(ledger().at(position));
    });
  }

  /// The next state on the way back. Empty for a start, and for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::optional<State> predecessor(const Given& state) const {
    return ask(state, std::optional<State>(),
               [&](const State& recorded) { return ledger().predecessor(recorded); });
  }

  /// For a state that was not reached, `unreachable` only if the search was complete.
  [[nodiscard]] result<State> not_reached() const {
    if (status == search_status::invalid_input || !is_current()) {
      return {search_status::invalid_input, {}, stats};
    }
    return {complete() ? search_status::unreachable : search_status::limit_reached, {}, stats};
  }

 private:
  [[nodiscard]] bool is_current() const { return ledger_.is_current() && ledger().size() == size_; }

  ledger_holder<State, Store> ledger_;
  std::size_t size_;
  equal_states<Ledger> equals_;
};

/// Reads what a tree holds at each position, through its `entry_at`.
template <class Tree, class Entry>
class tree_iterator {
 public:
  using value_type = Entry;
  using difference_type = std::ptrdiff_t;

  tree_iterator() = default;
  tree_iterator(const Tree* tree, std::size_t position) : tree_(tree), position_(position) {}

  Entry operator*() const { return tree_->entry_at(position_); }
  tree_iterator& operator++() {
    ++position_;
    return *this;
  }
  tree_iterator operator++(int) { return {tree_, position_++}; }
  bool operator==(const tree_iterator&) const = default;

 private:
  const Tree* tree_ = nullptr;
  std::size_t position_ = 0;
};

template <class State>
struct state_at_depth {
  State state;
  std::size_t depth;
};

}  // namespace bfspath::detail
