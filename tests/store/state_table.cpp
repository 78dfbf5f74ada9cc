#include <bfspath/store/detail/box_index.hpp>
#include <bfspath/store/detail/dense_index.hpp>
#include <cstdint>
#include <functional>
#include <map>
#include <random>

#include "support/catch.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;

namespace {

/// Inserts random numbers, some of them twice, and clears the table now and then.
template <class Index>
void check_against_map(Index index) {
  detail::state_table<int, Index> table(std::move(index));
  std::mt19937 dice(30);
  for (int round = 0; round < 30; ++round) {
    table.clear();
    std::map<int, std::size_t> ids;
    const int spread = 1 + roll(dice, round % 2 == 0 ? 1'000'000 : 3000);
    for (int left = roll(dice, 3000); left > 0; --left) {
      const int state = roll(dice, spread);
      const auto [known, is_new] = ids.emplace(state, table.size());
      const detail::insertion got = table.insert(state, detail::no_state, SIZE_MAX);
      REQUIRE(
          (got.id == known->second && is_new == (got.outcome == detail::insert_outcome::added)));
      if (left % 9 == 0) known->second = table.insert_again(state, got.id, SIZE_MAX).id;
    }
    for (const auto& [state, id] : ids) {
      REQUIRE((table.find(state) == id && table.contains(state + 1) == ids.contains(state + 1)));
    }
  }
}

}  // namespace

TEST_CASE("each index finds the newest node of a state, and forgets all when cleared") {
  check_against_map(detail::hash_index<int>());
  check_against_map(detail::box_index<int>());
  check_against_map(detail::dense_index<int, std::identity>(1'000'001, {}));
}

TEST_CASE("slots that have given out 2^31 ids start again from none") {
  detail::slot_array slots(2);
  for (int search = 0; search < 9; ++search) {
    CHECK((slots.id_at(0) == detail::no_state && slots.id_at(1) == detail::no_state));
    const std::size_t used = search % 3 == 0 ? 1 : INT32_MAX;
    const auto position = static_cast<std::size_t>(search % 2);
    slots[position].assign(used - 1);
    CHECK(slots.id_at(position) == used - 1);
    slots.clear(used);
  }
}

TEST_CASE("points are kept in a box exactly while they lie close together") {
  detail::state_table<int, detail::box_index<int>> table;
  const auto add = [&](int first, int end) {
    for (int n = first; n < end; ++n) REQUIRE(table.add(n));
  };
  add(0, 1000);
  CHECK(table.index().is_boxed());
  add(100'000, 100'001);
  CHECK_FALSE(table.index().is_boxed());
  add(1000, 90'000);
  CHECK(table.index().is_boxed());
  CHECK(table.find(100'000) == 1000);
}

TEST_CASE("a box that grows on every side places each state a bounded number of times") {
  static std::size_t looks = 0;
  struct counted {
    int x, y;
    [[nodiscard]] std::pair<int, int> bfs_key() const { return ++looks, std::pair(x, y); }
  };
  for (const int spacing : {2, 3, 4}) {
    detail::state_table<counted, detail::box_index<counted>> table;
    looks = 0;
    for (int reach = 1; reach < 150; ++reach) {
      for (int along = -reach; along < reach; ++along) {
        for (const int way : {spacing, -spacing}) {
          table.add({way * reach, way * along});
          table.add({-way * along, way * reach});
        }
      }
    }
    CHECK(looks < 20 * table.size());
  }
}
