//! The grammar of a guess: `098`, `0 9 8`, `[R, G, B, Y]`, `ABCDE FGHIJ`.

use super::RowError;
use super::token::{Kind, Token, skip_marks};
use crate::rules::{Code, CodeError, Rules};

/// A guess at the start of some tokens.
#[derive(Clone, Debug)]
pub(super) struct Guess {
    pub(super) code: Code,
    /// How many tokens it takes.
    pub(super) size: usize,
    /// How many symbols stand together.
    pub(super) group: usize,
    /// What stands between the groups, if there are several.
    pub(super) gap: Option<String>,
}

/// The digits and letters that touch at the start of `tokens`, and how many tokens they are.
pub(super) fn group<'a>(tokens: &[Token<'a>]) -> Option<(&'a str, usize)> {
    let first = tokens.first().filter(|token| token.is_alphanumeric())?;
    let size = 1 + tokens[1..].iter().take_while(|t| t.glued && t.is_alphanumeric()).count();
    Some((&first.rest[..tokens[..size].iter().map(|token| token.text.len()).sum()], size))
}

/// The marks at the start of `tokens`, without those that only wrap each symbol.
pub(super) fn gap(tokens: &[Token]) -> String {
    let marks = tokens.iter().take_while(|token| token.is_mark()).map(|token| token.text);
    let gap: String = marks.filter(|mark| !matches!(*mark, "\"" | "'" | "=")).collect();
    if matches!(&*gap, ")(" | "][" | "」「") { String::new() } else { gap }
}

/// Reads groups of one size with one gap between them: anything less even may hold a row number.
pub(super) fn read(rules: &Rules, tokens: &[Token]) -> Option<Guess> {
    let (first, mut size) = group(tokens)?;
    let mut symbols = first.to_owned();
    let mut between: Option<String> = None;
    while symbols.len() < rules.length() {
        let gap = gap(&tokens[size..]);
        let separates = matches!(&*gap, "" | "," | ";" | "-" | "|" | "/" | "・" | "·" | "│")
            || gap == "." && rules.length() > 2;
        let after = skip_marks(&tokens[size..]);
        let (next, taken) = group(after)?;
        if !separates || next.len() != first.len() || *between.get_or_insert(gap.clone()) != gap {
            return None;
        }
        symbols.push_str(next);
        size = tokens.len() - after.len() + taken;
    }
    Some(Guess { code: rules.parse_code(&symbols).ok()?, size, group: first.len(), gap: between })
}

/// Why `tokens`, which stand where a guess should, are none.
pub(super) fn explain(rules: &Rules, tokens: &[Token]) -> RowError {
    let content: Vec<&Token> = tokens.iter().filter(|token| !token.is_mark()).collect();
    let symbols: String = content.iter().map(|token| token.text).collect();
    let Some(first) = content.first() else { return RowError::NoGuess };
    let plain_number = content.len() == 1 && first.kind == Kind::Digits;
    let zero_may_be_lost = plain_number && rules.symbol_index('0').is_some();
    match rules.parse_code(&symbols) {
        Err(CodeError::TooShort { found, length })
            if zero_may_be_lost && (found == 1 || !symbols.starts_with('0')) =>
        {
            RowError::LostZero { guess: symbols, missing: length - found }
        }
        Err(CodeError::UnknownSymbol { .. }) if symbols.chars().count() > rules.length() + 1 => {
            RowError::unreadable(first.rest)
        }
        Err(error) => RowError::BadGuess(error),
        Ok(_) => RowError::unreadable(first.rest),
    }
}
