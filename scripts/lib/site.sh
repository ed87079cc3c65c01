# shellcheck shell=bash
# What it takes to build the site. Each tool is taken from PATH if it fits, or else installed.

source "$(dirname "${BASH_SOURCE[0]}")/install.sh"
cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# Earlier versions of wasm-opt refuse what Rust now emits.
OLDEST_BINARYEN=119
# scripts/lib/split-site edits the script that this writes.
SPLITTER_VERSION=0.2.4
# Cargo's options for a tool that runs for seconds, where optimising it would take minutes.
UNOPTIMISED=(--debug --config profile.dev.debug=false)
WASM=wasm32-unknown-unknown
# The program must match the library exactly.
BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

# Any value but an empty one asks for no colour, and Trunk refuses all but true and false.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi

has_recent_rust() { [[ $(rustc --version 2>/dev/null) =~ ^rustc\ 1\.([0-9]+) ]] && ((BASH_REMATCH[1] >= 95)); }
has_wasm_rust() { has_recent_rust && [[ -d $(rustc --print sysroot)/lib/rustlib/$WASM ]]; }
has_bindgen() { [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $BINDGEN_VERSION" ]]; }
has_optimiser() { [[ $(wasm-opt --version 2>/dev/null) =~ version\ ([0-9]+) ]] && ((BASH_REMATCH[1] >= OLDEST_BINARYEN)); }

# The user's default toolchain stays as it is.
use_our_toolchain() {
  [[ $(rustup toolchain list) == *"$RUST_VERSION-"* ]] || return
  export RUSTUP_TOOLCHAIN=$RUST_VERSION
  # A Rust from the system's packages may come before rustup's on PATH.
  has_wasm_rust || PATH=$(dirname "$(rustup which rustc)"):$PATH
  has_wasm_rust
}

from_rustup() {
  if ! have rustup; then
    export RUSTUP_HOME=$TOOLS/rustup CARGO_HOME=$TOOLS/cargo
    PATH=$CARGO_HOME/bin:$PATH
  fi
  if ! have rustup; then
    say "Installing rustup in $TOOLS"
    curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
      RUSTUP_INIT_SKIP_PATH_CHECK=yes sh -s -- -y --no-modify-path --default-toolchain none >&2
  fi
  has_recent_rust && rustup target add "$WASM" >&2 && has_wasm_rust && return
  use_our_toolchain && return
  say "Installing Rust $RUST_VERSION with rustup"
  rustup toolchain install "$RUST_VERSION" --no-self-update --profile minimal --component clippy,rustfmt --target "$WASM" >&2 &&
    use_our_toolchain
}

need_rust() {
  have cc || fail "A C linker is needed: install build-essential, or run xcode-select --install."
  has_wasm_rust ||
    from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" ||
    from_rustup ||
    fail "Rust 1.95 or later is needed, with the $WASM target, and rustup could not install it."
}

download_trunk() {
  local processor system archive
  processor=$(uname -m | sed 's/arm64/aarch64/')
  # The musl build needs no particular glibc.
  for system in $([[ $(uname) == Darwin ]] && echo apple-darwin || echo unknown-linux-{musl,gnu}); do
    archive=https://github.com/trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$processor-$system.tar.gz
    say "Downloading $archive"
    fetch "$archive" >trunk.tar.gz || continue
    [[ $(fetch "$archive.sha256") == "$(openssl dgst -sha256 -r trunk.tar.gz | cut -c1-64)"* ]] ||
      fail "The download does not match its checksum."
    tar -xzf trunk.tar.gz trunk
    return
  done
  return 1
}

need_trunk() {
  local folder=trunk-$TRUNK_VERSION
  [[ $(trunk --version 2>/dev/null) == "trunk 0.21."* ]] ||
    from_cache "$folder" trunk ||
    from_cache "$folder-conda" trunk ||
    from_download "$folder" trunk download_trunk ||
    from_conda "$folder-conda" "trunk=$TRUNK_VERSION" ||
    from_crates trunk "$TRUNK_VERSION" trunk
}

download_bindgen() {
  local system
  case $(uname -sm) in
    "Darwin arm64") system=aarch64-apple-darwin ;;
    "Darwin x86_64") system=x86_64-apple-darwin ;;
    "Linux aarch64") system=aarch64-unknown-linux-gnu ;;
    *) system=x86_64-unknown-linux-musl ;;
  esac
  unpack "https://github.com/wasm-bindgen/wasm-bindgen/releases/download/$BINDGEN_VERSION/wasm-bindgen-$BINDGEN_VERSION-$system.tar.gz"
}

# build_bindgen PROGRAM. Its one default feature is TLS, which only a remote WebDriver would need.
build_bindgen() { from_crates wasm-bindgen-cli "$BINDGEN_VERSION" "$1" --no-default-features "${UNOPTIMISED[@]}"; }

download_optimiser() {
  local release=version_$BINARYEN_VERSION system=linux
  [[ $(uname) != Darwin ]] || system=macos
  unpack "https://github.com/WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" &&
    mv bin/wasm-opt . || return
  # There the program needs its library, in a folder beside its own.
  [[ $system != macos ]] || cp -R lib ..
}

# What makes the site's modules of the one that Cargo builds. Only wasm-opt can be done without.
need_module_tools() {
  local bindgen=wasm-bindgen-$BINDGEN_VERSION optimiser=binaryen-$BINARYEN_VERSION
  has_bindgen ||
    from_cache "wasm-bindgen-cli-$BINDGEN_VERSION" wasm-bindgen ||
    from_cache "$bindgen" wasm-bindgen ||
    from_download "$bindgen" wasm-bindgen download_bindgen ||
    build_bindgen wasm-bindgen
  has_optimiser ||
    from_cache "$optimiser-release" wasm-opt ||
    from_conda "$optimiser" "binaryen=$BINARYEN_VERSION" ||
    from_download "$optimiser-release" wasm-opt download_optimiser || true
  from_crates wasm_split_cli_support "$SPLITTER_VERSION" wasm-split-cli --features build-binary "${UNOPTIMISED[@]}"
}

# Panic messages name source files, which would publish the builder's home folder. Cargo reads
# only the first of these variables that is set, so the flag joins that one.
hide_home_folder() {
  local flag="--remap-path-prefix=$HOME=~" for_wasm=CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS
  if [[ -n ${CARGO_ENCODED_RUSTFLAGS:-} ]]; then
    export "CARGO_ENCODED_RUSTFLAGS=$CARGO_ENCODED_RUSTFLAGS"$'\x1f'"$flag"
  elif [[ $HOME == *" "* ]]; then
    say "Your home folder's name has a space, so it cannot be kept out of the site"
  elif [[ -n ${RUSTFLAGS+set} ]]; then
    export "RUSTFLAGS=$RUSTFLAGS $flag"
  else
    export "$for_wasm=${!for_wasm:-} $flag"
  fi
}

# Also sets RELEASE to Trunk's options for the release site.
need_site_tools() {
  need_rust
  have openssl || from_system openssl openssl
  need_trunk
  need_module_tools
  has_optimiser || say "Without wasm-opt $OLDEST_BINARYEN or later, the site will be somewhat larger"
  cargo fetch --locked --quiet
  hide_home_folder
  # shellcheck disable=SC2034 # The scripts that source this use it.
  RELEASE=(--release --locked --skip-version-check --offline)
}
