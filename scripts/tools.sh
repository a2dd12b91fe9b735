# shellcheck shell=bash
# Finds or installs the tools that ./dev needs. Tools already on PATH come first; the rest go to a
# cache outside the checkout. Written for the Bash 3.2 of macOS too.

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/code-breaker
WASM=wasm32-unknown-unknown
CONDA_RUST=1.96.0
TRUNK=0.21.14
BINARYEN=121

# Folders put before PATH for WebAssembly builds alone, so native builds keep the user's Rust.
wasm_path=

step() { printf '\n==> %s\n' "$*" >&2; }

have() { command -v "$1" >/dev/null; }

fail() {
  echo "dev: $*" >&2
  exit 1
}

with_wasm_tools() {
  local settings=("PATH=$wasm_path$PATH")
  # RUSTFLAGS replaces the flags of .cargo/config.toml, and would silently turn SIMD off.
  [[ -z ${RUSTFLAGS+set} ]] || settings+=("RUSTFLAGS=$RUSTFLAGS -C target-feature=+simd128")
  # Trunk accepts only true or false here.
  [[ -z ${NO_COLOR:-} ]] || settings+=(NO_COLOR=true)
  env "${settings[@]}" TRUNK_SKIP_VERSION_CHECK=true "$@"
}

# conda_install FOLDER PACKAGE...: fails if there is no conda client.
conda_install() {
  local prefix=$CACHE/$1 client
  shift
  for client in micromamba mamba conda; do
    have "$client" || continue
    step "Installing $* into $prefix"
    # An interrupted install leaves a folder that the clients refuse.
    rm -rf "$prefix"
    "$client" create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge "$@"
    return
  done
  return 1
}

# cargo_install CRATE VERSION PROGRAM [CARGO ARGS]
cargo_install() {
  local crate=$1 version=$2 program=$3
  local root=$CACHE/$program-$version
  shift 3
  if [[ ! -x $root/bin/$program ]]; then
    step "Compiling $crate $version into $root (a few minutes, once)"
    PATH=$wasm_path$PATH cargo install "$crate" --version "$version" --root "$root" "$@"
  fi
  wasm_path=$root/bin:$wasm_path
}

# Installs a Debian package, if that needs no password.
apt_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [[ $EUID != 0 ]]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  step "Installing $1"
  "${as_root[@]}" apt-get update -qq &&
    "${as_root[@]}" apt-get install -qq --yes --no-install-recommends "$1" >/dev/null
}

have_wasm_target() {
  have rustc && [[ -d $(rustc --print target-libdir --target "$WASM" 2>/dev/null) ]]
}

have_conda_tools() {
  local prefix=$CACHE/conda
  [[ -x $prefix/bin/trunk && -x $prefix/bin/wasm-opt && -d $prefix/lib/rustlib/$WASM ]]
}

need_rust_and_trunk() {
  if ! have_wasm_target && ! have_conda_tools && have rustup; then
    rustup target add "$WASM" 2>/dev/null || echo "dev: rustup could not add $WASM" >&2
  fi
  if have_wasm_target && have trunk && have wasm-opt; then return; fi

  if have_conda_tools || conda_install conda "rust=$CONDA_RUST" "rust-std-$WASM=$CONDA_RUST" \
    "trunk=$TRUNK" "binaryen=$BINARYEN"; then
    wasm_path=$CACHE/conda/bin:
    have cargo || PATH=$PATH:$CACHE/conda/bin
  elif have_wasm_target; then
    # Trunk downloads wasm-opt by itself.
    have trunk || cargo_install trunk "$TRUNK" trunk --locked
  else
    fail "Rust with the $WASM target is needed. Install rustup (https://rustup.rs) or" \
      "micromamba (https://mamba.readthedocs.io), then run this again."
  fi
}

need_wasm_tools() {
  [[ -z ${wasm_tools_found:-} ]] || return 0
  need_rust_and_trunk
  # The program must be of exactly the library's version.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  if [[ $(wasm-bindgen --version 2>/dev/null) != "wasm-bindgen $version" ]]; then
    cargo_install wasm-bindgen-cli "$version" wasm-bindgen
  fi
  wasm_tools_found=yes
}

need_node_modules() {
  if ! have npm; then
    [[ -x $CACHE/node/bin/npm ]] || conda_install node "nodejs>=20" ||
      fail "the tests need Node.js 20 or later (https://nodejs.org)."
    PATH=$CACHE/node/bin:$PATH
  fi
  if [[ ! node_modules/.package-lock.json -nt package-lock.json ]]; then
    step "Installing the npm packages"
    npm ci --no-audit --no-fund
  fi
}

need_shellcheck() {
  PATH=$PATH:$CACHE/shellcheck/bin
  have shellcheck || apt_install shellcheck || conda_install shellcheck shellcheck ||
    { have brew && brew install shellcheck; } ||
    fail "the linters need ShellCheck (https://www.shellcheck.net)."
}

have_chromium() {
  node --input-type=module --eval \
    'import { findChromium } from "./tests/browser/support/chromium.mjs";
     process.exit(findChromium() ? 0 : 1);'
}

need_chromium() {
  have_chromium && return
  # Ubuntu's package is only a pointer to a snap, so there Playwright's own build is used.
  if grep -qs '^ID=debian' /etc/os-release && apt_install chromium; then return; fi
  step "Installing Playwright's Chromium"
  npx playwright install --no-shell chromium ||
    fail "the tests need Chromium or Chrome. Install one, or set CHROMIUM to its path."
}

have_firefox() {
  node --input-type=module --eval \
    'import { findFirefox } from "./tests/browser/support/firefox.mjs";
     process.exit(findFirefox() ? 0 : 1);'
}

need_firefox() {
  PATH=$PATH:$CACHE/firefox/bin
  have_firefox && return
  if grep -qs '^ID=debian' /etc/os-release && apt_install firefox-esr; then return; fi
  conda_install firefox firefox ||
    fail "the tests need Firefox. Install it, or set FIREFOX to its path."
}

need_python() {
  PATH=$PATH:$CACHE/python/bin
  have python3 || apt_install python3 || conda_install python python ||
    fail "the tests need Python 3, whose web server must be able to serve the site."
}
