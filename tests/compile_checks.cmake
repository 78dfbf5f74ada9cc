# Tests that the compiler decides.

separate_arguments(flags NATIVE_COMMAND "${CMAKE_CXX_FLAGS}")
set(syntax_check ${CMAKE_CXX_COMPILER} ${flags} -std=c++20 -fsyntax-only
    -I${PROJECT_SOURCE_DIR}/include)

# The first line of each misuse is a comment with the advice that the compiler must give.
file(GLOB misuses CONFIGURE_DEPENDS misuse/*.cpp)
foreach(source IN LISTS misuses)
  cmake_path(GET source STEM name)
  file(STRINGS ${source} advice LIMIT_COUNT 1)
  string(REGEX REPLACE "^// " "" advice "${advice}")
  add_test(NAME misuse.${name} COMMAND ${syntax_check} ${source})
  set_tests_properties(misuse.${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: [^\n]*${advice}")
endforeach()

bfspath_add_program(no_exceptions standalone/no_exceptions.cpp)
target_compile_options(no_exceptions PRIVATE -fno-exceptions -fno-rtti)
# This one also runs the fallbacks for compilers without GCC's extensions.
target_compile_definitions(no_exceptions PRIVATE BFSPATH_DETAIL_PORTABLE)
add_test(NAME no_exceptions COMMAND no_exceptions)

bfspath_add_program(macros standalone/macros.cpp)
add_test(NAME macros COMMAND macros)
