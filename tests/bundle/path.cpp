// A program as it is written in a contest: a knight's fewest moves across a board, twice over.

#include <bits/stdc++.h>
using namespace std;

// The bundle's own macros must neither meet these nor outlive the library.
#define F first
#define S second
#define Aa 1'000
#define rep(i, n) for (int i = 0; i < (n); ++i)
#define all(x) (x).begin(), (x).end()
using ll = long long;

// #include <bfspath/io.hpp>
/*
#include <bfspath/grid.hpp>
*/
#if 0
#include <bfspath/scale/mpi.hpp>
#else
#include "bfspath/search/path.hpp"  // This comment stays.
#endif

#define int long long

const string quoted_include = R"x(
#include <bfspath/puzzle.hpp>
)x";

signed main() {
  using square = pair<int, int>;
  const auto leaps = [](square from, auto&& add) {
    rep(down, 5) rep(across, 5) {
      const square to{from.F + down - 2, from.S + across - 2};
      const bool is_leap = abs((down - 2) * (across - 2)) == 2;
      if (is_leap && min(to.F, to.S) >= 0 && max(to.F, to.S) < 8) add(to);
    }
  };
  auto found = bfspath::bfs_path(square{0, 0}, leaps, square{7, 7});
  reverse(all(found.path));
  const ll corner = found.path.front().F * Aa + found.path.front().S;
  cout << found.length() << ' ' << corner << ' ' << quoted_include.size() << '\n';
}
