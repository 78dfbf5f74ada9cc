#pragma once

// How much memory a user asks for, and how much there is.

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>

namespace cli {

/// The least limit on this process's control groups and those above them, in either version.
inline std::uint64_t cgroup_memory(const std::filesystem::path& root = "/") {
  std::uint64_t least = UINT64_MAX;
  std::ifstream groups(root / "proc/self/cgroup");
  for (std::string number, controllers, group; std::getline(groups, number, ':') &&
                                               std::getline(groups, controllers, ':') &&
                                               std::getline(groups, group);) {
    const bool is_unified = controllers.empty();
    if (!is_unified && controllers.find("memory") == std::string::npos) continue;
    std::filesystem::path folder = root / "sys/fs/cgroup" / controllers;
    for (const std::filesystem::path& name : std::filesystem::path(group)) {
      folder /= name.relative_path();
      std::ifstream file(folder / (is_unified ? "memory.max" : "memory.limit_in_bytes"));
      if (std::uint64_t limit = 0; file >> limit) least = std::min(least, limit);
    }
  }
  return least;
}

/// The least of the machine's memory, the control group's and the limit on address space.
inline std::size_t memory_at_hand() {
  std::uint64_t least = static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) *
                        static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
  if (rlimit space{}; getrlimit(RLIMIT_AS, &space) == 0) {
    least = std::min<std::uint64_t>(least, space.rlim_cur);
  }
  return static_cast<std::size_t>(std::min({least, cgroup_memory(), std::uint64_t{SIZE_MAX}}));
}

}  // namespace cli
