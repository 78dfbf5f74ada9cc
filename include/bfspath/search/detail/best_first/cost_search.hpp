#pragma once

// A search by cost: its starts, its moves and its store. It drives the loop in best_first.hpp until
// the goal or a limit, and can go on from there.

#include <cstddef>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/search/detail/best_first/best_first.hpp"
#include "bfspath/store/detail/store_handle.hpp"

namespace bfspath::detail {

/// The loop on a store's table, with the memory that the store keeps for it.
template <cost_type Cost, class State, class Store>
auto loop_on(const store_handle<State, Store, store_use::ids>& store) {
  return best_first(store.table(), scratch_as<cost_memory<Cost>>(store.scratch()));
}

/// The same for a new search.
template <cost_type Cost, class State, class Store>
auto new_loop_on(const store_handle<State, Store, store_use::ids>& store) {
  scratch_as<cost_memory<Cost>>(store.scratch()).clear();
  return detail::loop_on<Cost>(store);
}

struct keep_going {
  stop_reason operator()(state_id /*id*/, auto /*cost*/) const { return {}; }
};

/// Lists the nodes that a search settles, in that order.
struct settling_order {
  std::vector<short_id> ids;

  auto listener() {
    return [this](state_id id, auto /*cost*/) {
      ids.push_back(static_cast<short_id>(id));
      return stop_reason();
    };
  }

  /// The keys of their costs by id, with `no_key` for the nodes that are still open.
  [[nodiscard]] std::vector<cost_key> costs_in(const auto& loop) const {
    std::vector<cost_key> costs(loop.table().size(), no_key);
    for (const state_id id : ids) costs[id] = detail::key_of_cost(loop.cost(id));
    return costs;
  }
};

template <cost_type Cost, class Start, class Moves, class Priority, class Store>
class cost_search {
 public:
  using State = state_of<Start>;
  using Result = cheapest_result<State, Cost>;

  cost_search(Start start, Moves moves, Priority priority, Store store)
      : starts_(detail::list_starts(std::move(start))),
        moves_(std::move(moves)),
        priority_(std::move(priority)),
        store_(std::forward<Store>(store)) {
    memory().clear();
  }

  /// `on_settled(id, cost)` is called before each goal test, and may give a reason to stop.
  template <class Goal, class OnSettled = keep_going>
  stop_reason run(Goal& goal, budget& allowed, cost_key max_cost, OnSettled on_settled = {}) {
    if (const stop_reason fault = detail::check_goal(goal, table())) return fault;
    if (const stop_reason fault = priority_.check()) return fault;
    if constexpr (may_restart) {
      return run_or_restart(goal, allowed, max_cost, on_settled);
    } else {
      return run_by(priority_, goal, allowed, max_cost, on_settled);
    }
  }

  [[nodiscard]] auto& table() const { return store_.table(); }
  [[nodiscard]] auto loop() const { return detail::loop_on<Cost>(store_); }
  [[nodiscard]] bool is_current() const { return store_.is_current(); }
  [[nodiscard]] search_stats stats() const { return loop().stats(); }
  [[nodiscard]] bool has_restarted() const { return has_restarted_; }
  Moves& moves() { return moves_; }
  Priority& priority() { return priority_; }
  /// The node that has been settled and not yet expanded, which after `found` is the goal.
  [[nodiscard]] state_id current() const { return current_; }

  [[nodiscard]] Result path_to(state_id id) const {
    return {{search_status::found, detail::path_by_parents(table(), id), stats()}, loop().cost(id)};
  }
  [[nodiscard]] Result answer(stop_reason end) const {
    return end == search_status::found ? path_to(current_) : ended<Result>(end, stats());
  }

  /// Hands the store on to a result. One that is owned has no more use for the queue.
  [[nodiscard]] store_handle<State, Store, store_use::ids> release_store() && {
    if constexpr (!std::is_reference_v<Store>) store_.scratch().reset();
    return std::move(store_);
  }

 private:
  static constexpr bool may_restart =
      Priority::is_guided && !indexed_table<table_for<State, Store, store_use::ids>>;

  cost_memory<Cost>& memory() { return scratch_as<cost_memory<Cost>>(store_.scratch()); }

  /// The loop. A node stays `current_` until it has been expanded, so a run can stop at any line.
  template <class Goal>
  stop_reason run_by(auto& priority, Goal& goal, budget& allowed, cost_key max_cost,
                     auto& on_settled) {
    auto search = loop();
    stop_reason end = search.set_limits(allowed, max_cost);
    if (!end) end = add_starts(search, priority);
    const cost_key highest_key = priority.highest_key(max_cost);
    while (!end) {
      if (current_ == no_state) {
        if (!search.has_open()) return search.why_none_open();
        if (search.next_key() > highest_key) return allowed.too_far();
        if (!search.has_room()) return allowed.why_full(0, search.stats().discovered);
        current_ = search.settle();
        if (const stop_reason asked = on_settled(current_, search.cost(current_))) return asked;
      }
      if (detail::meets(goal, search.table(), search.table().state(current_)))
        return is_within(search.cost(current_), max_cost) ? succeeded : allowed.too_far();
      if (const stop_reason interrupted = allowed.poll(search.stats())) return interrupted;
      end = search.expand(current_, moves_, priority);
      if (!end) current_ = no_state;
    }
    return end;
  }

  stop_reason add_starts(auto& search, auto& priority) {
    for (; starts_added_ < starts_.size(); ++starts_added_) {
      if (const stop_reason end = search.add_start(starts_[starts_added_], 0, priority)) return end;
    }
    return {};
  }

  /// Only a weighted search can come to a goal that costs too much.
  static bool is_within(Cost cost, cost_key max_cost) {
    return key_of_cost(cost) <= max_cost || key_of_cost(cost) - max_cost <= rounding<Cost>;
  }

  /// A store that cannot reopen a state has to start again without the heuristic.
  stop_reason run_or_restart(auto& goal, budget& allowed, cost_key max_cost, auto& on_settled) {
    if (!has_restarted_) {
      const stop_reason end = run_by(priority_, goal, allowed, max_cost, on_settled);
      if (!memory().needs_reopening) return end;
      restart();
    }
    by_cost unguided;
    return run_by(unguided, goal, allowed, max_cost, on_settled);
  }

  void restart() {
    const std::size_t work_so_far = memory().expanded;
    store_.clear();
    memory().clear();
    memory().expanded = work_so_far;
    starts_added_ = 0;
    current_ = no_state;
    has_restarted_ = true;
  }

  start_list<Start> starts_;
  Moves moves_;
  Priority priority_;
  store_handle<State, Store, store_use::ids> store_;
  std::size_t starts_added_ = 0;
  state_id current_ = no_state;
  bool has_restarted_ = false;
};

}  // namespace bfspath::detail
