//! What a mark for each position says, symbol by symbol.

use super::Count;
use crate::reasons::{Finding, Marked};
use crate::rules::{Condition, Fact, Turn};

/// One count for the symbols that are out, one for those in place, and one for each other symbol.
///
/// After a shuffle the places no longer hold, so a row that is not `in_place` tells only the copies.
pub fn read(row: usize, turn: &Turn, in_place: bool) -> Vec<Count> {
    let mut counts: Vec<(Marked, Vec<Finding>)> = Vec::new();
    let pegs = turn.guess.symbols();
    for (_, &symbol) in pegs.iter().enumerate().filter(|&(at, peg)| !pegs[..at].contains(peg)) {
        let facts = turn.facts_of(symbol);
        let (marked, least, most) = match facts[..] {
            _ if symbol == crate::Code::BLANK => continue,
            [Fact::Absent { .. }] => (Marked::Out, 0, Some(0)),
            [Fact::Present { .. }, ..] => (Marked::Elsewhere, 1, None),
            [Fact::Is(Condition::AtLeast { times, .. }), ..] => {
                (Marked::Copies(times), times, None)
            }
            [Fact::Is(Condition::Exactly { times, .. }), ..] => {
                (Marked::Only(times), times, Some(times))
            }
            _ => (Marked::InPlace, if in_place { 0 } else { facts.len() as u8 }, None),
        };
        let least = (least > 0).then_some(Finding::AtLeast { symbol, times: least });
        let most = most.map(|times| Finding::AtMost { symbol, times });
        let is_place =
            |fact: &Fact| in_place && matches!(fact, Fact::At { .. } | Fact::NotAt { .. });
        let places = facts.into_iter().filter(is_place).filter_map(Finding::of_note);
        let findings = least.into_iter().chain(most).chain(places);
        match counts.iter_mut().find(|(other, _)| *other == marked) {
            Some((Marked::Out | Marked::InPlace, earlier)) => earlier.extend(findings),
            _ => counts.push((marked, findings.collect())),
        }
    }
    counts.into_iter().map(|(marked, findings)| Count::Marked(row, marked, findings)).collect()
}
