//! The clues as debts that the symbols pay off, one symbol after another.

use crate::rules::{Code, MAX_SYMBOLS, PartialClue, Rules, bits};
use crate::solver::candidates::evidence::{Evidence, Total};
use crate::solver::symmetry::symbols_in;

/// The most clues that are followed at once.
pub const TRACKED: usize = 32;

/// A small number for each clue, eight to a word.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Amounts([u64; TRACKED / 8]);

impl Amounts {
    /// The `amount` of each of at most [`TRACKED`] rows, which is below 128.
    pub fn of<T>(rows: &[T], amount: impl Fn(&T) -> usize) -> Self {
        let mut amounts = Self::default();
        for (index, row) in rows.iter().enumerate() {
            amounts.0[index / 8] |= (amount(row) as u64) << (8 * (index % 8));
        }
        amounts
    }

    /// The sum, which is below 128 for each clue.
    pub fn plus(self, other: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] + other.0[word]))
    }

    /// The difference, unless it is negative for some clue.
    #[inline]
    pub fn minus(mut self, other: &Self) -> Option<Self> {
        // Each byte borrows from its own top bit, and so shows whether it had to.
        const TOP: u64 = 0x8080_8080_8080_8080;
        let mut intact = TOP;
        for (word, other) in self.0.iter_mut().zip(other.0) {
            *word = (*word | TOP) - other;
            intact &= *word;
            *word &= !TOP;
        }
        (intact == TOP).then_some(self)
    }
}

/// A row whose hits are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ByHits {
    pub guess: Code,
    /// The pegs that can earn those hits: the guess, or only blanks if just the matches are told.
    pub aim: Code,
    pub hits: u8,
    /// Its hits and blows together, if the blows are known too.
    pub matches: Option<u8>,
}

/// A row of which only the blows are known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ByBlows {
    pub guess: Code,
    pub blows: u8,
}

pub struct Ledger {
    pub rules: Rules,
    /// The rows that are followed.
    pub clues: Vec<ByHits>,
    pub by_blows: Vec<ByBlows>,
    /// Whether some rows or facts had to be left out, so that too many codes are counted.
    pub partial: bool,
    /// The symbols that the facts leave open at each position, and those that must occur.
    pub open: Vec<u32>,
    pub present: u32,
    /// The symbols that a row or a fact names, the most guessed first.
    pub named: Vec<u8>,
    /// The other symbols: they fill what the others leave.
    pub spare: Vec<u8>,
}

impl Ledger {
    pub fn new(evidence: &Evidence) -> Self {
        let &Evidence { ref rules, present, .. } = evidence;
        let (mut followed, mut absent, mut partial) = (Vec::new(), 0, !evidence.rest.is_empty());
        let mut debt_states = 1_u64;
        // Later guesses tend to tell more.
        for row in evidence.rows.iter().rev() {
            let states =
                debt_states.checked_mul(u64::from(row.hits.or(row.blows).unwrap_or(0)) + 1);
            match states.filter(|_| followed.len() < TRACKED) {
                _ if (row.hits, row.blows) == (Some(0), Some(0)) => {
                    absent |= symbols_in(&[row.guess])
                }
                _ if followed.contains(row) => {}
                Some(states) => {
                    debt_states = states;
                    followed.push(*row);
                }
                None => partial = true,
            }
        }
        let (mut clues, mut by_blows, mut guessed) = (Vec::new(), Vec::new(), [0; MAX_SYMBOLS]);
        let room = TRACKED - followed.len();
        partial |= evidence.totals.len() > room || evidence.has_anagram();
        for &Total { guess, matches } in evidence.totals.iter().rev().take(room) {
            let aim = Code::blanks(guess.symbols().len());
            clues.push(ByHits { guess, aim, hits: 0, matches: Some(matches) });
        }
        for guess in followed.iter().map(|row| row.guess).chain(clues.iter().map(|it| it.guess)) {
            let counts = guessed.iter_mut().zip(guess.counts());
            counts.for_each(|(sum, pegs)| *sum += usize::from(pegs));
        }
        for PartialClue { guess, hits, blows } in followed {
            match hits {
                Some(hits) => {
                    clues.push(ByHits { guess, aim: guess, hits, matches: blows.map(|b| hits + b) })
                }
                None => by_blows.extend(blows.map(|blows| ByBlows { guess, blows })),
            }
        }

        let live = evidence.open.iter().fold(0, |mask, open| mask | open) & !absent;
        // A position's only symbol takes it, so that the symbols which it bars can stay spare.
        let singled_out = |&open: &u32| if open.is_power_of_two() { open } else { live & !open };
        let in_facts =
            evidence.open.iter().map(singled_out).fold(present, |mask, more| mask | more);
        let is_named =
            |&symbol: &u8| guessed[usize::from(symbol)] > 0 || in_facts >> symbol & 1 == 1;
        let (mut named, spare): (Vec<u8>, _) =
            bits(live | in_facts).map(|symbol| symbol as u8).partition(is_named);
        named.sort_by_cached_key(|&symbol| std::cmp::Reverse(guessed[usize::from(symbol)]));
        // A named symbol that is absent finds no position, and so leaves no code.
        let required = evidence.open.iter().filter(|open| open.is_power_of_two());
        let present = required.fold(present, |mask, open| mask | open);
        let open = evidence.open.iter().map(|open| open & !absent).collect();
        Self { rules: rules.clone(), clues, by_blows, partial, open, present, named, spare }
    }

    pub fn amounts(&self, of: impl Fn(&ByHits) -> usize) -> Amounts {
        Amounts::of(&self.clues, of)
    }

    /// The spare symbol that cannot take the first position, if that is among the `free` ones.
    pub fn barred_spare(&self, free: u32) -> Option<u8> {
        self.rules.banned_first().filter(|zero| free & 1 == 1 && self.spare.contains(zero))
    }

    /// The ways to fill the `free` positions with spare symbols.
    pub fn spare_ways(&self, free: u32) -> u128 {
        let barred = usize::from(self.barred_spare(free).is_some());
        let closed = |filled| match filled {
            0 => barred,
            _ if self.rules.repeats() => 0,
            _ => filled,
        };
        let positions = 0..free.count_ones() as usize;
        positions.map(|filled| self.spare.len().saturating_sub(closed(filled)) as u128).product()
    }
}
