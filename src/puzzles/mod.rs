//! Puzzles that are graded by their reasoning: made on demand, numbered, or dated.
//!
//! What [`make`] gives for a seed changes whenever the techniques do. The [`ladder`] and the
//! puzzle [`of_day`] never change, since they are read from tables and use no technique.

mod daily;
mod grade;
mod ladder;
mod make;
mod rating;

pub use daily::{grade_of_day, of_day};
pub use grade::Grade;
pub use ladder::{Rung, ladder};
pub use make::{Aim, check, make};
pub use rating::{PlayerRating, technique_at};

use crate::rules::{Code, Preset, Rules, Turn};
use serde::{Deserialize, Serialize};

/// The version of the generator. It goes up whenever a seed gives another puzzle than before.
pub const GENERATOR: u32 = 1;

/// Rows that exactly one code fits.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The board.
    pub rules: Rules,
    /// The answer.
    pub secret: Code,
    /// The rows' guesses.
    pub guesses: Vec<Code>,
    /// How hard it is.
    pub grade: Grade,
    /// The same on the scale of a [`PlayerRating`].
    pub rating: u16,
}

impl Puzzle {
    /// The rows.
    pub fn clues(&self) -> Vec<Turn> {
        clues(&self.rules, &self.secret, &self.guesses)
    }

    /// Reads the words of a table's line: preset, grade, rating, secret and guesses.
    fn read<'a>(mut words: impl Iterator<Item = &'a str>) -> Option<Self> {
        let rules = Preset::from_name(words.next()?)?.rules();
        let grade = Grade::new(words.next()?.parse().ok()?)?;
        let rating = words.next()?.parse().ok()?;
        let mut codes = words.map(|word| rules.parse_code(word).ok());
        let (secret, guesses) = (codes.next()??, codes.collect::<Option<_>>()?);
        Some(Self { rules: rules.clone(), secret, guesses, grade, rating })
    }
}

fn clues(rules: &Rules, secret: &Code, guesses: &[Code]) -> Vec<Turn> {
    guesses.iter().map(|&guess| rules.turn(secret, &guess)).collect()
}

/// The lines of a table, without its comments.
fn lines(table: &str) -> impl Iterator<Item = &str> + Clone {
    table.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}
