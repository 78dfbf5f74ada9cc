# Checks on the text of the project. Run with -DROOT=... -DVERSION=... -P.
cmake_minimum_required(VERSION 3.22)

# The port and the recipe repeat the version, since their tools read it before they see a source.
foreach(file vcpkg/bfspath/vcpkg.json conan/conanfile.py)
  file(STRINGS ${ROOT}/packaging/${file} line REGEX "^ *\"?version\"? *[:=]")
  string(REGEX MATCH "[0-9][^\"]*" stated "${line}")
  if(NOT stated STREQUAL VERSION)
    message(SEND_ERROR "packaging/${file} has version '${stated}', but the headers have ${VERSION}")
  endif()
endforeach()

# Includes point one way: a folder may use itself, and those of a lower rank.
set(rank_core 0)
set(rank_store 1)
set(rank_search 2)
set(rank_grid 3)
set(rank_puzzle 3)
set(rank_scale 3)
set(rank_io 4)
file(GLOB_RECURSE headers RELATIVE ${ROOT}/include/bfspath ${ROOT}/include/bfspath/*.hpp)
list(FILTER headers INCLUDE REGEX "/")
foreach(header IN LISTS headers)
  string(REGEX MATCH "^[a-z]+" folder ${header})
  file(STRINGS ${ROOT}/include/bfspath/${header} includes REGEX "^#include")
  foreach(line IN LISTS includes)
    if(line MATCHES "\"bfspath/([a-z]+)/")
      if(NOT CMAKE_MATCH_1 STREQUAL folder AND NOT rank_${CMAKE_MATCH_1} LESS rank_${folder})
        message(SEND_ERROR "${header} points the wrong way: ${line}")
      endif()
    elseif(header STREQUAL "scale/detail/thread_pool.hpp" AND line MATCHES "<sched\\.h>")
      # Only on Linux, with a fallback: the standard library cannot tell which cores are allowed.
    elseif(header STREQUAL "scale/detail/disk/operating_system.hpp")
      # The standard library cannot lock a folder, force a file out, or tell how many may be open.
    elseif(NOT line MATCHES "<[a-z_]+>|needs C..20" AND NOT header STREQUAL "scale/mpi.hpp")
      message(SEND_ERROR "${header} needs more than the standard library: ${line}")
    endif()
  endforeach()
endforeach()
