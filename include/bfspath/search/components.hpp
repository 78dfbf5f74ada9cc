#pragma once

// One engine floods from each state in turn that it has not reached yet, so a flood is a stretch of
// its ledger. A one-way move may lead into an earlier flood, so a second pass joins those.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <optional>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/search/detail/engine.hpp"
#include "bfspath/search/detail/results/search_record.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// What `bfs_components` returns. A state's measure is its flood, if that is whole.
template <class State, class Store>
class component_set : public search_record<State, Store, short_number> {
  using base = search_record<State, Store, short_number>;

 public:
  template <class Neighbors>
  component_set(ledger_holder<State, Store> holder, search_status end, search_stats work,
                std::vector<short_number> floods, Neighbors& neighbors, budget& allowed)
      : base(std::move(holder), end, work, std::move(floods)) {
    join_floods(neighbors, allowed);
    number_components();
  }

  [[nodiscard]] std::size_t count() const { return sizes_.size(); }

  /// 0 for a number that is no component's.
  [[nodiscard]] std::size_t size(std::size_t number) const {
    return number < count() ? sizes_[number] : 0;
  }

  /// Components are numbered from 0, in the order of their first states in the range.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::optional<std::size_t> component(const Given& state) const {
    const std::size_t flood = flood_of(state);
    return flood < labels_.size() ? std::optional(labels_[flood]) : std::nullopt;
  }

  template <std::convertible_to<State> One = State, std::convertible_to<State> Other = State>
  [[nodiscard]] bool connected(const One& a, const Other& b) const {
    const std::optional<std::size_t> number = component(a);
    return number && number == component(b);
  }

 private:
  using base::contains;
  using base::measures_;

  template <class Given>
  [[nodiscard]] std::size_t flood_of(const Given& given) const {
    std::size_t number = this->number_of(given);
    if constexpr (!linking_ledger<typename base::Ledger>) {
      // Of a twin that only a user's store knows as one, that can still tell where it came from.
      if (number == nowhere && detail::keeps_value<State>(given) &&
          this->ledger().contains(detail::as_state<State>(given))) {
        const std::optional<State> before =
            this->ledger().predecessor(detail::as_state<State>(given));
        if (before) number = this->number_of(*before);
      }
    }
    return number == nowhere ? nowhere : measures_[number];
  }

  std::size_t root_of(std::size_t flood) {
    while (labels_[flood] != flood) flood = labels_[flood] = labels_[labels_[flood]];
    return flood;
  }

  void join(std::size_t flood, std::size_t earlier) {
    if (earlier >= flood) return;
    const std::size_t one = root_of(flood);
    const std::size_t other = root_of(earlier);
    labels_[(std::max)(one, other)] = (std::min)(one, other);
  }

  /// No move leaves the first flood, and none leads into a later one.
  template <class Neighbors>
  void join_floods(Neighbors& neighbors, budget& allowed) {
    const bool is_whole = this->status == search_status::found;
    for (std::size_t number = 0; number < measures_.size(); ++number) {
      const std::size_t flood = measures_[number];
      if (flood == base::unreached) return;
      if (flood == labels_.size()) labels_.push_back(flood);
      if (flood == 0) continue;
      if (const stop_reason end = is_whole ? allowed.poll(this->stats) : stop_reason()) {
        this->status = *end;
        return labels_.resize(flood);
      }
      const State& state = this->ledger().at(number);
      if (const std::size_t equal = this->equals().least(state, measures_); equal != nowhere)
        join(flood, measures_[equal]);
      detail::for_each_successor(neighbors, state, [&](const State& next) {
        join(flood, flood_of(next));
        return true;
      });
      ++this->stats.expanded;
    }
  }

  /// A flood's parent is an earlier one, so it has its number already.
  void number_components() {
    for (std::size_t flood = 0; flood < labels_.size(); ++flood) {
      const bool is_root = labels_[flood] == flood;
      if (is_root) sizes_.push_back(0);
      labels_[flood] = is_root ? sizes_.size() - 1 : labels_[labels_[flood]];
    }
    for (const std::size_t flood : measures_) {
      if (flood < labels_.size()) ++sizes_[labels_[flood]];
    }
  }

  std::vector<std::size_t>
      labels_;  // For each flood: its parent while joining, then its component.
  std::vector<std::size_t> sizes_;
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

/// Parts `states`, and all that they lead to, into components: the states that moves join, in
/// either direction. `max_depth` counts from each of `states` that had not been reached.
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
    std::vector<detail::short_number> floods;
    search_status status = search_status::found;
    for (const State& state : states) {
      if (search.ledger().contains(state)) continue;
      search.go_on_from(state);
      status = detail::survey_status(search.run(goal, allowed));
      if (status != search_status::found) break;
      floods.resize(search.ledger().size(), floods.empty() ? 0 : floods.back() + 1);
    }
    floods.resize(search.ledger().size(), UINT32_MAX);
    const search_stats stats = search.stats();
    auto& moves = search.neighbors();
    return detail::component_set<State, Store>(std::move(search).release_ledger(), status, stats,
                                               std::move(floods), moves, allowed);
  }
}

template <detail::state_range States, detail::neighbors_of<detail::state_among<States>> Neighbors>
[[nodiscard]] auto bfs_components(States&& states, Neighbors neighbors, const limits& limit = {}) {
  return bfspath::bfs_components(std::forward<States>(states), std::move(neighbors),
                                 hash_store<detail::state_among<States>>(), limit);
}

}  // namespace bfspath
