//! The grammar of a row: perhaps a row number, then a guess, then its feedback.

use super::RowError;
use super::feedback::{self, Reply};
use super::guess::{self, Guess};
use super::token::{Kind, Token, skip_marks};
use super::vocabulary::Word;
use crate::rules::{MAX_LENGTH, MAX_ROWS, Rules};

/// The most words and numbers before a guess, as in "enter your guess no. 3 of 10".
const LONGEST_LEAD: usize = 8;

/// A row up to the end of its guess.
#[derive(Clone, Debug)]
pub(super) struct Start {
    pub(super) number: Option<usize>,
    /// Whether that number is written just as a symbol or a guess is.
    pub(super) doubtful: bool,
    pub(super) guess: Guess,
    /// The index of the token after the guess.
    pub(super) end: usize,
}

/// Each index at which a guess may begin, with the index of the row number before it.
pub(super) fn leads(tokens: &[Token]) -> Vec<(usize, Option<usize>)> {
    let mut leads = Vec::new();
    let mut number = None;
    let content = tokens.iter().enumerate().filter(|(_, token)| !token.is_mark());
    for (index, token) in content.take(LONGEST_LEAD) {
        let before = index.checked_sub(1).map(|index| tokens[index]);
        if !(token.glued && token.is_alphanumeric() && before.is_some_and(|t| t.is_alphanumeric()))
        {
            leads.push((index, number));
        }
        let out_of = before.is_some_and(|t| ["/", "of", "de"].contains(&t.text));
        match token.kind {
            Kind::Digits if token.number().is_none_or(|n| n > MAX_ROWS) => break,
            Kind::Digits if number.is_none() => number = Some(index),
            Kind::Digits if out_of && token.number() >= number.and_then(|n| tokens[n].number()) => {
            }
            Kind::Word(Word::Count(_)) if !token.is_alphanumeric() => {}
            Kind::Word(Word::Guess | Word::Attempt | Word::Turn | Word::Filler) => {}
            // "No. 1", "n° 1", "2e essai" and a bullet.
            Kind::Word(_) if ["no", "n"].iter().any(|n| token.text.eq_ignore_ascii_case(n)) => {}
            Kind::Word(_) if token.text == "e" && token.glued && number.is_some() => {}
            Kind::Peg(_) if index == 0 => {}
            _ => break,
        }
    }
    leads
}

/// Every way to read the beginning of the line as a lead and a guess.
fn starts(rules: &Rules, tokens: &[Token]) -> Vec<Start> {
    let start = |(index, number): (usize, Option<usize>)| {
        let guess = guess::read(rules, &tokens[index..])?;
        let lead = &tokens[..index];
        // On a letter board, the "I" of "I A B C D" is rather a symbol too many than a word.
        let like_a_group = |token: &Token| {
            token.text.len() == guess.group
                && token.text.chars().all(|c| rules.symbol_index(c).is_some())
        };
        let last = lead.iter().rposition(|token| !token.is_mark());
        let doubtful = last.is_some_and(|last| {
            let gap = guess::gap(&lead[last + 1..]);
            let announced = skip_marks(lead).len() > index - last || lead[0].text == "#";
            let runs_on = match &guess.gap {
                Some(between) => *between == gap,
                None => rules.length() > 2 || matches!(&*gap, "" | "," | ";"),
            };
            let a_guess_itself = rules.length() > 2 && rules.parse_code(lead[last].text).is_ok();
            (like_a_group(&lead[last]) && runs_on || a_guess_itself && number.is_some())
                && !announced
        });
        let number = number.and_then(|at| tokens[at].number());
        // "#098" may be a row that was switched off, and "turn 1 2 3" lacks a number or a symbol.
        let misread = number.is_none()
            && (doubtful && guess.gap.is_some()
                || lead.last().is_some_and(|token| token.text == "#")
                || guess.group < 3
                    && tokens[index].kind == Kind::Digits
                    && lead.last().is_some_and(|token| token.kind == Kind::Word(Word::Turn)));
        let doubtful = doubtful && number.is_some();
        (!misread).then(|| Start { number, doubtful, end: index + guess.size, guess })
    };
    leads(tokens).into_iter().filter_map(start).collect()
}

fn reply(rules: &Rules, tokens: &[Token], start: &Start) -> Option<Reply> {
    let after = &tokens[start.end..];
    // The last letter of "R G B W W" may be a peg or a symbol too many.
    let runs_on = start.guess.gap.as_ref().is_some_and(|gap| *gap == guess::gap(after))
        && matches!(skip_marks(after), [last] if rules.parse_code(&last.text.repeat(rules.length())).is_ok());
    feedback::read(rules, after).filter(|_| !runs_on)
}

/// Reads a whole row, if there is one way to.
pub(super) fn read(rules: &Rules, tokens: &[Token]) -> Option<(Start, Reply)> {
    let starts = starts(rules, tokens).into_iter();
    let mut rows = starts.filter_map(|start| reply(rules, tokens, &start).map(|r| (start, r)));
    let (start, reply) = rows.next()?;
    let same = |(other, its): (Start, Reply)| other.guess.code == start.guess.code && its == reply;
    rows.all(same).then_some((start, reply))
}

/// Reads a line that ends with its guess.
pub(super) fn read_guess(rules: &Rules, tokens: &[Token]) -> Option<Start> {
    starts(rules, tokens).into_iter().find(|start| skip_marks(&tokens[start.end..]).is_empty())
}

/// Why [`read`] found no row.
pub(super) fn explain(rules: &Rules, tokens: &[Token]) -> RowError {
    // The search for the feedback reads the line many times, and no row is this long.
    let tokens = &tokens[..tokens.len().min(500)];
    let starts = starts(rules, tokens);
    if starts.iter().filter(|start| reply(rules, tokens, start).is_some()).count() > 1 {
        return RowError::UnclearNumber;
    }
    if read_guess(rules, tokens).is_some_and(|start| !start.doubtful) {
        return RowError::NoFeedback;
    }
    let found = find_feedback(rules, tokens);
    let named = found.is_some_and(|(_, reply)| !matches!(reply, Reply::Bare(_)));
    // A guess in pieces may have swallowed a number of the feedback, or left a symbol to it.
    let sound = starts.iter().rev().filter(|start| start.guess.group > 2 || !named);
    let sound = sound.min_by_key(|start| start.doubtful);
    match (sound, found) {
        (Some(start), _) => feedback::explain(&tokens[start.end..]),
        (None, Some((end, _))) => guess::explain(rules, without_lead(&tokens[..end])),
        (None, None) => {
            let guess = without_lead(tokens);
            match guess::group(guess) {
                Some((_, size)) if skip_marks(&guess[size..]).is_empty() => {
                    guess::explain(rules, guess)
                }
                _ => RowError::unreadable(tokens.first().map_or("", |token| token.rest)),
            }
        }
    }
}

/// Where the feedback of a faulty row begins.
fn find_feedback(rules: &Rules, tokens: &[Token]) -> Option<(usize, Reply)> {
    let content = (0..tokens.len()).filter(|&index| !tokens[index].is_mark());
    let mut ends = content.take(LONGEST_LEAD + 2 * MAX_LENGTH);
    ends.find_map(|end| Some((end, feedback::read(rules, &tokens[end..])?)))
}

/// What must be the guess: the tokens after a lead that is clearly one.
fn without_lead<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let clear = |&&(index, number): &&(usize, Option<usize>)| {
        let Some(number) = number else { return true };
        let Some((text, size)) = guess::group(&tokens[index..]) else { return false };
        let gap = guess::gap(&tokens[number + 1..]);
        let last = skip_marks(&tokens[index + size..]).is_empty();
        text.len() > 1 && text.len() >= tokens[number].text.len()
            || !last && gap != guess::gap(&tokens[index + size..])
    };
    &tokens[leads(tokens).iter().rfind(clear).map_or(0, |&(index, _)| index)..]
}
