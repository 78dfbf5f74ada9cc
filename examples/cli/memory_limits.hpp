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

/// A positive whole number of bytes, or of K, M, G or T, each 1024 times the one before.
inline std::optional<std::size_t> to_memory_size(std::string_view text) {
  constexpr std::string_view units = "KMGT";
  const std::size_t unit =
      text.empty()
          ? std::string_view::npos
          : units.find(static_cast<char>(std::toupper(static_cast<unsigned char>(text.back()))));
  const std::size_t shift = unit == std::string_view::npos ? 0 : 10 * (unit + 1);
  if (shift > 0) text.remove_suffix(1);
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error != std::errc() || end != text.data() + text.size() || count == 0 ||
      count > std::uint64_t{SIZE_MAX} >> shift) {
    return {};
  }
  return static_cast<std::size_t>(count << shift);
}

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
