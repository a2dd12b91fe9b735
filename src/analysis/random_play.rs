//! The `random` strategy on a board that can be listed, at a microsecond or two a game.

use crate::dice::Dice;
use crate::rules::{Code, Rules, bits};
use crate::solver::kernel::{Columns, LANES, ScoredAs, class_of};
use fearless_simd::Level;

pub struct RandomPlay {
    rules: Rules,
    simd_level: Level,
    codes: Vec<Code>,
    columns: Columns,
    /// One bit for each code that is still possible.
    possible: Vec<u64>,
}

impl RandomPlay {
    pub fn new(rules: Rules) -> Self {
        let codes = rules.secrets();
        let columns = Columns::new(&rules, ScoredAs::Secret, &codes);
        Self { rules, simd_level: Level::new(), codes, columns, possible: Vec::new() }
    }

    /// The guesses that it takes to find `secret`.
    pub fn play(&mut self, secret: Code, mut opening: Option<Code>, mut dice: Dice) -> usize {
        self.columns.select_all(&mut self.possible);
        let mut guesses = 1;
        loop {
            let guess = opening.take().unwrap_or_else(|| self.draw(&mut dice));
            if guess == secret {
                return guesses;
            }
            guesses += 1;
            let class = class_of(&self.rules, &secret, &guess);
            self.columns.retain(self.simd_level, &mut self.possible, guess, class);
        }
    }

    fn draw(&self, dice: &mut Dice) -> Code {
        let count: u32 = self.possible.iter().map(|word| word.count_ones()).sum();
        let mut rank = dice.below(count.into()) as usize;
        let index = self.possible.iter().enumerate().find_map(|(tile, &word)| {
            let here = word.count_ones() as usize;
            if rank >= here {
                rank -= here;
                return None;
            }
            bits(word).nth(rank).map(|lane| tile * LANES + lane)
        });
        self.codes[index.unwrap_or(0)]
    }
}
