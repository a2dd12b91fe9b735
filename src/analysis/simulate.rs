//! Plays a whole plan, on several threads.

use super::simulator::{Branch, Simulator};
use super::{Plan, SimulationError, Tally};
use crate::solver::engine::MAX_LISTED;
use crate::solver::{HintError, Strategy};
use std::sync::{Condvar, Mutex, PoisonError};

/// Plays every game of `plan` to its end, and tells `progress` how many are done.
///
/// One thread means the caller's own, which is all that WebAssembly has.
pub fn simulate(
    plan: &Plan,
    threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Tally, SimulationError> {
    let games = plan.game_count()?;
    let queue = Queue { plan, games, shared: Mutex::default(), changed: Condvar::new() };
    if threads > 1 {
        std::thread::scope(|scope| {
            for _ in 1..threads.min(Queue::MAX_THREADS) {
                // Fewer threads than asked for give the same result.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || queue.work(progress));
            }
            queue.work(progress);
        });
    } else {
        queue.work(progress);
    }
    let shared = queue.shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    shared.refusal.map_or(Ok(shared.tally), |refusal| Err(refusal.into()))
}

struct Queue<'a> {
    plan: &'a Plan,
    games: u64,

    shared: Mutex<Shared>,
    changed: Condvar,
}

#[derive(Default)]
struct Shared {
    open: Vec<Branch>,
    /// The games that have been begun.
    dealt: u64,
    /// The threads that may yet add to `open`.
    busy: usize,
    tally: Tally,
    refusal: Option<HintError>,
}

impl Queue<'_> {
    const MAX_THREADS: usize = 256;

    fn work(&self, progress: &(dyn Fn(u64) + Sync)) {
        let mut simulator = Simulator::forgetful(self.plan);
        let lock = || self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        // Games are dealt in batches, so that memory does not grow with their number. Random games
        // share no guesses, so nothing is lost by dealing them a few at a time.
        let batch = if self.plan.strategy == Strategy::Random { 1024 } else { MAX_LISTED as u64 };
        let mut shared = lock();
        while shared.refusal.is_none() {
            let branch = shared.open.pop();
            let games = shared.dealt..self.games.min(shared.dealt.saturating_add(batch));
            if branch.is_none() {
                if games.is_empty() && shared.busy == 0 {
                    return;
                } else if games.is_empty() {
                    shared = self.changed.wait(shared).unwrap_or_else(PoisonError::into_inner);
                    continue;
                }
                shared.dealt = games.end;
            }
            shared.busy += 1;
            drop(shared);
            let (mut tally, mut open) = (Tally::default(), Vec::new());
            let refusal = match branch {
                Some(branch) => simulator.step(branch, &mut tally, &mut open).err(),
                None => {
                    simulator.begin(games, &mut tally, &mut open);
                    None
                }
            };
            shared = lock();
            shared.busy -= 1;
            shared.open.append(&mut open);
            shared.tally.merge(&tally);
            shared.refusal = shared.refusal.or(refusal);
            progress(shared.tally.games());
            self.changed.notify_all();
        }
    }
}
