#pragma once

// Searches over MPI, for trivially copyable states. Every rank of the communicator makes the same
// call with the same starts, and gets the same answer. A limit reached on one rank stops them all.
// If a user's function throws, or memory runs out, that rank throws, and the others say
// `cancelled`. An MPI call that returns an error throws std::runtime_error.

#include <mpi.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/sharded_search.hpp"
#include "bfspath/scale/detail/state_bytes.hpp"

namespace bfspath {
namespace detail {

/// A value for MPI to overwrite, even if `T` has no default constructor.
template <class T>
T zero_bytes() {
  return std::bit_cast<T>(std::array<unsigned char, sizeof(T)>{});
}

/// MPI returns errors only under a handler such as MPI_ERRORS_RETURN. The search cannot continue
/// after one, because this rank's counts may differ from those of the others.
inline void check_mpi(int code) {
  if (code == MPI_SUCCESS) return;
  std::array<char, MPI_MAX_ERROR_STRING + 1> cause{};
  int length = 0;
  MPI_Error_string(code, cause.data(), &length);
  throw std::runtime_error(std::string("bfspath: an MPI call failed: ") + cause.data());
}

/// Rejects an intercommunicator, whose collectives exchange data between two groups and not within
/// one.
inline bool is_one_group(MPI_Comm communicator) {
  if (communicator == MPI_COMM_NULL) return false;
  int is_inter = 0;
  check_mpi(MPI_Comm_test_inter(communicator, &is_inter));
  return is_inter == 0;
}

/// Owns an MPI datatype of a given number of bytes.
class bytes_type {
 public:
  explicit bytes_type(int bytes) : bytes_type() {
    MPI_Datatype made = MPI_DATATYPE_NULL;
    check_mpi(MPI_Type_contiguous(bytes, MPI_BYTE, &made));
    type_ = made;
    check_mpi(MPI_Type_commit(&type_));
  }
  bytes_type(const bytes_type&) = delete;
  bytes_type& operator=(const bytes_type&) = delete;
  ~bytes_type() {
    if (type_ != MPI_DATATYPE_NULL) MPI_Type_free(&type_);
  }

  [[nodiscard]] MPI_Datatype get() const { return type_; }

 private:
  // Delegated to, so that the destructor frees a type that cannot be committed.
  bytes_type() = default;

  MPI_Datatype type_ = MPI_DATATYPE_NULL;
};

template <class State>
class rank_team {
  using message = hashed<State>;

 public:
  std::vector<shard<State>> shards;

  explicit rank_team(MPI_Comm communicator) : ranks_(communicator) {
    check_mpi(MPI_Comm_rank(ranks_, &rank_));
    check_mpi(MPI_Comm_size(ranks_, &size_));
  }

  void prepare() {
    shards.emplace_back(static_cast<std::size_t>(rank_), size());
    for (std::vector<int>* counts : {&sent_, &sent_at_, &received_, &received_at_}) {
      counts->resize(size());
    }
  }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(size_); }
  void each(std::size_t /*work*/, auto job) { job(shards[0]); }

  void exchange(auto together) {
    shard<State>& own = shards[0];
    for (std::size_t rank = 0; rank < size(); ++rank) {
      sent_[rank] = rank == own.number() ? 0 : static_cast<int>(own.posted_to(rank));
    }
    check_mpi(MPI_Alltoall(sent_.data(), 1, MPI_INT, received_.data(), 1, MPI_INT, ranks_));
    message* incoming = nullptr;
    const auto make_ready = [&] {
      pack();
      incoming = make_inbox();
    };
    if (!together(make_ready) || size() == 1) return;
    check_mpi(MPI_Alltoallv(outgoing_.data(), sent_.data(), sent_at_.data(), message_type_.get(),
                            incoming, received_.data(), received_at_.data(), message_type_.get(),
                            ranks_));
  }

  template <std::size_t N>
  void add_up(std::array<std::size_t, N>& counts) const {
    MPI_Datatype type = sizeof(std::size_t) == sizeof(std::uint64_t) ? MPI_UINT64_T : MPI_UINT32_T;
    check_mpi(MPI_Allreduce(MPI_IN_PLACE, counts.data(), N, type, MPI_SUM, ranks_));
  }

  auto ask(std::size_t number, auto get) const {
    using Answer = decltype(get(shards[0]));
    Answer answer = number == shards[0].number() ? get(shards[0]) : zero_bytes<Answer>();
    check_mpi(MPI_Bcast(&answer, sizeof answer, MPI_BYTE, static_cast<int>(number), ranks_));
    return answer;
  }

 private:
  /// Packs the messages for other ranks into one buffer. This rank's own go straight to an inbox.
  void pack() {
    shard<State>& own = shards[0];
    outgoing_.clear();
    std::fill(sent_at_.begin(), sent_at_.end(), 0);
    own.send([&](std::size_t rank, std::vector<message>& messages) {
      if (rank == own.number()) return messages.swap(own.new_inbox());
      sent_at_[rank] = static_cast<int>(outgoing_.size());
      outgoing_.insert(outgoing_.end(), messages.begin(), messages.end());
      messages.clear();
    });
  }

  /// Room for what the other ranks are about to send.
  message* make_inbox() {
    if (size() == 1) return nullptr;
    int total = 0;
    for (std::size_t rank = 0; rank < size(); ++rank) {
      received_at_[rank] = std::exchange(total, total + received_[rank]);
    }
    std::vector<message>& inbox = shards[0].new_inbox();
    inbox.resize(static_cast<std::size_t>(total), zero_bytes<message>());
    return inbox.data();
  }

  MPI_Comm ranks_;
  int rank_ = 0;
  int size_ = 0;
  bytes_type message_type_{sizeof(message)};
  std::vector<message> outgoing_;
  std::vector<int> sent_, sent_at_, received_, received_at_;  // Messages, for each rank.
};

static_assert(team_of<rank_team<int>, int>);

inline constexpr stop_reason bad_communicator =
    invalid("the communicator is null, or joins two groups");

}  // namespace detail

namespace mpi {

/// A shortest path, though not always the first in the order of `neighbors`.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
result<detail::state_of<Start>> bfs_path(MPI_Comm communicator, Start start, Neighbors neighbors,
                                         Goal goal, const limits& limit = {}) {
  if constexpr (detail::check_state_bytes<detail::state_of<Start>>()) {
    if (detail::is_one_group(communicator)) {
      return detail::sharded_path(detail::rank_team<detail::state_of<Start>>(communicator),
                                  std::move(start), neighbors, std::move(goal), limit);
    }
  }
  return detail::ended<result<detail::state_of<Start>>>(detail::bad_communicator);
}

template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors>
layers_result bfs_layer_sizes(MPI_Comm communicator, Start start, Neighbors neighbors,
                              const limits& limit = {}) {
  if constexpr (detail::check_state_bytes<detail::state_of<Start>>()) {
    if (detail::is_one_group(communicator)) {
      return detail::sharded_layers(detail::rank_team<detail::state_of<Start>>(communicator),
                                    std::move(start), neighbors, limit);
    }
  }
  return detail::ended<layers_result>(detail::bad_communicator);
}

}  // namespace mpi
}  // namespace bfspath
