# How this project's own programs are built. None of it reaches a user of the library.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# A generator expression stops multi-configuration generators from adding a folder of their own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}/bin>)

add_library(bfspath_strict INTERFACE)
target_link_libraries(bfspath_strict INTERFACE bfspath::bfspath)
if(MSVC)
  target_compile_options(bfspath_strict INTERFACE
    /W4 /utf-8 /bigobj $<$<BOOL:${BFSPATH_WERROR}>:/WX>)
else()
  target_compile_options(bfspath_strict INTERFACE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    $<$<BOOL:${BFSPATH_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  # The macros of Catch2 and Google Benchmark use __COUNTER__.
  target_compile_options(bfspath_strict INTERFACE -Wno-c2y-extensions)
endif()

# The headers' assertions are on in Debug, and in Check, the build type of scripts/test.
add_compile_definitions($<$<CONFIG:Check,Debug>:BFSPATH_DETAIL_CHECKED>)

function(bfspath_add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE bfspath_strict)
  if(ARGC EQUAL 2)
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  endif()
endfunction()
