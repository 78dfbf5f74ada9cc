#pragma once

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace support {

inline std::string contents(const std::filesystem::path& file) {
  std::ostringstream all;
  all << std::ifstream(file, std::ios::binary).rdbuf();
  return all.str();
}

inline std::string quote(const std::filesystem::path& file) { return '\'' + file.string() + '\''; }

/// In the order of their names.
inline std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder,
                                                   const std::string& ending = "") {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().string().ends_with(ending)) files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

/// An empty folder, removed afterwards.
class scratch_folder {
 public:
  scratch_folder() {
    std::random_device dice;
    while (path_.empty() || !std::filesystem::create_directory(path_)) {
      path_ = std::filesystem::temp_directory_path() / ("bfspath-" + std::to_string(dice()));
    }
  }
  scratch_folder(const scratch_folder&) = delete;
  scratch_folder& operator=(const scratch_folder&) = delete;
  ~scratch_folder() { std::filesystem::remove_all(path_); }

  std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

  /// Returns the new file's path, quoted for the shell.
  std::string write(const std::string& name, const std::string& text) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << text;
    return quote(path_ / name);
  }

 private:
  std::filesystem::path path_;
};

}  // namespace support
