//! The grammar of a row: perhaps a row number or a prompt, then a guess, then its feedback.

use super::guess::{self, Guess};
use super::terms::{Term, numbers_and_labels, terms};
use super::{
    dialect::Dialect, feedback, noise, reply, reply::LONGEST_ROW, sentence, tally::ReadCounts,
    tiles,
};
use crate::notation::lex::{Token, TokenKind, Tokens};
use crate::notation::words::{Cue, Word};
use crate::rules::{Code, MAX_ROWS, Scoring};

/// The most words and numbers before a guess, as in "enter your guess no. 3 of 10".
pub const LONGEST_LEAD: usize = 8;

/// How the tokens after a guess are read.
pub type Grammar = fn(&Dialect, &[Token]) -> Option<ReadCounts>;

/// A row up to the end of its guess.
#[derive(Clone, Debug)]
pub struct Start {
    pub number: Option<usize>,
    /// Whether that number is written just as a symbol or a guess is.
    pub doubtful: bool,
    pub guess: Guess,
    /// The names and persons before the guess, without the words of any prompt.
    pub speaker: Vec<String>,
    /// Whether a colon follows them, and whether nothing else does, as in a chat.
    pub announced: bool,
    pub signed: bool,
}

impl Start {
    fn new(tokens: &[Token], guess: Guess) -> Self {
        let lead = &tokens[..guess.start];
        let speaker = lead.kept(|token| token.has(Cue::Speaker));
        let announced = matches!(speaker.len(), 1 | 2) && lead.iter().any(|t| t.text == ":");
        let signed = announced && lead.len() == 2;
        let speaker = speaker.iter().map(|name| name.text.to_lowercase()).collect();
        Self { number: None, doubtful: false, guess, speaker, announced, signed }
    }

    pub fn lead<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
        &tokens[..self.guess.start]
    }

    pub fn tail<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
        &tokens[self.guess.end..]
    }

    /// The feedback after the guess.
    pub fn answer(
        &self,
        dialect: &Dialect,
        tokens: &[Token],
        grammar: Grammar,
    ) -> Option<ReadCounts> {
        let tail = self.tail(tokens);
        // The last letter of "R G B W W" may be a peg or a symbol too many.
        let is_peg =
            matches!(tail.skip_marks(), [last] if last.is_word() && dialect.is_symbol(last));
        grammar(dialect, tail).filter(|_| !is_peg || self.guess.gap != Some(guess::gap(tail)))
    }
}

/// Each index at which a guess may begin, with the index of the row number before it.
pub fn leads(tokens: &[Token]) -> Vec<(usize, Option<usize>)> {
    let (mut leads, mut number) = (Vec::new(), None);
    let content = tokens.iter().enumerate().filter(|(_, t)| !t.is_mark() || t.text == "_");
    for (index, token) in content.take(LONGEST_LEAD) {
        let before = tokens[..index].last();
        if !(token.glued && token.is_alphanumeric() && before.is_some_and(Token::is_alphanumeric)) {
            leads.push((index, number));
        }
        let out_of = before.is_some_and(|t| ["/", "of", "de"].contains(&t.text));
        match token.kind {
            TokenKind::Digits if token.number().is_none_or(|n| n > MAX_ROWS) => break,
            TokenKind::Digits if number.is_none() => number = Some(index),
            TokenKind::Digits
                if out_of && token.number() >= tokens[number.unwrap_or(0)].number() => {}
            TokenKind::Word(Word::Count(_)) if !token.is_alphanumeric() => {}
            TokenKind::Mark
            | TokenKind::Word(Word::Guess | Word::Attempt | Word::Turn | Word::Filler) => {}
            // "Clue 1".
            TokenKind::Word(Word::Result) if number.is_none() => {}
            // "No. 1", "n° 1", "2e essai" and a bullet.
            TokenKind::Word(_)
                if ["no", "n"].iter().any(|n| token.text.eq_ignore_ascii_case(n)) => {}
            TokenKind::Word(_) if token.text == "e" && token.glued && number.is_some() => {}
            TokenKind::Peg(_) if index == 0 => {}
            _ => break,
        }
    }
    leads
}

/// Every way to read the beginning of the line as a lead and a guess.
pub fn starts(dialect: &Dialect, tokens: &[Token]) -> Vec<Start> {
    let start = |(index, number): (usize, Option<usize>)| {
        let (guess, lead) = (guess::read(dialect, tokens, index)?, &tokens[..index]);
        let doubtful = may_run_into(dialect, lead, &guess, number.is_some());
        let number = number.and_then(|at| tokens[at].number());
        // "#098" may be a row that was switched off, and "turn 1 2 3" lacks a number or a symbol.
        let lacks_number = |last: &Token| {
            last.text == "#"
                || last.means(Word::Turn) && guess.group < 3 && tokens[index].is_digits()
        };
        let misread = match number {
            None => doubtful && guess.gap.is_some() || lead.last().is_some_and(lacks_number),
            Some(_) => lead.word_count() > 0 && !noise::is_lead(dialect, lead),
        };
        let doubtful = doubtful && number.is_some();
        (!misread).then(|| Start { number, doubtful, ..Start::new(tokens, guess) })
    };
    leads(tokens).into_iter().filter_map(start).collect()
}

/// Whether the end of the lead may be one more piece of the guess, or another guess.
fn may_run_into(dialect: &Dialect, lead: &[Token], guess: &Guess, numbered: bool) -> bool {
    let last = lead.iter().rposition(|token| !token.is_mark());
    let Some(last) = last.filter(|_| !guess.in_colours) else { return false };
    let (text, gap) = (lead[last].text, guess::gap(&lead[last + 1..]));
    let announced = !lead[..last].only_marks() || lead[0].text == "#";
    let runs_on = match &guess.gap {
        Some(between) => *between == gap,
        None => dialect.length() > 2 || matches!(&*gap, "" | "," | ";"),
    };
    // On a letter board, the "I" of "I A B C D" is rather a symbol too many than a word.
    let is_piece = text.len() == guess.group && text.chars().all(|c| dialect.has_symbol(c));
    let is_guess = numbered && dialect.length() > 2 && dialect.rules.parse_code(text).is_ok();
    (is_piece && runs_on || is_guess) && !announced
}

/// Reads a whole row, if there is one way to.
pub fn read(dialect: &Dialect, tokens: &[Token]) -> Option<(Start, ReadCounts)> {
    let starts = (tokens.len() <= LONGEST_ROW).then(|| starts(dialect, tokens))?;
    let rows = |grammar| -> Vec<(Start, ReadCounts)> {
        let row = |start: &Start| Some((start.clone(), start.answer(dialect, tokens, grammar)?));
        starts.iter().filter_map(row).collect()
    };
    // Else a guess in pieces could take the sentence's first number, and give it one meaning.
    let is_ambiguous = |start: &Start| sentence::is_ambiguous(dialect, start.tail(tokens));
    if starts.len() > 1 && starts.iter().any(is_ambiguous) {
        return None;
    }
    let mut found = rows(feedback::read);
    if found.len() > 1 {
        // In "1 2 3 1 bull" the word keeps its number, and in "1 1 2 3 out" it has none.
        found.retain(|(start, _)| {
            let tail = start.tail(tokens).skip_marks();
            let (numbers, labels) = numbers_and_labels(tail);
            let is_out = matches!(terms(tail)[..], [Term::Count(_), Term::Word(Word::Nothing)]);
            !is_out && (numbers >= labels || tail[0].text.len() == 1 || !tail[0].is_word())
        });
    }
    if found.is_empty() {
        if let Some(start) = among_words(dialect, tokens) {
            let tally = start.answer(dialect, tokens, reply::read)?;
            // Where the guess may hold a row number, only the other rows can tell.
            let strict = starts.into_iter().find(|strict| strict.guess.end == start.guess.end);
            return Some((strict.unwrap_or(start), tally));
        }
        // Codes of one or two symbols are found only where a row has them.
        found = rows(reply::read);
        found.retain(|_| guess::mentioned(dialect, tokens).is_empty());
    }
    let (start, tally) = found.first()?.clone();
    let same =
        |(other, its): &(Start, ReadCounts)| other.guess.code == start.guess.code && *its == tally;
    found.iter().all(same).then_some((start, tally))
}

/// Reads a line that ends with its guess, and has nothing but a row number or the like before it.
pub fn lone_guess(dialect: &Dialect, tokens: &[Token]) -> Option<Start> {
    starts(dialect, tokens).into_iter().find(|start| start.tail(tokens).only_marks())
}

/// `⬛🟨⬛⬛🟩 CRANE`, which is how people add their words to a shared result.
pub fn squares_first(dialect: &Dialect, tokens: &[Token]) -> Option<(Code, ReadCounts)> {
    let (squares, word) =
        tokens.split_at(tokens.iter().take_while(|it| tiles::is_square(it)).count());
    let tally = tiles::read(dialect, squares).filter(|_| dialect.scores(Scoring::Each))?;
    let guess = lone_guess(dialect, word).filter(|start| start.lead(word).only_marks())?.guess;
    (!guess.in_colours).then_some((guess.code, tally))
}

/// Finds the guess of a line that has no feedback, or not all of it.
pub fn open(dialect: &Dialect, tokens: &[Token]) -> Option<Start> {
    lone_guess(dialect, tokens).or_else(|| among_words(dialect, tokens))
}

/// The line's one code. Before it may stand its echo, or a prompt's `(ABCD)`.
fn among_words(dialect: &Dialect, tokens: &[Token]) -> Option<Start> {
    let mut codes = (tokens.len() <= LONGEST_ROW).then(|| guess::mentioned(dialect, tokens))?;
    let guess = codes.pop()?;
    let is_idle = |other: &Guess| {
        let (before, between) = (&tokens[..other.start], &tokens[other.end..guess.start]);
        let is_echo =
            other.code == guess.code || before.ends_in("(") && tokens[other.end].text == ")";
        is_echo && before.iter().any(Token::names_guess) && numbers_and_labels(between).0 < 2
    };
    let is_sure = codes.iter().all(is_idle) && leads_to_guess(dialect, &tokens[..guess.start]);
    is_sure.then(|| Start::new(tokens, guess))
}

/// Whether these words can introduce a guess: they hold no clue, and put it in no doubt.
fn leads_to_guess(dialect: &Dialect, all: &[Token]) -> bool {
    let lead = all.kept(|token| !token.has(Cue::Aside) && !token.has(Cue::Date));
    let reveals = lead.has(&[Cue::Secret]) && !lead.has_word(&[Word::Guess]);
    // A number with no word before it or mark after it may be part of the guess.
    let joins = lead.last().is_some_and(Token::is_digits) && lead.word_count() == 0;
    let compares = lead.last().is_some_and(|last| last.is_word() && last.has(Cue::Compare));
    let answers = lead.content().len() > 1 && noise::has_feedback(dialect, &lead);
    let is_other = reveals || joins || compares || answers || lead.has(&[Cue::Example]);
    !is_other
        && !sentence::resembles_clue(&lead, dialect.length(), false)
        && noise::is_lead(dialect, all)
}
