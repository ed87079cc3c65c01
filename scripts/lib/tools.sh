# shellcheck shell=bash
# Finds each tool on PATH or installs it, and says which. Installed tools are kept in the user's
# cache folder, apart from browsers, which come from the system's package manager.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
WASM=wasm32-unknown-unknown
TOOLS=${BEACON_TABLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/beacon-table}

say() { printf '\n== %s\n' "$*" >&2; }
fail() { printf '%s\n' "$*" >&2; exit 1; }

# have PROGRAM... succeeds if every one exists.
have() {
  local program
  for program; do command -v "$program" >/dev/null || return 1; done
}

# from_conda FOLDER PACKAGE... puts packages from conda-forge first on PATH.
from_conda() {
  local folder=$TOOLS/$1
  shift
  if [[ ! -f $folder/.complete ]]; then
    have micromamba || return 1
    say "Installing $* in $folder"
    rm -rf "$folder"
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" >&2 || return 1
    touch "$folder/.complete"
  fi
  PATH=$folder/bin:$PATH
}

# from_crates CRATE VERSION PROGRAM builds a crate's programs and puts them first on PATH.
from_crates() {
  local folder=$TOOLS/$1-$2
  if [[ ! -x $folder/bin/$3 ]]; then
    say "Building $1 $2 in $folder. This takes a few minutes, once."
    # A crate's own lock file can name versions that a registry no longer serves.
    cargo install --quiet "$1" --version "$2" --root "$folder" --locked ||
      cargo install --quiet "$1" --version "$2" --root "$folder"
  fi
  PATH=$folder/bin:$PATH
}

# from_system "DEBIAN PACKAGES" "HOMEBREW PACKAGES"
from_system() {
  local packages as_root=(env DEBIAN_FRONTEND=noninteractive)
  if have apt-get; then
    read -ra packages <<<"$1"
    [[ $(id -u) == 0 ]] || as_root=(sudo "${as_root[@]}")
    say "Installing $1 with apt-get"
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" apt-get install -y -qq "${packages[@]}" >&2
  elif have brew; then
    read -ra packages <<<"$2"
    say "Installing $2 with Homebrew"
    brew install "${packages[@]}" >&2
  else
    fail "Install these with your package manager, then run this again: $1"
  fi
}

has_wasm_rust() {
  have rustc && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]] &&
    (($(rustc --version | cut -d. -f2) >= 95))
}

need_rust() {
  have cc || fail "A C linker is needed: install build-essential, or run xcode-select --install."
  has_wasm_rust && return
  from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" && return
  if ! have rustup && [[ ! -x $TOOLS/cargo/bin/rustup ]]; then
    say "Installing Rust with rustup in $TOOLS"
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
      RUSTUP_HOME=$TOOLS/rustup CARGO_HOME=$TOOLS/cargo sh -s -- -y --no-modify-path >&2
  fi
  have rustup || export RUSTUP_HOME=$TOOLS/rustup CARGO_HOME=$TOOLS/cargo PATH=$TOOLS/cargo/bin:$PATH
  rustup target add "$WASM" >&2
  has_wasm_rust || fail "Rust 1.95 or later is needed: run rustup update."
}

need_site_tools() {
  need_rust
  have openssl perl || from_system "openssl perl" "openssl perl"
  [[ $(trunk --version 2>/dev/null) == "trunk 0.21."* ]] ||
    from_conda "trunk-$TRUNK_VERSION-conda" "trunk=$TRUNK_VERSION" ||
    from_crates trunk "$TRUNK_VERSION" trunk
  local optimiser bindgen
  optimiser=$(wasm-opt --version 2>/dev/null | cut -d' ' -f3) || true
  ((${optimiser:-0} >= 116)) ||
    from_conda "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION" ||
    from_crates wasm-opt 0.116.1 wasm-opt
  # The program must match the library exactly.
  bindgen=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $bindgen" && $(command -v wasm-bindgen-test-runner) ]] ||
    from_crates wasm-bindgen-cli "$bindgen" wasm-bindgen-test-runner
  # Trunk runs offline, so that it uses these tools and downloads none of its own.
  cargo fetch --locked --quiet
  # Panic messages name source files, which would publish the builder's home folder.
  # Cargo splits these flags at spaces, so a folder with one cannot be given.
  [[ $HOME == *" "* ]] || export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS="--remap-path-prefix=$HOME=~"
}

need_node() {
  local version
  version=$(node --version 2>/dev/null | tr -d v | cut -d. -f1) || true
  ((${version:-0} >= 20)) || from_conda node "nodejs>=20" || from_system "nodejs npm" node
  if [[ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]]; then
    say "Installing the test packages in tests/node_modules"
    npm ci --prefix tests --no-audit --no-fund >&2
  fi
}

# first_of PROGRAM... prints the path of the first that exists.
first_of() {
  local program
  for program; do command -v "$program" && return; done
  return 1
}

need_chromium() {
  local names=("${CHROMIUM:-chromium}" chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  have "$(first_of "${names[@]}")" chromedriver ||
    from_system "chromium chromium-driver" "google-chrome chromedriver"
  CHROMIUM=$(first_of "${names[@]}")
  export CHROMIUM
}

need_firefox() {
  local names=("${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  first_of "${names[@]}" >/dev/null || from_system firefox-esr firefox
  FIREFOX=$(first_of "${names[@]}")
  export FIREFOX
  have geckodriver || from_conda geckodriver geckodriver || from_crates geckodriver 0.36.0 geckodriver
}

need_shellcheck() {
  have shellcheck || from_conda shellcheck shellcheck || from_system shellcheck shellcheck
}
