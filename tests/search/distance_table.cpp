#include <bfspath/search/distance_table.hpp>
#include <functional>

#include "support/tables.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("a distance table agrees with the reference, or knows that it cannot") {
  check_tables([](auto goal, const graph& edges, const limits& limit) {
    return make_distance_table(goal, edges, edges.edges.size(), std::identity(), std::identity(),
                               limit);
  });
}

TEST_CASE("a distance table refuses a wrong numbering, and a one-way move into it") {
  const std::identity same;
  CHECK(make_distance_table(5, chain_of_three(), 3, same, same).status == invalid_input);
  CHECK(make_distance_table(0, chain_of_three(), 2, same, same).status == invalid_input);
  CHECK(make_distance_table(0, chain_of_three(), 3, same, [](std::size_t) { return 0; }).status ==
        invalid_input);
  const auto table = make_distance_table(0, graph{{{}, {0}, {}}}, 3, same, same);
  CHECK(table.path_from(1).status == invalid_input);
  CHECK(table.path_from(2).status == unreachable);
  CHECK(table.path_from(-1).status == invalid_input);
}

TEST_CASE("a distance table of a long corridor does not scan it for each layer") {
  constexpr int last = 300'000;
  const auto along = [](int n, auto&& add) {
    if (n > 0) add(n - 1);
    if (n < last) add(n + 1);
  };
  CHECK(make_distance_table(0, along, last + 1, std::identity(), std::identity()).distance(last) ==
        last);
}
