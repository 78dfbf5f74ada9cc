#pragma once

// The best-first loop: Dijkstra's algorithm, and with a heuristic A* (Hart, Nilsson and Raphael,
// 1968). The caller alternates `settle` and `expand`, tests its goal and limits in between, and can
// pause there.
//
// A node never changes once it is closed. A cheaper way to its state makes a new node, so the path
// to any node is legal and costs what the node says, even where the table merges states.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/search/detail/best_first/costed_moves.hpp"
#include "bfspath/search/detail/best_first/open_list.hpp"
#include "bfspath/search/detail/best_first/priority.hpp"
#include "bfspath/store/detail/raw_array.hpp"
#include "bfspath/store/detail/state_table.hpp"

namespace bfspath::detail {

struct queued_node {
  cost_key key;
  short_id id;
};

/// Not a `bool` or a `char`, which may alias anything and so would force reloads after a write.
enum class node_status : std::uint8_t { open, closed };

/// All that the loop keeps besides the table. A built-in store keeps it from search to search.
template <cost_type Cost>
struct cost_memory {
  raw_array<Cost> costs;  ///< By id, as are the statuses.
  raw_array<node_status> statuses;
  open_list<queued_node> open;
  std::size_t settled = 0;
  std::size_t expanded = 0;
  bool has_overflowed = false;      ///< A move was left out because its sum was too large.
  bool needs_reopening = false;     ///< A state may have gained that the table cannot reopen.
  cost_key least_outside = no_key;  ///< Of the states that were out of the table's range.

  void clear() {
    open.clear();
    settled = expanded = 0;
    has_overflowed = needs_reopening = false;
    least_outside = no_key;
  }
};

inline constexpr stop_reason cost_overflow = invalid("the cost of a path overflows its type");

/// It refers to the table and to the memory.
template <table Table, cost_type Cost>
class best_first {
  using State = state_in<Table>;
  /// Otherwise the table is a `store_adapter`, which has a node for each time a state is queued.
  static constexpr bool is_indexed = indexed_table<Table>;

 public:
  best_first(Table& table, cost_memory<Cost>& memory) : table_(table), memory_(memory) {}

  /// Comes before the starts are added, and again when the limits change.
  stop_reason set_limits(const budget& allowed, cost_key max_cost) {
    allowed_ = &allowed;
    capacity_ = allowed.capacity(0);
    max_cost_ = max_cost;
    const bool now_matters = memory_.least_outside != no_key && memory_.least_outside <= max_cost;
    return now_matters ? outside_store : stop_reason();
  }

  stop_reason add_start(const State& state, Cost cost, auto& priority) {
    end_ = {};
    const state_id id = relax(state, cost, no_state, priority);
    if (id != no_state) enqueue(id, priority.key(state, cost), priority);
    return end_;
  }

  /// Whether any node is open. An improved node is queued again, so this drops the old entries.
  BFSPATH_DETAIL_INLINE bool has_open() {
    while (!memory_.open.empty()) {
      if (!is_done_with(memory_.open.top().id)) return true;
      memory_.open.pop();
    }
    return false;
  }

  /// After `has_open`: the lowest key, and whether `max_states` lets that node be settled.
  BFSPATH_DETAIL_INLINE cost_key next_key() { return memory_.open.top().key; }
  [[nodiscard]] bool has_room() const { return is_indexed || memory_.settled < capacity_; }

  /// After `has_open`: closes the node with the lowest key, and returns it.
  BFSPATH_DETAIL_INLINE state_id settle() {
    const state_id id = memory_.open.pop().id;
    memory_.statuses[id] = node_status::closed;
    if constexpr (!is_indexed) {
      table_.record(table_.state(id), table_.parent(id));
      ++memory_.settled;
    }
    return id;
  }

  /// Relaxes the moves out of a settled node, and calls `on_improved(id)` for each node that
  /// improves. If it stops at a limit, the node can be expanded again later.
  template <class Moves, class OnImproved = discard>
  BFSPATH_DETAIL_INLINE stop_reason expand(state_id from, Moves& moves, auto& priority,
                                           OnImproved on_improved = {}) {
    end_ = {};
    copy_or_ref<State> state = table_.state(from);
    const bool all_fit =
        moves.for_each(state, [this, &priority, on_improved, from, so_far = cost(from)]<class Next>(
                                  Next&& next, auto step) BFSPATH_DETAIL_INLINE_LAMBDA {
          Cost total{};
          if (!detail::add_step(so_far, step, total)) [[unlikely]] {
            return this->leave_out(step, Moves::bad_cost());
          }
          const state_id id = this->relax(static_cast<Next&&>(next), total, from, priority);
          if (id == no_state) return !end_;
          this->enqueue(id, priority.key(detail::just_inserted(table_, id, next), total), priority);
          on_improved(id);
          return true;
        });
    if (!end_ && !all_fit) end_ = unfit_successor;
    if (!end_) ++memory_.expanded;
    return end_;
  }

  /// The reason to report when no node is open. It is `unreachable` only if no move was left out.
  [[nodiscard]] stop_reason why_none_open() const {
    if (memory_.has_overflowed && max_cost_ >= key_of_cost(highest_cost<Cost>))
      return cost_overflow;
    return memory_.has_overflowed || memory_.least_outside != no_key ? allowed_->too_far()
                                                                     : exhausted;
  }

  [[nodiscard]] Table& table() const { return table_; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE Cost cost(state_id id) const { return memory_.costs[id]; }
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_closed(state_id id) const {
    return memory_.statuses[id] == node_status::closed;
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE search_stats stats() const {
    return {is_indexed ? table_.size() : memory_.settled, memory_.expanded};
  }

 private:
  /// The open node that now has this cost, or `no_state` if the move is no gain. It is also
  /// `no_state` if the search must stop, and `end_` then says why.
  template <class Next>
  BFSPATH_DETAIL_INLINE state_id relax(Next&& next, Cost total, state_id parent, auto& priority)
    requires is_indexed
  {
    const insertion node = table_.insert(static_cast<Next&&>(next), parent, capacity_);
    if (node.outcome != insert_outcome::known) return open_node(node, total);
    if (total >= cost(node.id)) return no_state;
    // NOLINTBEGIN(bugprone-use-after-move): a known state is not moved from.
    if (is_closed(node.id)) [[unlikely]] {
      return priority.reopens() ? reopen(node.id, next, total, parent) : no_state;
    }
    table_.replace(node.id, static_cast<Next&&>(next), parent);
    // NOLINTEND(bugprone-use-after-move)
    memory_.costs[node.id] = total;
    return node.id;
  }

  /// A store does not know a recorded state's cost. A move to one can gain only if its key falls.
  template <class Next>
  state_id relax(Next&& next, Cost total, state_id parent, auto& priority)
    requires(!is_indexed)
  {
    const insertion node = table_.add_candidate(static_cast<Next&&>(next), parent);
    if (node.outcome != insert_outcome::known) return open_node(node, total);
    // NOLINTNEXTLINE(bugprone-use-after-move): a known state is not moved from.
    if (priority.reopens() &&
        priority.key(next, total) + rounding<Cost> < memory_.open.last_key()) {
      memory_.needs_reopening = true;
      end_ = asked_to_stop;
    }
    return no_state;
  }

  /// A gain within floating rounding is no gain.
  BFSPATH_DETAIL_NOINLINE state_id reopen(state_id closed, copy_or_ref<State> state, Cost total,
                                          state_id parent) {
    if (key_of_cost(cost(closed)) - key_of_cost(total) <= rounding<Cost>) return no_state;
    return open_node(table_.insert_again(state, parent, capacity_), total);
  }

  BFSPATH_DETAIL_INLINE state_id open_node(insertion node, Cost total) {
    if (node.outcome != insert_outcome::added) [[unlikely]] {
      return refuse(node.outcome, total);
    }
    if (node.id >= memory_.statuses.size()) [[unlikely]] {
      grow(node.id);
    }
    memory_.costs[node.id] = total;
    memory_.statuses[node.id] = node_status::open;
    return node.id;
  }

  /// A key that has fallen by rounding alone ties with the last.
  template <class Priority>
  BFSPATH_DETAIL_INLINE void enqueue(state_id id, cost_key key, const Priority& /*priority*/) {
    if constexpr (Priority::is_guided && rounding<Cost> > 0) {
      const cost_key last = memory_.open.last_key();
      if (key < last && last - key <= rounding<Cost>) key = last;
    }
    memory_.open.push({key, static_cast<short_id>(id)});
  }

  BFSPATH_DETAIL_INLINE bool is_done_with(state_id id) const {
    if constexpr (is_indexed) {
      return is_closed(id);
    } else {
      return table_.contains(table_.state(id));
    }
  }

  BFSPATH_DETAIL_NOINLINE void grow(std::size_t used) {
    memory_.costs.reserve(2 * used + 256, used);
    memory_.statuses.reserve(2 * used + 256, used);
  }

  /// A state that is out of the table's range does no harm beyond `max_cost`.
  BFSPATH_DETAIL_NOINLINE state_id refuse(insert_outcome outcome, Cost total) {
    if (outcome == insert_outcome::full) {
      end_ = allowed_->why_full(0, stats().discovered);
    } else if (key_of_cost(total) <= max_cost_) {
      end_ = outside_store;
    } else {
      memory_.least_outside = (std::min)(memory_.least_outside, key_of_cost(total));
    }
    return no_state;
  }

  /// For a step that could not be added. Returns whether the search may go on.
  BFSPATH_DETAIL_NOINLINE bool leave_out(auto step, const char* bad_cost) {
    if (detail::is_bad_step(step)) {
      end_ = invalid(bad_cost);
    } else if (!detail::is_no_move(step)) {
      memory_.has_overflowed = true;
    }
    return !end_;
  }

  Table& table_;
  cost_memory<Cost>& memory_;
  const budget* allowed_ = nullptr;
  std::size_t capacity_ = 0;
  cost_key max_cost_ = no_key;
  stop_reason end_;  // Why the present expansion stopped.
};

}  // namespace bfspath::detail
