#pragma once

#include <cstddef>
#include <iterator>
#include <optional>
#include <utility>

#include "bfspath/core/detail/equality.hpp"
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
  [[nodiscard]] bool contains(const State& state) const {
    return is_current() && ledger().contains(state);
  }

 protected:
  using Ledger = ledger_for<State, Store>;

  search_record(ledger_holder<State, Store> holder, search_status end, search_stats work)
      : status(end), stats(work), ledger_(std::move(holder)), size_(ledger().size()) {}

  [[nodiscard]] Ledger& ledger() const { return *ledger_; }
  [[nodiscard]] std::size_t recorded() const { return is_current() ? size_ : 0; }

  /// The next state on the way back. Empty for a start, and for a state that was not reached.
  [[nodiscard]] std::optional<State> predecessor(const State& state) const {
    if (!contains(state)) return std::nullopt;
    return ledger().predecessor(state);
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
