#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "bfspath/store/detail/ledger.hpp"
#include "bfspath/store/detail/seen_bits.hpp"
#include "bfspath/store/detail/stable_list.hpp"

namespace bfspath::detail {

/// What the ledgers that keep a bit for each index share. `Self` has the `list()` of
/// states, and room for `most_states`.
template <class Self, class State>
class marked_list {
 public:
  [[nodiscard]] BFSPATH_DETAIL_INLINE bool is_marked(std::size_t index) const {
    return seen_.has(index);
  }
  BFSPATH_DETAIL_INLINE void mark(std::size_t index) { seen_.set(index); }
  void unmark(std::size_t index) { seen_.unset(index); }

  BFSPATH_DETAIL_INLINE void list_marked(const marked_state<State>* batch, std::size_t count) {
    for (std::size_t at = 0; at < count; ++at) seen_.note(batch[at].index);
    states().append(count, [batch](std::size_t at) { return batch[at].state; });
  }
  void truncate(std::size_t size) { states().truncate(size); }

 protected:
  // NOLINTNEXTLINE(bugprone-crtp-constructor-accessibility): `Self` has classes derived from it.
  marked_list() = default;

  seen_bits& seen() { return seen_; }

  template <class Next>
  BFSPATH_DETAIL_INLINE admission add_at(std::size_t index, Next&& next, std::size_t capacity) {
    if (seen_.has(index)) return admission::known;
    if (states().size() >= std::min<std::size_t>(capacity, Self::most_states))
      return admission::full;
    seen_.note(index);
    states().push_back(std::forward<Next>(next));
    seen_.set(index);
    return admission::fresh;
  }

 private:
  stable_list<State>& states() { return static_cast<Self&>(*this).list(); }

  seen_bits seen_;
};

}  // namespace bfspath::detail
