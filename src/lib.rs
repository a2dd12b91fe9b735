//! The engine of Code Breaker: rules, scoring and a solver for Hit & Blow, Bulls & Cows and
//! Mastermind, on boards of up to 20 positions and 26 symbols.
#![warn(missing_docs)]

// The hidden modules serve this package's own programs, and may change in any release.
#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod dice;
#[doc(hidden)]
pub mod game;
#[cfg(feature = "browser")]
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod notation;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod solver;

#[doc(inline)]
pub use rules::{Clue, Code, CodeError, Feedback, Preset, RuleOptions, Rules, RulesError, Scoring};
#[doc(inline)]
pub use solver::{Basis, Budget, Count, Hint, HintError, Question, Strategy, Suggestion, hint};
