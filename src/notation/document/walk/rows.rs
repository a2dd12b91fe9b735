//! The rows that keep to no columns, with their feedback beside or after the guess.

use super::state::{Walk, words};
use crate::notation::document::answer::{self, Answer};
use crate::notation::document::log::{Refusal, Role, Taken};
use crate::notation::document::{piece::Content, piece::Passage, settle, settle::DraftRow, table};
use crate::notation::grammar::{ReadCounts, blame, feedback, guess, noise, reply, row, sentence};
use crate::{notation::lex::Tokens, notation::words::Cue, rules::Code};

impl<'a> Walk<'a> {
    /// Reads a row, if this piece starts one.
    pub fn read_row(&mut self, piece: &'a Passage<'a>) -> Result<bool, Refusal> {
        let (dialect, tokens, won) = (self.dialect, &piece.tokens[..], self.memory.won);
        let begins = || piece.begins_line && !row::starts(dialect, tokens).is_empty();
        if let Some((start, tally)) = row::read(dialect, tokens) {
            // "You win! 123 is right" repeats the row above.
            if won && self.has_played(start.guess.code) && tally.is_win(dialect) && !begins() {
                return Ok(false);
            }
            let longer = answer::longer(dialect, start.tail(tokens), self.unread);
            let (tally, size) = longer.unwrap_or((tally, 0));
            return self.take_row(
                piece,
                DraftRow::new(piece, start, tally),
                Vec::from_iter(0..size),
            );
        }
        if let Some((guess, tally)) = row::squares_first(dialect, tokens) {
            self.take(piece, Taken::Event);
            let row = DraftRow { line: piece.line, guess, tally, start: None };
            return self.push_row(row, false).map(|()| true);
        }
        let Some(start) = row::open(dialect, tokens) else { return self.read_clue_above(piece) };
        let next = self.unread.first().filter(|next| !next.is_rule());
        let is_plain = next.is_some_and(|it| feedback::read(dialect, &it.tokens).is_some());
        // Closing words may name the code again.
        let recalls = |tally: ReadCounts| won && tally.is_win(dialect) && !(is_plain && begins());
        // A guess that the rules forbid was refused, in whatever words.
        let (code, is_bare) = (start.guess.code, start.tail(tokens).only_marks());
        let is_illegal = self.has_played(code) || dialect.rules.check_guess(&code).is_err();
        let is_refused = is_illegal && is_bare && next.is_some_and(|next| self.is_talk(next));
        let heading = self.memory.above.map_or(&[][..], |above| &above.tokens);
        let is_solution =
            heading.has(&[Cue::Secret]) && !noise::prompts(heading) && heading.word_count() < 4;
        match answer::find(dialect, tokens, &start, self.unread) {
            _ if is_bare && self.pass_history(piece, code) => {}
            Answer::Feedback(tally, _) if recalls(tally) => return Ok(false),
            Answer::Feedback(tally, parts) => {
                _ = self.take_row(piece, DraftRow::new(piece, start, tally), parts)?
            }
            _ if is_bare && is_solution => self.skip(piece, Role::Title),
            Answer::Faulty(index, fault) if !won => {
                let line = self.unread[index].line;
                self.unread = &self.unread[index + 1..];
                return Err(fault.at(line));
            }
            Answer::Void => self.pass_void(piece, is_illegal),
            _ if is_refused => self.pass_void(piece, true),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Passes over a guess that was not played, and the program's line about that.
    pub fn pass_void(&mut self, guess: &Passage, is_illegal: bool) {
        self.skip(guess, Role::Title);
        let line = self.unread.first().map(|next| next.line);
        while let [next @ Passage { tokens, content: Content::Words, .. }, rest @ ..] = self.unread
            && Some(next.line) == line
            && (is_illegal || noise::prompts(tokens))
            && (answer::refuses(self.dialect, tokens) || is_illegal && self.is_talk(next))
        {
            self.note_rules(next, &next.tokens, false);
            self.skip(next, Role::Title);
            self.unread = rest;
        }
    }

    /// Reads a riddle's sentence that has its guess after it.
    ///
    /// If the sentences belong to the guesses before them after all, the last one is refused.
    fn read_clue_above(&mut self, piece: &Passage) -> Result<bool, Refusal> {
        let words = piece.tokens.kept(|token| !token.has(Cue::Heading));
        if let [below, ..] = self.unread
            && (words.word_count() > 2 && self.found.faults.is_empty() || !below.begins_line)
            && let Some(tally) = sentence::read(self.dialect, &words)
            && let Some(start) = row::lone_guess(self.dialect, &below.tokens)
        {
            self.unread = &self.unread[1..];
            self.take(piece, Taken::Event);
            self.take(below, Taken::Event);
            return self.push_row(DraftRow::new(piece, start, tally), false).map(|()| true);
        }
        Ok(false)
    }

    /// Passes over a typed guess and the earlier rows, where a program prints them again with it.
    fn pass_history(&mut self, piece: &Passage, guess: Code) -> bool {
        let read = |piece: &Passage| {
            let (start, tally) = row::read(self.dialect, &piece.tokens)?;
            reply::read(self.dialect, &piece.tokens).is_none().then_some((start.guess.code, tally))
        };
        let mut earlier = settle::rows(&self.found.drafts).map(|row| (row.guess, row.tally));
        let mut repeats = move |line| read(line).is_some_and(|row| earlier.next() == Some(row));
        let size = self.unread.iter().take_while(move |&it| it.is_rule() || repeats(it)).count();
        let (history, below) = self.unread.split_at(size);
        let is_echo = below.first().and_then(read).is_some_and(|row| row.0 == guess);
        if is_echo {
            self.unread = below;
            let lines = history.iter().filter(|line| !line.is_rule());
            lines.chain([piece]).for_each(|line| self.skip(line, Role::Title));
        }
        is_echo
    }

    /// Takes a row, with the `parts` of its feedback among the unread pieces.
    fn take_row(
        &mut self,
        piece: &Passage,
        row: DraftRow,
        mut parts: Vec<usize>,
    ) -> Result<bool, Refusal> {
        let guess = row.start.as_ref().map_or(0..0, |start| start.guess.start..start.guess.end);
        let (lead, tail) = (&piece.tokens[..guess.start], &piece.tokens[guess.end..]);
        let (dialect, tally) = (self.dialect, row.tally);
        let size = parts.last().map_or(0, |last| last + 1);
        let said = parts.last().map_or(tail, |&last| &self.unread[last].tokens);
        // A program may repeat the feedback that it has asked for.
        let was_asked = [tail, said].concat().iter().any(|token| token.text == "?");
        let repeats =
            |next: &Passage| was_asked && reply::read(dialect, &next.tokens) == Some(tally);
        parts.extend(self.unread.get(size).is_some_and(repeats).then_some(size));
        self.take(piece, Taken::Event);
        self.note_rules(piece, lead, true);
        for index in 0..parts.last().map_or(0, |last| last + 1) {
            match self.unread.split_off_first() {
                Some(part) if parts.contains(&index) => self.take(part, Taken::Event),
                Some(talk) if talk.is_comment() => self.skip(talk, Role::Comment),
                Some(talk) if !talk.is_rule() => _ = self.pass_over(talk),
                _ => {}
            }
        }
        let (memory, typed) = (&mut self.memory, piece.typed());
        let unclear = memory.table.is_some_and(|table| !table.allows_bare_numbers(typed))
            || memory.unknown_header.is_some_and(|shape| table::shape(typed) == Some(shape));
        memory.prompts[1] = words(lead);
        self.push_row(row, unclear)?;
        // Feedback that goes on in unknown words may have another meaning.
        if let [next @ Passage { content: Content::Words, .. }, rest @ ..] = self.unread
            && (!next.begins_line || sentence::read(dialect, said).is_some())
            && sentence::goes_on(&next.tokens, !next.begins_line)
            && guess::mentioned(dialect, &next.tokens).is_empty()
            && !self.memory.won
            && sentence::read(dialect, &next.tokens).is_none()
        {
            self.unread = rest;
            return Err(blame::bad_feedback(&next.tokens).at(next.line));
        }
        Ok(true)
    }
}
