# shellcheck shell=bash
# The places that tools come from. System packages aside, they are kept in the user's cache folder.

TOOLS=${BEACON_TABLE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/beacon-table}

say() { printf '\n== %s\n' "$*" >&2; }
fail() { printf '%s\n' "$*" >&2; exit 1; }

# have PROGRAM... succeeds if every one exists.
have() {
  local program
  for program; do command -v "$program" >/dev/null || return 1; done
}

# first_of PROGRAM... prints the path of the first that exists.
first_of() {
  local program
  for program; do command -v "$program" && return; done
  return 1
}

# from_cache FOLDER PROGRAM puts a tool that is already installed first on PATH.
from_cache() {
  [[ -x $TOOLS/$1/bin/$2 ]] && PATH=$TOOLS/$1/bin:$PATH
}

# from_conda FOLDER PACKAGE... puts packages from conda-forge first on PATH, given micromamba.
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

# from_crates CRATE VERSION PROGRAM [OPTION...] builds a crate's programs and puts them first on PATH.
from_crates() {
  from_cache "$1-$2" "$3" && return
  say "Building $1 $2 in $TOOLS. This takes a few minutes, once."
  local install=(cargo install "$1" --version "$2" --root "$TOOLS/$1-$2" "${@:4}")
  # A crate's own lock file can name versions that a registry no longer serves.
  "${install[@]}" --locked >&2 ||
    { say "Trying again with the newest versions of its dependencies" && "${install[@]}" >&2; } ||
    fail "$1 $2 could not be built. Put it on PATH, or install micromamba, then run this again."
  from_cache "$1-$2" "$3"
}

# fetch ADDRESS prints what is there. It gives up on a host that is out of reach or has stalled.
fetch() { curl --fail --silent --show-error --location --connect-timeout 10 --speed-time 30 "$1"; }

# unpack ADDRESS puts what is in an archive's one folder here.
unpack() {
  say "Downloading $1"
  fetch "$1" >archive.tar.gz && tar -xzf archive.tar.gz --strip-components 1
}

# from_download FOLDER PROGRAM DOWNLOADER... puts a ready-made program first on PATH. The downloader
# runs in an empty folder and leaves the program there, which is kept only if it runs on this system.
from_download() {
  local bin=$TOOLS/$1/bin work=$TOOLS/$1/download program=$2
  shift 2
  rm -rf "$work"
  mkdir -p "$work" "$bin"
  (cd "$work" && "$@" && "./$program" --version >/dev/null && mv "$program" "$bin")
  rm -rf "$work"
  [[ -x $bin/$program ]] && PATH=$bin:$PATH
}

# apt_name "NAME|NAME..." prints the first name that this system has a package for.
apt_name() {
  local name
  for name in ${1//|/ }; do
    [[ $(LC_ALL=C apt-cache policy "$name") == *"Candidate: "[0-9]* ]] && break
  done
  echo "$name"
}

# from_system "APT PACKAGES" "HOMEBREW ARGUMENTS". Where Debian and Ubuntu differ, give "this|that".
from_system() {
  local names packages=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  if have apt-get; then
    [[ $(id -u) == 0 ]] || as_root=(sudo "${as_root[@]}")
    "${as_root[@]}" apt-get update -qq >&2
    for names in $1; do packages+=("$(apt_name "$names")"); done
    say "Installing ${packages[*]} with apt-get"
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${packages[@]}" >&2
  elif have brew && [[ -n $2 ]]; then
    read -ra packages <<<"$2"
    say "Installing $2 with Homebrew"
    brew install "${packages[@]}" >&2
  else
    fail "Install these with your package manager, then run this again: ${1//|/ or }"
  fi
}
