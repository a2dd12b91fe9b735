//! Other ways to read the same rows, as neighbouring games mean them.

use crate::rules::{Clue, Feedback, Rules, Scoring};
use serde::{Deserialize, Serialize};

/// A difference between two forms of the game that people easily overlook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Convention {
    /// The secret may repeat symbols.
    Repeats,
    /// Blows are counted by this other rule.
    Scoring(Scoring),
    /// The first number is the blows and the second the hits.
    Swapped,
    /// The second number counts the hits too.
    SecondCountsAll,
}

impl Convention {
    pub(super) const ALL: [Self; 5] = [
        Self::Repeats,
        Self::Scoring(Scoring::Presence),
        Self::Scoring(Scoring::Standard),
        Self::Swapped,
        Self::SecondCountsAll,
    ];

    /// The name used in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Repeats => "repeats",
            Self::Scoring(scoring) => scoring.name(),
            Self::Swapped => "swapped",
            Self::SecondCountsAll => "second-counts-all",
        }
    }

    /// The rules under this convention.
    pub fn rules(self, rules: Rules) -> Rules {
        match self {
            Self::Repeats => rules.with_repeats(),
            Self::Scoring(scoring) => rules.with_scoring(scoring),
            Self::Swapped | Self::SecondCountsAll => rules,
        }
    }

    /// The hits and blows that two numbers mean under this convention, if they can mean any.
    pub fn feedback(self, Feedback { hits, blows }: Feedback) -> Option<Feedback> {
        Some(match self {
            Self::Repeats | Self::Scoring(_) => Feedback { hits, blows },
            Self::Swapped => Feedback { hits: blows, blows: hits },
            Self::SecondCountsAll => Feedback { hits, blows: blows.checked_sub(hits)? },
        })
    }

    /// Every row converted, if each can be.
    pub fn clues(self, clues: &[Clue]) -> Option<Vec<Clue>> {
        let convert = |clue: &Clue| Some(Clue { feedback: self.feedback(clue.feedback)?, ..*clue });
        clues.iter().map(convert).collect()
    }
}
