// these States cannot be compared

#include <bfspath/search/moves.hpp>

struct place {
  place() {}
};

int main() {
  return !bfspath::moves_along<char>(std::vector<place>(2),
                                     [](place p, auto&& add) { add(p, 'a'); });
}
