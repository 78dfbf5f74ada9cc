#include <bfspath/search/distance_table.hpp>
#include <functional>
#include <sstream>
#include <stdexcept>
#include <string>

#include "heap.hpp"
#include "support/saved_tables.hpp"
#include "support/tables.hpp"

TEST_CASE("a saved table is refused before any large allocation") {
  using namespace support;
  constexpr std::size_t huge = 1'000'000'000;
  const bool seeks = GENERATE(false, true);
  const std::identity same;
  const auto flip = [](std::size_t n, auto&& add) { add(n ^ 1U); };
  const auto peak_to_refuse = [&](const std::string& file, std::size_t count) {
    std::stringbuf seeking(file);
    one_way_buffer one_way(file);
    std::istream in(seeks ? &seeking : &one_way);
    return peak_bytes_in([&] {
      CHECK_THROWS_AS(bfspath::load_distance_table(in, flip, count, same, same),
                      std::runtime_error);
    });
  };
  const std::string file = saved(bfspath::make_distance_table(std::size_t{0}, flip, 2, same, same));
  const std::string forged = with_word(file, count_word, huge);
  std::string unsealed = forged;
  unsealed[8 * expanded_word] = 'x';
  CHECK(peak_to_refuse(file, huge) < 10'000);
  CHECK(peak_to_refuse(forged, 2) < 10'000);
  CHECK(peak_to_refuse(unsealed, huge) < 10'000);
  CHECK(peak_to_refuse(with_word(forged, goals_word, huge), huge) < 10'000);
  CHECK(peak_to_refuse(with_word(forged, layers_word, huge), huge) < 10'000);
  CHECK(peak_to_refuse(forged, huge) < 10'000);
  if (!seeks) return;

  constexpr std::size_t large = 1'000'000;
  std::string whole = saved(bfspath::make_distance_table(std::size_t{0}, flip, large, same, same));
  CHECK(peak_to_refuse(whole.substr(0, whole.size() - 1), large) < 10'000);
  whole[whole.size() - 100] = 'x';
  CHECK(peak_to_refuse(whole, large) < 10'000);
}
