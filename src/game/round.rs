use crate::dice::Dice;
use crate::rules::{Code, CodeError, Event, MAX_ROWS, Reply, Rules, Turn};
use thiserror::Error;

/// One player's attempt at one secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    secret: Code,
    clues: Vec<Turn>,
    /// How many of the clues came with the round. If any did, one guess is all it has.
    given: usize,
    gave_up: bool,
    /// The facts and moves of a duel's items, each with the number of rows before it.
    asides: Vec<(usize, Event)>,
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
        /// Its place among the round's events, counted from 1.
        row: usize,
    },
    /// The round has ended.
    #[error("the game is over")]
    Over,
    /// A duel is at another step, or the side lacks the item.
    #[error("that cannot be done now")]
    NotNow,
    /// The new code is no rearrangement of the old.
    #[error("a shuffle keeps the same digits")]
    NotAShuffle,
    /// The new code is not the old with one new digit of the same half.
    #[error("a change replaces one digit by a new one of its half")]
    NotAChange,
}

impl Round {
    /// A round against a uniformly drawn secret.
    pub fn new(rules: Rules, dice: &mut Dice) -> Self {
        Self::unplayed(rules.clone(), rules.random_secret(dice))
    }

    fn unplayed(rules: Rules, secret: Code) -> Self {
        Self { rules, secret, clues: Vec::new(), given: 0, gave_up: false, asides: Vec::new() }
    }

    /// A round against a chosen secret.
    pub fn with_secret(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        rules.check_secret(&secret)?;
        Ok(Self::unplayed(rules, secret))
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
    pub fn clues(&self) -> &[Turn] {
        &self.clues
    }

    /// The rows, and among them what a duel's items have told and done.
    pub fn events(&self) -> Vec<Event> {
        let mut events = Event::list(&self.clues);
        self.asides.iter().rev().for_each(|&(rows, event)| events.insert(rows, event));
        events
    }

    /// Adds a fact, or a move with the `secret` that it leaves. The caller has checked it.
    pub(super) fn add_aside(&mut self, event: Event, secret: Code) {
        self.asides.push((self.clues.len(), event));
        self.secret = secret;
    }

    /// How many rows came with the round.
    pub fn given(&self) -> usize {
        self.given
    }

    /// The rows that the player has played.
    pub fn own_clues(&self) -> &[Turn] {
        &self.clues[self.given..]
    }

    /// Checks that a guess may be played now.
    pub fn check(&self, guess: &Code) -> Result<(), GuessError> {
        if self.outcome().is_some() {
            return Err(GuessError::Over);
        }
        self.rules.check_guess(guess)?;
        // A secret that has moved may give an old guess a new reply.
        let moved = self.asides.iter().rfind(|(_, event)| event.is_move());
        let mut rows = moved.map_or(0, |&(rows, _)| rows)..self.clues.len();
        let Some(index) = rows.find(|&index| self.clues[index].guess == *guess) else {
            return Ok(());
        };
        let asides = self.asides.iter().filter(|&&(rows, _)| rows <= index).count();
        Err(GuessError::AlreadyPlayed { row: index + asides + 1 })
    }

    /// Plays one guess.
    pub fn play(&mut self, guess: Code) -> Result<Reply, GuessError> {
        self.check(&guess)?;
        let reply = self.rules.reply(&self.secret, &guess);
        self.clues.push(Turn { guess, reply });
        Ok(reply)
    }

    /// The adversary's move: another secret, which is taken only if it fits every reply so far.
    pub fn switch_secret(&mut self, secret: Code) {
        if self.outcome().is_none() && self.rules.is_candidate(&secret, &self.clues) {
            self.secret = secret;
        }
    }

    /// Whether it is a puzzle that got a wrong answer.
    pub fn is_missed(&self) -> bool {
        self.given > 0 && self.outcome() == Some(Outcome::Lost)
    }

    /// The index of the first given row that a puzzle's answer does not fit.
    pub fn broken_clue(&self) -> Option<usize> {
        let (given, answer) = (&self.clues[..self.given], self.own_clues().first()?.guess);
        given.iter().position(|clue| self.rules.reply(&answer, &clue.guess) != clue.reply)
    }

    /// Ends a round that is still going.
    pub fn give_up(&mut self) {
        self.gave_up |= self.outcome().is_none();
    }

    /// How the round ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        if self.clues.last().is_some_and(Turn::is_win) {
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
