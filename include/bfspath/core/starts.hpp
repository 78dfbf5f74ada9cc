#pragma once

#include <array>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <utility>
#include <vector>

#include "bfspath/core/concepts.hpp"

namespace bfspath {

struct cell;

namespace detail {

/// The type of a start in bare braces, as in `bfs_tree({0, 0}, grid.neighbors())`.
using braced_start = cell;

template <class State>
struct start_set {
  std::vector<State> states;
};

template <class Start>
struct start_traits {
  using state = Start;
  using list = std::array<Start, 1>;
  static list as_list(Start start) { return {{std::move(start)}}; }
};

template <class State>
struct start_traits<start_set<State>> {
  using state = State;
  using list = std::vector<State>;
  static list as_list(start_set<State> starts) { return std::move(starts.states); }
};

/// A non-owning list of starts, so that a search need not allocate.
template <class State>
struct borrowed_starts {
  const std::vector<State>* states;

  [[nodiscard]] std::size_t size() const { return states->size(); }
  const State& operator[](std::size_t at) const { return (*states)[at]; }
};

template <class State>
struct start_traits<borrowed_starts<State>> {
  using state = State;
  using list = borrowed_starts<State>;
  static list as_list(list starts) { return starts; }
};

/// The State of a search whose first argument is one state or a `from_any`.
template <class Start>
using state_of = typename start_traits<Start>::state;

template <class Start>
using start_list = typename start_traits<Start>::list;

template <class Start>
start_list<Start> list_starts(Start start) {
  static_assert(!c_string<state_of<Start>>,
                "bfspath: a string literal would be searched by its address. Write "
                "std::string(\"...\") as the start");
  return start_traits<Start>::as_list(std::move(start));
}

}  // namespace detail

/// Several starts, all at depth 0, in place of one. They are copied.
template <detail::iterable Range>
[[nodiscard]] auto from_any(Range&& range) {
  using State = std::iter_value_t<decltype(std::ranges::begin(range))>;
  detail::start_set<State> starts;
  for (auto&& state : range) starts.states.push_back(state);
  return starts;
}

template <std::copy_constructible State>
[[nodiscard]] detail::start_set<State> from_any(std::initializer_list<State> states) {
  return {std::vector<State>(states)};
}

}  // namespace bfspath
