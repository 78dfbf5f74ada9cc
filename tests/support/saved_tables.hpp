#pragma once

// Forges saved tables, by the layout in docs/stored-formats.md.

#include <bfspath/core/detail/checksum.hpp>
#include <cstddef>
#include <cstdint>
#include <ios>
#include <sstream>
#include <string>

namespace support {

/// Places in the file, counted in words.
enum table_word : std::size_t {
  version_word = 2,
  count_word,
  goals_word,
  layers_word,
  expanded_word,
  header_sum_word,
  header_words
};

/// Makes both checksums right. `file` has at least a header and one more word.
inline std::string resealed(std::string file) {
  for (const std::size_t at : {8 * header_sum_word, file.size() - 8}) {
    bfspath::detail::store_word(&file[at], bfspath::detail::checksum_of(file.data(), at));
  }
  return file;
}

inline std::string with_word(std::string file, std::size_t place, std::uint64_t word) {
  bfspath::detail::store_word(&file[8 * place], word);
  return resealed(file);
}

/// Tells its place, but cannot go to another.
struct one_way_buffer : std::stringbuf {
  using std::stringbuf::stringbuf;
  pos_type seekpos(pos_type /*place*/, std::ios::openmode /*side*/) override { return {-1}; }
};

}  // namespace support
