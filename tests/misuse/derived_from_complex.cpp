// a struct with a base class needs a key

#include <bfspath/search/path.hpp>
#include <complex>

struct board : std::complex<double> {
  char turn;
};

int main() {
  bfspath::bfs_path(board{}, [](const board& now, auto&& add) { add(now); }, board{});
}
