#include <bfspath/scale/mpi.hpp>

#include "../expect.hpp"

int main(int argc, char** argv) {
  MPI_Init(&argc, &argv);
  const auto onward = [](int n, auto&& add) { add(n + 1); };
  EXPECT(bfspath::mpi::bfs_path(MPI_COMM_WORLD, 0, onward, 3, bfspath::limits{}).length() == 3);
  EXPECT(bfspath::mpi::bfs_layer_sizes(MPI_COMM_WORLD, 0, onward, {.max_depth = 2}).sizes.size() ==
         3);
  MPI_Finalize();
}
