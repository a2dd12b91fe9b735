//! Explains clues that no code fits: which rows clash, and what would mend them.

mod conflict;
mod corrections;
mod slips;
mod unlisted;

pub use unlisted::Unlisted;

use crate::dice::Dice;
use crate::rules::{Code, Convention, Event, Reply, Rules};
use crate::solver::candidates::survey::{Effort, Survey};
use crate::solver::hint::{accept, check_events};
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::{Pulse, Work};
use crate::solver::{HintError, Question};
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};

/// What is wrong with some clues. A "row" here is any event, by its index in
/// [`Question::history`], from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Diagnosis {
    /// Rows that are proved not to be all true; empty if the board is too large for a proof.
    pub conflict: Vec<usize>,
    /// The rows whose correction alone would do.
    pub suspects: Vec<Suspect>,
    /// The suspects whose guess may have been mistyped instead, in the same order.
    pub mistyped: Vec<Mistyped>,
    /// Whether `conflict` is known to be minimal, and `suspects` to list every feedback that fits.
    pub complete: bool,
    /// The neighbouring conventions under which some code fits every row.
    pub conventions: Vec<Convention>,
    /// What fits every row, if the rules have a list that lacks the secret.
    pub unlisted: Unlisted,
}

/// A row that may have been mis-scored, or another event that may be untrue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Suspect {
    /// Its index.
    pub row: usize,
    /// The feedback with which some code fits every row, nearest to the given one first.
    /// Empty unless it is a whole row.
    pub would_fit: Vec<Reply>,
    /// For any other event, those of its kind that would fit in its place, the nearest first. For a
    /// move there may be none, and then leaving it out would do.
    pub instead: Vec<Event>,
}

/// A row whose feedback would be right for a slightly different guess.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mistyped {
    /// Its index.
    pub row: usize,
    /// A few guesses with one symbol changed or two swapped, the likeliest first.
    pub guesses: Vec<Code>,
}

/// Explains a question that got [`HintError::Contradiction`] or [`HintError::NoneFound`].
pub fn diagnose(
    question: &Question,
    progress: &mut dyn FnMut(f32),
) -> Result<Diagnosis, HintError> {
    let (rules, events) = (&question.rules, &question.events);
    check_events(rules, events)?;
    let progress = RefCell::new(progress);
    let done = Cell::new(0.0);
    let pulse = &|| progress.borrow_mut()(done.get());
    let stage = |from: f32, share: f32| {
        done.set(from + share / 3.0);
        pulse();
    };
    let mut diagnoser =
        Diagnoser { engine: Engine::new(rules.clone()), events, complete: true, pulse };
    let conflict = diagnoser.conflict(&|share| stage(0.0, share));
    // A correction has to break up every conflict, so it lies within any one of them.
    let rows = if conflict.is_empty() { (0..events.len()).collect() } else { conflict.clone() };
    let (mut suspects, mut mistyped) = (Vec::new(), Vec::new());
    for (index, &row) in rows.iter().enumerate() {
        stage(1.0 / 3.0, index as f32 / rows.len() as f32);
        let (suspect, slip) = diagnoser.corrections(row, rows.len());
        suspects.extend(suspect);
        mistyped.extend(slip);
    }
    stage(2.0 / 3.0, 0.0);
    Ok(Diagnosis {
        conflict,
        suspects,
        mistyped,
        complete: diagnoser.complete,
        conventions: conventions(rules, events, pulse),
        unlisted: Unlisted::find(rules, events, pulse),
    })
}

/// The neighbouring conventions under which some code fits `events`, or clues.
///
/// The feedback may be such as no code could give under `rules`.
pub fn conventions(
    rules: &Rules,
    events: &[impl Copy + Into<Event>],
    pulse: Pulse,
) -> Vec<Convention> {
    let events = Event::list(events);
    let explains = |convention: &Convention| {
        let other = convention.rules(rules.clone());
        let Some(converted) = convention.events(&events) else { return false };
        let survey = || {
            Survey::take(&Engine::new(other.clone()), &converted, 0, Effort::QUICK, &|_| pulse())
        };
        (other != *rules || converted != events)
            && check_events(&other, &converted).is_ok()
            && accept(&survey()).is_ok()
    };
    Convention::ALL.into_iter().filter(explains).collect()
}

struct Diagnoser<'a> {
    engine: Engine,
    events: &'a [Event],
    complete: bool,
    pulse: Pulse<'a>,
}

impl Diagnoser<'_> {
    /// Whether no code fits `events`, if `limit` is enough to know.
    fn clash(&self, events: &[Event], limit: Work) -> Option<bool> {
        let survey = Survey::exact(&self.engine.rules, events, &mut Dice::new(0), limit, &|_| {
            (self.pulse)()
        })?;
        Some(survey.codes.is_empty())
    }
}
