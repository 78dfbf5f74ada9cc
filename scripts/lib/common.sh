# Shared by the scripts. Sets `root` and `jobs`, and finds or installs what a script needs.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

say() { echo "bfspath: $*" >&2; }
die() { say "$*"; exit 2; }
has() { command -v "$1" >/dev/null; }

# Installs those of the named Debian packages that are missing. Fails where apt cannot.
apt_install() {
  has apt-get || return 1
  local package missing=() apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "installing through apt: ${missing[*]}"
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  {
    "${apt[@]}" update -qq || true # One stale source should not stop the others.
    "${apt[@]}" install -qq -y --no-install-recommends "${missing[@]}"
  } </dev/null >&2
}

# The program that shows a Debian package's tools to be here, however they were installed.
program_of() {
  case $1 in
    clang-[0-9]*) echo "clang++-${1#clang-}" ;;
    g++-12-i686-linux-gnu) echo i686-linux-gnu-g++-12 ;;
    g++-aarch64-linux-gnu) echo aarch64-linux-gnu-g++ ;;
    g++-mingw-w64-x86-64-posix) echo x86_64-w64-mingw32-g++-posix ;;
    ninja-build) echo ninja ;;
    openmpi-bin) echo mpicxx ;;
    qemu-user) echo qemu-aarch64 ;;
    time) echo /usr/bin/time ;;
    wine64) echo wine ;;
    *) echo "$1" ;;
  esac
}

# For what CMake cannot fetch. Where apt cannot install the packages, it is enough that their
# programs are here; a missing library is for the build to report.
require() {
  apt_install "$@" && return
  local package program
  for package; do
    program=$(program_of "$package")
    [[ $package == lib* ]] || has "$program" ||
      die "this needs $program, which Debian has in the package $package"
  done
}

# conda_package NAME VERSION: prints the prefix that it is installed in, which is kept between runs.
conda_package() {
  local prefix=$root/build/tools/$1
  if [[ ! -d $prefix/conda-meta ]]; then
    has micromamba || die "this needs micromamba, to get $1 from conda-forge"
    say "installing $1 $2 from conda-forge into $prefix"
    micromamba create -q -y -p "$prefix" --override-channels -c conda-forge "$1=$2" >&2 || return
  fi
  echo "$prefix"
}

# conda_program NAME VERSION: prints the path of that release, or without micromamba of any.
conda_program() {
  local prefix
  ! has micromamba && command -v "$1" && return
  prefix=$(conda_package "$@") && echo "$prefix/bin/$1"
}

need_toolchain() {
  has cmake || require cmake
  has "${CXX:-c++}" || require g++
  has make || has ninja || require make
}

# One package that apt does not know would fail a whole call, so each is then tried by itself.
need_tool_packages() {
  local package packages=(lib{cli11,png,stb,jpeg,exif,gif,netpbm,yaml-cpp,csv}-dev)
  apt_install "${packages[@]}" && return
  for package in "${packages[@]}"; do
    apt_install "$package" || say "$package was not installed; CMake will look for it, fetch it, or say what it leaves out"
  done
}

# Open MPI, kept to shared memory and loopback, and allowed more ranks than there are cores.
need_mpi() {
  has mpicxx || require libopenmpi-dev openmpi-bin
  export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader OMPI_MCA_oob_tcp_if_include=lo
  export OMPI_MCA_btl_vader_single_copy_mechanism=none OMPI_MCA_plm=isolated
  export OMPI_MCA_rmaps_base_oversubscribe=1
  # Open MPI 5 has another launcher, which has its own settings and cannot be kept to loopback.
  export PRTE_MCA_rmaps_default_mapping_policy=:oversubscribe
  ((EUID != 0)) || export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1
}

# configure FOLDER [CMAKE OPTIONS]
configure() {
  local folder=$1 generator=()
  shift
  if [[ ! -e $folder/CMakeCache.txt && -z ${CMAKE_GENERATOR:-} ]] && has ninja; then
    generator=(-G Ninja)
  fi
  cmake -S "$root" -B "$folder" ${generator[@]+"${generator[@]}"} "$@"
}

# The folder of public data, as an absolute path; empty if none was given.
data_dir() {
  [[ -z ${BFSPATH_DATA_DIR:-} ]] || (cd "$BFSPATH_DATA_DIR" && pwd)
}
