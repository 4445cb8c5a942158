# shellcheck shell=bash disable=SC2154
# For scripts/release: other people's code that goes into what it builds.

# Prints the folder of nauty's source, which is Debian 12's, pinned by its hash.
nauty_source() {
  local version=2.8.6+ds hash=685227e0aa6dc1b66cab480b04d41e20a57e2b4297722616bf649ac0e527cb0d
  local folder=$cache/nauty-$version work=$scratch/nauty
  if [[ ! -d $folder ]]; then
    echo "Fetching the source of nauty $version" >&2
    # With lists of its own, apt needs no root, and the system's sources stay as they are.
    mkdir -p "$work/lists/partial" "$work/unpacked" "$cache"
    # shellcheck disable=SC2016
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
      'Created-By: Packages' 'Origin: Debian' | sort -u >"$work/sources.list"
    local apt=(env --chdir "$work" apt-get -o "Dir::Etc::SourceList=$work/sources.list"
      -o Dir::Etc::SourceParts=- -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work")
    quietly "${apt[@]}" update
    quietly "${apt[@]}" source --download-only nauty
    sha256sum --check --quiet <<<"$hash $work/nauty_$version.orig.tar.xz" >&2
    tar --extract --file "$work/nauty_$version.orig.tar.xz" --directory "$work/unpacked" \
      --strip-components 1 --no-same-owner
    mv "$work/unpacked" "$folder"
  fi
  echo "$folder"
}

notice() {
  printf '\n======== %s ========\n\n' "$1"
  cat "$2"
}

# Prints the notices that the licences ask for: the library's own, and these Debian packages'.
# Boost, utfcpp and the compilers' own libraries ask for none in compiled code.
notices() {
  echo "This build of catmouse holds code from the libraries below, each under its own licence."
  local package
  for package in libfmt-dev libhwy-dev nlohmann-json3-dev robin-map-dev "$@"; do
    notice "${package%-*}" "/usr/share/doc/$package/copyright"
  done
  notice "The Apache License" /usr/share/common-licenses/Apache-2.0
}

wheel_notices() {
  notices libcli11-dev libstb-dev zlib1g-dev "$@"
  notice nanobind "$tools"/lib/python3.12/site-packages/nanobind-*.dist-info/licenses/LICENSE
  notice nauty "$nauty/COPYRIGHT"
}

page_notices() {
  local emscripten
  emscripten=$(sed -n 's|^CMAKE_TOOLCHAIN_FILE:[A-Z]*=\(.*\)/cmake/Modules/.*|\1|p' \
    "$root/build/page/CMakeCache.txt")
  notice catmouse "$root/LICENSE"
  notices
  notice Emscripten "$emscripten/LICENSE"
  notice musl "$emscripten/system/lib/libc/musl/COPYRIGHT"
}
