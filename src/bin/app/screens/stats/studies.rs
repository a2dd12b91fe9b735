//! The figures that take a worker: the optimum of the rules, and each game's mean loss.

use crate::services::jobs::{JobError, JobReply, Task};
use crate::services::shelf::Shelf;
use crate::state::Env;
use crate::state::cache::{self, Cache, Figure};
use crate::state::tally::mean;
use code_breaker::game::{Game, Mode};
use code_breaker::job::{MeasureLosses, Measured, ProveOptimum};
use code_breaker::{Preset, Rules};

/// The proof for a larger board can take minutes. That of Bulls & Cows takes seconds.
const MOST_SECRETS: u128 = 1300;

#[derive(Default)]
pub struct Studies {
    cache: Cache,
    /// The job, with the keys of its answers.
    running: Option<(Task, Vec<String>)>,
    pub failure: Option<JobError>,
}

pub enum StudyReply {
    Optimum(JobReply<ProveOptimum>),
    Losses(JobReply<MeasureLosses>),
}

fn optimum_key(rules: &Rules) -> String {
    cache::board_key("optimum", rules)
}

fn loss_key(game: &Game) -> String {
    cache::key(&game.to_text())
}

pub fn has_optimum(rules: &Rules) -> bool {
    rules.secret_count() <= MOST_SECRETS
        || rules.without_limit() == Preset::BullsAndCows.rules().without_limit()
}

pub fn has_loss(game: &Game) -> bool {
    !matches!(game.mode, Mode::Puzzle | Mode::ItemDuel(_)) && !game.round().clues().is_empty()
}

impl Studies {
    pub fn load(shelf: &Shelf) -> Self {
        Self { cache: Cache::load(shelf), ..Self::default() }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// How many secrets the best strategy finds in one guess, in two, and so on.
    pub fn optimum(&self, rules: &Rules) -> Option<Vec<u64>> {
        let histogram = self.cache.get(&optimum_key(rules)).filter(|games| !games.is_empty())?;
        Some(histogram.iter().map(|&games| games.into()).collect())
    }

    /// The guesses that best play needs on average: the optimum's, or else par.
    pub fn best_play(&self, rules: &Rules) -> Option<Figure> {
        let proven = self.optimum(rules).as_deref().and_then(mean);
        let par = || self.cache.get_figure(&cache::board_key("par", rules));
        proven.map(|guesses| Figure { guesses, exact: true }).or_else(par)
    }

    pub fn loss(&self, game: &Game) -> Option<Figure> {
        self.cache.get_figure(&loss_key(game))
    }

    /// Asks for the next thing that is missing for these games, which share their rules.
    pub fn pursue(&mut self, games: &[&Game], env: &Env<StudyReply>) {
        let Some(rules) = games.first().map(|game| game.rules().clone()) else {
            return self.running = None;
        };
        let (mut keys, mut clues) = (Vec::new(), Vec::new());
        for game in games.iter().filter(|game| has_loss(game)) {
            let key = loss_key(game);
            if self.cache.get(&key).is_none() {
                keys.push(key);
                clues.push(game.round().clues().to_vec());
            }
        }
        let unproven = has_optimum(&rules) && self.cache.get(&optimum_key(&rules)).is_none();
        // Only a preset's proof is known to be quick, so no other may hold up the losses.
        let proving = unproven && (keys.is_empty() || Preset::of(&rules).is_some());
        if proving {
            keys = vec![optimum_key(&rules)];
        }
        let under_way = |(_, running): &(_, Vec<_>)| keys.iter().all(|key| running.contains(key));
        if keys.is_empty() {
            self.running = None;
        } else if !self.running.as_ref().is_some_and(under_way) {
            let task = match proving {
                true => {
                    env.start(ProveOptimum { rules: rules.without_limit() }, StudyReply::Optimum)
                }
                false => env.start(MeasureLosses { rules, games: clues }, StudyReply::Losses),
            };
            (self.running, self.failure) = (Some((task, keys)), None);
        }
    }

    /// Takes a reply, and tells whether the job has ended well.
    pub fn receive(&mut self, reply: StudyReply, shelf: &Shelf) -> bool {
        let numbers = match reply {
            StudyReply::Optimum(JobReply::News(())) => return false,
            StudyReply::Losses(JobReply::News(Measured { index, mean, exact })) => {
                if let Some(key) = self.running.as_ref().and_then(|(_, keys)| keys.get(index)) {
                    self.cache.set_figure(key.clone(), Figure { guesses: mean, exact }, shelf);
                }
                return false;
            }
            StudyReply::Optimum(JobReply::Failed(failure))
            | StudyReply::Losses(JobReply::Failed(failure)) => {
                (self.running, self.failure) = (None, Some(failure));
                return false;
            }
            StudyReply::Optimum(JobReply::Answer(Ok(tally))) => {
                tally.histogram().iter().map(|&games| games as u32).collect()
            }
            // What has no answer is cached as that, so that it is not asked again.
            _ => Vec::new(),
        };
        for key in self.running.take().into_iter().flat_map(|(_, keys)| keys) {
            if self.cache.get(&key).is_none() {
                self.cache.set(key, numbers.clone(), shelf);
            }
        }
        true
    }
}
