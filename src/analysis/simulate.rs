//! Plays a strategy against many secrets, on several threads.

use super::Tally;
use super::branch::{Branch, roots};
use crate::rules::{Code, CodeError, Rules};
use crate::solver::engine::{Engine, MAX_LISTED};
use crate::solver::survey::{Effort, Survey, is_small};
use crate::solver::{HintError, Strategy};
use serde::{Deserialize, Serialize};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use thiserror::Error;

/// Which secrets to play against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Games {
    /// Each legal secret once.
    All,
    /// So many uniformly drawn secrets.
    Random(u64),
}

/// A simulation. Its result depends on nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    /// The rules. Games go on past the guess limit.
    pub rules: Rules,
    /// The strategy that plays.
    pub strategy: Strategy,
    /// Whether it plays only guesses that could be the secret.
    pub possible_only: bool,
    /// The first guess of every game, unless the strategy is to choose it.
    pub opening: Option<Code>,
    /// The secrets.
    pub games: Games,
    /// Decides the secrets that are drawn, and every random choice.
    pub seed: u64,
}

/// Why a simulation cannot be run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum SimulationError {
    /// Every secret was asked for, and they are too many.
    #[error(
        "{secrets} secrets are too many to play them all (the most is {MAX_LISTED}); play a sample of games"
    )]
    TooManySecrets {
        /// The number of legal secrets.
        secrets: u128,
    },
    /// The opening is no legal guess.
    #[error("the opening cannot be played: {0}")]
    Opening(CodeError),
    /// The strategy refused.
    #[error(transparent)]
    Refused(#[from] HintError),
}

impl Plan {
    /// Every secret, with no fixed opening.
    pub fn new(rules: Rules, strategy: Strategy) -> Self {
        Self { rules, strategy, possible_only: false, opening: None, games: Games::All, seed: 0 }
    }

    /// The number of games, if the plan can be run.
    pub fn game_count(&self) -> Result<u64, SimulationError> {
        if let Some(opening) = &self.opening {
            self.rules.check_guess(opening).map_err(SimulationError::Opening)?;
        }
        let secrets = self.rules.secret_count();
        match self.games {
            Games::Random(games) => Ok(games),
            Games::All if is_small(&self.rules) => Ok(secrets as u64),
            Games::All => Err(SimulationError::TooManySecrets { secrets }),
        }
    }
}

/// Plays every game of `plan` to its end, and tells `progress` how many are done.
///
/// One thread means the caller's own, which is all that WebAssembly has.
pub fn simulate(
    plan: &Plan,
    threads: usize,
    progress: &(dyn Fn(u64) + Sync),
) -> Result<Tally, SimulationError> {
    let games = plan.game_count()?;
    let start = Survey::take(&Engine::new(plan.rules), &[], 0, Effort::QUICK, &|_| {});
    let queue = Queue {
        plan,
        games,
        start: start.all().is_some().then(|| Arc::new(start)),
        shared: Mutex::default(),
        changed: Condvar::new(),
    };
    if threads > 1 {
        std::thread::scope(|scope| {
            for _ in 1..threads.min(Queue::MAX_THREADS) {
                // Fewer threads than asked for give the same result.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || queue.work(progress));
            }
            queue.work(progress);
        });
    } else {
        queue.work(progress);
    }
    let shared = queue.shared.into_inner().unwrap_or_else(PoisonError::into_inner);
    shared.refusal.map_or(Ok(shared.tally), |refusal| Err(refusal.into()))
}

struct Queue<'a> {
    plan: &'a Plan,
    games: u64,
    start: Option<Arc<Survey>>,
    shared: Mutex<Shared>,
    changed: Condvar,
}

#[derive(Default)]
struct Shared {
    open: Vec<Branch>,
    /// The games that have been begun.
    dealt: u64,
    /// The threads that may yet add to `open`.
    busy: usize,
    tally: Tally,
    refusal: Option<HintError>,
}

impl Queue<'_> {
    const MAX_THREADS: usize = 256;

    fn work(&self, progress: &(dyn Fn(u64) + Sync)) {
        let mut engine = Engine::new(self.plan.rules);
        let lock = || self.shared.lock().unwrap_or_else(PoisonError::into_inner);
        let mut shared = lock();
        while shared.refusal.is_none() {
            if let Some(branch) = shared.open.pop() {
                shared.busy += 1;
                drop(shared);
                let (mut tally, mut open) = (Tally::default(), Vec::new());
                let played = branch.play(self.plan, &mut engine, &mut tally, &mut open);
                shared = lock();
                shared.busy -= 1;
                shared.open.append(&mut open);
                shared.tally.merge(&tally);
                shared.refusal = shared.refusal.or(played.err());
                progress(shared.tally.games());
                self.changed.notify_all();
            } else if shared.dealt < self.games {
                // Games are dealt in batches, so that memory does not grow with their number.
                let batch = if self.plan.strategy == Strategy::Random { 256 } else { MAX_LISTED };
                let games = shared.dealt..self.games.min(shared.dealt.saturating_add(batch as u64));
                shared.dealt = games.end;
                shared.open = roots(self.plan, games, self.start.as_ref());
            } else if shared.busy > 0 {
                shared = self.changed.wait(shared).unwrap_or_else(PoisonError::into_inner);
            } else {
                return;
            }
        }
    }
}
