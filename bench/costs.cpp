// The searches by cost, against Dijkstra's algorithm by hand and in Boost.Graph.

#include <algorithm>
#include <bfspath/bfspath.hpp>
#include <cstdint>
#include <functional>
#include <random>
#include <vector>

#include "graphs.hpp"
#include "grid_generator.hpp"
#include "inputs.hpp"
#include "measure.hpp"
#include "peers/dijkstra.hpp"
#include "peers/plain_grid.hpp"

namespace bench {
namespace {

using bfspath::cell;
using peers::slot;

/// 1000x1000 cells as integers, each of which costs from 1 to 9 to enter.
struct risk_map {
  static constexpr int width = 1000;
  std::vector<std::uint8_t> risks = std::vector<std::uint8_t>(slot(width * width));

  risk_map() {
    std::mt19937_64 dice(1);
    for (std::uint8_t& risk : risks) risk = static_cast<std::uint8_t>(1 + dice() % 9);
  }

  [[nodiscard]] std::size_t size() const { return risks.size(); }
  static int last() { return width * width - 1; }
  static int steps_left(int from) { return 2 * (width - 1) - from / width - from % width; }

  void operator()(int from, auto&& visit) const {
    const auto step = [&](int to) { visit(to, risks[slot(to)]); };
    if (from >= width) step(from - width);
    if (from % width < width - 1) step(from + 1);
    if (from + width <= last()) step(from + width);
    if (from % width > 0) step(from - 1);
  }
};

/// A million nodes of degree 8. The goal is the highest to reach.
template <class Cost>
struct weighted_lists {
  std::vector<std::vector<std::pair<int, Cost>>> lists{1'000'000};
  int goal = 0;

  weighted_lists() {
    std::mt19937_64 dice(1);
    for (auto& list : lists) {
      list.resize(8);
      for (auto& [to, cost] : list) {
        to = static_cast<int>(dice() % lists.size());
        cost = 1 + static_cast<Cost>(dice() % 1'000'000'000) / 1000;
      }
    }
    for (const auto [state, cost] : bfspath::cheapest_tree<Cost>(0, std::cref(*this))) goal = state;
  }

  [[nodiscard]] std::size_t size() const { return lists.size(); }
  [[nodiscard]] int last() const { return goal; }
  void operator()(int from, auto&& visit) const {
    for (const auto& [to, cost] : lists[slot(from)]) visit(to, cost);
  }
};

template <class Cost, class Graph>
void add_boost(const std::string& name, auto input, auto is_goal) {
  add_with_store(
      name + "/boost", input, [](const Graph& graph) { return peers::boost_dijkstra<Cost>(graph); },
      [is_goal](const Graph& graph, auto& boost) {
        return boost.route(0, [&](int at) { return is_goal(graph, at); }).cost;
      });
}

template <class Cost, class Graph>
auto add_numbered(const std::string& name) {
  auto input = lazy([] { return Graph(); });
  add(name + "/plain", input,
      [](const Graph& graph) { return peers::plain_dijkstra<Cost>(graph, 0, graph.last()).cost; });
  add_boost<Cost, Graph>(name, input,
                         [](const Graph& graph, int at) { return at == graph.last(); });
  add_both(name + "/cheapest_path", input, dense_store_for, [](const Graph& graph, auto&... store) {
    return bfspath::cheapest_path<Cost>(0, std::cref(graph), graph.last(), store...).cost;
  });
  return input;
}

void add_risks() {
  const auto input = add_numbered<std::int64_t, risk_map>("risks");
  add("risks/plain-guided", input, [](const risk_map& map) {
    return peers::plain_dijkstra<std::int64_t>(map, 0, risk_map::last(), risk_map::steps_left).cost;
  });
  add_both("risks/cheapest_path_guided", input, dense_store_for,
           [](const risk_map& map, auto&... store) {
             const auto bound = [](int from) { return risk_map::steps_left(from); };
             return bfspath::cheapest_path_guided(0, std::cref(map), risk_map::last(), bound,
                                                  store...)
                 .cost;
           });
  add_both("risks/make_cheapest_search", input, dense_store_for,
           [](const risk_map& map, auto&... store) {
             const auto bound = [](int from) { return risk_map::steps_left(from); };
             auto search = bfspath::make_cheapest_search(0, std::cref(map), risk_map::last(), bound,
                                                         store...);
             for (std::size_t states = 5000;; states += 5000) {
               if (const auto found = search.run({.max_states = states})) return found.cost;
             }
           });
  add_both("risks/cheapest_tree", input, dense_store_for, [](const risk_map& map, auto&... store) {
    return bfspath::cheapest_tree(0, std::cref(map), store...).cost(risk_map::last());
  });
  add("risks/cheapest_paths", input, [](const risk_map& map) {
    return bfspath::cheapest_paths(0, std::cref(map), risk_map::last()).cost;
  });
}

struct walker {
  int row, col, heading;

  friend auto operator<=>(const walker&, const walker&) = default;
  friend std::size_t hash_value(walker at) {
    return slot((at.row * 512 + at.col) * 4 + at.heading);
  }
};

/// A 500x500 maze with loops, in which a step costs 1 and a turn 1,000.
struct turning_maze {
  static constexpr int width = 500;
  peers::tile_map map{generator::maze(width, width, 1)};

  turning_maze() {
    std::mt19937_64 dice(1);
    for (char& tile : map.tiles) tile = dice() % 20 == 0 ? '.' : tile;
  }

  static bool is_goal(walker at) { return at.row == width - 1 && at.col == width - 1; }
  void operator()(walker at, auto&& visit) const {
    const cell step = peers::straight_steps[slot(at.heading)];
    const walker ahead{at.row + step.row, at.col + step.col, at.heading};
    if (map.is_open({ahead.row, ahead.col})) visit(ahead, 1);
    visit(walker{at.row, at.col, (at.heading + 1) % 4}, 1000);
    visit(walker{at.row, at.col, (at.heading + 3) % 4}, 1000);
  }
};

/// The same with numbers for states, which Boost.Graph needs.
struct numbered_maze : turning_maze {
  static walker state_of(int number) {
    return {number / 4 / width, number / 4 % width, number % 4};
  }
  static std::size_t size() { return slot(4 * width * width); }
  void operator()(int from, auto&& visit) const {
    turning_maze::operator()(state_of(from), [&](walker to, int cost) {
      visit((to.row * width + to.col) * 4 + to.heading, cost);
    });
  }
};

void add_turns() {
  const auto input = lazy([] { return numbered_maze(); });
  const auto is_goal = [](walker at) { return turning_maze::is_goal(at); };
  add("turns/plain", input, [=](const turning_maze& maze) {
    return peers::flat_map_dijkstra(maze, walker{}, is_goal).first;
  });
  add_boost<std::int64_t, numbered_maze>("turns", input, [=](const auto& /*maze*/, int at) {
    return is_goal(numbered_maze::state_of(at));
  });
  add("turns/cheapest_path", input, [=](const turning_maze& maze) {
    return bfspath::cheapest_path(walker{}, std::cref(maze), is_goal).cost;
  });
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  bench::add_risks();
  bench::add_numbered<std::int64_t, bench::weighted_lists<std::int64_t>>("weighted");
  bench::add_numbered<double, bench::weighted_lists<double>>("weighted-double");
  bench::add_turns();
  return bench::run(argc, argv);
}
