#include <algorithm>
#include <bfspath/search/distance_table.hpp>
#include <functional>
#include <stdexcept>

#include "fuzz.hpp"
#include "support/saved_tables.hpp"

namespace {

/// Whatever loads must save as the same bytes, and give only legal paths, with any moves.
void check_table(const std::string& file, std::size_t count, std::size_t stride) {
  bool is_loaded = false;  // Until then the moves are the line of the seed, so that tables load.
  const auto hops = [&](std::size_t at, auto&& add) {
    if (!is_loaded) {
      if (at + 1 < std::min<std::size_t>(count, 60)) add(at + 1);
      if (at > 0) add(at - 1);
      return;
    }
    add((at + stride) % count);
    add(at + 1);
    add(at - 1);
  };
  std::stringbuf seeking(file);
  support::one_way_buffer one_way(file);
  std::istream in(stride % 4 < 2 ? &seeking : &one_way);
  if (stride % 2 == 0) in.exceptions(std::ios::failbit | std::ios::badbit | std::ios::eofbit);
  try {
    const auto table =
        bfspath::load_distance_table(in, hops, count, std::identity(), std::identity());
    is_loaded = true;
    std::ostringstream out;
    fuzz::expect(table.save(out) &&
                 out.str() == file.substr(0, static_cast<std::size_t>(in.tellg())));
    for (std::size_t from = 0; from <= count; ++from) {
      const bfspath::result<std::size_t> way = table.path_from(from);
      fuzz::expect(table.distance(from) == way.length() &&
                   way.path.size() <= table.sizes.size() + 1);
      for (std::size_t step = 1; step < way.path.size(); ++step) {
        bool legal = false;
        hops(way.path[step - 1], [&](std::size_t to) { legal = legal || to == way.path[step]; });
        fuzz::expect(legal);
      }
    }
  } catch (const std::runtime_error& error) {
    fuzz::expect(std::string(error.what()).starts_with("bfspath: the saved table "));
  }
}

}  // namespace

void fuzz::run(const std::string& bytes) {
  using namespace support;
  check_table(bytes, 70, 0);
  if (bytes.size() < 8 * (header_words + 1)) return;

  // Again with the length and the checksums that the header calls for, to get past those checks.
  const auto field = [&](table_word place) {
    return static_cast<std::size_t>(bfspath::detail::load_word(&bytes[8 * place]) % 512);
  };
  const std::size_t count = field(count_word);
  std::string file = bytes;
  file.resize(8 * (header_words + field(goals_word) + field(layers_word) + (count + 31) / 32 + 1));
  check_table(resealed(file), count, field(expanded_word));
}
