//! Settles what only all the lines together can tell, and holds a text's rules against the board.

use super::{log::Entry, log::Refusal, piece::Passage};
use crate::notation::canonical;
use crate::notation::grammar::{Dialect, Fault, ReadCounts, Rule, Start};
use crate::rules::{Code, Event, Fact};

/// An entry whose reading the other lines may still change.
pub enum DraftEvent {
    Row(DraftRow),
    Other(Entry),
}

pub struct DraftRow {
    pub line: usize,
    pub guess: Code,
    pub tally: ReadCounts,
    /// How it began, unless columns left no doubt about that.
    pub start: Option<Start>,
}

impl DraftRow {
    pub fn new(piece: &Passage, start: Start, tally: ReadCounts) -> Self {
        Self { line: piece.line, guess: start.guess.code, tally, start: Some(start) }
    }
}

pub fn rows(drafts: &[DraftEvent]) -> impl Iterator<Item = &DraftRow> {
    drafts
        .iter()
        .filter_map(|draft| if let DraftEvent::Row(row) = draft { Some(row) } else { None })
}

/// The entries, and the refusals of those that cannot be settled, in the order of their lines.
pub fn settle(dialect: &Dialect, drafts: &[DraftEvent]) -> (Vec<Entry>, Vec<Refusal>) {
    let meaning = |row: &DraftRow| match row.tally {
        ReadCounts::Named(_, b) | ReadCounts::Marks(_, b) => b,
        _ => None,
    };
    let mut meanings = rows(drafts).filter_map(meaning);
    let b = meanings.next().filter(|&first| meanings.all(|other| other == first));
    let starts =
        Vec::from_iter(rows(drafts).filter_map(|row| Some((row.line, row.start.as_ref()?))));
    let numbering = unclear_numbering(&starts).map(|at| Fault::UnclearNumber.at(at));
    let mut doubt = numbering.or_else(|| Some(Fault::TwoPlayers.at(second_player(&starts)?)));
    let (mut entries, mut faults) = (Vec::new(), Vec::new());
    for draft in drafts {
        match *draft {
            DraftEvent::Other(entry) => entries.push(entry),
            DraftEvent::Row(DraftRow { line, guess, tally, .. }) => {
                match tally.settle(dialect, guess, b) {
                    _ if let Some(it) = doubt.take_if(|it| it.line == Some(line)) => {
                        faults.push(it)
                    }
                    Ok(event) => entries.push(Entry { line, event }),
                    Err(fault) => faults.push(fault.at(line)),
                }
            }
        }
    }
    (entries, faults)
}

/// The first line of a row that another player seems to have played.
fn second_player(rows: &[(usize, &Start)]) -> Option<usize> {
    let same = |one: usize, other: usize| rows[one].1.speaker == rows[other].1.speaker;
    let (all, signed) = (0..rows.len(), |&at: &usize| rows[at].1.signed);
    let first = all.clone().find(signed).filter(|_| all.clone().any(|at| !same(0, at)));
    // Of two names, the second is the newcomer.
    let named = first.map(|first| all.filter(signed).find(|&at| !same(first, at)).unwrap_or(first));
    let takes_turns = |at: usize| at + 2 < rows.len() && same(at - 1, at + 1) && same(at, at + 2);
    let announced = |at: usize| rows[at - 1].1.announced && rows[at].1.announced;
    let second =
        (1..rows.len()).find(|&at| !same(at - 1, at) && (takes_turns(at) || announced(at)));
    named.or(second).map(|at| rows[at].0)
}

/// The first line where a row number cannot be told from a symbol.
///
/// Numbers that are written like symbols are row numbers only if they count the rows.
fn unclear_numbering(rows: &[(usize, &Start)]) -> Option<usize> {
    let Some(&(doubtful, _)) = rows.iter().find(|(_, start)| start.doubtful) else {
        // Among numbered rows, "2 5" is rather row 2 with a symbol missing than the guess 25.
        let numbered = rows.iter().any(|(_, start)| start.number.is_some());
        let is_loose = |start: &Start| start.number.is_none() && start.guess.gap.is_some();
        return rows.iter().find(|(_, start)| numbered && is_loose(start)).map(|&(line, _)| line);
    };
    let first = rows[0].1.number.filter(|&first| first <= 1 && rows.len() > 1);
    let Some(first) = first else { return Some(doubtful) };
    let out_of_step = (first..).zip(rows).find(|(n, (_, start))| start.number != Some(*n));
    out_of_step.map(|(index, &(line, _))| if index == first + 1 { doubtful } else { line })
}

/// The facts by which a stated rule narrows the board, or the name of the rule that it contradicts.
pub fn narrowing(dialect: &Dialect, rule: &Rule) -> Result<Vec<Event>, &'static str> {
    let rules = dialect.rules;
    let agrees = |same: bool, name| same.then(Vec::new).ok_or(name);
    let has_count = |count| agrees(count == rules.symbol_count(), "symbols");
    let only = |kept: Option<Vec<u8>>| {
        let kept = kept.ok_or("symbols")?;
        let others = (0..rules.symbol_count() as u8).filter(|symbol| !kept.contains(symbol));
        Ok(others.map(|symbol| Fact::Absent { symbol }.into()).collect())
    };
    let fact = |line| Ok(Vec::from_iter(canonical::parse_fact_or_move(rules, line)));
    match *rule {
        Rule::Length(length) => agrees(length == rules.length(), "length"),
        Rule::Symbols(first, last) => only((first..=last).map(|c| rules.symbol_index(c)).collect()),
        Rule::SymbolCount(count) => has_count(count),
        // The pegs of a board of digits have no colours of their own.
        Rule::Colours(ref colours) if dialect.palette.is_empty() => has_count(colours.len()),
        Rule::Colours(ref colours) => only(colours.iter().map(|&c| dialect.symbol_of(c)).collect()),
        Rule::Repeats(repeats) => agrees(repeats == rules.repeats(), "repeats"),
        Rule::Different if rules.repeats() => fact("different"),
        Rule::NoLeadingZero if rules.leading_zero() => fact("0 not at 1"),
        Rule::Different | Rule::NoLeadingZero => Ok(Vec::new()),
        Rule::HitsOnly => agrees(dialect.hits_only(), "scoring"),
    }
}
