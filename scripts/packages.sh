# shellcheck shell=bash
# Builds and tests the packages for Python and JavaScript.

PACKAGES=$PWD/target/packages

can_hold_tools() { python3 -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; }

need_python_tools() {
  local tools=$CACHE/python-tools
  if ! cmp -s scripts/python-tools.txt "$tools/installed.txt"; then
    need_python
    can_hold_tools || { apt_install python3-venv && can_hold_tools; } ||
      { conda_install python "python>=3.11" && PATH=$CACHE/python/bin:$PATH; } ||
      fail "the Python package needs Python 3.11 or later, with its module venv."
    step "Installing the Python tools into $tools"
    python3 -m venv --clear "$tools"
    "$tools/bin/python" -m pip install --quiet --disable-pip-version-check -r scripts/python-tools.txt
    cp scripts/python-tools.txt "$tools/installed.txt"
  fi
  [[ $PATH == "$tools/bin:"* ]] || PATH=$tools/bin:$PATH
}

package_python() {
  need_rust
  need_linker
  need_python_tools
  step "The wheel, built from the source archive"
  rm -f "$PACKAGES"/code_breaker-*
  maturin build --quiet --release --locked --sdist --out "$PACKAGES"
}

package_js() {
  local folder=target/npm
  need_wasm_tools
  need_wasm_opt
  need_node_modules
  step "The npm package"
  with_wasm_tools cargo build --release --locked --target "$WASM" --package code-breaker-js
  rm -rf "$folder" "$PACKAGES"/code-breaker-*.tgz
  mkdir -p "$PACKAGES"
  cp -R bindings/js/package "$folder"
  rm "$folder/engine.d.ts"
  cp LICENSE-* "$folder"
  cp docs/javascript.md "$folder/README.md"
  wasm-bindgen --target web --no-typescript --out-dir "$folder" --out-name engine \
    "${CARGO_TARGET_DIR:-target}/$WASM/release/code_breaker_js.wasm"
  wasm-opt -O3 "$folder/engine_bg.wasm" -o "$folder/engine_bg.wasm"
  npm pack --silent --pack-destination "$PACKAGES" "./$folder"
}

# with_packages COMMAND: runs it with both packages installed outside the checkout, in $INSTALLED.
with_packages() (
  INSTALLED=$(mktemp -d)
  trap 'rm -rf "$INSTALLED"' EXIT
  python -m pip install --quiet --disable-pip-version-check --target "$INSTALLED/python" "$PACKAGES"/*.whl
  npm install --silent --no-audit --no-fund --prefix "$INSTALLED" "$PACKAGES"/*.tgz
  export INSTALLED PYTHONPATH=$INSTALLED/python
  "$@"
)

run_package_tests() {
  pytest --quiet -p no:cacheprovider tests/packages
  node --test tests/packages/npm.test.mjs
}

test_packages() {
  need_python_tools
  need_node_modules
  need_chromium
  step "The packages, installed outside the checkout"
  CODEBREAKER=$(built codebreaker test --test cli --no-run)
  CODEBREAKER=$CODEBREAKER with_packages run_package_tests
}
