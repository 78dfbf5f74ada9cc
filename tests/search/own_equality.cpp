// A struct whose `==` ignores a field, in the calls that look a state up.

#include <bfspath/bfspath.hpp>

#include "support/catch.hpp"

using namespace bfspath;
using enum search_status;

namespace {

struct stroller {
  int at, last;
  bool operator==(const stroller& other) const { return at == other.at; }
};

constexpr auto stroll = [](stroller now, auto&& add) {
  if (now.at > 0) add({now.at - 1, now.at});
  if (now.at < 5) add({now.at + 1, now.at});
};

}  // namespace

TEST_CASE("a tree finds a goal by its own ==") {
  const stroller start{0, 0};
  const auto tree = bfs_tree(start, stroll);
  CHECK((tree.path_to({5, 0}).length() == 5 && tree.path_to({2, 3}).length() == 2));
  CHECK((tree.contains({5, 0}) && tree.distance({5, 0}) == 5 && !tree.contains({6, 0})));
  for (const auto [state, depth] : tree) CHECK(tree.distance(state) == depth);
  const auto priced = cheapest_tree(start, with_cost(stroll, [](auto, auto) { return 2; }));
  CHECK((priced.path_to({2, 3}).cost == 4 && priced.cost({5, 0}) == 10));

  const auto nested = [](std::pair<char, stroller> now, auto&& add) {
    stroll(now.second, [&](stroller next) { add({'a', next}); });
  };
  CHECK(bfs_tree(std::pair('a', start), nested).path_to({'a', {5, 0}}).length() == 5);
}

TEST_CASE("states that are == lie in one component") {
  const auto parts = bfs_components(std::vector<stroller>{{0, 0}, {5, 0}, {9, 0}}, [](auto now) {
    return now.at < 5 ? std::vector{stroller{now.at + 1, now.at}} : std::vector<stroller>();
  });
  CHECK((parts.count() == 2 && parts.connected({0, 7}, {5, 0})));
}

TEST_CASE("two ends cannot meet among states that are == and differ") {
  CHECK(bfs_path_bidirectional(stroller{0, 0}, stroll, {5, 0}, stroll).status == invalid_input);
  const auto counting = [](stroller now) {
    return std::array<stroller, 2>{{{now.at - 1, now.last + 1}, {now.at + 1, now.last + 1}}};
  };
  CHECK(bfs_path_bidirectional(stroller{0, 0}, counting, {5, 0}, counting).status == invalid_input);

  // A field that follows from the others does no harm.
  const auto cached = [](stroller now) {
    return std::array<stroller, 2>{{{now.at - 1, now.last - 2}, {now.at + 1, now.last + 2}}};
  };
  CHECK(bfs_path_bidirectional(stroller{0, 0}, cached, {500, 1000}, cached).length() == 500);
}

TEST_CASE("a tree is not asked about what a State cannot hold") {
  const auto tree = bfs_tree(0, [](int n) { return std::array{(n + 1) % 9}; });
  constexpr long long beyond = (1LL << 32U) + 2;
  CHECK((tree.distance(2LL) == 2 && tree.distance(beyond) == no_path && !tree.contains(beyond)));
  CHECK(tree.path_to(beyond).status == invalid_input);
}
