# What the programs and tests need. Nothing is downloaded unless BFSPATH_FETCH names it.

function(bfspath_leave_out part needs remedy)
  message(STATUS "bfspath: leaving out ${part}: ${needs} not found (${remedy})")
endfunction()

# Finds `package`, or fetches a release of it by its commit, since a tag can be moved. Further
# arguments go to find_package.
macro(bfspath_find package repository commit)
  find_package(${package} ${ARGN} QUIET)
  if(NOT ${package}_FOUND AND "${package}" IN_LIST BFSPATH_FETCH)
    message(STATUS "bfspath: fetching ${package} ${commit}")
    include(FetchContent)
    FetchContent_Declare(${package} GIT_REPOSITORY https://github.com/${repository}.git
                         GIT_TAG ${commit})
    FetchContent_MakeAvailable(${package})
    bfspath_treat_as_system(${package})
  endif()
endmacro()

# Keeps our warnings out of a fetched package's headers.
function(bfspath_treat_as_system target)
  if(TARGET ${target})
    get_target_property(folders ${target} INTERFACE_INCLUDE_DIRECTORIES)
    set_property(TARGET ${target} PROPERTY INTERFACE_SYSTEM_INCLUDE_DIRECTORIES ${folders})
  endif()
endfunction()

# stb has no CMake package and no releases, so it is a header to find, or a commit to fetch.
function(bfspath_find_stb commit)
  find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
  set(folder ${STB_INCLUDE_DIR})
  if(NOT folder AND "stb" IN_LIST BFSPATH_FETCH)
    message(STATUS "bfspath: fetching stb ${commit}")
    include(FetchContent)
    FetchContent_Declare(stb GIT_REPOSITORY https://github.com/nothings/stb.git GIT_TAG ${commit})
    FetchContent_MakeAvailable(stb)
    set(folder ${stb_SOURCE_DIR})
  endif()
  if(folder)
    add_library(stb::image INTERFACE IMPORTED)
    target_include_directories(stb::image INTERFACE ${folder})
  endif()
endfunction()

# Makes the target `name::name` of a library that is never fetched, by a header and its name.
function(bfspath_find_on_system name header)
  string(TOUPPER ${name} prefix)
  find_path(${prefix}_HEADER_DIR ${header} PATH_SUFFIXES ${name})
  find_library(${prefix}_LIBRARY ${name})
  if(${prefix}_HEADER_DIR AND ${prefix}_LIBRARY)
    add_library(${name}::${name} INTERFACE IMPORTED)
    target_include_directories(${name}::${name} INTERFACE ${${prefix}_HEADER_DIR})
    target_link_libraries(${name}::${name} INTERFACE ${${prefix}_LIBRARY})
  endif()
endfunction()

find_package(Threads REQUIRED)

if(BFSPATH_WITH_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
else()
  message(STATUS "bfspath: leaving out the MPI example and tests: BFSPATH_WITH_MPI is off")
endif()

if(BFSPATH_BUILD_EXAMPLES AND UNIX)
  bfspath_find(CLI11 CLIUtils/CLI11 cbd58a3696887b34c70949aef21a71735a0c2ad5 CONFIG) # v2.7.2
  set(PNG_FRAMEWORK OFF CACHE BOOL "")
  set(PNG_SHARED OFF CACHE BOOL "")
  set(PNG_TESTS OFF CACHE BOOL "")
  set(PNG_TOOLS OFF CACHE BOOL "")
  set(SKIP_INSTALL_ALL ON) # libpng's own switch.
  find_package(ZLIB QUIET) # Without it, a fetched libpng would stop the whole configure.
  if(ZLIB_FOUND)
    bfspath_find(PNG pnggroup/libpng 3061454d980de7d53608f594194cfac722721d2a) # v1.6.58
  elseif("PNG" IN_LIST BFSPATH_FETCH)
    message(WARNING "bfspath: the bfspath tool needs libpng, which cannot be built without zlib. "
                    "Install zlib's headers (zlib1g-dev or zlib-devel), or set ZLIB_ROOT.")
  endif()
  if(TARGET png_static)
    bfspath_treat_as_system(png_static)
    set_target_properties(png_static PROPERTIES UNITY_BUILD OFF) # Its sources clash in one unit.
    add_library(PNG::PNG ALIAS png_static)
  endif()
  bfspath_find_stb(f75e8d1cad7d90d72ef7a4661f1b994ef78b4e31) # stb_image 2.30
  bfspath_find_on_system(jpeg jpeglib.h)
  bfspath_find_on_system(exif libexif/exif-data.h)
  bfspath_find_on_system(gif gif_lib.h)
  bfspath_find_on_system(netpbm pam.h)
  bfspath_find_on_system(csv csv.h)
  bfspath_find_on_system(yaml-cpp yaml-cpp/yaml.h)
endif()
