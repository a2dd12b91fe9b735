//! Seeded random draws that are the same on every platform and in every release.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// A named generator's raw output with draws of our own, since `rand` may change its draws.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// Dice that a seed reproduces.
    pub fn new(seed: u64) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent sequences under one seed, such as one for each game.
    pub fn stream(seed: u64, stream: u64) -> Self {
        let mut state = mix(seed) ^ stream;
        let mut bytes = [0; 32];
        for word in bytes.chunks_exact_mut(8) {
            state = mix(state);
            word.copy_from_slice(&state.to_le_bytes());
        }
        Self::from_entropy(bytes)
    }

    /// Dice for real secrets: 64 bits could not reach every code of the largest boards.
    pub fn from_entropy(bytes: [u8; 32]) -> Self {
        Self(Xoshiro256PlusPlus::from_seed(bytes))
    }

    /// 64 random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A uniform number in `0..bound`; 0 if that is empty.
    pub fn below(&mut self, bound: u128) -> u128 {
        if bound <= 1 {
            return 0;
        }
        let mask = u128::MAX >> (bound - 1).leading_zeros();
        loop {
            let draw = (u128::from(self.bits()) << 64 | u128::from(self.bits())) & mask;
            if draw < bound {
                return draw;
            }
        }
    }

    /// An index into `len` items, with a bias below `len / 2³²`: for searches, not for secrets.
    #[inline]
    pub fn index(&mut self, len: usize) -> usize {
        (((self.bits() >> 32) * len as u64) >> 32) as usize
    }

    /// Puts `items` in any order, with the bias of [`Self::index`].
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.index(last + 1)));
    }
}

/// One step of SplitMix64: spreads any difference over all 64 bits.
#[inline]
pub(crate) const fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

/// A hash of some bytes that is the same in every release. It stops mistakes, not forgers.
pub fn digest(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0, |hash, &byte| mix(hash ^ u64::from(byte)))
}
