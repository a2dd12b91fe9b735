//! What reading a text gives.

use crate::notation::grammar::fault::Fault;
use crate::rules::{Clue, Event};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use thiserror::Error;

/// A game that was read, with an account of all its text.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Log {
    /// What happened, in order.
    pub entries: Vec<Entry>,
    /// The text that was passed over.
    pub skipped: Vec<Skipped>,
    /// The whole text in order, with no gap and no overlap.
    pub spans: Vec<Span>,
}

/// An event and where it stood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Entry {
    /// The line where it begins, counted from 1.
    pub line: usize,
    /// What it says.
    pub event: Event,
}

/// A line, or part of one, that was passed over.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skipped {
    /// The line's number, counted from 1.
    pub line: usize,
    /// What it was taken for.
    pub role: Role,
    /// How it begins.
    pub text: String,
}

/// What a text is that was passed over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Words that hold no clue: a title, a remark, a prompt, or a guess that was not played.
    Title,
    /// The names of a table's columns, the count of its rows, or a spreadsheet's `sep=;`.
    Header,
    /// What follows `#` or `//`.
    Comment,
}

/// A stretch of the text, and what it was taken for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Span {
    /// Its bytes in the text, after any decoding.
    pub range: Range<usize>,
    /// The line where it begins, counted from 1.
    pub line: usize,
    /// What it was taken for.
    pub taken: Taken,
}

/// What a [`Span`] was taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Taken {
    /// A row, a fact or a move, or one line of it.
    Event,
    /// A rule of the game, or the list of its codes.
    Rule,
    /// Words that were passed over.
    Skipped(Role),
    /// Spaces, line ends and punctuation.
    Blank,
}

impl Log {
    /// The events without their line numbers.
    pub fn events(&self) -> Vec<Event> {
        self.entries.iter().map(|entry| entry.event).collect()
    }

    /// The rows of hits and blows alone. Other rows, facts and moves are only among the [`Self::events`].
    pub fn clues(&self) -> Vec<Clue> {
        self.entries.iter().filter_map(|entry| entry.event.clue()).collect()
    }
}

/// A text that was not read: where, why, and how far it got.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[error("{}{fault}", line.map_or(String::new(), |line| format!("line {line}: ")))]
#[non_exhaustive]
pub struct Refusal {
    /// The line at fault, counted from 1, unless the fault is the size of the whole.
    pub line: Option<usize>,
    /// What is wrong.
    pub fault: Fault,
    /// What was read above that line. With [`Fault::Impossible`] it is the whole text.
    pub read: Box<Log>,
}

impl Fault {
    pub(super) fn at(self, line: usize) -> Refusal {
        Refusal { line: Some(line), ..self.of_all() }
    }

    pub(super) fn of_all(self) -> Refusal {
        Refusal { line: None, fault: self, read: Box::default() }
    }
}
