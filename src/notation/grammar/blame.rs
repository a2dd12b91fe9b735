//! Says why tokens are no row, no guess or no feedback, in the writer's own characters.

use super::fault::{Fault, UnknownWord, excerpt, unreadable};
use super::sentence::{self, Doubt};
use super::terms::{Term, has_label, terms};
use super::{
    dialect::Dialect, feedback, guess, marks, noise, reply, row, tally::ReadCounts, tiles,
};
use crate::notation::lex::{Token, Tokens};
use crate::notation::words::{FACT, FEEDBACK, Lexicon, RIDDLE};
use crate::rules::{CodeError, MAX_LENGTH, Scoring};

/// Why the tokens are no row.
pub fn row(dialect: &Dialect, tokens: &[Token]) -> Fault {
    let tokens = &tokens[..tokens.len().min(reply::LONGEST_ROW)];
    let starts = row::starts(dialect, tokens);
    let rows = starts.iter().filter_map(|start| start.answer(dialect, tokens, feedback::read));
    let mut leads = row::leads(tokens).into_iter().map(|(index, _)| &tokens[index..]);
    if rows.count() > 1 {
        return Fault::UnclearNumber;
    } else if let Some(start) = row::open(dialect, tokens).filter(|start| !start.doubtful) {
        return reply(dialect, start.tail(tokens));
    } else if tokens.len() > 3 && tokens.iter().all(tiles::is_square) {
        // A word game's shared result leaves out the guesses.
        return Fault::NoGuess;
    } else if let Some(fault) = leads.find_map(|guess| colours(dialect, guess)) {
        return fault;
    }
    let content = (0..tokens.len()).filter(|&index| !tokens[index].is_mark());
    let mut ends = content.take(row::LONGEST_LEAD + 2 * MAX_LENGTH);
    let found = ends.find_map(|end| Some((end, feedback::read(dialect, &tokens[end..])?)));
    let named = found.is_some_and(|(_, tally)| !matches!(tally, ReadCounts::Bare(_)));
    // A guess in pieces may have swallowed a number of the feedback, or left a symbol to it.
    let sound = starts.iter().rev().filter(|start| start.guess.group > 2 || !named);
    // "Hint: 7" is no guess that lacks most of its symbols.
    let is_guess = |typed: &&[Token]| typed.folded().len() > 1 || tokens.word_count() == 0;
    let attempt = guess::attempt(without_lead(tokens)).filter(is_guess);
    match (sound.min_by_key(|start| start.doubtful), found) {
        (Some(start), _) => reply(dialect, start.tail(tokens)),
        _ if has_blanks(dialect, tokens) => Fault::BlankPegs,
        _ if noise::has_property(tokens) => fact(tokens),
        _ if !guess::mentioned(dialect, tokens).is_empty() => unreadable(tokens.typed()),
        (_, Some((end, _))) => mistyped(dialect, &tokens[..end]),
        _ if reply::read(dialect, tokens).is_some() => Fault::NoGuess,
        _ if let Some(typed) = attempt => guess(dialect, typed),
        _ if tokens.word_count() > 0 && !noise::has_feedback(dialect, tokens) => fact(tokens),
        _ => unreadable(tokens.typed()),
    }
}

/// Why the tokens that stand before a feedback are no guess.
pub fn mistyped(dialect: &Dialect, tokens: &[Token]) -> Fault {
    let typed = without_lead(tokens);
    match guess::attempt(typed) {
        None if typed.iter().all(reply::is_idle) => Fault::NoGuess,
        attempt => guess(dialect, attempt.unwrap_or(typed)),
    }
}

/// What must be the guess: the tokens after a lead that is clearly one.
fn without_lead<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let clear = |&&(index, number): &&(usize, Option<usize>)| {
        let Some(number) = number else { return true };
        let group = guess::group(&tokens[index..]);
        let (size, rest) = (group.folded().len(), &tokens[index + group.len()..]);
        let stands_apart = guess::gap(&tokens[number + 1..]) != guess::gap(rest);
        size >= tokens[number].text.len().max(2) || size > 0 && !rest.only_marks() && stands_apart
    };
    &tokens[row::leads(tokens).iter().rfind(clear).map_or(0, |&(index, _)| index)..]
}

/// Why the tokens that stand where a guess should are none.
pub fn guess(dialect: &Dialect, tokens: &[Token]) -> Fault {
    let content = tokens.kept(|token| !token.is_mark() || token.text == "_");
    let guess: String = content.iter().map(|token| token.text).collect();
    let is_number = matches!(content[..], [only] if only.is_digits()) && dialect.has_symbol('0');
    let may_lack_zero = is_number && (guess.len() == 1 || !guess.starts_with('0'));
    let is_words = guess.len() > dialect.length() + 1 || !guess.is_ascii();
    match dialect.rules.parse_guess(&guess) {
        _ if let Some(fault) = colours(dialect, tokens) => fault,
        _ if content.is_empty() => Fault::NoGuess,
        Err(CodeError::TooShort { found, length }) if may_lack_zero => {
            Fault::LostZero { guess, missing: length - found }
        }
        Err(CodeError::UnknownSymbol { .. }) if is_words => unreadable(tokens.typed()),
        Err(error) => Fault::BadGuess(error),
        Ok(_) => unreadable(tokens.typed()),
    }
}

/// Why the colours that `tokens` start with are no guess, if there are several.
fn colours(dialect: &Dialect, tokens: &[Token]) -> Option<Fault> {
    let colours: Vec<_> = guess::colours(tokens).into_iter().map(|(colour, _)| colour).collect();
    let (found, length) = (colours.len(), dialect.length());
    (!colours.iter().all(|colour| colour.is_key()) && found >= length.min(3)).then_some(())?;
    match colours.into_iter().take(length).find(|&colour| dialect.symbol_of(colour).is_none()) {
        Some(colour) => Some(Fault::UnknownColour { colour }),
        None => dialect.rules.check_length(found).err().map(Fault::BadGuess),
    }
}

/// Whether a guess has some other sign than `_` in place of some symbols, as `41..` has.
fn has_blanks(dialect: &Dialect, tokens: &[Token]) -> bool {
    tokens.folded().split([' ', ',', ':', ';']).any(|word| {
        let blanked = word.replace(['.', '*', '?', '-', '・'], "_");
        let blanks = blanked.matches('_').count();
        // "12." ends a sentence, and "1-0" is feedback.
        let sure = blanks > 1 || blanks == 1 && dialect.length() > 3 && !word.ends_with('.');
        sure && blanks < dialect.length() && dialect.rules.parse_guess(&blanked).is_ok()
    })
}

/// Why the tokens are no feedback.
pub fn reply(dialect: &Dialect, tokens: &[Token]) -> Fault {
    let (text, terms, words) = (tokens.folded(), terms(tokens), tokens.skip_marks());
    let is_own = |mark| dialect.marks.is_some_and(|own| own.has(mark));
    let seen = marks::seen(&text, dialect.length()).filter(|marks| !marks.chars().all(is_own));
    let marks = &tokens[..tokens.len() - words.len()];
    let is_signed = marks.ends_in("-(") && words.first().is_some_and(|first| first.glued);
    let shown = &tokens[if words.is_empty() { 0 } else { marks.len() - usize::from(is_signed) }..];
    let text = excerpt(shown.typed());
    let is_clue = sentence::resembles_clue(tokens, dialect.length(), true);
    let seen_tiles = is_per_position(dialect, tokens);
    match (sentence::interpret(dialect, words), &terms[..], seen) {
        _ if dialect.scores(Scoring::Each)
            && (seen_tiles || !text.contains(char::is_numeric) && !text.is_empty()) =>
        {
            Fault::BadMarks { text, length: dialect.length() }
        }
        _ if seen_tiles => Fault::PerPosition,
        (_, terms, Some(marks)) if !matches!(terms, [Term::Count(_), Term::Label(_)]) => {
            Fault::UnknownMarks { marks }
        }
        _ if words.is_empty() && !text.contains(is_own) => Fault::NoFeedback,
        (Some(Err(Doubt::Lacking(Some(fault)))), ..) => fault,
        (None, &[Term::Count(count)], _) => Fault::OneNumber { count },
        (None, ..) if !is_clue => bad_feedback(shown),
        _ => Fault::UnclearSentence { text, unknown: unknown(&RIDDLE, shown) },
    }
}

pub fn bad_feedback(tokens: &[Token]) -> Fault {
    let unknown =
        if has_label(tokens) { unknown(&FEEDBACK, tokens) } else { unknown(&RIDDLE, tokens) };
    Fault::BadFeedback { text: excerpt(tokens.typed()), unknown }
}

pub fn fact(tokens: &[Token]) -> Fault {
    let is_bracket = tokens.ends_in(")") && tokens[0].text == "(";
    let tokens = tokens[..tokens.len() - usize::from(is_bracket)].skip_marks();
    Fault::UnreadFact { text: excerpt(tokens.typed()), unknown: unknown(&FACT, tokens) }
}

/// Whether `tokens` judge each position, as the tiles of a word game do.
fn is_per_position(dialect: &Dialect, tokens: &[Token]) -> bool {
    let text = tokens.folded();
    let is_drawn = !text.contains(|c: char| c.is_ascii_alphanumeric());
    // Dashes and Bs alone may be any game's own marks.
    let is_sure = text.contains(|c: char| c.is_alphabetic() && !"BbXx".contains(c));
    is_drawn && text.contains(|sign| "🟩🟨🟧🟦🟢🟡✅❌✓✔✗✘".contains(sign))
        || is_sure && tiles::read(dialect, tokens).is_some()
}

/// The first word that `lexicon` lacks, as it was typed.
fn unknown<T: Copy>(lexicon: &Lexicon<T>, tokens: &[Token]) -> Option<UnknownWord> {
    let text = tokens.folded();
    let bytes = lexicon.first_unknown(&text)?;
    // A clue and a fact may share a sentence, and each has words that the other lacks.
    RIDDLE.first_unknown(&text[bytes.clone()]).and(FACT.first_unknown(&text[bytes.clone()]))?;
    let token_at = |byte: usize| (0..tokens.len()).find(|&at| tokens[..=at].folded().len() > byte);
    let word = tokens[token_at(bytes.start)?..=token_at(bytes.end - 1)?].typed().to_owned();
    Some(UnknownWord { word, nearest: lexicon.nearest(&text[bytes], &text) })
}
