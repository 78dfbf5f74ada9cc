#pragma once

// The public data, for tests tagged [data].

#include <algorithm>
#include <bfspath/core/result.hpp>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "support/catch.hpp"

namespace support {

inline std::vector<std::filesystem::path> data_files(const std::string& folder,
                                                     const std::string& prefix,
                                                     const std::string& extension) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(DATA_DIR "/" + folder)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with(prefix) && name.ends_with(extension)) files.push_back(entry.path());
  }
  REQUIRE_FALSE(files.empty());
  std::ranges::sort(files);
  return files;
}

/// The lines of a file that are not comments.
inline std::vector<std::string> data_lines(const std::string& name) {
  std::ifstream file(DATA_DIR "/" + name);
  std::vector<std::string> lines;
  for (std::string line; std::getline(file, line);) {
    if (!line.empty() && line[0] != '#') lines.push_back(line);
  }
  REQUIRE_FALSE(lines.empty());
  return lines;
}

/// The answer that the name of a file such as puzzle3x3-07.txt gives.
inline std::size_t moves_in_name(const std::filesystem::path& file) {
  const std::string answer = file.stem().string().substr(std::string("puzzle3x3-").size());
  return answer.starts_with("unsolvable") ? bfspath::no_path : std::stoul(answer);
}

struct map_answer {
  std::size_t four_way;
  std::size_t eight_way;
};

inline std::vector<map_answer> answers_for(const std::filesystem::path& map) {
  std::ifstream file(map.string() + ".steps");
  std::vector<map_answer> answers;
  for (map_answer next{}; file >> next.four_way >> next.eight_way;) answers.push_back(next);
  // One for each query, which is each line of the scenario but its first.
  CAPTURE(map);
  REQUIRE(answers.size() == data_lines("maps/" + map.filename().string() + ".scen").size() - 1);
  return answers;
}

}  // namespace support
