//! The proof where first guesses are few. Each opening is a *front*: the bounds of its groups
//! rise until their sum is exact, or shows that another opening is better.

use super::openings::{Played, Root};
use super::{Crew, Opening, Share};
use crate::solver::exact::cost::{Cost, Known};
use crate::solver::exact::{Id, Search};
use crate::solver::shared::meter::Exhausted;

/// A large group takes about half the work for each so many guesses that it is spared.
const SPARED_PER_HALVING: Cost = 120;
/// Beyond this size, the work of a group grows far more steeply.
const STEEP_FROM: f32 = 3500.0;

struct Front {
    /// Its cost is that of the best play that is known.
    opening: Opening,
    /// What the opening's own turn costs.
    turn: Cost,
    /// The smallest first.
    groups: Vec<Group>,
    /// How many of them have had their turn.
    asked: usize,
}

struct Group {
    set: Vec<Id>,
    /// The cost of the best play that is known.
    at_most: Cost,
    known: Known,
    /// Its part of the work that is left, at a guess.
    effort: f32,
}

impl Group {
    fn is_open(&self) -> bool {
        self.known.depth.is_none()
    }

    /// The work of reaching `target`, up to a factor. The rule is fitted to 5×7 and 5×8.
    fn effort_to(&self, target: Cost) -> f32 {
        let halvings = (self.at_most.saturating_sub(target) / SPARED_PER_HALVING).min(100);
        let size = self.set.len() as f32 / STEEP_FROM;
        let whole = if self.known.settles(target) { 0.0 } else { size.powi(3) + size.powi(8) };
        whole * 0.5_f32.powi(halvings as i32)
    }

    /// The last steps towards a group's cost are the dearest, and the more so the larger it is.
    fn weight(&self) -> u128 {
        if self.is_open() { (self.set.len() as u128).pow(2) } else { 0 }
    }
}

impl Front {
    fn at_least(&self) -> Cost {
        self.turn + self.groups.iter().map(|group| group.known.cost).sum::<Cost>()
    }

    fn is_settled(&self, bound: Cost) -> bool {
        self.at_least() >= bound || !self.groups.iter().any(Group::is_open)
    }

    /// What each group is to reach, so that the front reaches `bound`. They share what they are
    /// spared by weight, and those that have had their turn stay as they are.
    fn targets(&self, bound: Cost) -> Vec<Cost> {
        let (before, rest) = self.groups.split_at(self.asked);
        let mut targets: Vec<Cost> = before.iter().map(|group| group.known.cost).collect();
        let at_most = targets.iter().sum::<Cost>() + rest.iter().map(|g| g.at_most).sum::<Cost>();
        let spared = (self.turn + at_most).checked_sub(bound);
        let weights = rest.iter().map(Group::weight).sum::<u128>().max(1);
        // Where the scout had misses, a part of them would be far more than the bound asks.
        let lacking = bound.saturating_sub(self.at_least());
        targets.extend(rest.iter().map(|group| match spared {
            Some(spared) => {
                let part = u128::from(spared) * group.weight() / weights;
                group.at_most.saturating_sub(part as Cost).min(group.known.cost + lacking)
            }
            None => group.at_most + 1,
        }));
        targets
    }

    /// The group to raise next, its target, and that step's part of the planned work. It is the
    /// next group's turn, unless one of the `rounds` on any group is less work.
    fn take_step(&mut self, bound: Cost, rounds: &[Cost]) -> (usize, Cost, f32) {
        // If its groups gave less than was expected, they are asked again.
        self.asked %= self.groups.len();
        let (groups, targets) = (&self.groups, &self.targets(bound));
        let turn = (self.asked, targets[self.asked]);
        let early = (self.asked..groups.len()).flat_map(|place| {
            let targets = rounds
                .iter()
                .map(move |&short| targets[place].min(groups[place].at_most.saturating_sub(short)));
            targets.filter(move |&to| !groups[place].known.settles(to)).map(move |to| (place, to))
        });
        let effort = |&(place, target): &(usize, Cost)| groups[place].effort_to(target);
        let (place, target) = early.fold(turn, |a, b| if effort(&b) < effort(&a) { b } else { a });
        let mut part = groups[place].effort;
        if (place, target) == turn {
            self.asked += 1;
        } else {
            part = part.min(effort(&(place, target)));
        }
        self.groups[place].effort -= part;
        (place, target, part)
    }

    fn learn(&mut self, index: usize, known: Known) {
        let group = &mut self.groups[index];
        group.known = group.known.and(known);
        if !group.is_open() {
            group.at_most = group.known.cost;
        }
        self.opening.known.cost = self.turn + self.groups.iter().map(|g| g.at_most).sum::<Cost>();
    }
}

impl Crew<'_> {
    /// Refutes each opening or finds its cost, and gives those of the second kind.
    pub(super) fn prove_each(
        &self,
        search: &mut Search,
        root: &Root,
        scouted: Vec<Played>,
    ) -> Result<Vec<Opening>, Exhausted> {
        let fronts = scouted.into_iter().map(|played| self.front(search, root, played));
        let fronts = &mut fronts.collect::<Result<Vec<_>, _>>()?;
        if let Some(share) = self.whole.settings.share {
            return self.do_share(search, root, fronts, share).map(|()| Vec::new());
        }
        for front in fronts.iter_mut() {
            self.recall_groups(search, root, front);
        }
        self.plan(fronts);
        // The weakest goes next, so that the bound of the whole position rises all along.
        while let Some(index) = (0..fronts.len())
            .filter(|&index| !fronts[index].is_settled(self.bound(fronts, index)))
            .min_by_key(|&index| fronts[index].at_least())
        {
            let bound = self.bound(fronts, index);
            let (place, target, effort) = fronts[index].take_step(bound, self.rounds());
            self.whole.gauge.begin(effort);
            self.raise(search, root, fronts, (index, place), target)?;
        }
        let costed = fronts.iter().map(|front| {
            let groups: Vec<Known> = front.groups.iter().map(|group| group.known).collect();
            self.opening(root, front.opening.guess, &groups)
        });
        Ok(costed.filter(|opening| opening.known.depth.is_some()).collect())
    }

    fn front(&self, search: &mut Search, root: &Root, played: Played) -> Result<Front, Exhausted> {
        let Played { opening, groups } = played;
        let turn = root.objective.turn(root.set.len(), usize::from(opening.wins));
        let groups = search.having_played(opening.guess, |search| {
            let group = |(set, scouted): (Vec<Id>, Cost)| {
                // Not from the memo: every share must set the same targets.
                let known = search.bound_by_groups(&set, root.objective.next())?;
                let at_most = if known.depth.is_some() { known.cost } else { scouted };
                // Only a false record can be below a bound.
                let at_most = at_most.max(known.cost);
                Ok(Group { set, at_most, known, effort: 0.0 })
            };
            groups.into_iter().rev().map(group).collect::<Result<_, _>>()
        })?;
        Ok(Front { opening, turn, groups, asked: 0 })
    }

    /// Takes in what earlier runs proved of a front's groups.
    fn recall_groups(&self, search: &mut Search, root: &Root, front: &mut Front) {
        search.having_played(front.opening.guess, |search| {
            for place in 0..front.groups.len() {
                let Group { set, known, .. } = &front.groups[place];
                let earlier = self.page(search, set, root.objective.next()).get(None);
                front.learn(place, earlier.unwrap_or(*known));
            }
        });
    }

    /// What a front must reach to be refuted. The best, and all that are to be ranked, cannot.
    fn bound(&self, fronts: &[Front], index: usize) -> Cost {
        let Opening { guess, wins, known } = fronts[index].opening;
        match fronts.iter().map(|front| front.opening).min_by_key(Opening::order) {
            Some(best) if best.guess != guess && !self.whole.settings.rank => {
                best.to_beat(guess, wins)
            }
            _ => known.cost + 1,
        }
    }

    /// Brings one group of one front to `target`, or finds its cost.
    fn raise(
        &self,
        search: &mut Search,
        root: &Root,
        fronts: &mut [Front],
        (index, place): (usize, usize),
        target: Cost,
    ) -> Result<(), Exhausted> {
        let best = fronts.iter().map(|front| front.opening.known.cost).min();
        let at_least = fronts.iter().map(Front::at_least).min().unwrap_or(0);
        self.whole.gauge.stand(best, at_least.max(root.known.cost));
        let (front, next) = (&fronts[index], root.objective.next());
        let Group { set, known, .. } = &front.groups[place];
        if !known.settles(target) {
            let known = search.having_played(front.opening.guess, |search| {
                let known = known.and(search.lower_bound(set, next)?);
                search.solve(set, next, target, known)
            })?;
            fronts[index].learn(place, known);
        }
        Ok(())
    }

    /// Gives the targets of all groups, and tells the gauge what they will take.
    fn plan(&self, fronts: &mut [Front]) -> Vec<Vec<Cost>> {
        let targets = |index: usize| fronts[index].targets(self.bound(fronts, index));
        let all: Vec<Vec<Cost>> = (0..fronts.len()).map(targets).collect();
        let groups = fronts.iter_mut().flat_map(|front| &mut front.groups);
        let efforts = groups.zip(all.concat()).map(|(group, target)| {
            group.effort = group.effort_to(target);
            group.effort
        });
        self.whole.gauge.plan(efforts.sum(), Some(1));
        all
    }

    /// Tries a share of the guesses on every large group. A group meets its target unless the scout
    /// played it badly, and the run that joins the shares makes up for any that did not.
    fn do_share(
        &self,
        search: &mut Search,
        root: &Root,
        fronts: &mut [Front],
        share: Share,
    ) -> Result<(), Exhausted> {
        let all = self.plan(fronts);
        let best = fronts.iter().map(|front| front.opening.known.cost).min();
        self.whole.gauge.stand(best, root.known.cost);
        for (front, targets) in fronts.iter().zip(all) {
            for (Group { set, known, effort, .. }, target) in front.groups.iter().zip(targets) {
                self.whole.gauge.begin(*effort);
                if self.shares(set.len()) && !known.settles(target) {
                    search.having_played(front.opening.guess, |search| {
                        self.contest(
                            search,
                            set,
                            root.objective.next(),
                            target,
                            *known,
                            Some(share),
                        )
                    })?;
                }
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::exact::cost::MISS;
    use crate::solver::testing::{board, fitting, test};

    /// Of groups with their sizes, lower bounds and scouted costs.
    fn front(groups: &[(usize, Cost, Cost)], cost: Cost) -> Front {
        let group = |&(size, at_least, at_most)| Group {
            set: vec![0; size],
            at_most,
            known: Known::at_least(at_least),
            effort: 0.0,
        };
        let guess = fitting(&board("length=2 symbols=01"), &[])[0];
        let opening = Opening { guess, wins: true, known: Known::at_least(cost) };
        Front { opening, turn: 200, groups: groups.iter().map(group).collect(), asked: 0 }
    }

    #[test]
    fn a_group_that_was_scouted_with_misses_is_asked_no_more_than_refutes_its_opening() {
        let front = front(&[(100, 300, 400), (100, 300, 9 * MISS + 400)], 9 * MISS + 1000);
        assert_eq!(front.targets(950), [0, 450]);
    }

    #[test]
    fn a_round_on_a_large_group_waits_for_the_groups_that_are_less_work() {
        let groups = [(300, 1000, 1200), (3000, 12000, 13000), (8000, 33000, 40000)];
        let mut front = front(&groups, 54400);
        let mut steps = Vec::new();
        while !front.is_settled(54400) {
            let (place, target, _) = front.take_step(54400, &[1200, 600]);
            front.learn(place, Known::at_least(target));
            steps.push((place, target));
        }
        assert_eq!(steps, [(0, 1200), (1, 12400), (2, 38800), (1, 13000), (2, 39400), (2, 40000)]);
    }
}
