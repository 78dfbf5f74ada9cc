#pragma once

// The file that says which search a folder holds, and how far it has got. Its layout is promised
// for good, and docs/stored-formats.md specifies it: a change needs a new version.

#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/core/detail/checksum.hpp"
#include "bfspath/scale/detail/disk/file.hpp"

namespace bfspath::detail {

/// A file of states. If there are none, there is no file.
struct state_file {
  std::uint64_t number = 0;
  std::size_t states = 0;
  std::uint64_t sum = 0;  ///< The checksum of the states' bytes.
};

inline std::size_t states_in(const std::vector<state_file>& files) {
  std::size_t states = 0;
  for (const state_file& file : files) states += file.states;
  return states;
}

struct manifest {
  static constexpr std::string_view magic = "\211bfspath-layer\r\n";
  static constexpr std::uint64_t version = 1;

  std::size_t state_bytes = 0;
  bool is_big_endian = std::endian::native == std::endian::big;
  bool is_reversible = false;
  bool is_complete = false;
  std::string name{};
  std::string starts{};  ///< Their bytes.
  std::vector<std::size_t> sizes{};
  std::vector<state_file> earlier{};  ///< The last layer but one if reversible; else all before.
  std::vector<state_file> last{};

  /// Calls `field(value)` or `list(values, field_of_each)` in the order of the file.
  static void lay_out(auto& self, auto field, auto list) {
    field(self.state_bytes);
    field(self.is_big_endian);
    field(self.is_reversible);
    field(self.is_complete);
    field(self.name);
    field(self.starts);
    list(self.sizes, field);
    for (auto* files : {&self.earlier, &self.last}) {
      list(*files, [&](auto& file) {
        field(file.number);
        field(file.states);
        field(file.sum);
      });
    }
  }

  [[nodiscard]] std::size_t discovered() const {
    std::size_t states = 0;
    for (const std::size_t size : sizes) states += size;
    return states;
  }

  [[nodiscard]] bool is_consistent() const {
    const std::size_t newest = sizes.empty() ? 0 : sizes.back();
    const std::size_t one_before = sizes.size() < 2 ? 0 : sizes[sizes.size() - 2];
    return state_bytes > 0 && starts.size() % state_bytes == 0 && states_in(last) == newest &&
           states_in(earlier) == (is_reversible ? one_before : discovered() - newest);
  }
};

inline void write_manifest(const std::filesystem::path& path, const manifest& saved) {
  std::string bytes(manifest::magic);
  const auto word = [&](std::uint64_t value) {
    bytes.resize(bytes.size() + word_bytes);
    store_word(&bytes[bytes.size() - word_bytes], value);
  };
  const auto field = [&]<class T>(const T& value) {
    if constexpr (std::same_as<T, std::string>) {
      word(value.size());
      bytes += value;
    } else {
      word(static_cast<std::uint64_t>(value));
    }
  };
  word(manifest::version);
  manifest::lay_out(saved, field, [&](const auto& values, auto each) {
    word(values.size());
    for (const auto& value : values) each(value);
  });
  word(checksum_of(bytes.data(), bytes.size()));
  disk_file file;
  file.create(path);
  file.write(bytes.data(), bytes.size());
  file.close();
}

inline manifest read_manifest(const std::filesystem::path& path) {
  const auto size = static_cast<std::size_t>(size_of_file(path));
  disk_file file;
  file.open(path);
  std::string bytes(manifest::magic.size() + word_bytes, '\0');
  const std::size_t header = bytes.size();
  file.check_intact(size >= header + word_bytes);
  file.read(bytes.data(), header);
  file.check_intact(bytes.starts_with(manifest::magic));
  if (const auto version = load_word(&bytes[header - word_bytes]); version != manifest::version) {
    refuse_file(path, "has format version " + std::to_string(version) + ", and only version " +
                          std::to_string(manifest::version) + " can be read");
  }
  bytes.resize(size);
  file.read(&bytes[header], size - header);
  const std::size_t summed = size - word_bytes;
  file.check_intact(load_word(&bytes[summed]) == checksum_of(bytes.data(), summed));

  std::string_view rest = std::string_view(bytes).substr(header, summed - header);
  const auto take = [&](std::uint64_t count) {
    file.check_intact(count <= rest.size());
    const std::string_view taken = rest.substr(0, static_cast<std::size_t>(count));
    rest.remove_prefix(taken.size());
    return taken;
  };
  const auto word = [&] { return load_word(take(word_bytes).data()); };
  const auto field = [&]<class T>(T& value) {
    if constexpr (std::same_as<T, std::string>) {
      value = take(word());
    } else {
      value = static_cast<T>(word());
    }
  };
  manifest saved;
  manifest::lay_out(saved, field, [&](auto& values, auto each) {
    for (std::uint64_t left = word(); left > 0; --left) each(values.emplace_back());
  });
  file.check_intact(rest.empty() && saved.is_consistent());
  return saved;
}

}  // namespace bfspath::detail
