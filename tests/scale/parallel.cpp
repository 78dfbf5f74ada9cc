#include <bfspath/scale/parallel.hpp>
#include <functional>
#include <stdexcept>
#include <string>
#include <thread>

#if defined(__linux__)
#include <sched.h>
#endif

#include "support/sharded.hpp"
#include "support/tables.hpp"

using namespace bfspath;
using namespace support;

namespace {

constexpr int cube_states = 1 << 16;
constexpr auto flip_a_bit = [](int n, auto&& add) {
  for (int bit = 1; bit < cube_states; bit *= 2) add(n ^ bit);
};

/// Counts the visits to shards, and to mailboxes: each one sent takes an inbox.
struct counting_team : detail::thread_team<int> {
  std::size_t* visits;

  counting_team(std::size_t threads, std::size_t& count) : thread_team(threads), visits(&count) {}

  void each(std::size_t work, auto job) {
    *visits += size();
    thread_team::each(work, job);
  }

  void exchange(auto together) {
    thread_team::exchange(together);
    for (const detail::shard<int>& part : shards) *visits += part.inboxes_in_use();
  }
};

}  // namespace

TEST_CASE("any number of threads gives the serial answers") {
  const std::size_t threads = GENERATE(0U, 1U, 3U, 7U);
  check_sharded(
      [&](auto start, auto moves, auto goal, const limits& limit) {
        return parallel::bfs_path(threads, start, moves, goal, limit);
      },
      [&](auto start, auto moves, const limits& limit) {
        return parallel::bfs_layer_sizes(threads, start, moves, limit);
      });
  check_tables([&](auto goal, const graph& edges, const limits& limit) {
    return parallel::make_distance_table(threads, goal, edges, edges.edges.size(), std::identity(),
                                         std::identity(), limit);
  });
  const auto table = parallel::make_distance_table(threads, 0, flip_a_bit, cube_states,
                                                   std::identity(), std::identity());
  CHECK(table.sizes == bfs_layer_sizes(0, flip_a_bit).sizes);
  CHECK(saved(table) ==
        saved(make_distance_table(0, flip_a_bit, cube_states, std::identity(), std::identity())));
}

TEST_CASE("a thin layer costs a few visits a thread, also close to max_states") {
  constexpr std::size_t threads = 64;
  constexpr int length = 100;
  // The repeats make every layer's post larger than the room that `max_states` leaves.
  const auto chain = [](int n) { return std::vector<int>(n + 1 < length ? 2 * length : 0, n + 1); };
  for (const limits& limit : {limits{}, limits{.max_states = length}}) {
    std::size_t visits = 0;
    CHECK(detail::sharded_layers(counting_team(threads, visits), 0, chain, limit).sizes ==
          std::vector<std::size_t>(length, 1));
    CHECK(visits <= 3 * threads * length);
    visits = 0;
    CHECK(detail::sharded_path(counting_team(threads, visits), 0, chain, length - 1, limit)
              .length() == length - 1);
    CHECK(visits <= 3 * threads * length);
  }
}

#if defined(__linux__) && !defined(BFSPATH_DETAIL_PORTABLE)
TEST_CASE("a count of 0 is a thread for each core allowed") {
  cpu_set_t allowed{};
  REQUIRE(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
  std::vector<std::size_t> sizes;
  std::vector<std::size_t> expected;
  // A thread of its own is confined, so that the other tests keep their cores.
  std::thread([&] {
    cpu_set_t chosen{};
    for (std::size_t core = 0; core < CPU_SETSIZE && sizes.size() < 3; ++core) {
      if (!CPU_ISSET(core, &allowed)) continue;
      CPU_SET(core, &chosen);
      expected.push_back(expected.size() + 1);
      const bool confined = sched_setaffinity(0, sizeof chosen, &chosen) == 0;
      sizes.push_back(confined ? detail::thread_pool(0).size() : 0);
    }
  }).join();
  CHECK(sizes == expected);
}
#endif

TEST_CASE("states that own memory cross between threads") {
  const auto grow = [](const std::string& word) { return std::vector{word + 'a', word + 'b'}; };
  const std::string start(30, '-');
  CHECK(parallel::bfs_path(4, start, grow, start + "abbaabbaab").length() == 10);
}

TEST_CASE("an exception reaches the caller, and should_stop stays on its thread") {
  for (const int fatal : {0, 0x00FF, 0x5555, 0xFF00}) {
    const auto faulty = [=](int n, auto&& add) {
      if (n == fatal) throw std::range_error("");
      flip_a_bit(n, add);
    };
    bool strayed = false;
    const limits watch{.should_stop = [&, caller = std::this_thread::get_id()](auto) {
      return strayed = strayed || std::this_thread::get_id() != caller;
    }};
    CHECK_THROWS_AS(parallel::bfs_path(5, 0, faulty, -1, watch), std::range_error);
    CHECK_THROWS_AS(parallel::make_distance_table(5, 0, faulty, cube_states, std::identity(),
                                                  std::identity(), watch),
                    std::range_error);
    CHECK_FALSE(strayed);
  }
}

TEST_CASE("threads and tables refuse a successor that a State cannot hold") {
  const auto twice = [](int n, auto&& add) { add(static_cast<unsigned>(n) * 2); };
  CHECK(parallel::bfs_path(2, 1, twice, 3).status == search_status::invalid_input);
  const auto beyond = [](int n, auto&& add) { add(static_cast<unsigned>(n) - 1); };
  const auto number = [](auto n) { return static_cast<int>(n); };
  CHECK(parallel::make_distance_table(2, 0, beyond, 1, number, number).status ==
        search_status::invalid_input);
}
