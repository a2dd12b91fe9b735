//! A way to play, written out in full.

use crate::rules::{Code, Reply};
use serde::{Deserialize, Serialize};

/// A guess, and how to go on after each feedback to it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tree {
    pub(crate) guess: Code,
    /// In the order of the feedback, each at most once, and never the win.
    pub(crate) next: Vec<(Reply, Tree)>,
}

impl Tree {
    /// What to play.
    pub fn guess(&self) -> Code {
        self.guess
    }

    /// How to go on; `None` after the win, and after feedback that the tree does not expect.
    pub fn after(&self, reply: impl Into<Reply>) -> Option<&Self> {
        let reply = reply.into();
        self.next.iter().find(|(known, _)| *known == reply).map(|(_, tree)| tree)
    }

    /// Each feedback but the win, with how to go on after it.
    #[doc(hidden)]
    pub fn next(&self) -> &[(Reply, Self)] {
        &self.next
    }

    /// The guesses of the longest branch.
    pub(crate) fn depth(&self) -> usize {
        1 + self.next.iter().map(|(_, tree)| tree.depth()).max().unwrap_or(0)
    }
}
