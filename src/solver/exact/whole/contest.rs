//! The guesses of one set, tried on several threads against the best so far.

use super::{Crew, Opening, Share};
use crate::dice::mix;
use crate::rules::Code;
use crate::solver::exact::cost::{Cost, Known, Objective};
use crate::solver::exact::options::{Choice, Pass};
use crate::solver::exact::partition::Partition;
use crate::solver::exact::{Id, Search};
use crate::solver::shared::lock;
use crate::solver::shared::meter::Exhausted;
use std::sync::{Mutex, PoisonError};

/// What the guesses that have been tried show.
pub(super) struct Standing {
    /// The best guess below the bound.
    pub best: Option<Opening>,
    /// A lower bound for all of them.
    floor: Cost,
    tried: usize,
}

impl Crew<'_> {
    /// As [`Search::solve`], for a set that is worth several threads.
    pub fn solve(
        &self,
        search: &mut Search,
        set: &[Id],
        objective: Objective,
        bound: Cost,
        known: Known,
    ) -> Result<Known, Exhausted> {
        let page = self.page(search, set, objective);
        let found = page.recorded(search, None, bound, false, |search| {
            let Standing { best, floor, .. } =
                self.contest(search, set, objective, bound, known, None)?;
            Ok(best.map_or(Known { cost: floor, ..known }, |best| best.known))
        })?;
        let found = Known { branching: known.branching, ..found };
        search.remember(set, objective, found);
        Ok(found)
    }

    /// Tries the guesses of `set`, or a share of them. `known` must be below `bound`.
    pub(super) fn contest(
        &self,
        search: &mut Search,
        set: &[Id],
        objective: Objective,
        bound: Cost,
        known: Known,
        share: Option<Share>,
    ) -> Result<Standing, Exhausted> {
        let branching = search.branching(set, objective)?;
        let options = search.options(set, objective, bound, branching, Pass::Full)?;
        let guess_of = |choice: &Choice| self.whole.table.guesses.codes[choice.guess as usize];
        let opening = search.played[self.whole.position.played.len()..].first();
        let task =
            |index, choice: &Choice| opening.map_or(index, |first| shape(first, &guess_of(choice)));
        let own = |&(index, choice): &(usize, &Choice)| {
            share.is_none_or(|share| share.has(task(index, choice)))
        };
        let mut choices: Vec<Choice> =
            options.choices.iter().enumerate().filter(own).map(|(_, &choice)| choice).collect();
        let page = self.page(search, set, objective);
        if !page.is_blank() && self.shares(set.len()) {
            // Earlier runs refuted the others only as far as their best guess required.
            choices.sort_by_cached_key(|choice| {
                let known = page.get(Some(guess_of(choice)));
                known.filter(|known| known.depth.is_some()).map_or(Cost::MAX, |known| known.cost)
            });
        }

        let node = &search.node(set, objective, branching, choices.len())?;
        let standing = Mutex::new(Standing { best: None, floor: options.floor_of_rest, tried: 0 });
        // Where only misses count, no tree is unfolded and no total can be told.
        let is_for_tree = objective.counts_guesses();
        let depth = search.played.len() - self.whole.position.played.len();
        let is_root = is_for_tree && depth == 0;
        let is_step = is_for_tree && self.whole.gauge.follows(depth);
        // The likely best guesses are by far the hardest to refute.
        let effort = |place: usize| 1.0 / (3 + place) as f32;
        let all_effort: f32 = (0..choices.len()).map(effort).sum();
        let try_one = |search: &mut Search, choice: &Choice| {
            let (guess, wins) = (guess_of(choice), choice.wins);
            let to_beat = match lock(&standing).best {
                Some(best) if is_for_tree => best.to_beat(guess, wins),
                best => best.map_or(bound, |best| best.known.cost),
            };
            let floor = Known { cost: choice.floor.max(known.cost), depth: None, ..known };
            let mut result = floor;
            if floor.cost < to_beat {
                result =
                    page.recorded(search, Some(guess), to_beat, share.is_some(), |search| {
                        let result =
                            search.attempt(node, to_beat, *choice, &mut Partition::default())?;
                        Ok(result.unwrap_or(floor))
                    })?;
            }
            let standing = &mut *lock(&standing);
            standing.floor = standing.floor.min(result.cost);
            if result.cost < to_beat {
                Opening { guess, wins, known: result }.challenge(&mut standing.best);
            }
            if let Some(best) = standing.best.filter(|_| is_root) {
                self.whole.gauge.offer(best.known.cost);
            }
            if is_step {
                self.whole.gauge.advance(effort(standing.tried) / all_effort);
            }
            standing.tried += 1;
            Ok(())
        };
        // The likely best goes first and alone, so that all others meet a tight bound.
        if let Some((first, rest)) = choices.split_first() {
            try_one(search, first)?;
            self.map(search, set.len(), rest, try_one)?;
        }
        Ok(standing.into_inner().unwrap_or_else(PoisonError::into_inner))
    }
}

/// A number for two guesses that no relabelling changes, and nor does their order. Such pairs leave
/// the same sets, so a share that has them all solves each once.
fn shape(first: &Code, second: &Code) -> usize {
    let mark = |a: &Code, b: &Code| {
        let (in_a, in_b) = (a.counts(), b.counts());
        let copies = |symbol: u8| [in_a[usize::from(symbol)], in_b[usize::from(symbol)]];
        let pegs = a.symbols().iter().zip(b.symbols()).map(|(&a, &b)| {
            let ([w, x], [y, z]) = (copies(a), copies(b));
            mix(u64::from_le_bytes([w, x, y, z, u8::from(a == b), 0, 0, 0]))
        });
        mix(pegs.fold(0, u64::wrapping_add))
    };
    (mark(first, second).wrapping_add(mark(second, first)) >> 32) as usize
}

impl Opening {
    /// The cost that another guess must stay below to take this one's place.
    pub(super) fn to_beat(self, guess: Code, wins: bool) -> Cost {
        self.known.cost + Cost::from((!wins, guess) < (!self.wins, self.guess))
    }

    /// Takes the place of `best`, if it is better.
    pub(super) fn challenge(self, best: &mut Option<Self>) {
        if best.is_none_or(|best| self.order() < best.order()) {
            *best = Some(self);
        }
    }
}
