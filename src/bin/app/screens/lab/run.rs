//! An experiment under way. Strategies take turns on all the lab's workers, so that a run that is
//! stopped has games of each.

use super::experiment::{Experiment, FormError};
use crate::services::jobs::{JobError, JobReply, Task};
use crate::state::Env;
use crate::state::tally::mean;
use code_breaker::Strategy;
use code_breaker::analysis::{Games, SimulationError, Tally};
use code_breaker::job::{Simulate, Simulated};
use serde::{Deserialize, Serialize};
use std::ops::Range;

pub enum RunAction {
    /// From the worker with this index.
    Simulated(usize, JobReply<Simulate>),
    /// That of the strategy whose turn it is.
    TimeIsUp,
}

/// A strategy's first turn is short, so that all are soon on show.
const FIRST_TURN_MS: u32 = 250;
/// Each later one is so much longer, since a turn starts without what the last had worked out.
const TURN_GROWTH: u32 = 4;
/// A browser's timer holds no more than 31 bits.
const LONGEST_TURN_MS: u32 = 1 << 30;

pub struct LabRun {
    pub experiment: Experiment,
    /// The games that each strategy is to play.
    pub games: u64,
    pub series: Vec<Series>,
    pub workers: usize,
    turn: Option<Stint>,
}

struct Stint {
    /// An index into `series`.
    series: usize,
    /// The job that each worker is on.
    jobs: Vec<Option<Task>>,
    /// The series' games and time when the turn began.
    before: (u64, u32),
    /// Its time is up once this is gone.
    timer: Option<Task>,
}

/// One strategy's results so far.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Series {
    pub strategy: Strategy,
    pub stage: SeriesStage,
    pub tally: Tally,
    /// The time of the slowest worker, added up over the turns.
    pub milliseconds: u32,
    /// The games that each worker has still to play.
    #[serde(skip)]
    left: Vec<Range<u64>>,
    #[serde(skip)]
    turn_ms: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeriesStage {
    Waiting,
    Playing,
    Done,
    Stopped,
    Failed(JobError),
}

impl LabRun {
    pub fn new(experiment: Experiment, workers: usize) -> Result<Self, FormError> {
        let rules = experiment.setup.rules.clone();
        let games = experiment.plan(Strategy::Auto).game_count().map_err(|error| match error {
            SimulationError::Opening(error) => FormError::Opening(error, rules),
            _ => FormError::TooManySecrets(rules.secret_count()),
        })?;
        let shares = games.min(workers.max(1) as u64);
        let edge = |share: u64| games * share / shares;
        let series = |&strategy| Series {
            strategy,
            stage: SeriesStage::Waiting,
            tally: Tally::default(),
            milliseconds: 0,
            left: (0..shares).map(|share| edge(share)..edge(share + 1)).collect(),
            turn_ms: FIRST_TURN_MS,
        };
        let series = experiment.strategies.iter().map(series).collect();
        Ok(Self { experiment, games, series, workers: shares as usize, turn: None })
    }

    pub fn playing(&self) -> Option<&Series> {
        self.series.iter().find(|series| series.stage == SeriesStage::Playing)
    }

    /// The standard error of the mean, unless chance has no part in it or one game is all there is.
    pub fn standard_error(&self, series: &Series) -> Option<f64> {
        let sampled = self.experiment.games != Games::All
            || series.stage != SeriesStage::Done
            || series.strategy == Strategy::Random;
        let (games, mean) = (series.tally.games() as f64, series.mean()?);
        let mut squares = 0.0;
        for (index, &count) in series.tally.histogram().iter().enumerate() {
            let distance = (index + 1) as f64 - mean;
            squares += count as f64 * distance * distance;
        }
        (sampled && games > 1.0).then(|| (squares / (games - 1.0) / games).sqrt())
    }

    /// Gives the turn to the next strategy that has games left.
    pub fn advance(&mut self, env: &Env<RunAction>) {
        let (count, first) =
            (self.series.len(), self.turn.take().map_or(0, |turn| turn.series + 1));
        let mut order = (first..first + count).map(|index| index % count);
        let Some(index) = order.find(|&index| self.series[index].stage == SeriesStage::Waiting)
        else {
            return;
        };
        let series = &mut self.series[index];
        let plan = self.experiment.plan(series.strategy);
        let start = |(worker, games): (usize, &Range<u64>)| {
            let wrap = move |reply| RunAction::Simulated(worker, reply);
            (!games.is_empty())
                .then(|| env.start(Simulate { plan: plan.clone(), games: games.clone() }, wrap))
        };
        self.turn = Some(Stint {
            series: index,
            jobs: series.left.iter().enumerate().map(start).collect(),
            before: (series.tally.games(), series.milliseconds),
            timer: Some(env.after(series.turn_ms, || RunAction::TimeIsUp)),
        });
        series.stage = SeriesStage::Playing;
        series.turn_ms = series.turn_ms.saturating_mul(TURN_GROWTH).min(LONGEST_TURN_MS);
    }

    pub fn time_is_up(&mut self, env: &Env<RunAction>) {
        if let Some(turn) = &mut self.turn {
            turn.timer = None;
        }
        self.pass_turn_on(env);
    }

    /// A slow game is waited for, but not a proof, which may never end.
    fn pass_turn_on(&mut self, env: &Env<RunAction>) {
        let Some(turn) = self.turn.as_ref().filter(|turn| turn.timer.is_none()) else { return };
        let others_wait = self.series.iter().any(|series| series.stage == SeriesStage::Waiting);
        let series = &mut self.series[turn.series];
        let has_played = series.tally.games() > turn.before.0;
        if others_wait && (has_played || series.strategy == Strategy::Optimal) {
            series.stage = SeriesStage::Waiting;
            self.advance(env);
        }
    }

    pub fn stop(&mut self) {
        self.turn = None;
        for series in &mut self.series {
            if matches!(series.stage, SeriesStage::Waiting | SeriesStage::Playing) {
                series.stage = SeriesStage::Stopped;
            }
        }
    }

    pub fn receive(&mut self, worker: usize, reply: JobReply<Simulate>, env: &Env<RunAction>) {
        let Some(turn) = &mut self.turn else { return };
        let series = &mut self.series[turn.series];
        series.stage = match reply {
            JobReply::News(Simulated { tally, milliseconds }) => {
                series.tally.merge(&tally);
                series.left[worker].start += tally.games();
                series.milliseconds =
                    series.milliseconds.max(turn.before.1.saturating_add(milliseconds));
                if series.tally.games() < self.games {
                    return self.pass_turn_on(env);
                }
                SeriesStage::Done
            }
            JobReply::Answer(Ok(())) => return turn.jobs[worker] = None,
            JobReply::Answer(Err(SimulationError::Refused(error))) => {
                // The games that it happened to manage are no fair sample.
                series.tally = Tally::default();
                SeriesStage::Failed(JobError::Refused(error))
            }
            JobReply::Answer(Err(_)) => SeriesStage::Failed(JobError::Crashed),
            JobReply::Failed(failure) => SeriesStage::Failed(failure),
        };
        self.advance(env);
    }
}

impl Series {
    pub fn mean(&self) -> Option<f64> {
        mean(self.tally.histogram())
    }

    /// The games won in exactly so many guesses.
    pub fn won_in(&self, guesses: usize) -> u64 {
        self.tally.histogram().get(guesses.wrapping_sub(1)).copied().unwrap_or(0)
    }
}
