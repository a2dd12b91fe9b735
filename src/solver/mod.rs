//! Counts the codes that fit some clues, and chooses the next guess.
//!
//! Each folder imports only those above it:
//!
//! | Folder | Job |
//! |---|---|
//! | `kernel`, `symmetry` | score 64 codes at once; tell which guesses are equivalent |
//! | `shared` | the tables, measures and work meter that every search uses |
//! | `candidates` | learn which codes fit: by listing, counting or annealing |
//! | `heuristic`, `exact` | choose a guess: by its groups alone, or with a proof |
//! | `hint` | answer a question, by the best of those means that the budget allows |
//! | `diagnose`, `players` | explain a contradiction; play the adversary, set puzzles, duel |

mod answer;
pub(crate) mod candidates;
mod diagnose;
pub(crate) mod exact;
mod heuristic;
pub(crate) mod hint;
pub mod kernel;
mod players;
mod question;
pub(crate) mod shared;
pub(crate) mod symmetry;
#[cfg(test)]
mod testing;
mod tree;

pub use answer::{
    Basis, Chances, Count, Hint, HintError, Report, Split, Suggestion, SureWin, Update, WinChance,
};
pub use diagnose::{Diagnosis, Mistyped, Suspect, Unlisted, conventions, diagnose};
pub use hint::{Thoughts, hint, hint_with_progress, report, report_from, summary};
pub(crate) use players::guess_near;
pub use players::{evade, has_puzzles, next_move, next_play, pick_items, puzzle};
pub use question::{Budget, Question, Strategy};
pub use tree::Tree;
