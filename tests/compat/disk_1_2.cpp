// A path from the search on disk, and three folders of version 2 that it must always go on with.
// All were written by two threads, and stopped after depth 3.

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
  for (const std::string kind : {"path_reversible", "path_any_moves", "sizes_any_moves"}) {
    const bfspath::disk::options where{
        .name = "cube 8",
        .folder = fs::temp_directory_path() / ("bfspath-" + std::to_string(std::random_device()())),
        .memory_bytes = 4096,  // So the check of the moves expands only a few states.
        .threads = 1,
        .reversible = kind == "path_reversible"};
    fs::copy(fs::path(__FILE__).parent_path() / "disk_1_2" / kind, where.folder);
    expanded = 0;
    const bfspath::layers_result all = bfspath::disk::bfs_layer_sizes(where, corner{}, flip_one);
    EXPECT(all.sizes == std::vector<std::size_t>{1, 8, 28, 56, 70, 56, 28, 8, 1});
    EXPECT(expanded >= 256 - 1 - 8 - 28 && expanded < 256 - 1 - 8);  // It did not start again.
    const corner goal{1, 1, 1, 1, 1};
    const bfspath::result<corner> way = bfspath::disk::bfs_path(where, corner{}, flip_one, goal);
    fs::remove_all(where.folder);
    if (kind.starts_with("sizes")) {
      EXPECT(way.status == bfspath::search_status::invalid_input);
      continue;
    }
    EXPECT(way.length() == 5 && way.path.front() == corner{} && way.path.back() == goal);
    for (std::size_t step = 1; step < way.path.size(); ++step) {
      bool is_move = false;
      flip_one(way.path[step - 1], [&](corner next) { is_move |= next == way.path[step]; });
      EXPECT(is_move);
    }
  }
}
