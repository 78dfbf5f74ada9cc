// That each faster way is taken where it should be. The other tests check their answers.

#include <bfspath/search/layers.hpp>
#include <bfspath/search/path.hpp>
#include <bfspath/store/bit_store.hpp>
#include <bfspath/store/dense_store.hpp>
#include <bfspath/store/map_store.hpp>
#include <map>
#include <stdexcept>
#include <string>

#include "support/catch.hpp"
#include "support/graphs.hpp"

using namespace bfspath;
using namespace support;

namespace {

/// How many states of a binary tree are expanded ahead of need on the way to `goal`.
template <class State, class Store>
std::size_t expanded_ahead(State (*state_of)(int), int (*number_of)(const State&), int goal,
                           Store store) {
  std::size_t calls = 0;
  const auto fork = [&](const State& from, auto&& add) {
    ++calls;
    for (const int bit : {0, 1}) add(state_of(2 * number_of(from) + bit));
  };
  const auto is_goal = [&](const State& state) { return number_of(state) == goal; };
  const auto answer = bfs_path(state_of(1), fork, is_goal, store);
  return calls - answer.stats.expanded;
}

}  // namespace

TEST_CASE("a large hash table takes its successors in batches") {
  const auto ahead = [](int goal) {
    return expanded_ahead<std::string>([](int n) { return std::to_string(n); },
                                       [](const std::string& text) { return std::stoi(text); },
                                       goal, hash_store<std::string>());
  };
  CHECK(ahead(64) == 0);
  CHECK(ahead(8200) > 0);
}

TEST_CASE("any other table tests the goal at once, and expands nothing ahead") {
  const auto ahead = [](auto store) {
    return expanded_ahead<int>([](int n) { return n; }, [](const int& n) { return n; }, 8200,
                               store);
  };
  CHECK(ahead(dense_store<int>(20'000)) == 0);
  CHECK(ahead(hash_store<int>()) == 0);
  CHECK(ahead(map_store<std::map<int, int>>()) == 0);
}

TEST_CASE("states that were marked when a function threw are not left in the store") {
  dense_store<int> store(100'000);
  const auto faulty = [](int n, auto&& add) {
    add(n + 50'000);
    throw std::range_error("");
  };
  CHECK_THROWS_AS(bfs_path(0, faulty, 9, store), std::range_error);
  CHECK(bfs_path(49'999, count_up, 50'001, store).length() == 2);
}

TEST_CASE("lists that lie in an array are read ahead, and no others") {
  std::mt19937 dice(90);
  std::vector<std::vector<int>> lists(5000);
  for (std::vector<int>& list : lists)
    list = {roll(dice, 5000), roll(dice, 5000), roll(dice, 5000)};
  const std::vector<std::size_t> expected = reference_search<int>({0}, graph{lists}).layer_sizes();
  std::size_t calls = 0;
  std::vector<int> buffer;
  const auto in_array = [&](int node) -> auto& {
    return ++calls, lists[static_cast<std::size_t>(node)];
  };
  const auto in_buffer = [&](int node) -> auto& { return buffer = in_array(node); };
  CHECK(bfs_layer_sizes(0, in_buffer).sizes == expected);
  CHECK(std::exchange(calls, 0) < 5100);
  CHECK(bfs_layer_sizes(0, in_array).sizes == expected);
  CHECK(calls > 7000);
}
