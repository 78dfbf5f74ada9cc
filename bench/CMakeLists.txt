set(BENCHMARK_ENABLE_TESTING OFF CACHE BOOL "")
set(BENCHMARK_ENABLE_INSTALL OFF CACHE BOOL "")
bfspath_find(benchmark google/benchmark v1.8.3 CONFIG)
find_package(Boost 1.81 CONFIG QUIET)
if(NOT TARGET bfspath_tool OR NOT TARGET benchmark::benchmark OR NOT Boost_FOUND)
  bfspath_leave_out("the benchmarks" "the bfspath tool, Google Benchmark or Boost 1.81"
                    "scripts/bench gets them")
  return()
endif()

bfspath_add_program(scanf_maze peers/scanf_maze.cpp)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
bfspath_add_program(bfspath_bench ${sources})
target_link_libraries(bfspath_bench PRIVATE benchmark::benchmark Boost::headers Threads::Threads)
target_include_directories(bfspath_bench PRIVATE ${PROJECT_SOURCE_DIR}/examples/cli)
target_compile_definitions(bfspath_bench PRIVATE
  PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin" DATA_DIR="${BFSPATH_DATA_DIR}"
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(bfspath_bench scanf_maze maze_path bfspath_tool)
if(TARGET mpi_layers)
  add_dependencies(bfspath_bench mpi_layers)
  target_compile_definitions(bfspath_bench PRIVATE
    MPI_LAUNCHER="${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG}")
endif()
