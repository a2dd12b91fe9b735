//! The guesses that a row may have meant, had a peg been mistyped.

use crate::rules::{Code, Rules, Turn};
use std::cmp::Reverse;

/// More guesses for a row, or more pegs in them all, are hard to compare with the other game.
const MOST_OFFERED: usize = 12;
const MOST_PEGS_OFFERED: usize = 80;
/// The scorings for one row: fewer near misses overlooked, against the wait.
const MOST_SCORINGS: usize = 1 << 19;

/// How a guess was mistyped, the likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Slip {
    NeighboursSwapped,
    /// The key or colour next to the right one.
    SymbolOffByOne,
    SymbolChanged,
    OthersSwapped,
}

/// The guesses one slip from the clue's to which some of `codes` give its feedback.
///
/// The likelier slips come first, and among equals those that more codes fit.
pub fn near_misses(rules: &Rules, clue: &Turn, codes: &[Code]) -> Vec<Code> {
    let mut slips = slips(rules, &clue.guess);
    // A row that breaks the rules on repeats may come from a game that allows them.
    if rules.check_guess(&clue.guess).is_ok() || rules.codes().is_some() {
        slips.retain(|(_, guess)| rules.check_guess(guess).is_ok());
    }
    let stride = (codes.len() * slips.len()).div_ceil(MOST_SCORINGS).max(1);
    let rank = |(slip, guess)| {
        let fits = |code: &&Code| Turn { guess, ..*clue }.holds_for(rules, code);
        let fitting = codes.iter().step_by(stride).filter(fits).count();
        (fitting > 0).then_some((slip, Reverse(fitting), guess))
    };
    let mut ranked: Vec<_> = slips.into_iter().filter_map(rank).collect();
    ranked.sort_unstable();
    let most = MOST_OFFERED.min(MOST_PEGS_OFFERED / rules.length());
    ranked.into_iter().take(most).map(|(.., guess)| guess).collect()
}

fn slips(rules: &Rules, typed: &Code) -> Vec<(Slip, Code)> {
    let mut slips = Vec::new();
    for position in 0..rules.length() {
        for symbol in 0..rules.symbol_count() as u8 {
            let mut guess = *typed;
            guess.symbols_mut()[position] = symbol;
            let is_next = symbol.abs_diff(typed.symbols()[position]) == 1;
            slips.push((if is_next { Slip::SymbolOffByOne } else { Slip::SymbolChanged }, guess));
        }
        for other in position + 1..rules.length() {
            let mut guess = *typed;
            guess.symbols_mut().swap(position, other);
            let slip =
                if other == position + 1 { Slip::NeighboursSwapped } else { Slip::OthersSwapped };
            slips.push((slip, guess));
        }
    }
    slips.retain(|(_, guess)| guess != typed);
    slips
}
