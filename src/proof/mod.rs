//! Whole strategies as trees: the search for the best, their files, and the check that anyone can run on one.

mod explore;
mod follow;
mod knuth;
mod layout;
mod read;
mod solve;
mod verify;
mod write;

pub use crate::solver::exact::whole::{
    Goal, ProofLog, Record, Settings, Share, Status, Totals, Watch,
};
pub use explore::{TreeBranch, branches};
pub use knuth::KnuthError;
pub use read::{MAX_TREE_BYTES, TreeError};
pub use solve::{Excess, Solution, SolveError, solve, solve_watched, solve_with};
pub use verify::{Replay, VerifyError};

use crate::rules::{Event, Rules};
use crate::solver::Tree;

const FORMAT: &str = "code-breaker-tree";
const VERSION: u64 = 1;

/// A tree with the position that it starts from, as in a file of `codebreaker solve`.
///
/// ```
/// let text = r#"{"format": "code-breaker-tree", "version": 1, "rules": "length=1&symbols=12",
///     "tree": {"guess": "1", "next": {"0H0B": {"guess": "2"}}}}"#;
/// let file = code_breaker::TreeFile::read(text.as_bytes(), &Default::default())?;
/// assert_eq!(file.rules.format_code(&file.tree.guess()), "1");
/// # Ok::<(), code_breaker::TreeError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeFile {
    /// The rules, with the guess limit.
    pub rules: Rules,
    /// What happened before the tree's first guess.
    pub events: Vec<Event>,
    /// The way to play on.
    pub tree: Tree,
}
