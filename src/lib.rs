//! The engine of Code Breaker: rules, scoring and a solver for Hit & Blow, Bulls & Cows and
//! Mastermind, on boards of up to 20 positions and 26 symbols.
//!
//! Choose [`Rules`], write down the [`Clue`]s so far, and ask for a [`hint`]:
//!
//! ```
//! use code_breaker::{Basis, Clue, Count, Feedback, Preset, Question, hint};
//!
//! let rules = Preset::CodeBreaker.rules(); // three different digits, ten guesses
//! let one_blow = Feedback { hits: 0, blows: 1 };
//! let clues = [
//!     Clue { guess: rules.parse_code("123")?, feedback: one_blow },
//!     Clue { guess: rules.parse_code("789")?, feedback: one_blow },
//! ];
//!
//! let answer = hint(&Question::new(rules, clues))?;
//! assert_eq!(answer.count, Count::Exact(96));
//! let suggestion = answer.suggestion.expect("the game is not over");
//! assert_eq!(rules.format_code(&suggestion.guess), "019");
//! assert_eq!(suggestion.basis, Basis::Proven);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Solver`] does all that the command line can, from text and named [`Options`]: counts, hints,
//! reviews, explanations in sentences, puzzles, simulations, and trees. It needs the feature
//! `answers`, which is on by default.
//!
//! [`Rules::builder`] makes other rules, and [`Rules::read_transcript`] reads rows and facts from
//! text. Where a [`Scoring`] tells other things than hits and blows, a row is a [`Turn`]. The
//! fields of a [`Question`] choose the [`Strategy`] and the [`Budget`]. What this page lists stays
//! compatible; hidden items may change in any release. [`explain`] tells why a fact is certain,
//! and [`solve`] finds the best way to play a whole game.
#![warn(missing_docs)]

// The hidden modules serve this package's own programs.
#[doc(hidden)]
pub mod analysis;
#[cfg(feature = "answers")]
#[doc(hidden)]
pub mod api;
#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
pub mod game;
#[cfg(feature = "i18n")]
#[doc(hidden)]
pub mod i18n;
#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod proof;
#[doc(hidden)]
pub mod puzzles;
#[doc(hidden)]
pub mod reasons;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod save;
#[doc(hidden)]
pub mod solver;

#[cfg(feature = "answers")]
#[doc(inline)]
pub use api::{Error, ErrorKind, Options, Position, Solver, answers};
#[doc(inline)]
pub use notation::{
    Colour, Column, Entry, Fault, Log, Marks, MarksError, Reader, Refusal, Role, Skipped,
};
#[doc(inline)]
pub use proof::{Solution, SolveError, TreeError, TreeFile, solve};
#[doc(inline)]
pub use reasons::{Ending, Explanation, Finding, Open, Step, Technique, explain};
#[doc(inline)]
pub use rules::{
    Clue, Code, CodeError, Condition, Convention, Event, EventError, Fact, Feedback, Half, Mark,
    Marking, PartialClue, Preset, Relation, Reply, RuleOptions, Rules, RulesBuilder, RulesError,
    Scoring, Turn,
};
#[doc(inline)]
pub use solver::{
    Basis, Budget, Count, Hint, HintError, Question, Split, Strategy, Suggestion, Tree, WinChance,
    hint,
};
