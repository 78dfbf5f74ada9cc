#include <bfspath/search/path.hpp>
#include <bfspath/search/resumable.hpp>
#include <functional>
#include <stdexcept>
#include <string>

#include "support/catch.hpp"
#include "support/graphs.hpp"
#include "support/layer_log.hpp"
#include "support/stores.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

TEST_CASE("a search paused anywhere gives the answer of an unbroken one") {
  with_each_store([](auto& store) {
    std::mt19937 dice(14);
    for (int round = 0; round < 200; ++round) {
      const random_question q(dice);
      bfs_search search(q.start, std::cref(q.edges), q.goal, store);
      layer_log log;
      result<int> answer = search.run({.max_states = 0});
      for (std::size_t pause = 0; answer.status == limit_reached || answer.status == cancelled;
           ++pause) {
        const std::size_t more = 1 + static_cast<std::size_t>(roll(dice, q.edges.size() / 8 + 1));
        const std::size_t until = answer.stats.expanded + more;
        limits limit;
        if (pause % 3 == 0) limit.max_states = answer.stats.discovered + more;
        if (pause % 3 == 1) limit.max_depth = pause / 3;
        if (pause % 3 == 2) {
          limit.should_stop = [=](auto so_far) { return so_far.expanded >= until; };
        }
        answer = search.run(log.listen(limit));
      }
      REQUIRE(q.accepts(answer));
      REQUIRE(answer.path == q.expected.path_to(q.goal));
      REQUIRE(answer.stats == q.expected.stats_until(q.goal));
      REQUIRE(search.run(log.listen({.max_states = 0})).path == answer.path);
      REQUIRE(log.take() == q.expected.layers_before(q.goal));
    }
  });
}

TEST_CASE("states that were moved into the store before a pause are not offered again") {
  const auto longer = [](const std::string& word, auto&& add) {
    add(word + 'a');
    add(word + 'b');
  };
  const std::string start = "a";
  const std::string goal(14, 'a');
  bfs_search search(start, longer, goal);
  CHECK(search.run({.max_states = 3000}).status == limit_reached);
  CHECK(search.run().stats == bfs_path(start, longer, goal).stats);
}

TEST_CASE("a paused search can be moved, and its limits are totals") {
  bfs_search search(from_any({0, 1}), count_up, [](int n) { return n == 9; });
  CHECK(search.run({.max_states = 5}).stats.discovered == 5);
  auto moved = std::move(search);
  CHECK(moved.run({.max_states = 5}).stats.discovered == 5);
  CHECK(moved.run().length() == 8);
}

TEST_CASE("a search whose goal threw does not go on as if it had said no") {
  bfs_search search(0, chain_of_three(),
                    [](int n) { return n == 1 ? throw std::range_error("") : false; });
  CHECK_THROWS_AS(search.run(), std::range_error);
  CHECK(search.run().status == invalid_input);
}

TEST_CASE("a paused search that borrows a store can be moved, and not copied") {
  hash_store<int> store;
  bfs_search first(0, count_up, 9, store);
  static_assert(!std::is_copy_constructible_v<decltype(first)> &&
                !std::is_copy_assignable_v<decltype(first)>);
  CHECK(first.run({.max_states = 3}).status == limit_reached);
  auto second = std::move(first);
  CHECK(first.run().status == invalid_input);  // NOLINT(bugprone-use-after-move)
  CHECK(second.run().length() == 9);

  bfs_search owner(0, count_up, 9);
  CHECK(owner.run({.max_states = 3}).status == limit_reached);
  auto copy = owner;
  CHECK((owner.run().length() == 9 && copy.run().length() == 9));
}
