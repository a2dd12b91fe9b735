//! A mark for each position, as a number in base 3. A byte holds the marks of five positions.

use super::{KernelTerm, Lanes, ScoredAs};
use crate::rules::MAX_LENGTH;
use fearless_simd::{prelude::*, u8x64};

/// The positions whose marks fit one byte.
pub const PER_BYTE: usize = 5;
/// The most bytes that the marks of a code take.
pub const MOST_BYTES: usize = MAX_LENGTH.div_ceil(PER_BYTE);
/// The class of five hits, and of any win where the marks take several bytes.
pub const WIN: u8 = 242;

/// Writes the marks between each code of `tile` and the code of `terms`, five positions to a byte.
#[inline(always)]
pub fn score<S: Simd>(
    simd: S,
    (tile, tile_is): (&[Lanes], ScoredAs),
    terms: &[KernelTerm],
    bytes: &mut [Lanes],
) {
    let pegs = |position: usize| {
        let (many, one) = (tile[position].load(simd), u8x64::splat(simd, terms[position].symbol));
        if tile_is == ScoredAs::Secret { (many, one) } else { (one, many) }
    };
    let length = terms.len();
    for (byte, start) in bytes.iter_mut().zip((0..length).step_by(PER_BYTE)) {
        let mut number = u8x64::splat(simd, 0);
        for position in start..length.min(start + PER_BYTE) {
            let (hidden, played) = pegs(position);
            // The secret's copies, and those that go first: to earlier pegs, and to later hits.
            // A true lane is -1.
            let (mut copies, mut taken) = (u8x64::splat(simd, 0), u8x64::splat(simd, 0));
            for other in 0..length {
                let (other_hidden, other_played) = pegs(other);
                let (is_copy, is_twin) =
                    (other_hidden.simd_eq(played), other_played.simd_eq(played));
                let goes_first = if other < position { is_twin } else { is_twin & is_copy };
                copies -= is_copy.to_vector().cast_unsigned();
                taken -= goes_first.to_vector().cast_unsigned();
            }
            let blow = copies.simd_gt(taken).to_vector().cast_unsigned() & 1;
            number = number
                + number
                + number
                + hidden.simd_eq(played).select(u8x64::splat(simd, 2), blow);
        }
        byte.0 = number.to_array();
    }
}

/// Turns marks of several bytes into classes, which tell apart only the `marks` of this call.
///
/// A class is the index of the first row with the same marks, so there may be up to [`WIN`] rows.
#[inline(always)]
pub fn number<S: Simd>(simd: S, length: usize, marks: &[[Lanes; MOST_BYTES]], rows: &mut [Lanes]) {
    let all_hits = |byte: usize| 3_u8.pow((length - byte * PER_BYTE).min(PER_BYTE) as u32) - 1;
    let win: [Lanes; MOST_BYTES] = std::array::from_fn(|byte| {
        Lanes([if byte * PER_BYTE < length { all_hits(byte) } else { 0 }; _])
    });
    for (index, (own, row)) in marks.iter().zip(rows).enumerate() {
        let mut class = u8x64::splat(simd, index as u8);
        for (other, number) in marks[..index].iter().zip(0..WIN).rev().chain([(&win, WIN)]) {
            let mut difference = u8x64::splat(simd, 0);
            for (own, other) in own.iter().zip(other).take(length.div_ceil(PER_BYTE)) {
                difference |= own.load(simd) ^ other.load(simd);
            }
            class = difference.simd_eq(0).select(u8x64::splat(simd, number), class);
        }
        row.0 = class.to_array();
    }
}
