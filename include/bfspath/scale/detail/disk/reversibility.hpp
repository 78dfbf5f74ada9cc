#pragma once

// Two cheap checks of `options::reversible`, which says that every move can be undone by a move.

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/core/detail/budget.hpp"
#include "bfspath/core/detail/successors.hpp"
#include "bfspath/scale/detail/disk/state_stream.hpp"
#include "bfspath/scale/detail/shard_storage.hpp"

namespace bfspath::detail {

/// Looks for a move back from the successors of a layer's first states. Those are a fair sample,
/// since a file is in the order of the hashes.
template <class State>
class move_sampler {
 public:
  /// In a new search, each of the first `first_states` states is checked.
  move_sampler(bool is_new_search, const limits& limit)
      : bonus_(is_new_search ? first_states : 0), clock_{.deadline = limit.deadline} {}

  bool finds_one_way(state_reader<State> layer, auto& neighbors) {
    const std::size_t extra = std::min<std::size_t>(bonus_, layer.left());
    bonus_ -= extra;
    was_thorough_ = extra > 0;
    std::size_t states = std::max<std::size_t>(
        extra, std::min<std::size_t>(layer.left() / states_for_each_tried, most_states));
    budget time(clock_);
    std::size_t moves = 0;
    bool is_one_way = false;
    const auto goes_on = [&] { return !is_one_way && moves < most_moves && !time.poll_now({}); };
    for (; states > 0 && goes_on(); --states, layer.pop()) {
      const State from = layer.front();
      // The successors are collected first, because `neighbors` may not be reentrant.
      std::vector<State> successors;
      detail::for_each_successor(neighbors, from, [&](const State& next) {
        successors.push_back(next);
        return successors.size() < most_successors;
      });
      for (const State& next : successors) {
        if (goes_on()) is_one_way = !leads_to(next, detail::mixed_hash(from), neighbors, moves);
      }
    }
    return is_one_way;
  }

  /// Whether the last layer held some of those first states.
  [[nodiscard]] bool was_thorough() const { return was_thorough_; }

 private:
  static constexpr std::size_t first_states = 1024;
  static constexpr std::size_t states_for_each_tried = 256;
  static constexpr std::size_t most_states = 256;
  static constexpr std::size_t most_successors = 64;
  static constexpr std::size_t most_moves = 65536;

  /// Compares hashes. A collision can hide a one-way move, but never reports a false one.
  static bool leads_to(const State& from, std::uint64_t hash, auto& neighbors, std::size_t& moves) {
    bool is_found = false;
    detail::for_each_successor(neighbors, from, [&](const State& next) {
      ++moves;
      is_found = detail::mixed_hash(next) == hash;
      return !is_found;
    });
    return is_found;
  }

  std::size_t bonus_;
  bool was_thorough_ = false;
  limits clock_;
};

/// If the moves are wrongly declared reversible, the layers can repeat for ever. Brent's cycle
/// detection finds that, by comparing each layer with the one at the last power of two.
class repeat_watch {
 public:
  bool sees_again(const std::vector<state_file>& layer) {
    std::vector<std::uint64_t> sums;
    sums.reserve(layer.size());
    for (const state_file& file : layer) sums.push_back(file.sum);
    if (sums == remembered_) return true;
    if (std::has_single_bit(++seen_)) remembered_ = std::move(sums);
    return false;
  }

 private:
  std::vector<std::uint64_t> remembered_;
  std::size_t seen_ = 0;
};

}  // namespace bfspath::detail
