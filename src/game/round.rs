use crate::dice::Dice;
use crate::rules::{Clue, Code, CodeError, Feedback, MAX_ROWS, Rules};
use thiserror::Error;

/// One player's attempt at one secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    secret: Code,
    clues: Vec<Clue>,
    gave_up: bool,
}

/// How a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The last guess was the secret.
    Won,
    /// The guesses ran out.
    Lost,
    /// The player asked for the secret.
    GaveUp,
}

/// Why a guess was not played. It costs no turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum GuessError {
    /// The guess breaks the rules.
    #[error(transparent)]
    Code(#[from] CodeError),
    /// The same guess stands in the history.
    #[error("already played in row {row}")]
    AlreadyPlayed {
        /// Its row, counted from 1.
        row: usize,
    },
    /// The round has ended.
    #[error("the game is over")]
    Over,
}

impl Round {
    /// A round against a uniformly drawn secret.
    pub fn new(rules: Rules, dice: &mut Dice) -> Self {
        Self { rules, secret: rules.random_secret(dice), clues: Vec::new(), gave_up: false }
    }

    /// A round against a chosen secret.
    pub fn with_secret(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        rules.check_secret(&secret)?;
        Ok(Self { rules, secret, clues: Vec::new(), gave_up: false })
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rows played so far.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Plays one guess.
    pub fn play(&mut self, guess: Code) -> Result<Feedback, GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        self.rules.check_guess(&guess)?;
        if let Some(index) = self.clues.iter().position(|clue| clue.guess == guess) {
            return Err(GuessError::AlreadyPlayed { row: index + 1 });
        }
        let feedback = self.rules.score(&self.secret, &guess);
        self.clues.push(Clue { guess, feedback });
        Ok(feedback)
    }

    /// Ends a round that is still going.
    pub fn give_up(&mut self) {
        self.gave_up |= self.outcome().is_none();
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.clues.last().is_some_and(Clue::is_win) {
            Some(Outcome::Won)
        } else if self.clues.len() >= self.rules.max_guesses().unwrap_or(MAX_ROWS) {
            Some(Outcome::Lost)
        } else {
            self.gave_up.then_some(Outcome::GaveUp)
        }
    }

    /// The guesses that remain, if there is a limit.
    pub fn guesses_left(&self) -> Option<usize> {
        self.rules.max_guesses().map(|limit| limit - self.clues.len())
    }

    /// The secret, once the round has ended.
    pub fn revealed_secret(&self) -> Option<Code> {
        self.outcome().map(|_| self.secret)
    }
}
