# `scripts/test bundle`: builds and runs what scripts/bundle prints, with no include path.

bundle=$root/scripts/bundle
strict=(-std=c++20 -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
  -Werror -Wno-keyword-macro)

# bundle_within BYTES SOURCE: writes one.cpp.
bundle_within() {
  "$bundle" "$2" >one.cpp
  local size=$(($(wc -c <one.cpp)))
  say "$(basename "$2") comes to $size bytes"
  ((size <= $1)) || die "that is more than $1"
  grep -qF "$(grep Copyright "$root/LICENSE")" one.cpp || die "it has no licence notice"
  ! grep '.\{200\}' one.cpp || die "that line is too long"
}

# library_within BYTES SOURCE: the same, but does not count the program's own text.
library_within() {
  bundle_within $(($1 + $(grep -v '^#include <bfspath/' "$2" | wc -c))) "$2"
}

# prints TEXT COMPILER ARGUMENTS...
prints() {
  "$2" "${strict[@]}" "${@:3}" -o program
  local printed
  printed=$(./program)
  [[ $printed == "$1" ]] || die "built by ${*:2}, it printed '$printed' and not '$1'"
}

# fails_with TEXT COMMAND...
fails_with() {
  ! "${@:2}" >/dev/null 2>errors || die "${*:2} should have failed"
  grep -qE "$1" errors || die "${*:2} should have said '$1', but said: $(cat errors)"
}

bundle_for_judges() {
  { printf '\xef\xbb\xbf'; sed 's/$/\r/' "$root/tests/bundle/path.cpp"; } >path.cpp
  bundle_within 40000 path.cpp
  cmp <(sed -n '/^#define int/,$p' path.cpp) <(sed -n '/^#define int/,$p' one.cpp)
  grep -q 'This comment stays' one.cpp || die "a comment of the program was lost"
  prints "6 7007 31" g++ one.cpp
  prints "6 7007 31" clang++-22 one.cpp

  bundle_within 45000 "$root/tests/bundle/cheapest.cpp"
  prints "8: 0 1 2 3" g++-11 -O2 one.cpp

  library_within 25000 "$root/tests/bundle/regions.cpp"
  prints "2: 3 6" g++ one.cpp

  library_within 60000 "$root/tests/bundle/solve.cpp"
  prints "7: 00 10 21 22 23" g++ one.cpp

  library_within 61000 "$root/tests/bundle/field.cpp"
  prints "7 1 8: 00 10 20 21 22" clang++-22 one.cpp
}

# Leaving out and renaming must spare what a program's own types give, and all that it calls.
bundle_keeps_meaning() {
  "$bundle" "$root/examples/own_store.cpp" >one.cpp 2>errors
  prints $'Harbour\nPark\nAirport' g++ one.cpp
  "$bundle" "$root/tests/compat/searches_1_1.cpp" >one.cpp 2>errors
  prints "" g++ one.cpp
}

# Nothing is left out or renamed if text that the script cannot see might name it.
bundle_spares_names() {
  local rest
  for rest in 'int solve();' $'#include <other/library.hpp>\nint main() {}' \
    $'#define JOIN(a, b) a##b\nint main() {}'; do
    printf '#include <bfspath/grid/cell.hpp>\n%s\n' "$rest" >open.cpp
    "$bundle" open.cpp >one.cpp
    grep -q octile_cost one.cpp || die "a function was left out for: $rest"
  done
  printf '#include <bfspath/grid/cell.hpp>\nint main() {}\n' >closed.cpp
  "$bundle" closed.cpp >one.cpp
  ! grep -q octile_cost one.cpp || die "a function that nothing names was kept"
}

# The short macros are undefined wherever text that the script cannot see might meet them.
bundle_undefines() {
  local rest
  for rest in 'int solve();' $'#include <sys/stat.h>\nint main() {}' \
    $'#ifdef LOCAL\n#include <regex>\n#endif\nint main() {}' $'#define JOIN(a, b) a##b\nint main() {}'; do
    printf '#include <bfspath/grid/cell.hpp>\n%s\n' "$rest" >open.cpp
    "$bundle" open.cpp >one.cpp
    grep -q '^#undef' one.cpp || die "the short macros were left defined for: $rest"
  done
}

bundle_mistakes() {
  "$bundle" "$root/tests/misuse/no_return.cpp" >one.cpp
  fails_with 'error: .*bfspath: `neighbors` returns nothing' g++ -std=c++20 -fsyntax-only one.cpp
  fails_with "cannot read absent.cpp" "$bundle" absent.cpp
  printf '\n#include <bfspath/absent.hpp>\n' >wrong.cpp
  fails_with "wrong.cpp:2: the library has no header" "$bundle" wrong.cpp
}

bundle_whole_library() {
  "$bundle" --library >bfspath.hpp
  echo '#include "bfspath.hpp"
    std::size_t across() { return bfspath::solve(bfspath::grid_map(3, 4), {0, 0}, {2, 3}).length(); }' >a.cpp
  echo '#include "bfspath.hpp"
    #include "bfspath.hpp"
    #include <iostream>
    std::size_t across();
    int main() { std::cout << across(); }' >b.cpp
  prints 5 g++ a.cpp b.cpp
}

# A file after the preprocessor, without the system's headers and without spaces.
library_tokens() {
  g++ -std=c++20 -E "$1" |
    awk -v file="\"$1\"" '/^# [0-9]/ { ours = $3 == file } ours && !/^#/' | tr -d ' \n'
}

# With no main, squeezing must change no token of any header. They are taken in the order of `--library`.
bundle_every_header() {
  (cd "$root/include" && find bfspath -name '*.hpp' ! -name mpi.hpp) | tr / '\1' | LC_ALL=C sort |
    tr '\1' / | sed 's/.*/#include <&>/' >all.cpp
  "$bundle" all.cpp >one.cpp 2>errors
  grep -q 'over the 64 KB' errors || die "a large bundle should have had a warning"
  library_tokens one.cpp >squeezed
  library_tokens bfspath.hpp >plain
  [[ -s plain ]] && cmp squeezed plain || die "squeezing changed the library's tokens"
  clang++-22 "${strict[@]}" -fsyntax-only one.cpp
}

suite_bundle() (
  has python3 || require python3
  require g++ g++-11 clang-22
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  cd "$scratch"
  bundle_for_judges
  bundle_keeps_meaning
  bundle_spares_names
  bundle_undefines
  bundle_mistakes
  bundle_whole_library
  bundle_every_header
)
