#include <bfspath/io/read_grid.hpp>
#include <sstream>
#include <string>

#include "heap.hpp"
#include "support/catch.hpp"

using namespace bfspath;
using namespace support;

TEST_CASE("blank lines take no memory, however many spaces they have") {
  std::string text = "....\n";
  for (int round = 0; round < 50'000; ++round) text += " \n\n  \n";
  std::istringstream in(text + "....\n");
  CHECK(peak_bytes_in([&] { CHECK(read_grid(in).grid.rows() == 2); }) < 400'000);
}
