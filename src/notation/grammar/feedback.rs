//! The grammar of feedback: `1H2B`, `bulls: 1, cows: 2`, `(1, 2)`, `●○○`, `Pico Pico`, `out`.

use super::tally::{ReadCounts, pair};
use super::terms::{Label, Term, letters, part, terms};
use super::{dialect::Dialect, marks, noise, sentence, sentence::Doubt, tiles};
use crate::notation::lex::{Token, Tokens};
use crate::notation::words::{Cue, Side, Word};
use crate::rules::{Feedback, MAX_LENGTH, Scoring};

/// Reads all of `tokens` as one feedback, with at most a harmless remark after it.
pub fn read(dialect: &Dialect, tokens: &[Token]) -> Option<ReadCounts> {
    let own = match dialect.rules.scoring() {
        Scoring::Each => tiles::read(dialect, tokens),
        Scoring::Shared => shared(dialect, tokens),
        _ => None,
    };
    if own.is_some() {
        return own;
    } else if let Some(both) =
        dialect.marks.and_then(|it| it.read(&tokens.folded(), dialect.length()))
    {
        return Some(ReadCounts::Named(both, None));
    }
    match sentence::interpret(dialect, tokens) {
        Some(Ok(tally)) => Some(tally),
        Some(Err(Doubt::Ambiguous)) => None,
        _ => with_unknown(tokens).or_else(|| terse(dialect, tokens)),
    }
}

/// `2`, `2/5`, `2 correct`, `2 letters in common`.
fn shared(dialect: &Dialect, tokens: &[Token]) -> Option<ReadCounts> {
    let numbers = tokens.kept(|token| !token.has(Cue::Shared) && !token.has(Cue::Symbol));
    let count = match terms(&numbers)[..] {
        [count] | [count, Term::Label(Label::Right)] => count.count()?,
        [Term::Count(count), Term::Count(of)] if usize::from(of) == dialect.length() => {
            tokens.iter().any(|token| token.text == "/").then_some(count)?
        }
        _ => return None,
    };
    (!tokens.has_word(&[Word::Place])).then_some(ReadCounts::Shared(count))
}

fn terse(dialect: &Dialect, tokens: &[Token]) -> Option<ReadCounts> {
    let (all, length) = (terms(tokens), dialect.length() as u8);
    // Whether all but so many terms can be dropped.
    let ends_after = |size: usize| {
        let end = || (0..tokens.len()).find(|&end| terms(&tokens[..end]) == all[..size]);
        let is_harmless = |end| noise::is_remark(dialect, &tokens[end..]);
        all.len() == size || is_remark(&all[size..]) && end().is_some_and(is_harmless)
    };
    // Unless the game is won, what follows one number may be the other, misspelled.
    let won = |tally: ReadCounts| tally.is_win(dialect) && ends_after(2);
    match all[..] {
        [] => None,
        [Term::Word(Word::Nothing)] => Some(ReadCounts::named(0, 0)),
        [Term::Word(Word::Win) | Term::Label(Label::Right)] => Some(ReadCounts::win(dialect)),
        [Term::Letters(black, 0)] => Some(ReadCounts::LoneB(black)),
        [Term::Letters(black, white)] => Some(black_and_white(black, white)),
        [Term::Count(one), Term::Peg(side), Term::Count(two), Term::Peg(other)]
        | [Term::Peg(side), Term::Count(one), Term::Peg(other), Term::Count(two)] => {
            (side != other).then(|| ReadCounts::Named(pair(side, one, two), None))
        }
        [Term::Peg(_), ..] => drawn(&all),
        [Term::Label(_)] => lone_letter(tokens).or_else(|| spelled_out(tokens)),
        [Term::Count(hits)] if dialect.hits_only() => Some(ReadCounts::Single(hits)),
        [Term::Count(hits), Term::Count(of)] if dialect.hits_only() && of == length => {
            tokens.iter().any(|token| token.text == "/").then_some(ReadCounts::Single(hits))
        }
        // Green, yellow and red, as in Word500. Among digits, three numbers could be a guess.
        [Term::Count(hits), Term::Count(blows), Term::Count(misses)]
            if hits.saturating_add(blows).saturating_add(misses) == length
                && !dialect.has_symbol('1') =>
        {
            Some(ReadCounts::Bare(Feedback { hits, blows }))
        }
        // A label after two numbers may belong to the second.
        [Term::Count(_), Term::Count(_), Term::Label(_), ..] => None,
        [Term::Count(hits), Term::Count(blows), ..] => {
            let second = tokens.iter().filter(|token| token.is_digits()).nth(1);
            let plain = second.is_none_or(|number| !number.has(Cue::Signed)) && ends_after(2);
            plain.then_some(ReadCounts::Bare(Feedback { hits, blows }))
        }
        [one, two] | [one, two, Term::Count(_)] if tokens.has(&[Cue::Likeness]) => {
            let whole = all.len() == 2 || all[2] == Term::Count(length);
            whole.then_some(ReadCounts::Partial(Some(part(one, two)?.0), None))
        }
        _ if marks::has_doubtful_letters(tokens) => None,
        _ => with_misses(&all, tokens, length)
            .or_else(|| both_named(&all, tokens).filter(|_| ends_after(4)))
            .or_else(|| one_named(&all).filter(|&tally| all.len() == 2 || won(tally)))
            .or_else(|| spelled_out(tokens)),
    }
}

/// `1H?B`, `?H2B`, `hits: 1, blows: ?`.
fn with_unknown(tokens: &[Token]) -> Option<ReadCounts> {
    const UNKNOWN: u8 = u8::MAX;
    let pieces: Vec<Vec<Term>> = tokens.split(|token| token.text == "?").map(terms).collect();
    let all = pieces.join(&Term::Count(UNKNOWN));
    // "Bulls? Cows?" and "Bulls, cows? 12" ask for both.
    let asks = matches!(all[..], [_, Term::Count(UNKNOWN), _, Term::Count(UNKNOWN)])
        || matches!(all[..], [Term::Label(_), Term::Label(_), ..]);
    let fits = all.len() == 4 && pieces.len() > 1 && !asks;
    let ReadCounts::Named(feedback, _) = fits.then(|| both_named(&all, tokens))?? else {
        return None;
    };
    let known = |count| (count != UNKNOWN).then_some(count);
    Some(ReadCounts::Partial(known(feedback.hits), known(feedback.blows)))
}

/// `1 strike 1 ball 1 out`, where the third number must count the rest.
fn with_misses(terms: &[Term], tokens: &[Token], length: u8) -> Option<ReadCounts> {
    let out = |term| match term {
        Term::Word(Word::Unknown) => tokens.iter().any(|t| t.text.eq_ignore_ascii_case("o")),
        _ => term == Term::Word(Word::Nothing),
    };
    let (rest, misses) = match *terms {
        [ref rest @ .., Term::Count(misses), last] if out(last) => (rest, misses),
        [ref rest @ .., name, Term::Count(misses)] if out(name) && terms.len() > 2 => {
            (rest, misses)
        }
        _ => return None,
    };
    let tally = match rest.len() {
        0 => ReadCounts::named(0, 0),
        2 => one_named(rest)?,
        4 => both_named(rest, tokens)?,
        _ => return None,
    };
    (tally.matches()?.checked_add(misses) == Some(length)).then_some(tally)
}

fn black_and_white(hits: u8, blows: u8) -> ReadCounts {
    ReadCounts::Named(Feedback { hits, blows }, Some(Side::Hit))
}

/// One peg, written as B or W.
fn lone_letter(tokens: &[Token]) -> Option<ReadCounts> {
    // The "?B" of "1H?B" is none, and nor is a speaker's "B:".
    let is_label = tokens[0].text == "?" && tokens[0].glued || tokens.ends_in(":");
    match letters(tokens.skip_marks().first().filter(|_| !is_label)?.text)? {
        Term::Letters(_, 0) => Some(ReadCounts::LoneB(1)),
        _ => Some(black_and_white(0, 1)),
    }
}

fn drawn(terms: &[Term]) -> Option<ReadCounts> {
    let count = |side| terms.iter().filter(|&&term| term == Term::Peg(side)).count();
    let (hits, blows) = (count(Side::Hit), count(Side::Blow));
    let tally = ReadCounts::named(hits.try_into().ok()?, blows.try_into().ok()?);
    (hits + blows == terms.len()).then_some(tally)
}

/// `Pico Pico`, `black, white, white`.
fn spelled_out(tokens: &[Token]) -> Option<ReadCounts> {
    let mut words = tokens.content();
    words.drain(..usize::from(words.first()?.means(Word::Result)));
    let count = |side| words.iter().filter(|word| word.means(Word::Label(side))).count();
    let (hits, blows) = (count(Side::Hit), count(Side::Blow));
    // "Hit blow" and "Bull?" rather lack their numbers.
    let repeated = |word: &Token| words.iter().filter(|w| w.text == word.text).count() > 1;
    let sure = hits + blows == words.len()
        && (1..=MAX_LENGTH).contains(&words.len())
        && !tokens.ends_in("?:=")
        && (words.iter().all(|word| word.has(Cue::Peg))
            || words.iter().any(repeated) && words.iter().all(|word| word.text.len() > 1));
    sure.then(|| ReadCounts::named(hits as u8, blows as u8))
}

/// The first four `terms` as two numbers with a label each. They are made of `tokens`.
pub fn both_named(terms: &[Term], tokens: &[Token]) -> Option<ReadCounts> {
    let [one, two, three, four, ..] = *terms else { return None };
    // A question names both, and then the answer gives their numbers.
    let asked = one.label().and(two.label()).is_some();
    let (two, three) = if asked { (three, two) } else { (two, three) };
    let ((count, label), (other_count, other)) = (part(one, two)?, part(three, four)?);
    // In "two are correct but one is misplaced", that one is among the two.
    let known = tokens.split(|token| token.means(Word::Unknown)).next()?;
    if [label, other].contains(&Label::Right) && !sentence::is_plain(known) {
        return None;
    }
    let side = label.beside(other)?;
    let b = match (label, other) {
        (Label::B, _) => Some(side),
        (_, Label::B) => Some(side.other()),
        _ => None,
    };
    // With the labels on different sides of their numbers, a number may be a row's or a guess's.
    let alike = one.label().is_some() == three.label().is_some();
    alike.then(|| ReadCounts::Named(pair(side, count, other_count), b))
}

fn one_named(terms: &[Term]) -> Option<ReadCounts> {
    let (count, label) = part(*terms.first()?, *terms.get(1)?)?;
    match label {
        _ if count == 0 => Some(ReadCounts::Named(pair(Side::Hit, 0, 0), label.meaning_of_b())),
        Label::B => Some(ReadCounts::LoneB(count)),
        _ => Some(ReadCounts::Named(pair(label.side()?, count, 0), label.meaning_of_b())),
    }
}

/// Whether these hold no second feedback, as "lucky" and "(96 left)" do not.
fn is_remark(terms: &[Term]) -> bool {
    let pegs = terms.iter().any(|term| matches!(term, Term::Peg(_) | Term::Letters(..)));
    let labelled = terms.windows(2).any(|two| part(two[0], two[1]).is_some());
    let verdict = matches!(
        terms,
        [.., Term::Word(Word::Nothing)]
            | [Term::Count(_) | Term::Number]
            | [Term::Number | Term::Count(_), Term::Word(Word::Win)]
            | [Term::Label(Label::B | Label::Letter(_))]
            | [Term::Label(Label::Name { .. }), ..]
    );
    !pegs && !labelled && !verdict
}
