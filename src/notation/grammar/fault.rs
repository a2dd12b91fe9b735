//! Why a text is refused. The page translates these.

use crate::notation::words::Colour;
use crate::rules::{CodeError, Convention, EventError, PartialClue, Reply, Turn};
use serde::{Deserialize, Serialize};
use thiserror::Error;

/// What is wrong with a line or a text.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Fault {
    #[error("the transcript is larger than 1 MB")]
    TooLarge,
    #[error("the transcript has more than 1,000 rows")]
    TooManyRows,
    #[error("the text has too many words to read; keep only the lines of the game")]
    TooWordy,
    #[error("this is not text in UTF-8; save it as UTF-8 text or CSV")]
    NotText,
    #[error("the guess does not fit the board: {0}")]
    BadGuess(CodeError),
    #[error(
        "{guess} is {} short, and a spreadsheet may have dropped a leading 0",
        if *missing == 1 { "one digit".to_owned() } else { format!("{missing} digits") }
    )]
    LostZero { guess: String, missing: usize },
    #[error("this guess has no feedback")]
    NoFeedback,
    #[error("this feedback has no guess")]
    NoGuess,
    #[error(
        "cannot read {text:?} as one feedback{}; write it like 0H1B, and put # before a note",
        because(unknown)
    )]
    BadFeedback { text: String, unknown: Option<UnknownWord> },
    #[error("a lone B could be a blow, a bull or a black peg; write 0H{count}B or {count}H0B")]
    LoneB { count: u8 },
    #[error("the first number could be a row number or part of the guess; number rows like \"1.\"")]
    UnclearNumber,
    #[error(
        "the heading does not tell which column is which; \
         name them guess, hits and blows, or write feedback like 0H1B"
    )]
    UnclearColumns,
    #[error("cannot read {text:?} as a guess and its feedback; put # before a line that is no row")]
    Unreadable { text: String },
    #[error(
        "no code can give {} for this guess on {}",
        numbers(row),
        in_words(row.guess.symbols().len(), "position")
    )]
    Impossible { row: PartialClue },
    /// `marks` has each different one once, in the order in which the text first uses them.
    #[error("games differ on what the marks {marks:?} mean; say which is a hit and which a blow")]
    UnknownMarks { marks: String },
    #[error("this guess seems to have blank pegs; write _ for each, like 41__")]
    BlankPegs,
    #[error("this is feedback for each position, and the rules have another scoring than each")]
    PerPosition,
    #[error(
        "cannot read one number as feedback unless the game tells hits only; \
         otherwise write both numbers, like {count}H0B, or {count}H?B if the blows are unknown"
    )]
    OneNumber { count: u8 },
    #[error("this game tells hits only, but this row has blows")]
    BlowsNotTold,
    #[error("cannot tell whether the number that is \"correct\" includes the well placed ones")]
    TotalAndHits,
    #[error(
        "cannot tell the hits and blows from {text:?}{}; write them like 1H1B",
        because(unknown)
    )]
    UnclearSentence { text: String, unknown: Option<UnknownWord> },
    #[error(
        "cannot read {text:?} as a fact{}; write it like \"7 in\", \"7 not at 2\" or \"sum 14\", \
         or put # before it",
        because(unknown)
    )]
    UnreadFact { text: String, unknown: Option<UnknownWord> },
    /// `rule` is one of [`RuleOptions::NAMES`](crate::RuleOptions::NAMES).
    #[error("{text:?} contradicts the rule {rule:?} that was given")]
    Contradicts { text: String, rule: String },
    #[error(transparent)]
    BadFact(#[from] EventError),
    #[error("no symbol of this game stands for {}", colour.name())]
    UnknownColour { colour: Colour },
    #[error("the table has no column for the {}; add one of that name", column.name())]
    MissingColumn { column: Column },
    #[error("cannot read {text:?} between rows, since another game may begin here; keep one game")]
    AnotherGame { text: String },
    #[error("the rows seem to be those of two players; keep one player's rows")]
    TwoPlayers,
    #[error("this line gives the words for a hit and a blow the opposite of their usual meanings")]
    SwappedWords,
    #[error("these numbers cannot be counted as {}", convention.name())]
    BreaksConvention { convention: Convention },
    #[error(
        "cannot read {text:?} as {length} marks; write H for a hit, B for a blow and - for neither"
    )]
    BadMarks { text: String, length: usize },
    /// As [`Self::Impossible`], for a reply that is no hits and blows.
    #[error("no code can give this reply to this guess")]
    ImpossibleReply { turn: Turn },
}

impl Fault {
    /// The fault of a row whose reply no code can give.
    #[doc(hidden)]
    pub fn impossible(turn: Turn) -> Self {
        match turn.reply {
            Reply::Counts { .. } => Self::Impossible { row: turn.counts() },
            _ => Self::ImpossibleReply { turn },
        }
    }

    /// The row, if what is wrong is that no code can give its reply.
    pub fn impossible_row(&self) -> Option<Turn> {
        match *self {
            Self::Impossible { row } => Some(row.into()),
            Self::ImpossibleReply { turn } => Some(turn),
            _ => None,
        }
    }

    /// The marks that wait for a meaning, if that is what is wrong.
    pub fn unknown_marks(&self) -> Option<&str> {
        if let Self::UnknownMarks { marks } = self { Some(marks) } else { None }
    }
}

/// A column that every table needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is the column that it names")]
pub enum Column {
    Guess,
    Hits,
    Blows,
}

impl Column {
    /// A name for it that the reader knows.
    #[doc(hidden)]
    pub fn name(self) -> &'static str {
        match self {
            Self::Guess => "guess",
            Self::Hits => "hits",
            Self::Blows => "blows",
        }
    }
}

fn numbers(row: &PartialClue) -> String {
    let words = |count: Option<u8>, noun| count.map(|count| in_words(count.into(), noun));
    let known = [words(row.hits, "hit"), words(row.blows, "blow")];
    known.into_iter().flatten().collect::<Vec<_>>().join(" and ")
}

/// The word that kept a sentence from being read.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct UnknownWord {
    /// The word as it was typed.
    pub word: String,
    /// A known word that is spelled nearly the same. It is never assumed.
    pub nearest: Option<String>,
}

fn because(unknown: &Option<UnknownWord>) -> String {
    let Some(UnknownWord { word, nearest }) = unknown else { return String::new() };
    let offer = nearest.as_ref().map(|nearest| format!(" (did you mean {nearest:?}?)"));
    format!(": the word {word:?} is unknown{}", offer.unwrap_or_default())
}

/// A number with its English noun: `1 hit`, `2 blows`.
pub fn in_words(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn unreadable(typed: &str) -> Fault {
    Fault::Unreadable { text: excerpt(typed) }
}

/// As much of a line as a message can quote.
pub fn excerpt(typed: &str) -> String {
    let text = typed.trim_start_matches('\u{feff}').trim();
    let text = text.lines().next().unwrap_or(text);
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
