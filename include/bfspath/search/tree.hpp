#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "bfspath/search/detail/search_record.hpp"
#include "bfspath/search/layers.hpp"
#include "bfspath/store/detail/raw_array.hpp"

namespace bfspath {

/// What `bfs_tree` returns: a range of `{state, depth}`, nearest first. `Store` is a reference
/// where the store is borrowed, and the tree is then good until that store is next used.
template <std::copy_constructible State, predecessor_store<State> Store = hash_store<State>>
class search_tree : public detail::search_record<State, Store> {
  using base = detail::search_record<State, Store>;
  using iterator_type = detail::tree_iterator<search_tree, detail::state_at_depth<State>>;
  static constexpr bool linked = detail::linking_ledger<typename base::Ledger>;

 public:
  /// Only a store that keeps no links needs the sizes of the layers.
  search_tree(detail::ledger_holder<State, Store> holder, layers_result layers)
      : base(std::move(holder), layers.status, layers.stats), layer_ends_(std::move(layers.sizes)) {
    for (std::size_t i = 1; i < layer_ends_.size(); ++i) layer_ends_[i] += layer_ends_[i - 1];
    if constexpr (linked) note_depths();
  }

  using base::predecessor;

  /// `no_path` for a state that was not reached.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] std::size_t distance(const Given& state) const {
    return this->ask(state, no_path, [&](const State& recorded) { return depth_of(recorded); });
  }

  /// For a state that was not reached, `unreachable` only if the tree is complete.
  template <std::convertible_to<State> Given = State>
  [[nodiscard]] result<State> path_to(const Given& state) const {
    return this->ask_for_path(state, this->not_reached(),
                              [&](const State& recorded) { return trace(recorded); });
  }

  /// The path to the state in the tree with the lowest score, and of those, the fewest moves.
  template <std::invocable<const State&> Score>
  [[nodiscard]] result<State> nearest(Score score) const {
    const std::size_t size = this->recorded();
    if (size == 0) return this->not_reached();
    std::size_t best = 0;
    auto lowest = score(ledger().at(0));
    for (std::size_t position = 1; position < size; ++position) {
      auto next = score(ledger().at(position));
      if (next < lowest) {
        lowest = std::move(next);
        best = position;
      }
    }
    return trace(ledger().at(best));
  }

  [[nodiscard]] iterator_type begin() const { return {this, 0}; }
  [[nodiscard]] iterator_type end() const { return {this, this->recorded()}; }

 private:
  friend iterator_type;
  using base::ledger;

  [[nodiscard]] detail::state_at_depth<State> entry_at(std::size_t position) const {
    if constexpr (linked) {
      return {ledger().at(position), depths_[ledger().number_at(position)]};
    } else {
      const auto end_of_layer = std::upper_bound(layer_ends_.begin(), layer_ends_.end(), position);
      return {ledger().at(position), static_cast<std::size_t>(end_of_layer - layer_ends_.begin())};
    }
  }

  [[nodiscard]] std::size_t depth_of(const State& recorded) const {
    if constexpr (linked) {
      return depths_[ledger().number_of(recorded)];
    } else {
      return detail::path_result(ledger(), recorded, 0, {}).length();
    }
  }

  [[nodiscard]] result<State> trace(const State& recorded) const {
    if constexpr (linked) {
      return detail::path_result(ledger(), recorded, depth_of(recorded), this->stats);
    } else {
      return detail::path_result(ledger(), recorded_twin(recorded), 0, this->stats);
    }
  }

  void note_depths() {
    const auto& known = ledger();
    depths_.reserve(known.number_bound());
    for (std::size_t position = 0, size = known.size(); position < size; ++position) {
      const std::size_t parent = known.parent_number_at(position);
      depths_[known.number_at(position)] = parent == detail::nowhere ? 0 : depths_[parent] + 1;
    }
  }

  /// A user's store cannot say which twin it holds, so that is looked for by its key, in its layer.
  [[nodiscard]] State recorded_twin(const State& state) const {
    if constexpr (base::Ledger::knows_twins) {
      return ledger().recorded(state);
    } else if constexpr (detail::keyed<State>) {
      const std::size_t depth = std::min<std::size_t>(distance(state), layer_ends_.size());
      const std::size_t last = depth < layer_ends_.size() ? layer_ends_[depth] : this->recorded();
      std::vector<std::size_t> twins;
      for (std::size_t position = depth == 0 ? 0 : layer_ends_[depth - 1]; position < last;
           ++position) {
        if (detail::same_value<detail::sameness::given>(ledger().at(position), state))
          twins.push_back(position);
      }
      return twins.size() == 1 ? ledger().at(twins[0]) : state;
    } else {
      return state;
    }
  }

  detail::raw_array<std::uint32_t> depths_;  // By a state's number.
  std::vector<std::size_t> layer_ends_;
};

/// Shortest paths from `start` to everything. A temporary store moves into the tree.
template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors,
          predecessor_store<detail::state_of<Start>> Store>
search_tree<detail::state_of<Start>, Store> bfs_tree(Start start, Neighbors neighbors,
                                                     Store&& store, const limits& limit = {}) {
  detail::engine<Start, Neighbors, Store> search(std::move(start), std::move(neighbors),
                                                 std::forward<Store>(store), detail::history::keep);
  layers_result layers;
  if constexpr (detail::linking_ledger<detail::ledger_for<detail::state_of<Start>, Store>>) {
    detail::no_goal goal;
    detail::budget allowed(limit);
    layers.status = detail::survey_status(search.run(goal, allowed));
    layers.stats = search.stats();
  } else {
    layers = detail::count_layers(search, limit);
  }
  return {std::move(search).release_ledger(), std::move(layers)};
}

template <class Start = detail::braced_start,
          detail::neighbors_of<detail::state_of<Start>> Neighbors>
search_tree<detail::state_of<Start>> bfs_tree(Start start, Neighbors neighbors,
                                              const limits& limit = {}) {
  return bfspath::bfs_tree(std::move(start), std::move(neighbors),
                           detail::default_store<detail::state_of<Start>>(), limit);
}

}  // namespace bfspath
