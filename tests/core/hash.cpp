#include <array>
#include <bfspath/search/path.hpp>
#include <bit>
#include <cmath>
#include <complex>
#include <cstdint>
#include <deque>
#include <forward_list>
#include <list>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <variant>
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

struct point {
  int x, y;
  bool operator<(const point& other) const { return std::tie(x, y) < std::tie(other.x, other.y); }
};

struct level {
  char tiles[30][30];
  point player;
  std::set<point> boxes;
  std::optional<point> portal;
  unsigned lives : 3;
};

struct no_default {
  explicit no_default(int number) : value(number) {}
  int value;
  [[nodiscard]] int bfs_key() const { return value; }
};

struct awkward {
  short before[3];
  no_default middle;
  std::string after;
};

struct nested {
  int value;
  std::vector<nested> children;
};

struct dozen {
  int a, b, c, d, e, f, g, h, i, j, k, l;
};

struct keyed_by_set {
  std::set<int> held;
  int ignored;
  [[nodiscard]] auto bfs_key() const { return std::tie(held); }
};

/// Its `==` says less than its fields do.
struct facing {
  int place, heading;
  bool operator==(const facing& other) const { return place == other.place; }
};

struct reading {
  double value;
  int sensor;
  bool operator==(const reading&) const = default;
};

template <class State>
void check_identity(const State& one, const State& same, const State& other) {
  bfspath::hash_store<State> store;
  CHECK(store.insert_start(one));
  CHECK(store.contains(same));
  CHECK_FALSE(store.contains(other));
  const bfspath::detail::default_hash<State> hash;
  CHECK(hash(one) != hash(other));
  CHECK_FALSE(bfspath::detail::equality_for<State>()(one, other));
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

TEST_CASE("a struct stands for all of its fields") {
  check_identity<point>({1, 2}, {1, 2}, {2, 1});
  const level one{{}, {1, 1}, {{2, 2}}, point{3, 3}, 3};
  for (int change = 0; change < 5; ++change) {
    level other = one;
    if (change == 0) other.tiles[29][29] = '#';
    if (change == 1) other.player.y = 0;
    if (change == 2) other.boxes.insert({0, 0});
    if (change == 3) other.portal.reset();
    if (change == 4) other.lives = 2;
    check_identity(one, level(one), other);
  }
  const awkward odd{{1, 2, 3}, no_default(4), "5"};
  check_identity(odd, odd, awkward{{1, 2, 0}, no_default(4), "5"});
  check_identity(odd, odd, awkward{{1, 2, 3}, no_default(4), "6"});
  check_identity<nested>({1, {{2, {}}}}, {1, {{2, {}}}}, {1, {{3, {}}}});
  check_identity<dozen>({}, {}, {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1});
  static_assert(bfspath::detail::point_like<point> && !bfspath::detail::point_like<dozen>);
}

TEST_CASE("a struct's own == matches a goal, and goes with a hash of the user's own") {
  const auto moves = [](facing now, auto&& add) {
    add({now.place, 1});
    if (now.heading == 1) add({now.place + 1, 1});
  };
  CHECK(bfspath::bfs_path(facing{0, 0}, moves, {2, 0}).length() == 3);
  const auto by_place = [](facing now) { return now.place; };
  CHECK_FALSE(bfspath::bfs_path(facing{0, 0}, moves, {2, 0},
                                bfspath::hash_store<facing, decltype(by_place)>()));
}

TEST_CASE("containers and the other standard types nest in any way") {
  check_identity<std::set<int>>({1, 2}, {2, 1}, {1, 3});
  check_identity<keyed_by_set>({{1}, 0}, {{1}, 5}, {{2}, 0});
  check_identity<std::map<point, std::deque<point>>>({{{}, {{1, 2}}}}, {{{}, {{1, 2}}}},
                                                     {{{}, {{1, 3}}}});
  check_identity<std::list<std::forward_list<int>>>({{1}, {}}, {{1}, {}}, {{}, {1}});
  check_identity<std::optional<std::optional<point>>>(std::nullopt, std::nullopt,
                                                      std::optional<point>());
  using either = std::variant<point, point, std::monostate>;
  check_identity(either(std::in_place_index<0>), either(std::in_place_index<0>),
                 either(std::in_place_index<1>));
  check_identity<std::complex<double>>({0.0, 1}, {-0.0, 1}, {1, 0});
  check_identity<std::unordered_multiset<int>>({1, 1, 2}, {2, 1, 1}, {1, 2, 2});

  std::unordered_map<int, point> rising;
  std::unordered_map<int, point> falling(1000);
  for (int n = 0; n < 50; ++n) rising[n] = falling[49 - n] = {};
  auto other = rising;
  other[7].x = 1;
  check_identity(rising, falling, other);
}

#ifdef __SIZEOF_INT128__
TEST_CASE("both halves of a 128-bit integer count") {
  __extension__ using wide = unsigned __int128;
  check_identity(wide{1} << 64U, wide{1} << 64U, wide{2} << 64U);
  check_identity<std::optional<wide>>(wide{1} << 64U, wide{1} << 64U, wide{2} << 64U);
}
#endif

TEST_CASE("every NaN is one state") {
  const double nan = std::numeric_limits<double>::quiet_NaN();
  check_identity(nan, -nan, 1.0);
  check_identity<std::vector<float>>({1, std::nanf("1")}, {1, std::nanf("2")}, {2, std::nanf("")});
  check_identity<reading>({nan, 1}, {nan, 1}, {nan, 2});
  const auto stay = [](const reading& now) { return std::array{now}; };
  CHECK(bfspath::bfs_path(reading{nan, 1}, stay, {0, 0}, {.max_states = 9}).stats.discovered == 1);
  CHECK(bfspath::bfs_path(reading{nan, 1}, stay, {nan, 1}).length() == 0);
}

TEST_CASE("a class that adds no field to a container is that container") {
  struct row : std::vector<int> {
    using std::vector<int>::vector;
  };
  check_identity<row>({1, 2}, {1, 2}, {2, 1});
}
