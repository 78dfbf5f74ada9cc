#include <bfspath/scale/parallel.hpp>
#include <bfspath/search/path.hpp>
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

/// Shares a search after so many states, however little that gains.
struct share_after {
  std::size_t expanded;

  [[nodiscard]] std::size_t next_pause(std::size_t /*so_far*/) const { return expanded; }
  static bool is_met(const auto& /*alone*/) { return true; }
};

/// The library's own rule, which notes whether it was met.
struct watched_rule : detail::sharing_rule {
  bool* was_met;

  bool is_met(auto& alone) const { return *was_met = sharing_rule::is_met(alone); }
};

bool is_shared(auto start, auto moves, std::size_t states) {
  bool was_met = false;
  const limits limit{.max_states = states};
  CHECK(detail::threaded_search(2, start, moves, watched_rule{{}, &was_met}).layers(limit).sizes ==
        bfs_layer_sizes(start, moves, limit).sizes);
  return was_met;
}

}  // namespace

TEST_CASE("the threads take over from the engine at any state") {
  std::mt19937 dice(3);
  const auto search = [&](auto start, auto moves) {
    const auto expanded = 1 + static_cast<std::size_t>(roll(dice, 12));
    return detail::threaded_search(2 + expanded % 3, start, moves, share_after{expanded});
  };
  for (int round = 0; round < 3; ++round) {
    check_sharded([&](auto start, auto moves, auto goal,
                      const limits& limit) { return search(start, moves).path(goal, limit); },
                  [&](auto start, auto moves, const limits& limit) {
                    return search(start, moves).layers(limit);
                  });
  }
  const auto late = detail::threaded_search(2, 0, wide_tree, share_after{20'000}).path(260'000, {});
  CHECK(late.path == bfs_path(0, wide_tree, 260'000).path);
}

TEST_CASE("a search is shared where its moves are slow or its layers wide, and never on a chain") {
  const auto slowly = [](int n, auto&& add) {
    std::this_thread::sleep_for(std::chrono::microseconds(100));
    flip_a_bit(n, add);
  };
  const auto scatter = [](std::uint64_t n) { return std::array{n * 3'000'017, n * 5'000'011 + 1}; };
  CHECK(is_shared(0, slowly, 600));
  CHECK(is_shared(std::uint64_t{1}, scatter, 200'000));
  CHECK_FALSE(is_shared(0, count_up, 200'000));
}

TEST_CASE("a pool does each share once a round, and the first on the calling thread") {
  detail::thread_pool pool(5);
  std::array<int, 5> done{};
  std::thread::id first;
  for (int round = 1; round <= 2000; ++round) {
    pool.run([&](std::size_t number) {
      ++done[number];
      if (number == 0) first = std::this_thread::get_id();
    });
    REQUIRE((std::ranges::count(done, round) == 5 && first == std::this_thread::get_id()));
  }
}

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
  detail::threaded_search search(4, start, grow, share_after{5});
  const result<std::string> found = search.path(start + "abbaabbaab", {});
  REQUIRE(found.length() == 10);
  for (std::size_t at = 0; at <= 10; ++at)
    CHECK(found.path[at] == found.path[10].substr(0, 30 + at));

  using fixed = std::vector<std::pair<const int, int>>;
  static_assert(detail::is_surely_assignable<std::pair<std::string, std::vector<int>>>() &&
                !detail::is_surely_assignable<fixed>());
  const auto flip = [](const auto& state, auto&& add) {
    flip_a_bit(state[0].second, [&](int next) { add({{0, next % 1024}}); });
  };
  const auto sizes = [&](auto first) {
    return detail::threaded_search(3, first, flip, share_after{5}).layers({}).sizes;
  };
  CHECK(sizes(fixed{{0, 0}}) ==
        std::vector<std::size_t>{1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1});
  CHECK(sizes(std::vector{std::pair(0, 0)}) == sizes(fixed{{0, 0}}));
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
    CHECK_THROWS_AS(detail::threaded_search(5, 0, faulty, share_after{3}).path(-1, watch),
                    std::range_error);
    CHECK_THROWS_AS(parallel::make_distance_table(5, 0, faulty, cube_states, std::identity(),
                                                  std::identity(), watch),
                    std::range_error);
    CHECK_FALSE(strayed);
  }
}

TEST_CASE("threads and tables refuse a successor that a State cannot hold") {
  const auto twice = [](int n, auto&& add) { add(static_cast<unsigned>(n) * 2); };
  CHECK(parallel::bfs_path(2, 1, twice, 3).status == search_status::invalid_input);
  CHECK(detail::threaded_search(2, 1, twice, share_after{3}).path(3, {}).status ==
        search_status::invalid_input);
  const auto beyond = [](int n, auto&& add) { add(static_cast<unsigned>(n) - 1); };
  const auto number = [](auto n) { return static_cast<int>(n); };
  CHECK(parallel::make_distance_table(2, 0, beyond, 1, number, number).status ==
        search_status::invalid_input);
}
