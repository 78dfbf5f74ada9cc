set(BENCHMARK_ENABLE_TESTING OFF CACHE BOOL "")
set(BENCHMARK_ENABLE_INSTALL OFF CACHE BOOL "")
set(BENCHMARK_ENABLE_WERROR OFF CACHE BOOL "") # A newer compiler always finds something.
bfspath_find(benchmark google/benchmark 192ef10025eb2c4cdd392bc502f0c852196baa48 CONFIG) # v1.9.5
find_package(Boost 1.81 CONFIG QUIET)
if(NOT TARGET bfspath_tool OR NOT TARGET benchmark::benchmark OR NOT Boost_FOUND)
  bfspath_leave_out("the benchmarks" "the bfspath tool, Google Benchmark or Boost 1.81"
                    "scripts/bench gets them")
  return()
endif()

bfspath_add_program(scanf_maze peers/scanf_maze.cpp)
bfspath_add_program(scanf_graph peers/scanf_graph.cpp)

# A program for each file, so that what is inlined in one cannot disturb another.
add_custom_target(bfspath_bench)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
# Debian's CMake package of igraph links libraries that it does not install. The header is from 0.10.
find_path(IGRAPH_INCLUDE_DIR igraph_vector_list.h PATH_SUFFIXES igraph)
find_library(IGRAPH_LIBRARY igraph)
if(NOT IGRAPH_INCLUDE_DIR OR NOT IGRAPH_LIBRARY)
  bfspath_leave_out("the benchmarks of graphs" "igraph 0.10" "scripts/bench gets it")
  list(FILTER sources EXCLUDE REGEX "/edge_graphs[.]cpp$")
endif()
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  bfspath_add_program(bench_${name} ${source})
  target_link_libraries(bench_${name} PRIVATE benchmark::benchmark Boost::headers Threads::Threads)
  target_include_directories(bench_${name} PRIVATE ${PROJECT_SOURCE_DIR}/examples/cli)
  add_dependencies(bfspath_bench bench_${name})
endforeach()

if(TARGET bench_edge_graphs)
  target_include_directories(bench_edge_graphs SYSTEM PRIVATE ${IGRAPH_INCLUDE_DIR})
  target_link_libraries(bench_edge_graphs PRIVATE ${IGRAPH_LIBRARY})
endif()
target_compile_definitions(bench_processes PRIVATE PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin"
  SOURCE_DIR="${PROJECT_SOURCE_DIR}" COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(bench_processes scanf_maze scanf_graph maze_path bfspath_tool)
if(TARGET mpi_layers)
  add_dependencies(bench_processes mpi_layers)
  target_compile_definitions(bench_processes PRIVATE
    MPI_LAUNCHER="${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG}")
endif()
