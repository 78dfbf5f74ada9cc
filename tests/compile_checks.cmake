# Tests that the compiler decides.

separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
set(syntax_check ${CMAKE_CXX_COMPILER} ${flags} -std=c++20 -fsyntax-only
    -I${PROJECT_SOURCE_DIR}/include)

# The first line of each misuse is a comment with the advice that the compiler must give.
file(GLOB misuses CONFIGURE_DEPENDS misuse/*.cpp)
if(TARGET MPI::MPI_CXX)
  list(APPEND misuses ${CMAKE_CURRENT_SOURCE_DIR}/misuse/mpi/string_state.cpp)
  list(TRANSFORM MPI_CXX_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE mpi_flags)
  list(APPEND syntax_check ${mpi_flags} -DOMPI_SKIP_MPICXX)
endif()
foreach(source IN LISTS misuses)
  cmake_path(GET source STEM name)
  set(command ${syntax_check})
  if(name STREQUAL cxx17)
    list(APPEND command -std=c++17)
  endif()
  add_test(NAME misuse.${name} COMMAND ${CMAKE_COMMAND} "-DCOMMAND=${command}" -DSOURCE=${source}
           -P ${CMAKE_CURRENT_SOURCE_DIR}/misuse.cmake)
endforeach()

option(BFSPATH_STANDALONE "Build and run the programs that need flags or macros of their own" ON)
if(BFSPATH_STANDALONE)
  add_custom_target(standalone)
  foreach(name no_exceptions fast_math fast_math_grid macros)
    bfspath_add_program(standalone_${name} standalone/${name}.cpp)
    add_dependencies(standalone standalone_${name})
    add_test(NAME standalone_${name} COMMAND standalone_${name})
  endforeach()
  target_compile_options(standalone_no_exceptions PRIVATE -O0 -fno-exceptions -fno-rtti)
  # This one also runs the fallbacks for compilers without GCC's extensions.
  target_compile_definitions(standalone_no_exceptions PRIVATE BFSPATH_DETAIL_PORTABLE)
  target_compile_options(standalone_fast_math PRIVATE -O2 -ffast-math)
  target_compile_options(standalone_fast_math_grid PRIVATE -O2 -ffast-math)
endif()

add_custom_target(compat)
file(GLOB promises CONFIGURE_DEPENDS compat/*.cpp)
foreach(source IN LISTS promises)
  cmake_path(GET source STEM name)
  bfspath_add_program(compat_${name} ${source})
  target_link_libraries(compat_${name} PRIVATE Threads::Threads)
  target_compile_options(compat_${name} PRIVATE -O0)
  add_dependencies(compat compat_${name})
  add_test(NAME compat_${name} COMMAND compat_${name}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/compat)
endforeach()

option(BFSPATH_SNIPPETS "Build and run the C++ in the manual" ON)
if(BFSPATH_SNIPPETS)
  include(snippets.cmake)
endif()
