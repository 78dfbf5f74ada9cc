file(GLOB examples CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM name)
  bfspath_add_program(${name} ${source})
endforeach()

if(TARGET MPI::MPI_CXX)
  bfspath_add_program(mpi_layers mpi/mpi_layers.cpp)
  target_link_libraries(mpi_layers PRIVATE MPI::MPI_CXX)
endif()

if(NOT UNIX OR NOT TARGET CLI11::CLI11 OR NOT TARGET PNG::PNG)
  bfspath_leave_out("the bfspath tool" "POSIX, CLI11 or libpng" "scripts/run bfspath gets them")
  return()
endif()

# The library has the name bfspath as a target.
file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
bfspath_add_program(bfspath_tool ${sources})
set_target_properties(bfspath_tool PROPERTIES OUTPUT_NAME bfspath)
target_link_libraries(bfspath_tool PRIVATE CLI11::CLI11 PNG::PNG Threads::Threads)
