# shellcheck shell=bash
# What the tests and the benchmark need, beyond the site's own tools.

source "$(dirname "${BASH_SOURCE[0]}")/site.sh"

NODE_VERSION=22.12.0
CHROME_FOR_TESTING=https://googlechromelabs.github.io/chrome-for-testing
# The tests follow the site's links, which must lead to their own host.
unset SITE_URL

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
  { has_bindgen && have wasm-bindgen-test-runner; } || build_bindgen wasm-bindgen-test-runner
}

need_chromium() {
  local names=("${CHROMIUM:-chromium}" chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
  first_of "${names[@]}" >/dev/null || from_system "chromium|chromium-browser" "--cask google-chrome"
  CHROMIUM=$(first_of "${names[@]}")
  export CHROMIUM
}

# build_of PROGRAM prints the first three numbers of Chrome's version, or its driver's.
build_of() { [[ $("$1" --version 2>/dev/null) =~ [0-9]+\.[0-9]+\.[0-9]+ ]] && echo "${BASH_REMATCH[0]}"; }
has_chromedriver() { [[ $(build_of chromedriver) == "${1%%.*}".* ]]; }

# download_chromedriver BUILD takes Google's own, from Chrome for Testing.
download_chromedriver() {
  local system version
  case $(uname -sm) in
    "Darwin arm64") system=mac-arm64 ;;
    "Darwin x86_64") system=mac-x64 ;;
    "Linux x86_64") system=linux64 ;;
    *) return 1 ;;
  esac
  say "Downloading chromedriver for Chrome $1"
  version=$(fetch "$CHROME_FOR_TESTING/LATEST_RELEASE_$1") &&
    fetch "https://storage.googleapis.com/chrome-for-testing-public/$version/$system/chromedriver-$system.zip" >driver.zip &&
    unzip -qj driver.zip "chromedriver-$system/chromedriver"
}

# A driver serves one major version of Chrome, which on a Mac updates itself.
need_chromedriver() {
  local build
  need_chromium
  build=$(build_of "$CHROMIUM") || fail "$CHROMIUM does not run. Set CHROMIUM to Chrome or Chromium."
  have chromedriver || ! have apt-get || from_system "chromium-driver|chromium-chromedriver" ""
  has_chromedriver "$build" ||
    from_cache "chromedriver-$build" chromedriver ||
    from_download "chromedriver-$build" chromedriver download_chromedriver "$build" ||
    fail "Put chromedriver ${build%%.*} on PATH, then run this again. It is at $CHROME_FOR_TESTING/"
}

need_firefox() {
  local names=("${FIREFOX:-firefox-esr}" /snap/firefox/current/usr/lib/firefox/firefox firefox /Applications/Firefox.app/Contents/MacOS/firefox)
  first_of "${names[@]}" >/dev/null || from_system "firefox-esr|firefox" "--cask firefox"
  FIREFOX=$(first_of "${names[@]}")
  export FIREFOX
  have geckodriver || from_conda geckodriver geckodriver || from_crates geckodriver 0.36.0 geckodriver
}

# The layout is tested in fonts of ordinary width, and plain DejaVu is far wider. Japanese needs its own.
need_fonts() {
  [[ $(uname) != Linux || $(fc-list : family) =~ Liberation\ Serif|DejaVu\ Serif\ Condensed ]] ||
    from_system fonts-liberation ""
  [[ $(uname) != Linux || -n $(fc-list :lang=ja) ]] || from_system fonts-noto-cjk ""
}

need_webkit() {
  if [[ $(uname) != Linux ]]; then
    say "WebKitGTK runs only on Linux, so WebKit is left out"
    export ENGINES=${ENGINES:-chromium firefox}
    return
  fi
  have WebKitWebDriver xvfb-run xauth || from_system "webkit2gtk-driver|webkitgtk-webdriver xvfb xauth" ""
}
