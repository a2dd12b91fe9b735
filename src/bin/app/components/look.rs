//! How symbols and codes are drawn.

use super::element::{fragment, span};
use crate::state::notes::{Mark, Notes};
use crate::state::setup::{INITIALS, Setup, names_colours};
use code_breaker::Code;
use yew::prelude::*;

/// A longer code is drawn on two lines.
const MOST_COLUMNS: usize = 10;

#[derive(Clone, PartialEq)]
pub struct Look {
    pub symbols: AttrValue,
    pub length: usize,
    pub colours: bool,
}

impl From<Setup> for Look {
    fn from(Setup { rules, colours }: Setup) -> Self {
        Self { symbols: rules.symbols().to_owned().into(), length: rules.length(), colours }
    }
}

impl Look {
    pub fn symbol(&self, index: u8) -> char {
        self.symbols.chars().nth(index.into()).unwrap_or('?')
    }

    pub fn text(&self, code: &Code) -> String {
        code.symbols().iter().map(|&index| self.symbol(index)).collect()
    }

    /// The value of `data-columns`, from which the style sheet sizes the tiles.
    pub fn columns(&self) -> String {
        self.length.div_ceil(self.length.div_ceil(MOST_COLUMNS)).to_string()
    }

    /// The value of `data-colour`. Symbols that are all initials of colours get those colours.
    pub fn colour(&self, symbol: char) -> Option<String> {
        let index = self.symbols.find(symbol).filter(|_| self.colours)?;
        let natural = names_colours(&self.symbols);
        Some(INITIALS.find(symbol).filter(|_| natural).unwrap_or(index).to_string())
    }

    pub fn tile_class(&self) -> &'static str {
        if self.colours { "tile round" } else { "tile" }
    }

    /// One symbol, for the eye alone: the style sheet draws it, so it is no part of the text.
    pub fn tile(&self, symbol: char, mark: Option<Mark>) -> Html {
        span(self.tile_class())
            .attr("data-symbol", symbol)
            .attr("data-colour", self.colour(symbol))
            .attr("data-mark", mark_name(mark))
            .html()
    }

    /// A code for the eye alone.
    pub fn tiles(&self, code: &Code, notes: &Notes) -> Html {
        let tile = |&index: &u8| self.tile(self.symbol(index), notes.get(index));
        span("code")
            .decorative()
            .attr("data-columns", self.columns())
            .children(code.symbols().iter().map(tile))
            .html()
    }

    /// A code for the eye and for a screen reader.
    pub fn code(&self, code: &Code) -> Html {
        fragment().child(unseen(self.text(code))).child(self.tiles(code, &Notes::default())).html()
    }
}

/// The value of `data-mark`.
pub fn mark_name(mark: Option<Mark>) -> Option<&'static str> {
    mark.map(|mark| match mark {
        Mark::RuledOut => "out",
        Mark::Certain => "certain",
    })
}

/// A row's number, for the eye alone.
pub fn row_number(number: usize) -> Html {
    span("number").decorative().attr("data-text", number).html()
}

/// Text for a screen reader alone.
pub fn unseen(text: impl Into<AttrValue>) -> Html {
    span("unseen").child(text.into()).html()
}
