//! Judges one guess in place of another, as the review would have.

use super::{Grade, Proofs, Reviewer};
use crate::rules::{Code, Event, Rules};
use crate::solver::hint::{accept, check_events};
use crate::solver::shared::meter::Pulse;
use crate::solver::{HintError, Question};
use serde::{Deserialize, Serialize};

/// The verdict on a guess that was not played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Retry {
    /// The guess in one word.
    pub grade: Grade,
    /// The guesses lost against best play.
    pub loss: f64,
    /// Whether the loss is exact; otherwise it is an estimate.
    pub exact: bool,
    /// A best guess: the guess itself, if it is one.
    pub best: Code,
}

impl Retry {
    /// Whether the guess is the best or nearly: it loses under 0.1 guesses, and no chance to win.
    pub fn is_good_enough(&self) -> bool {
        self.grade <= Grade::Good
    }
}

/// How good `guess` would have been after the `earlier` events.
pub fn retry(
    rules: &Rules,
    earlier: &[Event],
    guess: Code,
    pulse: Pulse,
) -> Result<Retry, HintError> {
    let row = Event::unscored(guess);
    check_events(rules, &[earlier, &[row]].concat())?;
    let proofs = &Proofs::default();
    let (mut reviewer, progress) = (Reviewer::new(rules.clone(), proofs), &|_| pulse());
    let survey = reviewer.survey(earlier, progress);
    accept(&survey)?;
    let weight = reviewer.weigh(&Question::of_events(rules, earlier), &survey, guess, progress);
    let is_wasted = !survey.admits(rules, earlier, &guess)
        && reviewer.told_nothing(&row, earlier, &survey, survey.count);
    Ok(Retry {
        grade: if is_wasted { Grade::Wasted } else { weight.grade() },
        loss: weight.loss,
        exact: weight.exact,
        best: weight.best(rules, guess),
    })
}
