//! Turns costs into a tree, by finding the guess that has each set's least cost.

use super::Crew;
use crate::rules::{Code, Reply};
use crate::solver::Tree;
use crate::solver::exact::cost::{Objective, UNBOUNDED};
use crate::solver::exact::{Id, Search, obvious};
use crate::solver::shared::meter::Exhausted;
use std::cmp::Reverse;
use std::collections::BTreeMap;

impl Crew<'_> {
    /// The groups that `guess`, which need not be in the table, leaves of `set`: the largest first,
    /// and without the win.
    pub(super) fn groups(&self, set: &[Id], guess: Code) -> Vec<(Reply, Vec<Id>)> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for &id in set {
            let secret = &self.whole.position.candidates[usize::from(id)];
            if *secret != guess {
                groups.entry(self.whole.engine.rules.reply(secret, &guess)).or_default().push(id);
            }
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_cached_key(|(_, group)| Reverse(group.len()));
        groups
    }

    /// The best tree for `set` that begins with `guess`.
    pub(super) fn unfold(
        &self,
        search: &mut Search,
        set: &[Id],
        objective: Objective,
        guess: Code,
    ) -> Result<Tree, Exhausted> {
        let mut next = search.having_played(guess, |search| {
            self.map(search, set.len(), &self.groups(set, guess), |search, (reply, group)| {
                let guess = self.best_guess(search, group, objective.next())?;
                Ok((*reply, self.unfold(search, group, objective.next(), guess)?))
            })
        })?;
        next.sort_by_key(|(reply, _)| *reply);
        Ok(Tree { guess, next })
    }

    fn best_guess(
        &self,
        search: &mut Search,
        set: &[Id],
        objective: Objective,
    ) -> Result<Code, Exhausted> {
        let candidates = self.whole.position.candidates;
        let codes: Vec<Code> = set.iter().map(|&id| candidates[usize::from(id)]).collect();
        if let Some(line) = obvious(self.whole.engine, &codes, None) {
            return Ok(line.guess);
        }
        let known = search.lower_bound(set, objective)?;
        let least = search.solve(set, objective, UNBOUNDED, known)?;
        let standing = self.contest(search, set, objective, least.cost + 1, least, None)?;
        // Only a false record can name a cost that no guess has.
        standing.best.map(|best| best.guess).ok_or(Exhausted)
    }
}
