#pragma once

// A set of states that are points. While they lie close together it finds them by their place in a
// box, and while they do not, by hashing. It chooses anew whenever either has to be rebuilt.

#include <cstddef>
#include <cstdint>
#include <utility>

#include "bfspath/store/detail/hashed_set.hpp"
#include "bfspath/store/detail/marked_list.hpp"
#include "bfspath/store/detail/position_table.hpp"
#include "bfspath/store/detail/state_box.hpp"

namespace bfspath::detail {

template <point_like State>
class point_set : public hashed_set<State>, public marked_list<point_set<State>, State> {
  using hashing = hashed_set<State>;

 public:
  using twin_set = point_set;
  using hashing::hashing;
  static constexpr std::size_t most_states = std::size_t{1} << 31U;

  static void lend_identity(point_set& /*twin*/) {}

  void clear() {
    hashing::clear();
    this->seen().wipe();
    positions_.forget_from(0);
  }

  [[nodiscard]] bool is_boxed() const { return !box_.is_empty(); }
  [[nodiscard]] bool wants_batches() const { return !is_boxed() && hashing::wants_batches(); }
  [[nodiscard]] bool contains(const State& state) const {
    std::size_t index = 0;
    return locate(state, index) ? this->is_marked(index) : hashing::contains(state);
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t find(const State& state) const {
    std::size_t index = 0;
    if (!locate(state, index)) return hashing::find(state);
    return this->is_marked(index) ? positions_.find(index, this->size(), index_at()) : nowhere;
  }
  void write_positions() const {
    if (is_boxed()) positions_.catch_up(this->size(), index_at());
  }

  BFSPATH_DETAIL_INLINE bool locate(const State& state, std::size_t& index) const {
    return box_.locate(state, index);
  }
  void truncate(std::size_t size) {
    this->list().truncate(size);
    positions_.forget_from(size);
  }

  template <class Next>
  BFSPATH_DETAIL_INLINE admission add(Next&& next, std::size_t capacity) {
    std::size_t index = 0;
    if (!box_.locate(next, index))
      return add_outside_box(State(std::forward<Next>(next)), capacity);
    return this->add_at(index, std::forward<Next>(next), capacity);
  }

  BFSPATH_DETAIL_INLINE admission add(hashed<State>&& next, std::size_t capacity) {
    // Without a table the set counts as crowded.
    if (this->is_crowded()) [[unlikely]] {
      return add(std::move(next.state), capacity);
    }
    return hashing::add(std::move(next), capacity);
  }

 private:
  [[nodiscard]] auto index_at() const {
    return [this](std::size_t position) {
      std::size_t index = 0;
      locate(this->at(position), index);
      return index;
    };
  }

  BFSPATH_DETAIL_NOINLINE admission add_outside_box(State next, std::size_t capacity) {
    if (!this->is_crowded()) return hashing::add(std::move(next), capacity);
    if (hashing::contains(next)) return admission::known;
    if (this->size() >= std::min<std::size_t>(capacity, most_states)) return admission::full;
    rebuild_for(next);
    std::size_t index = 0;
    if (box_.locate(next, index)) return this->add_at(index, std::move(next), capacity);
    return hashing::add(std::move(next), capacity);
  }

  void rebuild_for(const State& next) {
    box_ = {};
    const auto box = state_box<State>::around(this->list(), next);
    if (box.is_empty()) return;
    this->drop_table();
    positions_.reset(box.volume());
    this->seen().reset(box.volume());
    for (std::size_t position = 0, index = 0; position < this->size(); ++position) {
      if (!box.locate(this->at(position), index)) continue;
      this->seen().note(index);
      this->mark(index);
    }
    box_ = box;
  }

  state_box<State> box_;
  position_table<std::uint32_t> positions_;
};

template <class State, class Hash, class Equal>
struct set_choice {
  using type = hashed_set<State, Hash, Equal>;
};
template <point_like State>
struct set_choice<State, default_hash<State>, equality_for<State>> {
  using type = point_set<State>;
};

/// The best set for a State.
template <class State, class Hash = default_hash<State>, class Equal = equality_for<State>>
using state_set = typename set_choice<State, Hash, Equal>::type;

}  // namespace bfspath::detail
