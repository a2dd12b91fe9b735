//! The board, its rows and the end of a game.

use super::{Lang, Notation, Told, t};
use crate::game::{Outcome, Round};

impl Lang {
    /// `Guess 4 of 10`
    pub fn turn(self, round: &Round) -> String {
        let turn = round.clues().len() + 1;
        match round.last_row() {
            None => t!(self, "turn-number", turn = turn),
            Some(limit) if turn == limit => t!(self, "last-turn"),
            Some(limit) => t!(self, "turn-of", turn = turn, limit = limit),
        }
    }

    pub fn outcome(self, outcome: Outcome, round: &Round) -> String {
        match (outcome, round.given() > 0) {
            (Outcome::Won, false) => t!(self, "won-in-guesses", n = round.clues().len()),
            (Outcome::Won, true) => t!(self, "puzzle-solved"),
            (Outcome::Lost, false) => t!(self, "out-of-guesses"),
            (Outcome::Lost, true) => t!(self, "puzzle-missed"),
            (Outcome::GaveUp, _) => t!(self, "gave-up"),
        }
    }

    /// The last move and where it leaves the round, for a screen reader.
    pub fn last_move(self, round: &Round) -> String {
        let text = |code| round.rules().format_code(&code);
        let outcome = round.outcome();
        // A puzzle that was missed can be tried again, so its answer gets no pegs.
        let is_told = !round.is_missed();
        let row = round.clues().last().filter(|_| is_told && outcome != Some(Outcome::GaveUp));
        let secret = round.revealed_secret().filter(|_| is_told && outcome != Some(Outcome::Won));
        let sentences = [
            row.map(|clue| {
                self.sentence(&self.row(&text(clue.guess), Told::of(round.rules(), clue.reply)))
            }),
            match outcome {
                Some(outcome) => Some(self.outcome(outcome, round)),
                None => round.guesses_left().map(|left| t!(self, "guesses-left", n = left)),
            },
            self.broken_clue(round, Notation::Words),
            secret.map(|secret| self.sentence(&[t!(self, "secret-was"), text(secret)].join(" "))),
        ];
        self.sentences(sentences.into_iter().flatten())
    }
}
