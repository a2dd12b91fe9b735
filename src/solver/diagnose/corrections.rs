//! What one event could have said instead, such that some code fits them all.

use super::{Diagnoser, Mistyped, Suspect, slips};
use crate::rules::{Event, Fact, Half, Mark, Reply, Rules, Turn};
use crate::solver::candidates::listing::Listing;
use crate::solver::candidates::survey::{Coverage, Effort, Survey};
use crate::solver::shared::meter::{MILLI, Work};

/// The hunt for a code that fits all rows but one: more corrections found, against the wait.
const HUNTING: Work = 200 * MILLI;

impl Diagnoser<'_> {
    /// The corrections of the event with this index, one of so many `rows` that get a look.
    pub(super) fn corrections(
        &mut self,
        row: usize,
        rows: usize,
    ) -> (Option<Suspect>, Option<Mistyped>) {
        let rules = self.engine.rules.clone();
        let effort = Effort { hunt: HUNTING, ..Effort::full(&rules, 1) }.shared(rows);
        let event = self.events[row];
        if event.is_move() {
            return (self.other_moves(row, effort.count), None);
        }
        let survey = self.survey_without(row, effort);
        self.complete &= survey.count.is_exact();
        let (mut would_fit, mut instead, mut guesses) = (Vec::new(), Vec::new(), Vec::new());
        if let Event::Fact(given) = event {
            let told = survey.fitting().iter().map(|code| given.told_of(&rules, code));
            let mut facts = distinct(told.filter(|&fact| fact != given));
            facts.sort_by_cached_key(|&fact| difference(given, fact) as usize);
            instead.extend(facts.into_iter().map(Event::Fact));
        } else if let Some(given) = event.turn() {
            let others = self.other_replies(row, given, &survey, effort.count / 2).into_iter();
            match given.reply.is_whole() {
                true => would_fit.extend(others.map(|other| other.reply)),
                false => instead.extend(others.map(Event::from)),
            }
            guesses = slips::near_misses(&rules, &given, survey.fitting());
        }
        let is_suspect = !would_fit.is_empty() || !instead.is_empty();
        (
            is_suspect.then_some(Suspect { row, would_fit, instead }),
            (!guesses.is_empty()).then_some(Mistyped { row, guesses }),
        )
    }

    /// What the secret can have been at this event, by all the others.
    fn survey_without(&self, row: usize, effort: Effort) -> Survey {
        let (earlier, later) = (&self.events[..row], &self.events[row + 1..]);
        let progress = &|_| (self.pulse)();
        if later.iter().any(Event::is_move) {
            Survey::of_all(Listing::between(&self.engine.rules, earlier, later, progress))
        } else {
            Survey::take(&self.engine, &[earlier, later].concat(), 0, effort, progress)
        }
    }

    /// The `given` row with each other reply that the codes of `survey` give it, nearest first.
    fn other_replies(
        &mut self,
        row: usize,
        given: Turn,
        survey: &Survey,
        limit: Work,
    ) -> Vec<Turn> {
        let rules = self.engine.rules.clone();
        let mut fitting = distinct(survey.fitting().iter().map(|code| given.told_of(&rules, code)));
        if matches!(survey.coverage, Coverage::Counted(_)) {
            // The samples miss rare replies, so the rest is decided one by one.
            self.complete &= given.reply.marking().is_none();
            let others =
                replies_like(&rules, given.reply).into_iter().map(|reply| Turn { reply, ..given });
            for other in others.filter(|&other| rules.can_answer(other)) {
                if !fitting.contains(&other) {
                    let verdict = self.clash_with(row, &[other.into()], limit);
                    self.complete &= verdict.is_some();
                    fitting.extend((verdict == Some(false)).then_some(other));
                }
            }
        }
        fitting.retain(|&other| other != given);
        fitting.sort_by_key(|other| (distance(&given, other), other.reply));
        fitting
    }

    /// A change may have been of another half or position, or not have happened.
    ///
    /// A shuffle cannot be at fault alone, since it allows the secret to stay as it was.
    fn other_moves(&self, row: usize, limit: Work) -> Option<Suspect> {
        let Event::Change { position: given, .. } = self.events[row] else { return None };
        let mut positions: Vec<u8> = (0..self.engine.rules.length() as u8).collect();
        positions.sort_by_cached_key(|position| usize::from(position.abs_diff(given)));
        let changes =
            |position| [Half::Low, Half::High].map(|half| Event::Change { position, half });
        let fits = |events: &[Event]| self.clash_with(row, events, limit) == Some(false);
        let mut instead: Vec<Event> = positions.into_iter().flat_map(changes).collect();
        instead.retain(|&other| other != self.events[row] && fits(&[other]));
        (!instead.is_empty() || fits(&[])).then_some(Suspect {
            row,
            would_fit: Vec::new(),
            instead,
        })
    }

    /// Whether the events still clash with `others` in place of the one with this index.
    fn clash_with(&self, row: usize, others: &[Event], limit: Work) -> Option<bool> {
        self.clash(&[&self.events[..row], others, &self.events[row + 1..]].concat(), limit)
    }
}

/// Each of `items` once, in their order.
fn distinct<T: Copy + Eq + std::hash::Hash>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut seen = rustc_hash::FxHashSet::default();
    items.filter(|&item| seen.insert(item)).collect()
}

/// The replies of the kind of `given`. Marks are too many, so of those only the nearest.
fn replies_like(rules: &Rules, given: Reply) -> Vec<Reply> {
    match given {
        Reply::Counts { hits, blows } => distinct(rules.every_feedback().map(|other| {
            Reply::Counts { hits: hits.and(Some(other.hits)), blows: blows.and(Some(other.blows)) }
        })),
        Reply::Marks(marking) => {
            let at = |position| Mark::ALL.map(|mark| Reply::Marks(marking.with(position, mark)));
            distinct((0..rules.length()).flat_map(at))
        }
        Reply::Shared(_) | Reply::Win => {
            (0..=rules.length() as u8).map(Reply::Shared).chain([Reply::Win]).collect()
        }
    }
}

/// The marks or pegs to add, remove or exchange, then how far the two numbers are off.
fn distance(a: &Turn, b: &Turn) -> (u8, u16) {
    let numbers = |turn: &Turn| {
        let [hits, blows] = [turn.counts().hits, turn.counts().blows].map(|n| n.unwrap_or(0));
        [hits, blows, turn.matches().unwrap_or(hits.saturating_add(blows))]
    };
    let (ours, theirs) = (numbers(a), numbers(b));
    let [hits, blows, matches] = std::array::from_fn(|at| ours[at].abs_diff(theirs[at]));
    let pegs = match (a.reply, b.reply) {
        (Reply::Marks(a), Reply::Marks(b)) => {
            a.marks().zip(b.marks()).filter(|(a, b)| a != b).count() as u8
        }
        (Reply::Counts { .. }, _) => hits.max(blows).max(matches),
        _ => return (matches, 0),
    };
    (pegs, u16::from(hits) + u16::from(blows))
}

/// How far apart two facts of one kind are.
fn difference(a: Fact, b: Fact) -> u32 {
    match (a, b) {
        (Fact::Sum { total: a }, Fact::Sum { total: b })
        | (Fact::Slash { span: a }, Fact::Slash { span: b }) => a.abs_diff(b).into(),
        (Fact::HighLow { high: a, .. }, Fact::HighLow { high: b, .. }) => (a ^ b).count_ones(),
        _ => 1,
    }
}
