#pragma once

// What each decoder offers to the table in decode.cpp. A size is empty unless the bytes give it.

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <optional>
#include <stdexcept>
#include <string_view>

#include "picture.hpp"

namespace cli {

/// The file is at fault. The table adds the name of its format.
struct damage : std::runtime_error {
  using runtime_error::runtime_error;
};

inline constexpr const char* cut_short = "it is cut short";

inline std::uint32_t big_endian(std::string_view bytes) {
  std::uint32_t value = 0;
  for (const char byte : bytes) value = value << 8U | static_cast<std::uint8_t>(byte);
  return value;
}

/// Its pages are not touched, so that memory follows the pixels that are really there.
template <class Sample>
std::unique_ptr<Sample[], free_memory> make_samples(std::size_t count) {
  auto* const memory = static_cast<Sample*>(std::calloc(count, sizeof(Sample)));
  if (memory == nullptr) throw std::bad_alloc();
  return std::unique_ptr<Sample[], free_memory>(memory);
}

std::optional<picture_size> size_of_png(std::string_view head);
picture decode_png(std::string_view bytes);

std::optional<picture_size> size_of_netpbm(std::string_view head);
picture decode_netpbm(std::string_view bytes);

std::optional<picture_size> size_by_stb(std::string_view head);
picture decode_by_stb(std::string_view bytes);

}  // namespace cli
