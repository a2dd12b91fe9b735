//! Walks through the pieces of a text, and hands each to the grammar that reads it.

mod rows;
mod state;
mod talk;

use super::log::{Refusal, Role, Taken};
use super::piece::{Content, Passage};
use super::{cut, settle, settle::DraftRow, table, table::TextTable, terminal};
use crate::notation::grammar::{Dialect, Fault, Rule, blame, fault, noise};
use crate::notation::lex::{Token, Tokens};
use crate::notation::words::Cue;
use crate::rules::MAX_ROWS;
pub use state::Account;
use state::Walk;

/// Reads the lines until it has found `most_faults`.
pub fn read(dialect: &Dialect, lines: &[Passage], most_faults: usize) -> Account {
    let codes = dialect.rules.codes();
    let list = codes.and_then(|_| terminal::find(lines)).unwrap_or_default();
    let pieces = cut::pieces(dialect, lines, &list);
    let (found, memory) = Default::default();
    let mut walk = Walk { dialect, unread: &pieces, found, memory };
    let given = codes.unwrap_or_default().iter().map(|code| dialect.rules.format_code(code));
    if !list.words.is_empty() && list.words != given.collect() {
        walk.contradict(&pieces[0], "codes");
    }
    let tells_likeness = |piece: &&Passage| {
        let has_number = piece.tokens.iter().any(Token::is_digits);
        has_number && piece.tokens.has(&[Cue::Likeness]) && !piece.is_comment()
    };
    if let Some(piece) = pieces.iter().find(tells_likeness) {
        walk.apply(piece, Rule::HitsOnly, true);
    }
    walk.read_all(most_faults);
    let (entries, unsettled) = settle::settle(dialect, &walk.found.drafts);
    walk.found.faults.extend(unsettled);
    Account { entries, first_unread: walk.unread.first().map(|piece| piece.line), ..walk.found }
}

impl<'a> Walk<'a> {
    fn read_all(&mut self, most_faults: usize) {
        let mut below_fault = false;
        while self.found.faults.len() < most_faults
            && let Some(piece) = self.unread.split_off_first()
        {
            let refusal = self.read_piece(piece).err().map(|refusal| self.with_all_marks(refusal));
            // Feedback below a faulty guess has no fault of its own.
            let follows = std::mem::replace(&mut below_fault, refusal.is_some());
            self.found.faults.extend(refusal.filter(|it| !follows || it.fault != Fault::NoGuess));
            if self.found.drafts.len() > MAX_ROWS {
                return self.found.faults.push(Fault::TooManyRows.of_all());
            }
        }
        let refusal = self.check_whole().err().filter(|_| self.found.faults.is_empty());
        self.found.faults.extend(refusal);
    }

    fn read_piece(&mut self, piece: &'a Passage<'a>) -> Result<(), Refusal> {
        let tokens = &piece.tokens[..];
        let is_separator =
            tokens.word_count() == 1 && tokens.folded().to_lowercase().contains("sep=");
        // "2026-12-25" could be a guess with two numbers.
        let is_date = tokens.len() > 4 && tokens.content().iter().all(|token| token.has(Cue::Date));
        match &piece.content {
            Content::Codes => self.take(piece, Taken::Rule),
            Content::Gloss => self.skip(piece, Role::Title),
            Content::Facts(facts) => {
                self.push_facts(piece, facts.clone().map_err(|fault| fault.at(piece.line))?);
                self.take(piece, Taken::Event);
            }
            _ if piece.is_rule() => {}
            Content::Header(table) => {
                self.memory.table = Some(table);
                self.memory.unclear_order |= noise::casts_doubt_on_order(tokens);
                self.take_record(piece, piece.range.end, Taken::Skipped(Role::Header));
            }
            Content::Comment => {
                self.memory.unclear_order |= noise::casts_doubt_on_order(tokens);
                self.skip(piece, Role::Comment);
            }
            _ if is_separator => self.skip(piece, Role::Header),
            _ if is_date && tokens[1].text != ":" => self.skip(piece, Role::Title),
            _ if let Some(table) = self.memory.table => self.read_in_table(table, piece)?,
            _ if self.read_row(piece)? => {}
            Content::Words => self.read_talk(piece)?,
        }
        Ok(())
    }

    /// Takes all from the start of a piece up to the byte `end`, notes and all.
    fn take_record(&mut self, piece: &Passage, end: usize, taken: Taken) {
        self.found.ledger.take_bytes(piece.line, piece.tokens[0].start..end, taken);
    }

    fn read_in_table(&mut self, table: &TextTable, piece: &'a Passage<'a>) -> Result<(), Refusal> {
        let unreadable = || fault::unreadable(piece.typed()).at(piece.line);
        let (cells, end) = self.read_cells(table, piece).ok_or_else(unreadable)?;
        let fault = match table.read(self.dialect, &cells) {
            Ok(Some((guess, tally))) => {
                self.take_record(piece, end, Taken::Event);
                return self
                    .push_row(DraftRow { line: piece.line, guess, tally, start: None }, false);
            }
            // A turn number or a note, on a row that is yet to be played.
            Ok(None) if cells.len() == table.width => {
                self.take_record(piece, end, Taken::Skipped(Role::Title));
                return Ok(());
            }
            outcome => outcome.err().filter(|_| cells.len() > 1),
        };
        // A title may happen to name the columns, with a log in sentences below it.
        let is_prose = table.separator == ' ' && piece.tokens.word_count() > 0;
        let is_free = is_prose || cells.len() != table.width || table::filled(&cells) == 1;
        if is_free && end == piece.range.end {
            let read = if self.read_row(piece)? { Ok(()) } else { self.read_talk(piece) };
            return read.map_err(|refusal| fault.map_or(refusal, |fault| fault.at(piece.line)));
        }
        Err(fault.unwrap_or_else(|| blame::row(self.dialect, &piece.tokens)).at(piece.line))
    }

    /// The cells of a record, which runs over several lines if a quoted note does, and its end.
    fn read_cells(&mut self, table: &TextTable, piece: &Passage) -> Option<(Vec<String>, usize)> {
        let split = |line: &str| table::cells(line, table.separator);
        let (mut record, mut end) = (piece.typed().to_owned(), piece.range.end);
        let mut is_open = split(&record).last().is_some_and(|cell| cell.ends_with('\n'));
        while is_open {
            // A stray quote must not swallow rows.
            let is_row = |cells: &[String]| matches!(table.read(self.dialect, cells), Ok(Some(_)));
            let next =
                self.unread.split_off_first().filter(|next| !is_row(&split(next.typed())))?;
            record.extend([" ", next.typed()]);
            (is_open, end) = (next.typed().matches('"').count() % 2 == 0, next.range.end);
        }
        Some((split(&record), end))
    }
}
