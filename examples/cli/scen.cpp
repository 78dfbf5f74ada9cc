#include <algorithm>
#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <cmath>
#include <filesystem>
#include <iostream>
#include <map>
#include <numbers>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "costs.hpp"
#include "files.hpp"
#include "ruler.hpp"
#include "terminal.hpp"
#include "text/read_maze.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;
using bfspath::scenario_query;

struct published_scenario {
  std::vector<scenario_query> queries;
  std::vector<token> lengths;  ///< One for each query, as written: the digits show the precision.
};

published_scenario read_published_scenario(std::istream& in) {
  published_scenario scenario;
  for_each_query(in, [&](scenario_query query, const token& published) {
    scenario.queries.push_back(std::move(query));
    scenario.lengths.push_back(published);
  });
  return scenario;
}

/// The path in a scenario is often stale, so the map's name beside the scenario is tried first.
std::string find_map(const scen_options& options, const scenario_query& query) {
  if (options.map) return *options.map;
  const fs::path folder = fs::path(options.file).parent_path();
  const fs::path beside = folder / query.map.substr(query.map.find_last_of("/\\") + 1);
  for (const fs::path& place : {beside, folder / query.map, fs::path(query.map)}) {
    if (std::error_code ignored; fs::is_regular_file(place, ignored)) return place.string();
  }
  throw failure(
      at_line(options.file, query.line, "there is no map " + beside.string() + "; give --map"));
}

bfspath::grid_moves choose_moves(const scen_options& options) {
  if (options.check) {
    return {options.rule == bfspath::diagonal::never ? bfspath::diagonal::no_corner : options.rule,
            options.diagonal_cost.value_or(std::numbers::sqrt2)};
  }
  if (options.diagonal_cost && options.rule == bfspath::diagonal::never) {
    throw failure("--diagonal-cost needs diagonal moves; give --diagonal too, such as no-corner");
  }
  return {options.rule, options.diagonal_cost.value_or(1)};
}

void check_size(const scen_options& options, const scenario_query& query, const std::string& file,
                const bfspath::grid_map& grid) {
  if (query.rows == grid.rows() && query.cols == grid.cols()) return;
  throw failure(at_line(options.file, query.line,
                        "this query is for a " + size_text(query.rows, query.cols) + " map, but " +
                            file + " is " + size_text(grid.rows(), grid.cols())));
}

/// Empty for a query with no path.
using length = std::optional<double>;

std::string length_text(const length& found) { return found ? cost_text(*found) : "no path"; }

/// Reads each map once, however its queries are spread.
std::vector<length> measure(const scen_options& options, bfspath::grid_moves moves,
                            const std::vector<scenario_query>& queries) {
  std::map<std::string, std::vector<std::size_t>> queries_on;
  for (std::size_t at = 0; at < queries.size(); ++at) {
    queries_on[options.map.value_or(queries[at].map)].push_back(at);
  }

  std::vector<length> lengths(queries.size());
  std::size_t done = 0;
  progress meter;
  for (const auto& [name, places] : queries_on) {
    const std::string file = find_map(options, queries[places.front()]);
    const auto map = read_input(file, [](std::istream& in) { return read_maze(in); });
    const bfspath::grid_map& land = map.grid;
    ruler on_land(land, moves);
    std::optional<ruler> on_water;
    if (map.water && (options.check || options.diagonal_cost)) on_water.emplace(*map.water, moves);
    for (const std::size_t at : places) {
      const scenario_query& query = queries[at];
      check_size(options, query, file, land);
      const bool afloat = on_water && !land.is_open(query.from);
      lengths[at] = (afloat ? *on_water : on_land).length(query.from, query.to);
      ++done;
      meter.show([&] {
        return std::to_string(done) + " of " + std::to_string(queries.size()) + " queries";
      });
    }
  }
  return lengths;
}

/// What the last digit of a number is worth: 0.01 for both `2.83` and `2.830e+1`.
double last_digit_unit(const std::string& number) {
  const std::size_t end = std::min(number.find('e'), number.size());
  const std::size_t decimals = number.find('.') < end ? end - number.find('.') - 1 : 0;
  const double exponent = end < number.size() ? to_real(number.substr(end + 1)).value_or(0) : 0;
  return std::pow(10.0, exponent - static_cast<double>(decimals));
}

bool matches(const length& found, const std::string& published) {
  const std::optional<double> value = to_real(published);
  if (!found || !value) return false;
  // Whole lengths are published without decimals, and long ones were summed in low precision.
  const double tolerance = std::max(std::min(last_digit_unit(published), 0.01), *value * 1e-6);
  constexpr double rounding = 1e-11;  // So that 1.01 is within 0.01 of 1.
  return std::abs(*found - *value) <= tolerance + rounding;
}

/// The reader lets a length such as `1.2.3` pass, since only a check needs its value.
void require_numbers(const scen_options& options, const std::vector<token>& published) {
  for (const token& word : published) {
    if (to_real(word.text)) continue;
    const bfspath::parse_error error(word.at.line, word.at.column,
                                     "expected a length, not " + shown(word.text));
    throw failure(input_name(options.file) + ": " + error.what());
  }
}

exit_code report_matches(const scen_options& options, const std::vector<token>& published,
                         const std::vector<length>& lengths) {
  constexpr std::size_t most_named = 5;
  std::size_t mismatches = 0;
  for (std::size_t at = 0; at < lengths.size(); ++at) {
    if (matches(lengths[at], published[at].text) || ++mismatches > most_named) continue;
    std::cerr << "bfspath: " << input_name(options.file) << ": line " << published[at].at.line
              << ": published " << published[at].text << ", found " << length_text(lengths[at])
              << '\n';
  }
  if (mismatches > most_named) std::cerr << "bfspath: and " << mismatches - most_named << " more\n";
  std::cout << lengths.size() - mismatches << " of " << lengths.size() << " match\n";
  return mismatches == 0 ? answered : no_answer;
}

}  // namespace

exit_code run(const scen_options& options) {
  const bfspath::grid_moves moves = choose_moves(options);
  const published_scenario scenario = read_input(options.file, read_published_scenario);
  if (options.check) require_numbers(options, scenario.lengths);
  // Nothing is printed until the end, since a later query may yet turn out to be bad.
  const std::vector<length> lengths = measure(options, moves, scenario.queries);
  if (options.check) return report_matches(options, scenario.lengths, lengths);
  for (const length& found : lengths) std::cout << length_text(found) << '\n';
  return answered;
}

}  // namespace cli
