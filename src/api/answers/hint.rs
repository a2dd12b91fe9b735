//! A hint, or why no code fits.

use super::{Reading, as_text, from_one, is_false, written};
use crate::api::Game;
use crate::solver::{self, Report};
use crate::{Basis, Feedback, Reply, WinChance};
use serde::Serialize;

/// The codes that are left, and the guess to play.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    #[serde(serialize_with = "as_text")]
    pub count: u128,
    pub count_exact: bool,
    #[serde(skip_serializing_if = "is_false")]
    pub count_at_least: bool,
    pub guess: Option<String>,
    pub basis: &'static str,
    pub possible: bool,
    pub solved: bool,
    pub average: Option<f64>,
    pub win_chance: Option<WinChance>,
    pub sure_win: Option<SureWin>,
    pub candidates: Vec<String>,
    #[serde(skip_serializing_if = "is_false")]
    pub assumes_equal_odds: bool,
    #[serde(flatten)]
    pub reading: Reading,
}

/// So many guesses always win, beginning with this one.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct SureWin {
    pub guesses: u32,
    pub guess: String,
    pub least: bool,
}

/// Rows that cannot all be true, and what would mend them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Diagnosis {
    #[serde(serialize_with = "as_text")]
    pub count: u128,
    pub conflict: Vec<usize>,
    pub suspects: Vec<Suspect>,
    pub mistyped: Vec<Mistyped>,
    pub complete: bool,
    pub conventions: Vec<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unlisted: Option<Unlisted>,
    #[serde(flatten)]
    pub reading: Reading,
}

/// A row whose correction alone would do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Suspect {
    pub row: usize,
    pub would_fit: Vec<Fit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub instead: Option<Vec<String>>,
}

/// Hits and blows, or another kind of reply in the strict form.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Fit {
    Counts(Feedback),
    Other(String),
}

/// The guesses for which a row's own reply would fit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Mistyped {
    pub row: usize,
    pub guesses: Vec<String>,
}

/// What fits besides the listed secrets.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Unlisted {
    pub guesses: Vec<String>,
    pub patterns: Vec<String>,
}

impl Hint {
    #[doc(hidden)]
    pub fn new(game: &Game, report: &Report) -> Self {
        let (rules, crate::Hint { count, suggestion, assumes_equal_odds, .. }) =
            (&game.rules, report.hint);
        let sure_win = |solver::SureWin { guesses, guess, least }| SureWin {
            guesses,
            guess: rules.format_code(&guess),
            least,
        };
        Self {
            count: count.value(),
            count_exact: count.is_exact(),
            count_at_least: count.is_floor(),
            guess: suggestion.map(|it| rules.format_code(&it.guess)),
            basis: suggestion.map_or(Basis::Proven, |it| it.basis).name(),
            possible: suggestion.is_some_and(|it| it.possible),
            solved: suggestion.is_none(),
            average: suggestion.and_then(|it| it.average),
            win_chance: suggestion.and_then(|it| it.chance),
            sure_win: report.sure_win.map(sure_win),
            candidates: written(rules, &report.examples),
            assumes_equal_odds,
            reading: Reading::new(game),
        }
    }
}

impl Diagnosis {
    #[doc(hidden)]
    pub fn new(game: &Game, found: &solver::Diagnosis) -> Self {
        let rules = &game.rules;
        let fit = |&reply: &Reply| {
            reply.feedback().map_or_else(|| Fit::Other(rules.format_reply(reply)), Fit::Counts)
        };
        let suspect = |it: &solver::Suspect| Suspect {
            row: it.row + 1,
            would_fit: it.would_fit.iter().map(fit).collect(),
            instead: it
                .would_fit
                .is_empty()
                .then(|| it.instead.iter().map(|event| rules.format_event(event)).collect()),
        };
        let slip = |it: &solver::Mistyped| Mistyped {
            row: it.row + 1,
            guesses: written(rules, &it.guesses),
        };
        let solver::Unlisted { guesses, patterns } = &found.unlisted;
        let unlisted =
            || Unlisted { guesses: written(rules, guesses), patterns: written(rules, patterns) };
        Self {
            count: 0,
            conflict: from_one(&found.conflict),
            suspects: found.suspects.iter().map(suspect).collect(),
            mistyped: found.mistyped.iter().map(slip).collect(),
            complete: found.complete,
            conventions: found.conventions.iter().map(|it| it.name()).collect(),
            unlisted: (!patterns.is_empty()).then(unlisted),
            reading: Reading::new(game),
        }
    }
}
