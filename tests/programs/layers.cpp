#include <random>
#include <string>

#include "memory_limits.hpp"
#include "support/program.hpp"

using namespace support;

namespace {

#if defined(__SANITIZE_ADDRESS__)
#define RESERVES_ADDRESS_SPACE
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define RESERVES_ADDRESS_SPACE
#endif
#endif

/// Checks for some of the layers, and then a complaint.
void check_cut_short(const outcome& done, const std::string& whole, const std::string& message) {
  CAPTURE(done.out, done.err);
  CHECK(done.code == 3);
  CHECK(done.out.starts_with("0 1\n1 2\n"));
  CHECK(whole.starts_with(done.out));
  CHECK(done.err.find(message) != std::string::npos);
}

}  // namespace

TEST_CASE("layers on disk, for each kind of board") {
  for (const std::string board :
       {"2x3", "1x10", "4x4 --max-depth 8", "5x5 --max-depth 7", "10x10 --max-depth 5"}) {
    const scratch_folder scratch;
    const std::string command = "bfspath layers " + board;
    const std::string folder = " --work-dir " + quote(scratch / "new/run");
    const std::string expected = answer(command);
    CHECK(answer(command + folder + " --memory 64k") == expected);
    CHECK(answer(command + folder) == expected);
    check_refusal(run("bfspath layers 3x2" + folder), "holds another search");
  }
}

TEST_CASE("layers on disk, killed at random moments, goes on to the same counts") {
  const scratch_folder scratch;
  const std::string command = "bfspath layers 3x3 --work-dir " + quote(scratch / "run");
  const std::string expected = answer("bfspath layers 3x3");
  std::mt19937 dice(5);
  outcome done{-1, "", ""};
  // The wait grows, so that a slow build ends too.
  for (unsigned longest = 10; done.code != 0; longest += longest / 4) {
    const std::string wait = std::to_string(static_cast<double>(dice() % longest) / 1000);
    done = run(command + " --threads " + std::to_string(1 + dice() % 3) + " --memory " +
               std::to_string(100 + dice() % 900) + "K & sleep " + wait + "; kill -9 $!; wait $!");
    CAPTURE(done.err);
    REQUIRE((done.code == 0 || done.code == 128 + 9));
    REQUIRE(expected.starts_with(done.out));
  }
  CHECK(done.out == expected);
}

TEST_CASE("layers on a disk with no room keeps what it has finished") {
  const scratch_folder scratch;
  const std::string in_memory = "bfspath layers 4x4 --max-depth 12";
  const std::string command = in_memory + " --work-dir " + quote(scratch / "run");
  const std::string expected = answer(in_memory);
  const outcome full = run(command, "", "ulimit -f 16;");
  check_cut_short(full, expected, "bfspath: cannot write");
  const auto depth = std::ranges::count(full.out, '\n') - 1;
  CHECK(run("bfspath layers 4x4 --work-dir " + quote(scratch / "run") + " --max-depth " +
                std::to_string(depth - 1),
            "", "ulimit -f 1;")
            .out == full.out.substr(0, full.out.rfind(std::to_string(depth) + ' ')));
  CHECK(answer(command) == expected);
  std::filesystem::remove(files_in(scratch / "run", ".states").front());
  check_refusal(run(command), ".states is missing");
}

TEST_CASE("layers keeps to the memory at hand") {
  const std::string command = "bfspath layers 4x4 --max-depth 12";
  check_cut_short(run(command + " --memory 100K"), answer(command), "no memory for layer");
  check_refusal(run("bfspath layers 3x4 --memory 50M"), "needs 92.2 MB, and 52.4 MB", 3);
  for (const std::string size : {"0", "1.5G", "2X", "''", "99999999999T"}) {
    check_refusal(run("bfspath layers 2x2 --memory " + size), "--memory");
  }
  check_refusal(run("bfspath layers 2x2 --work-dir ''"), "--work-dir");
#if defined(__linux__) && !defined(RESERVES_ADDRESS_SPACE)
  const std::string cramped = "ulimit -s 8192; ulimit -v 81920;";
  check_refusal(run("bfspath layers 3x4", "", cramped), "83.9 MB is at hand", 3);
  const outcome threadless = run("bfspath layers 3x3 --threads 64", "", cramped);
  CHECK(
      (threadless.code == 3 && threadless.err.find("cannot start a thread") != std::string::npos));
#endif
}

TEST_CASE("a control group's memory is the least on the way to it") {
  const scratch_folder root;
  CHECK(cli::cgroup_memory(root / "") == UINT64_MAX);
  root.write("proc/self/cgroup", "0::/jobs/one\n");
  root.write("sys/fs/cgroup/jobs/one/memory.max", "max\n");
  root.write("sys/fs/cgroup/jobs/memory.max", "5000\n");
  root.write("sys/fs/cgroup/other/memory.max", "10\n");
  CHECK(cli::cgroup_memory(root / "") == 5000);
  root.write("proc/self/cgroup", "5:cpu:/other\n4:memory:/not/mounted\n0::/jobs/one\n");
  root.write("sys/fs/cgroup/memory/memory.limit_in_bytes", "4000\n");
  CHECK(cli::cgroup_memory(root / "") == 4000);
}
