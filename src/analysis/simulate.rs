//! Plays a whole plan.

use super::{Plan, SimulationError, Simulator, Tally};

/// Plays every game of `plan` to its end, and tells `progress` how many are done.
///
/// The result is the same on any number of threads. Without the `threads` feature, or where no thread
/// can be started, the caller's own thread plays all.
pub fn simulate(
    plan: &Plan,
    #[cfg_attr(not(feature = "threads"), expect(unused_variables))] threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Tally, SimulationError> {
    let games = plan.game_count()?;
    #[cfg(feature = "threads")]
    if let Some(pool) = super::parallel::pool(threads) {
        return Ok(super::parallel::play(pool, plan, games, progress)?);
    }
    let mut simulator = Simulator::forgetful(plan);
    let (mut tally, mut open) = (Tally::default(), Vec::new());
    for batch in plan.batches(games) {
        simulator.begin(batch, &mut tally, &mut open, &|| {});
        progress(tally.games());
        while let Some(branch) = open.pop() {
            simulator.step(branch, &mut tally, &mut open, &|| {})?;
            progress(tally.games());
        }
    }
    Ok(tally)
}
