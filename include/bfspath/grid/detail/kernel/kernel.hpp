#pragma once

// The grid kernel: four-way or eight-way BFS on the indices of `cell_words`. The word type decides
// what a reached cell holds: the direction of its predecessor in a store, or its depth in a field.

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "bfspath/grid/detail/padded/steps.hpp"
#include "bfspath/search/detail/expansion.hpp"

namespace bfspath::detail {

/// What a cell holds once it has been reached by a step from a cell that holds `from`. It is not 0.
template <class Word>
concept kernel_word = cell_word<Word> && requires(Word from, std::size_t step) {
  { word_after(from, step) } -> std::same_as<Word>;
};

constexpr way_back word_after(way_back /*from*/, std::size_t step) { return way_after(step); }

/// Branches are fastest where the map is regular enough to predict them. On a cluttered map it is
/// faster to write to every neighbour unconditionally.
enum class branching { predictable, avoided };

template <kernel_word Word>
struct grid_kernel {
  grid_steps<Word> steps;
  Word* words;
  const coverage* covered;
  std::uint32_t* queue;
  std::size_t queued;
  std::size_t queue_room;  ///< Enough for every step that is asked for.
  const Word* goal;

  [[nodiscard]] bool has_reached_goal() const { return without_wall(*goal) != Word::unseen; }

  /// Chooses by whether the latest cells in the queue repeat the pattern of those before them. A
  /// misprediction costs as much as four needless writes, so eight-way search tolerates more of
  /// them.
  [[nodiscard]] branching best_branching(bool diagonals) const {
    constexpr std::size_t sample = 64;
    std::size_t changes = 0;
    for (std::size_t at = queued - std::min<std::size_t>(queued, sample) + 4; at < queued; ++at) {
      changes +=
          static_cast<std::size_t>(queue[at] - queue[at - 2] != queue[at - 2] - queue[at - 4]);
    }
    return changes <= (diagonals ? 3 * sample / 4 : sample / 2) ? branching::predictable
                                                                : branching::avoided;
  }

  /// Expands cells until `stop`, the goal, or one whose walls have not been copied. This is a
  /// function of its own, working on copies, so that all of it stays in registers.
  template <bool Diagonals, branching Branching>
  BFSPATH_DETAIL_NOINLINE void run(cursor& next, std::size_t stop) {
    grid_kernel local = *this;
    cursor at = next;
    while (at.id < stop && at.id < local.queued) {
      const std::size_t from = local.queue[at.id];
      if (local.covered[from / cells_a_block] != coverage::surroundings) break;
      local.template expand<Diagonals, Branching>(from);
      if (local.has_reached_goal()) break;
      at.advance_to(at.id + 1, local.queued);
    }
    queued = local.queued;
    next = at;
  }

  template <bool Diagonals, branching Branching>
  BFSPATH_DETAIL_INLINE void expand(std::size_t from) {
    const Word here = words[from];
    const auto enter = [&](std::size_t step, std::size_t to, unsigned known = 0,
                           unsigned blocked = 0) BFSPATH_DETAIL_INLINE_LAMBDA {
      BFSPATH_DETAIL_ASSERT(queued < queue_room);
      const auto fresh = static_cast<std::size_t>((known | blocked) == 0);
      words[to] = static_cast<Word>(known + fresh * bits_of(word_after(here, step)));
      queue[queued] = static_cast<std::uint32_t>(to);  // Past the end, unless it is fresh.
      queued += fresh;
    };
    if constexpr (Branching == branching::predictable) {
      const auto is_unseen = [](std::size_t /*step*/, unsigned known) { return known == 0; };
      steps.template for_each_wanted<Diagonals>(words, from, is_unseen, enter);
    } else {
      steps.template for_each<Diagonals>(words, from, enter);
    }
  }
};

}  // namespace bfspath::detail
