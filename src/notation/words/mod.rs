//! The vocabulary: what a word can mean to each grammar. The words are in the languages' files.

mod colour;
mod fold;
mod lexicon;

pub use colour::Colour;
pub use fold::{Folded, fold, is_sign, is_spelled, run};
pub use lexicon::{KnownPhrase, Lexicon, role};
use serde::Deserialize;
use std::sync::LazyLock;

type Section<T> = LazyLock<Lexicon<T>>;

pub static FEEDBACK: Section<Word> =
    Section::new(|| Lexicon::new(&["number", "feedback"], role, 2));
pub static RIDDLE: Section<Meaning> = Section::new(|| Lexicon::new(&["number", "riddle"], role, 4));
pub static COLOUR: Section<Colour> = Section::new(|| Lexicon::new(&["colour"], role, 4));

/// Its roles stay names, since `facts.txt` is written in them.
pub static FACT: Section<&str> =
    Section::new(|| Lexicon::new(&["number", "colour", "fact"], |name| name, 4));

/// These are apart so that a phrase of one does not hide a word of another.
pub static CUES: LazyLock<[Lexicon<Cue>; 3]> =
    LazyLock::new(|| ["talk", "value", "rule"].map(|name| Lexicon::new(&[name], role, 4)));

/// The ways to word a fact, each with its canonical form.
pub const FACT_PATTERNS: &str = include_str!("facts.txt");

/// The cues that tokens get from their neighbours.
pub const PATTERNS: &str = include_str!("patterns.txt");

/// Which of the two numbers of a feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    Hit,
    Blow,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Hit { Self::Blow } else { Self::Hit }
    }
}

/// The roles of `[feedback]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Word {
    /// The letter B: a blow, bite, ball or blanc, but also a bull or a black peg.
    B,
    /// "Correct", which leaves open whether the place is too.
    Right,
    /// "Wrong", which is a blow only before a `Place`.
    Wrong,
    Place,
    /// A zero that can also stand for a whole feedback.
    Nothing,
    Win,
    /// Introduces a guess.
    Guess,
    /// Introduces a guess or its row number.
    Attempt,
    /// Introduces or follows a row number.
    Turn,
    /// Introduces feedback.
    Result,
    Filler,
    Unknown,
    #[serde(untagged)]
    Label(Side),
    #[serde(untagged)]
    Count(u8),
}

/// The roles of `[riddle]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    Nothing,
    /// "Nothing is right" in one word.
    NoneRight,
    All,
    Both,
    /// "Another", "the other".
    Other,
    /// "The rest".
    Others,
    /// Said of a symbol or of its place, as `Wrong` is.
    Right,
    Wrong,
    /// Said of a symbol alone, as `Absent` is: "in the code".
    Present,
    Absent,
    Place,
    /// Said of a place alone, as `Misplaced` is: "where it belongs".
    Placed,
    Misplaced,
    Not,
    /// A negation that follows what it denies, as in Japanese.
    NotAfter,
    /// "Digit", "colour".
    Symbol,
    Is,
    /// Any other verb.
    Are,
    But,
    /// "Only", "of them".
    Among,
    Of,
    And,
    /// A comma or another mark.
    Pause,
    Filler,
    #[serde(untagged)]
    Count(u8),
}

/// What a word hints at. `docs/notations.md` explains each, and `patterns.txt` shows their use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    // The roles of `[talk]`.
    Refusal,
    Demand,
    Win,
    Loss,
    Not,
    Miss,
    End,
    Game,
    Round,
    Tally,
    Range,
    Secret,
    Example,
    Legend,
    Hedge,
    Person,
    Player,
    Sequence,
    Name,
    Peg,
    /// What a game says of the symbols that a guess has in common with the secret.
    Shared,
    Likeness,
    // Those of `[value]`.
    Property,
    Subject,
    Pronoun,
    Ordinal,
    Counted,
    Counter,
    Numbered,
    Verb,
    Link,
    Compare,
    Setting,
    Prompt,
    Idle,
    // Those of `[rule]`.
    Symbol,
    Positions,
    Size,
    Colours,
    To,
    Repeat,
    Different,
    May,
    Never,
    // What only the patterns give.
    Comment,
    Note,
    Date,
    Article,
    Heading,
    Aside,
    Used,
    NoCode,
    Signed,
    Speaker,
    Stop,
    Length,
    SymbolCount,
    Limits,
    List,
    Repeats,
    NoRepeats,
    AllDifferent,
}
