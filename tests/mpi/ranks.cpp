// Every rank runs every test. They use CHECK only, since a rank that left early would hang the
// rest.

#include <array>
#include <bfspath/scale/mpi.hpp>
#include <stdexcept>

#include "support/sharded.hpp"

using namespace bfspath;
using namespace support;
using enum search_status;

namespace {

class world {
 public:
  world() { MPI_Init(nullptr, nullptr); }
  world(const world&) = delete;
  world& operator=(const world&) = delete;
  ~world() { MPI_Finalize(); }

  static MPI_Comm ranks() {
    static const world started;
    return MPI_COMM_WORLD;
  }

  static bool is_last() {
    int rank = 0;
    int size = 0;
    MPI_Comm_rank(ranks(), &rank);
    MPI_Comm_size(ranks(), &size);
    return rank == size - 1;
  }
};

struct place {
  explicit place(int at) : value(at) {}
  int value;
  [[nodiscard]] int bfs_key() const { return value; }
};

}  // namespace

TEST_CASE("any number of ranks gives the serial answers") {
  check_sharded(
      [](auto start, auto moves, auto goal, const limits& limit) {
        return mpi::bfs_path(world::ranks(), start, moves, goal, limit);
      },
      [](auto start, auto moves, const limits& limit) {
        return mpi::bfs_layer_sizes(world::ranks(), start, moves, limit);
      });
  const auto onward = [](place from) { return std::array{place(from.value + 1)}; };
  CHECK(mpi::bfs_path(world::ranks(), place(0), onward, place(40)).length() == 40);
}

TEST_CASE("a limit or an exception on one rank stops them all") {
  const auto with_last = [](const limits& limit) {
    return mpi::bfs_path(world::ranks(), 0, count_up, -1, world::is_last() ? limit : limits{})
        .status;
  };
  CHECK(with_last({.max_states = 100}) == limit_reached);
  CHECK(with_last({.max_depth = 100}) == limit_reached);
  CHECK(with_last({.deadline = std::chrono::steady_clock::now()}) == limit_reached);
  CHECK(with_last({.should_stop = [](auto so_far) { return so_far.discovered > 50; }}) ==
        cancelled);

  const auto faulty = [](int n) {
    return world::is_last() ? throw std::range_error("") : std::array{n + 1};
  };
  if (world::is_last()) {
    CHECK_THROWS_AS(mpi::bfs_layer_sizes(world::ranks(), 0, faulty), std::range_error);
  } else {
    CHECK(mpi::bfs_layer_sizes(world::ranks(), 0, faulty).status == cancelled);
  }
}
