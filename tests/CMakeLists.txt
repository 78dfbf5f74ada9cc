bfspath_find(Catch2 catchorg/Catch2 4e8d92bf02f7d1c8006a0e7a5ecabd8e62d98502 CONFIG) # v3.6.0
if(NOT TARGET Catch2::Catch2)
  bfspath_leave_out("the tests" "Catch2" "scripts/test gets it")
  return()
endif()

add_library(test_main OBJECT support/catch_main.cpp)
target_link_libraries(test_main PUBLIC Catch2::Catch2 bfspath::bfspath)
target_include_directories(test_main PUBLIC . ${PROJECT_SOURCE_DIR}/examples/cli)
target_compile_definitions(test_main PUBLIC DATA_DIR="${BFSPATH_DATA_DIR}")
target_compile_options(test_main PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>) # It builds in half the time.
if(NOT Catch2_VERSION MATCHES "^2\\.")
  target_compile_definitions(test_main PUBLIC WITH_CATCH2_V3)
endif()

# Tests tagged [data] read BFSPATH_DATA_DIR, and are left out without it. Those tagged [long] take
# minutes without optimisation.
option(BFSPATH_LONG_TESTS "Run the tests that need an optimised build" ON)
set(selection "~[.]")
if(NOT BFSPATH_LONG_TESTS)
  string(APPEND selection "~[long]")
endif()
if(NOT BFSPATH_DATA_DIR)
  message(STATUS "bfspath: leaving out the tests on public data: BFSPATH_DATA_DIR is not set")
  string(APPEND selection "~[data]")
endif()

# A test program made of every source in the folder of the same name.
function(bfspath_add_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  bfspath_add_program(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE test_main ${ARGN})
  add_test(NAME ${folder}_tests COMMAND ${folder}_tests ${selection})
  set_tests_properties(${folder}_tests PROPERTIES TIMEOUT 900) # A search that is broken may not end.
endfunction()

foreach(folder core store costs grid terrain graph puzzle io memory)
  bfspath_add_tests(${folder})
endforeach()

bfspath_add_tests(search Threads::Threads)
bfspath_add_tests(scale Threads::Threads)
set_tests_properties(costs_tests grid_tests search_tests PROPERTIES COST 100) # The longest go first.

# These run for seconds, and would take minutes to optimise.
set(BFSPATH_UNOPTIMISED_TESTS "" CACHE STRING "Further folders of tests to build with -O0")
mark_as_advanced(BFSPATH_UNOPTIMISED_TESTS)
foreach(folder core graph io memory ${BFSPATH_UNOPTIMISED_TESTS})
  target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
endforeach()

# Loops are vectorised only from -O2. A program is optimised whole, since the linker would keep just
# one copy of a template that its sources had built in two ways.
foreach(folder store terrain)
  target_compile_options(${folder}_tests PRIVATE
    $<$<NOT:$<BOOL:${MSVC}>>:$<IF:$<BOOL:${BFSPATH_LONG_TESTS}>,-O2,-O0>>)
endforeach()

if(CMAKE_SYSTEM_NAME STREQUAL Linux) # It stands in for calls of the C library, so it stands alone.
  bfspath_add_program(system_call_tests scale/linux/system_calls.cpp)
  target_link_libraries(system_call_tests PRIVATE test_main Threads::Threads)
  add_test(NAME system_call_tests COMMAND system_call_tests)
endif()

if(TARGET bfspath_tool AND TARGET bfspath_graph_command AND NOT CMAKE_CROSSCOMPILING)
  bfspath_add_tests(programs PNG::PNG)
  add_dependencies(programs_tests bfspath_examples bfspath_tool)
  set_tests_properties(programs_tests PROPERTIES COST 200)
  target_compile_definitions(programs_tests PRIVATE
    PROGRAM_DIR="${PROJECT_BINARY_DIR}/bin" SAMPLE_DIR="${PROJECT_SOURCE_DIR}/examples/data"
    TEST_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
  foreach(release 1_0 1_1 1_2 1_3)
    add_test(NAME programs_tests.flags_${release}
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/compat/flags_${release}.sh ${PROJECT_BINARY_DIR}/bin)
  endforeach()
else()
  bfspath_leave_out("the tests of the programs" "the bfspath tool or its graph command"
                    "scripts/test programs builds them")
endif()

if(TARGET MPI::MPI_CXX)
  bfspath_add_program(mpi_tests mpi/ranks.cpp)
  target_link_libraries(mpi_tests PRIVATE test_main MPI::MPI_CXX)
  set(launch ${MPIEXEC_EXECUTABLE} ${MPIEXEC_NUMPROC_FLAG})
  foreach(ranks RANGE 1 4)
    add_test(NAME mpi_tests.${ranks} COMMAND ${launch} ${ranks} $<TARGET_FILE:mpi_tests>)
    set_tests_properties(mpi_tests.${ranks} PROPERTIES RUN_SERIAL ON TIMEOUT 300)
  endforeach()
  bfspath_add_program(mpi_1_0 compat/mpi/mpi_1_0.cpp)
  target_link_libraries(mpi_1_0 PRIVATE MPI::MPI_CXX)
  add_test(NAME mpi_1_0 COMMAND ${launch} 2 $<TARGET_FILE:mpi_1_0>)
  if(TARGET mpi_layers)
    add_test(NAME mpi_layers COMMAND ${launch} 3 $<TARGET_FILE:mpi_layers> 4)
    set_tests_properties(mpi_layers PROPERTIES RUN_SERIAL ON
                         PASS_REGULAR_EXPRESSION "0 1\n1 2\n2 4\n3 10\n4 24\n$")
  endif()
endif()

option(BFSPATH_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
if(BFSPATH_FUZZ)
  foreach(name grid boards scenario router table picture graph)
    bfspath_add_program(fuzz_${name} fuzz/${name}.cpp)
    target_include_directories(fuzz_${name} PRIVATE . ${PROJECT_SOURCE_DIR}/examples/cli)
    target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endforeach()
  target_link_libraries(fuzz_picture PRIVATE bfspath_pictures)
  target_link_libraries(fuzz_graph PRIVATE bfspath_graph_command)
  foreach(library bfspath_pictures bfspath_graph_command)
    target_compile_options(${library} PRIVATE -fsanitize=fuzzer-no-link)
    target_link_options(${library} INTERFACE -fsanitize=fuzzer-no-link)
  endforeach()
endif()

add_test(NAME source_rules COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
         -DVERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/source_rules.cmake)

option(BFSPATH_COMPILE_CHECKS "Check what must, and what must not, compile" ON)
if(BFSPATH_COMPILE_CHECKS AND NOT MSVC)
  include(compile_checks.cmake)
endif()
