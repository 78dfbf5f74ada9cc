#include <bfspath/core/result.hpp>
#include <sstream>

#include "support/catch.hpp"

using namespace bfspath;
using enum search_status;

TEST_CASE("a status prints as its name") {
  std::ostringstream out;
  for (const search_status status : {found, unreachable, limit_reached, cancelled, invalid_input})
    out << status << ' ';
  CHECK(out.str() == "found unreachable limit_reached cancelled invalid_input ");
  CHECK("it is " + to_string(cancelled) == "it is cancelled");
}
