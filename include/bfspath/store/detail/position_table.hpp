#pragma once

#include <cstddef>

#include "bfspath/core/detail/platform.hpp"
#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath::detail {

/// The positions of known states, by their indices. Most searches never ask for any but the newest,
/// so they are written only on demand. `index_at(position)` gives the index of each `known` state.
template <class Slot>
class position_table {
 public:
  void reset(std::size_t count) {
    count_ = count;
    written_ = 0;
  }
  void forget_from(std::size_t position) { written_ = position < written_ ? position : written_; }

  /// For an index that is marked. One that is not listed yet has no position.
  template <class IndexAt>
  [[nodiscard]] BFSPATH_DETAIL_INLINE std::size_t find(std::size_t index, std::size_t known,
                                                       IndexAt index_at) const {
    if (written_ < known) {
      if (written_ + 1 < known && index_at(known - 1) == index) return known - 1;
      catch_up(known, index_at);
    }
    return positions_[index] < known ? positions_[index] : nowhere;
  }

  /// After this, `find` only reads.
  template <class IndexAt>
  void catch_up(std::size_t known, IndexAt index_at) const {
    positions_.reserve(count_);
    for (std::size_t position = written_; position < known; ++position) {
      positions_[index_at(position)] = static_cast<Slot>(position);
    }
    written_ = known;
  }

 private:
  std::size_t count_ = 0;
  mutable raw_array<Slot> positions_;
  mutable std::size_t written_ = 0;
};

}  // namespace bfspath::detail
