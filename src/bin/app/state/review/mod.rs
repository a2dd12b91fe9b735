//! The review of a game, and the solver's own game beside it. Any screen can open one.

#[cfg(test)]
mod tests;

use super::hint::{Failure, Status};
use super::lane::Lane;
use super::setup::Setup;
use super::{Effect, Env, Part};
use code_breaker::analysis::ReviewRow;
use code_breaker::game::{Game, Mode};
use code_breaker::job::{Job, JobId, Reply};
use code_breaker::{Clue, Code};

/// A game to review, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub setup: Setup,
    /// Each clue with the number that its row has on the board.
    pub rows: Vec<(usize, Clue)>,
    /// How many of the rows were a puzzle's clues, for which the player gets no grade.
    pub given: usize,
    /// Once it is known, the solver can play against it.
    pub secret: Option<Code>,
}

impl Record {
    /// One side of a game. The secret is in it only once the game is over.
    pub fn of(game: &Game, side: usize) -> Self {
        let (round, setup) = (&game.sides[side].round, Setup::from(game));
        Self {
            // A puzzle's rows are clues, not turns that count towards a limit.
            setup: if game.mode == Mode::Puzzle { setup.without_limit() } else { setup },
            rows: (1..).zip(round.clues().iter().copied()).collect(),
            given: round.given(),
            secret: game.is_over().then(|| round.codemakers_secret()),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub record: Record,
    /// One for each row, once it has been computed.
    pub verdicts: Vec<Option<ReviewRow>>,
    pub status: Status,
    pub replay: Replay,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Replay {
    clues: Vec<Clue>,
    /// How many rows the player has asked to see.
    wanted: usize,
    pub status: Status,
}

#[derive(Clone, Copy, Debug)]
pub enum ReviewAction {
    Stop,
    Retry,
    /// Show one more row of the solver's game, or after its last the first again.
    Step,
    StepToEnd,
}

/// What the rows add up to, in guesses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub won_in: Option<usize>,
    pub expected: f64,
    pub loss: f64,
    pub luck: f64,
    pub exact: bool,
}

impl Review {
    pub fn open(mut record: Record, env: &mut Env) -> Self {
        if let Some(win) = record.rows.iter().position(|(_, clue)| clue.is_win()) {
            record.rows.truncate(win + 1);
        }
        let verdicts = vec![None; record.rows.len()];
        let mut review = Self { record, verdicts, status: Status::Idle, replay: Replay::default() };
        if !review.verdicts.is_empty() {
            review.update(ReviewAction::Retry, env);
        }
        review
    }

    pub fn close(self, env: &mut Env) {
        env.release(Lane::Review);
        env.release(Lane::Replay);
    }

    pub fn summary(&self) -> Option<Summary> {
        let (rows, expected) = (&self.record.rows, self.verdicts.first()?.as_ref()?.expected);
        let won_in = rows.last()?.1.is_win().then_some(rows.len());
        let mut summary = Summary { won_in, expected, loss: 0.0, luck: 0.0, exact: true };
        for verdict in &self.verdicts {
            let verdict = verdict.as_ref()?;
            summary.loss += verdict.loss;
            summary.luck += verdict.luck;
            summary.exact &= verdict.exact;
        }
        Some(summary)
    }

    pub fn update(&mut self, action: ReviewAction, env: &mut Env) {
        let Record { setup, rows, secret, .. } = &self.record;
        match action {
            ReviewAction::Stop if matches!(self.status, Status::Running(..)) => {
                env.release(Lane::Review);
                self.status = Status::Stopped;
            }
            ReviewAction::Stop => {}
            ReviewAction::Retry => {
                let job = Job::Review(setup.rules, rows.iter().map(|row| row.1).collect());
                self.status = Status::Running(env.start_job(job), None);
            }
            ReviewAction::Step | ReviewAction::StepToEnd => {
                let (Some(secret), replay) = (secret, &mut self.replay) else { return };
                if replay.wanted == 0 || matches!(replay.status, Status::Failed(_)) {
                    let id = env.start_job(Job::Replay(setup.rules, *secret));
                    *replay = Replay { status: Status::Running(id, None), ..Replay::default() };
                }
                replay.wanted = match action {
                    ReviewAction::StepToEnd => usize::MAX,
                    _ if replay.is_over() => 1,
                    _ => replay.shown().len() + 1,
                };
                env.effects.push(Effect::Reveal(Part::Replay));
            }
        }
    }

    /// Takes news of a job, unless it is not one of those awaited.
    pub fn receive(&mut self, id: JobId, reply: &Result<Reply, Failure>, env: &mut Env) {
        let (lane, status) = match (self.status, self.replay.status) {
            (Status::Running(awaited, _), _) if awaited == id => (Lane::Review, &mut self.status),
            (_, Status::Running(awaited, _)) if awaited == id => {
                (Lane::Replay, &mut self.replay.status)
            }
            _ => return,
        };
        match reply {
            Ok(Reply::Graded(done, rows)) => {
                *status = Status::Running(id, Some(*done));
                for &(index, row) in rows {
                    if let Some(verdict) = self.verdicts.get_mut(index) {
                        *verdict = Some(row);
                    }
                }
            }
            Ok(Reply::Played(clue)) => {
                self.replay.clues.push(*clue);
                if self.replay.clues.len() <= self.replay.wanted {
                    env.effects.push(Effect::Reveal(Part::Replay));
                }
            }
            last => {
                *status = match *last {
                    Ok(Reply::Studied(Err(error))) => Status::Failed(Failure::Refused(error)),
                    Err(failure) => Status::Failed(failure),
                    Ok(_) => Status::Idle,
                };
                env.release(lane);
            }
        }
    }
}

impl Replay {
    pub fn is_begun(&self) -> bool {
        self.wanted > 0
    }

    pub fn shown(&self) -> &[Clue] {
        &self.clues[..self.wanted.min(self.clues.len())]
    }

    /// Whether the winning row is on show.
    pub fn is_over(&self) -> bool {
        self.shown().last().is_some_and(Clue::is_win)
    }

    /// Whether a row that was asked for is still being computed.
    pub fn is_behind(&self) -> bool {
        self.wanted > self.clues.len() && matches!(self.status, Status::Running(..))
    }
}
