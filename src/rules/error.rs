//! Why rules or codes are refused. The page translates these; `Display` is for programs.

use thiserror::Error;

/// Why some rules cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum RulesError {
    #[error("there is no rule named {name:?}")]
    UnknownRule { name: String },
    #[error("there is no preset {value:?}; choose from {}", preset_names())]
    UnknownPreset { value: String },
    #[error("length must be a number from 1 to 20, not {value:?}")]
    BadLength { value: String },
    #[error("colours must be a number from 1 to 26, not {value:?}")]
    BadColours { value: String },
    #[error("max-guesses must be a number from 1 to 200, or none, not {value:?}")]
    BadMaxGuesses { value: String },
    #[error("scoring must be standard, presence, hits, each or shared, not {value:?}")]
    BadScoring { value: String },
    #[error("{name} must be yes or no, not {value:?}")]
    NotYesOrNo { name: &'static str, value: String },
    #[error("symbols is empty; write for example 0-9 or RGBY")]
    NoSymbols,
    #[error("symbols lists the symbols themselves: {}", instead_of(*digit))]
    LoneDigit { digit: char },
    #[error("{symbol:?} cannot be a symbol; use digits, the letters A to Z, and ranges like 1-6")]
    BadSymbol { symbol: char },
    #[error("{first}-{last} is no range; write rising digits or letters, like 1-6 or A-H")]
    BadRange { first: char, last: char },
    #[error("the symbol {symbol} is listed twice")]
    DuplicateSymbol { symbol: char },
    #[error("{count} symbols are too many; the most is 26")]
    TooManySymbols { count: usize },
    #[error("give symbols or colours, not both")]
    SymbolsAndColours,
    #[error(
        "a code cannot have {length} different symbols out of {symbols}; add symbols or allow repeats"
    )]
    TooFewSymbols { length: usize, symbols: usize },
    #[error("guesses must be allowed to repeat a symbol when the secret may")]
    GuessesStricterThanSecret,
    #[error("0 is the only symbol, so the secret has to start with it")]
    OnlyZero,
    #[error(
        "{range} has a number of several digits, but a symbol is one character: for ten symbols write 0-9, and for more use colours"
    )]
    NumberRange { range: String },
    #[error("a list is empty; write the codes with spaces, commas or line ends between them")]
    NoCodes,
    #[error("{count} codes are too many; the most is {}", super::MAX_CODES)]
    TooManyCodes { count: usize },
    #[error("{code:?} in the list is no code; a code has 1 to 20 digits and letters from A to Z")]
    NotACode { code: String },
    #[error("the codes must have one length, but {first} and {code} differ")]
    UnequalCodes { first: String, code: String },
    #[error("{code} in codes breaks the other rules: {error}")]
    IllegalCode { code: String, error: CodeError },
    #[error("{code} in guesses does not fit the board: {error}")]
    IllegalGuess { code: String, error: CodeError },
    #[error("guesses lists what may be played besides the codes, so it needs codes too")]
    GuessesWithoutCodes,
}

fn instead_of(digit: char) -> String {
    match digit {
        '0' => "for the ten digits write 0-9, and for 0 alone write 0-0".to_owned(),
        _ => format!("for {digit} of them write 1-{digit}, or use colours"),
    }
}

fn preset_names() -> String {
    super::Preset::ALL.iter().map(|preset| preset.name()).collect::<Vec<_>>().join(", ")
}

/// Why a code does not fit the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum CodeError {
    #[error("too short: a code has {length} symbols, not {found}")]
    TooShort { found: usize, length: usize },
    #[error("too long: a code has {length} symbols, not {found}")]
    TooLong { found: usize, length: usize },
    #[error("{symbol:?} is not a symbol of this game")]
    UnknownSymbol { symbol: char },
    #[error("{symbol} is repeated, and the symbols must all differ")]
    RepeatedSymbol { symbol: char },
    #[error("the secret cannot start with 0")]
    LeadingZero,
    #[error("that is not in the list of codes")]
    NotListed,
}

/// Why an [`Event`](super::Event) means nothing on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, serde::Serialize, serde::Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum EventError {
    #[error(transparent)]
    Guess(#[from] CodeError),
    #[error("this game has no symbol with the index {symbol}")]
    UnknownSymbol { symbol: u8 },
    /// This position counts from 1.
    #[error("there is no position {position}: they run from 1 to {length}")]
    NoPosition { position: usize, length: usize },
    #[error("high-low needs a half for each of the {length} positions, not {found}")]
    WrongLength { found: usize, length: usize },
    #[error("this speaks of the digits' values, and needs a game whose symbols are all digits")]
    NeedsDigits,
    #[error("a digit can only be compared with one at another position")]
    SamePosition,
    #[error("a multiple must be of a number from 1 up")]
    MultipleOfZero,
    #[error("this reply belongs to another way of scoring")]
    OtherScoring,
}
