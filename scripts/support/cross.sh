# shellcheck shell=bash
# Compilers and emulators for other systems, for scripts that run at the top of the checkout. Each
# function installs what is missing, and changes the environment of its shell.

cross=$PWD/target/cross
mkdir -p "$cross"
export CARGO_TARGET_DIR=$cross
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu'
export CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER=wine

# conda_install FOLDER ARGUMENT...: packages from conda-forge, unless an earlier run has put them there.
conda_install() {
  local folder=$1
  shift
  [ ! -f "$folder/installed" ] || return 0
  command -v micromamba >/dev/null || { echo "Install micromamba, which is needed to get: $*" >&2; exit 1; }
  rm -rf "$folder"
  micromamba create --yes --prefix "$folder" --channel conda-forge "$@" >/dev/null
  touch "$folder/installed"
}

# use_rust TARGET: a compiler with a standard library for the target.
use_rust() {
  has_library "$1" || rustup target add "$1" 2>/dev/null || true
  ! has_library "$1" || return 0
  # Where rustup is absent or cannot download, conda-forge has a compiler. It lacks most targets'
  # libraries, so those are built from their sources.
  conda_install "$cross/rust" {rust,rust-src,rust-std-aarch64-apple-darwin}=1.96.0
  PATH=$cross/rust/bin:$PATH
  has_library "$1" || export RUSTC_BOOTSTRAP=1 CARGO_UNSTABLE_BUILD_STD=std
}

has_library() {
  [ -d "$(rustc --print target-libdir --target "$1")" ]
}

# The tools that come from PyPI.
use_python_tools() {
  [ -x "$cross/python/bin/pip" ] || python3 -m venv "$cross/python"
  "$cross/python/bin/pip" install --quiet --disable-pip-version-check --requirement scripts/support/requirements.txt
  PATH=$cross/python/bin:$PATH
}

# use_zig TARGET ZIG_TARGET: Zig as the C compiler and linker. It carries the C libraries of other
# systems, old ones too. cargo and maturin both read these variables, so they share one build.
use_zig() {
  local compiler=$cross/zig/$2-cc name=${1//-/_}
  use_python_tools
  mkdir -p "$cross/zig"
  printf '#!/bin/sh\nexec cargo-zigbuild zig cc -- -target %s "$@"\n' "$2" >"$compiler"
  chmod +x "$compiler"
  export "CC_$name=$compiler" "CARGO_TARGET_${name^^}_LINKER=$compiler"
}

use_mingw() {
  scripts/install-packages gcc-mingw-w64-x86-64
}

use_qemu() {
  scripts/install-packages qemu-user libc6-arm64-cross libgcc-s1-arm64-cross
}

use_wine() {
  use_mingw
  scripts/install-packages wine wine64
  export WINEPREFIX=$cross/wine WINEDEBUG=-all LC_ALL=C.UTF-8
  # Wine would offer to download .NET and a browser, and would hold a crashed solution in its debugger.
  export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe='
  local system=$WINEPREFIX/drive_c/windows/system32
  [ -d "$system" ] || { wine winecfg -v win10 && wineserver --wait; }
  [ -f "$system/bcryptprimitives.dll" ] ||
    x86_64-w64-mingw32-gcc -shared -o "$system/bcryptprimitives.dll" scripts/support/bcryptprimitives.c
}

# Python and Node.js for Windows, for `check` to run solutions with.
use_windows_languages() {
  local folder=$cross/windows-languages
  conda_install "$folder" --platform win-64 python=3.11 nodejs
  # The tests know Python by the name that it has on the other systems.
  cp "$folder/python.exe" "$folder/python3.exe"
  export WINEPATH="Z:${folder//\//\\}"
}
