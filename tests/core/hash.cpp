#include <array>
#include <bfspath/search/path.hpp>
#include <bit>
#include <cstdint>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "support/catch.hpp"

namespace {

enum class colour { red, green };

struct keyed {
  int place;
  std::string keys;
  int ignored;
  [[nodiscard]] auto bfs_key() const { return std::tie(place, keys); }
};

struct with_c_array {
  int tiles[3];
  [[nodiscard]] auto bfs_key() const { return std::tie(tiles); }
};

template <class State>
void check_identity(const State& one, const State& same, const State& other) {
  bfspath::hash_store<State> store;
  CHECK(store.insert_start(one));
  CHECK(store.contains(same));
  CHECK_FALSE(store.contains(other));
  const bfspath::detail::default_hash<State> hash;
  CHECK(hash(one) != hash(other));
  CHECK_FALSE(bfspath::detail::default_equal<State>()(one, other));
}

}  // namespace

TEST_CASE("the default hash takes nested standard types") {
  check_identity(colour::red, colour::red, colour::green);
  check_identity(0.0, -0.0, 1.0);
  check_identity<std::pair<int, int>>({1, 2}, {1, 2}, {2, 1});
  check_identity<std::array<char, 3>>({1, 2, 3}, {1, 2, 3}, {1, 4, 3});
  check_identity<std::vector<bool>>({true}, {true}, {true, false});
  check_identity<std::vector<std::vector<int>>>({{1}, {}}, {{1}, {}}, {{}, {1}});
  check_identity<std::tuple<colour, std::vector<std::string>>>(
      {colour::red, {"a", "b"}}, {colour::red, {"a", "b"}}, {colour::red, {"ab"}});
}

TEST_CASE("bfs_key gives both the hash and equality") {
  check_identity<keyed>({1, "a", 5}, {1, "a", 6}, {1, "b", 5});
  check_identity<std::vector<keyed>>({{1, "a", 5}}, {{1, "a", 6}}, {{2, "a", 5}});
  check_identity<with_c_array>({{1, 2, 3}}, {{1, 2, 3}}, {{1, 2, 4}});
}

TEST_CASE("every byte of a string counts") {
  for (std::size_t size = 1; size < 40; ++size) {
    for (std::size_t at = 0; at < size; ++at) {
      std::string other(size, 'a');
      other[at] = 'b';
      check_identity(std::string(size, 'a'), std::string(size, 'a'), other);
    }
  }
}

TEST_CASE("weak hashes are spread over the table") {
  for (unsigned shift = 0; shift <= 52; shift += 4) {
    std::set<std::uint64_t> homes;
    for (std::uint64_t n = 0; n < 4096; ++n) homes.insert(bfspath::detail::mix(n << shift) >> 51U);
    CHECK(homes.size() > 2900);
  }
}
