# `scripts/test packages`: takes the library in each documented way, from outside the checkout.

sample=$root/packaging/conan/test_package

# consume NAME CMAKELISTS [CMAKE OPTIONS]: builds and runs the sample program as a project.
consume() {
  local project=$scratch/$1
  say "as a project that uses $1"
  mkdir -p "$project"
  cp "$2" "$sample/consumer.cpp" "$project"
  cmake -S "$project" -B "$project/build" "${@:3}"
  cmake --build "$project/build"
  "$project/build/consumer"
}

# compile_with FLAGS
compile_with() {
  say "compiled with $*"
  (cd "$scratch" && "${CXX:-c++}" -std=c++20 "$@" "$sample/consumer.cpp" -o plain && ./plain)
}

take_sources() {
  cp -r "$root/include" "$scratch/copied"
  compile_with -Icopied
  consume add_subdirectory "$root/tests/consumer/CMakeLists.txt" -DCHECKOUT="$root"

  # A repository of the files as they stand, committed or not.
  git init -q -b main "$scratch/origin"
  cp -r "$root"/{CMakeLists.txt,LICENSE,cmake,include,packaging} "$scratch/origin"
  git -C "$scratch/origin" add .
  git -C "$scratch/origin" -c user.name=test -c user.email= commit -q -m snapshot
  consume FetchContent "$root/tests/consumer/CMakeLists.txt" -DREPOSITORY="file://$scratch/origin"
}

take_installed() {
  configure "$scratch/library" -DBFSPATH_BUILD_{EXAMPLES,TESTS,BENCHMARKS}=OFF
  cmake --install "$scratch/library" --prefix "$scratch/prefix" >/dev/null
  consume find_package "$sample/CMakeLists.txt" -DCMAKE_PREFIX_PATH="$scratch/prefix"
  mv "$scratch/prefix" "$scratch/moved"
  consume a_moved_prefix "$sample/CMakeLists.txt" -DCMAKE_PREFIX_PATH="$scratch/moved"
  local flags
  flags=$(PKG_CONFIG_PATH=$scratch/moved/share/pkgconfig pkg-config --cflags bfspath)
  compile_with $flags
}

take_vcpkg() (
  if has micromamba || [[ -z ${VCPKG_ROOT:-} ]]; then
    VCPKG_ROOT=$(conda_package vcpkg 2023.04.15)/share/vcpkg
    ln -sf ../../bin/vcpkg "$VCPKG_ROOT/vcpkg" # Where the toolchain file looks for it.
  fi
  export VCPKG_ROOT VCPKG_OVERLAY_PORTS=$root/packaging/vcpkg
  export VCPKG_DISABLE_METRICS=1 VCPKG_BINARY_SOURCES=clear VCPKG_FORCE_SYSTEM_BINARIES=1
  toolchain=-DCMAKE_TOOLCHAIN_FILE=$VCPKG_ROOT/scripts/buildsystems/vcpkg.cmake

  mkdir "$scratch/vcpkg_manifest"
  echo '{ "dependencies": ["bfspath"] }' >"$scratch/vcpkg_manifest/vcpkg.json"
  consume vcpkg_manifest "$sample/CMakeLists.txt" "$toolchain"

  (cd "$scratch" && "$VCPKG_ROOT/vcpkg" install bfspath --x-install-root="$scratch/classic")
  consume vcpkg_classic "$sample/CMakeLists.txt" "$toolchain" -DVCPKG_INSTALLED_DIR="$scratch/classic"
)

take_conan() (
  conan=$(conda_program conan 2.26.2)
  export CONAN_HOME=$scratch/conan-home
  "$conan" profile detect
  "$conan" create "$root/packaging/conan" --no-remote -s compiler.cppstd=20 \
    -c tools.cmake.cmake_layout:test_folder="$scratch/conan-test" \
    -c tools.cmake.cmaketoolchain:user_presets=

  # A project of its own on the default profile, with the conanfile.txt in the manual.
  mkdir "$scratch/conan"
  cd "$scratch/conan"
  sed -n '/^\[requires]/,/^CMakeToolchain/p' "$root/docs/install.md" >conanfile.txt
  "$conan" install . --output-folder=build -s compiler.cppstd=20 --no-remote
  consume conan "$sample/CMakeLists.txt" -DCMAKE_TOOLCHAIN_FILE=conan_toolchain.cmake \
    -DCMAKE_BUILD_TYPE=Release
)

suite_packages() {
  need_toolchain
  require git pkg-config ninja-build curl zip unzip
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  take_sources
  take_installed
  take_vcpkg
  take_conan
}
