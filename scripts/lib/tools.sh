# shellcheck shell=bash
# Finds or installs the tools. Tools on PATH are used if they serve; the rest go into a cache outside the checkout.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."

CACHE="${ANYSTEP_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/anystep}"
RUST_VERSION=1.96.0
OLDEST_RUST=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
TRUNK_VERSION=0.21.14
# Older binaryen builds a page that dies at start-up. Trunk.toml names the same version.
BINARYEN_VERSION=121
BINDGEN_VERSION=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')

# By convention any value turns colour off, but Trunk takes only `true` or `false`.
if [[ -n ${NO_COLOR:-} ]]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() {
  if [[ -t 2 && -z ${NO_COLOR:-} ]]; then printf '\033[1m==> %s\033[0m\n' "$*"; else printf '==> %s\n' "$*"; fi >&2
}
fail() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
use() { [[ ! -d "$CACHE/$1/bin" ]] || PATH="$CACHE/$1/bin:$PATH"; }

# conda_install FOLDER PACKAGE...; fails if there is no conda client.
conda_install() {
  local folder=$1 client
  shift
  for client in micromamba mamba conda; do
    has "$client" || continue
    say "Installing $* into $CACHE/$folder"
    rm -rf "${CACHE:?}/$folder"
    "$client" create --yes --quiet --prefix "$CACHE/$folder" --override-channels --channel conda-forge "$@" >&2 || return 1
    use "$folder"
    return 0
  done
  return 1
}

# apt_install PACKAGE...; fails unless this is Debian or the like and we may act as root.
apt_install() {
  # The array is never empty, because macOS's bash 3.2 calls an empty one unbound.
  local as_root=(env)
  has apt-get || return 1
  if [[ $(id -u) != 0 ]]; then as_root=(sudo env); has sudo || return 1; fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# cargo_install CRATE VERSION [FLAG...]
cargo_install() {
  say "Building $1 $2 into $CACHE, which takes a minute or more, once"
  cargo install --quiet "$1" --version "$2" --root "$CACHE/$1-$2" "${@:3}"
  use "$1-$2"
}

rust_serves() {
  has rustc && has cargo-clippy && has rustfmt &&
    [[ $(rustc --version | cut -d. -f2) -ge ${OLDEST_RUST#1.} && -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ]]
}

need_rust() {
  rust_serves || use rust
  rust_serves || conda_install rust "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" || {
    has rustup || fail "Install rustup or micromamba first."
    say "Adding the wasm target with rustup"
    rustup target add wasm32-unknown-unknown
    rustup component add clippy rustfmt
  }
  rust_serves || fail "Rust $OLDEST_RUST or later is needed: run 'rustup update'."
  has cc || apt_install build-essential || fail "Install a C compiler, which Rust needs for linking."
}

node_serves() { has npm && node -e 'const [a, b] = process.versions.node.split("."); process.exit(+(a * 100 + +b < 2019))'; }

need_node() {
  node_serves || use node
  node_serves || conda_install node "nodejs=22" || fail "Install Node.js 20.19 or later."
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || {
    say "Installing npm packages for the build"
    # Our own `prepare` script may be what is running this build.
    npm ci --silent --ignore-scripts --include=dev
  }
}

# Those of web/tests/package.json, which .npmrc keeps out of a plain install.
need_test_packages() {
  need_node
  [[ -e node_modules/anystep-tests ]] || {
    say "Installing npm packages for the checks"
    npm ci --silent --include=dev --workspaces --include-workspace-root
  }
}

reports() { has "$1" && [[ $("$1" --version) == *"$2"* ]]; }

need_trunk() {
  use trunk
  use "trunk-$TRUNK_VERSION"
  if ! { reports trunk "trunk 0.21" && reports wasm-opt "version $BINARYEN_VERSION"; }; then
    conda_install trunk "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION" ||
      reports trunk "trunk 0.21" || cargo_install trunk "$TRUNK_VERSION" --locked
  fi
}

need_bindgen() {
  use "wasm-bindgen-cli-$BINDGEN_VERSION"
  # Without optimisation it compiles in a third of the time, and writes the same wasm.
  reports wasm-bindgen "$BINDGEN_VERSION" ||
    CARGO_PROFILE_DEV_DEBUG=false cargo_install wasm-bindgen-cli "$BINDGEN_VERSION" --bin wasm-bindgen --debug
}

# Sets TRUNK_FLAGS. Without the right wasm-opt here, Trunk downloads it.
need_web_tools() {
  need_rust
  # It compiles while the others download. The second call puts it on this shell's PATH.
  need_bindgen &
  need_node
  need_trunk
  cargo fetch --quiet --locked
  wait $!
  need_bindgen
  TRUNK_FLAGS=(--skip-version-check)
  if reports wasm-opt "version $BINARYEN_VERSION"; then TRUNK_FLAGS+=(--offline); fi
}

# Sets CHROMIUM, unless Playwright is to use a browser of its own.
need_chromium() {
  local name
  for name in "${CHROMIUM:-}" chromium chromium-browser google-chrome; do
    if has "$name"; then CHROMIUM=$(command -v "$name"); export CHROMIUM; return; fi
  done
  if apt_install chromium fonts-noto-cjk; then CHROMIUM=$(command -v chromium); export CHROMIUM; else npx playwright install chromium; fi
}

# Ubuntu's `firefox` only starts a snap, which geckodriver refuses.
firefox_serves() {
  local path
  path=$(command -v firefox-esr || command -v firefox) && [[ $path != /snap/* ]] && ! grep -qI /snap/ "$path"
}

# Tests skip a generator or browser that is missing, except in CI.
need_hosts() {
  use hosts
  { has hugo && has mdbook && has mkdocs && has geckodriver; } ||
    conda_install hosts hugo mdbook mkdocs-material geckodriver || say "Without a conda client, some sites and browsers are skipped"
  use firefox
  firefox_serves || apt_install firefox-esr || conda_install firefox firefox || say "Firefox is skipped"
  { has WebKitWebDriver && has xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth || say "WebKit is skipped"
}

# It lints the workflows' shell too, if shellcheck is there. Without a conda client it is skipped, except in CI.
need_actionlint() {
  use actionlint
  has actionlint || conda_install actionlint actionlint shellcheck || {
    [[ -z ${CI:-} ]] || fail "Install actionlint."
    say "Without a conda client, actionlint is skipped"
  }
}

# The Rust tests run students' programs in these two languages.
need_python_and_cpp() {
  use python
  has python3 || conda_install python python || apt_install python3 || fail "Install Python 3."
  has g++ || apt_install g++ || fail "Install g++."
}

# The browser tests run what `anystep code java` prints.
need_java() {
  use java
  # macOS has a `javac` even when it has no Java.
  javac -version >/dev/null 2>&1 || conda_install java openjdk || apt_install default-jdk-headless || fail "Install a JDK."
}
