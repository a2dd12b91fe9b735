# shellcheck shell=bash
# The earlier version against which the benchmark measures this one.

BASELINE=601d943

# Sets `baseline` to a folder with that commit's source. Today's tools build it, so that a
# comparison shows what the code changed and not what the compiler did.
unpack_baseline() {
  baseline=$CACHE/baseline-$BASELINE-rust-$(rustc --version | cut -d ' ' -f 2)
  [[ ! -f $baseline/Cargo.toml ]] || return 0
  git cat-file -e "$BASELINE^{commit}" 2>/dev/null ||
    fail "the benchmark compares with commit $BASELINE, which this copy lacks. It needs a clone" \
      "with the whole history: in a shallow one, run 'git fetch --unshallow'."
  mkdir -p "$baseline"
  git archive "$BASELINE" | tar -x -C "$baseline"
}

# Runs a command in that folder.
in_baseline() (
  cd "$baseline" || exit
  need_wasm_bindgen
  CARGO_TARGET_DIR=$baseline/target "$@"
)

# The same folder, with its dist/.
need_baseline() {
  unpack_baseline
  [[ ! -f $baseline/dist/index.html ]] || return 0
  step "Building $BASELINE in $baseline (a few minutes, once)"
  in_baseline with_wasm_tools trunk build --release --locked
}
