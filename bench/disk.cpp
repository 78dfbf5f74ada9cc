// The search on disk, in a space of 5,644,800 states of 24 bytes in 177 layers: five counters, of
// which a move changes one. Each answer is the greatest depth.

#include <array>
#include <bfspath/scale/disk.hpp>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <unordered_set>
#include <vector>

#include "measure.hpp"

namespace {

namespace fs = std::filesystem;
using counters = std::array<std::uint32_t, 6>;

constexpr std::size_t in_use = 5;
constexpr counters highest{79, 59, 27, 6, 5};

/// A counter only goes up, and from its highest value to 0.
constexpr auto one_way = [](const counters& from, auto&& add) {
  for (std::size_t at = 0; at < in_use; ++at) {
    counters next = from;
    next[at] = from[at] == highest[at] ? 0 : from[at] + 1;
    add(next);
  }
};

constexpr auto both_ways = [](const counters& from, auto&& add) {
  for (std::size_t at = 0; at < in_use; ++at) {
    for (const std::uint32_t value : {from[at] - 1, from[at] + 1}) {
      counters next = from;
      next[at] = value;
      if (value <= highest[at]) add(next);
    }
  }
};

struct counters_hash {
  std::size_t operator()(const counters& state) const {
    std::size_t hash = 0;
    for (const std::uint32_t value : state) hash = hash * 131 + value;
    return hash;
  }
};

std::size_t plain_depth(auto moves) {
  std::unordered_set<counters, counters_hash> seen{counters{}};
  std::vector<counters> layer{counters{}};
  for (std::size_t depth = 0;; ++depth) {
    std::vector<counters> next_layer;
    for (const counters& from : layer) {
      moves(from, [&](const counters& next) {
        if (seen.insert(next).second) next_layer.push_back(next);
      });
    }
    if (next_layer.empty()) return depth;
    layer.swap(next_layer);
  }
}

/// Of all the moves out of all the states.
double successor_bytes(auto moves) {
  double bytes = 0;
  for (counters state{};;) {
    moves(state, [&](const counters& next) { bytes += sizeof next; });
    std::size_t at = 0;
    for (; at < in_use && state[at] == highest[at]; ++at) state[at] = 0;
    if (at == in_use) return bytes;
    ++state[at];
  }
}

/// By this process. It is 0 where the system is not Linux.
double bytes_written() {
  std::ifstream counts("/proc/self/io");
  std::string name;
  double count = 0;
  while (counts >> name >> count && name != "wchar:") continue;
  return count;
}

/// Times `search(options)` in a new folder.
void add_on_disk(const std::string& name, bool reversible, auto moves, auto search) {
  const auto body = [=](bench::State& state) {
    const bfspath::disk::options where{
        .name = name,
        .folder = fs::temp_directory_path() / ("bfspath-" + std::to_string(std::random_device()())),
        .reversible = reversible};
    const double before = bytes_written();
    bench::measure(state, [&] { return search(where); });
    const double written = bytes_written() - before;
    state.counters["written_MB"] = written / 1e6;
    state.counters["written_over_successors"] = written / successor_bytes(moves);
    fs::remove_all(where.folder);
  };
  bench::add(name, body)->Iterations(1)->Repetitions(1)->UseRealTime();
}

void add_workload(const std::string& name, bool reversible, auto moves) {
  bench::add(
      name + "/plain",
      [=](bench::State& state) { bench::measure(state, [&] { return plain_depth(moves); }); })
      ->Iterations(1)
      ->Repetitions(1);
  add_on_disk(name + "/bfs_layer_sizes", reversible, moves, [=](const auto& where) {
    return bfspath::disk::bfs_layer_sizes(where, counters{}, moves).sizes.size() - 1;
  });
  add_on_disk(name + "/bfs_path", reversible, moves, [=](const auto& where) {
    return bfspath::disk::bfs_path(where, counters{}, moves, highest).length();
  });
}

}  // namespace

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape)
  add_workload("disk-one-way", false, one_way);
  add_workload("disk-reversible", true, both_ways);
  return bench::run(argc, argv);
}
