//! A row, and how a transcript was read.

use crate::api::Game;
use crate::{Entry, PartialClue, Reply, Role, Rules, Turn};
use serde::Serialize;

/// A reply: its hits and blows as far as they are told, and any other kind in the strict form.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Score {
    pub hits: Option<u8>,
    pub blows: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply: Option<String>,
}

/// A guess with its reply, and its line if it was read.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Row {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub line: Option<usize>,
    pub guess: String,
    #[serde(flatten)]
    pub score: Score,
}

/// How each line of a transcript was understood.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Reading {
    pub rules: Board,
    pub rows: Vec<Row>,
    pub facts: Vec<Fact>,
    pub skipped: Vec<Skipped>,
}

/// The rules that were used, with the sizes of their lists.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Board {
    pub length: usize,
    pub symbols: String,
    pub repeats: bool,
    pub leading_zero: bool,
    pub scoring: &'static str,
    pub codes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub guesses: Option<usize>,
}

/// A fact or a move, in the strict form.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fact {
    pub line: usize,
    pub text: String,
}

/// Text that holds no clue.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    pub line: usize,
    pub role: &'static str,
    pub text: String,
}

impl Score {
    pub(crate) fn new(rules: &Rules, turn: &Turn) -> Self {
        let PartialClue { hits, blows, .. } = turn.counts();
        let is_counts = matches!(turn.reply, Reply::Counts { .. });
        let reply = (!is_counts).then(|| rules.format_reply(turn.reply));
        Self { hits, blows: blows.filter(|_| rules.scoring().tells_blows()), reply }
    }
}

impl Row {
    pub(super) fn new(rules: &Rules, turn: &Turn, line: Option<usize>) -> Self {
        Self { line, guess: rules.format_code(&turn.guess), score: Score::new(rules, turn) }
    }
}

impl Reading {
    pub(super) fn new(Game { rules, log, .. }: &Game) -> Self {
        let row = |entry: &Entry| Some(Row::new(rules, &entry.event.turn()?, Some(entry.line)));
        let fact =
            |entry: &Entry| Fact { line: entry.line, text: rules.format_event(&entry.event) };
        let skipped = |it: &crate::Skipped| {
            let role = match it.role {
                Role::Title => "title",
                Role::Header => "header",
                Role::Comment => "comment",
            };
            Skipped { line: it.line, role, text: it.text.clone() }
        };
        let [codes, guesses] = [rules.codes(), rules.guesses()].map(|list| list.map(<[_]>::len));
        Self {
            rules: Board {
                length: rules.length(),
                symbols: rules.symbols().to_owned(),
                repeats: rules.repeats(),
                leading_zero: rules.leading_zero(),
                scoring: rules.scoring().name(),
                codes,
                guesses: guesses.filter(|_| guesses != codes),
            },
            rows: log.entries.iter().filter_map(row).collect(),
            facts: log.entries.iter().filter(|it| it.event.turn().is_none()).map(fact).collect(),
            skipped: log.skipped.iter().map(skipped).collect(),
        }
    }
}
