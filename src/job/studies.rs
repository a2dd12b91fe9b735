//! The jobs that study whole games, and send what they have found as they go.

use super::{PROGRESS_INTERVAL_MS, Reply, Share, Throttle};
use crate::analysis::{self, Plan, ReviewUpdate, SimulationError, Simulator, Tally};
use crate::rules::{Clue, Rules};
use crate::solver::{HintError, Strategy};
use std::mem::take;

/// Bounds a worker's memory, however many games it is given.
const LARGEST_BATCH: u64 = 20_000;

pub(super) fn review(
    rules: &Rules,
    clues: &[Clue],
    now: &dyn Fn() -> f64,
    send: &mut dyn FnMut(Reply),
) -> Result<(), HintError> {
    let mut throttle = Throttle { last: now() };
    let (mut done, mut rows) = (0.0, Vec::new());
    analysis::review(rules, clues, &mut |update| {
        match update {
            ReviewUpdate::Progress(share) => done = share,
            ReviewUpdate::Row(index, row) => rows.push((index, row)),
        }
        if throttle.admits(now()) {
            send(Reply::Graded(done, take(&mut rows)));
        }
    })?;
    send(Reply::Graded(1.0, rows));
    Ok(())
}

pub(super) fn simulate(
    plan: &Plan,
    share: Share,
    now: &dyn Fn() -> f64,
    send: &mut dyn FnMut(Reply),
) -> Result<(), SimulationError> {
    let start = now();
    let count = u128::from(plan.game_count()?);
    let edge = |index: u128| (count * index / u128::from(share.of)) as u64;
    let mut games = edge(share.index.into())..edge(u128::from(share.index) + 1);
    let mut simulator = Simulator::new(plan)?;
    let mut throttle = Throttle { last: start };
    let (mut size, mut unsent, mut before) = (1, Tally::default(), start);
    while !games.is_empty() {
        let end = games.end.min(games.start.saturating_add(size));
        unsent.merge(&simulator.play(games.start..end)?);
        games.start = end;
        let after = now();
        size = next_batch(size, after - before);
        before = after;
        if throttle.admits(after) || games.is_empty() {
            send(Reply::Tally(take(&mut unsent), (after - start) as u32));
        }
    }
    Ok(())
}

pub(super) fn optimum(rules: &Rules) -> Result<Vec<u64>, SimulationError> {
    let plan = Plan::new(*rules, Strategy::Optimal);
    Ok(Simulator::new(&plan)?.play(0..plan.game_count()?)?.histogram().to_vec())
}

/// A game takes from a microsecond to minutes, so the clock sizes the batches. No tally depends on it.
fn next_batch(size: u64, milliseconds: f64) -> u64 {
    match milliseconds / PROGRESS_INTERVAL_MS {
        ..0.5 => (size * 2).min(LARGEST_BATCH),
        2.0.. => size.div_ceil(2),
        _ => size,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn batches_settle_near_a_tenth_of_a_second_and_stay_bounded() {
        let settled = |from: u64, game_ms: f64| {
            (0..40).fold(from, |size, _| next_batch(size, size as f64 * game_ms))
        };
        assert_eq!(settled(1, 1.0), 64);
        assert_eq!(settled(1, 0.0), LARGEST_BATCH);
        assert_eq!(settled(LARGEST_BATCH, 5000.0), 1);
    }
}
