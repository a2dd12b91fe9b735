//! Other ways to read the same rows, as neighbouring games mean them.

use super::{Clue, Event, Feedback, PartialClue, Reply, Rules, Scoring, Turn};
use serde::{Deserialize, Serialize};

/// A difference between two forms of the game that people easily overlook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Convention {
    /// The secret may repeat symbols.
    Repeats,
    /// Blows are counted by this other rule.
    Scoring(Scoring),
    /// The first number is the blows and the second the hits.
    Swapped,
    /// The second number counts the hits too.
    SecondCountsAll,
    /// The first number counts all matches, and the second the hits.
    FirstCountsAll,
}

impl Convention {
    pub(crate) const ALL: [Self; 6] = [
        Self::Repeats,
        Self::Scoring(Scoring::Presence),
        Self::Scoring(Scoring::Standard),
        Self::Swapped,
        Self::SecondCountsAll,
        Self::FirstCountsAll,
    ];

    /// Those that change how a row's two numbers are read, and leave the rules alone.
    pub const OF_NUMBERS: [Self; 3] = [Self::Swapped, Self::SecondCountsAll, Self::FirstCountsAll];

    /// The one of [`Self::OF_NUMBERS`] with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::OF_NUMBERS.into_iter().find(|convention| convention.name() == name)
    }

    /// The name used in links, flags and JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Repeats => "repeats",
            Self::Scoring(scoring) => scoring.name(),
            Self::Swapped => "swapped",
            Self::SecondCountsAll => "second-counts-all",
            Self::FirstCountsAll => "first-counts-all",
        }
    }

    /// The rules under this convention.
    pub fn rules(self, rules: Rules) -> Rules {
        match self {
            Self::Repeats => rules.with_repeats(),
            Self::Scoring(scoring) => rules.with_scoring(scoring),
            Self::Swapped | Self::SecondCountsAll | Self::FirstCountsAll => rules,
        }
    }

    /// The hits and blows that two numbers mean under this convention, if they can mean any.
    pub fn feedback(self, Feedback { hits, blows }: Feedback) -> Option<Feedback> {
        Some(match self {
            Self::Repeats | Self::Scoring(_) => Feedback { hits, blows },
            Self::Swapped => Feedback { hits: blows, blows: hits },
            Self::SecondCountsAll => Feedback { hits, blows: blows.checked_sub(hits)? },
            Self::FirstCountsAll => Feedback { hits: blows, blows: hits.checked_sub(blows)? },
        })
    }

    /// The event with its row converted, if it can be. A count of all matches alone cannot.
    pub fn event(self, event: Event) -> Option<Event> {
        let Some(Turn { guess, reply: reply @ Reply::Counts { hits: first, blows: second } }) =
            event.turn()
        else {
            return Some(event);
        };
        if let Some(numbers) = reply.feedback() {
            return Some(Clue { guess, feedback: self.feedback(numbers)? }.into());
        }
        let (hits, blows) = match self {
            Self::Repeats | Self::Scoring(_) => (first, second),
            Self::Swapped => (second, first),
            Self::SecondCountsAll => second.is_none().then_some((first, None))?,
            Self::FirstCountsAll => first.is_none().then_some((second, None))?,
        };
        Some(PartialClue { guess, hits, blows }.into())
    }

    /// Every event converted, if each can be.
    pub fn events(self, events: &[Event]) -> Option<Vec<Event>> {
        events.iter().map(|&event| self.event(event)).collect()
    }
}
