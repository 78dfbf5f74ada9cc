// The search on disk, and two folders of version 1 that it must always go on with. Both were
// written by two threads, and stopped after depth 3.

#include <array>
#include <bfspath/scale/disk.hpp>
#include <filesystem>
#include <random>
#include <string>
#include <vector>

#include "expect.hpp"

namespace fs = std::filesystem;

int main() {  // NOLINT(bugprone-exception-escape)
  using corner = std::array<unsigned char, 8>;
  std::size_t expanded = 0;
  const auto flip_one = [&](corner from, auto&& add) {
    ++expanded;
    for (unsigned char& side : from) {
      side ^= 1U;
      add(from);
      side ^= 1U;
    }
  };
  for (const std::string kind : {"reversible", "any_moves"}) {
    const bfspath::disk::options where{
        .name = "cube 8",
        .folder = fs::temp_directory_path() / ("bfspath-" + std::to_string(std::random_device()())),
        .memory_bytes = 4096,  // So the check of the moves expands only a few states.
        .threads = 1,
        .reversible = kind == "reversible"};
    fs::copy(fs::path(__FILE__).parent_path() / "disk_1_1" / kind, where.folder);
    expanded = 0;
    const bfspath::layers_result some =
        bfspath::disk::bfs_layer_sizes(where, corner{}, flip_one, {.max_depth = 1});
    const bfspath::layers_result all = bfspath::disk::bfs_layer_sizes(where, corner{}, flip_one);
    fs::remove_all(where.folder);
    EXPECT(some.status == bfspath::search_status::limit_reached && some.sizes.size() == 2);
    EXPECT(all.complete());
    EXPECT(all.sizes == std::vector<std::size_t>{1, 8, 28, 56, 70, 56, 28, 8, 1});
    EXPECT(expanded >= 256 - 1 - 8 - 28 && expanded < 256 - 1 - 8);  // It did not start again.
  }
}
