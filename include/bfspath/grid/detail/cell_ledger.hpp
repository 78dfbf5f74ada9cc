#pragma once

// The ledger of a `hash_store<cell>`. Where the user gave no store and the moves are a grid's own,
// the search starts out as any other, so that a short one costs nothing for the size of the grid,
// and moves into a grid's ledger once it has paid for making one.

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/grid_ledger.hpp"
#include "bfspath/grid/detail/grid_turn.hpp"
#include "bfspath/search/detail/fast_turn.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath::detail {

class cell_ledger : public linked_ledger<cell, point_set<cell>> {
 public:
  using unmoved = linked_ledger<cell, point_set<cell>>;
  using unmoved::unmoved;

  /// Only for a store that no user can reach: once it has moved, nothing but the kernel adds to it.
  void allow_moving() { may_move_ = true; }
  [[nodiscard]] bool has_moved() const { return grid_.has_value(); }

  void clear() {
    unmoved::clear();
    grid_.reset();
  }
  void forget_before(std::size_t position) {
    if (grid_) grid_->forget_before(position);
  }

  [[nodiscard]] std::size_t size() const { return grid_ ? grid_->size() : unmoved::size(); }
  [[nodiscard]] cell at(std::size_t position) const {
    return grid_ ? grid_->at(position) : unmoved::at(position);
  }
  [[nodiscard]] bool contains(cell state) const {
    return grid_ ? grid_->contains(state) : unmoved::contains(state);
  }
  [[nodiscard]] std::optional<cell> predecessor(cell state) const {
    return grid_ ? grid_->predecessor(state) : unmoved::predecessor(state);
  }
  void append_trail(cell last, std::vector<cell>& trail) const {
    grid_ ? grid_->append_trail(last, trail) : unmoved::append_trail(last, trail);
  }
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t number_of(cell state) const {
    return grid_ ? grid_->number_of(state) : unmoved::number_of(state);
  }
  [[nodiscard]] std::size_t number_at(std::size_t position) const {
    return grid_ ? grid_->number_at(position) : position;
  }
  [[nodiscard]] std::size_t parent_number_at(std::size_t position) const {
    return grid_ ? grid_->parent_number_at(position) : unmoved::parent_number_at(position);
  }
  [[nodiscard]] std::size_t number_bound() const {
    return grid_ ? grid_->number_bound() : unmoved::number_bound();
  }

  template <class Neighbors, class Goal>
  friend stop_reason fast_turn(cell_ledger& ledger, Neighbors& moves, Goal& goal, cursor& next,
                               turn allowed) {
    if constexpr (own_moves<Neighbors>) {
      if (ledger.may_move_) allowed.stop = ledger.move_when_due(*moves.grid, next, allowed.stop);
      if (ledger.grid_) return detail::take_turn(*ledger.grid_, moves, goal, next, allowed);
    }
    return detail::take_turn<unmoved>(ledger, moves, goal, next, allowed);
  }

 private:
  /// Making a grid's ledger takes about as long as finding a few cells by hashing, and one more for
  /// so many cells of the grid.
  static constexpr std::size_t cells_a_state = 8192;
  static constexpr std::size_t fewest_states = 64;

  /// Returns where the turn should stop, so that the move is not late.
  template <class Grid>
  std::size_t move_when_due(const Grid& grid, const cursor& next, std::size_t stop) {
    const grid_shape shape(grid.rows(), grid.cols());
    const std::size_t due = fewest_states + shape.padded_size() / cells_a_state;
    if (next.position < due) return std::min<std::size_t>(stop, due);
    may_move_ = false;
    grid_ledger moved(shape);
    for (std::size_t position = 0; position < size(); ++position) {
      // A start outside the grid keeps the search here.
      if (moved.add(at(position), parent_number_at(position), SIZE_MAX) != admission::fresh) {
        return stop;
      }
    }
    grid_.emplace(std::move(moved));
    return stop;
  }

  std::optional<grid_ledger> grid_;
  bool may_move_ = false;
};

template <>
struct hash_ledger_traits<cell, default_hash<cell>, equality_for<cell>> {
  using type = cell_ledger;
  static void on_default(cell_ledger& ledger) { ledger.allow_moving(); }
};

}  // namespace bfspath::detail
