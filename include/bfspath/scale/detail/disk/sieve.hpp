#pragma once

// Removes the known states from one bucket after another. Each file of known states is in key
// order, so it is read once, a section for each bucket. However many files there are, only a few
// are open: the others share the last reader, and keep their positions in bookmarks.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "bfspath/scale/detail/disk/ordered_table.hpp"
#include "bfspath/scale/detail/disk/state_stream.hpp"

namespace bfspath::detail {

template <class State>
class sieve {
 public:
  static constexpr std::size_t readers = 3;

  sieve(const work_folder& folder, const std::vector<state_file>& known) : folder_(&folder) {
    sources_.reserve(known.size());
    for (const state_file& file : known) sources_.push_back({file});
  }

  /// With more buckets than this, reopening and seeking would cost as much as reading.
  static std::size_t most_buckets(const std::vector<state_file>& known) {
    if (known.size() <= readers) return SIZE_MAX;
    return states_in(known) / known.size() / (8 * block_states<State>);
  }

  /// Removes some of the known states with keys up to `bound`. Returns true once all are removed.
  bool strike(ordered_table<State>& table, std::uint64_t bound) {
    std::size_t effort = states_at_a_time;
    for (; next_ < sources_.size(); ++next_) {
      source& from = sources_[next_];
      if (from.place.passed == from.file.states || from.next_key > bound) continue;
      if (!strike_from(from, table, bound, effort)) return false;
      effort -= std::min<std::size_t>(effort, block_states<State>);  // For opening the file.
    }
    next_ = 0;
    return true;
  }

 private:
  /// The search checks its limits after this many states.
  static constexpr std::size_t states_at_a_time = 64 * block_states<State>;

  struct source {
    state_file file;
    bookmark place{};
    std::uint64_t next_key = 0;  // At most the key of the state at the bookmark.
  };

  struct open_source {
    const source* of = nullptr;
    state_reader<State> reader;
  };

  /// Returns false if `effort`, a budget of states to read, ran out first.
  bool strike_from(source& from, ordered_table<State>& table, std::uint64_t bound,
                   std::size_t& effort) {
    auto& [of, reader] = open_[std::min<std::size_t>(next_, readers - 1)];
    if (of != &from) {
      reader = {};
      reader = state_reader<State>(*folder_, from.file, from.place);
      of = &from;
    }
    const std::size_t steps = std::min<std::size_t>(effort, reader.left());
    for (std::size_t step = 0; step < steps; ++step, reader.pop()) {
      const State state = reader.front();
      const std::uint64_t key = detail::order_key(state);
      if (key > bound) {
        from.place = reader.place_in(from.file);
        from.next_key = key;
        effort -= step;
        return true;
      }
      table.strike(key, state);
    }
    effort -= steps;
    if (reader.left() == 0) from.place.passed = from.file.states;
    return reader.left() == 0;
  }

  const work_folder* folder_;
  std::vector<source> sources_;
  std::array<open_source, readers> open_;
  std::size_t next_ = 0;  // The source that this bucket has got to.
};

}  // namespace bfspath::detail
