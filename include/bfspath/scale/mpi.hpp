#pragma once

// Searches over MPI, for trivially copyable states. Every rank of the communicator makes the same
// call with the same starts, and gets the same answer. A limit reached on one rank stops them all.
// If a user's function throws, that rank throws it on, and the others say `cancelled`.

#include <mpi.h>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "bfspath/scale/detail/sharded_search.hpp"

namespace bfspath {
namespace detail {

/// Something for MPI to write over, even where `T` has no default constructor.
template <class T>
T zero_bytes() {
  return std::bit_cast<T>(std::array<unsigned char, sizeof(T)>{});
}

template <class State>
class rank_team {
  static_assert(std::is_trivially_copyable_v<State>,
                "bfspath: a State is sent between ranks as its bytes, so it must be trivially "
                "copyable. Pack it into an integer or a std::array");
  using message = hashed<State>;

 public:
  std::vector<shard<State>> shards;

  explicit rank_team(MPI_Comm communicator) : ranks_(communicator) {
    int rank = 0;
    MPI_Comm_rank(ranks_, &rank);
    MPI_Comm_size(ranks_, &size_);
    shards.emplace_back(static_cast<std::size_t>(rank), size());
    MPI_Type_contiguous(sizeof(message), MPI_BYTE, &message_type_);
    MPI_Type_commit(&message_type_);
  }
  rank_team(const rank_team&) = delete;
  rank_team& operator=(const rank_team&) = delete;
  ~rank_team() { MPI_Type_free(&message_type_); }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(size_); }
  void each(std::size_t /*work*/, auto job) { job(shards[0]); }

  void exchange() {
    shard<State>& own = shards[0];
    std::vector<int> sent(size());
    std::vector<int> sent_at(size());
    outgoing_.clear();
    own.send([&](std::size_t rank, std::vector<message>& messages) {
      if (rank == own.number()) return messages.swap(own.new_inbox());
      sent[rank] = static_cast<int>(messages.size());
      sent_at[rank] = static_cast<int>(outgoing_.size());
      outgoing_.insert(outgoing_.end(), messages.begin(), messages.end());
      messages.clear();
    });
    if (size() == 1) return;
    std::vector<int> received(size());
    MPI_Alltoall(sent.data(), 1, MPI_INT, received.data(), 1, MPI_INT, ranks_);
    const std::vector<int> received_at = offsets(received);
    std::vector<message>& incoming = own.new_inbox();
    incoming.resize(static_cast<std::size_t>(received_at.back()), zero_bytes<message>());
    MPI_Alltoallv(outgoing_.data(), sent.data(), sent_at.data(), message_type_, incoming.data(),
                  received.data(), received_at.data(), message_type_, ranks_);
  }

  template <std::size_t N>
  void add_up(std::array<std::size_t, N>& counts) const {
    MPI_Datatype type = sizeof(std::size_t) == sizeof(std::uint64_t) ? MPI_UINT64_T : MPI_UINT32_T;
    MPI_Allreduce(MPI_IN_PLACE, counts.data(), N, type, MPI_SUM, ranks_);
  }

  auto ask(std::size_t number, auto get) const {
    using Answer = decltype(get(shards[0]));
    Answer answer = number == shards[0].number() ? get(shards[0]) : zero_bytes<Answer>();
    MPI_Bcast(&answer, sizeof answer, MPI_BYTE, static_cast<int>(number), ranks_);
    return answer;
  }

 private:
  /// One for each count, and then the total.
  static std::vector<int> offsets(const std::vector<int>& counts) {
    std::vector<int> starts{0};
    for (const int count : counts) starts.push_back(starts.back() + count);
    return starts;
  }

  MPI_Comm ranks_;
  int size_ = 0;
  MPI_Datatype message_type_{};
  std::vector<message> outgoing_;
};

static_assert(team_of<rank_team<int>, int>);

}  // namespace detail

namespace mpi {

/// A shortest path, though not always the first in the order of `neighbors`.
template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors,
          detail::goal_of<detail::state_of<Start>> Goal = detail::state_of<Start>>
result<detail::state_of<Start>> bfs_path(MPI_Comm communicator, Start start, Neighbors neighbors,
                                         Goal goal, const limits& limit = {}) {
  return detail::sharded_path(detail::rank_team<detail::state_of<Start>>(communicator),
                              std::move(start), neighbors, std::move(goal), limit);
}

template <class Start, detail::neighbors_of<detail::state_of<Start>> Neighbors>
layers_result bfs_layer_sizes(MPI_Comm communicator, Start start, Neighbors neighbors,
                              const limits& limit = {}) {
  return detail::sharded_layers(detail::rank_team<detail::state_of<Start>>(communicator),
                                std::move(start), neighbors, limit);
}

}  // namespace mpi
}  // namespace bfspath
