//! A whole game of any mode, as it lies on the table: one round, or a duel's two.

use super::{GuessError, Items, Mode, Outcome, Round};
use crate::rules::{Code, Reply, Rules};

/// A game, in progress or over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    /// Tells it from every other game, on any device.
    pub id: String,
    /// The kind of game.
    pub mode: Mode,
    /// Whether the symbols are drawn as colours.
    pub colours: bool,
    /// When it began or had its last move, in milliseconds since 1970.
    pub time: u64,
    /// A day's code or puzzle that was not played on its own day, and so is no part of a streak.
    pub late: bool,
    /// The rating of a puzzle, if this is the first try at it.
    pub rating: Option<u16>,
    /// The player, and in a duel the opponent, each with the round in which they guess.
    pub sides: Vec<Side>,
    /// The course of a duel with items.
    pub items: Option<Box<Items>>,
}

/// One guesser's part of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Side {
    /// The secret that this side seeks, and its guesses.
    pub round: Round,
    /// The rows, counted from 1, for which the player had a hint, a nudge or warnings.
    pub hints: Vec<usize>,
    /// What is written down but not played.
    pub scratch: Scratch,
}

/// A guesser's unplayed work, in the board's symbols.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Scratch {
    /// The half-typed guess, with `_` for a gap.
    pub draft: String,
    /// The symbols noted as ruled out.
    pub ruled_out: String,
    /// The symbols noted as certain.
    pub certain: String,
    /// The symbols crossed out at each position, such as `12//3`.
    pub not_at: String,
    /// The symbols pinned to each position, in the same form.
    pub at: String,
}

impl From<Round> for Side {
    fn from(round: Round) -> Self {
        Self { round, hints: Vec::new(), scratch: Scratch::default() }
    }
}

impl Side {
    /// Marks the next row as played with help.
    pub fn note_help(&mut self) {
        let row = self.round.clues().len() + 1;
        if !self.hints.contains(&row) {
            self.hints.push(row);
        }
    }
}

impl Game {
    /// A game of one round. A duel pushes its second side.
    pub fn new(id: String, mode: Mode, colours: bool, time: u64, round: Round) -> Self {
        let sides = vec![round.into()];
        Self { id, mode, colours, time, late: false, rating: None, sides, items: None }
    }

    /// The first player's round.
    pub fn round(&self) -> &Round {
        &self.sides[0].round
    }

    /// The rules of every round.
    pub fn rules(&self) -> &Rules {
        self.round().rules()
    }

    /// The side that guesses next, unless the game is over. A duel's second player always gets
    /// an answering turn.
    pub fn turn(&self) -> Option<usize> {
        let rounds = || self.sides.iter().map(|side| &side.round);
        if rounds().any(|round| round.outcome() == Some(Outcome::GaveUp)) {
            return None;
        } else if let Some(items) = &self.items {
            return items.caller();
        }
        let behind = rounds().position(|round| round.clues().len() < self.round().clues().len());
        behind.or_else(|| rounds().all(|round| round.outcome().is_none()).then_some(0))
    }

    /// Plays a guess for the side whose turn it is.
    pub fn play(&mut self, guess: Code) -> Result<Reply, GuessError> {
        let turn = self.turn().ok_or(GuessError::Over)?;
        match &mut self.items {
            Some(items) => items.call(&mut self.sides, turn, guess),
            None => self.sides[turn].round.play(guess),
        }
    }

    /// Whether nobody guesses any more.
    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    /// Whether a guess or an item has been played, and the game goes on.
    pub fn in_progress(&self) -> bool {
        let has_played = self.items.as_ref().is_some_and(|items| !items.plays().is_empty());
        (has_played || !self.round().own_clues().is_empty()) && !self.is_over()
    }

    /// The side that has won a game that is over: none after a loss alone, or a drawn duel.
    pub fn winner(&self) -> Option<usize> {
        let ended =
            |side: usize, how| self.sides.get(side).is_some_and(|s| s.round.outcome() == Some(how));
        let won = |side: usize| {
            ended(1 - side, Outcome::GaveUp) && side < self.sides.len()
                || ended(side, Outcome::Won) && !ended(1 - side, Outcome::Won)
        };
        (0..2).find(|&side| self.is_over() && won(side))
    }
}
