//! The mean loss of each of many games, for the statistics.

use super::{Proofs, review::Reviewer};
use crate::rules::{Event, Rules, Turn};
use crate::solver::HintError;
use crate::solver::shared::meter::Pulse;

/// How well one game was played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeanLoss {
    /// The mean of its review's losses; 0 for a game without a guess.
    pub mean: f64,
    /// Whether all of them are exact.
    pub exact: bool,
}

/// Tells `done` of each game by its index. A game that cannot be reviewed is passed over, and
/// the first such error is the result.
pub fn losses(
    rules: &Rules,
    games: &[Vec<Turn>],
    pulse: Pulse,
    done: &mut dyn FnMut(usize, MeanLoss),
) -> Result<(), HintError> {
    // The limit sways grades only.
    let proofs = &Proofs::default();
    let mut reviewer = Reviewer::new(rules.without_limit(), proofs);
    let mut outcome = Ok(());
    for (index, clues) in games.iter().enumerate() {
        let rows = if clues.is_empty() {
            Ok(Vec::new())
        } else {
            reviewer.review(&Event::list(clues), &mut |_| pulse())
        };
        outcome = outcome.and(rows.map(|rows| {
            let total = rows.iter().fold(0.0, |total, row| total + row.loss);
            let mean = total / rows.len().max(1) as f64;
            done(index, MeanLoss { mean, exact: rows.iter().all(|row| row.exact) });
        }));
    }
    outcome
}
