//! Turns a history into counts.

use super::Count;
use super::blows::Blows;
use super::hits::{self, Hits};
use super::marks;
use super::matches::{self, Matches};
use crate::reasons::{Counted, Finding, Score};
use crate::rules::{Condition, Event, Fact, Half, Rules, Scoring};

/// Only so many rows are read together with others, since their combinations grow fast.
const MOST_COMBINED: usize = 24;
/// A person adds up so many rows at most.
const MOST_ADDED: usize = 4;
/// So many sums of each kind are kept, those of fewer rows first. More make every step slower.
const MOST_SUMS: usize = 60;
/// Rows that are added up may share so many symbols. More would not be obvious.
const MOST_SHARED: usize = 2;

/// The index of [`Count::Clash`] among the counts.
pub const CLASH: usize = 0;

/// The counts that hold of the secret as it is now, those of one row before those of several.
///
/// A shuffle keeps which symbols the secret has, but not where. A change keeps nothing certain.
pub fn read(rules: &Rules, events: &[Event]) -> Vec<Count> {
    let last_move = events.iter().rposition(Event::is_move).unwrap_or(0);
    let last_change = events.iter().rposition(|event| matches!(event, Event::Change { .. }));
    let mut counts = vec![Count::Clash];
    if let Some(symbol) = rules.banned_first() {
        counts.push(Count::Told(None, vec![Finding::NotAt { position: 0, symbol }]));
    }
    let halves = |count: Matches| count.halves().map(Count::Matches);
    let (mut match_rows, mut hit_rows, mut blows) = (Vec::new(), Vec::new(), Vec::new());
    for (row, event) in events.iter().enumerate().skip(last_change.unwrap_or(0)) {
        let in_place = row >= last_move;
        let Some(turn) = event.turn() else {
            counts.extend(of_fact(rules, row, event, in_place));
            continue;
        };
        if turn.reply.marking().is_some() {
            counts.extend(marks::read(row, &turn, in_place));
            continue;
        }
        let (guess, clue) = (turn.guess, turn.counts());
        if let Some(found) = turn.matches().filter(|_| rules.scoring().tells_blows()) {
            let found = found.min(rules.length() as u8 + 1);
            match_rows.push(matches::MatchesRow { row, copies: guess.counts(), found });
        }
        if let Some(hits) = clue.hits.filter(|_| in_place) {
            hit_rows.push(hits::HitsRow { row, guess, hits });
        }
        if let Some(count) = clue.blows.filter(|_| in_place && rules.scoring().tells_blows()) {
            let score = Score { row, of: Counted::Blows, count };
            blows.push(Count::Blows(Blows::new(rules.scoring(), &guess, score)));
        }
    }
    counts.extend(match_rows.iter().flat_map(|row| halves(Matches::of_row(rules, row))));
    counts.extend(hit_rows.iter().map(|row| Count::Hits(Hits::sum(&[row]))));
    counts.extend((0..rules.symbol_count() as u8).map(Count::Symbol));
    counts.extend((0..rules.length() as u8).map(Count::Position));
    counts.extend(halves(Matches::rest(rules, &[])));
    counts.extend(blows);
    counts.extend(combine_matches(rules, match_rows).into_iter().flat_map(halves));
    counts.extend(combine_hits(rules, hit_rows).into_iter().map(Count::Hits));
    counts
}

fn of_fact(rules: &Rules, row: usize, event: &Event, in_place: bool) -> Option<Count> {
    let symbols = 0..rules.symbol_count() as u8;
    let outside = |(position, half): (u8, Half)| {
        let wrong = symbols.clone().filter(move |&symbol| Half::of(rules.digit(symbol)) != half);
        wrong.map(move |symbol| Finding::NotAt { position, symbol })
    };
    let findings = match *event {
        Event::Fact(fact @ (Fact::Sum { .. } | Fact::Slash { .. })) => {
            return Some(Count::Digits(row, fact, symbols.map(|s| rules.digit(s)).collect()));
        }
        Event::Fact(fact @ (Fact::Absent { .. } | Fact::Present { .. })) => {
            vec![Finding::of_note(fact)?]
        }
        Event::Fact(Fact::At { symbol, .. }) if !in_place => {
            vec![Finding::AtLeast { symbol, times: 1 }]
        }
        Event::Fact(Fact::Is(Condition::Different)) => {
            symbols.map(|symbol| Finding::AtMost { symbol, times: 1 }).collect()
        }
        Event::Fact(Fact::Is(Condition::Exactly { symbol, times })) => {
            vec![Finding::AtLeast { symbol, times }, Finding::AtMost { symbol, times }]
        }
        Event::Fact(Fact::Is(Condition::AtLeast { symbol, times })) => {
            vec![Finding::AtLeast { symbol, times }]
        }
        Event::Fact(Fact::IsNot(Condition::AtLeast { symbol, times: times @ 1.. })) => {
            vec![Finding::AtMost { symbol, times: times - 1 }]
        }
        _ if !in_place => return None,
        Event::Fact(fact @ (Fact::Is(_) | Fact::IsNot(_))) => {
            return Some(Count::Condition(row, fact, rules.clone()));
        }
        Event::Fact(fact @ Fact::HighLow { .. }) => {
            (0..).zip(fact.halves()).flat_map(outside).collect()
        }
        Event::Fact(fact) => vec![Finding::of_note(fact)?],
        Event::Change { position, half } => outside((position, half)).collect(),
        Event::Row(_) | Event::Partial(_) | Event::Turn(_) | Event::Shuffle => return None,
    };
    Some(Count::Told(Some(row), findings))
}

fn combine_matches(rules: &Rules, mut rows: Vec<matches::MatchesRow>) -> Vec<Matches> {
    // A row is only comparable while each of its matches is one peg of the secret.
    rows.retain(|row| match rules.scoring() {
        Scoring::Standard | Scoring::Each | Scoring::Shared => true,
        Scoring::Presence | Scoring::Hits => row.copies.iter().all(|&copies| copies <= 1),
    });
    // An empty row says all it can by itself.
    rows.retain(|row| row.found > 0);
    rows.truncate(MOST_COMBINED);
    let shared = |rows: &[&matches::MatchesRow]| {
        let holders = |symbol: usize| rows.iter().filter(|row| row.copies[symbol] > 0).count();
        (0..rules.symbol_count()).filter(|&symbol| holders(symbol) > 1).count()
    };
    let mut counts: Vec<_> = rows.iter().map(|row| Matches::rest(rules, &[row])).collect();
    let alike = pairs(&rows).filter(|pair| shared(pair) > 0);
    counts.extend(alike.map(|[a, b]| Matches::difference(rules, a, b)));
    let sums = groups(&rows, |rows| shared(rows) <= MOST_SHARED);
    counts.extend(sums.iter().map(|rows| Matches::rest(rules, rows)));
    counts
}

fn combine_hits(rules: &Rules, mut rows: Vec<hits::HitsRow>) -> Vec<Hits> {
    rows.retain(|row| (1..=rules.length()).contains(&row.hits.into()));
    rows.truncate(MOST_COMBINED);
    let agree = |[a, b]: &[&hits::HitsRow; 2]| {
        a.guess.symbols().iter().zip(b.guess.symbols()).any(|(a, b)| a == b)
    };
    let mut counts: Vec<_> =
        pairs(&rows).filter(agree).map(|[a, b]| Hits::difference(a, b)).collect();
    let sums = groups(&rows, |rows| !pairs(rows).any(|[a, b]| agree(&[a, b])));
    counts.extend(sums.iter().map(|rows| Hits::sum(rows)));
    counts
}

fn pairs<T>(rows: &[T]) -> impl Iterator<Item = [&T; 2]> {
    rows.iter().enumerate().flat_map(|(end, b)| rows[..end].iter().map(move |a| [a, b]))
}

/// Groups of two rows or more that go together, the smaller first.
fn groups<T>(rows: &[T], go_together: impl Fn(&[&T]) -> bool) -> Vec<Vec<&T>> {
    // Each group, with the first row that may still join it.
    let mut groups: Vec<_> = rows.iter().enumerate().map(|(n, row)| (vec![row], n + 1)).collect();
    let mut grown = 0;
    while let Some((group, next)) = groups.get(grown).cloned()
        && group.len() < MOST_ADDED
        && groups.len() < rows.len() + MOST_SUMS
    {
        let larger = (next..rows.len()).map(|n| ([&group[..], &[&rows[n]]].concat(), n + 1));
        groups.extend(larger.filter(|(group, _)| go_together(group)));
        grown += 1;
    }
    groups.into_iter().skip(rows.len()).map(|(group, _)| group).collect()
}
