use super::setup::Setup;
use super::tally::is_hinted;
use crate::i18n::{Lang, Notation, t};
use code_breaker::game::{Game, Opponent, Outcome};
use code_breaker::rules::{Event, Reply, Turn};
use code_breaker::{Code, Rules};

/// A game to review, finished or not.
#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub setup: Setup,
    /// Each row, fact and move, with the number that it has on the board.
    pub events: Vec<(usize, Event)>,
    /// Once it is known, the solver can play against it.
    pub secret: Option<Code>,
    pub defeat: Option<Defeat>,
    /// The name of whoever guessed, unless that is the reader.
    pub player: Option<String>,
    pub helped: bool,
    /// The words of a game that was played elsewhere.
    pub notation: Option<Notation>,
}

/// How a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Defeat {
    OutOfGuesses,
    GaveUp,
    /// The other side of a duel found its code first.
    Beaten,
}

/// An explanation names rows by their places, so one that is switched off stays, and says nothing.
pub fn in_their_places(rules: &Rules, lines: impl Iterator<Item = Option<Event>>) -> Vec<Event> {
    let guess = Code::new(&vec![0; rules.length()]);
    let silent = guess.map(|guess| Turn { guess, reply: Reply::UNKNOWN }.into());
    lines.filter_map(|line| line.or(silent)).collect()
}

impl GameRecord {
    /// The events that get a grade, with their numbers.
    pub fn rows(&self) -> Vec<(usize, Turn)> {
        self.events.iter().filter_map(|(number, event)| Some((*number, event.turn()?))).collect()
    }

    /// All that came before the row that has this index among [`Self::rows`].
    pub fn before(&self, index: usize) -> Vec<Event> {
        let number = self.rows().get(index).map_or(0, |&(number, _)| number);
        self.events.iter().filter(|line| line.0 < number).map(|&(_, event)| event).collect()
    }

    /// The facts and moves between the row with this number and the row before it.
    pub fn asides_before(&self, number: usize) -> Vec<(usize, Event)> {
        let earlier = &self.events[..self.events.partition_point(|line| line.0 < number)];
        earlier.rsplit(|line| line.1.turn().is_some()).next().unwrap_or_default().to_vec()
    }

    /// [`Self::before`], for an explanation.
    pub fn numbered_before(&self, index: usize) -> Vec<Event> {
        let number = self.rows().get(index).map_or(0, |&(number, _)| number);
        let line = |number| self.events.iter().find(|line| line.0 == number).map(|line| line.1);
        in_their_places(&self.setup.rules, (1..number).map(line))
    }

    /// One side of a game. The secret is in it only once the game is over.
    pub fn of(lang: Lang, game: &Game, side: usize) -> Self {
        let round = &game.sides[side].round;
        Self {
            setup: Setup::from(game),
            events: (1..).zip(round.events()).collect(),
            secret: game.is_over().then(|| round.codemakers_secret()),
            defeat: match round.outcome() {
                Some(Outcome::Lost) => Some(Defeat::OutOfGuesses),
                Some(Outcome::GaveUp) => Some(Defeat::GaveUp),
                _ => game.winner().filter(|&winner| winner != side).map(|_| Defeat::Beaten),
            },
            player: match game.mode.opponent() {
                Some(Opponent::Computer(_)) if side == 1 => Some(t!(lang, "the-computer")),
                Some(Opponent::Person) => Some(lang.side(Opponent::Person, side)),
                _ => None,
            },
            helped: side == 0 && is_hinted(game),
            notation: None,
        }
    }
}
