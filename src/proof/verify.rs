//! Plays a tree against every secret with the plain scorer. No table, bound or symmetry is used.

use super::TreeFile;
use super::read::place;
use crate::analysis::Tally;
use crate::rules::{Code, Event, Rules, Turn};
use crate::solver::candidates::survey::{Coverage, Effort, Survey};
use crate::solver::hint::{accept, check_events};
use crate::solver::shared::engine::Engine;
use crate::solver::{HintError, Question, Tree};
use thiserror::Error;

/// How a tree that finds every secret plays.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// Every game, counted to its end.
    pub tally: Tally,
    /// The secrets that are found only past the guess limit.
    pub misses: u64,
    /// The first of those.
    pub first_miss: Option<Code>,
}

/// Why a tree has no total.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[allow(missing_docs, reason = "the messages say what each is")]
pub enum VerifyError {
    #[error("the tree misses the secret {secret}: it has no guess {place}")]
    Missed { secret: String, place: String },
    #[error(
        "the tree's position has too many secrets to play them all, or they are too hard to list"
    )]
    TooLarge,
    #[error("the tree's events: {0}")]
    Events(#[from] HintError),
}

impl TreeFile {
    /// Plays every secret that fits the events.
    #[doc(hidden)]
    pub fn verify(&self) -> Result<Replay, VerifyError> {
        let survey = survey(&Engine::new(self.rules.clone()), &self.events)?;
        if !matches!(survey.coverage, Coverage::All) {
            return Err(VerifyError::TooLarge);
        }
        let left = Question::of_events(&self.rules, &self.events[..]).guesses_left();
        replay(&self.rules, &self.tree, &survey.codes, left)
    }
}

/// The codes that fit `events`; at least one.
pub(super) fn survey(engine: &Engine, events: &[Event]) -> Result<Survey, HintError> {
    check_events(&engine.rules, events)?;
    let survey = Survey::take(engine, events, 0, Effort::full(&engine.rules, 1), &|_| {});
    accept(&survey).map(|()| survey)
}

pub(super) fn replay(
    rules: &Rules,
    tree: &Tree,
    secrets: &[Code],
    left: Option<usize>,
) -> Result<Replay, VerifyError> {
    let (mut tally, mut first_miss) = (Tally::default(), None);
    for secret in secrets {
        let guesses = play(rules, tree, secret)?;
        tally.record(guesses, 1);
        if left.is_some_and(|left| guesses > left) {
            first_miss.get_or_insert(*secret);
        }
    }
    Ok(Replay { misses: tally.over_limit(left), tally, first_miss })
}

/// The guesses of one game.
fn play(rules: &Rules, mut tree: &Tree, secret: &Code) -> Result<usize, VerifyError> {
    let mut rows = Vec::new();
    while tree.guess != *secret {
        let reply = rules.reply(secret, &tree.guess);
        rows.push(Turn { guess: tree.guess, reply });
        tree = tree.after(reply).ok_or_else(|| VerifyError::Missed {
            secret: rules.format_code(secret),
            place: place(rules, &rows),
        })?;
    }
    Ok(rows.len() + 1)
}
