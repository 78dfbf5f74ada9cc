#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>

#include "bfspath/search/detail/breadth_first.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// Reads a search's table in order, and expands only on running out of states to read: one
/// state of a user's, or some more of one layer where the moves are an adapter's own. All that is
/// unread thus lies at one depth.
template <class Start, class Neighbors, class Store>
class discovery_reader {
 public:
  discovery_reader(Start start, Neighbors neighbors, Store store, limits limit)
      : search_(std::move(start), std::move(neighbors), std::forward<Store>(store)),
        limit_(std::move(limit)) {}
  discovery_reader(const discovery_reader&) = delete;
  discovery_reader& operator=(const discovery_reader&) = delete;

  BFSPATH_DETAIL_INLINE bool has_next() {
    return search_.is_current() && (read_ < discovered_ || discover());
  }

  BFSPATH_DETAIL_INLINE state_at_depth<state_of<Start>> peek() {
    has_next();
    return {search_.table().state(read_), depth_};
  }

  BFSPATH_DETAIL_INLINE void skip() { read_ += static_cast<std::size_t>(has_next()); }
  [[nodiscard]] bool complete() const { return end_ == search_status::unreachable; }

 private:
  /// Expansion runs ahead of the reader by this fraction of the states read so far.
  static constexpr std::size_t ahead_share = 16;

  BFSPATH_DETAIL_NOINLINE bool discover() {
    no_goal goal;
    while (read_ == search_.table().size() && !end_) {
      const cursor& next = search_.next();
      const std::size_t ahead =
          requires { typename Neighbors::default_store; } ? read_ / ahead_share : 0;
      end_ = threw;  // Stays so if the expansion throws.
      end_ = search_.run(goal, allowed_, (std::min)(next.id + 1 + ahead, next.layer_end));
    }
    discovered_ = search_.table().size();
    depth_ = search_.newest_depth();
    return read_ < discovered_;
  }

  breadth_first<Start, Neighbors, Store, store_use::visited> search_;
  limits limit_;
  budget allowed_{limit_};
  std::size_t read_ = 0;
  std::size_t discovered_ = 0;
  std::size_t depth_ = 0;
  stop_reason end_;
};

/// Not a view, so that a named one can be piped into `std::views` and asked `complete()` after.
template <class Start, class Neighbors, class Store>
class traversal {
  using reader = discovery_reader<Start, Neighbors, Store>;

 public:
  class iterator {
   public:
    using value_type = state_at_depth<state_of<Start>>;
    using difference_type = std::ptrdiff_t;

    iterator() = default;
    explicit iterator(reader* source) : source_(source) {}

    value_type operator*() const { return source_->peek(); }
    iterator& operator++() {
      source_->skip();
      return *this;
    }
    void operator++(int) { ++*this; }
    bool operator==(std::default_sentinel_t /*end*/) const { return !source_->has_next(); }

   private:
    reader* source_ = nullptr;
  };

  explicit traversal(std::unique_ptr<reader> source) : source_(std::move(source)) {}

  iterator begin() { return iterator(source_.get()); }
  static std::default_sentinel_t end() { return {}; }

  /// Whether the range has ended because no state was left, and not at a limit.
  [[nodiscard]] bool complete() const { return source_->complete(); }

 private:
  std::unique_ptr<reader> source_;
};

}  // namespace detail

/// A lazy input range of `{state, depth}`, nearest first. A temporary store moves into it.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::store_of<detail::state_of<Start>> Store>
[[nodiscard]] auto bfs_traverse(Start start, Neighbors neighbors, Store&& store,
                                const limits& limit = {}) {
  return detail::traversal<Start, Neighbors, Store>(
      std::make_unique<detail::discovery_reader<Start, Neighbors, Store>>(
          std::move(start), std::move(neighbors), std::forward<Store>(store), limit));
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
[[nodiscard]] auto bfs_traverse(Start start, Neighbors neighbors, const limits& limit = {}) {
  return bfspath::bfs_traverse(std::move(start), std::move(neighbors),
                               detail::default_store<detail::state_of<Start>, Neighbors>(), limit);
}

}  // namespace bfspath
