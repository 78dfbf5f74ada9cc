// it must be trivially copyable

#include <bfspath/scale/mpi.hpp>

int main() {
  bfspath::mpi::bfs_layer_sizes(MPI_COMM_WORLD, std::string(),
                                [](const std::string& s, auto&& add) { add(s); });
}
