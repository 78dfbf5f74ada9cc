#pragma once

// Costs as the tool reads and prints them.

#include <iomanip>
#include <numbers>
#include <optional>
#include <sstream>
#include <string>

namespace cli {

/// Empty unless all of `text` is one finite number.
inline std::optional<double> to_real(const std::string& text) {
  std::istringstream in(text);
  double value = 0;
  if (!(in >> value) || !in.eof()) return std::nullopt;
  return value;
}

/// `sqrt2`, or a number in the range that `grid_moves` allows.
inline std::optional<double> to_diagonal_cost(const std::string& text) {
  if (text == "sqrt2") return std::numbers::sqrt2;
  const std::optional<double> cost = to_real(text);
  return cost && *cost >= 1 && *cost <= 2 ? cost : std::nullopt;
}

/// Up to eight decimals, and no trailing zeros.
inline std::string cost_text(double cost) {
  std::ostringstream out;
  out << std::fixed << std::setprecision(8) << cost;
  std::string text = out.str();
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

}  // namespace cli
