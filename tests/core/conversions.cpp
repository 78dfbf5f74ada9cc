// A successor or a goal of another type than the State.

#include <bfspath/bfspath.hpp>
#include <bitset>
#include <complex>
#include <cstdint>
#include <map>
#include <string>
#include <variant>

#include "support/catch.hpp"

using namespace bfspath;
using enum search_status;

namespace {

constexpr long long too_far = 1LL << 35U;

struct ticket {
  ticket(int given) : number(given) {}
  [[nodiscard]] int bfs_key() const { return number; }
  int number;
};

/// `fitting` is the only successor that a State can hold.
template <class State>
void check_successors(State start, auto fitting, decltype(fitting) lossy) {
  const auto only = [](auto next) { return [next](const State&) { return std::array{next}; }; };
  CHECK(bfs_path(start, only(fitting), fitting).length() == 1);
  CHECK(bfs_path(start, only(lossy), fitting).status == invalid_input);
  CHECK(bfs_path(start, only(fitting), lossy).status == invalid_input);
}

}  // namespace

TEST_CASE("a conversion that may lose something is checked by its value") {
  check_successors(0, 1U, 1U << 31U);
  check_successors(std::size_t{0}, 1, -1);
  check_successors(0.0F, 16777216.0, 16777217.0);
  check_successors(0.0, 1LL, (1LL << 53U) + 1);
  check_successors(std::pair(0, 0), std::pair(1LL, 0LL), std::pair(too_far, 0LL));
  check_successors(std::tuple(0, std::pair(0, 'a')), std::pair(0, std::pair(1.0, 'a')),
                   std::pair(0, std::pair(1.5, 'a')));
  check_successors(std::optional(0), 1LL, too_far);
  check_successors(std::variant<bool, std::pair<int, int>>(), std::pair(1LL, 0), {too_far, 0});
  check_successors(std::bitset<4>(), 15U, 16U);
  CHECK_FALSE(detail::keeps_value<std::complex<float>>(std::complex(1.0, 0.1)));
  CHECK(detail::keeps_value<ticket>(1LL));
  CHECK_FALSE(detail::keeps_value<ticket>(too_far));
}

TEST_CASE("every search refuses a successor that a State cannot hold") {
  using place = std::pair<int, int>;
  const auto leap = [](place at, auto&& add) { add({at.first * 2LL, at.second}); };
  const auto priced = with_cost(leap, [](place, place) { return 1; });
  const auto nothing = [](auto...) { return 0; };
  const place start(1, 0);
  const place goal(3, 0);
  CHECK(bfs_path(start, leap, goal).status == invalid_input);
  CHECK(bfs_path(start, leap, goal, map_store<std::map<place, place>>()).status == invalid_input);
  CHECK(bfs_tree(start, leap).status == invalid_input);
  CHECK(shortest_paths(start, leap, goal).status == invalid_input);
  CHECK(bfs_path_01(start, leap, goal, nothing).status == invalid_input);
  CHECK(bfs_path_guided(start, leap, goal, nothing).status == invalid_input);
  CHECK(bfs_path_deepening(start, leap, goal, nothing).status == invalid_input);
  CHECK(cheapest_path(start, priced, goal).status == invalid_input);
  const auto pulled = [](int n) { return std::array{std::pair(static_cast<unsigned>(n) * 2, 1)}; };
  CHECK(cheapest_tree(1, pulled).status == invalid_input);

  const auto scatter = [](int n, auto&& add) {
    for (const unsigned more : {0U, 1U}) add(static_cast<unsigned>(n) * 3 + more);
  };
  CHECK(bfs_layer_sizes(1, scatter).status == invalid_input);
}

TEST_CASE("conversions that lose nothing are made") {
  CHECK(bfs_path(0L, [](long n, auto&& add) { add(static_cast<int>(n) + 1); }, 3).length() == 3);
  const auto words = [](const std::string& now, auto&& add) {
    now.empty() ? add("a", 'x') : add(std::string_view("b"), 'y');
  };
  CHECK(bfs_path(std::string(), words, "b").length() == 2);
  const auto views = [](std::string_view now, auto&& add) {
    now.empty() ? add("ab") : add(now.substr(1));
  };
  CHECK(bfs_path(std::string_view(), views, "b").length() == 2);
  const auto pairs = [](std::tuple<long, int> now, auto&& add) {
    add(std::pair(static_cast<int>(std::get<0>(now)) + 1, 0));
    add({0, 1}, 'u');
    add({});
  };
  CHECK(bfs_path(std::tuple(0L, 0), pairs, std::pair(2, 0)).length() == 2);
  const auto tickets = [](ticket now, auto&& add) { add(now.number + 1, 'n'); };
  CHECK(bfs_path(ticket(0), tickets, 2).length() == 2);
}
