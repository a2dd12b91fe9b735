//! What the secret may be if the list of codes lacks it.

use crate::rules::{Code, Event, Rules};
use crate::solver::candidates::survey::{Effort, Survey};
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::Pulse;
use crate::solver::symmetry::symbols_in;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// More words, or more patterns, are no help in thinking of one.
const MOST_SHOWN: usize = 12;

/// Codes that fit the rows, though no listed secret does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unlisted {
    /// Some of the other guesses.
    pub guesses: Vec<Code>,
    /// Some codes with [blanks](Code::BLANK) for what the rows leave open, the roomiest first.
    pub patterns: Vec<Code>,
}

impl Unlisted {
    pub(super) fn find(rules: &Rules, events: &[Event], pulse: Pulse) -> Self {
        let Some(guesses) =
            rules.guesses().filter(|_| rules.is_dictionary() && !events.iter().any(Event::is_move))
        else {
            return Self::default();
        };
        let fits = |code: &&Code| events.iter().all(|event| event.holds_for(rules, code));
        let guesses = guesses.iter().filter(fits).take(MOST_SHOWN).copied().collect();
        let engine = Engine::new(rules.without_lists());
        let survey = Survey::take(&engine, events, 0, Effort::QUICK, &|_| pulse());
        let played = Vec::from_iter(events.iter().filter_map(|event| Some(event.turn()?.guess)));
        Self { guesses, patterns: patterns(survey.fitting(), symbols_in(&played)) }
    }
}

/// The `codes` with a blank for each symbol that was not `played`.
fn patterns(codes: &[Code], played: u32) -> Vec<Code> {
    let mut counts = FxHashMap::<Code, u32>::default();
    for mut code in codes.iter().copied() {
        let unplayed = code.symbols_mut().iter_mut().filter(|peg| played >> **peg & 1 == 0);
        unplayed.for_each(|peg| *peg = Code::BLANK);
        *counts.entry(code).or_default() += 1;
    }
    let mut all = Vec::from_iter(counts);
    all.sort_unstable_by_key(|&(pattern, count)| {
        (Reverse(pattern.copies(Code::BLANK)), Reverse(count), pattern)
    });
    let covers = |wide: &Code, narrow: &Code| {
        wide.symbols().iter().zip(narrow.symbols()).all(|(a, b)| a == b || *a == Code::BLANK)
    };
    let mut shown: Vec<Code> = Vec::new();
    for (pattern, _) in all {
        if shown.len() < MOST_SHOWN && !shown.iter().any(|wide| covers(wide, &pattern)) {
            shown.push(pattern);
        }
    }
    shown
}
