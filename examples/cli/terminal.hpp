#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>

namespace cli {

inline bool colour_wanted() {
  const char* const refusal = std::getenv("NO_COLOR");
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

/// One line on standard error, only on a terminal and after a second. It is wiped at the end.
class progress {
 public:
  progress() = default;
  progress(const progress&) = delete;
  progress& operator=(const progress&) = delete;
  ~progress() { wipe(); }

  /// `describe` is called only when the line is due.
  template <class Describe>
  void show(Describe describe) {
    if (!on_terminal_ || clock::now() < due_) return;
    std::cerr << "\r\x1B[K" + describe();
    due_ = clock::now() + std::chrono::milliseconds(200);
    shown_ = true;
  }

  void wipe() {
    if (std::exchange(shown_, false)) std::cerr << "\r\x1B[K";
  }

 private:
  using clock = std::chrono::steady_clock;

  bool on_terminal_ = isatty(STDERR_FILENO) != 0;
  bool shown_ = false;
  clock::time_point due_ = clock::now() + std::chrono::seconds(1);
};

}  // namespace cli
