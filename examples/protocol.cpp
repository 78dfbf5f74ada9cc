// Checks a protocol: finds the shortest trace after which two processes are both inside a lock.
// The lock is Lamport's bakery with the flag left out that says "I am choosing a ticket".
//
//   protocol [memory | threads | disk FOLDER]

#include <algorithm>
#include <array>
#include <bfspath/scale/disk.hpp>
#include <bfspath/scale/parallel.hpp>
#include <bfspath/search/path.hpp>
#include <cstdint>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

enum class phase : std::uint8_t { looking, waiting, inside };

struct process {
  phase at = phase::looking;
  std::uint8_t peer = 0;     // Whose ticket it reads next.
  std::uint8_t highest = 0;  // Of the tickets that it has read.
  std::uint8_t ticket = 0;   // 0 is none.

  bool operator==(const process&) const = default;
};

constexpr std::size_t process_count = 4;
using world = std::array<process, process_count>;

/// What one process is after its next step.
process step(const world& now, std::size_t id) {
  process self = now[id];
  if (self.at == phase::inside) return {};
  if (self.peer == process_count) {
    if (self.at == phase::waiting) return {.at = phase::inside, .ticket = self.ticket};
    return {.at = phase::waiting, .ticket = static_cast<std::uint8_t>(self.highest + 1)};
  }
  const std::uint8_t theirs = now[self.peer].ticket;
  if (self.at == phase::looking) {
    self.highest = std::max(self.highest, theirs);
  } else if (theirs != 0 && (theirs < self.ticket || (theirs == self.ticket && self.peer < id))) {
    return self;
  }
  ++self.peer;
  return self;
}

std::string describe(const process& before, const process& after) {
  if (before.at == after.at) return "reads the ticket of " + std::to_string(before.peer);
  if (after.at == phase::waiting) return "takes ticket " + std::to_string(after.ticket);
  return after.at == phase::inside ? "enters" : "leaves";
}

bfspath::result<world> check(const std::vector<std::string>& place) {
  const auto steps = [](const world& now, auto&& add) {
    for (std::size_t id = 0; id < process_count; ++id) {
      world next = now;
      next[id] = step(now, id);
      add(next);
    }
  };
  const auto is_bad = [](const world& now) {
    return std::ranges::count(now, phase::inside, &process::at) > 1;
  };
  const bfspath::limits progress{.on_layer = [](std::size_t depth, std::size_t size) {
    std::cerr << "depth " << depth << ": " << size << " states\n";
  }};
  using words = std::vector<std::string>;
  if (place.empty() || place == words{"memory"})
    return bfspath::bfs_path(world{}, steps, is_bad, progress);
  if (place == words{"threads"})
    return bfspath::parallel::bfs_path(0, world{}, steps, is_bad, progress);
  if (place.size() != 2 || place[0] != "disk")
    throw std::runtime_error("usage: protocol [memory | threads | disk FOLDER]");
  return bfspath::disk::bfs_path({.name = "bakery", .folder = place[1]}, world{}, steps, is_bad,
                                 progress);
}

int main(int argc, char** argv) try {
  const bfspath::result<world> trace = check({argv + 1, argv + argc});
  if (!trace) throw std::runtime_error("no trace; if there is a folder, it holds another search");
  for (std::size_t at = 1; at < trace.path.size(); ++at) {
    const auto [before, after] = std::ranges::mismatch(trace.path[at - 1], trace.path[at]);
    std::cout << before - trace.path[at - 1].begin() << ' ' << describe(*before, *after) << '\n';
  }
  std::cout << "two are inside after " << trace.length() << " steps\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
