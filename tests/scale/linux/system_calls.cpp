// What a search on disk asks of Linux. This program stands in for some of the C library's calls, to
// record them and to make them fail.

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <bfspath/scale/disk.hpp>
#include <csignal>
#include <functional>
#include <memory>
#include <mutex>
#include <numeric>
#include <set>
#include <string>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "support/graphs.hpp"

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

std::array<int, 12> flip(int corner) {
  std::array<int, 12> next{};
  for (std::size_t bit = 0; bit < next.size(); ++bit) next[bit] = corner ^ (1 << bit);
  return next;
}

layers_result count_cube(const disk::options& where, const limits& limit = {}) {
  return disk::bfs_layer_sizes(where, 0, flip, limit);
}

result<int> cross_cube(const disk::options& where, int goal, const limits& limit = {}) {
  return disk::bfs_path(where, 0, flip, goal, limit);
}

/// By all this process's threads, to any file.
std::size_t bytes_written() {
  std::ifstream counts("/proc/self/io");
  std::string name;
  std::size_t count = 0;
  while (counts >> name >> count && name != "wchar:") continue;
  return count;
}

bool is_whole(const layers_result& layers) {
  return layers.complete() && layers.sizes.size() == 13 && layers.stats.discovered == 4096;
}

/// Knows what would outlast a power cut, and lists each call that puts a finished layer at risk.
struct device {
  fs::path folder;
  std::set<fs::path> synced{}, listed{}, ever_named{}, needed{};
  std::size_t shards = 0;  ///< The most files that a layer had.
  std::vector<std::string> faults{};
  bool is_rename_pending = false;
  int renames = 0, removals = 0, folder_syncs = 0;

  void expect(bool holds, const std::string& fault, const fs::path& path) {
    if (!holds) faults.push_back(path.string() + ' ' + fault);
  }

  [[nodiscard]] std::set<fs::path> named_by(const fs::path& manifest) const {
    std::set<fs::path> files;
    for (const std::uint64_t number : detail::read_manifest(manifest).numbers()) {
      files.insert(folder / ("bfspath." + std::to_string(number) + ".states"));
    }
    return files;
  }

  void sync(const fs::path& path) {
    if (!fs::is_directory(path)) {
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
    shards = std::max(shards, detail::read_manifest(draft).last.size());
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

TEST_CASE("a power cut at any moment loses no finished layer, and nothing else is synced") {
  const support::scratch_folder scratch;
  device disk{.folder = fs::canonical(scratch / ".") / "new" / "run"};
  const disk::options where{.name = "cube",
                            .folder = disk.folder / "",
                            .memory_bytes = 20'000,
                            .threads = GENERATE(1U, 3U),
                            .reversible = GENERATE(false, true)};
  const observed watch(std::ref(disk));
  const bool wants_path = GENERATE(false, true);
  CHECK((wants_path ? cross_cube(where, -1).status == search_status::unreachable
                    : is_whole(count_cube(where))));
  CAPTURE(disk.faults);
  CHECK(disk.faults.empty());
  CHECK(disk.synced == disk.ever_named);
  CHECK(disk.shards == where.threads);
  CHECK(disk.renames == 15);
  CHECK(disk.folder_syncs == 2 * 13 + 2);
  CHECK((where.reversible && !wants_path ? disk.removals >= 11 : disk.removals == 0));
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
  CHECK(disk.shards > 2);
  CHECK(setrlimit(RLIMIT_NOFILE, &usual) == 0);
}

TEST_CASE("joined layers, and those that other threads wrote, also outlast a power cut") {
  const support::scratch_folder scratch;
  device disk{.folder = fs::canonical(scratch / ".") / "new" / "run"};
  disk::options where{.name = "line", .folder = disk.folder};
  const observed watch([&](action what, const fs::path& path) {
    if (what == action::remove) disk.synced.erase(path);
    return disk(what, path);
  });
  for (const std::size_t depth : {40U, 80U}) {
    CHECK(disk::bfs_layer_sizes(where, 0, support::count_up, {.max_depth = depth}).sizes.size() ==
          depth + 1);
    where.threads = 2;
  }
  CAPTURE(disk.faults);
  CHECK(disk.faults.empty());
  CHECK(disk.removals > 32);
}

TEST_CASE("one-way moves write at most twice the bytes of the successors, with few files open") {
  constexpr int width = 5000;
  constexpr int rows = 60;
  const auto down = [](int n, auto&& add) {
    if (n >= width * (rows - 1)) return;
    add(n + width);
    add(n / 2);
  };
  std::vector<int> top(width);
  std::iota(top.begin(), top.end(), 0);
  const support::scratch_folder scratch;
  const disk::options where{.name = "rows", .folder = scratch / "run", .memory_bytes = 400'000};
  rlimit usual{};
  REQUIRE(getrlimit(RLIMIT_NOFILE, &usual) == 0);
  const rlimit tight{.rlim_cur = 32, .rlim_max = usual.rlim_max};
  REQUIRE(setrlimit(RLIMIT_NOFILE, &tight) == 0);
  const std::size_t before = bytes_written();
  const layers_result layers = disk::bfs_layer_sizes(where, from_any(top), down);
  const std::size_t written = bytes_written() - before;
  CHECK(setrlimit(RLIMIT_NOFILE, &usual) == 0);
  CHECK(layers.sizes == std::vector<std::size_t>(rows, width));
  CHECK(written >= sizeof(int) * width * rows);
  CHECK(written <= 2 * sizeof(int) * 2 * width * (rows - 1));
}

TEST_CASE("a path from disk is found after a kill at any moment") {
  constexpr int goal = 7;
  bool was_killed = true;
  int moment = 0;
  for (; was_killed; moment += 2) {
    CAPTURE(moment);
    const support::scratch_folder scratch;
    disk::options where{.name = "cube", .folder = scratch / "run", .reversible = moment % 4 == 0};
    const pid_t child = fork();
    if (child == 0) {
      // The moments are the calls to the system, and the polls of the search and of the tracing.
      const auto tick = [left = std::make_shared<int>(moment)](const auto&... /*anything*/) {
        return (*left)-- == 0 ? raise(SIGKILL) : 0;
      };
      observer = tick;
      _exit(cross_cube(where, goal, {.should_stop = tick}) ? 0 : 1);
    }
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    was_killed = WIFSIGNALED(status);
    CHECK((was_killed ? WTERMSIG(status) == SIGKILL : status == 0));
    where.threads = 1 + static_cast<std::size_t>(moment % 3);
    const result<int> answer = cross_cube(where, goal);
    CHECK(answer.length() == 3);
    CHECK(support::is_legal(answer.path, 0, goal, flip));
  }
  CHECK(moment > 50);
}
