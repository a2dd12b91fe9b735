//! Renames symbols and reorders positions. That changes no feedback, and so no position's worth.

use crate::dice::Dice;
use crate::rules::{Code, MAX_LENGTH, MAX_SYMBOLS, Rules, Scoring, Turn};

/// A one-to-one map of codes that keeps the legal secrets and the legal guesses legal.
///
/// With a list of codes it changes nothing. It knows nothing of facts and moves.
pub struct Relabelling {
    /// For each new name, the symbol that takes it. The blank is last, and keeps its name.
    symbols: [u8; MAX_SYMBOLS + 1],
    /// For each new position, the one whose peg moves there.
    positions: [u8; MAX_LENGTH],
}

impl Relabelling {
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

    /// Names the symbols as they first appear, so that games alike but for names become equal.
    pub fn canonical(rules: &Rules, guesses: &[Code]) -> Self {
        let mut relabelling = Self::none();
        if rules.codes().is_some() {
            return relabelling;
        }
        let mut named = 0;
        for &symbol in guesses.iter().flat_map(Code::symbols) {
            let name = relabelling.name_of(symbol);
            if name >= named && symbol != Code::BLANK {
                relabelling.symbols.swap(name, named);
                named += 1;
            }
        }
        relabelling.keeping_zero(rules)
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
