#pragma once

// The one breadth-first loop. The ledger lists states in the order of their discovery, so it is
// the queue, and a cursor into it is all that the engine has to remember. A state counts as
// expanded only when all of its successors are in. A search can therefore stop anywhere: on
// resuming it asks for that state's successors again, and the ledger ignores those it has.
//
// A ledger may offer two faster ways, which change no answer and no count:
//   staging  successors wait in a short batch while their memory loads
//   (store/detail/hashed_set.hpp) a kernel   it expands a state by itself wherever no goal or limit
//   is in play (grid/detail/kernel.hpp)

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/concepts.hpp"
#include "bfspath/core/detail/goal.hpp"
#include "bfspath/core/limits.hpp"
#include "bfspath/core/result.hpp"
#include "bfspath/core/starts.hpp"
#include "bfspath/search/detail/trail.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

/// The next state to expand, and the layer that it lies in.
struct cursor {
  std::size_t position = 0;
  std::size_t layer_end = 0;
  std::size_t depth = 0;

  /// Moves on within the layer, or to its end, where the next one is all that was discovered.
  void advance_to(std::size_t next, std::size_t discovered) {
    position = next;
    const bool layer_done = position == layer_end;
    depth += static_cast<std::size_t>(layer_done);
    layer_end = layer_done ? discovered : layer_end;
  }
};

template <class Ledger>
concept staging_ledger = requires(Ledger& ledger) { ledger.staged(); };

/// Whether `at` must go on answering for states that have been expanded.
enum class history { forget, keep };

template <class Start, class Neighbors, class Store>
class engine {
 public:
  using State = state_of<Start>;

  engine(Start start, Neighbors neighbors, Store store, history past = history::forget)
      : starts_(detail::list_starts(std::move(start))),
        neighbors_(std::forward<Neighbors>(neighbors)),
        ledger_(std::forward<Store>(store)),
        past_(past) {
    ledger().clear();
  }

  [[nodiscard]] auto& ledger() const { return *ledger_; }
  [[nodiscard]] ledger_holder<State, Store> release_ledger() && { return std::move(ledger_); }
  [[nodiscard]] const start_list<Start>& starts() const { return starts_; }
  [[nodiscard]] const cursor& next() const { return next_; }
  [[nodiscard]] search_stats stats() const {
    return {ledger().size(), next_.position + static_cast<std::size_t>(found_midway_)};
  }

  /// The last state discovered, which after `found` is the goal, and its depth.
  [[nodiscard]] decltype(auto) newest() const { return ledger().at(ledger().size() - 1); }
  [[nodiscard]] std::size_t newest_depth() const {
    return next_.depth + static_cast<std::size_t>(ledger().size() > next_.layer_end);
  }

  [[nodiscard]] result<State> outcome(search_status status) const {
    if (status != search_status::found) return {status, {}, stats()};
    return detail::path_result<State>(ledger(), newest(), newest_depth(), stats());
  }

  /// Searches until it has a stop_reason, or until `pause_at` states have been expanded.
  template <class Goal>
  stop_reason run(Goal& goal, budget& allowed, std::size_t pause_at) {
    found_midway_ = false;
    if (const stop_reason end = admit_starts(goal, allowed)) return end;
    while (next_.position < ledger().size()) {
      if (next_.position >= pause_at) return {};
      if (const stop_reason end = allowed.poll(stats())) return end;
      const std::size_t stop =
          std::min<std::size_t>(pause_at, next_.position + allowed.expansions_until_poll(stats()));
      const std::size_t capacity = next_.depth < allowed.max_depth ? allowed.max_states : 0;
      if (!take_kernel(goal, allowed, stop, capacity)) {
        if (const stop_reason end = expand(goal, stop, capacity)) return end;
      }
      if (past_ == history::forget) ledger().forget_before(next_.position);
    }
    return search_status::unreachable;
  }

  template <class Goal>
  search_status run(Goal& goal, budget& allowed) {
    return *run(goal, allowed, SIZE_MAX);
  }

  /// Expands the rest of the layer; on the first call, only admits the starts.
  template <class Goal>
  stop_reason run_layer(Goal& goal, budget& allowed) {
    return run(goal, allowed, next_.layer_end);
  }

  /// Records a successor, unless it is new and the ledger holds `capacity` states already.
  template <class Goal, class Next>
  BFSPATH_DETAIL_INLINE stop_reason admit(Goal& goal, Next&& next, std::size_t from,
                                          std::size_t capacity) {
    if (ledger().size() >= capacity) [[unlikely]] {
      return refuse_if_new(next);
    }
    const admission outcome = ledger().add(std::forward<Next>(next), from);
    if (outcome == admission::known) return {};
    if (outcome == admission::full) return search_status::limit_reached;
    if (outcome == admission::invalid) return search_status::invalid_input;
    if (detail::meets(goal, ledger(), newest())) return search_status::found;
    return {};
  }

  /// For a search that chooses its own order: hands over the successors of the next state in
  /// place of admitting them.
  template <class Visit>
  void expand_into(Visit visit) {
    const State& state = ledger().at(next_.position++);
    detail::for_each_successor(neighbors_, state, [&]<class Next>(Next&& next) {
      return visit(state, std::forward<Next>(next));
    });
  }

 private:
  static constexpr std::size_t batch_size = 64;
  static constexpr std::size_t longest_run = 1024;

  template <class Staged>
  stop_reason refuse_if_new(const Staged& staged) {
    return refuse_if_new(staged.state);
  }
  BFSPATH_DETAIL_NOINLINE stop_reason refuse_if_new(const State& state) {
    if (ledger().contains(state)) return {};
    return ledger().accepts(state) ? search_status::limit_reached : search_status::invalid_input;
  }

  template <class Goal>
  stop_reason admit_starts(Goal& goal, const budget& allowed) {
    if (starts_admitted_ == 0 && !detail::fits(goal, ledger())) return search_status::invalid_input;
    for (; starts_admitted_ < starts_.size(); ++starts_admitted_) {
      const State& start = starts_[starts_admitted_];
      const stop_reason end = admit(goal, start, nowhere, allowed.max_states);
      next_.layer_end = ledger().size();
      if (end) return end;
    }
    return {};
  }

  /// Expands some states of the current layer, none at or past `stop`.
  template <class Goal>
  stop_reason expand(Goal& goal, std::size_t stop, std::size_t capacity) {
    stop = (std::min)({stop, next_.layer_end, next_.position + longest_run});
    const stop_reason end = expand_run(goal, stop, capacity);
    if (!end) next_.advance_to(stop, ledger().size());
    found_midway_ = end == search_status::found;
    return end;
  }

  /// On a stop_reason, leaves the cursor at the state whose successor brought it.
  template <class Goal>
  stop_reason expand_run(Goal& goal, std::size_t stop, std::size_t capacity) {
    stop_reason end;
    auto admit_from = [&]<class Next>(Next&& next, std::size_t from) {
      const stop_reason outcome = admit(goal, std::forward<Next>(next), from, capacity);
      if (!outcome) return true;
      end = outcome;
      next_.position = from;
      return false;
    };
    if constexpr (staging_ledger<std::remove_reference_t<decltype(ledger())>>) {
      if (ledger().wants_staging()) {
        for_each_staged_edge(stop, admit_from);
        return end;
      }
    }
    for_each_edge(stop, admit_from);
    return end;
  }

  /// Calls `visit(next, from)` for each edge out of the states before `stop`, until it is false.
  template <class Visit>
  bool for_each_edge(std::size_t stop, Visit visit) {
    bool wanted = true;
    for (std::size_t from = next_.position; wanted && from < stop; ++from) {
      const State& state = ledger().at(from);
      detail::for_each_successor(neighbors_, state, [&]<class Next>(Next&& next) {
        return wanted = visit(std::forward<Next>(next), from);
      });
    }
    return wanted;
  }

  /// The same edges in the same order, a batch behind.
  template <class Visit>
  void for_each_staged_edge(std::size_t stop, Visit visit) {
    auto& staged = ledger().staged();
    staged.clear();
    const bool wanted = for_each_edge(stop, [&]<class Next>(Next&& next, std::size_t from) {
      ledger().stage(std::forward<Next>(next), from);
      return staged.size() < batch_size || flush(visit);
    });
    if (wanted) flush(visit);
  }

  /// Out of line, so that it is compiled once, wherever a batch may end.
  template <class Visit>
  BFSPATH_DETAIL_NOINLINE bool flush(Visit& visit) {
    auto& staged = ledger().staged();
    for (auto& edge : staged) {
      if (!visit(std::move(edge), edge.from)) return false;
    }
    staged.clear();
    return true;
  }

  /// Expands states through the ledger's kernel, if it has one for this search. False if none were.
  template <class Goal>
  bool take_kernel(const Goal& goal, const budget& allowed, std::size_t stop,
                   std::size_t capacity) {
    const std::size_t first = next_.position;
    if constexpr (requires {
                    ledger().drive(neighbors_, goal, first, stop, capacity, discard());
                  }) {
      // A start may be a state that the kernel has no rule for, such as a wall.
      if (next_.depth == 0 || capacity <= ledger().size()) return false;
      if (allowed.max_depth != SIZE_MAX) stop = std::min<std::size_t>(stop, next_.layer_end);
      const std::size_t steps = std::min<std::size_t>(stop - first, longest_run);
      ledger().drive(neighbors_, goal, first, steps, capacity,
                     [this](auto kernel, std::size_t most) { return this->follow(kernel, most); });
    }
    return next_.position != first;
  }

  /// Takes up to `steps` steps along a kernel, and returns how many states it then has queued. This
  /// is a function of its own, working on copies, so that all of it stays in registers.
  template <class Kernel>
  BFSPATH_DETAIL_NOINLINE std::size_t follow(Kernel kernel, std::size_t steps) {
    cursor at{0, next_.layer_end - next_.position, next_.depth};
    while (at.position < steps && kernel.try_expand(at.position)) {
      at.advance_to(at.position + 1, kernel.queued);
    }
    next_ = {next_.position + at.position, next_.position + at.layer_end, at.depth};
    return kernel.queued;
  }

  start_list<Start> starts_;
  Neighbors neighbors_;
  ledger_holder<State, Store> ledger_;
  history past_;
  std::size_t starts_admitted_ = 0;
  cursor next_;
  bool found_midway_ = false;
};

}  // namespace bfspath::detail
