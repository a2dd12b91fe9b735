//! The first guess. On an empty board only a few differ, and each is a long job of its own.

use super::{Crew, Opening, Settings, Share};
use crate::rules::Code;
use crate::solver::Tree;
use crate::solver::exact::cost::{Cost, Known, Objective, UNBOUNDED};
use crate::solver::exact::options::Pass;
use crate::solver::exact::{Id, Search};
use crate::solver::shared::lock;
use crate::solver::shared::meter::Exhausted;
use crate::solver::symmetry::Symmetry;
use std::num::NonZeroUsize;
use std::sync::Mutex;

/// Up to so many openings are each scouted, and then taken one at a time. Scouting more of them
/// would cost more than it saves.
const FEW: usize = 32;
/// The width of the narrow search that scouts before a proof. A wider one gives a tighter bound to
/// start from, and every share of the proof repeats it.
const SCOUT_WIDTH: NonZeroUsize = NonZeroUsize::new(2).unwrap();
/// The scout's memo takes one part in so many of the room.
const SCOUT_ROOM: usize = 8;

/// An opening, played on by some crew.
struct Played {
    opening: Opening,
    /// Each group with its cost, the largest first.
    groups: Vec<(Vec<Id>, Cost)>,
}

/// The position as one set, and what is sought for it.
struct Root<'a> {
    set: &'a [Id],
    objective: Objective,
    /// Its one-move bound.
    known: Known,
}

impl Crew<'_> {
    /// The best tree, and the openings whose costs were found, the best first; `None` for a share.
    pub(super) fn best_tree(
        &self,
        objective: Objective,
    ) -> Result<Option<(Tree, Vec<Opening>)>, Exhausted> {
        let Settings { rank, share, .. } = self.whole.settings;
        let search = &mut self.search();
        let set: Vec<Id> = (0..self.whole.position.candidates.len()).map(|id| id as Id).collect();
        let root = &Root { set: &set, objective, known: search.bound_by_groups(&set, objective)? };
        self.whole.tell(None, root.known.cost, 0.0);
        let guesses = self.openings(search, root)?;
        let mut openings = if self.is_narrow() || (rank && guesses.len() > FEW) {
            self.play_all(root, &guesses, share)?.iter().map(|played| played.opening).collect()
        } else if guesses.len() > FEW {
            let scouted = self.scout(root, &guesses[..SCOUT_WIDTH.get()])?;
            let bound = scouted.first().map_or(UNBOUNDED, |best| best.opening.known.cost + 1);
            Vec::from_iter(self.contest(search, &set, objective, bound, root.known, share)?.best)
        } else {
            self.prove_each(search, root, &self.scout(root, &guesses)?)?
        };
        if share.is_some() {
            return Ok(None);
        }
        openings.sort_by_cached_key(Opening::order);
        let best = openings.first().ok_or(Exhausted)?;
        let at_least = if self.is_narrow() { root.known.cost } else { best.known.cost };
        self.whole.tell(Some(best.known.cost), at_least, 1.0);
        Ok(Some((self.unfold(search, &set, objective, best.guess)?, openings)))
    }

    /// The first guesses to try, one of each symmetry class, the likely best first.
    fn openings(&self, search: &mut Search, root: &Root) -> Result<Vec<Code>, Exhausted> {
        let (whole, &Root { set, objective, .. }) = (self.whole, root);
        if let Some(opening) = whole.settings.opening {
            return Ok(vec![opening]);
        }
        let pass = if whole.settings.rank { Pass::Ranking } else { Pass::Full };
        let branching = search.branching(set, objective)?;
        let choices = search.options(set, objective, UNBOUNDED, branching, pass)?.choices;
        let present = whole.table.symbols_in(set);
        let symmetry = Symmetry::new(&whole.engine.rules, &search.played, search.pinned, present);
        let useful = choices.iter().filter(|choice| choice.wins || set.len() > 1);
        let guesses = useful.map(|choice| whole.table.guesses.codes[choice.guess as usize]);
        Ok(guesses.filter(|guess| symmetry.is_first(guess)).collect())
    }

    /// What a narrow search makes of each of `guesses`, the best first.
    fn scout(&self, root: &Root, guesses: &[Code]) -> Result<Vec<Played>, Exhausted> {
        let scouts = Crew::new(self.whole, Some(SCOUT_WIDTH), self.threads, self.room / SCOUT_ROOM);
        let mut scouted = scouts.play_all(root, guesses, None)?;
        scouted.sort_by_cached_key(|played| played.opening.order());
        Ok(scouted)
    }

    /// Finds the cost of every group of every guess. With a `share` of the groups, the sums mean
    /// nothing.
    fn play_all(
        &self,
        root: &Root,
        guesses: &[Code],
        share: Option<Share>,
    ) -> Result<Vec<Played>, Exhausted> {
        let (games, next) = (root.set.len(), root.objective.next());
        // The best opening so far, and the games that have been played out.
        let progress = Mutex::new((None::<Opening>, 0));
        let numbered: Vec<_> = guesses.iter().copied().enumerate().collect();
        self.map(&mut self.search(), games, &numbered, |search, &(number, guess)| {
            let groups = self.groups(root.set, guess).into_iter().map(|(_, group)| group);
            let mut groups: Vec<_> = groups.zip(number..).collect();
            groups.retain(|&(_, task)| share.is_none_or(|share| share.has(task)));
            let costs = search.having_played(guess, |search| {
                self.map(search, games, &groups, |search, (group, _)| {
                    let key = self.key(search, group, next, None);
                    let known =
                        self.recorded(search, key, UNBOUNDED, share.is_some(), |search| {
                            let known = search.lower_bound(group, next)?;
                            search.solve(group, next, UNBOUNDED, known)
                        })?;
                    let (best, done) = &mut *lock(&progress);
                    *done += group.len();
                    let shares = share.map_or(1, |share| share.count.get()) as f32;
                    let done = shares * *done as f32 / games as f32 / guesses.len() as f32;
                    self.whole.tell(best.map(|best| best.known.cost), root.known.cost, done);
                    Ok(known)
                })
            })?;
            let opening = self.opening(root, guess, &costs);
            if share.is_none() {
                opening.challenge(&mut lock(&progress).0);
            }
            // Only the scout's few openings need their groups again.
            let groups = groups.into_iter().zip(costs).filter(|_| guesses.len() <= FEW);
            Ok(Played {
                opening,
                groups: groups.map(|((set, _), known)| (set, known.cost)).collect(),
            })
        })
    }

    /// What `guess` costs, from what is known of its groups.
    fn opening(&self, root: &Root, guess: Code, groups: &[Known]) -> Opening {
        let wins = self.whole.position.candidates.binary_search(&guess).is_ok();
        let turn = root.objective.turn(root.set.len(), usize::from(wins));
        let cost = turn + groups.iter().map(|known| known.cost).sum::<Cost>();
        let depth = groups.iter().try_fold(0, |depth, known| Some(known.depth?.max(depth)));
        let depth = depth.map(|depth: u8| depth.saturating_add(1));
        Opening { guess, wins, known: Known { cost, depth, ..root.known } }
    }

    /// Refutes each opening or finds its cost, and gives those of the second kind.
    fn prove_each(
        &self,
        search: &mut Search,
        root: &Root,
        scouted: &[Played],
    ) -> Result<Vec<Opening>, Exhausted> {
        let Settings { rank, share, .. } = self.whole.settings;
        let Some(first) = scouted.first() else { return Ok(Vec::new()) };
        let mut floors = Vec::new();
        for Played { opening, groups } in scouted {
            // Not from the memo: every share must set the same targets.
            floors.push(search.having_played(opening.guess, |search| {
                let floor =
                    |(set, _): &(Vec<Id>, _)| search.bound_by_groups(set, root.objective.next());
                groups.iter().map(floor).collect::<Result<Vec<_>, _>>()
            })?);
        }
        let (mut best, mut found) = (first.opening, Vec::new());
        for (index, played) in scouted.iter().enumerate() {
            let Opening { guess, wins, .. } = played.opening;
            let bound = match (rank, index) {
                (true, _) => played.opening.known.cost + 1,
                (false, 0) => best.known.cost + 1,
                (false, _) => best.to_beat(guess, wins),
            };
            let later = scouted.iter().zip(&floors).skip(index + 1);
            let later =
                later.map(|(p, floors)| self.opening(root, p.opening.guess, floors).known.cost);
            let (at_most, others) = (best.known.cost, later.min().unwrap_or(UNBOUNDED));
            let tell = |cost: Cost, done: f32| {
                let at_least = cost.min(others).min(at_most).max(root.known.cost);
                self.whole.tell(
                    Some(at_most),
                    at_least,
                    (index as f32 + done) / scouted.len() as f32,
                );
            };
            let opening = search.having_played(guess, |search| {
                self.prove(search, root, played, floors[index].clone(), bound, &tell)
            })?;
            if share.is_none() && opening.known.cost < bound {
                best = std::cmp::min_by_key(best, opening, Opening::order);
                found.push(opening);
            }
        }
        Ok(found)
    }

    /// Raises what is `known` of an opening's groups, until their sum is exact or reaches `bound`.
    ///
    /// Each group is first asked for a part of the gap, in proportion to how far the scout's cost
    /// is above its bound. A group meets such a target unless the scout played it badly, so shares
    /// can take that for granted, and the run that joins them makes up for any that did not.
    fn prove(
        &self,
        search: &mut Search,
        root: &Root,
        Played { opening, groups }: &Played,
        mut known: Vec<Known>,
        bound: Cost,
        tell: &dyn Fn(Cost, f32),
    ) -> Result<Opening, Exhausted> {
        let (next, share) = (root.objective.next(), self.whole.settings.share);
        let so_far = |known: &[Known]| self.opening(root, opening.guess, known);
        let mut rise_left = opening.known.cost.saturating_sub(so_far(&known).known.cost);
        let mut games_done = 0;
        for by_targets in [true, false] {
            for (index, (set, scouted)) in groups.iter().enumerate().rev() {
                let (cost, floor) = (so_far(&known).known.cost, known[index]);
                tell(
                    if share.is_some() { 0 } else { cost },
                    games_done as f32 / root.set.len() as f32,
                );
                if cost >= bound || (share.is_some() && !by_targets) {
                    return Ok(so_far(&known));
                }
                let mut slack = bound - cost;
                if by_targets {
                    let rise = scouted.saturating_sub(floor.cost);
                    let part =
                        (u128::from(slack) * u128::from(rise)).div_ceil(rise_left.max(1).into());
                    slack = part.min(u128::from(rise) + 1) as Cost;
                    rise_left = rise_left.saturating_sub(rise);
                    games_done += set.len();
                }
                let target = floor.cost + slack;
                if floor.depth.is_some() || slack == 0 {
                    continue;
                } else if share.is_none() {
                    let remembered = search.lower_bound(set, next)?;
                    known[index] = search.solve(set, next, target, remembered)?;
                } else {
                    if self.shares(set.len()) {
                        self.contest(search, set, next, target, floor, share)?;
                    }
                    known[index].cost = target.min(*scouted);
                }
            }
        }
        Ok(so_far(&known))
    }
}
