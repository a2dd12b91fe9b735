//! A step of an explanation: the data that its sentence needs, and no words.

use super::{Finding, Technique};
use crate::rules::Fact;
use crate::solver::candidates::scan;
use serde::{Deserialize, Serialize};

/// A deduction, with all that it rests on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// Why, and what follows.
    #[doc(hidden)]
    pub line: Inference,
    /// The events that it needs, by their place in the history, from 0.
    pub rows: Vec<usize>,
    /// The earlier steps that it needs, from 0.
    pub uses: Vec<usize>,
    /// The player's own notes that it needs.
    #[doc(hidden)]
    pub notes: Vec<Finding>,
}

impl Step {
    /// Its kind of reasoning.
    pub fn technique(&self) -> Technique {
        self.line.reason.technique()
    }

    /// What follows. The last step of a contradiction has nothing.
    pub fn facts(&self) -> &[Finding] {
        &self.line.facts
    }
}

/// A step or a line of a supposition. It reads: "We know that" `given`; the reason; "So" `facts`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inference {
    /// The sentence.
    pub reason: Reason,
    /// The events that it reads.
    pub rows: Vec<usize>,
    /// What it needs of earlier findings.
    pub given: Vec<Finding>,
    /// What follows. None means that something breaks here.
    pub facts: Vec<Finding>,
}

impl Inference {
    /// The lines of its supposition, with those of any inside it; 0 if it is none.
    pub fn chain_length(&self) -> usize {
        match &self.reason {
            Reason::Suppose { lines, .. } => lines.iter().map(|line| 1 + line.chain_length()).sum(),
            _ => 0,
        }
    }
}

/// One of a row's numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// The row's place in the history, from 0.
    pub row: usize,
    /// What is counted.
    pub of: Counted,
    /// How many the row has.
    pub count: u8,
}

/// What a [`Score`] counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Counted {
    /// Hits and blows together: the row's symbols that are in the code.
    Matches,
    /// Hits.
    Hits,
    /// Blows.
    Blows,
}

/// What a row with a mark for each position says of a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Marked {
    /// No copy is right.
    Out,
    /// Every copy is a hit.
    InPlace,
    /// Its one copy is a blow.
    Elsewhere,
    /// It has so many copies, all right but not all in place.
    Copies(u8),
    /// So many of its copies are right, and the others are not.
    Only(u8),
}

/// What can count where two rows differ. One of them has a lead, which the other must make up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Balance {
    /// The row with the lead, and then the other.
    pub rows: [usize; 2],
    /// The pegs that are known to count for the first.
    pub sure: Vec<u8>,
    /// The symbols that the second has where they differ.
    pub own: Vec<u8>,
    /// The pegs of those that could count.
    pub possible: Vec<u8>,
    /// How many must count for the second.
    pub needs: u8,
}

/// The shape of a sentence. Symbols are indices, and rows and positions count from 0.
///
/// A list of `pegs` names a symbol once for each copy.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each variant's example shows what its fields are")]
pub enum Reason {
    /// "Line 3 says so."
    Told { row: usize },
    /// "Row 2 marks 4 and 7 as wrong."
    Marked { row: usize, marked: Marked, symbols: Vec<u8> },
    /// "The code cannot start with 0."
    NoLeadingZero,
    /// "Row 2 has no hit."
    Zero { score: Score },
    /// "Row 1 has 1 hit, and 3 accounts for it."
    UsedUp { score: Score, pegs: Vec<u8> },
    /// "Row 3 has 2 matches, and only 7 and 9 can give them."
    Needed { score: Score, pegs: Vec<u8> },
    /// "Row 2 has 1 blow. Only 4 can give it, and there is no choice of where else it goes."
    BlowsPlaced { score: Score, pegs: Vec<u8> },
    /// "Row 1 has 1 match, so no more than 1 can come from 1 or from 2."
    Surplus { score: Score, symbols: Vec<u8>, left: u8 },
    /// "Row 1 has 3 matches, and without 1, or without 2, it could have only 2."
    Shortfall { score: Score, symbols: Vec<u8>, without: u8 },
    /// "But row 1 has 1 hit, and 3 and 5 would give it more."
    TooMany { score: Score, pegs: Vec<u8> },
    /// "But row 1 has 2 hits, and only 3 could give one." There may be no `pegs`.
    TooFew { score: Score, pegs: Vec<u8> },
    /// "7 is in the code, and has only one place left."
    OnlyPlace { symbol: u8, times: u8 },
    /// "7 has no place left", or only so many. It breaks if the code has more copies.
    FewPlaces { symbol: u8, places: u8 },
    /// "So every 7 has its place."
    AllPlaced { symbol: u8 },
    /// "Every other symbol is ruled out at position 2."
    OnlySymbol { position: u8 },
    /// "But no symbol is left for position 2."
    NoSymbol { position: u8 },
    /// "1, 2 and 3 fill the code", or leave so many positions.
    Filled { pegs: Vec<u8>, left: u8 },
    /// "But 1, 2, 3 and 4 are more than the code can hold."
    Overfilled { pegs: Vec<u8> },
    /// "Only 1, 2 and 3 are left to fill the code." It breaks if they are too few.
    OnlyThese { symbols: Vec<u8> },
    /// "The digits add up to 14", or "The largest digit is 5 above the smallest."
    Digits { row: usize, fact: Fact },
    /// "Row 3 says: The code is even."
    Condition { row: usize, fact: Fact },
    /// "Row 4 has 5 where row 1 has 3, and 1 match more." Each `pegs` is what only that row has.
    Compared { rows: [usize; 2], pegs: [Vec<u8>; 2], more: u8, balance: Balance },
    /// "Rows 4 and 1 differ only at position 2, and row 4 has 1 hit more."
    HitsCompared { rows: [usize; 2], positions: Vec<u8>, more: u8, balance: Balance },
    /// "Rows 1 and 2 share no symbol and have 3 matches in all, which leaves 1 for the rest."
    /// The `pegs` are known to be among that rest.
    AddUp { rows: Vec<usize>, found: u8, left: u8, pegs: Vec<u8> },
    /// "Rows 1 and 2 have 5 matches in a code of 4, and only 3 can count twice."
    /// It breaks if that `takes` more positions than there are.
    Overlap { rows: Vec<usize>, found: u8, shared: Vec<u8>, takes: u8 },
    /// "Rows 1, 2 and 3 have only 2 matches in all, 3 counted twice, and only 0 can make up the rest."
    FallShort { rows: Vec<usize>, found: u8, twice: Vec<u8>, others: Vec<u8>, left: u8 },
    /// "Rows 1 and 2 have 3 hits in all, no two at one position, and only positions 1, 2 and 4 can
    /// give them." It breaks if those are too few.
    HitsAddUp { rows: Vec<usize>, found: u8, positions: Vec<u8> },
    /// "But 3 is not second", after a line that found the opposite.
    Clash { known: Finding },
    /// "Suppose that 6 is first." The last of `lines` breaks. Any facts after the first fall in
    /// the same way.
    Suppose { that: Finding, lines: Vec<Inference> },
    /// "Look through the list for the codes that fit rows 1 and 2." It breaks if there is none.
    Listed { rows: Vec<usize> },
    /// "Every code was tried against rows 1 and 2." It breaks if none fits.
    Search { rows: Vec<usize> },
}

impl Reason {
    /// Whether a reader must be reminded of `finding`, which the sentence rests on.
    pub fn recalls(&self, finding: Finding) -> bool {
        let is_out = matches!(finding, Finding::AtMost { times: 0, .. });
        match self {
            // These name the symbols that are left, so not those that are gone.
            Self::OnlyThese { .. } | Self::FallShort { .. } => !is_out,
            Self::OnlySymbol { .. }
            | Self::NoSymbol { .. }
            | Self::Filled { .. }
            | Self::Overfilled { .. }
            | Self::Clash { .. }
            | Self::Suppose { .. } => false,
            _ => true,
        }
    }

    /// The kind of reasoning that it belongs to.
    pub fn technique(&self) -> Technique {
        match self {
            Self::Told { .. } | Self::Marked { .. } | Self::NoLeadingZero | Self::Clash { .. } => {
                Technique::Told
            }
            Self::Zero { score } => match score.of {
                Counted::Matches => Technique::NothingFound,
                Counted::Hits => Technique::NoHits,
                Counted::Blows => Technique::NoBlows,
            },
            Self::UsedUp { score, .. }
            | Self::TooMany { score, .. }
            | Self::Needed { score, .. }
            | Self::TooFew { score, .. }
            | Self::BlowsPlaced { score, .. }
                if score.of == Counted::Blows =>
            {
                Technique::CountBlows
            }
            Self::UsedUp { .. } | Self::TooMany { .. } => Technique::UsedUp,
            Self::Needed { .. } | Self::TooFew { .. } | Self::BlowsPlaced { .. } => {
                Technique::AllNeeded
            }
            Self::Surplus { .. } | Self::Shortfall { .. } => Technique::Copies,
            Self::OnlyPlace { .. }
            | Self::FewPlaces { .. }
            | Self::AllPlaced { .. }
            | Self::OnlySymbol { .. }
            | Self::NoSymbol { .. } => Technique::OnlyPlace,
            Self::Filled { .. } | Self::Overfilled { .. } | Self::OnlyThese { .. } => {
                Technique::FillTheCode
            }
            Self::AddUp { rows, .. } | Self::FallShort { rows, .. } if rows.len() == 1 => {
                Technique::FillTheCode
            }
            Self::Condition { fact, .. } if scan::is_local(*fact) => Technique::Told,
            Self::Digits { .. } | Self::Condition { .. } => Technique::Digits,
            Self::Compared { .. } => Technique::RowsCompared,
            Self::HitsCompared { .. } => Technique::HitsCompared,
            Self::AddUp { .. } | Self::FallShort { .. } => Technique::RowsAddUp,
            Self::Overlap { .. } => Technique::RowsOverlap,
            Self::HitsAddUp { .. } => Technique::HitsAddUp,
            Self::Suppose { lines, .. } if lines.iter().any(|line| line.chain_length() > 0) => {
                Technique::SupposeTwice
            }
            Self::Suppose { lines, .. } => match lines[..] {
                [Inference { reason: Self::TooMany { .. } | Self::TooFew { .. }, .. }] => {
                    Technique::WhatIf
                }
                _ => Technique::Suppose,
            },
            Self::Listed { .. } => Technique::List,
            Self::Search { .. } => Technique::Search,
        }
    }
}
