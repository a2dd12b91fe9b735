//! The verdicts on a game's rows.

use super::{as_text, is_false};
use crate::Turn;
use crate::analysis;
use crate::api::Game;
use serde::Serialize;

pub use crate::analysis::MissedChance;

/// Each row up to the first win, and whether the guess limit was reached without one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Review {
    pub rows: Vec<ReviewRow>,
    #[serde(skip_serializing_if = "is_false")]
    pub lost: bool,
}

/// One guess against best play; `docs/review.md` defines loss, luck and the grades.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ReviewRow {
    pub guess: String,
    #[serde(serialize_with = "as_text")]
    pub before: u128,
    #[serde(serialize_with = "as_text")]
    pub after: u128,
    pub expected: f64,
    pub still_needed: f64,
    pub loss: f64,
    pub luck: f64,
    pub best: String,
    pub missed_chance: Option<MissedChance>,
    pub grade: &'static str,
    pub exact: bool,
    pub before_at_least: bool,
    pub after_at_least: bool,
    pub count_exact: bool,
    #[serde(skip_serializing_if = "is_false")]
    pub illegal: bool,
}

impl Review {
    #[doc(hidden)]
    pub fn new(game: &Game, rows: &[analysis::ReviewRow]) -> Self {
        let rules = &game.rules;
        let row =
            |((turn, illegal), row): ((Turn, Option<&str>), &analysis::ReviewRow)| ReviewRow {
                guess: illegal.map_or_else(|| rules.format_code(&turn.guess), str::to_owned),
                before: row.before.value(),
                after: row.after.value(),
                expected: row.expected,
                still_needed: row.still_needed,
                loss: row.loss,
                luck: row.luck,
                best: rules.format_code(&row.best),
                missed_chance: row.missed_chance,
                grade: row.grade.name(),
                exact: row.exact,
                before_at_least: row.before.is_floor(),
                after_at_least: row.after.is_floor(),
                count_exact: row.before.is_exact() && row.after.is_exact(),
                illegal: illegal.is_some(),
            };
        let turns = Vec::from_iter(game.turns().map(|(turn, _)| turn));
        let lost = analysis::lost_at(rules, &turns).is_some();
        Self { rows: game.turns().zip(rows).map(row).collect(), lost }
    }
}
