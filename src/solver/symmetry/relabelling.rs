//! Renames symbols and reorders positions. That changes no feedback, and so no position's worth.

use crate::dice::Dice;
use crate::rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Rules, Scoring, Turn};
use std::ops::Range;

/// A one-to-one map of codes that keeps the legal secrets and the legal guesses legal.
///
/// With a list of codes it changes nothing. It knows nothing of facts and moves.
#[derive(Clone, Copy)]
pub struct Relabelling {
    /// For each new name, the symbol that takes it. The blank is last, and keeps its name.
    symbols: [u8; MAX_SYMBOLS + 1],
    /// For each new position, the one whose peg moves there.
    positions: [u8; MAX_LENGTH],
}

impl Relabelling {
    /// On up to so many positions every order of them is tried, which is 120 orders at most.
    pub const MOST_REORDERED: usize = 5;

    /// Any relabelling, each as likely as another.
    pub fn random(rules: &Rules, dice: &mut Dice) -> Self {
        let mut relabelling = Self::none();
        if rules.codes().is_some() {
            return relabelling;
        }
        dice.shuffle(&mut relabelling.symbols[..rules.symbol_count()]);
        let fixed = usize::from(rules.banned_first().is_some());
        // Marks would have to move too, and might then give the blow to another copy.
        if rules.scoring() != Scoring::Each {
            dice.shuffle(&mut relabelling.positions[fixed..rules.length()]);
        }
        relabelling.keeping_zero(rules)
    }

    /// The one that makes `guesses` come first in symbol order, so that games which differ only in
    /// names and in the order of positions become equal. A later guess does not change an earlier one.
    pub fn canonical(rules: &Rules, guesses: &[Code]) -> Self {
        let mut order = Self::none();
        if rules.codes().is_some() {
            return order;
        }
        let may_reorder =
            rules.scoring() != Scoring::Each && rules.length() <= Self::MOST_REORDERED;
        let fixed =
            if may_reorder { rules.banned_first().map_or(0, |_| 1) } else { rules.length() };
        let mut best: Option<(Vec<Code>, Self)> = None;
        order.for_each_order(fixed..rules.length(), &mut |order| {
            let named = order.naming(rules, guesses);
            let codes: Vec<Code> = guesses.iter().map(|guess| named.apply(guess)).collect();
            if best.as_ref().is_none_or(|(least, _)| codes < *least) {
                best = Some((codes, named));
            }
        });
        best.map_or(order, |(_, named)| named)
    }

    fn for_each_order(&mut self, free: Range<usize>, visit: &mut dyn FnMut(&Self)) {
        if free.is_empty() {
            return visit(self);
        }
        for position in free.clone() {
            self.positions.swap(free.start, position);
            self.for_each_order(free.start + 1..free.end, visit);
            self.positions.swap(free.start, position);
        }
    }

    /// With the symbols named as they first appear. A zero that may not lead keeps its name.
    fn naming(mut self, rules: &Rules, guesses: &[Code]) -> Self {
        let (zero, positions, mut named) = (rules.banned_first(), self.positions, 0);
        for guess in guesses {
            for &position in &positions[..rules.length()] {
                let symbol = guess.symbols()[usize::from(position)];
                named += usize::from(zero == Some(named as u8));
                let name = self.name_of(symbol);
                if name >= named && symbol != Code::BLANK && Some(symbol) != zero {
                    self.symbols.swap(name, named);
                    named += 1;
                }
            }
        }
        self
    }

    pub fn none() -> Self {
        Self {
            symbols: std::array::from_fn(|symbol| symbol as u8),
            positions: std::array::from_fn(|position| position as u8),
        }
    }

    fn keeping_zero(mut self, rules: &Rules) -> Self {
        if let Some(zero) = rules.banned_first() {
            let name = self.name_of(zero);
            self.symbols.swap(name, zero.into());
        }
        self
    }

    fn name_of(&self, symbol: u8) -> usize {
        self.symbols.iter().take_while(|&&other| other != symbol).count()
    }

    pub fn apply(&self, code: &Code) -> Code {
        let mut relabelled = *code;
        for (peg, &position) in relabelled.symbols_mut().iter_mut().zip(&self.positions) {
            *peg = self.name_of(code.symbols()[usize::from(position)]) as u8;
        }
        relabelled
    }

    pub fn undo(&self, relabelled: &Code) -> Code {
        let mut code = *relabelled;
        for (&name, &position) in relabelled.symbols().iter().zip(&self.positions) {
            code.symbols_mut()[usize::from(position)] = self.symbols[usize::from(name)];
        }
        code
    }

    pub fn clues(&self, clues: &[Turn]) -> Vec<Turn> {
        clues.iter().map(|clue| Turn { guess: self.apply(&clue.guess), ..*clue }).collect()
    }
}
