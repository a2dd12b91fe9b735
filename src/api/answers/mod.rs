//! What a [`Solver`](crate::Solver) answers. Serialised, these are the command line's JSON and the
//! packages' results, and `docs/command-line.md` tells what each field means.
//!
//! Codes are text, and rows and positions count from 1.
#![allow(missing_docs, reason = "the fields are described once, for all four interfaces")]

mod explanation;
mod hint;
mod puzzle;
mod reading;
mod review;
mod totals;

pub use explanation::{Explanation, Finding, Step};
pub use hint::{Diagnosis, Fit, Hint, Mistyped, SureWin, Suspect, Unlisted};
pub use puzzle::Puzzle;
pub use reading::{Board, Fact, Reading, Row, Score, Skipped};
pub use review::{MissedChance, Review, ReviewRow};
pub use totals::{Opening, Simulation, Solution, Verification};

use crate::{Code, Rules};
use serde::Serializer;
use std::fmt::Display;

/// For a number that can exceed what JSON holds.
fn as_text<S: Serializer>(number: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(number)
}

fn is_false(flag: &bool) -> bool {
    !flag
}

fn from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}

fn written(rules: &Rules, codes: &[Code]) -> Vec<String> {
    codes.iter().map(|code| rules.format_code(code)).collect()
}
