// Counts the 15-puzzle's boards at each depth, spread over MPI ranks:
//   mpiexec -n 4 mpi_layers 20

#include <mpi.h>

#include <bfspath/puzzle.hpp>
#include <bfspath/scale/mpi.hpp>
#include <iostream>
#include <sstream>

int main(int argc, char** argv) {
  unsigned short depth = 0;
  if (argc != 2 || !(std::istringstream(argv[1]) >> depth) || depth > 80) {
    std::cerr << "usage: mpi_layers DEPTH, from 0 to 80\n";
    return 2;
  }
  MPI_Init(&argc, &argv);
  int rank = 0;
  MPI_Comm_rank(MPI_COMM_WORLD, &rank);

  // A string cannot be sent as its bytes, but a board's number can.
  const bfspath::sliding_puzzle puzzle(4, 4);
  const bfspath::puzzle_numbering boards(puzzle);
  const auto layers = bfspath::mpi::bfs_layer_sizes(MPI_COMM_WORLD, boards.index_of(puzzle.goal()),
                                                    boards.neighbors(), {.max_depth = depth});

  for (std::size_t at = 0; rank == 0 && at < layers.sizes.size(); ++at) {
    std::cout << at << ' ' << layers.sizes[at] << '\n';
  }
  MPI_Finalize();
}
