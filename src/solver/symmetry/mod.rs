//! Guesses that are the same in all but name, so that only the first of them need be weighed.
//!
//! A guess is dropped only for an equivalent one that comes earlier in symbol order. So any subset
//! of the true symmetries is safe, and ties fall as they would among all guesses. A list of
//! codes may lack the equivalent guess, so with one there is no symmetry at all.

mod pinned;
mod relabelling;

pub use pinned::Pinned;
pub use relabelling::Relabelling;

use crate::rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Rules, Scoring, bits};
use std::cell::Cell;

/// The work of one step in the search for shuffles, and of trying one shuffle on a guess.
const PLACING_WORK: usize = 4;
const SHUFFLING_WORK: usize = 10;

/// The symbols that occur in `codes`, one bit each. A blank is none.
pub fn symbols_in(codes: &[Code]) -> u32 {
    codes.iter().flat_map(Code::symbols).fold(0, |mask, symbol| mask | 1 << symbol) & !(1 << BLANK)
}

/// Symbols that can stand in for each other.
#[derive(Clone, Copy)]
pub struct Alike {
    /// In no candidate.
    pub absent: u32,
    /// In some candidate, but in no guess so far, and in no fact or rule.
    pub unplayed: u32,
    /// Whether guesses may repeat, so that one absent symbol can do for all.
    pub merge_absent: bool,
}

impl Alike {
    /// From the symbols that were `played` or pinned, and those `present` in the candidates.
    #[inline]
    pub fn new(rules: &Rules, played: u32, present: u32) -> Self {
        if rules.codes().is_some() {
            return Self { absent: 0, unplayed: 0, merge_absent: false };
        }
        let named = played | rules.banned_first().map_or(0, |zero| 1 << zero);
        Self {
            absent: !present & ((1 << rules.symbol_count()) - 1),
            unplayed: present & !named,
            merge_absent: rules.guess_repeats(),
        }
    }

    /// Only what also holds after further guesses: absent symbols stay absent.
    pub fn lasting(self) -> Self {
        Self { unplayed: 0, ..self }
    }

    /// The symbols that must wait because an alike one comes before them and is not yet `used`.
    #[inline]
    pub fn waiting(&self, used: u32) -> u32 {
        let but_first = |mask: u32| mask & mask.wrapping_sub(1);
        but_first(self.unplayed & !used)
            | but_first(if self.merge_absent { self.absent } else { self.absent & !used })
    }
}

/// A reordering of positions and a renaming of symbols that together keep every earlier guess.
#[derive(Clone, Copy)]
struct Shuffle {
    source: [u8; MAX_LENGTH],
    rename: [u8; MAX_SYMBOLS + 1],
}

/// Also stands for any absent symbol in an earlier guess, since all of them score as a blank does.
const BLANK: u8 = Code::BLANK;
const UNSET: u8 = u8::MAX;

/// The symmetries of a position.
pub struct Symmetry {
    pub alike: Alike,
    shuffles: Vec<Shuffle>,
    /// The work that no meter has counted yet. Long codes have hundreds of shuffles to try.
    work: Cell<usize>,
}

impl Symmetry {
    /// For the candidates that `played` left, which have the symbols in `present`.
    pub fn new(rules: &Rules, played: &[Code], pinned: Pinned, present: u32) -> Self {
        let alike = Alike::new(rules, symbols_in(played) | pinned.symbols, present);
        // A shuffle that keeps a guess would still reorder its marks.
        if rules.codes().is_some() || (rules.scoring() == Scoring::Each && !played.is_empty()) {
            return Self { alike, shuffles: Vec::new(), work: Cell::new(0) };
        }
        let live = |symbol: u8| if present >> symbol & 1 == 1 { symbol } else { BLANK };
        let mut rows = vec![[BLANK; MAX_LENGTH]; played.len()];
        for (row, guess) in rows.iter_mut().zip(played) {
            row.iter_mut().zip(guess.symbols()).for_each(|(cell, &symbol)| *cell = live(symbol));
        }
        if let Some(zero) = rules.banned_first() {
            // The ban says what a guess of `0` and blanks would: no hit.
            rows.push(std::array::from_fn(
                |position| if position == 0 { live(zero) } else { BLANK },
            ));
        }
        let pinned = Pinned { symbols: pinned.symbols & present, ..pinned };
        let Finder { found, placed, .. } = Finder::run(&rows, pinned, rules.length());
        Self { alike, shuffles: found, work: Cell::new(PLACING_WORK * placed) }
    }

    /// The work of finding and using these symmetries, since this was last asked.
    pub fn take_work(&self) -> usize {
        self.work.take()
    }

    /// Whether positions can be reordered at all.
    pub fn shuffles_positions(&self) -> bool {
        !self.shuffles.is_empty()
    }

    /// Whether no shuffle turns `guess` into an earlier code.
    pub fn is_first(&self, guess: &Code) -> bool {
        let lowering =
            self.shuffles.iter().position(|shuffle| self.lowers(shuffle, guess.symbols()));
        let tried = lowering.map_or(self.shuffles.len(), |index| index + 1);
        self.work.update(|work| work.saturating_add(SHUFFLING_WORK * tried));
        lowering.is_none()
    }

    fn lowers(&self, shuffle: &Shuffle, guess: &[u8]) -> bool {
        let mut rename = shuffle.rename;
        let Alike { mut absent, mut unplayed, merge_absent } = self.alike;
        for (&source, &original) in shuffle.source.iter().zip(guess) {
            let symbol = guess[usize::from(source)];
            let name = &mut rename[usize::from(symbol)];
            if *name == UNSET {
                // Alike symbols take the lowest name that is left.
                let is_absent = self.alike.absent >> symbol & 1 == 1;
                let names = if is_absent { &mut absent } else { &mut unplayed };
                *name = names.trailing_zeros() as u8;
                if !(is_absent && merge_absent) {
                    *names &= *names - 1;
                }
            }
            if *name != original {
                return *name < original;
            }
        }
        false
    }
}

/// Finds shuffles by placing one position after another.
struct Finder<'a> {
    rows: &'a [[u8; MAX_LENGTH]],
    pinned_positions: u32,
    length: usize,
    steps_left: usize,
    /// The positions that were placed, in swaps and in steps.
    placed: usize,
    found: Vec<Shuffle>,
}

impl<'a> Finder<'a> {
    /// Enough steps for all orders of five positions.
    const STEPS: usize = 400;

    fn run(rows: &'a [[u8; MAX_LENGTH]], pinned: Pinned, length: usize) -> Self {
        let mut start = Shuffle { source: [0; MAX_LENGTH], rename: [UNSET; MAX_SYMBOLS + 1] };
        start.rename[usize::from(BLANK)] = BLANK;
        bits(pinned.symbols).for_each(|symbol| start.rename[symbol] = symbol as u8);
        let mut finder = Finder {
            rows,
            pinned_positions: pinned.positions,
            length,
            steps_left: Self::STEPS,
            placed: 0,
            found: Vec::new(),
        };
        // Where the steps cannot reach every order, swaps of two positions do most of the good.
        for (a, b) in (0..length).filter(|_| length > 5).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let source = |p| {
                if p == a {
                    b
                } else if p == b {
                    a
                } else {
                    p
                }
            };
            let swap = (0..length).try_fold(start, |so_far, p| finder.place(so_far, p, source(p)));
            finder.found.extend(swap);
        }
        finder.extend(start, 0, (1 << length) - 1);
        finder
    }

    fn extend(&mut self, shuffle: Shuffle, position: usize, unplaced: u32) {
        if unplaced == 0 && !shuffle.source[..self.length].is_sorted() {
            self.found.push(shuffle);
        }
        for source in bits(unplaced) {
            if self.steps_left == 0 {
                return;
            }
            self.steps_left -= 1;
            if let Some(longer) = self.place(shuffle, position, source) {
                self.extend(longer, position + 1, unplaced & !(1 << source));
            }
        }
    }

    /// Moves `source` to `position`, if the renaming can still keep every row.
    ///
    /// Once all positions are placed, the renaming maps the rows' symbols onto themselves, so it is
    /// one-to-one without being checked for that.
    fn place(&mut self, mut shuffle: Shuffle, position: usize, source: usize) -> Option<Shuffle> {
        self.placed += 1;
        if source != position && self.pinned_positions & (1 << source | 1 << position) != 0 {
            return None;
        }
        shuffle.source[position] = source as u8;
        for row in self.rows {
            let name = &mut shuffle.rename[usize::from(row[source])];
            if *name != UNSET && *name != row[position] {
                return None;
            }
            *name = row[position];
        }
        Some(shuffle)
    }
}

#[cfg(test)]
mod tests;
