#include <bfspath/search/distance_table.hpp>
#include <functional>
#include <ios>
#include <sstream>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <utility>

#include "support/saved_tables.hpp"
#include "support/tables.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

auto table_of(const std::vector<int>& goals, const graph& edges, const limits& limit = {}) {
  return make_distance_table(from_any(goals), edges, edges.edges.size(), std::identity(),
                             std::identity(), limit);
}

auto loaded(std::istream& in, const graph& edges) {
  return load_distance_table<int>(in, edges, edges.edges.size(), std::identity(), std::identity());
}

graph ring_of(int size) {
  graph ring;
  for (int at = 0; at < size; ++at) ring.edges.push_back({(at + 1) % size, (at + size - 1) % size});
  return ring;
}

/// Cannot seek, and passes a byte at a time. It takes `room` bytes, and may throw at either end.
struct narrow_pipe : std::streambuf {
  std::string bytes;
  std::size_t taken = 0;
  std::size_t room = SIZE_MAX;
  bool throws = false;
  bool flushes = true;

  [[nodiscard]] int_type give_up() const {
    return throws ? throw std::logic_error("broken pipe") : traits_type::eof();
  }
  int_type underflow() override {
    if (taken == bytes.size()) return give_up();
    char* next = &bytes[taken++];
    setg(next, next, next + 1);
    return traits_type::to_int_type(*next);
  }
  int_type overflow(int_type byte) override {
    if (bytes.size() == room) return give_up();
    bytes += traits_type::to_char_type(byte);
    return byte;
  }
  pos_type seekoff(off_type /*by*/, std::ios::seekdir /*from*/,
                   std::ios::openmode /*side*/) override {
    return give_up();
  }
  int sync() override { return flushes ? 0 : -1; }
};

constexpr auto every_failure = std::ios::failbit | std::ios::badbit | std::ios::eofbit;

std::string cause_from(std::istream& in, const graph& edges) {
  try {
    return loaded(in, edges).complete() ? "accepted" : "incomplete";
  } catch (const std::runtime_error& error) {
    return error.what();
  }
}

/// Checks it also on a stream that throws, and on one that cannot seek.
void check_cause(const std::string& file, const graph& edges, const std::string& cause) {
  for (const auto mask : {std::ios::goodbit, every_failure}) {
    for (const bool seeks : {false, true}) {
      std::stringbuf seeking(file);
      one_way_buffer one_way(file);
      std::istream in(seeks ? &seeking : &one_way);
      in.exceptions(mask);
      const std::string given = cause_from(in, edges);
      CAPTURE(given, cause, seeks);
      REQUIRE(given.find(cause) != std::string::npos);
      REQUIRE(in.exceptions() == mask);
    }
  }
}

}  // namespace

TEST_CASE("a loaded table gives all that the built one does") {
  std::mt19937 dice(47);
  for (int round = 0; round < 60; ++round) {
    const graph edges = both_ways(random_graph(dice), round % 2 == 0);
    std::vector<int> goals;
    for (int left = round % 5; left > 0; --left) goals.push_back(roll(dice, edges.size()));
    if (round % 5 == 4) goals.push_back(int{goals.front()});
    const auto built = table_of(goals, edges);
    std::istringstream file(saved(built));
    const decltype(built) table = loaded(file, edges);
    REQUIRE(table.complete());
    REQUIRE(table.sizes == built.sizes);
    REQUIRE(table.stats == built.stats);
    REQUIRE(saved(table) == file.str());
    for (int from = -1; from <= edges.size(); ++from) {
      REQUIRE(table.distance(from) == built.distance(from));
      REQUIRE(table.path_from(from).status == built.path_from(from).status);
      REQUIRE(table.path_from(from).path == built.path_from(from).path);
    }
  }
}

TEST_CASE("tables of any size follow one another in a stream that cannot seek") {
  narrow_pipe pipe;
  std::iostream stream(&pipe);
  stream.exceptions(every_failure);
  const std::vector sizes{1, 31, 32, 33, 64, 5000};
  REQUIRE(table_of({}, graph{}).save(stream));
  for (const int size : sizes) REQUIRE(table_of({0}, ring_of(size)).save(stream));
  CHECK(loaded(stream, graph{}).sizes.empty());
  for (const int size : sizes) {
    CHECK(loaded(stream, ring_of(size)).distance(size / 2) == static_cast<std::size_t>(size / 2));
  }
  CHECK(pipe.taken == pipe.bytes.size());
  CHECK(stream.good());
}

TEST_CASE("a table of many pieces is read from the middle of a stream, and no further") {
  const graph ring = ring_of(70'000);
  const std::string file = saved(table_of({0}, ring));
  std::istringstream in("<" + file + ">");
  in.ignore();
  const auto table = loaded(in, ring);
  CHECK(in.get() == '>');
  CHECK(table.distance(35'000) == 35'000);
  CHECK((saved(table) == file));
}

TEST_CASE("only a complete table is saved") {
  const graph ring = ring_of(70);
  std::ostringstream out;
  CHECK_FALSE(table_of({0}, ring, {.max_depth = 3}).save(out));
  CHECK_FALSE(table_of({70}, ring).save(out));
  auto table = table_of({0}, ring);
  auto heir = std::move(table);
  CHECK_FALSE(table.save(out));  // NOLINT(bugprone-use-after-move)
  heir.sizes.clear();
  CHECK_FALSE(heir.save(out));
  CHECK(out.str().empty());
}

TEST_CASE("a stream that fails makes save false, and is named by load") {
  const graph ring = ring_of(70);
  const auto table = table_of({0}, ring);
  const std::size_t size = saved(table).size();
  const auto mask = GENERATE(false, true) ? every_failure : std::ios::goodbit;
  narrow_pipe pipe;
  pipe.throws = GENERATE(false, true);
  pipe.room = GENERATE_COPY(std::size_t{0}, std::size_t{100}, size - 1, size);
  pipe.flushes = pipe.room < size;
  std::iostream stream(&pipe);
  stream.exceptions(mask);
  CHECK_FALSE(table.save(stream));
  CHECK(stream.exceptions() == mask);
  CHECK(cause_from(stream, ring).find("not open, or has failed") != std::string::npos);
  stream.clear();
  const char* cause = pipe.room == size ? "accepted" : pipe.throws ? "cannot be read" : "cut short";
  CHECK(cause_from(stream, ring).find(cause) != std::string::npos);
}

TEST_CASE("a saved table that is cut or altered anywhere is refused with the cause") {
  const graph ring = ring_of(40);
  const std::string file = saved(table_of({0, 9, 20, 30}, ring));
  check_cause(file, ring, "accepted");
  for (std::size_t at = 0; at < file.size(); ++at) {
    check_cause(file.substr(0, at), ring, "is cut short");
    const char* cause = at / 8 < version_word    ? "magic string"
                        : at / 8 == version_word ? "format version"
                        : at / 8 < header_words  ? "checksum of its header"
                                                 : "its checksum is wrong";
    std::string altered = file;
    altered[at] = static_cast<char>(file[at] ^ (1 << at % 7));
    check_cause(altered, ring, cause);
  }
  check_cause(with_word(file, version_word, 2), ring, "version 2: it is newer");
  check_cause(file, ring_of(41), "made for n = 40, not 41");
}

TEST_CASE("a saved table whose parts disagree is refused, though its checksums are right") {
  const graph ring = ring_of(40);
  const auto table = table_of({0, 20}, ring);
  const std::size_t sizes = header_words + 2;
  const std::size_t codes = sizes + table.sizes.size();
  const std::vector<std::pair<std::size_t, std::uint64_t>> forgeries{{goals_word, UINT64_MAX},
                                                                     {layers_word, 41},
                                                                     {header_words, 20},
                                                                     {header_words + 1, 40},
                                                                     {sizes, 1},
                                                                     {sizes + 1, 0},
                                                                     {sizes + 1, 5},
                                                                     {sizes + 1, UINT64_MAX},
                                                                     {codes, 0},
                                                                     {codes + 1, 1U << 16U}};
  for (const auto& [place, word] : forgeries) {
    check_cause(with_word(saved(table), place, word), ring, "contradict");
  }
}

TEST_CASE("a table is refused if a move was added or removed, or the numbering is another") {
  const int size = GENERATE(12, 20'000);
  const graph ring = ring_of(size);
  const std::string file = saved(table_of({0}, ring));
  graph across = ring;
  graph renumbered = ring;
  graph cut = ring;
  graph one_way = ring;
  const auto swapped = [&](int at) { return at < size / 4 ? at : at ^ 1; };
  for (int at = 0; at < size; ++at) {
    const auto place = static_cast<std::size_t>(at);
    across.edges[place].push_back((at + size / 2) % size);
    if (at < size / 3 || at > size / 2) continue;  // In the large ring, far from the goal.
    renumbered.edges[place] = {swapped(swapped(at) + 1), swapped(swapped(at) - 1)};
    cut.edges[place].clear();
    one_way.edges[place].push_back(0);
  }
  check_cause(file, ring, "accepted");
  for (const graph& other : {across, renumbered, cut, one_way}) {
    check_cause(file, other, "made with other moves");
  }
  std::istringstream in(file);
  CHECK_THROWS_AS(
      load_distance_table(in, ring, ring.edges.size(), std::identity(),
                          [](std::size_t index) { return static_cast<int>(index ^ 1U); }),
      std::runtime_error);
}

TEST_CASE("a small table is loaded with other moves only if they give the same table") {
  std::mt19937 dice(59);
  int refused = 0;
  for (int round = 0; round < 100; ++round) {
    graph edges = both_ways(random_graph(dice), false);
    if (edges.size() > 1024) continue;
    const std::string file = saved(table_of({0}, edges));
    const int from = roll(dice, edges.size());
    const int to = roll(dice, edges.size());
    edges.edges[static_cast<std::size_t>(from)].push_back(to);
    edges.edges[static_cast<std::size_t>(to)].push_back(from);
    const std::size_t body = 8 * header_words;  // The header has `expanded`, which may differ.
    const std::string fresh = saved(table_of({0}, edges));
    const bool is_same =
        fresh.substr(body, fresh.size() - body - 8) == file.substr(body, file.size() - body - 8);
    check_cause(file, edges, is_same ? "accepted" : "made with other moves");
    refused += is_same ? 0 : 1;
  }
  CHECK(refused > 10);
}

TEST_CASE("loading a large table expands few of its states") {
  const graph ring = ring_of(70'000);
  std::istringstream in(saved(table_of({0}, ring)));
  std::size_t expanded = 0;
  const auto counted = [&](int from) {
    ++expanded;
    return ring.edges[static_cast<std::size_t>(from)];
  };
  CHECK(load_distance_table<int>(in, counted, 70'000, std::identity(), std::identity()).complete());
  CHECK(expanded < 70'000 / 40);
}

TEST_CASE("moves that a load could not tell from the true ones give a legal path or none") {
  std::mt19937 dice(53);
  const std::string file = saved(table_of({0}, ring_of(96)));
  int refused = 0;
  for (int round = 0; round < 20; ++round) {
    graph edges = ring_of(96);
    std::istringstream in(file);
    const auto table =
        load_distance_table<int>(in, std::cref(edges), 96, std::identity(), std::identity());
    for (std::vector<int>& out : edges.edges) out = {roll(dice, 99) - 1, roll(dice, 96), out[0]};
    for (int from = 0; from < edges.size(); ++from) {
      const result<int> way = table.path_from(from);
      REQUIRE(table.distance(from) == way.length());
      REQUIRE((!way || is_legal(way.path, from, 0, edges)));
      refused += way.status == invalid_input ? 1 : 0;
    }
  }
  CHECK(refused > 0);
}
