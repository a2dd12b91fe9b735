//! The [`Reader`], and the shorthands that [`Rules`] has for it.

use super::log::{Log, Refusal};
use super::text::{self, MAX_BYTES, Text, decode};
use super::{piece::Passage, walk, walk::Account};
use crate::notation::grammar::{
    Dialect, Fault, blame, fault::excerpt, fault::unreadable, marks::Marks, reply,
};
use crate::notation::words::Colour;
use crate::rules::{Code, Convention, Event, Feedback, Reply, Rules};
use serde::{Deserialize, Serialize};
use std::mem::take;

/// Reads logs, riddles and tables, with their facts, moves and partial rows.
///
/// ```
/// use code_breaker::{Reader, Rules};
///
/// let mut reader = Reader::new(Rules::default());
/// reader.marks = Some("XO".parse()?);
/// let log = reader.read("371: XO\n246: nothing is right\nThe digits add up to 14")?;
/// assert_eq!(reader.rules.write_events(&log.events()), "371 1H1B\n246 0H0B\nsum 14\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reader {
    /// The board. A guess may repeat symbols under any rules.
    pub rules: Rules,
    /// What stands for a hit and for a blow, where the source has marks of its own.
    pub marks: Option<Marks>,
    /// How the source counts, if not hits and then blows: swapped, or one number for all matches.
    pub convention: Option<Convention>,
    /// The colour of each symbol. If it is empty, a colour stands for its letter: red for R.
    pub colours: Vec<Colour>,
}

impl Reader {
    /// A reader for the usual marks and the usual way to count.
    pub fn new(rules: Rules) -> Self {
        Self { rules, marks: None, convention: None, colours: Vec::new() }
    }

    /// Reads a game as people and programs write it down.
    ///
    /// A rule that the text states must agree with [`Self::rules`], or narrow them to some facts.
    /// [`Self::fitted`] gives a reader with the text's own rules.
    pub fn read(&self, text: &str) -> Result<Log, Refusal> {
        text::check(text)?;
        self.read_any_size(text)
    }

    /// Reads a file in UTF-8, or in UTF-16 with a byte-order mark.
    pub fn read_bytes(&self, bytes: &[u8]) -> Result<Log, Refusal> {
        if bytes.len() > MAX_BYTES {
            return Err(Fault::TooLarge.of_all());
        }
        self.read_any_size(&decode(bytes)?)
    }

    fn read_any_size(&self, text: &str) -> Result<Log, Refusal> {
        let (mut log, Account { faults, .. }) = self.log(text, 1)?;
        let Some(refusal) = faults.into_iter().next() else { return Ok(log) };
        if refusal.fault.impossible_row().is_none() {
            log.entries.retain(|entry| Some(entry.line) < refusal.line);
            log.skipped.retain(|skipped| Some(skipped.line) < refusal.line);
            log.spans.retain(|span| Some(span.line) < refusal.line);
        }
        Err(Refusal { read: Box::new(log), ..refusal })
    }

    /// The log of a whole text, and the rest of what the walk has found.
    pub(super) fn log(&self, text: &str, most_faults: usize) -> Result<(Log, Account), Refusal> {
        let mut account = self.walk(&Text::new(text)?.lex(self.marks)?, most_faults);
        let (log, dropped) = take(&mut account.ledger).close(text, take(&mut account.entries));
        // Words that nothing took are a fault, unless another is the reason for that.
        if account.faults.iter().all(|refusal| refusal.fault.impossible_row().is_some()) {
            account.faults.splice(..0, dropped);
        }
        Ok((log, account))
    }

    /// Reads the lines. The rows that no code can give are the last of its faults.
    pub(super) fn walk(&self, lines: &[Passage], most_faults: usize) -> Account {
        let mut account = walk::read(&self.dialect(lines), lines, most_faults);
        for entry in &account.entries {
            let row = entry.event.turn().filter(|&turn| !self.rules.takes_row(turn));
            account.faults.extend(row.map(|row| Fault::impossible(row).at(entry.line)));
        }
        account
    }

    fn dialect(&self, lines: &[Passage]) -> Dialect<'_> {
        let Self { rules, marks, convention, colours } = self;
        let mut palette =
            Vec::from_iter(colours.iter().copied().zip(0..rules.symbol_count() as u8));
        let named: Vec<_> =
            lines.iter().flat_map(|line| &line.tokens).filter_map(|t| t.colour).collect();
        // P is pink only where the text has no purple, so that two colours never share a symbol.
        for colour in Colour::all().filter(|colour| colours.is_empty() && named.contains(colour)) {
            let mut symbols = colour.letters().filter_map(|letter| rules.symbol_index(letter));
            let free = symbols.find(|&symbol| palette.iter().all(|&(_, taken)| taken != symbol));
            palette.extend(free.map(|symbol| (colour, symbol)));
        }
        let convention = convention.filter(|given| Convention::OF_NUMBERS.contains(given));
        Dialect { rules, marks: *marks, convention, palette }
    }

    /// Reads one typed line: a row in any notation, a partial row, a fact or a move.
    pub fn parse_event(&self, text: &str) -> Result<Event, Fault> {
        match self.read(text).map_err(|refusal| refusal.fault)?.entries[..] {
            [entry] => Ok(entry.event),
            _ => Err(unreadable(text)),
        }
    }
}

impl Rules {
    /// Reads a game as people write it down. It is short for [`Reader::new`] and [`Reader::read`].
    ///
    /// ```
    /// let rules = code_breaker::Rules::default();
    /// let log = rules.read_transcript("My lock\n1. 098 -> 0 bulls, 1 cow\n2. 123 (0, 1)\nThere is no 7")?;
    /// assert_eq!(rules.write_events(&log.events()), "098 0H1B\n123 0H1B\n7 out\n");
    /// assert_eq!(rules.write_transcript(&log.clues()), "098 0H1B\n123 0H1B\n");
    /// # Ok::<(), code_breaker::Refusal>(())
    /// ```
    pub fn read_transcript(&self, text: &str) -> Result<Log, Refusal> {
        Reader::new(self.clone()).read(text)
    }

    /// Reads hits and blows alone, such as `0H1B`.
    pub fn parse_feedback(&self, text: &str) -> Result<Feedback, Fault> {
        let unread = || Fault::BadFeedback { text: excerpt(text), unknown: None };
        self.parse_reply(text)?.feedback().ok_or_else(unread)
    }

    /// Reads a whole reply alone, such as `0H1B` or `H-B-`.
    pub fn parse_reply(&self, text: &str) -> Result<Reply, Fault> {
        let folded = text::check(text).and_then(|()| Text::new(text)).map_err(|it| it.fault)?;
        let (reader, lines) = (Reader::new(self.clone()), folded.lex(None).map_err(|it| it.fault)?);
        let tokens: Vec<_> = lines.iter().flat_map(|line| line.tokens.clone()).collect();
        let dialect = &reader.dialect(&[]);
        let tally = reply::read(dialect, &tokens).ok_or_else(|| blame::reply(dialect, &tokens));
        match tally.and_then(|tally| tally.settle(dialect, Code::zeros(self.length()), None)) {
            Ok(event) if let Some(turn) = event.whole_turn() => Ok(turn.reply),
            Err(fault @ (Fault::NoFeedback | Fault::LoneB { .. } | Fault::BadMarks { .. })) => {
                Err(fault)
            }
            // The other faults advise marks or a convention, which this call cannot be given.
            _ => Err(blame::bad_feedback(&tokens)),
        }
    }
}
