//! Counts the codes that fit without listing them, by dynamic programming.

mod by_position;
mod by_symbol;
mod ledger;
mod multisets;
mod placements;

use super::evidence::Evidence;
use super::listing::LISTING_WORK;
use super::support::Support;
use crate::rules::{Code, Rules};
use crate::solver::shared::meter::{Exhausted, Meter};
use by_position::ByPosition;
use by_symbol::BySymbol;

/// From a census, which is slower to read, at most this many codes are listed.
pub const MAX_UNRANKED: u128 = 1 << 17;

/// The codes that fit, in an order of its own, such that any of them can be had by its rank.
pub enum Census {
    BySymbol(BySymbol),
    ByPosition(ByPosition),
    /// The codes were few enough to check one by one.
    Listed(Rules, Vec<Code>),
}

impl Census {
    pub fn take(evidence: &Evidence, meter: &mut Meter) -> Result<Self, Exhausted> {
        if let Some(codes) = evidence.rules.codes() {
            meter.spend(LISTING_WORK * codes.len())?;
            let fitting = codes.iter().copied().filter(|code| evidence.fits(code));
            Ok(Self::Listed(evidence.rules.clone(), fitting.collect()))
        } else if evidence.is_by_position() && evidence.plain_clues().is_none() {
            Self::by_position(evidence, meter)
        } else {
            let graph = BySymbol::take(evidence, meter)?;
            if !evidence.has_anagram() || graph.count() > MAX_UNRANKED {
                return Ok(Self::BySymbol(graph));
            }
            let mut codes = graph.codes(&Vec::from_iter(0..graph.count()));
            codes.retain(|code| evidence.fits(code));
            Ok(Self::Listed(evidence.rules.clone(), codes))
        }
    }

    pub fn by_position(evidence: &Evidence, meter: &mut Meter) -> Result<Self, Exhausted> {
        ByPosition::take(evidence, meter).map(Self::ByPosition)
    }

    pub fn count(&self) -> u128 {
        match self {
            Self::BySymbol(graph) => graph.count(),
            Self::ByPosition(graph) => graph.count(),
            Self::Listed(_, codes) => codes.len() as u128,
        }
    }

    /// Whether some rows or facts could not be followed, so that not all of the codes may fit.
    pub fn is_partial(&self) -> bool {
        match self {
            Self::BySymbol(graph) => graph.is_partial(),
            Self::ByPosition(graph) => graph.is_partial,
            Self::Listed(..) => false,
        }
    }

    /// The codes with these `ranks`, which rise and are below the count.
    pub fn codes(&self, ranks: &[u128]) -> Vec<Code> {
        match self {
            Self::BySymbol(graph) => graph.codes(ranks),
            Self::ByPosition(graph) => ranks.iter().map(|&rank| graph.code(rank)).collect(),
            Self::Listed(_, codes) => ranks.iter().map(|&rank| codes[rank as usize]).collect(),
        }
    }

    pub fn support(&self) -> Support {
        match self {
            Self::BySymbol(graph) => graph.support(),
            Self::ByPosition(graph) => graph.support(),
            Self::Listed(rules, codes) => Support::of(rules, codes),
        }
    }
}

#[cfg(test)]
mod tests;
