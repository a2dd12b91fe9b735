use crate::dice::Dice;
use crate::rules::{Clue, Code, CodeError, Feedback, MAX_ROWS, Rules};
use thiserror::Error;

/// One player's attempt at one secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    secret: Code,
    clues: Vec<Clue>,
    /// How many of the clues came with the round. If any did, one guess is all it has.
    given: usize,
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
        let secret = rules.random_secret(dice);
        Self { rules, secret, clues: Vec::new(), given: 0, gave_up: false }
    }

    /// A round against a chosen secret.
    pub fn with_secret(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        rules.check_secret(&secret)?;
        Ok(Self { rules, secret, clues: Vec::new(), given: 0, gave_up: false })
    }

    /// A one-shot puzzle: the rows of `guesses` are on the board, and one guess must name the secret.
    pub fn puzzle(rules: Rules, secret: Code, guesses: &[Code]) -> Result<Self, GuessError> {
        let mut round = Self::with_secret(rules, secret)?;
        round.given = guesses.len();
        guesses.iter().try_for_each(|guess| round.play(*guess).map(drop))?;
        round.outcome().map_or(Ok(round), |_| Err(GuessError::Over))
    }

    /// The rules in force.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The rows played so far.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many rows came with the round.
    pub fn given(&self) -> usize {
        self.given
    }

    /// The rows that the player has played.
    pub fn own_clues(&self) -> &[Clue] {
        &self.clues[self.given..]
    }

    /// Checks that a guess may be played now.
    pub fn check(&self, guess: &Code) -> Result<(), GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        self.rules.check_guess(guess)?;
        let played = self.clues.iter().position(|clue| clue.guess == *guess);
        played.map_or(Ok(()), |index| Err(GuessError::AlreadyPlayed { row: index + 1 }))
    }

    /// Plays one guess.
    pub fn play(&mut self, guess: Code) -> Result<Feedback, GuessError> {
        self.check(&guess)?;
        let feedback = self.rules.score(&self.secret, &guess);
        self.clues.push(Clue { guess, feedback });
        Ok(feedback)
    }

    /// The adversary's move: another secret, which is taken only if it fits every reply so far.
    pub fn switch_secret(&mut self, secret: Code) {
        if self.outcome().is_none() && self.rules.is_candidate(&secret, &self.clues) {
            self.secret = secret;
        }
    }

    /// The index of the first given row that a puzzle's answer does not fit.
    pub fn broken_clue(&self) -> Option<usize> {
        let (given, answer) = (&self.clues[..self.given], self.own_clues().first()?.guess);
        given.iter().position(|clue| self.rules.score(&answer, &clue.guess) != clue.feedback)
    }

    /// Ends a round that is still going.
    pub fn give_up(&mut self) {
        self.gave_up |= self.outcome().is_none();
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.clues.last().is_some_and(Clue::is_win) {
            Some(Outcome::Won)
        } else if self.clues.len() >= self.last_row().unwrap_or(MAX_ROWS) {
            Some(Outcome::Lost)
        } else {
            self.gave_up.then_some(Outcome::GaveUp)
        }
    }

    /// The guesses that remain, if there is a limit.
    pub fn guesses_left(&self) -> Option<usize> {
        self.last_row().map(|last| last - self.clues.len())
    }

    /// The number of the last row that may be played, if there is a limit.
    pub fn last_row(&self) -> Option<usize> {
        if self.given > 0 { Some(self.given + 1) } else { self.rules.max_guesses() }
    }

    /// The secret, for the codemaker and the save. What the player sees is `revealed_secret`.
    pub fn codemakers_secret(&self) -> Code {
        self.secret
    }

    /// The secret, once the round has ended.
    pub fn revealed_secret(&self) -> Option<Code> {
        self.outcome().map(|_| self.secret)
    }
}
