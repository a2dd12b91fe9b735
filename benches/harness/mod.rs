//! Starts a benchmark, natively or in a worker.

/// Takes the words that pick workloads, a clock in milliseconds, and a way to print a line.
type Measure = fn(&[String], fn() -> f64, fn(&str));

/// A line with the best of three runs, since other programs can only add time. Long work runs once.
pub fn time(name: &str, now_ms: fn() -> f64, work: &dyn Fn() -> String) -> String {
    let (mut best, mut result) = (f64::MAX, String::new());
    for _ in 0..3 {
        let start = now_ms();
        result = work();
        best = best.min(now_ms() - start);
        if best > 10_000.0 {
            break;
        }
    }
    format!("{name:<38}{best:>9.1} ms   {result}")
}

#[cfg(not(target_arch = "wasm32"))]
pub fn run(measure: Measure) {
    use std::{sync::LazyLock, time::Instant};

    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    let filters: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    println!("Native, {:?}", fearless_simd::Level::new());
    measure(&filters, || START.elapsed().as_secs_f64() * 1e3, |line| println!("{line}"));
}

#[cfg(target_arch = "wasm32")]
pub fn run(measure: Measure) {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(js_namespace = performance)]
        fn now() -> f64;
        #[wasm_bindgen(js_name = postMessage)]
        fn post(line: &str);
        #[wasm_bindgen(thread_local_v2, js_name = benchFilters)]
        static FILTERS: Vec<String>;
    }
    FILTERS.with(|filters| measure(filters, now, post));
}
