//! A random walk over legal secrets that drifts towards those that fit the clues.
//!
//! A code's error is the sum, over the clues, of how far its hits and its matches are from the
//! feedback. Each clue and fact has a lane, so a step updates 32 of them at once. A fact that
//! fits no lane does not steer the walk, and is checked on each code without an error.

use super::lane::Lane;
use crate::dice::Dice;
use crate::rules::{Code, Fact, MAX_SYMBOLS, Rules};
use crate::solver::candidates::evidence::Evidence;
use fearless_simd::{Level, dispatch, i8x32, prelude::*};

const CLUES_AT_ONCE: usize = 32;
type Sums = [i8; CLUES_AT_ONCE];

/// The tables for up to 32 clues.
struct Band {
    /// At `position × symbols + symbol`: 1 where that is a hit.
    hit: Vec<Sums>,
    /// At `copies × symbols + symbol`: the matches that one more copy earns.
    gain: Vec<Sums>,
    /// Minus the feedback's hits, and minus its matches.
    origin: [Sums; 2],
    /// All ones in the lanes that go by blows alone, if any does.
    by_blows: Option<Sums>,
}

pub struct Landscape {
    rules: Rules,
    simd_level: Level,
    bands: Vec<Band>,
    rest: Vec<Fact>,
    /// The guesses of the totals, which are not the secret even if they have no error.
    played: Vec<Code>,
}

/// How a walk moves.
#[derive(Clone, Copy)]
pub struct Moves {
    /// The chance to accept a step that adds 1 to the error.
    pub temperature: f64,
    /// Whether to favour codes with few different symbols, which a fair walk hardly ever reaches.
    pub copies: bool,
}

#[derive(Clone, Copy)]
pub struct Walker {
    pub code: Code,
    pub error: u32,
}

/// `position` takes `symbol`; in a swap, `other` takes the old one.
struct Step {
    position: usize,
    symbol: usize,
    other: Option<usize>,
}

impl Landscape {
    pub fn new(evidence: &Evidence, simd_level: Level) -> Self {
        let rules = evidence.rules.clone();
        let symbols = rules.symbol_count();
        let band = |lanes: &[Lane]| {
            let row = |of: &dyn Fn(&Lane) -> i8| -> Sums {
                std::array::from_fn(|index| lanes.get(index).map_or(0, of))
            };
            let cells =
                || (0..rules.length() * symbols).map(|cell| (cell / symbols, cell % symbols));
            let by_blows = row(&|lane| -i8::from(lane.goes_by_blows()));
            Band {
                hit: cells().map(|(p, s)| row(&|lane| lane.hit(evidence, p, s))).collect(),
                gain: cells().map(|(k, s)| row(&|lane| lane.gain(evidence, k, s))).collect(),
                origin: [0, 1].map(|sum| row(&|lane| lane.origin()[sum])),
                by_blows: lanes.iter().any(Lane::goes_by_blows).then_some(by_blows),
            }
        };
        let bands = Lane::all(evidence).chunks(CLUES_AT_ONCE).map(band).collect();
        let played = evidence.totals.iter().map(|total| total.guess).collect();
        Self { rules, simd_level, bands, rest: evidence.rest.clone(), played }
    }

    /// The work of one step.
    pub fn step_work(&self) -> usize {
        14 + 6 * self.bands.len() + 20 * self.rest.len()
    }

    /// A walker on a uniformly random secret.
    pub fn drop_in(&self, dice: &mut Dice) -> Walker {
        let mut walker = Walker { code: self.rules.random_secret(dice), error: 0 };
        self.walk(&mut walker, Moves { temperature: 1.0, copies: false }, 0, dice, &mut |_| {});
        walker
    }

    /// Takes `steps` Metropolis steps, and calls `fits` after each that ends on a code that fits.
    pub fn walk(
        &self,
        walker: &mut Walker,
        moves: Moves,
        steps: usize,
        dice: &mut Dice,
        fits: &mut dyn FnMut(&Code),
    ) {
        dispatch!(self.simd_level, simd => self.walk_with(simd, walker, moves, steps, dice, fits));
    }

    #[inline(always)]
    fn walk_with<S: Simd>(
        &self,
        simd: S,
        walker: &mut Walker,
        moves: Moves,
        steps: usize,
        dice: &mut Dice,
        fits: &mut dyn FnMut(&Code),
    ) {
        let symbols = self.rules.symbol_count();
        let load = |table: &[Sums], row: usize, symbol: usize| {
            i8x32::load_array_ref(simd, &table[row * symbols + symbol])
        };
        let mut errors = Vec::with_capacity(self.bands.len());
        for band in &self.bands {
            let [mut hits, mut matches] = band.origin.map(|row| i8x32::load_array(simd, row));
            let mut copies = [0; MAX_SYMBOLS];
            for (position, symbol) in walker.code.symbols().iter().map(|&s| s.into()).enumerate() {
                hits += load(&band.hit, position, symbol);
                matches += load(&band.gain, copies[symbol], symbol);
                copies[symbol] += 1;
            }
            errors.push([hits, matches]);
        }
        walker.error = self.bands.iter().zip(&errors).map(|(band, &sums)| size(band, sums)).sum();

        // odds[d] / 2³² is the chance to accept d more error.
        let mut odds = [0_u32; 32];
        odds.iter_mut().fold(f64::from(u32::MAX), |chance, odds| {
            *odds = chance as u32;
            chance * moves.temperature
        });
        let (mut counts, mut proposed) = (walker.code.counts(), errors.clone());
        let banned_first = self.rules.banned_first();
        for _ in 0..steps {
            let bits = dice.bits();
            let Step { position, symbol, other } = self.propose(&walker.code, &counts, moves, bits);
            let old = usize::from(walker.code.symbols()[position]);
            let first =
                if position == 0 { Some(symbol) } else { (other == Some(0)).then_some(old) };
            if symbol != old && first.is_none_or(|first| banned_first != Some(first as u8)) {
                let mut error = 0;
                for ((band, now), then) in self.bands.iter().zip(&errors).zip(&mut proposed) {
                    let [mut hits, mut matches] = *now;
                    hits += load(&band.hit, position, symbol) - load(&band.hit, position, old);
                    if let Some(other) = other {
                        hits += load(&band.hit, other, old) - load(&band.hit, other, symbol);
                    } else {
                        matches += load(&band.gain, counts[symbol].into(), symbol)
                            - load(&band.gain, usize::from(counts[old]) - 1, old);
                    }
                    *then = [hits, matches];
                    error += size(band, *then);
                }
                if bits as u32 <= odds[(error.saturating_sub(walker.error) as usize).min(31)] {
                    std::mem::swap(&mut errors, &mut proposed);
                    walker.error = error;
                    walker.code.symbols_mut()[position] = symbol as u8;
                    if let Some(other) = other {
                        walker.code.symbols_mut()[other] = old as u8;
                    } else {
                        counts[symbol] += 1;
                        counts[old] -= 1;
                    }
                }
            }
            if walker.error == 0
                && !self.played.contains(&walker.code)
                && self.rest.iter().all(|fact| fact.holds_for(&self.rules, &walker.code))
            {
                fits(&walker.code);
            }
        }
    }

    /// A step from the high half of `bits`. Copies aside, each is as likely as its reverse.
    #[inline(always)]
    fn propose(&self, code: &Code, counts: &[u8; MAX_SYMBOLS], moves: Moves, bits: u64) -> Step {
        let pick = |shift: u32, of: usize| ((bits >> shift & 0x3fff) as usize * of) >> 14;
        let code = code.symbols();
        let (position, other) = (pick(32, code.len()), pick(46, code.len()));
        let (symbol, swap) = match bits >> 61 {
            0..4 => (usize::from(code[other]), true),
            4..6 if moves.copies => (usize::from(code[other]), false),
            _ => (pick(46, self.rules.symbol_count()), false),
        };
        // Without repeats, a symbol that is taken can only be had by a swap.
        let other = if !swap && !self.rules.repeats() && counts[symbol] > 0 {
            code.iter().position(|&taken| usize::from(taken) == symbol)
        } else {
            swap.then_some(other)
        };
        Step { position, symbol, other }
    }
}

#[inline(always)]
fn size<S: Simd>(band: &Band, [mut hits, mut matches]: [i8x32<S>; 2]) -> u32 {
    if let Some(by_blows) = &band.by_blows {
        let unknown = hits & i8x32::load_array_ref(hits.simd, by_blows);
        (hits, matches) = (hits - unknown, matches - unknown);
    }
    let (low, high) = (hits.unsigned_abs() + matches.unsigned_abs()).split();
    let (low, high) = (low + high).widen();
    u32::from((low + high).reduce_sum())
}
