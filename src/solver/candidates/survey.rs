//! Learns which codes fit the clues, by the surest means that the board allows.

use super::count::{Census, MAX_UNRANKED};
use super::evidence::Evidence;
use super::listing::Listing;
use super::support::Support;
use super::{anneal, meet};
use crate::dice::Dice;
use crate::rules::{Code, Event, PartialClue, Rules};
use crate::solver::Count;
use crate::solver::shared::engine::{Engine, MAX_LISTED};
use crate::solver::shared::meter::{Exhausted, MILLI, Meter, Progress, Work};

/// The codes that fit some clues.
pub struct Survey {
    pub count: Count,
    pub codes: Vec<Code>,
    pub coverage: Coverage,
}

/// What a survey's codes are.
pub enum Coverage {
    /// Every candidate, in symbol order. None means a contradiction.
    All,
    /// Uniform samples, with exact figures on all candidates.
    Counted(Box<Support>),
    /// Roughly uniform samples.
    Sampled,
    /// Some candidates, too few or too alike to tell how many there are.
    Glimpsed,
    /// No candidate was found: these nearly fit, the nearest first.
    NearMisses,
}

/// The work that each means of surveying may take.
#[derive(Clone, Copy)]
pub struct Effort {
    pub count: Work,
    /// Listing the few codes that fit many rows of hits alone.
    pub meet: Work,
    pub anneal: Work,
    /// Looking for any one code, if annealing has found none.
    pub hunt: Work,
}

impl Effort {
    /// For an answer within a second.
    pub const QUICK: Self =
        Self { count: 40 * MILLI, meet: 70 * MILLI, anneal: 70 * MILLI, hunt: 70 * MILLI };

    /// For the computer's move in a duel.
    pub const TURN: Self =
        Self { count: 120 * MILLI, meet: 400 * MILLI, anneal: 120 * MILLI, hunt: 400 * MILLI };

    /// For the final answer. More of each makes more counts exact, estimates closer, and "no code
    /// found" rarer, at the price of a longer wait.
    const FULL: Self =
        Self { count: 800 * MILLI, meet: 4000 * MILLI, anneal: 200 * MILLI, hunt: 4000 * MILLI };
    /// On longer codes than this, a count that is not quick is nearly always out of reach,
    const LONGEST_COUNTED: usize = 12;
    /// so it is given up after this much.
    const COUNTING_LONG_CODES: Work = 80 * MILLI;
    /// Many surveys together may take as long as so many: the wait, against each one's accuracy.
    const MOST_IN_FULL: usize = 20;

    /// For the final answer, with so many times the default budget.
    pub fn full(rules: &Rules, factor: u64) -> Self {
        let Self { count, meet, anneal, hunt } = Self::FULL;
        let count =
            if rules.length() <= Self::LONGEST_COUNTED { count } else { Self::COUNTING_LONG_CODES };
        Self {
            count: count * factor,
            meet: meet * factor,
            anneal: anneal * factor,
            hunt: hunt * factor,
        }
    }

    /// For each row of a review. On long codes nearly every row is an estimate, and takes all of it.
    pub fn for_review(rules: &Rules) -> Self {
        match rules.length() <= Self::LONGEST_COUNTED {
            true => Self::FULL,
            false => Self { count: Self::QUICK.count, anneal: 130 * MILLI, ..Self::FULL },
        }
    }

    /// For one of so many surveys.
    pub fn shared(self, surveys: usize) -> Self {
        let parts = surveys.max(Self::MOST_IN_FULL) as Work;
        let share = |work: Work| work * Self::MOST_IN_FULL as Work / parts;
        Self {
            count: share(self.count),
            meet: share(self.meet),
            anneal: share(self.anneal),
            hunt: share(self.hunt),
        }
    }
}

/// The samples taken from candidates that are too many to list. More rank guesses better, and
/// leave time to try fewer.
pub const SAMPLES: usize = 4096;

/// Annealing that finds fewer different codes has not spread over them, and its estimate may be
/// far too low. A higher number turns more good estimates into floors.
const FEWEST_SAMPLES: usize = 32;

impl Survey {
    pub fn of_all(codes: Vec<Code>) -> Self {
        Self { count: Count::Exact(codes.len() as u128), codes, coverage: Coverage::All }
    }

    /// The `events` have passed [`check_events`](crate::solver::hint::check_events).
    pub fn take(
        engine: &Engine,
        events: &[Event],
        seed: u64,
        effort: Effort,
        progress: Progress,
    ) -> Self {
        let (rules, dice) = (&engine.rules, &mut Dice::stream(seed, events.len() as u64));
        Self::exact_within(rules, events, dice, effort.count, effort.meet, progress).unwrap_or_else(
            || Self::by_annealing(engine, &Evidence::new(rules, events), dice, effort, progress),
        )
    }

    fn by_annealing(
        engine: &Engine,
        evidence: &Evidence,
        dice: &mut Dice,
        effort: Effort,
        progress: Progress,
    ) -> Self {
        let mut annealed = anneal::survey(engine, evidence, dice, (effort.anneal, progress));
        let is_sampled = annealed.found.len() >= FEWEST_SAMPLES;
        if annealed.found.is_empty() {
            let hunted = anneal::hunt(engine, evidence, dice, (effort.hunt, progress));
            annealed.found = hunted.found;
            annealed.estimate = hunted.estimate;
        }
        let (codes, coverage) = match annealed.found.is_empty() {
            true => (annealed.nearest, Coverage::NearMisses),
            false if is_sampled => (annealed.found, Coverage::Sampled),
            false => (annealed.found, Coverage::Glimpsed),
        };
        let estimate = annealed.estimate.clamp(1, evidence.rules.secret_count());
        Self { count: Count::Estimate(estimate), codes, coverage }
    }

    /// A survey with an exact count, if `limit` is enough for one.
    pub fn exact(
        rules: &Rules,
        events: &[Event],
        dice: &mut Dice,
        limit: Work,
        progress: Progress,
    ) -> Option<Self> {
        Self::exact_within(rules, events, dice, limit, limit, progress)
    }

    fn exact_within(
        rules: &Rules,
        events: &[Event],
        dice: &mut Dice,
        counting: Work,
        meeting: Work,
        progress: Progress,
    ) -> Option<Self> {
        // Many short surveys in a row would otherwise never report.
        progress(0.0);
        if !events.iter().any(Event::is_move)
            && let Some(won) = events.iter().find(|event| event.is_win()).and_then(Event::row)
        {
            let fits = holds_for(rules, events, &won.guess);
            return Some(Self::of_all(fits.then_some(won.guess).into_iter().collect()));
        }
        if clashing_pair(rules, events).is_some() {
            return Some(Self::of_all(Vec::new()));
        }
        if is_small(rules) {
            return Some(Self::of_all(Listing::codes(rules, events, progress)));
        }
        let evidence = &Evidence::new(rules, events);
        if evidence.is_plainly_impossible() {
            return Some(Self::of_all(Vec::new()));
        }
        let mut count = |take: fn(&Evidence, &mut Meter) -> Result<Census, Exhausted>| {
            let census = take(evidence, &mut Meter::new(counting, progress)).ok()?;
            Self::of_census(&census, evidence, dice)
        };
        // The count by symbol follows the blows and not the other facts, and that by position the
        // reverse. Either may leave few enough codes to check one by one.
        let has_other_way = !evidence.rest.is_empty() && !evidence.is_by_position();
        count(Census::take).or_else(|| has_other_way.then(|| count(Census::by_position))?).or_else(
            || {
                let codes = match evidence.rows.iter().all(|&row| rules.can_answer(row)) {
                    false => Vec::new(),
                    true if evidence.is_by_position() => {
                        meet::list(evidence, MAX_UNRANKED as usize, (meeting, progress)).ok()?
                    }
                    true => return None,
                };
                Some(Self::of_all(codes))
            },
        )
    }

    fn of_census(census: &Census, evidence: &Evidence, dice: &mut Dice) -> Option<Self> {
        let count = census.count();
        if count <= MAX_UNRANKED {
            let mut codes = census.codes(&(0..count).collect::<Vec<_>>());
            codes.retain(|code| !census.is_partial() || evidence.fits(code));
            codes.sort_unstable();
            return Some(Self::of_all(codes));
        }
        (!census.is_partial()).then(|| {
            let mut ranks: Vec<u128> = (0..SAMPLES).map(|_| dice.below(count)).collect();
            ranks.sort_unstable();
            ranks.dedup();
            let mut codes = census.codes(&ranks);
            codes.sort_unstable();
            let coverage = Coverage::Counted(Box::new(census.support()));
            Self { count: Count::Exact(count), codes, coverage }
        })
    }

    /// This survey, unless it found no code and an `other` one of the same clues does.
    pub fn or_else(self, other: impl FnOnce() -> Self) -> Self {
        match self.coverage {
            Coverage::NearMisses => Some(other()).filter(|other| !other.fitting().is_empty()),
            _ => None,
        }
        .unwrap_or(self)
    }

    /// Makes an estimate no lower than `least`, and returns the count.
    pub fn raise_estimate(&mut self, least: u128) -> u128 {
        if let Count::Estimate(count) = &mut self.count {
            *count = least.max(*count);
        }
        self.count.value()
    }

    /// The codes, unless they only nearly fit.
    pub fn fitting(&self) -> &[Code] {
        if matches!(self.coverage, Coverage::NearMisses) { &[] } else { &self.codes }
    }

    /// Whether `code` can be the secret after the `events` that were surveyed.
    pub fn admits(&self, rules: &Rules, events: &[Event], code: &Code) -> bool {
        match self.all() {
            Some(all) => all.binary_search(code).is_ok(),
            None => holds_for(rules, events, code),
        }
    }

    /// Every candidate, if they were listed.
    pub fn all(&self) -> Option<&[Code]> {
        matches!(self.coverage, Coverage::All).then_some(&self.codes)
    }
}

/// Whether `code` is a legal secret that fits `events`, among which there is no move.
fn holds_for(rules: &Rules, events: &[Event], code: &Code) -> bool {
    rules.check_secret(code).is_ok() && events.iter().all(|event| event.holds_for(rules, code))
}

/// Two rows, with no move between them, that clash on any board: one guess with two replies, or
/// the same symbols in another order with another sum of hits and blows.
pub fn clashing_pair(rules: &Rules, events: &[Event]) -> Option<[usize; 2]> {
    let differ = |a: Option<u8>, b: Option<u8>| a.zip(b).is_some_and(|(a, b)| a != b);
    let matches = |row: &PartialClue| {
        row.feedback().filter(|_| rules.scoring().tells_blows()).map(|feedback| feedback.matches())
    };
    let mut earlier: Vec<(usize, PartialClue, _)> = Vec::new();
    for (second, event) in events.iter().enumerate() {
        if event.is_move() {
            earlier.clear();
        } else if let Some(b) = event.row() {
            let symbols = b.guess.counts();
            for (first, a, same) in &earlier {
                if (a.guess == b.guess && (differ(a.hits, b.hits) || differ(a.blows, b.blows)))
                    || (*same == symbols && differ(matches(a), matches(&b)))
                {
                    return Some([*first, second]);
                }
            }
            earlier.push((second, b, symbols));
        }
    }
    None
}

/// Whether every secret of the board can be looked at.
pub fn is_small(rules: &Rules) -> bool {
    rules.secret_count() <= MAX_LISTED as u128
}
