#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <filesystem>
#include <iostream>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "costs.hpp"
#include "files.hpp"
#include "ruler.hpp"
#include "terminal.hpp"

namespace cli {
namespace {

namespace fs = std::filesystem;
using bfspath::scenario_query;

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
    const auto [land, water] = read_input(file, bfspath::detail::read_land_and_water);
    ruler on_land(land, moves);
    std::optional<ruler> on_water;
    if (water && options.diagonal_cost) on_water.emplace(*water, moves);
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

}  // namespace

exit_code run(const scen_options& options) {
  const bfspath::grid_moves moves = choose_moves(options);
  const std::vector<scenario_query> queries = read_input(options.file, bfspath::read_scenario);
  // Nothing is printed until the end, since a later query may yet turn out to be bad.
  const std::vector<length> lengths = measure(options, moves, queries);
  for (const length& found : lengths) std::cout << length_text(found) << '\n';
  return answered;
}

}  // namespace cli
