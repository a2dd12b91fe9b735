//! Scores one code against 64 at once.
//!
//! Everything here is written for 64 byte lanes, which become one AVX-512 vector, two of AVX2, or
//! four of WebAssembly, NEON or SSE. The `#[inline(always)]` functions take their instructions from
//! the `dispatch!` that calls them.

mod columns;
mod groups;
mod marks;
#[cfg(test)]
mod tests;

pub use columns::{CodeRows, Columns, KernelTerm, ScoredAs};
pub use groups::{Groups, RUN, Sizes, grouping_work, has_many};

use crate::rules::{Code, Reply, Rules, Scoring};
use fearless_simd::{prelude::*, u8x16, u8x64};

/// The codes in one tile.
pub const LANES: usize = 64;

/// One byte for each code of a tile.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub struct Lanes(pub [u8; LANES]);

impl Lanes {
    pub const ZERO: Self = Self([0; LANES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u8x64<S> {
        u8x64::load_array_ref(simd, &self.0)
    }
}

/// A whole reply as a small number, its *class*, unless the rules are [wide](is_wide) or never give
/// such a reply. A win is the last.
///
/// Hits and blows are `m(m + 1)/2 + hits` for `m` matches, and marks are a number in base 3.
#[inline]
pub fn class(rules: &Rules, reply: Reply) -> Option<usize> {
    match (rules.scoring(), reply) {
        (Scoring::Standard | Scoring::Presence, Reply::Counts { hits, blows }) => {
            let matches = usize::from(hits?) + usize::from(blows?);
            Some(matches * (matches + 1) / 2 + usize::from(hits?))
        }
        (Scoring::Hits, Reply::Counts { hits, blows: Some(0) }) => hits.map(usize::from),
        (Scoring::Shared, Reply::Shared(matches)) => Some(matches.into()),
        (Scoring::Shared, Reply::Win) => Some(rules.length() + 1),
        (Scoring::Each, Reply::Marks(marking)) if !is_wide(rules) => {
            Some(marking.marks().fold(0, |class, mark| 3 * class + mark as usize))
        }
        _ => None,
    }
}

/// The class of the reply to `guess`. The rules must not be wide.
#[inline]
pub fn class_of(rules: &Rules, secret: &Code, guess: &Code) -> usize {
    class(rules, rules.reply(secret, guess)).unwrap_or(0)
}

/// The number of classes: at most 243.
#[inline]
pub fn classes(rules: &Rules) -> usize {
    let length = rules.length();
    match rules.scoring() {
        Scoring::Standard | Scoring::Presence => (length + 1) * (length + 2) / 2,
        Scoring::Hits => length + 1,
        Scoring::Shared => length + 2,
        Scoring::Each => 3_usize.pow(length.min(marks::PER_BYTE) as u32),
    }
}

/// Whether the replies are too many for a byte. Those to one guess are then numbered as they come.
#[inline]
pub fn is_wide(rules: &Rules) -> bool {
    rules.scoring() == Scoring::Each && rules.length() > marks::PER_BYTE
}

/// Whether classes can tell apart the replies of so many candidates.
#[inline]
pub fn can_classify(rules: &Rules, candidates: usize) -> bool {
    !is_wide(rules) || candidates <= usize::from(marks::WIN)
}

/// The work of scoring one tile against one code.
#[inline]
pub fn scoring_work(rules: &Rules) -> usize {
    let length = rules.length();
    if rules.scoring() == Scoring::Each { 2 * length * length } else { 2 * length }
}

/// The hits and the matches between each code of `tile` and the code that `terms` describe.
#[inline(always)]
fn count<S: Simd>(simd: S, tile: &[Lanes], terms: &[KernelTerm]) -> (u8x64<S>, u8x64<S>) {
    let (positions, weights) = tile.split_at(terms.len());
    let mut hits = u8x64::splat(simd, 0);
    let mut matches = hits;
    for (position, term) in positions.iter().zip(terms) {
        // A true lane is -1.
        hits -= position.load(simd).simd_eq(term.symbol).to_vector().cast_unsigned();
        matches += weights[usize::from(term.symbol)].load(simd).min(term.weight);
    }
    (hits, matches)
}

/// The classes of hits and blows.
#[inline(always)]
fn by_counts<S: Simd>(simd: S, tile: &[Lanes], terms: &[KernelTerm]) -> Lanes {
    let (hits, matches) = count(simd, tile, terms);
    let triangle = if terms.len() < 16 {
        look_up(simd, [0, 1, 3, 6, 10, 15, 21, 28, 36, 45, 55, 66, 78, 91, 105, 120], matches)
    } else {
        // Halving the even factor first keeps m(m + 1)/2 within a byte.
        ((matches + 1) >> 1) * (matches | 1)
    };
    Lanes((triangle + hits).to_array())
}

/// The classes of shared symbols.
#[inline(always)]
fn by_total<S: Simd>(simd: S, tile: &[Lanes], terms: &[KernelTerm]) -> Lanes {
    let (hits, matches) = count(simd, tile, terms);
    Lanes((matches - hits.simd_eq(terms.len() as u8).to_vector().cast_unsigned()).to_array())
}

/// `table[index]` in each lane; indices are below 16.
#[inline(always)]
fn look_up<S: Simd>(simd: S, table: [u8; 16], indices: u8x64<S>) -> u8x64<S> {
    u8x64::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(indices)
}
