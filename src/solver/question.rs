//! What the solver is asked. There is no secret in it.

use crate::rules::{Clue, Event, Rules, Turn};
use serde::{Deserialize, Serialize};
use std::borrow::Borrow;

/// How a guess is chosen.
///
/// The four heuristics weigh every legal guess by the groups into which its feedback splits the
/// candidates. Ties go to a code that is still possible, then to the first in symbol order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// The proven best guess where the budget allows, else the strongest that can be found.
    #[default]
    Auto,
    /// The proven best guess, however long it takes.
    Optimal,
    /// The smallest largest group.
    Minimax,
    /// The smallest sum of squared group sizes.
    ExpectedSize,
    /// The highest entropy of the groups.
    Entropy,
    /// The most groups.
    MostParts,
    /// The first code that is still possible.
    First,
    /// A uniformly random code among those still possible.
    Random,
}

impl Strategy {
    /// Every strategy, the default first.
    pub const ALL: &'static [Self] = &[
        Self::Auto,
        Self::Optimal,
        Self::Minimax,
        Self::ExpectedSize,
        Self::Entropy,
        Self::MostParts,
        Self::First,
        Self::Random,
    ];

    /// The name used in links and flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Optimal => "optimal",
            Self::Minimax => "minimax",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::First => "first",
            Self::Random => "random",
        }
    }

    /// The strategy with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|strategy| strategy.name() == name)
    }
}

/// How much the solver may compute. It counts work, not time, so every device gives one answer.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Budget {
    /// How often it was multiplied by eight.
    #[serde(rename = "level")]
    raised: u8,
}

impl Budget {
    const HIGHEST: u8 = 4;

    /// Eight times this budget, unless it is the highest.
    pub fn longer(self) -> Option<Self> {
        Self::raised(self.raised.saturating_add(1))
    }

    /// The default, made [longer](Self::longer) so many times.
    #[doc(hidden)]
    pub fn raised(times: u8) -> Option<Self> {
        (times <= Self::HIGHEST).then_some(Self { raised: times })
    }

    /// This budget as a multiple of the default.
    pub(crate) fn factor(self) -> u64 {
        8_u64.pow(u32::from(self.raised.min(Self::HIGHEST)))
    }
}

/// A position, and how to choose a guess in it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// The rules; with the rows, their guess limit tells how many guesses are left.
    pub rules: Rules,
    /// What has happened, in order: rows, partial rows, facts and moves. Answers name an event by
    /// its place here.
    pub events: Vec<Event>,
    /// How to choose.
    pub strategy: Strategy,
    /// Whether to consider only guesses that could be the secret.
    pub possible_only: bool,
    /// Decides the `random` strategy's choice, and the samples on large boards.
    pub seed: u64,
    /// How much to compute.
    pub budget: Budget,
}

impl Question {
    /// Asks for the best guess that the default budget can find.
    pub fn new(rules: impl Borrow<Rules>, clues: impl Into<Vec<Clue>>) -> Self {
        Self::of_events(rules, Event::list(&clues.into()))
    }

    /// [`Question::new`], under any scoring.
    pub fn of_turns(rules: impl Borrow<Rules>, turns: impl AsRef<[Turn]>) -> Self {
        Self::of_events(rules, Event::list(turns.as_ref()))
    }

    /// [`Question::new`], for a game that is more than whole rows.
    ///
    /// ```
    /// use code_breaker::{Count, Event, Fact, Question, Rules, hint};
    ///
    /// let events = [Event::Fact(Fact::Sum { total: 19 })];
    /// let answer = hint(&Question::of_events(Rules::default(), events))?;
    /// assert_eq!(answer.count, Count::Exact(30));
    /// # Ok::<(), code_breaker::HintError>(())
    /// ```
    pub fn of_events(rules: impl Borrow<Rules>, events: impl Into<Vec<Event>>) -> Self {
        Self {
            rules: rules.borrow().clone(),
            events: events.into(),
            strategy: Strategy::default(),
            possible_only: false,
            seed: 0,
            budget: Budget::default(),
        }
    }

    /// The guesses left within the limit; past the limit a strategy plays as with none.
    #[doc(hidden)]
    pub fn guesses_left(&self) -> Option<usize> {
        let turns = self.events.iter().filter_map(Event::row).count();
        self.rules.max_guesses()?.checked_sub(turns).filter(|&left| left > 0)
    }
}
