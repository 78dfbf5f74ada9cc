#pragma once

// The ranges that `grid_field::reached` returns.

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "bfspath/grid/detail/padded/cell_words.hpp"

namespace bfspath::detail {

/// The cells that a field has reached, found in the blocks that it touched.
template <class Field>
class reached_cells {
 public:
  class iterator {
   public:
    using value_type = cell;
    using difference_type = std::ptrdiff_t;
    using iterator_category = std::input_iterator_tag;
    using iterator_concept = std::forward_iterator_tag;
    using reference = cell;
    using pointer = void;

    iterator() = default;
    iterator(const Field* field, std::size_t position) : field_(field), position_(position) {
      skip();
    }

    cell operator*() const { return field_->shape_.cell_at(index()); }
    iterator& operator++() {
      ++position_;
      skip();
      return *this;
    }
    iterator operator++(int) {
      const iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const iterator&) const = default;

   private:
    [[nodiscard]] std::uint32_t index() const {
      return static_cast<std::uint32_t>(
          field_->blocks()[position_ / cells_a_block] * cells_a_block + position_ % cells_a_block);
    }
    void skip() {
      while (position_ < field_->blocks().size() * cells_a_block && !field_->is_reached(index()))
        ++position_;
    }

    const Field* field_ = nullptr;
    std::size_t position_ = 0;
  };

  reached_cells() = default;
  explicit reached_cells(const Field& field) : field_(&field) {}

  [[nodiscard]] iterator begin() const { return {field_, 0}; }
  [[nodiscard]] iterator end() const { return {field_, field_->blocks().size() * cells_a_block}; }

 private:
  const Field* field_ = nullptr;
};

/// The reached cells of a temporary field. Copies share the list, as a view must be cheap to copy.
template <class Lazy = void>
class owned_cells {
 public:
  owned_cells() : owned_cells(std::vector<cell>()) {}
  explicit owned_cells(std::vector<cell> cells)
      : cells_(std::make_shared<const list>(std::move(cells))) {}

  [[nodiscard]] auto begin() const { return cells_->begin(); }
  [[nodiscard]] auto end() const { return cells_->end(); }

 private:
  using list = deferred<std::vector<cell>, Lazy>;

  std::shared_ptr<const list> cells_;
};

}  // namespace bfspath::detail

/// GCC 11 pipes a temporary into an adaptor only if it is a view. <span> declares this trait.
template <class Field>
inline constexpr bool std::ranges::enable_view<bfspath::detail::reached_cells<Field>> = true;
template <class Lazy>
inline constexpr bool std::ranges::enable_view<bfspath::detail::owned_cells<Lazy>> = true;

/// Its iterators refer only to the field, so an algorithm may return one from a temporary range.
template <class Field>
inline constexpr bool std::ranges::enable_borrowed_range<bfspath::detail::reached_cells<Field>> =
    true;
