# `scripts/test compilers`, and a suite for each of its parts.

# with_compiler NAME FLAGS COMPILER [CMAKE OPTIONS]. The programs in tests/compat use every public name.
with_compiler() {
  configure_again "$1" "$2" -DCMAKE_CXX_COMPILER="$3" -DBFSPATH_COMPILE_CHECKS=ON "${@:4}"
  if [[ -n ${QUICK:-} ]]; then check compat; else check; fi
}

suite_gcc11() {
  [[ -n ${QUICK:-} ]] || need_tool_packages
  need_test_packages
  require g++-11
  with_compiler gcc11 "" g++-11
}

suite_clang16() {
  [[ -n ${QUICK:-} ]] || need_tool_packages
  need_test_packages
  require clang-16
  with_compiler clang16 "" clang++-16
}

# The programs are left out, since Debian's yaml-cpp links only with libstdc++.
suite_libcxx() {
  need_test_packages
  require clang-19 libc++-19-dev libc++abi-19-dev
  with_compiler libcxx -stdlib=libc++ clang++-19 -DBFSPATH_BUILD_EXAMPLES=OFF
}

suite_catch3() {
  [[ -n ${QUICK:-} ]] || need_tool_packages
  need_test_packages
  local prefix
  prefix=$(conda_package catch2 3.6.0)
  configure_again catch3 "" -DCatch2_DIR="$prefix/lib/cmake/Catch2"
  check
}

suite_aarch64() {
  need_test_packages
  require g++-aarch64-linux-gnu qemu-user
  configure_again aarch64 "" -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 \
    -DCMAKE_CXX_COMPILER=aarch64-linux-gnu-g++ -DBFSPATH_BUILD_EXAMPLES=OFF \
    -DCMAKE_CROSSCOMPILING_EMULATOR="qemu-aarch64;-L;/usr/aarch64-linux-gnu"
  check
}

suite_mingw() {
  require g++-mingw-w64-x86-64-posix
  printf '%s\n' "$root"/tests/compat/*.cpp "$root"/tests/standalone/macros.cpp |
    xargs -d '\n' -n 1 -P "$jobs" x86_64-w64-mingw32-g++-posix -std=c++20 -Wall -Wextra -Wconversion -Werror -fsyntax-only \
      -I"$root/include" -include windows.h
}

# run_compat NAME RUNNER COMPILER [FLAGS]: builds each program in tests/compat, and runs it through
# RUNNER. They need no test library, so this works for any target.
run_compat() (
  local folder=$root/build/$1 runner=$2 compiler=$3 program
  mkdir -p "$folder"
  cd "$root/tests/compat"
  local programs=(*.cpp)
  programs=("${programs[@]%.cpp}")
  printf '%s\n' "${programs[@]}" | xargs -P "$jobs" -I {} "$compiler" -std=c++20 -pthread \
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast -Werror \
    -DBFSPATH_DETAIL_CHECKED -I"$root/include" "${@:4}" "$PWD/{}.cpp" -o "$folder/{}${suffix:-}"
  for program in "${programs[@]}"; do
    say "running $program"
    timeout 300 "$runner" "$folder/$program${suffix:-}"
  done
)

# The 486 has no 64-bit atomics, like 32-bit PowerPC, so a header that used one would fail to link.
suite_i686() {
  require g++-12-i686-linux-gnu
  run_compat i686 env i686-linux-gnu-g++-12 -static -march=i486
}

suite_cxx26() {
  local prefix
  prefix=$(conda_package gxx 16)
  run_compat cxx26 env "$prefix/bin/g++" -std=c++26 -Wl,-rpath,"$prefix/lib"
}

# The overrides stop Wine from offering to download .NET and a browser.
suite_wine() {
  require g++-mingw-w64-x86-64-posix wine wine64
  WINEPREFIX=$root/build/wine/prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml= suffix=.exe \
    run_compat wine wine x86_64-w64-mingw32-g++-posix -static -Wa,-mbig-obj
}

# NODERAWFS gives the programs the real files, where the stored tables and folders are.
suite_wasm() {
  local prefix
  prefix=$(conda_package emscripten 4.0.9)
  PATH=$prefix/bin:$PATH suffix=.js run_compat wasm node em++ -fwasm-exceptions \
    -sNODERAWFS -sPTHREAD_POOL_SIZE=4 -sEXIT_RUNTIME -sINITIAL_MEMORY=1GB -sSTACK_SIZE=1MB
}

# Some of GCC's warnings come only from its optimiser, so the programs are built at each level.
suite_optimised() {
  need_tool_packages
  need_test_packages
  local level
  for level in O2 O3 Os; do
    configure_tests "$level" "-$level" -DBFSPATH_BUILD_TESTS=OFF
    cmake --build "$folder" --parallel "$jobs"
  done
}

suite_compilers() {
  local part
  for part in gcc11 clang16 libcxx catch3 aarch64 mingw i686 cxx26 wine wasm optimised; do
    run_suite "$part"
  done
}
