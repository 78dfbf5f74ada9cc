// Every rank runs every test. They use CHECK only, since a rank that left early would hang the
// rest.

#include <array>
#include <bfspath/scale/mpi.hpp>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <utility>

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

/// Counts down the calls below, and makes the one at 0 fail, as under MPI_ERRORS_RETURN.
int calls_before_failure = -1;

int unless_failing(auto call, auto... arguments) {
  if (calls_before_failure < 0) return call(arguments...);
  return calls_before_failure-- == 0 ? MPI_ERR_OTHER : call(arguments...);
}

/// Fails each call that `search` makes in turn, on every rank, until it gets through.
void check_each_failure(auto search) {
  for (int calls = 0;; ++calls) {
    calls_before_failure = calls;
    bool thrown = false;
    try {
      const search_status status = search().status;  // A CHECK would catch the exception.
      CHECK(status == found);
    } catch (const std::runtime_error&) {
      thrown = true;
    }
    const bool failed = std::exchange(calls_before_failure, -1) < 0;
    CHECK(thrown == failed);
    if (failed) continue;
    CHECK(calls > 10);
    return;
  }
}

/// Counts down this thread's allocations, and makes the one at 0 fail.
thread_local int allocations_before_failure = -1;

/// Fails each allocation that `search` makes on the last rank in turn, until it gets through.
void check_each_allocation(auto search) {
  for (int allocations = 0;; ++allocations) {
    allocations_before_failure = world::is_last() ? allocations : -1;
    search_status status = invalid_input;
    int thrown = 0;
    try {
      status = search().status;
    } catch (const std::bad_alloc&) {
      thrown = 1;
    }
    allocations_before_failure = -1;
    int failures = 0;
    MPI_Allreduce(&thrown, &failures, 1, MPI_INT, MPI_SUM, world::ranks());
    if (thrown == 0) CHECK(status == (failures > 0 ? cancelled : found));
    if (failures > 0) continue;
    CHECK(allocations > 10);
    return;
  }
}

void check_refused(MPI_Comm ranks) {
  CHECK(mpi::bfs_path(ranks, 0, chain_of_three(), 2).status == invalid_input);
  CHECK(mpi::bfs_layer_sizes(ranks, 0, chain_of_three()).status == invalid_input);
}

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t bytes) {
  const bool fails = allocations_before_failure == 0;
  if (allocations_before_failure >= 0) --allocations_before_failure;
  void* block = fails ? nullptr : std::malloc(bytes == 0 ? 1 : bytes);  // NOLINT(*-no-malloc)
  return block != nullptr ? block : throw std::bad_alloc();
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(bytes == 0 ? 1 : bytes);  // NOLINT(*-no-malloc)
}
[[gnu::noinline]] void operator delete(void* block) noexcept {
  std::free(block);  // NOLINT(*-no-malloc)
}
void operator delete(void* block, std::size_t /*bytes*/) noexcept { operator delete(block); }

// MPI's profiling interface lets a program stand in for any of its calls.
int MPI_Comm_test_inter(MPI_Comm ranks, int* flag) {
  return unless_failing(PMPI_Comm_test_inter, ranks, flag);
}
int MPI_Comm_rank(MPI_Comm ranks, int* rank) { return unless_failing(PMPI_Comm_rank, ranks, rank); }
int MPI_Comm_size(MPI_Comm ranks, int* size) { return unless_failing(PMPI_Comm_size, ranks, size); }
int MPI_Type_contiguous(int count, MPI_Datatype part, MPI_Datatype* whole) {
  return unless_failing(PMPI_Type_contiguous, count, part, whole);
}
int MPI_Type_commit(MPI_Datatype* type) { return unless_failing(PMPI_Type_commit, type); }
int MPI_Bcast(void* data, int count, MPI_Datatype type, int root, MPI_Comm ranks) {
  return unless_failing(PMPI_Bcast, data, count, type, root, ranks);
}
int MPI_Allreduce(const void* out, void* in, int count, MPI_Datatype type, MPI_Op op,
                  MPI_Comm ranks) {
  return unless_failing(PMPI_Allreduce, out, in, count, type, op, ranks);
}
int MPI_Alltoall(const void* out, int sent, MPI_Datatype out_type, void* in, int received,
                 MPI_Datatype in_type, MPI_Comm ranks) {
  return unless_failing(PMPI_Alltoall, out, sent, out_type, in, received, in_type, ranks);
}
int MPI_Alltoallv(const void* out, const int* sent, const int* sent_at, MPI_Datatype out_type,
                  void* in, const int* received, const int* received_at, MPI_Datatype in_type,
                  MPI_Comm ranks) {
  return unless_failing(PMPI_Alltoallv, out, sent, sent_at, out_type, in, received, received_at,
                        in_type, ranks);
}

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

TEST_CASE("a rank that runs out of memory stops them all") {
  const auto flip = [](int n) { return std::array{n ^ 1, n ^ 2, n ^ 4, n ^ 8, n ^ 16}; };
  check_each_allocation([&] { return mpi::bfs_path(world::ranks(), 0, flip, 31); });
  check_each_allocation([&] { return mpi::bfs_layer_sizes(world::ranks(), 0, flip); });
}

TEST_CASE("ranks that are given different starts are invalid input") {
  int size = 0;
  MPI_Comm_size(world::ranks(), &size);
  const int start = world::is_last() ? 1 : 0;
  const search_status expected = size == 1 ? found : invalid_input;
  CHECK(mpi::bfs_path(world::ranks(), start, chain_of_three(), 2).status == expected);
  CHECK(mpi::bfs_layer_sizes(world::ranks(), start, chain_of_three()).status == expected);
  const std::vector either_order{start, 1 - start};
  CHECK(mpi::bfs_layer_sizes(world::ranks(), from_any(either_order), chain_of_three()).complete());
}

TEST_CASE("an MPI call that fails is an exception") {
  MPI_Comm ranks = world::ranks();
  check_each_failure([&] { return mpi::bfs_path(ranks, 0, chain_of_three(), 2); });
  check_each_failure([&] { return mpi::bfs_layer_sizes(ranks, 0, chain_of_three()); });
}

TEST_CASE("no communicator, or one between two groups, is invalid input") {
  int size = 0;
  MPI_Comm_size(world::ranks(), &size);
  check_refused(MPI_COMM_NULL);
  if (size == 1) return;
  MPI_Comm group = MPI_COMM_NULL;
  MPI_Comm between = MPI_COMM_NULL;
  MPI_Comm_split(world::ranks(), world::is_last() ? 1 : 0, 0, &group);
  MPI_Intercomm_create(group, 0, world::ranks(), world::is_last() ? 0 : size - 1, 0, &between);
  check_refused(between);
  CHECK(mpi::bfs_path(group, 0, chain_of_three(), 2).length() == 2);
  MPI_Comm_free(&between);
  MPI_Comm_free(&group);
}
