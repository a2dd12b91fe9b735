//! Remembers the slow proofs of one review for the next, where the games begin alike but for names.
//!
//! Each proof is a fresh search of the position under its canonical names. So its result is the
//! same whether it is remembered or not, and no review depends on those before it.

use crate::rules::{Code, Event, Rules, Turn};
use crate::solver::exact::Continuation;
use crate::solver::shared::guesses::{Guesses, Selection, selected};
use crate::solver::shared::lock;
use crate::solver::symmetry::Relabelling;
use lru::LruCache;
use serde::{Deserialize, Serialize};
use std::num::NonZeroUsize;
use std::sync::Mutex;

/// Smaller sets are quicker to prove than to name.
const FEWEST_NAMED: usize = 20;
/// After more rows than this, proofs are quick and games have few in common.
const MOST_ROWS_NAMED: usize = 2;
/// Names are changed on boards of up to so many guesses, since each may have to be named for a tie.
const MOST_GUESSES_NAMED: u128 = 1 << 14;
/// A device's cache has little room, so it keeps so many proofs, of sets of at least this size.
const KEPT_ON_DEVICE: (NonZeroUsize, usize) = (NonZeroUsize::new(100).unwrap(), 150);

/// What a proof is of.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Claim {
    turns: Vec<Turn>,
    /// The guess that is played, unless the best is sought.
    guess: Option<Code>,
    left: Option<usize>,
}

/// `None` where a full search ran out of work, which it would again.
pub type Proof = Option<Proved>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proved {
    pub line: Continuation,
    /// Among all legal guesses, those that are as good as a best one, where its names were changed.
    pub ties: Option<Selection>,
}

/// What has been proved on one board with one budget. Threads may share it.
pub struct Proofs {
    known: Mutex<LruCache<Claim, Proof>>,
    fewest_candidates: usize,
}

impl Default for Proofs {
    fn default() -> Self {
        Self { fewest_candidates: KEPT_ON_DEVICE.1, ..Self::with_room(KEPT_ON_DEVICE.0) }
    }
}

impl Proofs {
    /// It forgets the proof that was used longest ago once it has so many.
    pub fn with_room(proofs: NonZeroUsize) -> Self {
        Self { known: Mutex::new(LruCache::new(proofs)), fewest_candidates: 0 }
    }

    /// Those of [`Self::to_list`].
    pub fn from_list(list: Vec<(Claim, Proof)>) -> Self {
        let proofs = Self::default();
        list.into_iter().for_each(|(claim, proof)| _ = lock(&proofs.known).put(claim, proof));
        proofs
    }

    /// The last used last.
    pub fn to_list(&self) -> Vec<(Claim, Proof)> {
        lock(&self.known)
            .iter()
            .rev()
            .map(|(claim, proof)| (claim.clone(), proof.clone()))
            .collect()
    }

    pub(super) fn get(&self, claim: &Claim) -> Option<Proof> {
        lock(&self.known).get(claim).cloned()
    }

    pub(super) fn put(&self, claim: Claim, proof: Proof, candidates: usize) {
        if candidates >= self.fewest_candidates {
            lock(&self.known).put(claim, proof);
        }
    }
}

/// A position and a guess in it, under canonical names if they are worth remembering.
pub(super) struct Named {
    relabelling: Option<Relabelling>,
    pub events: Vec<Event>,
    /// In symbol order.
    pub candidates: Vec<Code>,
    pub guess: Code,
    /// The rows, if the position is worth remembering.
    turns: Option<Vec<Turn>>,
}

impl Named {
    pub fn new(rules: &Rules, events: &[Event], candidates: &[Code], guess: Code) -> Self {
        // A guess of blanks alone tells nothing. Other events than rows cannot all be renamed.
        let is_told = |turn: &Turn| turn.guess != Code::blanks(rules.length());
        let turns = events.iter().map(Event::whole_turn).collect::<Option<Vec<_>>>();
        let turns = turns.map(|turns| Vec::from_iter(turns.into_iter().filter(is_told)));
        let turns =
            turns.filter(|it| it.len() <= MOST_ROWS_NAMED && candidates.len() >= FEWEST_NAMED);
        let (events, candidates) = (events.to_vec(), candidates.to_vec());
        let mut named = Self { relabelling: None, events, candidates, guess, turns };
        if let Some(turns) = &mut named.turns {
            // On longer codes, guesses that are the same but for their order would each be proved.
            let is_small = rules.length() <= Relabelling::MOST_REORDERED
                && Guesses::legal_count(rules) <= MOST_GUESSES_NAMED;
            if rules.codes().is_none() && is_small {
                let relabelling = canonical(rules, turns, guess);
                named.candidates.iter_mut().for_each(|code| *code = relabelling.apply(code));
                named.candidates.sort_unstable();
                (*turns, named.guess) = (relabelling.clues(turns), relabelling.apply(&guess));
                named.relabelling = Some(relabelling);
            }
            named.events = Event::list(turns);
        }
        named
    }

    pub fn claim(&self, guess: Option<Code>, left: Option<usize>) -> Option<Claim> {
        Some(Claim { turns: self.turns.clone()?, guess, left })
    }

    /// If the names were changed, a way to give one guess for all that are the same but for names.
    pub fn first_alike(&self, rules: &Rules) -> Option<impl Fn(Code) -> Code> {
        let turns = self.relabelling.and(self.turns.as_ref())?;
        Some(move |guess| canonical(rules, turns, guess).apply(&guess))
    }

    /// The first of the best guesses under the game's own names, as a hint gives it.
    pub fn first_of(&self, best: &Proved, legal: &[Code]) -> Code {
        let Some(relabelling) = self.relabelling else { return best.line.guess };
        let ties = best.ties.iter().flat_map(|ties| selected(ties)).filter_map(|it| legal.get(it));
        let first = ties.map(|guess| relabelling.undo(guess)).min();
        first.unwrap_or_else(|| relabelling.undo(&best.line.guess))
    }
}

fn canonical(rules: &Rules, turns: &[Turn], guess: Code) -> Relabelling {
    let guesses: Vec<Code> = turns.iter().map(|turn| turn.guess).chain([guess]).collect();
    Relabelling::canonical(rules, &guesses)
}
