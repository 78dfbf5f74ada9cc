// The headers, after the macros of Qt, Windows and <complex.h>. The standard headers that they use
// come first, as those need not survive the macros themselves.

#include <algorithm>
#include <array>
#include <chrono>
#include <cmath>
#include <condition_variable>
#include <deque>
#include <filesystem>
#include <fstream>
#include <functional>
#include <istream>
#include <limits>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <ranges>
#include <span>
#include <thread>
#include <unordered_map>

#define I _Complex_I
#define emit
#define slots
#define signals public
#define foreach(item, items) for (item : items)  // NOLINT(bugprone-macro-parentheses)
#define forever for (;;)
#ifndef _WIN32
#define near
#define far
#define small char
#define interface struct
#endif
#undef min
#undef max
#define min(a, b) ((a) < (b) ? (a) : (b))
#define max(a, b) ((a) > (b) ? (a) : (b))

#include <bfspath/bfspath.hpp>
#include <bfspath/graph.hpp>
#include <bfspath/io.hpp>
#include <bfspath/scale/disk.hpp>
#include <bfspath/scale/parallel.hpp>

int main() { return bfspath::solve(bfspath::grid_map(2, 2), {0, 0}, {1, 1}).length() == 2 ? 0 : 1; }
