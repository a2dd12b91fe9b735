//! The row being entered: a guess in its slots, then feedback that is typed or tapped.

use crate::state::draft::{BLANK, Edit};
use crate::state::entry::{EntryAction, RowEntry};
use code_breaker::job::{LineRead, ReadLine};
use code_breaker::notation::{Fault, Reader, canonical};
use code_breaker::rules::fold;
use code_breaker::{Code, CodeError, Event, Mark, Marking, Reply, Rules, Scoring, Turn};
use serde::{Deserialize, Serialize};

/// More than the wordiest feedback takes, in bytes.
const MOST_TYPED: usize = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct InputLine {
    rules: Rules,
    pub entry: RowEntry,
    /// What was typed after the guess. While there is any, it overrides the taps.
    pub typed: String,
    pub tapped: [Option<u8>; 2],
    /// The number that the user does not know.
    pub unknown: Option<Peg>,
    /// What was tapped, if that is no hits and blows.
    pub chosen: Option<Reply>,
    /// The guess is the solver's, so all typing is feedback.
    pub locked: bool,
    /// How many symbols stood before the last space, which tells where the guess was meant to end.
    space_at: Option<usize>,
    /// All that was typed, spaces too, since a fact such as `7 in` only passes through the slots.
    keys: String,
    composing: Option<String>,
    /// A digit has come as itself, so this typist does not rely on [`Edit::DigitKey`].
    plain_digits: bool,
    /// The worker's last answer, about feedback in words or a fact.
    pub read: Option<(ReadLine, LineRead)>,
}

/// One of the two numbers of a feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Peg {
    Hit,
    Blow,
}

impl InputLine {
    pub fn new(rules: Rules, locked: bool) -> Self {
        let (entry, typed) = (RowEntry::new(&rules), String::new());
        Self {
            rules,
            entry,
            typed,
            tapped: [None; 2],
            unknown: None,
            chosen: None,
            locked,
            keys: String::new(),
            space_at: None,
            composing: None,
            plain_digits: false,
            read: None,
        }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.rules.clone(), self.locked);
    }

    pub fn set_guess(&mut self, guess: &Code) {
        self.entry
            .fill(self.rules.format_code(guess).replace(Code::BLANK_CHAR, &BLANK.to_string()));
        self.keys.clear();
        self.end_guess();
    }

    pub fn set_row(&mut self, Turn { guess, reply }: Turn) {
        self.set_guess(&guess);
        self.choose(reply);
    }

    pub fn choose(&mut self, reply: Reply) {
        self.typed.clear();
        self.forget_taps();
        let Reply::Counts { hits, blows } = reply else { return self.chosen = Some(reply) };
        self.tapped = [hits, blows];
        self.unknown =
            [Peg::Hit, Peg::Blow].into_iter().find(|&peg| self.tapped[peg as usize].is_none());
    }

    pub fn has_guess(&self) -> bool {
        !self.entry.draft.slots().contains(&None)
    }

    pub fn has_feedback(&self) -> bool {
        !self.typed.is_empty()
            || self.tapped != [None; 2]
            || self.unknown.is_some()
            || self.chosen.is_some()
    }

    /// Whether input now goes to the feedback.
    pub fn answering(&self) -> bool {
        self.locked || self.entry.draft.cursor() >= self.rules.length()
    }

    /// Moves on to the feedback, if the guess is whole.
    pub fn end_guess(&mut self) {
        if self.has_guess() {
            self.entry.draft.edit(Edit::Select(self.rules.length()));
            self.entry.noting = false;
            self.space_at = Some(self.rules.length());
        }
    }

    /// The reply as far as it has been given. Tiles are grey until they are tapped.
    fn so_far(&self) -> Reply {
        if !self.typed.is_empty() {
            let read = self.read.as_ref().filter(|(asked, _)| asked.rest == self.typed);
            let read = || read.and_then(|(_, read)| read.feedback);
            return plain_reply(&self.rules, &self.typed).or_else(read).unwrap_or(Reply::UNKNOWN);
        }
        let has_tiles =
            self.rules.scoring() == Scoring::Each && self.answering() && self.has_guess();
        match (self.chosen, self.tapped) {
            (Some(reply), _) => reply,
            (None, [None, None]) if has_tiles && self.unknown.is_none() => self.greys(),
            (None, [hits, blows]) => Reply::Counts { hits, blows },
        }
    }

    fn greys(&self) -> Reply {
        Reply::Marks(std::iter::repeat_n(Mark::Miss, self.rules.length()).collect())
    }

    /// The reply, once all of it is given or said to be unknown.
    pub fn reply(&self) -> Option<Reply> {
        Some(self.so_far()).filter(|reply| reply.is_whole() || self.answered() == [true; 2])
    }

    /// The marks that the guess's tiles wear.
    pub fn marking(&self) -> Option<Marking> {
        self.so_far().marking().filter(|_| self.has_guess())
    }

    /// The hits and the blows, as far as they are given.
    pub fn numbers(&self) -> [Option<u8>; 2] {
        if let Reply::Counts { hits, blows } = self.so_far() { [hits, blows] } else { [None; 2] }
    }

    /// `None` says that the number is unknown, which only one of the two can be.
    pub fn tap(&mut self, peg: Peg, count: Option<u8>) {
        (self.tapped, self.chosen) = (self.numbers(), None);
        self.typed.clear();
        self.tapped[peg as usize] = count;
        self.unknown = if count.is_none() { Some(peg) } else { self.unknown.filter(|&u| u != peg) };
        let fills_row = count.is_some_and(|count| usize::from(count) == self.rules.length());
        if fills_row || !self.rules.scoring().tells_blows() {
            // That leaves nothing for the other kind, which saves a tap.
            self.tapped[1 - peg as usize].get_or_insert(0);
            self.unknown = None;
        }
    }

    fn forget_taps(&mut self) {
        (self.tapped, self.unknown, self.chosen) = ([None; 2], None, None);
    }

    pub fn update(&mut self, action: EntryAction) {
        let EntryAction::Edit(edit) = action else { return self.entry.update(action) };
        self.composing = None;
        match edit {
            Edit::Type(_) | Edit::DigitKey(..) | Edit::Compose(_) => {}
            Edit::Erase => {
                self.keys.truncate(self.keys.trim_end().len());
                self.keys.pop();
            }
            _ => self.keys.clear(),
        }
        match edit {
            Edit::Type(text) => {
                self.plain_digits |= text.contains(|typed: char| typed.is_ascii_digit());
                self.write(&text);
            }
            Edit::DigitKey(digit, typed) => {
                self.write(&String::from(if self.means_itself(typed) { typed } else { digit }));
            }
            Edit::Paste(text) if self.answering() => {
                self.typed.clear();
                self.write(&text);
            }
            Edit::Paste(text) => self.write(&text),
            Edit::Compose(text) => self.composing = Some(text),
            Edit::Replace(text) if self.locked => {
                // The text field mirrors the guess too, which is not the user's to change.
                let guess = self.entry.draft.text();
                self.typed.clear();
                self.forget_taps();
                self.write(text.strip_prefix(&guess).unwrap_or(&text));
            }
            Edit::Replace(text) => {
                self.clear();
                self.write(&text);
            }
            Edit::Erase if self.answering() && self.has_feedback() => {
                if self.typed.pop().is_none() {
                    self.forget_taps();
                }
            }
            Edit::Select(position) if let Some(marking) = self.marking() => {
                let now = marking.marks().nth(position).map_or(0, |mark| mark as usize);
                self.choose(Reply::Marks(
                    marking.with(position, Mark::ALL[(now + 1) % Mark::ALL.len()]),
                ));
            }
            _ if self.locked => {}
            Edit::Tap(_) => {
                self.entry.draft.edit(edit);
                self.end_guess();
            }
            _ => {
                self.space_at = self.space_at.filter(|_| self.has_feedback());
                self.entry.draft.edit(edit);
            }
        }
    }

    /// Whether an AZERTY key such as `é` or `-` means that character here, and not its digit.
    fn means_itself(&self, typed: char) -> bool {
        let word = self.typed.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
        let letters = word.chars().rev().take_while(|c| c.is_alphabetic()).count();
        match typed {
            // The 2 of `0H2B` follows one letter, and the é of `placé` more.
            _ if typed.is_alphabetic() => letters > 1,
            '-' if self.rules.scoring() == Scoring::Each && self.answering() => true,
            '-' => self.plain_digits || word.len() == 1 && letters == 0,
            _ => self.plain_digits && self.answering(),
        }
    }

    /// The one of the two numbers that has not been tapped, once the other has.
    pub fn missing(&self) -> Option<Peg> {
        match self.answered() {
            [true, false] => Some(Peg::Blow),
            [false, true] => Some(Peg::Hit),
            _ => None,
        }
    }

    /// Whether the hits, and the blows, are given or said to be unknown.
    pub fn answered(&self) -> [bool; 2] {
        let (numbers, unknown) = (self.numbers(), self.unknown.filter(|_| self.typed.is_empty()));
        [Peg::Hit, Peg::Blow].map(|peg| numbers[peg as usize].is_some() || unknown == Some(peg))
    }

    pub fn is_empty(&self) -> bool {
        !self.has_feedback() && self.entry.draft.symbols().is_empty()
    }

    /// The line as it would be if the input method's text were confirmed.
    pub fn preview(&self) -> Self {
        let mut preview = self.clone();
        if let Some(text) = &self.composing {
            preview.write(text);
            preview.entry.draft.edit(Edit::Compose(String::new()));
        }
        preview
    }

    fn write(&mut self, text: &str) {
        for typed in text.chars().take(2 * MOST_TYPED).map(fold) {
            self.keys.extend((self.keys.len() < 2 * MOST_TYPED).then_some(typed));
            if typed.is_whitespace() && self.typed.is_empty() {
                let symbols = self.entry.draft.symbols().chars().count();
                self.space_at = (symbols > 0).then_some(symbols);
            } else if !self.answering() {
                self.entry.draft.edit(Edit::Type(typed.into()));
            } else if self.typed.len() < MOST_TYPED {
                self.typed.push(typed);
            }
        }
    }

    /// Whether feedback in words has been begun, which only the worker can read.
    pub fn has_words(&self) -> bool {
        self.typed.contains(|typed| !matches!(typed, '0'..='9' | ' ' | 'H' | 'B' | '-'))
    }

    /// What the worker must be asked before [`Self::event`], unless the line is a plain one.
    pub fn question(&self, reader: Reader) -> Option<ReadLine> {
        let (guess, whole) = (written(&self.entry.draft.symbols()), written(&self.keys));
        let is_plain = match self.typed.is_empty() {
            true => {
                whole.is_empty()
                    || whole.trim() == guess
                        && (self.row() == Err(Fault::NoFeedback) || self.marking().is_some())
            }
            false => plain_reply(&self.rules, &self.typed).is_some() && self.row().is_ok(),
        };
        let rest = self.typed.clone();
        (!is_plain).then_some(ReadLine { reader, whole, guess, rest })
    }

    /// The row that the line holds, if some code could give it, or else the fact that was typed.
    pub fn event(&self) -> Result<Event, Fault> {
        let read = self.read.as_ref().filter(|(asked, _)| asked.whole == written(&self.keys));
        self.row().or_else(|fault| match read.map(|(_, read)| read.whole.clone()) {
            Some(Ok(event)) if event.row().is_none() => Ok(event),
            Some(Err(bad @ Fault::BadFact(_))) => Err(bad),
            _ => Err(fault),
        })
    }

    fn row(&self) -> Result<Event, Fault> {
        if let Some(error) = self.misplaced_space() {
            return Err(Fault::BadGuess(error));
        }
        let text = written(&self.entry.draft.symbols());
        let guess = self.rules.parse_guess(&text).map_err(Fault::BadGuess)?;
        if let Some(reply) = self.reply() {
            let row = Turn { guess, reply };
            return if self.rules.takes_row(row) {
                Ok(row.into())
            } else {
                Err(Fault::impossible(row))
            };
        }
        let is_current = |asked: &ReadLine| (&asked.guess, &asked.rest) == (&text, &self.typed);
        let read =
            self.read.as_ref().filter(|(asked, _)| is_current(asked) && !self.typed.is_empty());
        read.map_or(Err(Fault::NoFeedback), |(_, read)| read.row.clone())
    }

    /// In `12 0H1B` and `1231 0` the slots hold a code, but not the one that was meant.
    fn misplaced_space(&self) -> Option<CodeError> {
        let length = self.rules.length();
        let found = match self.space_at {
            _ if self.typed.is_empty() => return None,
            Some(found) => found,
            None => {
                let (extra, _) = self.typed.split_once(' ')?;
                let symbols = extra.chars().all(|c| self.rules.symbol_index(c).is_some());
                symbols.then_some(length + extra.len())?
            }
        };
        (found < length)
            .then_some(CodeError::TooShort { found, length })
            .or((found > length).then_some(CodeError::TooLong { found, length }))
    }
}

/// `typed` with its blank pegs as a transcript has them.
fn written(typed: &str) -> String {
    typed.replace(BLANK, &Code::BLANK_CHAR.to_string())
}

/// `1H2B`, `1 2` or `H-B-`. Most replies are typed so, and need not wait for the worker.
fn plain_reply(rules: &Rules, text: &str) -> Option<Reply> {
    let digit = |digit: u8| digit.checked_sub(b'0').filter(|&count| count < 10);
    let reply = match (text.trim().as_bytes(), rules.scoring().tells_blows()) {
        (&[hits, b' ', blows], true) if rules.length() < 10 => {
            Reply::Counts { hits: digit(hits), blows: digit(blows) }
        }
        (&[hits], false) => Reply::Counts { hits: digit(hits), blows: Some(0) },
        _ => canonical::parse_reply(rules, text.trim())?,
    };
    // The reader says why blows are refused in a game that does not tell them.
    let is_told = rules.scoring().tells_blows() || reply.feedback().is_some_and(|it| it.blows == 0);
    Some(reply).filter(|reply| is_told && reply.is_whole())
}
