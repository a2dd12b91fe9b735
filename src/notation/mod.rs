//! Feedback, rows, facts and whole games, as people and programs write them.
//!
//! `canonical` is the one strict form, which stored data uses. The rest is the lenient reader, in
//! floors that import only from those listed before them:
//!
//! - `words`: the vocabulary, one file for each language;
//! - `lex`: from text to tokens that keep their place in it;
//! - `grammar`: from tokens to a guess, feedback, a fact, a rule or noise;
//! - `document`: from lines and tables to a game, with an account of every span of the text.

mod board;
pub mod canonical;
mod document;
mod grammar;
mod lex;
mod words;

pub use document::{
    Entry, Log, MAX_BYTES, Preview, PreviewLine, Reader, Reading, Refusal, Role, Skipped, Span,
    Taken, decode,
};
pub use grammar::fault::{Column, Fault, UnknownWord, in_words};
pub use grammar::marks::{Marks, MarksError};
pub use words::Colour;
