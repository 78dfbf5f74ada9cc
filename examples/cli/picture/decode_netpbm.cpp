// PBM, PGM, PPM and PAM, by libnetpbm.

#include "decoders.hpp"

#ifdef WITH_NETPBM
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <string>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

// Last, since it has macros with plain names. Release 10.0 does not declare its linkage.
extern "C" {
#include <pam.h>
}

namespace cli {
namespace {

#ifdef PAM_HAVE_COMMENT_P

/// libnetpbm has one error handler for the whole process.
escape_route netpbm_errors;

template <class Calls>
void call_netpbm(Calls calls) {
#ifdef __SANITIZE_ADDRESS__
  const __lsan::ScopedDisabler unchecked;  // It does not free the text of an error.
#endif
  pm_setusererrormsgfn([](const char* why) { netpbm_errors.note(why); });
  pm_setjmpbuf(&netpbm_errors.target);
  netpbm_errors.guard(calls);
}

#else

bool is_in_netpbm = false;

/// Release 10.0 has no error handler. It prints the fault and exits with 1, which to the tool's
/// users means that there is no path, so that becomes 2.
template <class Calls>
void call_netpbm(Calls calls) {
  [[maybe_unused]] static const int once = [] {
    std::array<char*, 2> arguments{const_cast<char*>("bfspath"), nullptr};
    int count = 1;
    pnm_init(&count, arguments.data());
    return std::atexit([] {
      if (is_in_netpbm) std::_Exit(2);
    });
  }();
  is_in_netpbm = true;
  calls();
  is_in_netpbm = false;
}

#endif

struct netpbm_reader {
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> file;
  pam header{};

  explicit netpbm_reader(std::string_view bytes)
      : file(fmemopen(const_cast<char*>(bytes.data()), bytes.size(), "r"), std::fclose) {
    if (!file) throw std::bad_alloc();
    call_netpbm([&] { pnm_readpaminit(file.get(), &header, sizeof header); });
  }

  [[nodiscard]] picture_size size() const {
    return {static_cast<unsigned>(header.height), static_cast<unsigned>(header.width)};
  }
  [[nodiscard]] std::size_t place() const {
    return static_cast<std::size_t>(std::ftell(file.get()));
  }
};

picture_size size_of_netpbm(std::string_view head) { return netpbm_reader(head).size(); }

picture read_samples(netpbm_reader& in) {
  pam& header = in.header;
  if (header.depth > 4 || std::string_view(header.tuple_type).starts_with("CMYK")) {
    throw std::runtime_error("a PAM is read only if it is grey or RGB, with or without alpha");
  }
  picture out = blank_picture(in.size(), header.depth);
  std::unique_ptr<tuple[], free_memory> line;
  call_netpbm([&] {
    line.reset(pnm_allocpamrow(&header));
    std::uint8_t* to = out.samples.get();
    for (int row = 0; row < header.height; ++row) {
      pnm_readpamrow(&header, line.get());
      for (std::size_t col = 0; col < out.size.cols; ++col) {
        for (std::size_t channel = 0; channel < out.channels; ++channel) {
          *to++ = static_cast<std::uint8_t>(line[col][channel] * 255 / header.maxval);
        }
      }
    }
  });
  return out;
}

picture decode_netpbm(std::string_view bytes) {
  const bool is_plain = bytes[1] <= '3';
  std::string ended;  // libnetpbm wants a blank after the last number too.
  if (is_plain && bytes.back() != '\n') bytes = ended.append(bytes).append("\n");
  netpbm_reader in(bytes);
  const bool has_windows_header = bytes.substr(in.place() - 1).starts_with("\r\n");
  picture out = read_samples(in);
  const std::string_view rest = bytes.substr(in.place());
  // The second byte of such a line end would shift every pixel.
  if (!is_plain && has_windows_header && !rest.empty()) throw damage("its line ends were changed");
  const std::string_view next = rest.substr(0, rest.find_first_of("#P"));
  if (is_plain && next.find_first_of("0123456789") != std::string_view::npos) {
    throw damage("it has more numbers than its header says");
  }
  return out;
}

}  // namespace

const decoder netpbm_decoder{size_of_netpbm, decode_netpbm};

}  // namespace cli
#else
const cli::decoder cli::netpbm_decoder{};
#endif
