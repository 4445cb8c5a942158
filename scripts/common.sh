# shellcheck shell=bash disable=SC2034
# Shared by the other scripts: what each job needs, and how to install and build it.
# Everything here writes to standard error, so that standard output is the program's alone.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${CATMOUSE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/catmouse}

build_packages=(g++ cmake ninja-build libboost-dev libcli11-dev libfmt-dev libhwy-dev
  libnauty2-dev libstb-dev libtbb-dev libutfcpp-dev nlohmann-json3-dev robin-map-dev zlib1g-dev)
test_packages=(ccache default-jdk-headless libgtest-dev libgmock-dev librapidcheck-dev nauty nodejs
  parallel python3)

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "This needs root, and there is no sudo. Ask an administrator to run:" >&2
    echo "  $*" >&2
    echo "or build from conda-forge, as docs/install.md describes." >&2
    return 1
  fi
}

is_installed() {
  [[ $(dpkg-query --show --showformat '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
}

# Installs whichever of these Debian packages are missing. Without apt, or inside the project's
# conda environment, it only notes them, to be named if the build then fails.
require_packages() {
  if ! command -v apt-get >/dev/null || [[ -f ${CONDA_PREFIX-/nowhere}/include/hwy/highway.h ]]; then
    unchecked_packages+=("$@")
    return
  fi
  local package missing=()
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]} > 0)) || return 0
  echo "Installing: ${missing[*]}" >&2
  local install=(env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet
    --no-install-recommends "${missing[@]}")
  # One unreachable source should not stop the packages that the others have.
  if ((EUID == 0)) || command -v sudo >/dev/null; then
    as_root apt-get update --quiet >&2 </dev/null || true
  fi
  as_root "${install[@]}" >&2 </dev/null
}
unchecked_packages=()

explain_failure() {
  if ((${#unchecked_packages[@]} > 0)); then
    echo "The build needs a C++20 compiler and your system's equivalents of these Debian packages:"
    echo "  ${unchecked_packages[*]}"
    echo "environment.yml has them all from conda-forge: see docs/install.md."
  fi >&2
  return 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
  local output
  output=$("$@" 2>&1 </dev/null) || { echo "$output" >&2 && return 1; }
}

find_conda() {
  command -v micromamba || command -v mamba || command -v conda && return
  echo "This needs micromamba, mamba or conda on the PATH. micromamba is one file." >&2
  return 1
}

# conda_environment NAME PACKAGE...: installs them from conda-forge in $cache/NAME, unless they are
# there, and prints that folder. CONDA_SUBDIR names another system than this one.
conda_environment() {
  local folder=$cache/$1 installer
  shift
  if [[ ! -f $folder/installed || $(<"$folder/installed") != "$*" ]]; then
    installer=$(find_conda) || return
    echo "Installing $* in $folder" >&2
    rm -rf "$folder"
    quietly "$installer" create --yes --prefix "$folder" --override-channels \
      --channel conda-forge "$@" || return
    echo "$*" >"$folder/installed"
  fi
  echo "$folder"
}

# build PRESET TARGET [CMAKE_OPTION...]: says nothing if there is nothing to do.
build() {
  local preset=$1 target=$2 folder=$root/build/$1
  shift 2
  if (($# > 0)) || [[ ! -f $folder/build.ninja ]]; then
    quietly cmake -S "$root" --preset "$preset" "$@" || explain_failure
  fi
  local line status_pattern='Re-checking globbed|no work to do'
  cmake --build "$folder" --target "$target" </dev/null | while IFS= read -r line; do
    [[ $line =~ $status_pattern ]] || echo "$line" >&2
  done
}
