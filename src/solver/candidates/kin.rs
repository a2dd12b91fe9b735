//! A floor under the count: the kin of one code that fits, which are counted position by position.
//!
//! A code's kin have each symbol as often as it does, except that copies beyond those that any
//! guess can match are free. So they share its sums of hits and blows, and only the hits have to be
//! followed. That is quick for codes of few different symbols, which are those that annealing misses.

use crate::rules::{Clue, Code, MAX_SYMBOLS, Rules};
use rustc_hash::FxHashMap;

/// More states give a higher floor, and take longer.
const MOST_STATES: usize = 12_000;

/// So many kin of `code` fit `clues`, as it does itself. There may be more.
pub fn count_kin(rules: &Rules, clues: &[Clue], code: &Code) -> u128 {
    let played: Vec<_> = clues.iter().map(|clue| clue.guess.counts()).collect();
    let (mut pegs, mut free) = (code.counts(), [false; MAX_SYMBOLS]);
    for symbol in (0..rules.symbol_count()).filter(|_| rules.repeats()) {
        let matches =
            |copies, guess: &[u8; MAX_SYMBOLS]| rules.scoring().matches(copies, guess[symbol]);
        let is_enough = |&copies: &u8| {
            played.iter().all(|guess| matches(copies, guess) == matches(copies + 1, guess))
        };
        if let Some(enough) = (0..=pegs[symbol]).find(is_enough) {
            (pegs[symbol], free[symbol]) = (enough, true);
        }
    }
    let owed = clues.iter().map(|clue| clue.feedback.hits).collect();
    let mut counter = Counter { rules, clues, free, seen: FxHashMap::default() };
    counter.ways(State { position: 0, pegs, owed }).max(1)
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    /// The first position that is still empty.
    position: usize,
    /// The pegs of each symbol that have yet to be placed.
    pegs: [u8; MAX_SYMBOLS],
    /// The hits that each clue is still owed.
    owed: Vec<u8>,
}

struct Counter<'a> {
    rules: &'a Rules,
    clues: &'a [Clue],
    /// Whether a symbol may have more pegs than it must.
    free: [bool; MAX_SYMBOLS],
    seen: FxHashMap<State, u128>,
}

impl Counter<'_> {
    /// The ways to fill the empty positions. A state beyond the budget counts as none.
    fn ways(&mut self, state: State) -> u128 {
        if let Some(&ways) = self.seen.get(&state) {
            return ways;
        } else if self.seen.len() >= MOST_STATES {
            return 0;
        }
        let ways = if !self.may_finish(&state) {
            0
        } else if state.position == self.rules.length() {
            1
        } else {
            let symbols = 0..self.rules.symbol_count() as u8;
            symbols
                .filter_map(|symbol| self.place(symbol, &state).map(|next| self.ways(next)))
                .sum()
        };
        self.seen.insert(state, ways);
        ways
    }

    fn is_at_hand(&self, symbol: u8, state: &State) -> bool {
        symbol != Code::BLANK
            && (self.free[usize::from(symbol)] || state.pegs[usize::from(symbol)] > 0)
    }

    /// Whether the pegs have room, and each clue has enough pegs ahead that could be hits.
    fn may_finish(&self, state: &State) -> bool {
        let can_pay = |(clue, &owed): (&Clue, &u8)| {
            let ahead = clue.guess.symbols()[state.position..].iter();
            owed == 0
                || ahead.filter(|&&symbol| self.is_at_hand(symbol, state)).count() >= owed.into()
        };
        usize::from(state.pegs.iter().sum::<u8>()) <= self.rules.length() - state.position
            && self.clues.iter().zip(&state.owed).all(can_pay)
    }

    fn place(&self, symbol: u8, state: &State) -> Option<State> {
        let State { position, mut pegs, .. } = *state;
        if !self.is_at_hand(symbol, state)
            || position == 0 && self.rules.banned_first() == Some(symbol)
        {
            return None;
        }
        pegs[usize::from(symbol)] = pegs[usize::from(symbol)].saturating_sub(1);
        let pay = |(clue, owed): (&Clue, &u8)| {
            owed.checked_sub(u8::from(clue.guess.symbols()[position] == symbol))
        };
        let owed = self.clues.iter().zip(&state.owed).map(pay).collect::<Option<_>>()?;
        Some(State { position: position + 1, pegs, owed })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::rules::Scoring;
    use crate::solver::testing::test;

    #[test]
    fn the_kin_are_at_least_the_rearrangements_that_fit_and_at_most_all_candidates() {
        let dice = &mut Dice::new(5);
        for (rows, scoring) in (0..5).cycle().zip([Scoring::Standard, Scoring::Presence].repeat(20))
        {
            let rules = Rules::builder().length(6).symbols("0-4").repeats(true).leading_zero(false);
            let rules = rules.scoring(scoring).build().unwrap();
            let secret = rules.random_secret(dice);
            let clue = |guess| Clue { guess, feedback: rules.score(&secret, &guess) };
            let clues: Vec<_> = (0..rows).map(|_| clue(rules.random_secret(dice))).collect();
            let (mut rearranged, mut all) = (0, 0);
            rules.for_each_secret(&mut |code| {
                let fits = clues.iter().all(|clue| rules.score(code, &clue.guess) == clue.feedback);
                all += u128::from(fits);
                rearranged += u128::from(fits && code.counts() == secret.counts());
            });
            let kin = count_kin(&rules, &clues, &secret);
            assert!((rearranged..=all).contains(&kin) && (rows > 0 || kin == all), "{clues:?}");
        }
    }
}
