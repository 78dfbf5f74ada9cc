cmake_minimum_required(VERSION 3.22)

file(STRINGS include/bfspath/core/version.hpp bfspath_version_lines REGEX "^#define")
string(REGEX MATCHALL "[0-9]+" bfspath_version "${bfspath_version_lines}")
list(JOIN bfspath_version "." bfspath_version)

project(bfspath VERSION ${bfspath_version} LANGUAGES CXX
        DESCRIPTION "Shortest paths by BFS, Dijkstra, A* and contraction hierarchies, for grids, graphs, puzzles and any state space")

add_library(bfspath INTERFACE)
add_library(bfspath::bfspath ALIAS bfspath)
target_include_directories(bfspath INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(bfspath INTERFACE cxx_std_20)

option(BFSPATH_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})
if(BFSPATH_INSTALL)
  include(packaging/cmake/install.cmake)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(BFSPATH_BUILD_EXAMPLES "Build the examples and the bfspath tool" ON)
option(BFSPATH_BUILD_TESTS "Build the tests" ON)
option(BFSPATH_BUILD_BENCHMARKS "Build the benchmarks" ON)
option(BFSPATH_WITH_MPI "Build the programs that need MPI" OFF)
option(BFSPATH_WERROR "Treat warnings as errors" OFF)
set(BFSPATH_FETCH "" CACHE STRING "Packages to download if they are missing")
set(BFSPATH_DATA_DIR "" CACHE PATH "Public data with known answers, for tests and benchmarks")

include(cmake/programs.cmake)
include(cmake/dependencies.cmake)

if(BFSPATH_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(BFSPATH_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(BFSPATH_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
