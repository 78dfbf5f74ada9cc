#pragma once

// The memory of a depth-first search. Each level holds the successors of the state chosen at the
// level before, and the chosen states are the current path. They are also chained by hash, so that
// looking for one does not take longer as the path grows.

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/core/detail/states/hash.hpp"

namespace bfspath::detail {

template <class State>
class path_stack {
 public:
  /// The states on the path, which is also the depth of the next one.
  [[nodiscard]] std::size_t depth() const { return depth_; }

  /// Adds a state to try after the end of the path. The states on the path stay where they are.
  template <class Next>
  BFSPATH_DETAIL_INLINE void add_candidate(Next&& next) {
    top_->candidates.emplace_back(std::forward<Next>(next));
  }

  /// The next state to try, after stepping back as far as needed. Null once all have been tried,
  /// which leaves the stack empty.
  BFSPATH_DETAIL_INLINE const State* next_candidate() {
    while (top_->tried == top_->candidates.size()) {
      top_->candidates.clear();
      top_->tried = 0;
      if (depth_ == 0) return nullptr;
      --depth_;
      --top_;
      bucket(top_->hash) = top_->earlier_in_bucket;
    }
    return &top_->candidates[top_->tried++].state;
  }

  [[nodiscard]] BFSPATH_DETAIL_INLINE bool contains(const State& state) {
    for (std::size_t at = bucket(hash_of(state)); at != none; at = levels_[at].earlier_in_bucket) {
      if (equal()(levels_[at].chosen(), state)) return true;
    }
    return false;
  }

  /// Puts the last candidate on the path.
  BFSPATH_DETAIL_INLINE void descend() {
    top_->hash = hash_of(top_->chosen());
    link(depth_++);
    if (depth_ == levels_.size()) grow();
    top_ = &levels_[depth_];
  }

  [[nodiscard]] std::vector<State> path() const {
    std::vector<State> states;
    states.reserve(depth_);
    for (std::size_t at = 0; at < depth_; ++at) states.push_back(levels_[at].chosen());
    return states;
  }

 private:
  static constexpr std::size_t none = SIZE_MAX;
  static constexpr std::size_t first_levels = 64;
  /// Enough buckets that one is nearly always empty, so the branch on it is well predicted.
  static constexpr std::size_t buckets_per_level = 8;

  using equal = default_equal<State, hashable<State> ? sameness::hashed : sameness::given>;

  struct candidate {  // A vector<bool> would have no states to point to.
    explicit candidate(State given) : state(std::move(given)) {}
    State state;
  };

  struct level {
    std::vector<candidate> candidates;
    std::size_t tried = 0;
    std::uint64_t hash = 0;
    std::size_t earlier_in_bucket = none;

    [[nodiscard]] const State& chosen() const { return candidates[tried - 1].state; }
  };

  /// States without a hash share one bucket.
  static std::uint64_t hash_of([[maybe_unused]] const State& state) {
    if constexpr (hashable<State>) return mix(default_hash<State>()(state));
    return 0;
  }

  std::size_t& bucket(std::uint64_t hash) {
    return buckets_[static_cast<std::size_t>(hash & (buckets_.size() - 1))];
  }

  void link(std::size_t at) {
    levels_[at].earlier_in_bucket = std::exchange(bucket(levels_[at].hash), at);
  }

  BFSPATH_DETAIL_NOINLINE void grow() {
    levels_.resize(2 * levels_.size());
    buckets_.assign(buckets_per_level * levels_.size(), none);
    for (std::size_t at = 0; at < depth_; ++at) link(at);
  }

  std::vector<level> levels_ = std::vector<level>(first_levels);
  std::vector<std::size_t> buckets_ =
      std::vector<std::size_t>(buckets_per_level * first_levels, none);
  level* top_ = levels_.data();
  std::size_t depth_ = 0;
};

}  // namespace bfspath::detail
