//! The one strict form of a row, a fact or a move: `123 1H?B`, `7 not at 2`, `change 3 high`.
//!
//! Links, saves and tree files are read here. Nothing here may use the [`Reader`](super::Reader)
//! or its vocabulary, so that a new word cannot change what stored text means.

use crate::rules::{
    Clue, Condition, Event, Fact, Half, Marking, Relation, Reply, Rules, Scoring, Turn,
};

/// Reads what [`Rules::format_event`] writes, in any case, if it means something on this board.
pub fn parse_event(rules: &Rules, text: &str) -> Option<Event> {
    let row = text.trim().split_once(' ').and_then(|(guess, reply)| parse_row(rules, guess, reply));
    row.map(Event::from).or_else(|| parse_fact_or_move(rules, text))
}

/// Reads a guess and its reply. [`Rules::can_answer`] tells if a code can give that.
pub fn parse_row(rules: &Rules, guess: &str, reply: &str) -> Option<Turn> {
    Some(Turn { guess: rules.parse_guess(guess).ok()?, reply: parse_reply(rules, reply)? })
}

/// Reads what [`Rules::format_reply`] writes, in any case.
pub fn parse_reply(rules: &Rules, text: &str) -> Option<Reply> {
    let own = match rules.scoring() {
        Scoring::Each if text.len() == rules.length() => Marking::parse(text).map(Reply::Marks),
        Scoring::Shared if text.eq_ignore_ascii_case("win") => Some(Reply::Win),
        Scoring::Shared => text.parse().ok().map(Reply::Shared),
        _ => None,
    };
    own.or_else(|| parse_counts(rules, text))
}

/// The hits and the blows of `1H2B` or `1H?B`, or of `1H` where blows are not told.
fn parse_counts(rules: &Rules, text: &str) -> Option<Reply> {
    let text = text.to_ascii_uppercase();
    let (hits, blows) = text.split_once('H')?;
    let untold = blows.is_empty() && !rules.scoring().tells_blows();
    let blows = if untold { "0" } else { blows.strip_suffix('B')? };
    let number = |text: &str| if text == "?" { Some(None) } else { text.parse().ok().map(Some) };
    Some(Reply::Counts { hits: number(hits)?, blows: number(blows)? })
}

/// Reads any event but a row, if it means something on this board.
pub fn parse_fact_or_move(rules: &Rules, text: &str) -> Option<Event> {
    parse_unchecked(rules, text).filter(|event| rules.check_event(event).is_ok())
}

/// Reads any event but a row. [`Rules::check_event`] tells why it may not suit the board.
pub(super) fn parse_unchecked(rules: &Rules, text: &str) -> Option<Event> {
    let text = text.to_ascii_lowercase();
    let index = |symbol: &str| rules.symbol_index(symbol.parse().ok()?);
    let event = match text.split_whitespace().collect::<Vec<_>>()[..] {
        ["shuffle"] => Event::Shuffle,
        ["change", at, "high"] => Event::Change { position: place(at)?, half: Half::High },
        ["change", at, "low"] => Event::Change { position: place(at)?, half: Half::Low },
        ["sum", total] => Fact::Sum { total: total.parse().ok()? }.into(),
        ["slash", span] => Fact::Slash { span: span.parse().ok()? }.into(),
        ["high-low", letters] => Fact::high_low(parse_halves(letters)?).into(),
        [symbol, "in"] => Fact::Present { symbol: index(symbol)? }.into(),
        [symbol, "out"] | [symbol, "not", "in"] => Fact::Absent { symbol: index(symbol)? }.into(),
        [symbol, "at", at] if symbol.len() == 1 => {
            Fact::At { position: place(at)?, symbol: index(symbol)? }.into()
        }
        [symbol, "not", "at", at] => {
            Fact::NotAt { position: place(at)?, symbol: index(symbol)? }.into()
        }
        ["odd", ref at @ ..] => Fact::IsNot(Condition::Even { position: place_if_any(at)? }).into(),
        ["not", ref words @ ..] => Fact::IsNot(parse_condition(rules, words)?).into(),
        ref words => Fact::Is(parse_condition(rules, words)?).into(),
    };
    Some(event)
}

fn parse_condition(rules: &Rules, words: &[&str]) -> Option<Condition> {
    let index = |symbol: &str| rules.symbol_index(symbol.parse().ok()?);
    Some(match *words {
        ["even", ref at @ ..] => Condition::Even { position: place_if_any(at)? },
        ["above", bound, ref at @ ..] => {
            Condition::Above { position: place_if_any(at)?, bound: bound.parse().ok()? }
        }
        ["below", bound, ref at @ ..] => {
            Condition::Below { position: place_if_any(at)?, bound: bound.parse().ok()? }
        }
        ["multiple", "of", number] => Condition::Multiple { of: number.parse().ok()? },
        ["position", first, word, "position", second] => Condition::Compare {
            first: place(first)?,
            relation: Relation::ALL.into_iter().find(|relation| relation.name() == word)?,
            second: place(second)?,
        },
        ["rising"] => Condition::Rising,
        ["falling"] => Condition::Falling,
        ["different"] => Condition::Different,
        [symbol, "exactly", times] => {
            Condition::Exactly { symbol: index(symbol)?, times: times.parse().ok()? }
        }
        [symbol, "at", "least", times] => {
            Condition::AtLeast { symbol: index(symbol)?, times: times.parse().ok()? }
        }
        _ => return None,
    })
}

fn place(position: &str) -> Option<u8> {
    position.parse::<u8>().ok()?.checked_sub(1)
}

/// Reads `at 2`, or no words as no position.
fn place_if_any(words: &[&str]) -> Option<Option<u8>> {
    match words {
        [] => Some(None),
        ["at", position] => place(position).map(Some),
        _ => None,
    }
}

fn format_place(position: Option<u8>) -> String {
    position.map(|position| format!(" at {}", usize::from(position) + 1)).unwrap_or_default()
}

fn format_condition(condition: Condition, symbol: char) -> String {
    match condition {
        Condition::Even { position } => format!("even{}", format_place(position)),
        Condition::Above { position, bound } => format!("above {bound}{}", format_place(position)),
        Condition::Below { position, bound } => format!("below {bound}{}", format_place(position)),
        Condition::Multiple { of } => format!("multiple of {of}"),
        Condition::Compare { first, relation, second } => {
            let [first, second] = [first, second].map(|position| usize::from(position) + 1);
            format!("position {first} {} position {second}", relation.name())
        }
        Condition::Rising => "rising".to_owned(),
        Condition::Falling => "falling".to_owned(),
        Condition::Different => "different".to_owned(),
        Condition::Exactly { times, .. } => format!("{symbol} exactly {times}"),
        Condition::AtLeast { times, .. } => format!("{symbol} at least {times}"),
    }
}

fn parse_halves(letters: &str) -> Option<Vec<Half>> {
    let half = |letter| match letter {
        'h' => Some(Half::High),
        'l' => Some(Half::Low),
        _ => None,
    };
    letters.chars().map(half).collect()
}

impl Rules {
    /// Writes an event as a line that a [`Reader`](crate::Reader) reads back the same: `123 1H?B`, `7 not at 2`.
    pub fn format_event(&self, event: &Event) -> String {
        let row =
            |Turn { guess, reply }| [self.format_code(&guess), self.format_reply(reply)].join(" ");
        match *event {
            Event::Row(clue) => row(clue.into()),
            Event::Partial(partial) => row(partial.into()),
            Event::Turn(turn) => row(turn),
            Event::Fact(fact) => self.format_fact(fact),
            Event::Shuffle => "shuffle".to_owned(),
            Event::Change { position, half } => {
                let half = if half == Half::High { "high" } else { "low" };
                format!("change {} {half}", usize::from(position) + 1)
            }
        }
    }

    fn format_fact(&self, fact: Fact) -> String {
        let symbol = fact.symbol().map_or('?', |symbol| self.symbol_char(symbol));
        match fact {
            // On one position, "7 out" is a row.
            Fact::Absent { .. } if self.length() == 1 => format!("{symbol} not in"),
            Fact::Absent { .. } => format!("{symbol} out"),
            Fact::Present { .. } => format!("{symbol} in"),
            Fact::At { position, .. } => format!("{symbol} at {}", usize::from(position) + 1),
            Fact::NotAt { position, .. } => {
                format!("{symbol} not at {}", usize::from(position) + 1)
            }
            Fact::Sum { total } => format!("sum {total}"),
            Fact::HighLow { .. } => {
                let letter = |half| if half == Half::High { 'H' } else { 'L' };
                format!("high-low {}", fact.halves().map(letter).collect::<String>())
            }
            Fact::Slash { span } => format!("slash {span}"),
            Fact::Is(condition) => format_condition(condition, symbol),
            Fact::IsNot(Condition::Even { position }) => format!("odd{}", format_place(position)),
            Fact::IsNot(condition) => format!("not {}", format_condition(condition, symbol)),
        }
    }

    /// Writes one row a line, as text that [`Self::read_transcript`] reads back the same.
    pub fn write_transcript(&self, clues: &[Clue]) -> String {
        self.write_events(&Event::list(clues))
    }

    /// Writes one event a line; see [`Self::format_event`].
    pub fn write_events(&self, events: &[Event]) -> String {
        events.iter().map(|event| self.format_event(event) + "\n").collect()
    }
}
