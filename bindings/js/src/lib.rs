//! The WebAssembly half of the npm package. `package/index.js` gives it names and types.

use code_breaker::Solver;
use std::sync::LazyLock;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Date)]
    fn now() -> f64;
}

/// Safari ends a stopped worker only when it next calls JavaScript.
static SOLVER: LazyLock<Solver> = LazyLock::new(|| Solver::new().with_progress(|_| _ = now()));

/// `Solver::call`. Only strings cross over and nothing is thrown here, so nothing can leak.
#[wasm_bindgen]
pub fn call(method: &str, request: &str) -> String {
    SOLVER.call(method, request)
}
