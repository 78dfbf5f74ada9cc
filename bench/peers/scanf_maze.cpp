// maze_path as it is written in a contest: scanf, static arrays and printf.

#include <array>
#include <cstddef>
#include <cstdio>

namespace {

constexpr std::size_t stride = 1002;
constexpr std::array<std::size_t, 4> offsets{0 - stride, 1, stride, 0 - std::size_t{1}};

std::array<bool, stride * stride> unseen;
std::array<unsigned, stride * stride> toward_goal;
std::array<unsigned, stride * stride> queue;

}  // namespace

int main() {
  // NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): scanf is what is measured.
  std::size_t n = 0;
  if (std::scanf("%zu", &n) != 1 || n == 0 || n > stride - 2) return 2;
  for (std::size_t row = 1; row <= n; ++row) {
    for (std::size_t col = 1; col <= n; ++col) {
      int wall = 0;
      if (std::scanf("%d", &wall) != 1) return 2;
      unseen[row * stride + col] = wall == 0;
    }
  }
  // NOLINTEND(bugprone-unchecked-string-to-number-conversion)

  // Searching from the goal lets the path be printed as it is followed.
  const std::size_t start = stride + 1;
  const std::size_t goal = n * stride + n;
  std::size_t tail = 0;
  if (unseen[goal]) queue[tail++] = toward_goal[goal] = static_cast<unsigned>(goal);
  unseen[goal] = false;
  for (std::size_t head = 0; head < tail; ++head) {
    for (const std::size_t offset : offsets) {
      const std::size_t next = queue[head] + offset;
      if (!unseen[next]) continue;
      unseen[next] = false;
      toward_goal[next] = queue[head];
      queue[tail++] = static_cast<unsigned>(next);
    }
  }
  if (toward_goal[start] == 0) return std::puts("no path") < 0 ? 2 : 0;
  for (std::size_t at = start;; at = toward_goal[at]) {
    std::printf("%zu %zu\n", at / stride - 1, at % stride - 1);
    if (at == goal) return 0;
  }
}
