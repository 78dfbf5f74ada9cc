#include "picture/picture.hpp"

#include <stdexcept>

#include "fuzz.hpp"
#include "picture/ground.hpp"
#include "picture/robot_map.hpp"

void fuzz::run(const std::string& bytes) {
  constexpr std::uint64_t most_pixels = 1U << 14U;  // More would only be slower.
  try {
    if (!cli::is_picture(bytes)) expect(!cli::read_robot_map(bytes).image.empty());
  } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): a refusal is an answer.
  }
  try {
    const std::optional<cli::picture_size> size = cli::claimed_size(bytes);
    if (size && size->pixels() > most_pixels) return;
    const cli::picture pixels = cli::upright(cli::decode_picture(bytes));
    expect(size && size->pixels() == pixels.size.pixels() &&
           (size->rows == pixels.size.rows || size->rows == pixels.size.cols));
    const auto [grid, bounds, ends] = cli::find_maze(pixels, {cli::shades(pixels).threshold()});
    expect(grid.contains(bounds.first) && grid.contains(bounds.last));
    expect(ends.empty() || ends.size() == 2);
    for (const bfspath::cell end : ends) expect(grid.is_open(end) && bounds.contains(end));
  } catch (const std::runtime_error& error) {
    for (const char symbol : std::string(error.what())) expect(symbol >= ' ' && symbol <= '~');
  }
}
