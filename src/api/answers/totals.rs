//! The guesses that whole strategies take.

use super::as_text;
use crate::analysis::{Plan, Tally};
use crate::proof::{self, Replay, Settings, Totals};
use crate::{Code, Rules};
use serde::Serialize;

/// How a strategy did. `histogram[0]` counts the games that were won in one guess.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Simulation {
    pub games: u64,
    pub total: u64,
    pub worst: usize,
    pub over_limit: u64,
    pub histogram: Vec<u64>,
    #[serde(serialize_with = "as_text")]
    pub seed: u64,
}

/// The best way to play, with the text of its tree file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Solution {
    pub games: u64,
    pub total: u64,
    pub misses: u64,
    pub worst: usize,
    pub guess: String,
    pub proven: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub openings: Vec<Opening>,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub tree: String,
}

/// A first guess, and what best play after it takes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Opening {
    pub guess: String,
    pub total: u64,
    pub misses: u64,
}

/// How a tree plays. `misses` counts the secrets that it finds only past the guess limit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Verification {
    pub games: u64,
    pub total: u64,
    pub misses: u64,
    pub worst: usize,
    pub histogram: Vec<u64>,
}

impl Simulation {
    pub(crate) fn new(plan: &Plan, tally: &Tally) -> Self {
        Self {
            games: tally.games(),
            total: tally.total(),
            worst: tally.worst(),
            over_limit: tally.over_limit(plan.rules.max_guesses()),
            histogram: tally.histogram().to_vec(),
            seed: plan.seed,
        }
    }
}

impl Solution {
    /// Without its tree.
    #[doc(hidden)]
    pub fn new(rules: &Rules, best: &proof::Solution, settings: Settings) -> Self {
        let opening = |&(guess, Totals { misses, total }): &(Code, Totals)| Opening {
            guess: rules.format_code(&guess),
            total,
            misses,
        };
        Self {
            games: best.games,
            total: best.total,
            misses: best.misses,
            worst: best.worst,
            guess: rules.format_code(&best.tree.guess()),
            proven: settings.width.is_none() && settings.strategy.is_none(),
            openings: best.openings.iter().map(opening).collect(),
            tree: String::new(),
        }
    }
}

impl Verification {
    #[doc(hidden)]
    pub fn new(Replay { tally, misses, .. }: &Replay) -> Self {
        let (games, total, worst) = (tally.games(), tally.total(), tally.worst());
        Self { games, total, misses: *misses, worst, histogram: tally.histogram().to_vec() }
    }
}
