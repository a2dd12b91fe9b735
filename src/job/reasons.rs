//! The jobs that say why, and those that set graded puzzles. None of them has news.

use super::{Job, Now, Tell, pulse};
use crate::analysis::{self, Retry};
use crate::game::Date;
use crate::puzzles::{self, Aim, Puzzle};
use crate::reasons::{self, Claim, Explanation, Nudge, Overlooked};
use crate::rules::{Code, Event, Fact, Rules, Turn};
use crate::solver::HintError;
use serde::{Deserialize, Serialize};

/// The next step after some events, beyond a player's notes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindNudge {
    pub rules: Rules,
    pub events: Vec<Event>,
    /// What the player has noted.
    pub notes: Vec<Fact>,
    /// The player has just guessed, and has had no nudge since.
    pub after_guess: bool,
}

impl Job for FindNudge {
    type News = ();
    type Answer = Result<Nudge, HintError>;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        let find = if self.after_guess { reasons::nudge_on_last_row } else { reasons::nudge };
        find(&self.rules, &self.events, &self.notes, &pulse(now))
    }
}

/// The steps to the one answer, to a contradiction, or to all that is certain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explain {
    pub rules: Rules,
    pub events: Vec<Event>,
}

impl Job for Explain {
    type News = ();
    type Answer = Result<Explanation, HintError>;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        reasons::explain_with_pulse(&self.rules, &self.events, &pulse(now))
    }
}

/// What a guess will find out after some events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Why {
    pub rules: Rules,
    pub events: Vec<Event>,
    pub guess: Code,
}

impl Job for Why {
    type News = ();
    type Answer = Result<Vec<Claim>, HintError>;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        reasons::why(&self.rules, &self.events, &self.guess, &pulse(now))
    }
}

/// The certain fact that a guess went against, after the events before it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FindOverlooked {
    pub rules: Rules,
    /// What happened before the guess.
    pub events: Vec<Event>,
    pub guess: Code,
}

impl Job for FindOverlooked {
    type News = ();
    type Answer = Result<Option<Overlooked>, HintError>;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        reasons::overlooked(&self.rules, &self.events, &self.guess, &pulse(now))
    }
}

/// How good a guess would have been after some events.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TryAgain {
    pub rules: Rules,
    /// What happened before the guess.
    pub events: Vec<Event>,
    pub guess: Code,
}

impl Job for TryAgain {
    type News = ();
    type Answer = Result<Retry, HintError>;
    const HEAVY: bool = true;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        analysis::retry(&self.rules, &self.events, self.guess, &pulse(now))
    }
}

/// A puzzle that meets an aim, from a seed. There is none if the board seems to have none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SetPuzzle {
    pub rules: Rules,
    /// How hard it is to be.
    pub aim: Aim,
    /// Picks the puzzle.
    pub seed: u64,
}

impl Job for SetPuzzle {
    type News = ();
    type Answer = Option<Puzzle>;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        puzzles::make(&self.rules, self.aim, self.seed, &pulse(now))
    }
}

/// The puzzle of a day. Its tables are too long for the page's first download.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FetchPuzzle {
    pub julian_day: i32,
}

impl Job for FetchPuzzle {
    type News = ();
    type Answer = Option<Puzzle>;

    fn run(&self, _: Now, _: Tell<()>) -> Self::Answer {
        puzzles::of_day(Date::from_julian_day(self.julian_day).ok()?)
    }
}

/// The puzzle that has these rows, if exactly one code fits them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CheckPuzzle {
    pub rules: Rules,
    pub clues: Vec<Turn>,
}

impl Job for CheckPuzzle {
    type News = ();
    type Answer = Option<Puzzle>;

    fn run(&self, now: Now, _: Tell<()>) -> Self::Answer {
        puzzles::check(&self.rules, &self.clues, &pulse(now))
    }
}
