//! Finished work, kept from one run for the next. Each record is true on its own, so any of them
//! may be missing, and those of several runs may be put together.

use super::Crew;
use crate::rules::Code;
use crate::solver::exact::cost::{Cost, Known, Objective, UNBOUNDED};
use crate::solver::exact::{Id, Search};
use crate::solver::shared::meter::{Exhausted, MILLI, Work};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

/// The least work that is worth a record, for a first or second guess and for the far more
/// numerous later ones. Less loses less when a run is killed, and makes a larger checkpoint.
const WORTH_KEEPING_EARLY: Work = MILLI;
const WORTH_KEEPING_LATER: Work = 1000 * MILLI;

/// Names a set exactly, by the guesses that lead to it and one of its candidates.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Key {
    /// 0 in a proof, so that it never takes a narrow search's value for a bound.
    width: usize,
    objective: u16,
    path: Vec<Code>,
    member: Id,
    /// The guess that is played on the set; without one, the best is.
    guess: Option<Code>,
}

/// What one piece of work showed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    key: Key,
    /// Exact if there is a depth, else a lower bound.
    cost: Cost,
    depth: Option<u8>,
}

type ByGuess = FxHashMap<Option<Code>, Known>;

/// The records of earlier runs on one position, and where new ones go.
pub struct ProofLog<'a> {
    /// By the key of the set alone. A set has thousands of guesses, and most sets have no record.
    earlier: FxHashMap<Key, ByGuess>,
    keep: &'a (dyn Fn(&Record) -> bool + Sync),
}

impl<'a> ProofLog<'a> {
    /// `keep` tells whether it could keep a record; if not, the search stops.
    pub fn new(records: Vec<Record>, keep: &'a (dyn Fn(&Record) -> bool + Sync)) -> Self {
        let mut earlier = FxHashMap::<Key, ByGuess>::default();
        // No search gives a cost so high that sums of it could overflow.
        for Record { key, cost, depth } in records.into_iter().filter(|r| r.cost < UNBOUNDED >> 8) {
            let known = Known { cost, depth, branching: u8::MAX };
            let (guess, set) = (key.guess, Key { guess: None, ..key });
            let held = earlier.entry(set).or_default().entry(guess).or_insert(known);
            if (depth.is_some(), cost) > (held.depth.is_some(), held.cost) {
                *held = known;
            }
        }
        Self { earlier, keep }
    }
}

/// The part of the ledger that is about one set.
pub(super) struct Page<'a> {
    key: Key,
    ledger: Option<&'a ProofLog<'a>>,
    earlier: Option<&'a ByGuess>,
}

impl<'a> Crew<'a> {
    pub(super) fn page(&self, search: &Search, set: &[Id], objective: Objective) -> Page<'a> {
        let key = Key {
            width: search.width_for(set.len()).map_or(0, usize::from),
            objective: objective.key(None),
            path: search.played[self.whole.position.played.len()..].to_vec(),
            member: set[0],
            guess: None,
        };
        let ledger = self.whole.ledger;
        Page { earlier: ledger.and_then(|ledger| ledger.earlier.get(&key)), key, ledger }
    }
}

impl Page<'_> {
    /// What earlier runs found when `guess` is played, or without one the best.
    pub fn get(&self, guess: Option<Code>) -> Option<Known> {
        self.earlier?.get(&guess).copied()
    }

    pub fn is_blank(&self) -> bool {
        self.earlier.is_none()
    }

    /// What `work` finds below `bound`, unless a record tells already. It is kept if it took long,
    /// or if it `is_share` of another run's work.
    pub fn recorded(
        &self,
        search: &mut Search,
        guess: Option<Code>,
        bound: Cost,
        is_share: bool,
        work: impl FnOnce(&mut Search) -> Result<Known, Exhausted>,
    ) -> Result<Known, Exhausted> {
        let Some(ledger) = self.ledger else { return work(search) };
        if let Some(known) = self.get(guess).filter(|known| known.settles(bound)) {
            return Ok(known);
        }
        let before = search.meter.spent();
        let known = work(search)?;
        let worth =
            if self.key.path.len() <= 1 { WORTH_KEEPING_EARLY } else { WORTH_KEEPING_LATER };
        if is_share || search.meter.spent() - before >= worth {
            let key = Key { guess, ..self.key.clone() };
            if !(ledger.keep)(&Record { key, cost: known.cost, depth: known.depth }) {
                return Err(Exhausted);
            }
        }
        Ok(known)
    }
}
