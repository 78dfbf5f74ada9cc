// Built with -ffast-math, under which the searches by cost must behave as they do without it.

#include <bfspath/search/cheapest.hpp>
#include <bfspath/search/cheapest_guided.hpp>
#include <bfspath/search/cheapest_tree.hpp>
#include <bfspath/search/moves.hpp>
#include <bfspath/search/path.hpp>

#include "../compat/expect.hpp"

using namespace bfspath;
using enum search_status;

namespace {

/// The compiler cannot see what it is.
template <class Cost>
Cost unseen(detail::float_bits<Cost> bits) {
  const volatile auto hidden = bits;
  return std::bit_cast<Cost>(detail::float_bits<Cost>{hidden});
}

template <class Cost>
void check() {
  constexpr auto infinite = detail::infinity_bits<Cost>;
  const auto each = [](Cost cost) {
    return [cost](int n, auto&& add) {
      if (n < 3) add(n + 1, cost, 'f');
    };
  };
  const auto blocked = cheapest_path<Cost>(0, each(unseen<Cost>(infinite)), 2);
  EXPECT(blocked.status == unreachable && detail::bits_of_float(blocked.cost) == infinite);
  EXPECT(!moves_along<char>(std::vector{0, 1}, each(unseen<Cost>(infinite))));
  EXPECT(cheapest_path<Cost>(0, each(-1), 2).status == invalid_input);
  EXPECT(cheapest_path<Cost>(0, each(unseen<Cost>(infinite + 1)), 2).status == invalid_input);
  EXPECT(cheapest_path<Cost>(0, each(unseen<Cost>(infinite - 1)), 2).status == invalid_input);
  EXPECT(detail::bits_of_float(cheapest_tree<Cost>(0, each(1)).cost(9)) == infinite);
  const auto no_number = [](int /*state*/) { return unseen<Cost>(infinite + 1); };
  EXPECT(cheapest_path_guided<Cost>(0, each(1), 2, no_number).cost == 2);
  EXPECT(cheapest_path<Cost>(0, each(1), 2, {.max_cost = unseen<Cost>(infinite)}).cost == 2);
  const auto stay = [](Cost now) { return std::array{now}; };
  EXPECT(bfs_path(no_number(0), stay, Cost{1}, {.max_states = 9}).status == unreachable);
}

}  // namespace

int main() {
  check<float>();
  check<double>();
}
