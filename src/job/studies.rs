//! The jobs that study whole games, and tell what they have found as they go.

use super::{Job, Now, PROGRESS_INTERVAL_MS, Tell, Throttle, decode, encode, pulse};
use crate::analysis::{self, Plan, ReviewRow, ReviewUpdate, SimulationError, Simulator, Tally};
use crate::rules::{Code, Event, Rules, Turn};
use crate::solver::{HintError, Strategy};
use serde::{Deserialize, Serialize};
use std::mem::take;
use std::ops::Range;

/// Bounds a worker's memory, however many games it is given.
const LARGEST_BATCH: u64 = 20_000;

/// A verdict on each row of a game, given the events before it. Its answer is what has been proved
/// on this board, which spares a later job that is given it the same proofs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GradeGame {
    pub rules: Rules,
    pub events: Vec<Event>,
    /// The answer of an earlier job on this board, or nothing.
    pub proofs: Vec<u8>,
}

/// What [`GradeGame`] tells while it works.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Graded {
    /// The share that is done, from 0 to 1.
    pub done: f32,
    /// The verdicts since the last news, by row index. An exact one may follow an estimate.
    pub rows: Vec<(usize, ReviewRow)>,
}

impl Job for GradeGame {
    type News = Graded;
    type Answer = Result<Vec<u8>, HintError>;
    const HEAVY: bool = true;

    fn run(&self, now: Now, tell: Tell<Graded>) -> Self::Answer {
        let mut throttle = Throttle { last: now() };
        let (mut done, mut rows) = (0.0, Vec::new());
        let proofs = analysis::Proofs::from_list(decode(&self.proofs).unwrap_or_default());
        analysis::review_in_steps(&self.rules, &self.events, &proofs, &mut |update| {
            match update {
                ReviewUpdate::Progress(share) => done = share,
                ReviewUpdate::Row(index, row) => rows.push((index, row)),
            }
            if throttle.admits(now()) {
                tell(Graded { done, rows: take(&mut rows) });
            }
        })?;
        tell(Graded { done: 1.0, rows });
        Ok(encode(&proofs.to_list()))
    }
}

/// The solver's own game against a secret. Its news is each row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplayGame {
    pub rules: Rules,
    pub secret: Code,
}

impl Job for ReplayGame {
    type News = Turn;
    type Answer = Result<(), HintError>;
    const HEAVY: bool = true;

    fn run(&self, now: Now, tell: Tell<Turn>) -> Self::Answer {
        analysis::replay(&self.rules, &self.secret, &pulse(now), tell).map(drop)
    }
}

/// The mean loss of each of some games. A game that cannot be reviewed gets no news.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MeasureLosses {
    pub rules: Rules,
    /// The rows of each game.
    pub games: Vec<Vec<Turn>>,
}

/// What [`MeasureLosses`] tells of one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Measured {
    /// The game's place among the job's.
    pub index: usize,
    /// The mean loss of its guesses.
    pub mean: f64,
    /// Whether that is exact.
    pub exact: bool,
}

impl Job for MeasureLosses {
    type News = Measured;
    type Answer = Result<(), HintError>;
    const HEAVY: bool = true;

    fn run(&self, now: Now, tell: Tell<Self::News>) -> Self::Answer {
        analysis::losses(&self.rules, &self.games, &pulse(now), &mut |index, loss| {
            tell(Measured { index, mean: loss.mean, exact: loss.exact })
        })
    }
}

/// The best strategy's guesses against every secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ProveOptimum {
    pub rules: Rules,
}

impl Job for ProveOptimum {
    type News = ();
    type Answer = Result<Tally, SimulationError>;
    const HEAVY: bool = true;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        let plan = Plan::new(self.rules.clone(), Strategy::Optimal);
        Simulator::new(&plan)?.play(0..plan.game_count()?, &pulse(now))
    }
}

/// The games of a simulation that have these numbers, in their order.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Simulate {
    pub plan: Plan,
    /// The numbers of the games to play.
    pub games: Range<u64>,
}

/// What [`Simulate`] tells while it works.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Simulated {
    /// The games played since the last news.
    pub tally: Tally,
    /// The time since the job began.
    pub milliseconds: u32,
}

impl Job for Simulate {
    type News = Simulated;
    type Answer = Result<(), SimulationError>;
    const HEAVY: bool = true;

    fn run(&self, now: Now, tell: Tell<Simulated>) -> Self::Answer {
        let (plan, mut games, start) = (&self.plan, self.games.clone(), now());
        let mut simulator = Simulator::new(plan)?;
        let mut throttle = Throttle { last: start };
        let (mut size, mut unsent, mut before) = (1, Tally::default(), start);
        while !games.is_empty() {
            let end = games.end.min(games.start.saturating_add(size));
            unsent.merge(&simulator.play(games.start..end, &pulse(now))?);
            games.start = end;
            let after = now();
            size = next_batch(size, after - before);
            before = after;
            if throttle.admits(after) || games.is_empty() {
                tell(Simulated { tally: take(&mut unsent), milliseconds: (after - start) as u32 });
            }
        }
        Ok(())
    }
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
