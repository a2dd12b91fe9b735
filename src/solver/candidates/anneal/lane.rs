//! Each row and fact as the two sums that a walk keeps for it. Both are 0 for a code that fits.

use crate::rules::{PartialClue, bits};
use crate::solver::candidates::evidence::{Evidence, Total};

/// The error of a peg where a fact bars it, and of lacking a symbol that a fact puts in. Higher ones
/// keep the walkers closer to the facts, and make it harder for them to move.
const BARRED_ERROR: i8 = 3;
const LACKING_ERROR: i8 = 2;

/// The first sum goes by where the symbols stand, and the second by how often they occur.
pub enum Lane {
    /// Its hits, and its matches if it has blows.
    Row(PartialClue),
    /// Its matches alone.
    Total(Total),
    /// All facts that bar a symbol from a position.
    Barred,
    /// The fact that the secret has this symbol.
    Present(usize),
}

impl Lane {
    pub fn all(evidence: &Evidence) -> Vec<Self> {
        let rows = evidence.rows.iter().copied().map(Self::Row);
        let rows = rows.chain(evidence.totals.iter().copied().map(Self::Total));
        let barred = evidence.bars_symbols().then_some(Self::Barred);
        rows.chain(barred).chain(bits(evidence.present).map(Self::Present)).collect()
    }

    /// What `symbol` at `position` adds to the first sum.
    pub fn hit(&self, evidence: &Evidence, position: usize, symbol: usize) -> i8 {
        match self {
            Self::Row(row) => i8::from(usize::from(row.guess.symbols()[position]) == symbol),
            Self::Barred if evidence.open[position] >> symbol & 1 == 0 => BARRED_ERROR,
            Self::Total(_) | Self::Barred | Self::Present(_) => 0,
        }
    }

    /// What one more than so many `copies` of `symbol` adds to the second sum.
    pub fn gain(&self, evidence: &Evidence, copies: usize, symbol: usize) -> i8 {
        match self {
            Self::Row(PartialClue { guess, blows: Some(_), .. })
            | Self::Total(Total { guess, .. }) => {
                let in_guess = guess.counts()[symbol];
                let matches = |copies| evidence.rules.scoring().matches(copies as u8, in_guess);
                (matches(copies + 1) - matches(copies)) as i8
            }
            Self::Present(needed) if *needed == symbol && copies == 0 => LACKING_ERROR,
            Self::Row(_) | Self::Barred | Self::Present(_) => 0,
        }
    }

    /// The two sums of an empty code.
    pub fn origin(&self) -> [i8; 2] {
        match self {
            Self::Row(row) => {
                let hits = row.hits.unwrap_or(0) as i8;
                [-hits, row.blows.map_or(0, |blows| -hits - blows as i8)]
            }
            Self::Total(total) => [0, -(total.matches as i8)],
            Self::Barred => [0, 0],
            Self::Present(_) => [0, -LACKING_ERROR],
        }
    }

    /// Whether only the difference of its sums has to be 0: a row with blows, and unknown hits.
    pub fn goes_by_blows(&self) -> bool {
        matches!(self, Self::Row(PartialClue { hits: None, .. }))
    }
}
