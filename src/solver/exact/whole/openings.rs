//! The first guess. On an empty board only a few differ, and each is a long job of its own.

use super::{Crew, Opening, Settings, Share};
use crate::rules::Code;
use crate::solver::Tree;
use crate::solver::exact::cost::{Cost, Known, Objective, UNBOUNDED};
use crate::solver::exact::options::Pass;
use crate::solver::exact::{Id, Search};
use crate::solver::shared::meter::Exhausted;
use crate::solver::symmetry::Symmetry;
use std::num::NonZeroUsize;

/// Up to so many openings are each scouted, and then taken one at a time. Scouting more of them
/// would cost more than it saves.
const FEW: usize = 32;
/// The width of the narrow search that scouts every opening before a proof.
const SCOUT_WIDTH: NonZeroUsize = NonZeroUsize::new(2).unwrap();
/// An opening is close to the best if it costs at most one part in so many more.
const CLOSE_PARTS: Cost = 128;
/// Below so many pairs of a candidate and a guess, scouting takes longer than it saves.
const SHORT_BELOW: usize = 1 << 22;
/// A proof is long from so many pairs on.
const LONG_FROM: usize = 1 << 26;
/// The rounds of a long proof bring each large set so close to the scout's cost. Closer ones would
/// be no small part of the proof's own work.
const ROUNDS: [Cost; 2] = [1200, 600];
/// The scout's memo takes one part in so many of the room.
const SCOUT_ROOM: usize = 8;

/// An opening, played on by some crew.
pub(super) struct Played {
    pub opening: Opening,
    /// Each group with its cost, the largest first.
    pub groups: Vec<(Vec<Id>, Cost)>,
}

/// The position as one set, and what is sought for it.
pub(super) struct Root<'a> {
    pub set: &'a [Id],
    pub objective: Objective,
    /// Its one-move bound.
    pub known: Known,
}

impl Crew<'_> {
    /// The best tree, and the openings whose costs were found, the best first; `None` for a share.
    pub(super) fn best_tree(
        &self,
        objective: Objective,
    ) -> Result<Option<(Tree, Vec<Opening>)>, Exhausted> {
        let search = &mut self.search();
        let set: Vec<Id> = (0..self.whole.position.candidates.len()).map(|id| id as Id).collect();
        let root = &Root { set: &set, objective, known: search.bound_by_groups(&set, objective)? };
        self.whole.gauge.stand(None, root.known.cost);
        let mut openings = if self.needs_no_scout() {
            Vec::from_iter(self.prove_all(search, root, UNBOUNDED)?)
        } else {
            self.cost_openings(search, root)?
        };
        if self.whole.settings.share.is_some() {
            return Ok(None);
        }
        openings.sort_by_cached_key(Opening::order);
        let best = openings.first().ok_or(Exhausted)?;
        let at_least = if self.is_narrow() { root.known.cost } else { best.known.cost };
        self.whole.gauge.finish(best.known.cost, at_least);
        Ok(Some((self.unfold(search, &set, objective, best.guess)?, openings)))
    }

    /// The best opening, and any others whose costs were found on the way.
    fn cost_openings(&self, search: &mut Search, root: &Root) -> Result<Vec<Opening>, Exhausted> {
        let Settings { rank, share, .. } = self.whole.settings;
        let guesses = self.openings(search, root)?;
        if self.is_narrow() || (rank && guesses.len() > FEW) {
            Ok(self.play_all(root, &guesses, share)?.iter().map(|played| played.opening).collect())
        } else if guesses.len() > FEW {
            let scouted = self.scout(root, &guesses[..SCOUT_WIDTH.get()], SCOUT_WIDTH)?;
            let best = scouted.first().ok_or(Exhausted)?.opening.known.cost;
            Ok(Vec::from_iter(self.prove_all(search, root, best + 1)?))
        } else {
            let scouted = self.scout_closely(root, self.scout(root, &guesses, SCOUT_WIDTH)?)?;
            self.prove_each(search, root, scouted)
        }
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

    /// Whether the proof is short, and only the best opening is sought. With a checkpoint it must
    /// take the steps that the shares took.
    fn needs_no_scout(&self) -> bool {
        let Settings { rank, opening, .. } = self.whole.settings;
        let seeks_the_best = !rank && opening.is_none() && !self.is_narrow();
        self.pairs() < SHORT_BELOW && seeks_the_best && self.whole.ledger.is_none()
    }

    /// Whether the proof is worth a wider scout, and rounds that tell of its progress.
    pub(super) fn is_long(&self) -> bool {
        self.pairs() >= LONG_FROM
    }

    fn pairs(&self) -> usize {
        self.whole.table.candidate_count().saturating_mul(self.whole.table.guesses.codes.len())
    }

    /// The rounds that come before a set's proof, so that a good lower bound is known early.
    pub(super) fn rounds(&self) -> &'static [Cost] {
        if self.is_long() && self.whole.settings.share.is_none() { &ROUNDS } else { &[] }
    }

    /// The best first guess below `bound`, with all tried against each other.
    fn prove_all(
        &self,
        search: &mut Search,
        &Root { set, objective, known }: &Root,
        bound: Cost,
    ) -> Result<Option<Opening>, Exhausted> {
        let (gauge, best) = (&self.whole.gauge, bound - 1);
        gauge.plan(1.0, Some(0));
        let targets = self.rounds().iter().map(|&short| best.saturating_sub(short));
        for target in targets.filter(|&target| target > known.cost) {
            let standing = self.contest(search, set, objective, target, known, None)?;
            if standing.best.is_some() {
                return Ok(standing.best);
            }
            gauge.stand(Some(best), target);
        }
        gauge.begin(1.0);
        Ok(self.contest(search, set, objective, bound, known, self.whole.settings.share)?.best)
    }

    /// Scouts the openings that are close to the best again, the wider the longer the proof. Their
    /// targets are then nearly right, and so little is proved that is not needed.
    fn scout_closely(&self, root: &Root, mut all: Vec<Played>) -> Result<Vec<Played>, Exhausted> {
        let width = NonZeroUsize::new(4 << (self.pairs() / LONG_FROM).max(1).ilog2());
        let (Some(width), Some(best)) = (width.filter(|_| self.is_long()), all.first()) else {
            return Ok(all);
        };
        let close = best.opening.known.cost + best.opening.known.cost / CLOSE_PARTS;
        let rest = all.split_off(all.partition_point(|played| played.opening.known.cost <= close));
        let guesses: Vec<Code> = all.iter().map(|played| played.opening.guess).collect();
        Ok(self.scout(root, &guesses, width)?.into_iter().chain(rest).collect())
    }

    /// What a narrow search makes of each of `guesses`, the best first.
    fn scout(
        &self,
        root: &Root,
        guesses: &[Code],
        width: NonZeroUsize,
    ) -> Result<Vec<Played>, Exhausted> {
        let scouts = Crew::new(self.whole, Some(width), self.threads, self.room / SCOUT_ROOM);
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
        let (gauge, shares) = (&self.whole.gauge, share.map_or(1, |share| share.count.get()));
        gauge.plan(1.0, None);
        gauge.begin(1.0);
        let numbered: Vec<_> = guesses.iter().copied().enumerate().collect();
        self.map(&mut self.search(), games, &numbered, |search, &(number, guess)| {
            let groups = self.groups(root.set, guess).into_iter().map(|(_, group)| group);
            let mut groups: Vec<_> = groups.zip(number..).collect();
            groups.retain(|&(_, task)| share.is_none_or(|share| share.has(task)));
            let costs = search.having_played(guess, |search| {
                self.map(search, games, &groups, |search, (group, _)| {
                    let page = self.page(search, group, next);
                    let known =
                        page.recorded(search, None, UNBOUNDED, share.is_some(), |search| {
                            let known = search.lower_bound(group, next)?;
                            search.solve(group, next, UNBOUNDED, known)
                        })?;
                    gauge.advance(
                        (shares * group.len()) as f32 / games as f32 / guesses.len() as f32,
                    );
                    Ok(known)
                })
            })?;
            let opening = self.opening(root, guess, &costs);
            if share.is_none() {
                gauge.offer(opening.known.cost);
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
    pub(super) fn opening(&self, root: &Root, guess: Code, groups: &[Known]) -> Opening {
        let wins = self.whole.position.candidates.binary_search(&guess).is_ok();
        let turn = root.objective.turn(root.set.len(), usize::from(wins));
        let cost = turn + groups.iter().map(|known| known.cost).sum::<Cost>();
        let depth = groups.iter().try_fold(0, |depth, known| Some(known.depth?.max(depth)));
        let depth = depth.map(|depth: u8| depth.saturating_add(1));
        Opening { guess, wins, known: Known { cost, depth, ..root.known } }
    }
}
