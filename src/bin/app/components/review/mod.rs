//! The review of a game, and the solver's own game beside it.

mod past_game;
mod retry;
mod retry_view;
mod row;
#[cfg(test)]
mod tests;
mod view;
mod words;

use crate::services::Landmark;
use crate::services::jobs::{JobReply, Task};
use crate::state::record::GameRecord;
use crate::state::skill::{Skill, worth};
use crate::state::standing::fill_in;
use crate::state::work::{JobSlot, JobState};
use crate::state::{Env, Model, cache};
use code_breaker::Turn;
use code_breaker::analysis::{self, ReviewRow};
use code_breaker::job::{self, FindOverlooked, GradeGame};
use code_breaker::reasons::Overlooked;
use code_breaker::rules::Event;
pub use past_game::PastGame;
use retry::{RetryAction, SecondTry};
pub use view::ReviewButton;

struct Review {
    record: GameRecord,
    /// One for each row, once it has been computed.
    verdicts: Vec<Option<ReviewRow>>,
    work: JobSlot,
    replay: SolverGame,
    /// What each costly row went against, up to the last that has been asked about.
    overlooked: Vec<Option<Overlooked>>,
    looking: Option<Task>,
    retry: Option<SecondTry>,
    /// The indices of the costly rows whose best guess the player has asked for.
    revealed: Vec<usize>,
}

#[derive(Default)]
struct SolverGame {
    clues: Vec<Turn>,
    /// How many rows the player has asked to see.
    wanted: usize,
    work: JobSlot,
}

enum ReviewAction {
    Stop,
    Retry,
    /// Show one more row of the solver's game, or after its last the first again.
    Step,
    StepToEnd,
    Graded(JobReply<GradeGame>),
    Replayed(JobReply<job::ReplayGame>),
    Overlooked(usize, JobReply<FindOverlooked>),
    /// Go back to before the row with this index, or return to the review.
    TryAgain(Option<usize>),
    Retrying(RetryAction),
    Reveal(usize),
}

/// What the rows add up to, in guesses.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Summary {
    played: usize,
    /// What best play would still need on average, unless the secret was found.
    still_needed: Option<f64>,
    expected: f64,
    loss: f64,
    luck: f64,
    /// What the facts and items between the rows saved.
    facts: f64,
    exact: bool,
    /// The number of the last row that threw away a chance to win.
    missed_chance: Option<usize>,
    skill: Skill,
    /// The index of the row that earned least, if any but the winning one fell short.
    costliest: Option<usize>,
}

impl Model for Review {
    type Action = ReviewAction;

    fn update(&mut self, action: ReviewAction, env: &Env<ReviewAction>) {
        let (GameRecord { setup, events, secret, .. }, replay) = (&self.record, &mut self.replay);
        match action {
            ReviewAction::Stop => self.work.stop(),
            ReviewAction::Retry => {
                let events = events.iter().map(|&(_, event)| event).collect();
                let job = cache::grading(setup.rules.clone(), events, &env.shelf);
                self.work.start(job, ReviewAction::Graded, env);
            }
            ReviewAction::Step | ReviewAction::StepToEnd => {
                let Some(secret) = *secret else { return };
                if replay.wanted == 0 || matches!(replay.work.status(), JobState::Failed(_)) {
                    *replay = SolverGame::default();
                    let job = job::ReplayGame { rules: setup.rules.clone(), secret };
                    replay.work.start(job, ReviewAction::Replayed, env);
                }
                replay.wanted = match action {
                    ReviewAction::StepToEnd => usize::MAX,
                    _ if replay.is_over() => 1,
                    _ => replay.shown().len() + 1,
                };
                env.reveal(Landmark::Replay);
            }
            ReviewAction::Graded(JobReply::News(graded)) => {
                self.work.advance(graded.done);
                fill_in(&mut self.verdicts, graded);
            }
            ReviewAction::Graded(JobReply::Answer(answer)) => {
                if let Some(proofs) = self.work.finish(answer) {
                    cache::save_proofs(&setup.rules, &proofs, &env.shelf);
                }
                self.look_further(env);
            }
            // A row without it still names the row that ruled its guess out.
            ReviewAction::Overlooked(index, reply) => {
                let found = if let JobReply::Answer(Ok(found)) = reply { found } else { None };
                self.overlooked.resize(index, None);
                self.overlooked.push(found);
                self.look_further(env);
            }
            ReviewAction::TryAgain(index) => {
                self.retry = index.map(|index| SecondTry::new(&self.record, index));
            }
            ReviewAction::Retrying(action) => {
                if let Some(retry) = &mut self.retry {
                    retry.update(action, &env.map(ReviewAction::Retrying));
                    self.revealed.extend(retry.gave_in.then_some(retry.index));
                }
            }
            ReviewAction::Reveal(index) => self.revealed.push(index),
            ReviewAction::Graded(JobReply::Failed(failure)) => self.work.fail(failure),
            ReviewAction::Replayed(JobReply::News(clue)) => {
                replay.clues.push(clue);
                if replay.clues.len() <= replay.wanted {
                    env.reveal(Landmark::Replay);
                }
            }
            ReviewAction::Replayed(JobReply::Answer(answer)) => _ = replay.work.finish(answer),
            ReviewAction::Replayed(JobReply::Failed(failure)) => replay.work.fail(failure),
        }
    }
}

impl Review {
    fn open(mut record: GameRecord, env: &Env<ReviewAction>) -> Self {
        if let Some(win) = record.events.iter().position(|(_, event)| event.is_win()) {
            record.events.truncate(win + 1);
        }
        let verdicts = vec![None; record.rows().len()];
        let mut review = Self {
            record,
            verdicts,
            work: JobSlot::default(),
            replay: SolverGame::default(),
            overlooked: Vec::new(),
            looking: None,
            retry: None,
            revealed: Vec::new(),
        };
        if !review.verdicts.is_empty() {
            review.update(ReviewAction::Retry, env);
        }
        review
    }

    /// Whether the guess with this index was worse than good.
    fn is_costly(&self, index: usize) -> bool {
        self.verdicts[index].is_some_and(|verdict| verdict.grade > analysis::Grade::Good)
    }

    fn costly(&self) -> impl Iterator<Item = usize> {
        (0..self.verdicts.len()).filter(|&index| self.is_costly(index))
    }

    /// Whether a row can be tried again, and its best guess has not been asked for.
    fn hides_best(&self, index: usize) -> bool {
        self.is_costly(index) && self.record.player.is_none() && !self.revealed.contains(&index)
    }

    /// Asks what the next costly guess overlooked.
    fn look_further(&mut self, env: &Env<ReviewAction>) {
        let next = self.costly().find(|&index| index >= self.overlooked.len());
        self.looking = next.map(|index| {
            let (record, rules) = (&self.record, self.record.setup.rules.clone());
            let (events, guess) = (record.numbered_before(index), record.rows()[index].1.guess);
            let job = FindOverlooked { rules, events, guess };
            env.start(job, move |reply| ReviewAction::Overlooked(index, reply))
        });
    }

    fn summary(&self) -> Option<Summary> {
        let verdicts: Vec<_> = self.verdicts.iter().copied().collect::<Option<_>>()?;
        let (rows, last) = (self.record.rows(), verdicts.last()?);
        let missed = verdicts.iter().rposition(|verdict| verdict.missed_chance.is_some());
        Some(Summary {
            played: rows.len(),
            still_needed: (!Event::from(rows.last()?.1).is_win()).then_some(last.still_needed),
            expected: verdicts[0].expected,
            loss: verdicts.iter().map(|verdict| verdict.loss).sum(),
            luck: verdicts.iter().map(|verdict| verdict.luck).sum(),
            facts: analysis::saved_by_facts(&verdicts),
            exact: verdicts.iter().all(|verdict| verdict.exact),
            missed_chance: missed.map(|index| rows[index].0),
            skill: Skill::of(&verdicts)?,
            costliest: (0..verdicts.len())
                .filter(|&index| {
                    worth(&verdicts[index]) < 1.0 && !Event::from(rows[index].1).is_win()
                })
                .min_by(|&a, &b| worth(&verdicts[a]).total_cmp(&worth(&verdicts[b]))),
        })
    }
}

impl SolverGame {
    fn is_begun(&self) -> bool {
        self.wanted > 0
    }

    fn shown(&self) -> &[Turn] {
        &self.clues[..self.wanted.min(self.clues.len())]
    }

    /// Whether the winning row is on show.
    fn is_over(&self) -> bool {
        self.shown().last().is_some_and(Turn::is_win)
    }

    /// Whether a row that was asked for is still being computed.
    fn is_behind(&self) -> bool {
        self.wanted > self.clues.len() && self.work.is_running()
    }
}
