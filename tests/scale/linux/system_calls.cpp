// What a search on disk asks of Linux. This program stands in for some of the C library's calls, to
// record them and to make them fail.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <bfspath/scale/disk.hpp>
#include <functional>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "support/catch.hpp"
#include "support/folders.hpp"

using namespace bfspath;
namespace fs = std::filesystem;

namespace {

enum class action { sync, rename, remove };

/// Is told of each call before it is made, and returns the `errno` to fail with, or 0.
std::function<int(action, const fs::path&)> observer;
std::mutex observer_mutex;

bool is_allowed(action what, const fs::path& path) {
  const std::scoped_lock lock(observer_mutex);
  const int fault = observer ? observer(what, path) : 0;
  errno = fault;
  return fault == 0;
}

struct observed {
  explicit observed(decltype(observer) watch) { observer = std::move(watch); }
  observed(const observed&) = delete;
  observed& operator=(const observed&) = delete;
  ~observed() { observer = nullptr; }
};

layers_result count_cube(const disk::options& where, const limits& limit = {}) {
  const auto flip = [](int corner, auto&& add) {
    for (int bit = 1; bit < 4096; bit *= 2) add(corner ^ bit);
  };
  return disk::bfs_layer_sizes(where, 0, flip, limit);
}

bool is_whole(const layers_result& layers) {
  return layers.complete() && layers.sizes.size() == 13 && layers.stats.discovered == 4096;
}

/// Knows what would outlast a power cut, and lists each call that puts a finished layer at risk.
struct device {
  fs::path folder;
  std::set<fs::path> synced{}, listed{}, ever_named{}, needed{};
  std::set<std::thread::id> threads{};
  std::vector<std::string> faults{};
  bool is_rename_pending = false;
  int renames = 0, removals = 0, folder_syncs = 0;

  void expect(bool holds, const std::string& fault, const fs::path& path) {
    if (!holds) faults.push_back(path.string() + ' ' + fault);
  }

  [[nodiscard]] std::set<fs::path> named_by(const fs::path& manifest) const {
    const detail::manifest search = detail::read_manifest(manifest);
    std::set<fs::path> files;
    for (const auto& list : {search.earlier, search.last}) {
      for (const detail::state_file& file : list) {
        files.insert(folder / ("bfspath." + std::to_string(file.number) + ".states"));
      }
    }
    return files;
  }

  void sync(const fs::path& path) {
    if (!fs::is_directory(path)) {
      threads.insert(std::this_thread::get_id());
      return expect(synced.insert(path).second, "is synced twice", path);
    }
    for (const fs::path& file : support::files_in(path)) listed.insert(file);
    if (path != folder) return;
    ++folder_syncs;
    is_rename_pending = false;
  }

  void rename(const fs::path& draft) {
    expect(synced.erase(draft) == 1, "is renamed before it is synced", draft);
    expect(listed.contains(folder) && listed.contains(folder.parent_path()), "may vanish", folder);
    needed = named_by(draft);
    for (const fs::path& file : needed) {
      expect(synced.contains(file) && listed.contains(file), "is named too soon", file);
      ever_named.insert(file);
    }
    is_rename_pending = true;
    ++renames;
  }

  void remove(const fs::path& path) {
    if (path.extension() != ".states" || !fs::exists(path)) return;
    expect(!is_rename_pending && !needed.contains(path), "is removed too soon", path);
    ++removals;
  }

  int operator()(action what, const fs::path& path) {
    if (what == action::sync) sync(path);
    if (what == action::rename) rename(path);
    if (what == action::remove) remove(path);
    return 0;
  }
};

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int file) {
  const fs::path path = fs::read_symlink("/proc/self/fd/" + std::to_string(file));
  return is_allowed(action::sync, path) ? static_cast<int>(syscall(SYS_fsync, file)) : -1;
}
extern "C" int rename(const char* from, const char* to) noexcept {
  return is_allowed(action::rename, from) ? renameat(AT_FDCWD, from, AT_FDCWD, to) : -1;
}
extern "C" int remove(const char* path) noexcept {
  if (!is_allowed(action::remove, path)) return -1;
  return unlink(path) == 0 || (errno == EISDIR && rmdir(path) == 0) ? 0 : -1;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

TEST_CASE("a power cut at any moment loses no finished layer, and nothing else is forced out") {
  const support::scratch_folder scratch;
  device disk{.folder = fs::canonical(scratch / ".") / "new" / "run"};
  const disk::options where{.name = "cube",
                            .folder = disk.folder / "",
                            .memory_bytes = 20'000,
                            .threads = GENERATE(1U, 3U),
                            .reversible = GENERATE(false, true)};
  const observed watch(std::ref(disk));
  CHECK(is_whole(count_cube(where)));
  CAPTURE(disk.faults);
  CHECK(disk.faults.empty());
  CHECK(disk.synced == disk.ever_named);
  CHECK(disk.threads.size() == where.threads);
  CHECK(disk.renames == 15);
  CHECK(disk.folder_syncs == 2 * 13 + 2);
  CHECK(disk.removals >= 11);
  CHECK_FALSE(disk.is_rename_pending);
}

TEST_CASE("a sync that fails is thrown, and neither that call nor the next removes too much") {
  for (int before_failure = 2; before_failure < 20; ++before_failure) {
    CAPTURE(before_failure);
    const support::scratch_folder scratch;
    device disk{.folder = fs::canonical(scratch / ".") / "new" / "run"};
    const disk::options where{.name = "cube", .folder = disk.folder, .reversible = true};
    int left = before_failure;
    const observed watch([&](action what, const fs::path& path) {
      if (what == action::remove) disk.synced.erase(path);
      return what == action::sync && left-- == 0 ? EIO : disk(what, path);
    });
    CHECK_THROWS_AS(count_cube(where), std::system_error);
    CHECK(count_cube(where, {.max_depth = 5}).sizes.size() == 6);
    CAPTURE(disk.faults);
    CHECK(disk.faults.empty());
  }
}

TEST_CASE("a manifest that is busy is replaced a little later, and a lasting refusal is named") {
  const support::scratch_folder scratch;
  const disk::options where{.name = "cube", .folder = scratch / "run"};
  int refusals = 3;
  const observed watch([&](action what, const fs::path& /*path*/) {
    return what == action::rename && refusals-- > 0 ? EACCES : 0;
  });
  CHECK(count_cube(where, {.max_depth = 2}).sizes.size() == 3);
  CHECK(refusals < 0);
  refusals = 1000;
  std::error_code fault;
  try {
    count_cube(where);
  } catch (const std::system_error& error) {
    fault = error.code();
  }
  CHECK(fault == std::errc::permission_denied);
}

TEST_CASE("a child that was forked during a search does not keep the folder") {
  const support::scratch_folder scratch;
  const disk::options where{.name = "cube", .folder = scratch / "run"};
  std::array<int, 2> ends{};
  REQUIRE(pipe(ends.data()) == 0);
  pid_t child = -1;
  const auto fork_and_stop = [&](search_stats /*so_far*/) {
    child = fork();
    if (child != 0) return true;
    close(ends[1]);
    char byte = 0;
    _exit(static_cast<int>(read(ends[0], &byte, 1)));
  };
  CHECK(count_cube(where, {.should_stop = fork_and_stop}).status == search_status::cancelled);
  CHECK(is_whole(count_cube(where)));
  for (const int end : ends) close(end);
  CHECK(waitpid(child, nullptr, 0) == child);
}

TEST_CASE("a search uses as many threads as the limit on open files has room for") {
  const support::scratch_folder scratch;
  device disk{.folder = fs::canonical(scratch / ".") / "run"};
  rlimit usual{};
  REQUIRE(getrlimit(RLIMIT_NOFILE, &usual) == 0);
  const rlimit tight{.rlim_cur = 96, .rlim_max = usual.rlim_max};
  std::array<std::ifstream, 30> others;
  for (std::ifstream& other : others) other.open(fs::read_symlink("/proc/self/exe"));
  REQUIRE(setrlimit(RLIMIT_NOFILE, &tight) == 0);
  const observed watch(std::ref(disk));
  CHECK(is_whole(count_cube({.name = "cube", .folder = disk.folder, .threads = 96})));
  CHECK(disk.threads.size() > 2);
  CHECK(setrlimit(RLIMIT_NOFILE, &usual) == 0);
}
