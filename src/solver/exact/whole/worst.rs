//! The fewest guesses that always suffice.

use super::Crew;
use crate::rules::MAX_GUESS_LIMIT;
use crate::solver::exact::cost::Objective;
use crate::solver::exact::{Id, Search};
use crate::solver::shared::meter::Exhausted;

impl Crew<'_> {
    /// Tries ever more guesses, since counting alone refutes all but the last few numbers.
    pub(super) fn fewest_guesses(&self) -> Result<Option<usize>, Exhausted> {
        let set: Vec<Id> = (0..self.whole.position.candidates.len()).map(|id| id as Id).collect();
        let (search, opening) = (&mut self.search(), self.whole.settings.opening);
        let groups = opening.map_or_else(Vec::new, |guess| self.groups(&set, guess));
        for left in 1..=MAX_GUESS_LIMIT {
            let suffices = match opening {
                None => all_found(search, [&set], left)?,
                Some(_) if left == 1 => groups.is_empty(),
                Some(guess) => search.having_played(guess, |search| {
                    all_found(search, groups.iter().map(|(_, group)| group), left - 1)
                })?,
            };
            if suffices {
                return Ok(Some(left));
            }
        }
        Ok(None)
    }
}

fn all_found<'a>(
    search: &mut Search,
    sets: impl IntoIterator<Item = &'a Vec<Id>>,
    left: usize,
) -> Result<bool, Exhausted> {
    for set in sets {
        let known = search.lower_bound(set, Objective::wins(left))?;
        if search.solve(set, Objective::wins(left), 1, known)?.cost > 0 {
            return Ok(false);
        }
    }
    Ok(true)
}
