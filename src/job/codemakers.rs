//! The jobs in which the computer plays: as the adversary, a puzzle's setter, or a duel's opponent.

use super::{Job, Now, Tell, pulse};
use crate::rules::{Code, Difficulty, Play, Rules, Seat, Turn};
use crate::solver::{self, HintError};
use serde::{Deserialize, Serialize};

/// The adversary's reply to a guess. The answer is a secret that gives it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evade {
    /// The rules; their guess limit is ignored.
    pub rules: Rules,
    /// The rows before this guess.
    pub clues: Vec<Turn>,
    pub guess: Code,
    /// Any code that fits the clues.
    pub secret: Code,
    /// Picks among the codes with the chosen reply.
    pub seed: u64,
}

impl Job for Evade {
    type News = ();
    type Answer = Code;

    fn run(&self, now: Now, _: Tell<()>) -> Code {
        solver::evade(&self.rules, &self.clues, &self.guess, &self.secret, self.seed, &pulse(now))
    }
}

/// A one-shot puzzle. The answer is its secret and its guesses, if the board has puzzles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MakePuzzle {
    pub rules: Rules,
    /// Picks the puzzle.
    pub seed: u64,
}

impl Job for MakePuzzle {
    type News = ();
    type Answer = Option<(Code, Vec<Code>)>;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        solver::puzzle(&self.rules, self.seed, &pulse(now))
    }
}

/// The computer's play in a duel. The answer is `None` if it leaves its code as it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChoosePlay {
    /// What it knows.
    pub seat: Seat,
    /// How well it plays.
    pub difficulty: Difficulty,
    /// Varies its play.
    pub seed: u64,
}

impl Job for ChoosePlay {
    type News = ();
    type Answer = Result<Option<Play>, HintError>;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        solver::next_play(&self.seat, self.difficulty, self.seed, &pulse(now))
    }
}
