#pragma once

// The file that says which search a folder holds, and how far it has got. Its layout is a stable
// format, specified in docs/stored-formats.md: a change needs a new version.

#include <algorithm>
#include <bit>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <vector>

#include "bfspath/scale/detail/disk/file.hpp"
#include "bfspath/search/detail/table/word_stream.hpp"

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
  static constexpr std::uint64_t version = 2;

  std::size_t state_bytes = 0;
  bool is_big_endian = std::endian::native == std::endian::big;
  bool is_reversible = false;
  bool is_complete = false;
  std::string name{};
  std::string starts{};  ///< Their bytes.
  std::vector<std::size_t> sizes{};
  std::vector<state_file> earlier{};  ///< The last layer but one if reversible; else all before.
  std::vector<state_file> last{};
  bool keeps_layers = false;              ///< The search wants a path.
  std::vector<state_file> past_layers{};  ///< If so, all layers before the last, in order.

  /// Calls `field(value)` or `list(values, field_of_each)` in the order of the file.
  static void lay_out(auto& self, std::uint64_t its_version, auto field, auto list) {
    field(self.state_bytes);
    field(self.is_big_endian);
    field(self.is_reversible);
    field(self.is_complete);
    field(self.name);
    field(self.starts);
    list(self.sizes, field);
    const auto file_fields = [&](auto& file) {
      field(file.number);
      field(file.states);
      field(file.sum);
    };
    list(self.earlier, file_fields);
    list(self.last, file_fields);
    if (its_version == 1) return;
    field(self.keeps_layers);
    list(self.past_layers, file_fields);
  }

  /// The numbers of all the files that it names, in ascending order.
  [[nodiscard]] std::vector<std::uint64_t> numbers() const {
    std::vector<std::uint64_t> all;
    for (const auto* files : {&past_layers, &earlier, &last}) {
      for (const state_file& file : *files) all.push_back(file.number);
    }
    std::ranges::sort(all);
    return all;
  }

  /// The files of each layer: `past_layers`, split where its state counts add up to the layer
  /// sizes, and then `last`.
  [[nodiscard]] std::vector<std::vector<state_file>> files_by_layer() const {
    std::vector<std::vector<state_file>> layers(1);
    for (const state_file& file : past_layers) {
      layers.back().push_back(file);
      const std::size_t depth = layers.size() - 1;
      if (depth < sizes.size() && states_in(layers.back()) == sizes[depth]) layers.emplace_back();
    }
    layers.back().insert(layers.back().end(), last.begin(), last.end());
    layers.resize(layers.size() - (layers.back().empty() ? 1 : 0));
    return layers;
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
           states_in(earlier) == (is_reversible ? one_before : discovered() - newest) &&
           states_in(past_layers) == (keeps_layers ? discovered() - newest : 0) &&
           (!keeps_layers || files_by_layer().size() == sizes.size());
  }
};

inline void write_manifest(const std::filesystem::path& path, const manifest& saved) {
  disk_file file;
  file.create(path);
  file.with_stream("write", [&](std::fstream& out) {
    word_stream words(out);
    const auto field = [&]<class T>(const T& value) {
      if constexpr (std::same_as<T, std::string>) {
        words.write(value.size());
        words.write_bytes(value);
      } else {
        words.write(static_cast<std::uint64_t>(value));
      }
    };
    words.write_bytes(manifest::magic);
    words.write(manifest::version);
    manifest::lay_out(saved, manifest::version, field, [&](const auto& values, auto each) {
      words.write(values.size());
      for (const auto& value : values) each(value);
    });
    words.write_checksum();
    out.flush();
  });
  file.close();
}

inline manifest read_manifest(const std::filesystem::path& path) {
  const std::uintmax_t size = size_of_file(path);
  disk_file file;
  file.open(path);
  file.check_intact(size >= manifest::magic.size() + 2 * word_bytes);
  manifest saved;
  bool is_intact = false;
  file.with_stream("read", [&](std::fstream& in) {
    word_stream words(in);
    std::uint64_t version = 0;
    if (!words.read_magic(manifest::magic) || !words.read(version)) return;
    if (version == 0 || version > manifest::version) {
      refuse_file(path, "has format version " + std::to_string(version) +
                            ", and only versions 1 to " + std::to_string(manifest::version) +
                            " can be read");
    }
    const auto word = [&] {
      std::uint64_t value = 0;
      return words.read(value) ? value : 0;
    };
    const auto field = [&]<class T>(T& value) {
      if constexpr (std::same_as<T, std::string>) {
        const std::uint64_t length = word();
        file.check_intact(length <= size);
        value.resize(static_cast<std::size_t>(length));
        words.read_bytes(value.data(), value.size());
      } else {
        value = static_cast<T>(word());
      }
    };
    manifest::lay_out(saved, version, field, [&](auto& values, auto each) {
      for (std::uint64_t left = word(); left > 0 && in.good(); --left) each(values.emplace_back());
    });
    is_intact = words.read_checksum() && static_cast<std::uintmax_t>(words.place()) == size;
  });
  file.check_intact(is_intact && saved.is_consistent());
  return saved;
}

}  // namespace bfspath::detail
