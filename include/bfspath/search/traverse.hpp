#pragma once

#include <cstddef>
#include <iterator>
#include <memory>
#include <utility>

#include "bfspath/search/detail/engine.hpp"
#include "bfspath/search/detail/search_record.hpp"
#include "bfspath/store/hash_store.hpp"

namespace bfspath {
namespace detail {

/// Reads an engine's ledger in order, and expands a state only on running out of states to read.
/// All that is unread was thus found by one expansion, and lies at one depth.
template <class Start, class Neighbors, class Store>
class ledger_reader {
 public:
  ledger_reader(Start start, Neighbors neighbors, Store store, limits limit)
      : search_(std::move(start), std::move(neighbors), std::forward<Store>(store)),
        limit_(std::move(limit)) {}
  ledger_reader(const ledger_reader&) = delete;
  ledger_reader& operator=(const ledger_reader&) = delete;

  bool has_next() {
    if (!search_.is_current()) return false;
    no_goal goal;
    while (read_ == search_.ledger().size() && !end_) {
      end_ = search_status::invalid_input;  // Stays so if the expansion throws.
      end_ = search_.run(goal, allowed_, read_ == 0 ? 0 : search_.next().position + 1);
    }
    return read_ < search_.ledger().size();
  }

  state_at_depth<state_of<Start>> peek() {
    has_next();
    return {search_.ledger().at(read_), search_.newest_depth()};
  }

  void skip() { read_ += static_cast<std::size_t>(has_next()); }
  [[nodiscard]] bool complete() const { return end_ == search_status::unreachable; }

 private:
  engine<Start, Neighbors, Store> search_;
  limits limit_;
  budget allowed_{limit_};
  std::size_t read_ = 0;
  stop_reason end_;
};

/// Not a view, so that a named one can be piped into `std::views` and asked `complete()` after.
template <class Start, class Neighbors, class Store>
class traversal {
  using reader = ledger_reader<Start, Neighbors, Store>;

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
          visited_store<detail::state_of<Start>> Store>
[[nodiscard]] auto bfs_traverse(Start start, Neighbors neighbors, Store&& store,
                                const limits& limit = {}) {
  return detail::traversal<Start, Neighbors, Store>(
      std::make_unique<detail::ledger_reader<Start, Neighbors, Store>>(
          std::move(start), std::move(neighbors), std::forward<Store>(store), limit));
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
[[nodiscard]] auto bfs_traverse(Start start, Neighbors neighbors, const limits& limit = {}) {
  return bfspath::bfs_traverse(std::move(start), std::move(neighbors),
                               detail::default_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
