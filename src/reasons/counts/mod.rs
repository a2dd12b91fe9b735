//! Every clue is a count. Each kind of count draws its conclusions, and says why, in its own file.

mod blows;
mod board;
mod condition;
mod digits;
mod hits;
mod marks;
mod matches;
mod read;

use super::grid::Grid;
use super::{Balance, Finding, Marked, Reason, Score};
use crate::rules::{Fact, Rules};
use crate::solver::candidates::scan;
pub use read::{CLASH, read};

/// Something that every candidate satisfies, and that one sentence can state.
pub enum Count {
    /// The grid has no finding together with its opposite.
    Clash,
    /// What an event states, or without one, the rules.
    Told(Option<usize>, Vec<Finding>),
    /// What a row's marks say of some symbols.
    Marked(usize, Marked, Vec<Finding>),
    Matches(matches::Matches),
    Hits(hits::Hits),
    Blows(blows::Blows),
    /// Each copy of this symbol needs a position.
    Symbol(u8),
    /// This position needs a symbol.
    Position(u8),
    /// A sum or a slash, with its event and each symbol's value.
    Digits(usize, Fact, Vec<u8>),
    /// A condition, with its event.
    Condition(usize, Fact, Rules),
}

/// A count cannot be met.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Broken;

impl Count {
    /// Adds to `found` what follows from this count and `grid`.
    pub fn deduce(&self, grid: &Grid, found: &mut Vec<Finding>) -> Result<(), Broken> {
        match self {
            Self::Clash => grid.clash.map_or(Ok(()), |_| Err(Broken)),
            _ if grid.clash.is_some() => Ok(()),
            Self::Told(_, findings) | Self::Marked(_, _, findings) => {
                found.extend(findings.iter().filter(|&&finding| !grid.knows(finding)));
                Ok(())
            }
            Self::Matches(count) => count.deduce(grid, found),
            Self::Hits(count) => count.deduce(grid, found),
            Self::Blows(count) => count.deduce(grid, found),
            Self::Symbol(symbol) => board::place_symbol(*symbol, grid, found),
            Self::Position(position) => board::fill_position(*position, grid, found),
            Self::Digits(_, fact, values) => digits::deduce(*fact, values, grid, found),
            Self::Condition(_, fact, rules) => condition::deduce(*fact, rules, grid, found),
        }
    }

    /// Why `facts` follow from `grid`, or with none, why it breaks this count.
    pub fn tell(&self, grid: &Grid, blank: &Grid, facts: &[Finding]) -> Reason {
        match self {
            Self::Clash => board::tell_clash(grid),
            Self::Told(row, _) => row.map_or(Reason::NoLeadingZero, |row| Reason::Told { row }),
            Self::Marked(row, marked, all) => {
                let told = if facts.is_empty() { all } else { facts };
                let mut symbols: Vec<u8> = told.iter().map(|fact| fact.symbol()).collect();
                symbols.sort_unstable();
                symbols.dedup();
                Reason::Marked { row: *row, marked: *marked, symbols }
            }
            Self::Matches(count) => count.tell(grid, blank, facts),
            Self::Hits(count) => count.tell(grid),
            Self::Blows(count) => count.tell(grid, facts),
            Self::Symbol(symbol) => board::tell_symbol(*symbol, grid, facts),
            Self::Position(position) => board::tell_position(*position, facts),
            Self::Digits(row, fact, _) => Reason::Digits { row: *row, fact: *fact },
            Self::Condition(row, fact, _) => Reason::Condition { row: *row, fact: *fact },
        }
    }

    /// Whether it is one of a row's numbers.
    pub fn is_score(&self) -> bool {
        match self {
            Self::Matches(count) => count.is_of_row(),
            Self::Hits(count) => count.rows.len() == 1,
            Self::Blows(_) => true,
            _ => false,
        }
    }

    /// The work of one deduction, as a multiple of the usual.
    pub fn weight(&self) -> usize {
        match self {
            Self::Digits(_, _, values) => 4 * values.len(),
            Self::Condition(_, fact, rules) => 2 * rules.length() * scan::width(*fact),
            _ => 1,
        }
    }

    /// The events that it comes from.
    pub fn rows(&self) -> &[usize] {
        match self {
            Self::Clash | Self::Symbol(_) | Self::Position(_) => &[],
            Self::Told(row, _) => row.as_slice(),
            Self::Matches(count) => &count.rows,
            Self::Hits(count) => &count.rows,
            Self::Blows(count) => std::slice::from_ref(&count.score.row),
            Self::Marked(row, ..) | Self::Digits(row, ..) | Self::Condition(row, ..) => {
                std::slice::from_ref(row)
            }
        }
    }
}

/// Which end of its range a sum is pressed against, and how far it may stay from it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pressed {
    /// What is known to count gives nearly all of the total, or with negative slack, too much.
    Low(i32),
    /// All that can count gives little more than the total, or with negative slack, too little.
    High(i32),
}

impl Pressed {
    fn slack(self) -> i32 {
        let (Self::Low(slack) | Self::High(slack)) = self;
        slack
    }

    /// Whether a term whose range is `low..=high` can have `value`.
    fn allows(self, (low, high): (i32, i32), value: i32) -> bool {
        match self {
            Self::Low(slack) => value - low <= slack,
            Self::High(slack) => high - value <= slack,
        }
    }

    /// The end of a term's range that the sentence speaks of.
    fn end(self, (low, high): (i32, i32)) -> i32 {
        match self {
            Self::Low(_) => low,
            Self::High(_) => high,
        }
    }

    /// For the first of two rows minus the second. Of the `pegs` in which they differ, some are
    /// `counting` at this end.
    fn balance(self, rows: [usize; 2], pegs: &[Vec<u8>; 2], counting: [Vec<u8>; 2]) -> Balance {
        let [ahead, behind] = if matches!(self, Self::Low(_)) { [0, 1] } else { [1, 0] };
        let (sure, possible) = (counting[ahead].clone(), counting[behind].clone());
        let mut own = pegs[behind].clone();
        own.sort_unstable();
        own.dedup();
        let needs = (possible.len() as i32 - self.slack()) as u8;
        Balance { rows: [rows[ahead], rows[behind]], sure, own, possible, needs }
    }

    /// The sentence for one of a row's numbers, where `pegs` are those that count at this end.
    fn tell(self, score: Score, pegs: Vec<u8>) -> Reason {
        match self {
            Self::Low(..0) => Reason::TooMany { score, pegs },
            Self::High(..0) => Reason::TooFew { score, pegs },
            _ if score.count == 0 => Reason::Zero { score },
            Self::Low(_) => Reason::UsedUp { score, pegs },
            Self::High(_) => Reason::Needed { score, pegs },
        }
    }
}

/// The least and the greatest of some values; `(0, 0)` of none.
fn range(values: impl Iterator<Item = i32>) -> (i32, i32) {
    values.map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((0, 0))
}

/// How far `total` lies from the low and from the high end of the sum of some ranges.
fn slacks(total: i32, ranges: impl Iterator<Item = (i32, i32)>) -> (i32, i32) {
    let (low, high) = ranges.fold((0, 0), |sum, range| (sum.0 + range.0, sum.1 + range.1));
    (total - low, high - total)
}

/// The nearer of those ends.
fn press(total: i32, ranges: impl Iterator<Item = (i32, i32)>) -> Pressed {
    let (low, high) = slacks(total, ranges);
    if low <= high { Pressed::Low(low) } else { Pressed::High(high) }
}

/// Adds the findings that narrow a symbol's copies to `least..=most`.
fn narrow(grid: &Grid, symbol: u8, (least, most): (i32, i32), found: &mut Vec<Finding>) {
    let bounds = [
        Finding::AtLeast { symbol, times: least as u8 },
        Finding::AtMost { symbol, times: most as u8 },
    ];
    found.extend(bounds.into_iter().filter(|&bound| !grid.knows(bound)));
}

/// So many copies of a symbol, for a list of pegs.
fn copies(symbol: u8, times: i32) -> impl Iterator<Item = u8> {
    std::iter::repeat_n(symbol, times.max(0) as usize)
}
