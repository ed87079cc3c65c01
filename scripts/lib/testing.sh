# shellcheck shell=bash
# What the tests and the benchmark need, beyond the site's own tools.

source "$(dirname "${BASH_SOURCE[0]}")/site.sh"

NODE_VERSION=22.12.0

has_node() { have npm && [[ $(node --version 2>/dev/null) =~ ^v([0-9]+) ]] && ((BASH_REMATCH[1] >= 20)); }

# Debian 12 and Ubuntu 24.04 package Node 18, which is too old.
from_nodejs_org() {
  local system folder=node-$NODE_VERSION
  from_cache "$folder" npm && return
  system=$(uname -sm | tr 'A-Z ' 'a-z-' | sed 's/x86_64/x64/;s/aarch64/arm64/')
  say "Installing Node $NODE_VERSION in $TOOLS"
  mkdir -p "$TOOLS/$folder"
  curl -sSf "https://nodejs.org/dist/v$NODE_VERSION/node-v$NODE_VERSION-$system.tar.gz" |
    tar -xz --strip-components 1 -C "$TOOLS/$folder" && from_cache "$folder" npm
}

need_node() {
  has_node || from_conda node "nodejs>=20" || from_nodejs_org || fail "Node 20 or later is needed."
  if [[ ! tests/node_modules/.package-lock.json -nt tests/package-lock.json ]]; then
    say "Installing the test packages in tests/node_modules"
    npm ci --prefix tests --no-audit --no-fund --loglevel error >&2
  fi
}

need_shellcheck() {
  have shellcheck || from_conda shellcheck shellcheck || from_system shellcheck shellcheck
}

need_wasm_test_runner() {
  { has_bindgen && have wasm-bindgen-test-runner; } ||
    from_crates wasm-bindgen-cli "$BINDGEN_VERSION" wasm-bindgen-test-runner
}

need_chromium() {
  local names=("${CHROMIUM:-chromium}" chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  have "$(first_of "${names[@]}")" chromedriver ||
    from_system "chromium|chromium-browser chromium-driver|chromium-chromedriver" "--cask google-chrome chromedriver"
  CHROMIUM=$(first_of "${names[@]}")
  export CHROMIUM
}

need_firefox() {
  local names=("${FIREFOX:-firefox-esr}" /snap/firefox/current/usr/lib/firefox/firefox firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  first_of "${names[@]}" >/dev/null || from_system "firefox-esr|firefox" "--cask firefox"
  FIREFOX=$(first_of "${names[@]}")
  export FIREFOX
  have geckodriver || from_conda geckodriver geckodriver || from_crates geckodriver 0.36.0 geckodriver
}

# The layout is tested in fonts of ordinary width, and plain DejaVu is far wider.
need_fonts() {
  [[ $(uname) != Linux || $(fc-list : family) =~ Liberation\ Serif|DejaVu\ Serif\ Condensed ]] ||
    from_system fonts-liberation ""
}

need_webkit() {
  if [[ $(uname) != Linux ]]; then
    say "WebKitGTK runs only on Linux, so WebKit is left out"
    export ENGINES=${ENGINES:-chromium firefox}
    return
  fi
  have WebKitWebDriver xvfb-run xauth || from_system "webkit2gtk-driver|webkitgtk-webdriver xvfb xauth" ""
}
