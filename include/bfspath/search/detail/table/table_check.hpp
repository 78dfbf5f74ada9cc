#pragma once

// Whether a loaded table fits the moves and the numbering that it was given, as far as a bounded
// amount of work can tell. The first layers are searched again, which shows a move that makes a
// short cut. Then states from all over the table are compared with their successors.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/search/detail/table/table_file.hpp"
#include "bfspath/store/detail/hash_index.hpp"

namespace bfspath::detail {

template <class Space>
class table_check {
 public:
  /// The parts of the table must agree with each other.
  table_check(const Space& space, const table_contents& table) : space_(&space), table_(&table) {}

  [[nodiscard]] bool passes(const std::vector<std::size_t>& sizes) const {
    return first_layers_fit(sizes) && sample_fits();
  }

 private:
  static constexpr std::size_t most_searched = 1024;
  static constexpr std::size_t most_sampled = 256;

  /// Whether the state has its own number, and every successor has one that `fits`.
  [[nodiscard]] bool all_targets(std::size_t from, auto fits) const {
    const auto state = space_->state_at(from);
    if (space_->number(state) != from) return false;
    bool all_fit = true;
    space_->for_each_target(state, [&](std::size_t to) {
      all_fit = to != no_state && fits(to);
      return all_fit;
    });
    return all_fit;
  }

  [[nodiscard]] bool first_layers_fit(const std::vector<std::size_t>& sizes) const {
    if (table_->goals.size() > most_searched) return true;
    state_set<std::size_t> seen;
    for (const std::size_t goal : table_->goals) seen.add(goal);
    for (std::size_t depth = 1, next = 0; next < seen.size(); ++depth) {
      const auto fits = [&](std::size_t to) {
        return !seen.add(to) || table_->codes[to] == depth_codes::code_for(depth);
      };
      const std::size_t layer_end = seen.size();
      for (; next < layer_end; ++next) {
        if (seen.size() > most_searched) return true;
        if (!all_targets(seen.state(next), fits)) return false;
      }
      if (seen.size() - layer_end != (depth < sizes.size() ? sizes[depth] : 0)) return false;
    }
    return true;
  }

  /// Takes a reached state from each stripe of the numbers. The offset in the stripe varies, since
  /// states at a fixed stride tend to be alike.
  [[nodiscard]] bool sample_fits() const {
    const std::size_t count = space_->number.count();
    const std::size_t stripes = std::min<std::size_t>(count, most_sampled);
    for (std::size_t stripe = 0, first = 0; stripe < stripes; ++stripe) {
      const std::size_t width = (count - first) / (stripes - stripe);
      const std::size_t end = first + width;
      const std::size_t at = next_reached(first + static_cast<std::size_t>(mix(end) % width), end);
      if (at < end && !state_fits(at, stripe)) return false;
      first = end;
    }
    return true;
  }

  /// `end` or more if there is none before it.
  [[nodiscard]] std::size_t next_reached(std::size_t at, std::size_t end) const {
    constexpr std::size_t per_word = depth_codes::per_word;
    while (at < end && table_->codes[at] == 0) {
      at += table_->codes.word(at / per_word) == 0 ? per_word - at % per_word : 1;
    }
    return at;
  }

  /// Whether all its successors were reached, one is nearer a goal, and the one that `choice`
  /// picks has a move back.
  [[nodiscard]] bool state_fits(std::size_t from, std::size_t choice) const {
    const std::uint64_t nearer = depth_codes::code_before(table_->codes[from]);
    bool has_way = std::binary_search(table_->goals.begin(), table_->goals.end(), from);
    std::vector<std::size_t> targets;
    const bool are_reached = all_targets(from, [&](std::size_t to) {
      has_way = has_way || table_->codes[to] == nearer;
      targets.push_back(to);
      return table_->codes[to] != 0;
    });
    return are_reached && has_way &&
           (targets.empty() || space_->has_move(targets[choice % targets.size()], from));
  }

  const Space* space_;
  const table_contents* table_;
};

}  // namespace bfspath::detail
