#include <bfspath/grid.hpp>
#include <bfspath/io.hpp>
#include <filesystem>
#include <iostream>
#include <map>
#include <string>
#include <vector>

#include "files.hpp"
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

}  // namespace

exit_code run(const scen_options& options) {
  const std::vector<scenario_query> queries = read_input(options.file, bfspath::read_scenario);
  std::map<std::string, std::vector<std::size_t>> queries_on;
  for (std::size_t at = 0; at < queries.size(); ++at) {
    queries_on[options.map.value_or(queries[at].map)].push_back(at);
  }

  // Nothing is printed until the end, since a later query may yet turn out to be bad.
  std::vector<std::size_t> lengths(queries.size());
  std::size_t done = 0;
  progress meter;
  for (const auto& [name, places] : queries_on) {
    const std::string file = find_map(options, queries[places.front()]);
    const bfspath::grid_map grid =
        read_input(file, [](std::istream& in) { return bfspath::read_grid(in).grid; });
    bfspath::grid_router router(grid);
    bfspath::grid_store store(grid);
    for (const std::size_t at : places) {
      const scenario_query& query = queries[at];
      if (query.rows != grid.rows() || query.cols != grid.cols()) {
        throw failure(at_line(options.file, query.line,
                              "this query is for a " + size_text(query.rows, query.cols) +
                                  " map, but " + file + " is " +
                                  size_text(grid.rows(), grid.cols())));
      }
      lengths[at] = options.rule == bfspath::diagonal::never
                        ? router.route(query.from, query.to).length()
                        : solve(grid, query.from, query.to, options.rule, store).length();
      ++done;
      meter.show([&] {
        return std::to_string(done) + " of " + std::to_string(queries.size()) + " queries";
      });
    }
  }
  meter.wipe();
  for (const std::size_t length : lengths) {
    std::cout << (length == bfspath::no_path ? "no path" : std::to_string(length)) << '\n';
  }
  return answered;
}

}  // namespace cli
