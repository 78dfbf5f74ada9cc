#pragma once

// The forms in which a field takes its goals or sources.

#include <concepts>
#include <initializer_list>
#include <type_traits>
#include <utility>

#include "bfspath/core/starts.hpp"
#include "bfspath/grid/cell.hpp"

namespace bfspath::detail {

template <class Range>
using seed_in = std::iter_value_t<decltype(std::ranges::begin(std::declval<Range&>()))>;

template <class Seeds>
concept valued_seeds = iterable<Seeds> && !std::convertible_to<seed_in<Seeds>, cell> &&
                       std::convertible_to<seed_in<Seeds>, std::pair<cell, double>>;

template <class Seeds>
concept field_seeds =
    std::same_as<std::remove_cvref_t<Seeds>, cell> ||
    std::same_as<std::remove_cvref_t<Seeds>, start_set<cell>> ||
    (iterable<Seeds> && std::convertible_to<seed_in<Seeds>, cell>) || valued_seeds<Seeds>;

/// Calls `visit(at, value)` for each.
template <field_seeds Seeds, class Visit>
void for_each_seed(Seeds&& seeds, Visit visit) {
  if constexpr (valued_seeds<Seeds>) {
    for (const auto& [at, value] : seeds) visit(at, static_cast<double>(value));
  } else if constexpr (iterable<Seeds>) {
    for (const cell at : seeds) visit(at, 0.0);
  } else if constexpr (std::same_as<std::remove_cvref_t<Seeds>, cell>) {
    visit(seeds, 0.0);
  } else {
    detail::for_each_seed(seeds.states, visit);
  }
}

}  // namespace bfspath::detail
