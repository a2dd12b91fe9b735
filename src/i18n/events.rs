//! Facts and moves.

use super::{Lang, Told, t};
use crate::Rules;
use crate::rules::{Condition, Event, EventError, Fact, Half, Turn};

impl Lang {
    /// A line of a history, without a full stop.
    pub fn event(self, rules: &Rules, event: &Event) -> String {
        let row =
            |turn: Turn| self.row(&rules.format_code(&turn.guess), Told::of(rules, turn.reply));
        match *event {
            Event::Row(clue) => row(clue.into()),
            Event::Partial(partial) => row(partial.into()),
            Event::Turn(turn) => row(turn),
            Event::Fact(fact) => {
                let symbol = fact.symbol().map(|symbol| rules.symbol_char(symbol).to_string());
                self.fact(fact, &symbol.unwrap_or_default())
            }
            Event::Shuffle => t!(self, "move-shuffle"),
            Event::Change { position, half: Half::High } => {
                t!(self, "move-change-high", position = position + 1)
            }
            Event::Change { position, half: Half::Low } => {
                t!(self, "move-change-low", position = position + 1)
            }
        }
    }

    /// `symbol` stands where the fact's symbol is named.
    pub fn fact(self, fact: Fact, symbol: &str) -> String {
        match fact {
            Fact::Absent { .. } => t!(self, "fact-absent", symbol = symbol),
            Fact::Present { .. } => t!(self, "fact-present", symbol = symbol),
            Fact::At { position, .. } => {
                t!(self, "fact-at", symbol = symbol, position = position + 1)
            }
            Fact::NotAt { position, .. } => {
                t!(self, "fact-not-at", symbol = symbol, position = position + 1)
            }
            Fact::Sum { total } => t!(self, "fact-sum", total = total),
            Fact::Slash { span } => t!(self, "fact-slash", span = span),
            Fact::HighLow { .. } => {
                let halves: Vec<_> = fact.halves().map(|half| self.half(half)).collect();
                t!(self, "fact-high-low", halves = halves.join(&t!(self, "between-items")))
            }
            Fact::Is(condition) => self.condition(condition, true, symbol),
            Fact::IsNot(condition) => self.condition(condition, false, symbol),
        }
    }

    fn condition(self, condition: Condition, holds: bool, symbol: &str) -> String {
        let is = if holds { "yes" } else { "no" };
        let says = |position: Option<u8>, is: &'static str, what: String| {
            let subject = match position {
                Some(position) => t!(self, "condition-digit", position = position + 1),
                None => t!(self, "condition-code"),
            };
            t!(self, "condition-is", subject = subject, is = is, what = what)
        };
        let often = |times: u8| {
            t!(self, "reason-times", n = times, count = t!(self, "reason-number", n = times))
        };
        match condition {
            Condition::Even { position } if holds => says(position, "yes", t!(self, "is-even")),
            Condition::Even { position } => says(position, "yes", t!(self, "is-odd")),
            Condition::Above { position, bound } => {
                says(position, is, t!(self, "is-above", bound = bound.to_string()))
            }
            Condition::Below { position, bound } => {
                says(position, is, t!(self, "is-below", bound = bound.to_string()))
            }
            Condition::Multiple { of } => {
                says(None, is, t!(self, "is-multiple", number = of.to_string()))
            }
            Condition::Compare { first, relation, second } => {
                let (relation, position) = (relation.name(), second + 1);
                says(
                    Some(first),
                    is,
                    t!(self, "is-compared", relation = relation, position = position),
                )
            }
            Condition::Rising => t!(self, "fact-rising", is = is),
            Condition::Falling => t!(self, "fact-falling", is = is),
            Condition::Different => t!(self, "fact-different", is = is),
            Condition::Exactly { times, .. } => {
                t!(self, "fact-exactly", is = is, symbol = symbol, times = often(times))
            }
            Condition::AtLeast { times, .. } => {
                t!(self, "fact-at-least", is = is, symbol = symbol, times = often(times))
            }
        }
    }

    pub fn half(self, half: Half) -> String {
        match half {
            Half::Low => t!(self, "low"),
            Half::High => t!(self, "high"),
        }
    }

    pub fn event_error(self, error: EventError) -> String {
        match error {
            EventError::Guess(_) | EventError::UnknownSymbol { .. } | EventError::OtherScoring => {
                t!(self, "foreign-event")
            }
            EventError::NoPosition { position, length } => {
                t!(self, "no-position", position = position, length = length)
            }
            EventError::WrongLength { length, .. } => t!(self, "wrong-halves", length = length),
            EventError::NeedsDigits => t!(self, "needs-digits"),
            EventError::SamePosition => t!(self, "same-position"),
            EventError::MultipleOfZero => t!(self, "multiple-of-zero"),
        }
    }
}
