//! All that decides how one text is read.

use super::marks::Marks;
use crate::notation::{lex::Token, words::Colour};
use crate::rules::{Convention, MAX_SYMBOLS, Rules, Scoring};

pub struct Dialect<'a> {
    pub rules: &'a Rules,
    pub marks: Option<Marks>,
    pub convention: Option<Convention>,
    /// The symbol of each colour that has one.
    pub palette: Vec<(Colour, u8)>,
}

impl Dialect<'_> {
    pub fn length(&self) -> usize {
        self.rules.length()
    }

    pub fn hits_only(&self) -> bool {
        !self.rules.scoring().tells_blows()
    }

    pub fn scores(&self, scoring: Scoring) -> bool {
        self.rules.scoring() == scoring
    }

    /// Whether one of a row's numbers is said to count hits and blows together.
    pub fn counts_all(&self) -> bool {
        matches!(self.convention, Some(Convention::FirstCountsAll | Convention::SecondCountsAll))
    }

    pub fn has_symbol(&self, symbol: char) -> bool {
        self.rules.symbol_index(symbol).is_some()
    }

    pub fn is_symbol(&self, token: &Token) -> bool {
        token.text.parse().is_ok_and(|symbol| self.has_symbol(symbol))
    }

    pub fn symbol_of(&self, colour: Colour) -> Option<u8> {
        // In a word game the colours are those of the marks, though each has its letter.
        let are_marks = self.scores(Scoring::Each) && self.rules.symbol_count() == MAX_SYMBOLS;
        let found = self.palette.iter().find(|&&(known, _)| known == colour && !are_marks);
        found.map(|&(_, symbol)| symbol)
    }
}
