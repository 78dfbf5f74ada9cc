#pragma once

// The states that a best-first search has been offered, with the least cost of each so far. A
// cheaper offer queues a state again, and the entry that it beats is skipped when its turn comes.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/core/result.hpp"
#include "bfspath/search/detail/costs/cost_keys.hpp"
#include "bfspath/search/detail/costs/radix_queue.hpp"
#include "bfspath/store/detail/ledger.hpp"

namespace bfspath::detail {

template <class State>
struct costed_move {
  template <class Next>
  costed_move(Next&& to, std::uint64_t total, std::size_t parent)
      : state(std::forward<Next>(to)), from(static_cast<short_number>(parent)), cost(total) {}

  State state;
  short_number from;
  std::uint64_t cost;  ///< From the start.
};

/// What became of the first entry of the queue.
enum class taking { settled, out_of_date, over_cap, no_room };

/// For a user's store, which can neither number a state nor change its parent. Every offer waits
/// here with its state, and the store records the first to be taken.
template <class Ledger>
class waiting_list {
  using State = state_in<Ledger>;

  struct entry {
    std::uint64_t key;
    std::uint64_t number;  ///< Of the offer.
    costed_move<State> move;
  };

 public:
  falling_queue<entry> queue;

  void clear() {
    queue.clear();
    costs_.clear();
    offers_ = 0;
    is_in_doubt_ = false;
  }

  [[nodiscard]] std::uint64_t cost_of(std::size_t number) const { return costs_[number]; }
  /// Whether a state may have been settled at more than its least cost.
  [[nodiscard]] bool is_in_doubt() const { return is_in_doubt_; }

  template <bool Guided, class Next, class KeyOf>
  admission offer(Ledger& ledger, Next&& next, std::uint64_t cost, std::size_t from,
                  std::size_t /*capacity*/, KeyOf key_of) {
    const std::uint64_t key = key_of(std::as_const(next), cost);
    is_in_doubt_ = is_in_doubt_ || key < queue.level();
    if (ledger.contains(next)) return admission::known;
    queue.template push<Guided>({key, offers_++, {std::forward<Next>(next), cost, from}});
    return admission::fresh;
  }

  template <bool Guided>
  taking take(Ledger& ledger, std::uint64_t cap, std::size_t capacity, std::size_t& number) {
    entry first = queue.template pop<Guided>();
    const bool is_over = first.key > cap;
    const std::size_t room = is_over ? 0 : std::min<std::size_t>(capacity, UINT32_MAX);
    const admission outcome = ledger.add(first.move.state, widen(first.move.from), room).outcome;
    if (outcome == admission::known) return taking::out_of_date;
    if (outcome == admission::full) {
      queue.template push<Guided>(std::move(first));
      return is_over ? taking::over_cap : taking::no_room;
    }
    number = costs_.size();
    costs_.push_back(first.move.cost);
    return taking::settled;
  }

  static void sweep(std::size_t /*waiting*/) {}

 private:
  std::vector<std::uint64_t> costs_;
  std::uint64_t offers_ = 0;
  bool is_in_doubt_ = false;
};

template <relinking_ledger Ledger>
class waiting_list<Ledger> {
  using State = state_in<Ledger>;

  struct entry {
    std::uint64_t key;
    short_number number;
    std::uint32_t stamp;  ///< Of the cost at which it was queued.
  };

 public:
  falling_queue<entry> queue;

  void clear() {
    queue.clear();
    costs_.assign(1, no_cost);
    is_closed_.clear();
    put_aside_.clear();
    reopens_ = false;
  }

  /// `no_cost` for `nowhere`.
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint64_t cost_of(std::size_t number) const {
    return costs_[number + 1];
  }
  [[nodiscard]] bool is_in_doubt() const { return !put_aside_.empty(); }
  [[nodiscard]] bool is_closed(std::size_t number) const { return is_closed_[number] != flag::no; }
  void close(std::size_t number) { is_closed_[number] = flag::yes; }

  /// From here on, a cheaper offer reopens a state. Returns those that were put aside.
  std::vector<costed_move<State>> begin_reopening() {
    reopens_ = true;
    return std::exchange(put_aside_, {});
  }

  template <bool Guided, class Next, class KeyOf>
  BFSPATH_DETAIL_INLINE admission offer(Ledger& ledger, Next&& next, std::uint64_t cost,
                                        std::size_t from, std::size_t capacity, KeyOf key_of) {
    auto [outcome, number] = ledger.add(std::forward<Next>(next), from, capacity);
    if (outcome == admission::fresh) {
      number = costs_.size() - 1;
      costs_.push_back(cost);
      if constexpr (Guided) is_closed_.push_back(flag::no);
    } else {
      if (outcome != admission::known) return outcome;
      // NOLINTBEGIN(bugprone-use-after-move): only a fresh state is moved from.
      if (number == nowhere) number = ledger.number_of(next);
      if (cost >= cost_of(number)) return outcome;
      if (Guided && is_closed(number) &&
          !may_reopen(ledger, number, {next, cost, from}, KeyOf::rounding))
        return outcome;
      costs_[number + 1] = cost;
      ledger.relink(number, std::forward<Next>(next), from);
      // NOLINTEND(bugprone-use-after-move)
    }
    enqueue<Guided>(number, Guided ? key_of(ledger.at(number), cost) : cost);
    return outcome;
  }

  template <bool Guided>
  BFSPATH_DETAIL_INLINE void enqueue(std::size_t number, std::uint64_t key) {
    if constexpr (Guided) is_closed_[number] = flag::no;
    queue.template push<Guided>({key, static_cast<short_number>(number), stamp_of(number)});
  }

  template <bool Guided>
  BFSPATH_DETAIL_INLINE taking take(Ledger& ledger, std::uint64_t cap, std::size_t /*capacity*/,
                                    std::size_t& number) {
    entry first = queue.template pop<Guided>([&](const entry& soon) BFSPATH_DETAIL_INLINE_LAMBDA {
      BFSPATH_DETAIL_PREFETCH(&costs_[soon.number + 1]);
      if constexpr (std::is_reference_v<decltype(ledger.at(0))>)
        BFSPATH_DETAIL_PREFETCH(std::addressof(ledger.at(soon.number)));
    });
    // A cheaper offer has a lower key, so it has been taken already.
    if (Guided ? is_closed(first.number) : first.key != cost_of(first.number))
      return taking::out_of_date;
    if (first.key > cap) [[unlikely]] {
      queue.template push<Guided>(entry(first));
      return taking::over_cap;
    }
    number = first.number;
    if constexpr (Guided) close(number);
    return taking::settled;
  }

  /// Drops the beaten entries once they outnumber the states that are `waiting`.
  BFSPATH_DETAIL_INLINE void sweep(std::size_t waiting) {
    if (queue.size() <= 2 * waiting + fewest_to_sweep) return;
    queue.erase_if([this](const entry& queued) { return queued.stamp != stamp_of(queued.number); });
  }

 private:
  // Not a char, whose every store would make the compiler reload all else.
  enum class flag : std::uint8_t { no, yes };

  /// A sweep visits every bucket, which is not worth it for fewer.
  static constexpr std::size_t fewest_to_sweep = 1024;

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::uint32_t stamp_of(std::size_t number) const {
    return static_cast<std::uint32_t>(cost_of(number) ^ cost_of(number) >> 32U);
  }

  /// What rounding alone makes cheaper is no gain, unless it is by the path that the state has.
  BFSPATH_DETAIL_NOINLINE bool may_reopen(Ledger& ledger, std::size_t number,
                                          costed_move<State> move, std::uint64_t rounding) {
    const bool gains = cost_of(number) - move.cost > rounding;
    if (reopens_) return gains || ledger.parent_of(number) == move.from;
    if (gains) put_aside_.push_back(std::move(move));
    return false;
  }

  std::vector<std::uint64_t> costs_;  // By number plus one.
  std::vector<flag> is_closed_;       // Kept only with a bound.
  std::vector<costed_move<State>> put_aside_;
  bool reopens_ = false;
};

}  // namespace bfspath::detail
