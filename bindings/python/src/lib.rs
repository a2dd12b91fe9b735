//! The native half of the Python package. `code_breaker/__init__.py` gives it names and types.

use code_breaker::Solver;
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

/// Each look for Ctrl-C takes the GIL, which other threads may hold for milliseconds.
const BETWEEN_LOOKS: Duration = Duration::from_millis(50);

static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::new);

/// Ends a call on all its threads once a signal's handler has raised an exception.
struct Interruption {
    caller: ThreadId,
    last_look: Mutex<Instant>,
    raised: OnceLock<PyErr>,
}

impl Interruption {
    fn check(&self) {
        // Python runs handlers only on its own thread.
        if thread::current().id() == self.caller
            && let Ok(mut last_look) = self.last_look.lock()
            && last_look.elapsed() > BETWEEN_LOOKS
        {
            if let Err(error) = Python::attach(|py| py.check_signals()) {
                self.raised.get_or_init(|| error);
            }
            *last_look = Instant::now();
        }
        if self.raised.get().is_some() {
            // Unlike a panic, this prints nothing.
            resume_unwind(Box::new(()));
        }
    }

    /// For work that is done by other threads, while the caller would only wait.
    fn watch(&self, work: impl FnOnce() -> String + Send) -> String {
        thread::scope(|scope| {
            let worker = scope.spawn(work);
            while !worker.is_finished() {
                self.check();
                thread::sleep(Duration::from_millis(2));
            }
            worker.join().unwrap_or_else(|payload| resume_unwind(payload))
        })
    }
}

/// `Solver::call`, without the GIL.
#[pyfunction]
fn call(py: Python<'_>, method: &str, arguments: &str) -> PyResult<String> {
    let interruption = Arc::new(Interruption {
        caller: thread::current().id(),
        last_look: Mutex::new(Instant::now()),
        raised: OnceLock::new(),
    });
    let watched = interruption.clone();
    let solver = SOLVER.with_progress(move |_| watched.check());
    let work = || match method {
        "review_many" | "solve" => interruption.watch(|| solver.call(method, arguments)),
        _ => solver.call(method, arguments),
    };
    py.detach(|| catch_unwind(AssertUnwindSafe(work)).ok()).ok_or_else(|| {
        let fault = || PyRuntimeError::new_err(format!("{method} failed; please report this bug"));
        interruption.raised.get().map_or_else(fault, |error| error.clone_ref(py))
    })
}

#[pymodule]
mod _engine {
    #[pymodule_export]
    use super::call;
}
