#pragma once

// The searches, spaces and states that the tests of layers and of paths on disk share.

#include <bfspath/scale/disk.hpp>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/graphs.hpp"

namespace support {

/// One type for all moves, so that the search is compiled once.
using int_moves = std::function<std::vector<int>(int)>;

inline bfspath::layers_result on_disk(const bfspath::disk::options& where,
                                      const std::vector<int>& starts, const int_moves& moves,
                                      const bfspath::limits& limit = {}) {
  return bfspath::disk::bfs_layer_sizes(where, bfspath::from_any(starts), moves, limit);
}

inline bfspath::result<int> path_on_disk(const bfspath::disk::options& where,
                                         const std::vector<int>& starts, const int_moves& moves,
                                         int goal, const bfspath::limits& limit = {}) {
  return bfspath::disk::bfs_path(where, bfspath::from_any(starts), moves, goal, limit);
}

inline graph both_ways(graph edges) {
  const graph back = edges.reversed();
  for (std::size_t at = 0; at < edges.edges.size(); ++at) {
    edges.edges[at].insert(edges.edges[at].end(), back.edges[at].begin(), back.edges[at].end());
  }
  return edges;
}

/// The corners of a cube of 10 dimensions.
inline std::vector<int> cube_moves(int corner) {
  std::vector<int> next;
  for (int bit = 1; bit < 1024; bit *= 2) next.push_back(corner ^ bit);
  return next;
}

inline std::vector<std::size_t> cube_layers() {
  return {1, 10, 45, 120, 210, 252, 210, 120, 45, 10, 1};
}

/// A folder that holds the cube's first five layers.
struct half_done {
  scratch_folder scratch;
  bfspath::disk::options where{.name = "cube", .folder = scratch / "run", .reversible = true};

  half_done() { REQUIRE(go_on({.max_depth = 4}).sizes.size() == 5); }

  bfspath::layers_result go_on(
      const bfspath::limits& limit = {}) const {  // NOLINT(modernize-use-nodiscard)
    return on_disk(where, {0}, cube_moves, limit);
  }

  [[nodiscard]] std::string complaint() const {
    try {
      go_on();
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "";
  }

  [[nodiscard]] std::map<std::filesystem::path, std::string> snapshot() const {
    std::map<std::filesystem::path, std::string> files;
    for (const std::filesystem::path& file : files_in(where.folder)) files[file] = contents(file);
    return files;
  }
};

inline void overwrite(const std::filesystem::path& file, const std::string& bytes) {
  std::ofstream(file, std::ios::binary) << bytes;
}

/// Has padding, no default constructor, equivalents under its key, and a hash that many share.
struct awkward {
  struct blurred {
    int value;
    bool operator==(const blurred&) const = default;
  };

  explicit awkward(int its_value) : value(its_value) {}
  [[nodiscard]] blurred bfs_key() const { return {value < 0 ? -value : value}; }

  char unused = 0;
  int value;
};

using awkward_moves = std::function<std::vector<awkward>(awkward)>;
using awkward_goal = std::function<bool(awkward)>;

/// Stands for what another compiler or release may change in a hash.
inline std::size_t& hash_salt() {
  static std::size_t salt = 0;
  return salt;
}

}  // namespace support

template <>
struct std::hash<support::awkward::blurred> {
  std::size_t operator()(support::awkward::blurred key) const {
    return key.value < 1000 ? static_cast<std::size_t>(key.value / 8) + support::hash_salt() : 0;
  }
};
