//! Every guess that is as good as the best, so that any naming of the symbols can pick its first.

use super::cost::{Cost, MISS, Objective};
use super::partition::Partition;
use super::{Continuation, Id, Search};
use crate::rules::Code;
use crate::solver::kernel::LANES;
use crate::solver::shared::guesses::Selection;
use crate::solver::shared::meter::Work;
use rustc_hash::FxHashMap;
use std::collections::hash_map::Entry;

impl Search<'_> {
    /// The guesses of the table that tie with `best`, and are candidates if it is one.
    /// `first_alike` gives one guess for all that symmetry makes the same.
    pub fn ties(
        &mut self,
        best: Continuation,
        left: Option<usize>,
        first_alike: impl Fn(Code) -> Code,
        limit: Work,
    ) -> Option<Selection> {
        self.meter.restart(limit);
        let (table, objective) = (self.table.clone(), Objective::best(left));
        let set: &Vec<Id> = &(0..table.candidate_count() as Id).collect();
        let bound = Cost::from(best.misses) * MISS + Cost::from(best.total?) + 1;
        let branching = self.branching(set, objective).ok()?;
        let node = &self.node(set, objective, branching, set.len()).ok()?;
        let wins = self.choice(set, objective, branching, &best.guess)?.wins;
        let mut is_candidate = vec![false; table.guesses.codes.len()];
        set.iter().for_each(|&id| is_candidate[table.as_guess(id)] = true);

        let mut verdicts = FxHashMap::default();
        let mut ties = vec![0; is_candidate.len().div_ceil(LANES)];
        for index in (0..is_candidate.len()).filter(|&index| is_candidate[index] == wins) {
            let guess = first_alike(table.guesses.codes[index]);
            if let Entry::Vacant(verdict) = verdicts.entry(guess) {
                let known = match self.choice(set, objective, branching, &guess) {
                    Some(choice) => {
                        self.attempt(node, bound, choice, &mut Partition::default()).ok()?
                    }
                    None => None,
                };
                verdict.insert(known.is_some_and(|known| known.cost < bound));
            }
            ties[index / LANES] |= u64::from(verdicts[&guess]) << (index % LANES);
        }
        Some(ties)
    }
}
