#pragma once

// One turn of the engine: expanding some states in order, between two looks at the limits.
//
// To keep up with a plain loop, the `add` that the user's function is given must stay tiny. So it
// only finds the state's place, tests the mark there, and appends. All else is out of line: a full
// block, a limit, a state that has no place. The goal is looked for after a run of states, and what
// was added after it is dropped again, so the order and the counts are those of the textbook.

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <iterator>
#include <type_traits>
#include <utility>

#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/detail/states/equality.hpp"
#include "bfspath/core/result.hpp"
#include "bfspath/search/detail/expansion.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// What the limits leave to a turn. It may end sooner, once it has expanded a state.
struct turn {
  std::size_t stop;      ///< No state with this number or a higher one is expanded.
  std::size_t capacity;  ///< A new state is refused once the ledger holds this many.
};

/// What it means for the search that `ledger` has just been given a state.
template <ledger Ledger, class Goal>
BFSPATH_DETAIL_INLINE stop_reason judge(admitted added, Ledger& ledger, Goal& goal) {
  if (added.outcome == admission::known) return {};
  if (added.outcome == admission::full) return search_status::limit_reached;
  if (added.outcome == admission::invalid) return search_status::invalid_input;
  return detail::meets(goal, ledger, ledger.at(ledger.size() - 1)) ? search_status::found
                                                                   : stop_reason();
}

template <ledger Ledger, class Goal>
class direct_turn {
  using State = state_in<Ledger>;

 public:
  direct_turn(Ledger& ledger, Goal& goal, turn allowed)
      : ledger_(ledger), goal_(goal), allowed_(allowed), tested_(ledger.size()) {
    if constexpr (hashing_ledger<Ledger>) ledger.batch().clear();
    set_room();
  }

  /// If it stops the search, the cursor is left at the state whose successor did.
  template <class Neighbors>
  stop_reason take(Neighbors& neighbors, cursor& next) {
    Ledger& ledger = ledger_;
    cursor at = next;
    // What is expanded past the goal is kept to a share of the work.
    const std::size_t run = (std::min)(4 + at.id / 8, longest_run);
    const bool reads_ahead = is_worth_reading_ahead(neighbors, at);
    while (at.has_next() && at.id < allowed_.stop) {
      std::size_t end = at.layer_end < allowed_.stop ? at.layer_end : allowed_.stop;
      if (at.id + run < end) end = at.id + run;
      std::size_t from = first_ = at.id;
      for (; from < end && !end_; ++from) {
        if (reads_ahead) read_ahead(neighbors, from);
        expand(ledger, neighbors, from);
        if constexpr (has_goal) sizes_[from - at.id] = ledger.size();
      }
      // The next layer is not known until this one's last batch is in.
      from == at.layer_end || from == allowed_.stop ? catch_up(from) : look_for_goal(from);
      if (end_) break;
      at.advance_to(end, ledger.size());
    }
    next = at;
    if (end_) next.id = ended_at_;
    return end_;
  }

 private:
  static constexpr bool has_goal = placing_ledger<Ledger> && !std::same_as<Goal, no_goal>;
  static constexpr std::size_t longest_run = 32;
  /// Enough to hide the wait for memory, and few enough that the slots are still in the cache.
  static constexpr std::size_t longest_batch = 64;
  static constexpr std::size_t lists_ahead = 16;

  template <class Neighbors>
  BFSPATH_DETAIL_INLINE void expand(Ledger& ledger, Neighbors& neighbors, std::size_t from) {
    const std::conditional_t<light_state<State>, State, const State&> state = ledger.at(from);
    const auto add = [&, from]<class Next>(Next&& next) BFSPATH_DETAIL_INLINE_LAMBDA {
      if constexpr (placing_ledger<Ledger>) {
        if (ledger.try_add(static_cast<Next&&>(next), state, from)) return true;
      }
      if constexpr (light_state<State>) {
        return this->add_slowly(State(next), from);  // A copy, so that `next` needs no address.
      } else {
        return this->add_slowly(static_cast<Next&&>(next), from);
      }
    };
    if (!detail::for_each_successor<after_stop::harmless>(neighbors, state, add)) {
      catch_up(from);
      if (!end_) stop(search_status::invalid_input, from);
    }
  }

  /// False once the search has ended.
  template <class Next>
  BFSPATH_DETAIL_NOINLINE bool add_slowly(Next&& next, std::size_t from) {
    if constexpr (hashing_ledger<Ledger>) {
      if (!end_ && ledger_.wants_batches()) {
        ledger_.stage(std::forward<Next>(next), from);
        return ledger_.batch().size() < longest_batch || admit_batch();
      }
    }
    return add_at_once(std::forward<Next>(next), from);
  }

  template <class Next>
  BFSPATH_DETAIL_NOINLINE bool add_at_once(Next&& next, std::size_t from) {
    look_for_goal(from);
    if (!end_) heed(ledger_.add(std::forward<Next>(next), from, allowed_.capacity), from);
    set_room();
    return !end_;
  }

  /// Deals with all that has been put off while the states before `from` were expanded.
  BFSPATH_DETAIL_INLINE void catch_up(std::size_t from) {
    look_for_goal(from);
    if constexpr (hashing_ledger<Ledger>) {
      if (ledger_.batch().size() > 0) admit_batch();
    }
  }

  BFSPATH_DETAIL_NOINLINE bool admit_batch() {
    Ledger& ledger = ledger_;
    for (auto& waiting : ledger.batch()) {
      if (end_) break;
      const std::size_t from = waiting.from;
      heed(ledger.add(std::move(waiting), allowed_.capacity), from);
    }
    ledger.batch().clear();
    set_room();
    return !end_;
  }

  BFSPATH_DETAIL_INLINE void heed(admitted added, std::size_t from) {
    if (added.outcome == admission::known) return;
    if (const stop_reason end = detail::judge(added, ledger_, goal_)) stop(*end, from);
    tested_ = ledger_.size();
  }

  /// Among the states that `try_add` has added.
  BFSPATH_DETAIL_INLINE void look_for_goal([[maybe_unused]] std::size_t from) {
    if constexpr (has_goal) {
      const std::size_t size = ledger_.size();
      std::size_t number = tested_;
      tested_ = size;
      if (number == size || is_sure_to_lack_goal()) return;
      for (; number < size; ++number) {
        if (detail::meets(goal_, ledger_, ledger_.at(number))) return end_at_goal(number, from);
      }
    }
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_sure_to_lack_goal() const {
    if constexpr (is_state_goal<Goal> && !has_own_equality_within<State>()) {
      return !ledger_.contains(goal_.state);
    } else {
      return false;
    }
  }

  BFSPATH_DETAIL_NOINLINE void end_at_goal(std::size_t goal, std::size_t from) {
    while (ledger_.size() > goal + 1) ledger_.drop_newest();
    tested_ = ledger_.size();
    std::size_t parent = first_;
    while (parent < from && sizes_[parent - first_] <= goal) ++parent;
    stop(search_status::found, parent);
  }

  void stop(search_status why, std::size_t from) {
    end_ = why;
    ended_at_ = from;
    set_room();
  }

  /// One state may have thousands of successors, so those that wait for the goal's test are kept to
  /// a share of the work too.
  void set_room() {
    std::size_t room = end_ ? 0 : allowed_.capacity;
    if (has_goal) room = (std::min)(room, tested_ + tested_ / 8 + longest_batch);
    if constexpr (placing_ledger<Ledger>) ledger_.set_room(room);
  }

  /// Asking for a list twice more is cheap only if the lists lie in an array.
  template <class Neighbors>
  bool is_worth_reading_ahead([[maybe_unused]] Neighbors& neighbors, const cursor& at) const {
    if constexpr (refers_to_lists<Neighbors, State>) {
      if (at.id + 8 * lists_ahead > (std::min)(allowed_.stop, at.layer_end)) return false;
      const auto origin = [&](State node) {
        const auto& list = neighbors(node);
        return reinterpret_cast<std::size_t>(&list) - static_cast<std::size_t>(node) * sizeof list;
      };
      return origin(ledger_.at(at.id)) == origin(ledger_.at(at.id + 1));
    } else {
      return false;
    }
  }

  template <class Neighbors>
  BFSPATH_DETAIL_INLINE void read_ahead([[maybe_unused]] Neighbors& neighbors,
                                        [[maybe_unused]] std::size_t from) const {
    if constexpr (refers_to_lists<Neighbors, State>) {
      if (from + lists_ahead >= (std::min)(allowed_.stop, ledger_.size())) return;
      BFSPATH_DETAIL_PREFETCH(&neighbors(ledger_.at(from + lists_ahead)));
      BFSPATH_DETAIL_PREFETCH(std::data(neighbors(ledger_.at(from + lists_ahead / 2))));
    }
  }

  Ledger& ledger_;
  Goal& goal_;
  turn allowed_;
  std::size_t tested_;              // No state with a lower number is the goal.
  std::size_t first_ = 0;           // Of the run.
  std::size_t sizes_[longest_run];  // Of the ledger, after each state of the run.
  stop_reason end_;
  std::size_t ended_at_ = 0;
};

/// The engine's one hook: an overload of `fast_turn` takes the turn, with the same order and
/// counts, for the ledger and the moves that it knows a faster way for.
template <class Ledger, class Neighbors, class Goal>
concept has_fast_turn = requires(Ledger& ledger, Neighbors& neighbors, Goal& goal, cursor& next) {
  { fast_turn(ledger, neighbors, goal, next, turn()) } -> std::same_as<stop_reason>;
};

template <ledger Ledger, class Neighbors, class Goal>
stop_reason take_turn(Ledger& ledger, Neighbors& neighbors, Goal& goal, cursor& next,
                      turn allowed) {
  if constexpr (has_fast_turn<Ledger, Neighbors, Goal>) {
    return fast_turn(ledger, neighbors, goal, next, allowed);
  } else {
    return direct_turn(ledger, goal, allowed).take(neighbors, next);
  }
}

}  // namespace bfspath::detail
