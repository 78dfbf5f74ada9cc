#pragma once

// What each decoder offers to the table in decode.cpp, and what the decoders share.

#include <array>
#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <string_view>

#include "picture.hpp"

namespace cli {

/// The file is at fault. The table adds the name of its format.
struct damage : std::runtime_error {
  using runtime_error::runtime_error;
};

inline constexpr const char* cut_short = "it is cut short";

/// Both throw `damage`. They are null in a build that lacks the format's library.
struct decoder {
  picture_size (*size)(std::string_view head) = nullptr;
  picture (*decode)(std::string_view bytes) = nullptr;
};

extern const decoder png_decoder, jpeg_decoder, gif_decoder, bmp_decoder, netpbm_decoder;

/// Its pages are not touched, so that memory follows the pixels that are really there.
inline picture blank_picture(picture_size size, std::size_t channels) {
  picture out{size, channels, nullptr};
  out.samples.reset(static_cast<std::uint8_t*>(std::calloc(size.pixels(), channels)));
  if (!out.samples) throw std::bad_alloc();
  return out;
}

/// The way out of a C library whose error handler must not return.
struct escape_route {
  std::jmp_buf target{};
  std::array<char, 256> reason{};

  /// Destructors are skipped on the way out, so `calls` must own nothing.
  template <class Calls>
  void guard(Calls calls) {
    if (setjmp(target) != 0) throw damage(reason.data());  // NOLINT(*-setjmp-longjmp)
    calls();
  }

  void note(std::string_view why) { reason[why.copy(reason.data(), reason.size() - 1)] = '\0'; }

  [[noreturn]] void leave(std::string_view why) {
    note(why);
    std::longjmp(target, 1);  // NOLINT(*-setjmp-longjmp)
  }
};

}  // namespace cli
