#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include "bfspath/core/detail/platform.hpp"

namespace bfspath {

/// What every reader throws. `what()` is "line 3, column 7: " and the cause.
class parse_error : public std::runtime_error {
 public:
  parse_error(std::size_t at_line, std::size_t at_column, const std::string& why)
      : std::runtime_error("line " + std::to_string(at_line) + ", column " +
                           std::to_string(at_column) + ": " + why),
        line(at_line),
        column(at_column),
        cause(why) {}

  std::size_t line;    ///< From 1.
  std::size_t column;  ///< From 1, in bytes.
  std::string cause;
};

}  // namespace bfspath
