//! A row under any scoring: a guess, and the reply to it as far as that is known.

use super::{Clue, Code, Condition, Fact, Feedback, Mark, Marking, PartialClue, Rules};
use serde::{Deserialize, Serialize};
use std::iter::repeat_n;

/// What the codemaker says to a guess. [`Rules::reply`] gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reply {
    /// Hits and blows. They mean something under every scoring.
    Counts {
        /// The hits, if they are known.
        hits: Option<u8>,
        /// The blows, if they are known.
        blows: Option<u8>,
    },
    /// Under `each` scoring: a mark for each position.
    Marks(Marking),
    /// Under `shared` scoring: the guess is not the secret, and has so many hits and blows in all.
    Shared(u8),
    /// Under `shared` scoring: the guess is the secret.
    Win,
}

impl Reply {
    /// The reply of a row of which only the guess is known.
    pub const UNKNOWN: Self = Self::Counts { hits: None, blows: None };

    /// The hits and the blows, if that is what it is and both are known.
    pub fn feedback(self) -> Option<Feedback> {
        let Self::Counts { hits, blows } = self else { return None };
        Some(Feedback { hits: hits?, blows: blows? })
    }

    /// The marks, if that is what it is.
    pub fn marking(self) -> Option<Marking> {
        if let Self::Marks(marking) = self { Some(marking) } else { None }
    }

    /// The reply as so many pegs: its marks, or else its hits and then its blows.
    #[doc(hidden)]
    pub fn pegs(self, length: usize) -> Vec<Mark> {
        let [hits, blows] = match self {
            Self::Marks(marking) => return marking.marks().collect(),
            Self::Counts { hits, blows } => [hits, blows].map(|count| count.unwrap_or(0).into()),
            Self::Shared(matches) => [0, matches.into()],
            Self::Win => [length, 0],
        };
        let pegs = repeat_n(Mark::Hit, hits).chain(repeat_n(Mark::Blow, blows));
        pegs.chain(repeat_n(Mark::Miss, length)).take(length).collect()
    }

    /// Whether no part of it is unknown.
    pub fn is_whole(self) -> bool {
        !matches!(self, Self::Counts { hits: None, .. } | Self::Counts { blows: None, .. })
    }
}

impl From<Feedback> for Reply {
    #[inline]
    fn from(Feedback { hits, blows }: Feedback) -> Self {
        Self::Counts { hits: Some(hits), blows: Some(blows) }
    }
}

/// A guess with its reply: one row of a game, under any scoring.
///
/// ```
/// use code_breaker::{Count, Preset, Question, Scoring, hint};
///
/// let rules = Preset::Mastermind.builder().scoring(Scoring::Each).build()?;
/// let turn = rules.turn(&rules.parse_code("1234")?, &rules.parse_code("1122")?);
/// assert_eq!(rules.format_reply(turn.reply), "H-B-");
/// assert_eq!(hint(&Question::of_turns(rules, [turn]))?.count, Count::Exact(16));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Turn {
    /// What was played.
    pub guess: Code,
    /// What the codemaker replied.
    pub reply: Reply,
}

impl From<Clue> for Turn {
    fn from(Clue { guess, feedback }: Clue) -> Self {
        Self { guess, reply: feedback.into() }
    }
}

impl From<PartialClue> for Turn {
    fn from(PartialClue { guess, hits, blows }: PartialClue) -> Self {
        Self { guess, reply: Reply::Counts { hits, blows } }
    }
}

impl Turn {
    /// Whether the guess was the secret.
    pub fn is_win(&self) -> bool {
        self.counts().hits == Some(self.length())
    }

    /// The hits and the blows, as far as the reply tells them.
    pub fn counts(&self) -> PartialClue {
        let both = |Feedback { hits, blows }| (Some(hits), Some(blows));
        let (hits, blows) = match self.reply {
            Reply::Counts { hits, blows } => (hits, blows),
            Reply::Marks(marking) => both(marking.counts()),
            Reply::Shared(0) => (Some(0), Some(0)),
            Reply::Shared(_) => (None, None),
            Reply::Win => (Some(self.length()), Some(0)),
        };
        PartialClue { guess: self.guess, hits, blows }
    }

    /// Hits and blows together, if the reply tells that.
    pub fn matches(&self) -> Option<u8> {
        match self.reply {
            Reply::Shared(matches) => Some(matches),
            _ => self.counts().feedback().map(Feedback::matches),
        }
    }

    /// This row as `secret` would have answered it, with the same parts unknown.
    #[inline]
    #[must_use]
    pub fn told_of(self, rules: &Rules, secret: &Code) -> Self {
        let Reply::Counts { hits, blows } = self.reply else {
            return rules.turn(secret, &self.guess);
        };
        let true_counts = rules.score(secret, &self.guess);
        let (hits, blows) = (hits.and(Some(true_counts.hits)), blows.and(Some(true_counts.blows)));
        Self { reply: Reply::Counts { hits, blows }, ..self }
    }

    /// Whether `code`, as the secret, would have given this reply.
    #[inline]
    pub fn holds_for(&self, rules: &Rules, code: &Code) -> bool {
        self.told_of(rules, code).reply == self.reply
    }

    /// All that its marks say of `symbol`: first how often the secret has it, and then where.
    pub(crate) fn facts_of(&self, symbol: u8) -> Vec<Fact> {
        let marks = self.reply.marking().into_iter().flat_map(Marking::marks);
        let pegs = (0..).zip(marks).zip(self.guess.symbols());
        let own: Vec<(u8, Mark)> = pegs.filter(|(_, peg)| **peg == symbol).map(|it| it.0).collect();
        let has = |wanted| own.iter().any(|&(_, mark)| mark == wanted);
        let times = own.iter().filter(|(_, mark)| *mark != Mark::Miss).count() as u8;
        let how_often = match (times, has(Mark::Miss)) {
            (0, true) => return vec![Fact::Absent { symbol }],
            (_, true) => Some(Fact::Is(Condition::Exactly { symbol, times })),
            _ if !has(Mark::Blow) => None,
            (1, false) => Some(Fact::Present { symbol }),
            (_, false) => Some(Fact::Is(Condition::AtLeast { symbol, times })),
        };
        let place = |&(position, mark): &(u8, Mark)| match mark {
            Mark::Hit => Fact::At { position, symbol },
            Mark::Blow | Mark::Miss => Fact::NotAt { position, symbol },
        };
        how_often.into_iter().chain(own.iter().map(place)).collect()
    }

    /// All that its marks say, if it has marks. A symbol's facts stand together.
    #[doc(hidden)]
    pub fn facts(&self) -> Vec<Fact> {
        (0..Code::BLANK).flat_map(|symbol| self.facts_of(symbol)).collect()
    }

    fn length(&self) -> u8 {
        self.guess.symbols().len() as u8
    }
}
