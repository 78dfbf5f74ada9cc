// moves_along needs labelled moves

#include <bfspath/search/moves.hpp>

int main() {
  return !bfspath::moves_along<char>(std::vector{0, 1}, [](int n) { return std::array{n + 1}; });
}
