//! A mark for each position: `H-B-`, `🟩⬛🟨⬛`, `GBYB`, `green grey yellow grey`.

use super::{dialect::Dialect, tally::ReadCounts};
use crate::notation::lex::{Token, TokenKind, Tokens};
use crate::notation::words::{Colour, Side, Word};
use crate::rules::{Mark, Marking};

/// The signs for a miss, a blow and a hit in each way of writing, and what B means in it.
const SCRIPTS: [([&str; 3], Option<Side>); 6] = [
    (["-_.·", "B", "H"], Some(Side::Blow)),
    (["-_.·XWR", "Y", "G"], None),
    (["B", "Y", "G"], Some(Side::Hit)),
    (["-⬛⬜⚫⚪◼◻🟥🔴❌✗✘", "🟨🟡", "🟩🟢✅✓✔"], None),
    // The colours for high contrast.
    (["-⬛⬜", "🟦", "🟧"], None),
    (["0", "1", "2"], None),
];

/// What may stand before and between the marks.
const WRAPPING: &str = " ,;:=>→⇒|[]()\"'";

/// Reads all of `tokens` as one mark for each position.
pub fn read(dialect: &Dialect, tokens: &[Token]) -> Option<ReadCounts> {
    in_signs(dialect, tokens).or_else(|| in_words(dialect, tokens))
}

pub fn is_square(token: &Token) -> bool {
    token.text.starts_with(['⬛', '⬜', '🟨', '🟩'])
}

fn in_signs(dialect: &Dialect, tokens: &[Token]) -> Option<ReadCounts> {
    let text = tokens.folded().to_uppercase();
    let text = text.rsplit("->").next()?;
    let signs = |text: &str| Vec::from_iter(text.chars().filter(|&c| !WRAPPING.contains(c)));
    // A dash that stands apart may only part the marks from the guess.
    let signs = match text.strip_prefix("- ").map(signs) {
        Some(after) if after.len() == dialect.length() && !text[2..].contains(' ') => after,
        _ => signs(text),
    };
    // On a board of digits, 0120 is rather the next guess.
    let is_code = signs.iter().any(|&sign| sign.is_ascii_digit() && dialect.has_symbol(sign));
    if signs.len() != dialect.length() || is_code {
        return None;
    } else if signs.iter().all(|&sign| sign == 'B') {
        return Some(ReadCounts::OnlyB);
    }
    SCRIPTS.into_iter().find_map(|(script, b)| {
        let mark = |&sign: &char| Some(Mark::ALL[script.iter().position(|it| it.contains(sign))?]);
        let marking = signs.iter().map(mark).collect::<Option<Marking>>()?;
        Some(ReadCounts::Marks(marking, b.filter(|_| signs.contains(&'B'))))
    })
}

fn in_words(dialect: &Dialect, tokens: &[Token]) -> Option<ReadCounts> {
    let words = Some(tokens.content()).filter(|words| words.len() == dialect.length())?;
    let by_colour = |word: &Token| match word.colour? {
        Colour::Green => Some(Mark::Hit),
        Colour::Yellow => Some(Mark::Blow),
        Colour::Grey | Colour::Black | Colour::White => Some(Mark::Miss),
        _ => None,
    };
    let by_name = |word: &Token| match word.kind {
        TokenKind::Word(Word::Label(Side::Hit)) => Some(Mark::Hit),
        TokenKind::Word(Word::Label(Side::Blow)) => Some(Mark::Blow),
        TokenKind::Word(Word::Nothing) => Some(Mark::Miss),
        _ => None,
    };
    // Black and white alone are key pegs, and on a board of colours the rest may be the next guess.
    let is_tile = |word: &Token| word.colour.is_some_and(|it| !it.is_key());
    let is_code = words.iter().all(|it| it.colour.and_then(|it| dialect.symbol_of(it)).is_some());
    let is_guess = is_code && tokens[0].is_word();
    let colours = words.iter().map(by_colour).collect::<Option<Marking>>();
    // Without a miss among them, the names may well be sorted.
    let names = words.iter().map(by_name).collect::<Option<Marking>>();
    let marking = (colours.filter(|_| words.iter().any(is_tile) && !is_guess))
        .or(names.filter(|names| names.marks().any(|mark| mark == Mark::Miss)))?;
    Some(ReadCounts::Marks(marking, None))
}
