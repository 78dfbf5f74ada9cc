#pragma once

// One engine floods from each state in turn that it has not reached yet, so a component is a
// stretch of its ledger.

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/engine.hpp"
#include "bfspath/search/detail/position_index.hpp"
#include "bfspath/search/detail/search_record.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// What `bfs_components` returns. It holds whole components only.
template <class State, class Store>
class component_set : public search_record<State, Store> {
  using base = search_record<State, Store>;

 public:
  component_set(ledger_holder<State, Store> holder, search_status end, search_stats work,
                std::vector<std::size_t> ends)
      : base(std::move(holder), end, work), positions_(this->ledger()), ends_(std::move(ends)) {}

  [[nodiscard]] std::size_t count() const { return ends_.size(); }

  /// 0 for a number that is no component's.
  [[nodiscard]] std::size_t size(std::size_t number) const {
    return number >= count() ? 0 : ends_[number] - (number == 0 ? 0 : ends_[number - 1]);
  }

  /// Components are numbered from 0, in the order of their first states in the range.
  [[nodiscard]] std::optional<std::size_t> component(const State& state) const {
    if (!this->contains(state)) return std::nullopt;
    std::size_t position = positions_.find(this->ledger(), state);
    if (position == nowhere) {
      // Of a twin that only a user's store knows as one, that can still tell where it came from.
      if (const auto before = this->predecessor(state))
        position = positions_.find(this->ledger(), *before);
    }
    const auto end = std::upper_bound(ends_.begin(), ends_.end(), position);
    if (end == ends_.end()) return std::nullopt;
    return static_cast<std::size_t>(end - ends_.begin());
  }

  [[nodiscard]] bool connected(const State& a, const State& b) const {
    const std::optional<std::size_t> number = component(a);
    return number && number == component(b);
  }

 private:
  using base::contains;

  position_index<typename base::Ledger> positions_;
  std::vector<std::size_t> ends_;
};

template <class States>
struct listed_state {
  using type = std::iter_value_t<decltype(std::ranges::begin(std::declval<States&>()))>;
};
template <class State>
struct listed_state<start_set<State>> {
  using type = State;
};

/// A range, or a `from_any`.
template <class States>
concept state_range = iterable<States> || is_instance<std::remove_cvref_t<States>, start_set>;

template <state_range States>
using state_among = typename listed_state<
    std::conditional_t<iterable<States>, States, std::remove_cvref_t<States>>>::type;

}  // namespace detail

/// Parts `states`, and all that they lead to, into connected components. Every move must be
/// reversible. `max_depth` counts from the first state of each component.
template <detail::state_range States, detail::neighbors_of<detail::state_among<States>> Neighbors,
          predecessor_store<detail::state_among<States>> Store>
[[nodiscard]] auto bfs_components(States&& states, Neighbors neighbors, Store&& store,
                                  const limits& limit = {}) {
  using State = detail::state_among<States>;
  if constexpr (!detail::iterable<States>) {
    return bfspath::bfs_components(states.states, std::move(neighbors), std::forward<Store>(store),
                                   limit);
  } else {
    detail::engine<detail::start_set<State>, Neighbors, Store> search(
        {}, std::move(neighbors), std::forward<Store>(store), detail::history::keep);
    detail::no_goal goal;
    detail::budget allowed(limit);
    std::vector<std::size_t> ends;
    search_status status = search_status::found;
    for (const State& state : states) {
      if (search.ledger().contains(state)) continue;
      search.go_on_from(state);
      status = detail::survey_status(search.run(goal, allowed));
      if (status != search_status::found) break;
      ends.push_back(search.ledger().size());
    }
    const search_stats stats = search.stats();
    return detail::component_set<State, Store>(std::move(search).release_ledger(), status, stats,
                                               std::move(ends));
  }
}

template <detail::state_range States, detail::neighbors_of<detail::state_among<States>> Neighbors>
[[nodiscard]] auto bfs_components(States&& states, Neighbors neighbors, const limits& limit = {}) {
  // Not the default store of other calls, which takes no further starts once it has adapted.
  return bfspath::bfs_components(std::forward<States>(states), std::move(neighbors),
                                 hash_store<detail::state_among<States>>(), limit);
}

}  // namespace bfspath
