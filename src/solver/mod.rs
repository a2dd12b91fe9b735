//! Counts the codes that fit some clues, and chooses the next guess.

mod answer;
mod question;

pub use answer::{
    Basis, Chances, Count, Fact, Hint, HintError, Report, Split, Suggestion, SureWin, Update,
    WinChance,
};
pub use question::{Budget, Question, Strategy};
