//! An experiment under way. Strategies play one after another, each on all the lab's workers.

use super::experiment::{Experiment, Fault};
use crate::state::Env;
use crate::state::hint::Failure;
use crate::state::lane::Lane;
use code_breaker::Strategy;
use code_breaker::analysis::{Games, SimulationError, Tally};
use code_breaker::job::{Job, JobId, Reply, Share};

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub experiment: Experiment,
    /// The games that each strategy is to play.
    pub games: u64,
    pub series: Vec<Series>,
    /// The job that each worker is on.
    jobs: Vec<Option<JobId>>,
}

/// One strategy's results so far.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub strategy: Strategy,
    pub stage: Stage,
    pub tally: Tally,
    /// The time of the slowest worker.
    pub milliseconds: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Waiting,
    Playing,
    Done,
    Stopped,
    Failed(Failure),
}

impl Run {
    pub fn new(experiment: Experiment, workers: usize) -> Result<Self, Fault> {
        let rules = experiment.setup.rules;
        let games = experiment.plan(Strategy::Auto).game_count().map_err(|error| match error {
            SimulationError::Opening(error) => Fault::Opening(error, rules),
            _ => Fault::TooManySecrets(rules.secret_count()),
        })?;
        let series = |&strategy| Series {
            strategy,
            stage: Stage::Waiting,
            tally: Tally::default(),
            milliseconds: 0,
        };
        let series = experiment.strategies.iter().map(series).collect();
        let jobs = vec![None; games.min(workers as u64) as usize];
        Ok(Self { experiment, games, series, jobs })
    }

    pub fn playing(&self) -> Option<&Series> {
        self.series.iter().find(|series| series.stage == Stage::Playing)
    }

    pub fn workers(&self) -> usize {
        self.jobs.len()
    }

    /// The standard error of the mean, unless chance has no part in it or one game is all there is.
    pub fn standard_error(&self, series: &Series) -> Option<f64> {
        let sampled = self.experiment.games != Games::All
            || series.stage != Stage::Done
            || series.strategy == Strategy::Random;
        let (games, mean) = (series.tally.games() as f64, series.mean()?);
        let mut squares = 0.0;
        for (index, &count) in series.tally.histogram().iter().enumerate() {
            let distance = (index + 1) as f64 - mean;
            squares += count as f64 * distance * distance;
        }
        (sampled && games > 1.0).then(|| (squares / (games - 1.0) / games).sqrt())
    }

    /// Shares the next strategy's games out, or after the last lets the workers go.
    pub fn advance(&mut self, env: &mut Env) {
        let mut next = self.series.iter_mut().find(|series| series.stage == Stage::Waiting);
        let of = self.jobs.len() as u8;
        for (index, job) in (0..of).zip(&mut self.jobs) {
            *job = next.as_mut().map(|series| {
                series.stage = Stage::Playing;
                env.start_job(Job::Simulate(
                    self.experiment.plan(series.strategy),
                    Share { index, of },
                ))
            });
            if job.is_none() {
                env.release(Lane::Lab(index));
            }
        }
    }

    pub fn stop(&mut self, env: &mut Env) {
        for series in &mut self.series {
            if matches!(series.stage, Stage::Waiting | Stage::Playing) {
                series.stage = Stage::Stopped;
            }
        }
        self.advance(env);
    }

    /// Takes news of a job, unless it is not one of those awaited.
    pub fn receive(&mut self, id: JobId, reply: &Result<Reply, Failure>, env: &mut Env) {
        let job = self.jobs.iter_mut().find(|job| **job == Some(id));
        let series = self.series.iter_mut().find(|series| series.stage == Stage::Playing);
        let (Some(job), Some(series)) = (job, series) else { return };
        series.stage = match *reply {
            Ok(Reply::Tally(ref tally, milliseconds)) => {
                series.tally.merge(tally);
                series.milliseconds = series.milliseconds.max(milliseconds);
                return;
            }
            Ok(Reply::Simulated(Ok(()))) => {
                *job = None;
                if self.jobs.iter().any(Option::is_some) {
                    return;
                }
                Stage::Done
            }
            Ok(Reply::Simulated(Err(SimulationError::Refused(error)))) => {
                // The games that it happened to manage are no fair sample.
                series.tally = Tally::default();
                Stage::Failed(Failure::Refused(error))
            }
            Ok(_) => Stage::Failed(Failure::Crashed),
            Err(failure) => Stage::Failed(failure),
        };
        self.advance(env);
    }
}

impl Series {
    pub fn mean(&self) -> Option<f64> {
        let games = self.tally.games();
        (games > 0).then(|| self.tally.total() as f64 / games as f64)
    }

    /// The games won in exactly so many guesses.
    pub fn won_in(&self, guesses: usize) -> u64 {
        self.tally.histogram().get(guesses.wrapping_sub(1)).copied().unwrap_or(0)
    }
}
