//! Plays many games at once: those with the same clues so far share one question to the solver.

use super::random_play::RandomPlay;
use super::{Plan, SimulationError, Tally};
use crate::dice::mix;
use crate::rules::{Code, Event, Reply, Turn};
use crate::solver::candidates::survey::{Effort, Survey, is_small};
use crate::solver::hint::advice::Adviser;
use crate::solver::kernel;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::Pulse;
use crate::solver::{HintError, Question, Strategy};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The guesses remembered from batch to batch: a worker's memory, against asking the solver again.
const MOST_REMEMBERED: usize = 200_000;
/// A random game takes from a microsecond to a millisecond, and a pulse a tenth of the former.
const GAMES_PER_PULSE: u64 = 32;

/// Games that have had the same clues.
pub(super) struct Branch {
    clues: Vec<Turn>,
    /// Only ever scored: the solver does not see them.
    secrets: Vec<Code>,
    /// The codes that fit the clues, once they have been listed.
    candidates: Option<Vec<Code>>,
    seed: u64,
}

/// Plays any of a plan's games. However they are shared out, the tallies add up to the same.
pub struct Simulator {
    plan: Plan,
    engine: Engine,
    random_play: Option<RandomPlay>,
    /// The guess that followed some replies, so that later games need not ask again.
    remembered: FxHashMap<Vec<Reply>, Code>,
    memory: usize,
}

impl Simulator {
    /// A simulator for one batch of games after another.
    pub fn new(plan: &Plan) -> Result<Self, SimulationError> {
        plan.game_count()?;
        let memory = if plan.strategy == Strategy::Random { 0 } else { MOST_REMEMBERED };
        Ok(Self { memory, ..Self::forgetful(plan) })
    }

    pub(super) fn forgetful(plan: &Plan) -> Self {
        let at_random = plan.strategy == Strategy::Random && is_small(&plan.rules);
        Self {
            plan: plan.clone(),
            engine: Engine::new(plan.rules.clone()),
            random_play: (at_random && !kernel::is_wide(&plan.rules))
                .then(|| RandomPlay::new(plan.rules.clone())),
            remembered: FxHashMap::default(),
            memory: 0,
        }
    }

    /// Plays the games with these numbers, which are below [`Plan::game_count`], to their end.
    ///
    /// Memory grows with the size of the batch, and not from one batch to the next.
    pub fn play(&mut self, games: Range<u64>, pulse: Pulse) -> Result<Tally, SimulationError> {
        let (mut tally, mut open) = (Tally::default(), Vec::new());
        self.begin(games, &mut tally, &mut open, pulse);
        while let Some(branch) = open.pop() {
            self.step(branch, &mut tally, &mut open, pulse)?;
        }
        Ok(tally)
    }

    /// Deals `games`. Those that need no solver are played at once; the rest go to `open`.
    pub(super) fn begin(
        &mut self,
        games: Range<u64>,
        tally: &mut Tally,
        open: &mut Vec<Branch>,
        pulse: Pulse,
    ) {
        let branch = |secrets, seed| Branch { clues: Vec::new(), secrets, candidates: None, seed };
        let deals = games.map(|game| {
            if game.is_multiple_of(GAMES_PER_PULSE) {
                pulse();
            }
            self.plan.deal(game)
        });
        if let Some(random_play) = &mut self.random_play {
            let opening = self.plan.opening;
            deals.for_each(|(secret, dice)| {
                tally.record(random_play.play(secret, opening, dice), 1)
            });
        } else if self.plan.strategy == Strategy::Random {
            // Each game has its own luck, so none can share a guess with another.
            open.extend(deals.map(|(secret, mut dice)| branch(vec![secret], dice.bits())));
        } else {
            // Another seed, so that the solver's samples owe nothing to the draws of the secrets.
            open.push(branch(deals.map(|(secret, _)| secret).collect(), mix(!self.plan.seed)));
        }
    }

    /// Plays one guess in every game of `branch`, records the wins, and adds the rest to `open`.
    pub(super) fn step(
        &mut self,
        mut branch: Branch,
        tally: &mut Tally,
        open: &mut Vec<Branch>,
        pulse: Pulse,
    ) -> Result<(), HintError> {
        pulse();
        let guess = self.guess(&mut branch, pulse)?;
        let Branch { clues, secrets, candidates, seed } = branch;
        let rules = &self.plan.rules;
        let mut candidates = candidates.map(|all| rules.divide(&all, &guess));
        for (reply, secrets) in rules.divide(&secrets, &guess) {
            let clue = Turn { guess, reply };
            if clue.is_win() {
                tally.record(clues.len() + 1, secrets.len() as u64);
            } else {
                let candidates = candidates.as_mut().and_then(|groups| {
                    let (_, group) = groups.iter_mut().find(|(other, _)| *other == reply)?;
                    Some(std::mem::take(group))
                });
                open.push(Branch {
                    clues: [&clues[..], &[clue]].concat(),
                    secrets,
                    candidates,
                    seed,
                });
            }
        }
        Ok(())
    }

    /// The branch's next guess. Lists its candidates on the way, if they can be.
    fn guess(&mut self, branch: &mut Branch, pulse: Pulse) -> Result<Code, HintError> {
        let Plan { rules, strategy, possible_only, opening, .. } = self.plan.clone();
        let replies: Vec<_> = branch.clues.iter().map(|clue| clue.reply).collect();
        if let Some(&guess) = self.remembered.get(&replies) {
            return Ok(guess);
        }
        let (seed, inherited) = (branch.seed, branch.candidates.is_some());
        let survey = branch.candidates.take().map(Survey::of_all).unwrap_or_else(|| {
            let (events, effort) = (Event::list(&branch.clues), Effort::full(&rules, 1));
            Survey::take(&self.engine, &events, seed, effort, &|_| pulse())
        });
        let question =
            Question { strategy, possible_only, seed, ..Question::of_turns(&rules, &branch.clues) };
        let guess = match opening.filter(|_| replies.is_empty()) {
            Some(opening) => opening,
            None => Adviser::new(&mut self.engine, &question, &survey, &|_| pulse()).guess()?,
        };
        branch.candidates = survey.all().is_some().then_some(survey.codes);
        // On a large board, later guesses may depend on a list made here, so it must be made again.
        let skippable = inherited || branch.candidates.is_none() || is_small(&rules);
        if skippable && self.remembered.len() < self.memory {
            self.remembered.insert(replies, guess);
        }
        Ok(guess)
    }
}
