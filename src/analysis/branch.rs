//! Plays many games at once: those with the same clues so far share one question to the solver.

use super::{Plan, Tally};
use crate::dice::Dice;
use crate::rules::{Clue, Code, Feedback, Rules};
use crate::solver::advice::Adviser;
use crate::solver::engine::Engine;
use crate::solver::survey::{Effort, Survey};
use crate::solver::{HintError, Question, Strategy};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Games that have had the same clues.
pub struct Branch {
    clues: Vec<Clue>,
    /// Only ever scored: the solver does not see them.
    secrets: Vec<Code>,
    /// The codes that fit the clues, once they have been listed.
    survey: Option<Arc<Survey>>,
    seed: u64,
}

impl Branch {
    pub fn start(secrets: Vec<Code>, survey: Option<Arc<Survey>>, seed: u64) -> Self {
        Self { clues: Vec::new(), secrets, survey, seed }
    }

    /// Plays one guess in every game, records the wins, and adds the rest to `open`.
    pub fn play(
        self,
        plan: &Plan,
        engine: &mut Engine,
        tally: &mut Tally,
        open: &mut Vec<Self>,
    ) -> Result<(), HintError> {
        let Self { clues, secrets, survey, seed } = self;
        let Plan { rules, strategy, possible_only, .. } = *plan;
        let question = Question { strategy, possible_only, seed, ..Question::new(rules, clues) };
        let clues = &question.clues;
        let survey = survey.unwrap_or_else(|| {
            Arc::new(Survey::take(engine, clues, seed, Effort::full(&rules, 1), &|_| {}))
        });
        let guess = match plan.opening.filter(|_| clues.is_empty()) {
            Some(opening) => opening,
            None => Adviser::new(engine, &question, &survey, &|_| {}).guess()?,
        };

        let mut candidates = survey.all().map(|all| divide(&rules, all, &guess));
        for (feedback, secrets) in divide(&rules, &secrets, &guess) {
            let clue = Clue { guess, feedback };
            if clue.is_win() {
                tally.record(clues.len() + 1, secrets.len() as u64);
            } else {
                let listed = candidates.as_mut().and_then(|groups| groups.remove(&feedback));
                let survey = listed.map(|codes| Arc::new(Survey::of_all(codes)));
                open.push(Self { clues: [clues, &[clue][..]].concat(), secrets, survey, seed });
            }
        }
        Ok(())
    }
}

fn divide(rules: &Rules, codes: &[Code], guess: &Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    codes.iter().for_each(|code| groups.entry(rules.score(code, guess)).or_default().push(*code));
    groups
}

/// The branches that begin the games with these numbers.
pub fn roots(plan: &Plan, games: std::ops::Range<u64>, start: Option<&Arc<Survey>>) -> Vec<Branch> {
    let deal = |game: u64| {
        let mut dice = Dice::stream(plan.seed, game);
        let secret = match plan.games {
            super::Games::All => plan.rules.secret_at(game.into()),
            super::Games::Random(_) => plan.rules.random_secret(&mut dice),
        };
        (secret, dice.bits())
    };
    if plan.strategy == Strategy::Random {
        // Each game has its own luck, so none can share a guess with another.
        games
            .map(deal)
            .map(|(secret, seed)| Branch::start(vec![secret], start.cloned(), seed))
            .collect()
    } else {
        let secrets = games.map(|game| deal(game).0).collect();
        // Inverted, so that the solver's samples owe nothing to the draws of the secrets.
        vec![Branch::start(secrets, start.cloned(), crate::dice::mix(!plan.seed))]
    }
}
