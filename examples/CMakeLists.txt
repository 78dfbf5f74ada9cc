add_custom_target(bfspath_examples)
file(GLOB examples CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM name)
  bfspath_add_program(${name} ${source})
  add_dependencies(bfspath_examples ${name})
endforeach()

if(TARGET MPI::MPI_CXX)
  bfspath_add_program(mpi_layers mpi/mpi_layers.cpp)
  target_link_libraries(mpi_layers PRIVATE MPI::MPI_CXX)
endif()

if(NOT UNIX OR NOT TARGET CLI11::CLI11 OR NOT TARGET PNG::PNG OR NOT TARGET stb::image)
  bfspath_leave_out("the bfspath tool" "POSIX, CLI11, libpng or stb_image"
                    "scripts/run bfspath gets them")
  return()
endif()

# The picture reader is a library, so that it can be fuzzed.
file(GLOB sources CONFIGURE_DEPENDS cli/picture/*.cpp)
add_library(bfspath_pictures STATIC ${sources})
target_link_libraries(bfspath_pictures PRIVATE bfspath_strict PNG::PNG stb::image)
foreach(library jpeg exif gif netpbm)
  string(TOUPPER ${library} format)
  if(TARGET ${library}::${library})
    target_link_libraries(bfspath_pictures PRIVATE ${library}::${library})
    target_compile_definitions(bfspath_pictures PRIVATE WITH_${format})
  else()
    bfspath_leave_out("the tool's reader of ${format} pictures" lib${library}
                      "it is lib${library}-dev in Debian")
  endif()
endforeach()
if(TARGET yaml-cpp::yaml-cpp)
  target_link_libraries(bfspath_pictures PRIVATE yaml-cpp::yaml-cpp)
  target_compile_definitions(bfspath_pictures PRIVATE WITH_YAML)
else()
  bfspath_leave_out("the tool's reader of robots' maps" yaml-cpp "it is libyaml-cpp-dev in Debian")
endif()
# libnetpbm's header takes plain names such as `pixel` and `tuple`.
set_source_files_properties(cli/picture/decode_netpbm.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The warnings in stb_image are not ours. On damaged files its sums and shifts overflow.
set_source_files_properties(cli/picture/stb_image.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS "-w;-fwrapv;-fno-sanitize=shift")

# The library has the name bfspath as a target.
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
bfspath_add_program(bfspath_tool ${sources})
set_target_properties(bfspath_tool PROPERTIES OUTPUT_NAME bfspath)
target_link_libraries(bfspath_tool PRIVATE bfspath_pictures CLI11::CLI11 PNG::PNG Threads::Threads)

# CLI11 is slow to optimise, and the tests gain nothing by it.
if(BFSPATH_BUILD_TESTS)
  set_source_files_properties(cli/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                              COMPILE_OPTIONS $<$<CONFIG:Check>:-O0>)
endif()

# The graph command is a library too, so that its readers can be fuzzed.
if(TARGET csv::csv)
  file(GLOB sources CONFIGURE_DEPENDS cli/graph/*.cpp)
  add_library(bfspath_graph_command STATIC ${sources})
  target_link_libraries(bfspath_graph_command PRIVATE bfspath_strict csv::csv)
  target_compile_definitions(bfspath_graph_command INTERFACE WITH_GRAPH_COMMAND)
  target_link_libraries(bfspath_tool PRIVATE bfspath_graph_command)
else()
  bfspath_leave_out("the tool's graph command" "libcsv" "it is libcsv-dev in Debian")
endif()

if(BFSPATH_INSTALL)
  install(TARGETS bfspath_tool OPTIONAL) # The headers can be installed with nothing built.
endif()
