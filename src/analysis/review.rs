//! Grades each guess of a game, and tells skill from luck.
//!
//! `V(S)` is the average guesses that best play needs from candidates `S`, and `Q(S, g)` the same
//! when `g` is played first. A row's loss is `Q − V`. Its luck is `Q − 1 − V(S′)`, where `S′` is
//! what the reply left. What facts and moves take off `V` between two rows belongs to neither. So a
//! won game took `V(start) + Σ loss − Σ luck − facts` guesses. In any other game that sum is the
//! guesses played plus `V` of what they left.

pub(super) mod retry;
mod weigh;

use super::estimate::GrowthModel;
use super::limit::MissedChance;
use super::proofs::Proofs;
use crate::rules::{Code, Event, Rules, Turn, since_last_move};
use crate::solver::candidates::survey::{Effort, Survey, is_small};
use crate::solver::hint::{accept, check_events};
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::{MILLI, Progress, Work};
use crate::solver::{Budget, Count, HintError, Question};
use serde::{Deserialize, Serialize};
use std::cell::RefCell;
use weigh::{THOROUGH, Weight};

/// The work of each proof before the first verdicts are told: sooner, against more that are exact.
const FIRST_PROVING: Work = 60 * MILLI;
/// The share of a review's progress that those verdicts stand for.
const FIRST_SHARE: f32 = 0.1;

/// A guess in one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Grade {
    /// No loss (below 0.02 if estimated) and no missed chance, or the best play within the limit.
    Best,
    /// A loss below 0.1 guesses.
    Good,
    /// A loss below 0.3 guesses.
    Inaccuracy,
    /// A larger loss, or a missed chance to win within the guess limit.
    Mistake,
    /// Its reply was known beforehand.
    Wasted,
}

impl Grade {
    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Wasted => "wasted",
        }
    }
}

/// The verdict on one row. Its averages, loss and luck ignore the guess limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewRow {
    /// The codes possible before the guess.
    pub before: Count,
    /// The codes possible after its reply.
    pub after: Count,
    /// The guesses that best play needs on average from here, this one included.
    pub expected: f64,
    /// The guesses that best play still needs on average after the reply; 0 after a win.
    pub still_needed: f64,
    /// The guesses lost against best play. Below 0 only for a guess that the rules forbid.
    pub loss: f64,
    /// The guesses saved by this reply, against the average reply.
    pub luck: f64,
    /// A best guess in its place, within the guess limit: the guess itself, if it is one.
    pub best: Code,
    /// The chance to win within the guess limit that the guess is known to have thrown away.
    pub missed_chance: Option<MissedChance>,
    /// Whether these figures are exact; otherwise they are estimates.
    pub exact: bool,
    /// The guess in one word.
    pub grade: Grade,
    /// The first event since the last move, by its index among all events, that shows the guess
    /// could not be the secret.
    pub ruled_out_by: Option<usize>,
}

/// The guesses that the facts and moves between these rows saved. A move makes it less.
pub fn saved_by_facts(rows: &[ReviewRow]) -> f64 {
    rows.windows(2).map(|pair| pair[0].still_needed - pair[1].expected).sum()
}

/// The guess limit, if the game reached it without a win.
pub fn lost_at(rules: &Rules, clues: &[Turn]) -> Option<usize> {
    let limit = rules.max_guesses()?;
    (!clues.get(..limit)?.iter().any(Turn::is_win)).then_some(limit)
}

/// News from a running review.
#[derive(Clone, Copy, Debug)]
pub enum ReviewUpdate {
    /// The share of the review that is done, from 0 to 1.
    Progress(f32),
    /// The verdict on the row with this index among the rows, in place of any earlier one. The last
    /// row is the quickest, and comes first.
    Row(usize, ReviewRow),
}

/// Reviews each row of `events`, or of clues, up to the first win. Each is judged by all before it.
pub fn review(
    rules: &Rules,
    events: &[impl Copy + Into<Event>],
    listener: &mut dyn FnMut(ReviewUpdate),
) -> Result<Vec<ReviewRow>, HintError> {
    review_with(rules, &Event::list(events), Budget::default(), &Proofs::default(), listener)
}

/// [`review`] with a `budget`. It uses and adds to the `proofs` of that budget on this board.
pub fn review_with(
    rules: &Rules,
    events: &[Event],
    budget: Budget,
    proofs: &Proofs,
    listener: &mut dyn FnMut(ReviewUpdate),
) -> Result<Vec<ReviewRow>, HintError> {
    Reviewer { budget, ..Reviewer::new(rules.clone(), proofs) }.review(events, listener)
}

/// The same [`review`], but it first tells estimates for the rows whose proofs are slow. It uses
/// and adds to the `proofs` of earlier reviews on this board.
pub fn review_in_steps(
    rules: &Rules,
    events: &[Event],
    proofs: &Proofs,
    listener: &mut dyn FnMut(ReviewUpdate),
) -> Result<Vec<ReviewRow>, HintError> {
    let mut reviewer = Reviewer::new(rules.clone(), proofs);
    // On a larger board the surveys take the time, and a second pass would repeat them.
    let first_share = if is_small(rules) { FIRST_SHARE } else { 1.0 };
    let mut pass = |reviewer: &mut Reviewer, from: f32, to: f32| {
        reviewer.review(events, &mut |update| match update {
            ReviewUpdate::Progress(share) => {
                listener(ReviewUpdate::Progress(from + share * (to - from)));
            }
            row => listener(row),
        })
    };
    reviewer.proving = if is_small(rules) { FIRST_PROVING } else { THOROUGH };
    let mut rows = pass(&mut reviewer, 0.0, first_share)?;
    if reviewer.was_hasty {
        reviewer.proving = THOROUGH;
        rows = pass(&mut reviewer, first_share, 1.0)?;
    }
    Ok(rows)
}

/// Reviews one game after another under the same rules.
pub(super) struct Reviewer<'a> {
    engine: Engine,
    effort: Effort,
    model: Option<GrowthModel>,
    proofs: &'a Proofs,
    budget: Budget,
    /// False once a search has run out of work: the larger sets of earlier rows would too.
    in_reach: bool,
    /// The work that each proof may take.
    proving: Work,
    /// Whether a proof has failed with less than the most work.
    was_hasty: bool,
}

impl<'a> Reviewer<'a> {
    pub fn new(rules: Rules, proofs: &'a Proofs) -> Self {
        let (engine, effort) = (Engine::new(rules.clone()), Effort::for_review(&rules));
        let (budget, proving) = (Budget::default(), THOROUGH);
        Self {
            engine,
            effort,
            model: None,
            proofs,
            budget,
            in_reach: true,
            proving,
            was_hasty: false,
        }
    }

    pub fn review(
        &mut self,
        events: &[Event],
        listener: &mut dyn FnMut(ReviewUpdate),
    ) -> Result<Vec<ReviewRow>, HintError> {
        let rules = &{ self.engine.rules.clone() };
        check_events(rules, events)?;
        let listener = RefCell::new(listener);
        let won = events.iter().position(Event::is_win);
        let played: Vec<(usize, Code)> = (events.iter().enumerate())
            .take(won.map_or(events.len(), |index| index + 1))
            .filter_map(|(index, event)| Some((index, event.row()?.guess)))
            .collect();
        let factor = self.budget.factor();
        let effort =
            if factor > 1 { Effort::full(rules, factor) } else { Effort::for_review(rules) };
        self.effort = effort.shared(played.len());
        let progress_from = |done: usize| {
            let (listener, steps) = (&listener, played.len() + 1);
            move |share: f32| {
                listener.borrow_mut()(ReviewUpdate::Progress((done as f32 + share) / steps as f32));
            }
        };
        let at_start = &|_| progress_from(0)(0.0);
        let end = Survey::take(&self.engine, events, 0, Effort::full(rules, factor), at_start);
        accept(&end)?;
        let (known, mut end) = (end.fitting().to_vec(), Some(end));

        let (mut rows, mut likely) = (Vec::new(), 0);
        // The index of the row that was reviewed last, and the count and the average before it.
        let mut next: Option<(usize, Count, f64)> = None;
        self.in_reach = true;
        for (row, &(index, guess)) in played.iter().enumerate().rev() {
            let (earlier, so_far) = (&events[..index], &events[..=index]);
            let (after, still_needed) = match next {
                Some((next, count, expected)) if next == index + 1 => (count, expected),
                _ => {
                    let progress = &progress_from(played.len() - row - 1);
                    let mut survey = (end.take().filter(|_| so_far.len() == events.len()))
                        .unwrap_or_else(|| self.survey(so_far, progress));
                    let count = Count::reckon(rules, so_far, &survey, &known);
                    likely = survey.raise_estimate(likely.max(count.value()));
                    // Before a move there may have been fewer codes than after it.
                    self.in_reach |= events[index..].iter().any(Event::is_move);
                    let question = Question::of_events(rules.without_limit(), so_far);
                    let mut expected = || self.weigh(&question, &survey, guess, progress).expected;
                    (count, if won == Some(index) { 0.0 } else { expected() })
                }
            };
            let progress = &progress_from(played.len() - row);
            let mut survey = self.survey(earlier, progress);
            let before = Count::reckon(rules, earlier, &survey, &known).raised_by(after);
            // The averages go by the likeliest count, even where only a floor can be shown.
            likely = survey.raise_estimate(likely.max(before.value()));
            let weight = self.weigh(&Question::of_events(rules, earlier), &survey, guess, progress);
            let Weight { expected, loss, exact, in_limit, .. } = weight;
            let told_nothing = self.told_nothing(&events[index], earlier, &survey, after);
            let moved = earlier.len() - since_last_move(earlier).len();
            let verdict = ReviewRow {
                before,
                after,
                expected,
                still_needed,
                loss,
                luck: expected + loss - 1.0 - still_needed,
                best: weight.best(rules, guess),
                missed_chance: in_limit.and_then(|verdict| verdict.missed),
                exact,
                grade: if told_nothing { Grade::Wasted } else { weight.grade() },
                ruled_out_by: (moved..index).find(|&other| !events[other].holds_for(rules, &guess)),
            };
            listener.borrow_mut()(ReviewUpdate::Row(row, verdict));
            rows.push(verdict);
            next = Some((index, before, expected));
        }
        rows.reverse();
        Ok(rows)
    }

    fn survey(&self, events: &[Event], progress: Progress) -> Survey {
        Survey::take(&self.engine, events, 0, self.effort, &|_| progress(0.0))
    }

    /// Whether the reply to `row` was known from the `earlier` events, which `survey` is of.
    fn told_nothing(&self, row: &Event, earlier: &[Event], survey: &Survey, after: Count) -> bool {
        let Some(Turn { guess, reply }) = row.turn().filter(|_| !row.is_win()) else {
            return false;
        };
        let is_the_same = |event: &Event| event.whole_turn().is_some_and(|it| it.guess == guess);
        since_last_move(earlier).iter().any(is_the_same)
            || match reply.is_whole() {
                true => survey.count.is_exact() && survey.count == after,
                // The number that is unknown here may have told the player something.
                false => survey
                    .all()
                    .is_some_and(|all| self.engine.split(all, &guess, false).groups == 1),
            }
    }
}
