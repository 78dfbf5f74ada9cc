#pragma once

#include <sys/stat.h>
#include <unistd.h>

#include <bfspath/io/parse_error.hpp>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <random>
#include <string>
#include <string_view>
#include <system_error>

#include "commands.hpp"

namespace cli {

inline std::string input_name(const std::string& file) {
  return file == "-" ? "standard input" : file;
}

/// A complaint about something that starts on `line`.
inline std::string at_line(const std::string& file, std::size_t line, const std::string& cause) {
  return input_name(file) + ": " + bfspath::parse_error(line, 1, cause).what();
}

/// Returns `read(stream)`, and puts the file's name on what goes wrong.
template <class Read>
auto read_input(const std::string& file, Read read) {
  std::ifstream opened;
  if (file != "-") {
    opened.open(file, std::ios::binary);
    if (!opened) throw failure(file + ": " + std::strerror(errno));
    // A folder opens, and with some libraries reads as an empty file.
    if (std::filesystem::is_directory(file)) throw failure(file + ": " + std::strerror(EISDIR));
  }
  try {
    return read(file == "-" ? std::cin : opened);
  } catch (const std::runtime_error& error) {
    throw failure(input_name(file) + ": " + error.what());
  }
}

/// Whether `output` is the file that is read, by whatever name or redirection.
inline bool is_input(const std::string& output, const std::string& input) {
  struct stat in{};
  struct stat out{};
  return (input == "-" ? fstat(STDIN_FILENO, &in) : stat(input.c_str(), &in)) == 0 &&
         stat(output.c_str(), &out) == 0 && S_ISREG(in.st_mode) && in.st_dev == out.st_dev &&
         in.st_ino == out.st_ino;
}

/// Writes beside the file and then renames, so that a failure leaves the old one as it was.
inline void write_output(const std::string& file, std::string_view bytes) {
  namespace fs = std::filesystem;
  std::error_code error;
  const fs::file_status old = fs::status(file, error);
  const bool in_place = fs::exists(old) && !fs::is_regular_file(old);  // Such as a pipe.
  const fs::path target = fs::is_regular_file(old) ? fs::canonical(file) : fs::path(file);
  fs::path draft = target;
  if (!in_place) draft += ".part" + std::to_string(std::random_device()());

  std::ofstream out(draft, std::ios::binary);
  if (out << bytes) out.close();
  error.assign(out ? 0 : errno, std::generic_category());
  if (!in_place) {
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), error);
    if (!error) fs::rename(draft, target, error);
    std::error_code ignored;
    if (error) fs::remove(draft, ignored);
  }
  if (error) throw failure("cannot write " + file + ": " + error.message());
}

}  // namespace cli
