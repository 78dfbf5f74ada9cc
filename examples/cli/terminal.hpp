#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdlib>
#include <iostream>
#include <string>
#include <string_view>
#include <utility>

namespace cli {

/// Whether the stream is a terminal that understands escape sequences.
inline bool takes_escapes(int descriptor) {
  const char* const kind = std::getenv("TERM");
  return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

inline bool colour_wanted() {
  const char* const refusal = std::getenv("NO_COLOR");
  return takes_escapes(STDOUT_FILENO) && (refusal == nullptr || *refusal == '\0');
}

/// One line on standard error, only on such a terminal and after a second. It is wiped at the end.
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

  bool on_terminal_ = takes_escapes(STDERR_FILENO);
  bool shown_ = false;
  clock::time_point due_ = clock::now() + std::chrono::seconds(1);
};

}  // namespace cli
