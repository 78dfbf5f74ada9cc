#pragma once

#include <cstdint>
#include <optional>

#include "bfspath/grid/detail/kernel/grid_table.hpp"
#include "bfspath/grid/detail/kernel/kernel_run.hpp"
#include "bfspath/grid/map.hpp"
#include "bfspath/store/detail/built_in_store.hpp"
#include "bfspath/store/detail/dense_index.hpp"

namespace bfspath {
namespace detail {

/// A cell's index in a padded grid, or a number beyond them all.
struct cell_number {
  grid_shape shape;

  BFSPATH_DETAIL_INLINE std::uint64_t operator()(cell at) const {
    return shape.contains(at) ? shape.index_of(at) : UINT64_MAX;
  }
};

}  // namespace detail

/// A store for any grid of the size of `map`. BFS uses one byte per cell of it. A tree or a search
/// by cost needs ids, so it uses a dense table that is allocated on first use.
class grid_store : public detail::built_in_store<grid_store, cell, detail::grid_table> {
 public:
  template <detail::grid Grid>
  explicit grid_store(const Grid& map)
      : built_in_store(detail::grid_table(detail::grid_shape(map.rows(), map.cols()))) {}

  void clear() {
    built_in_store::clear();
    if (dense_) dense_->clear();
  }
  bool insert_start(cell state) {
    return is_dense() ? id_table().add(state) : built_in_store::insert_start(state);
  }
  bool insert(cell state, cell from) {
    return is_dense() ? id_table().add_after(state, from) : built_in_store::insert(state, from);
  }
  [[nodiscard]] bool contains(cell state) const {
    return built_in_store::contains(state) || (dense_ && dense_->contains(state));
  }
  [[nodiscard]] std::optional<cell> predecessor(cell state) const {
    return dense_ && is_dense() ? dense_->predecessor(state) : built_in_store::predecessor(state);
  }

 private:
  friend struct detail::store_access;
  using dense_table = detail::dense_table<cell, detail::cell_number>;

  [[nodiscard]] bool is_dense() const { return dense_ && dense_->size() > 0; }

  dense_table& id_table() {
    const detail::grid_shape& shape = table_.shape();
    if (!dense_) dense_ = dense_table({shape.padded_size(), {shape}});
    return *dense_;
  }

  std::optional<dense_table> dense_;
};

}  // namespace bfspath
