# Builds and runs the C++ in the docs. A snippet with a `main` is a program. The others of a page
# run one after another in one function, after the includes and `using namespace bfspath`.

add_custom_target(snippet)

function(bfspath_add_snippet name source)
  set(file ${CMAKE_CURRENT_BINARY_DIR}/snippets/${name}.cpp)
  file(CONFIGURE OUTPUT ${file} CONTENT "@source@" @ONLY)
  bfspath_add_program(snippet_${name} ${file})
  target_link_libraries(snippet_${name} PRIVATE Threads::Threads)
  target_compile_options(snippet_${name} PRIVATE -O0 -UNDEBUG)
  add_dependencies(snippet snippet_${name})
  add_test(NAME snippet_${name} COMMAND snippet_${name})
endfunction()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md
     ${PROJECT_SOURCE_DIR}/docs/reference/*.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
foreach(page IN LISTS pages)
  cmake_path(GET page STEM name)
  if(page MATCHES "/docs/reference/[^/]*$")
    string(PREPEND name reference_)
  endif()
  file(READ ${page} rest)
  set(fragments "")
  set(programs 0)
  while(rest MATCHES "```cpp\n([^`]*)```(.*)")
    set(snippet "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
    if(snippet MATCHES "int main")
      math(EXPR programs "${programs} + 1")
      bfspath_add_snippet(${name}_${programs} "${snippet}")
    else()
      string(APPEND fragments "${snippet}")
    endif()
  endwhile()
  if(fragments)
    bfspath_add_snippet(${name} "#include <bfspath/bfspath.hpp>
#include <bfspath/graph.hpp>
#include <bfspath/io.hpp>
#include <bfspath/scale/parallel.hpp>
#include <cassert>
#include <iostream>
#include <map>
#include <ranges>
#include <sstream>
using namespace bfspath;
int main() {
${fragments}}
")
  endif()
endforeach()
