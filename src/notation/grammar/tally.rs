//! Feedback as far as its own words settle it.

use super::{dialect::Dialect, fault::Fault};
use crate::notation::words::Side;
use crate::rules::{Code, Event, Feedback, Mark, Marking, PartialClue, Reply, Scoring, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadCounts {
    /// Its words say which number is which, and perhaps what its writer means by B.
    Named(Feedback, Option<Side>),
    /// Two numbers, hits first unless a heading casts doubt on that.
    Bare(Feedback),
    /// Its words leave no room for another way to count.
    Worded(Feedback),
    /// So many B, and nothing else.
    LoneB(u8),
    /// The one number of a game that tells hits only.
    Single(u8),
    /// The hits and the blows, as far as they are known.
    Partial(Option<u8>, Option<u8>),
    /// A mark for each position, and perhaps what its writer means by B: black stands for a hit.
    Marks(Marking, Option<Side>),
    /// A B for each position: all blows, or all black.
    OnlyB,
    /// The one number of a game that tells the shared symbols.
    Shared(u8),
}

impl ReadCounts {
    pub fn named(hits: u8, blows: u8) -> Self {
        Self::Named(Feedback { hits, blows }, None)
    }

    pub fn win(dialect: &Dialect) -> Self {
        Self::Worded(Feedback { hits: dialect.length() as u8, blows: 0 })
    }

    /// The row, given what the rest of the transcript means by B.
    pub fn settle(self, dialect: &Dialect, guess: Code, b: Option<Side>) -> Result<Event, Fault> {
        let told = |reply| Ok(Turn { guess, reply }.into());
        let all = |mark| told(Reply::Marks(std::iter::repeat_n(mark, dialect.length()).collect()));
        let (hits, blows) = match self {
            Self::Marks(marking, _) => return told(Reply::Marks(marking)),
            Self::OnlyB => return all(if b == Some(Side::Hit) { Mark::Miss } else { Mark::Blow }),
            Self::Shared(count) => return told(Reply::Shared(count)),
            _ if self == Self::win(dialect) && dialect.scores(Scoring::Each) => {
                return all(Mark::Hit);
            }
            _ if self == Self::win(dialect) && dialect.scores(Scoring::Shared) => {
                return told(Reply::Win);
            }
            Self::LoneB(count) if b.is_none() => return Err(Fault::LoneB { count }),
            Self::LoneB(blows) if b == Some(Side::Blow) => (Some(0), Some(blows)),
            Self::LoneB(hits) | Self::Single(hits) => (Some(hits), Some(0)),
            Self::Partial(hits, blows) => (hits, blows),
            _ => self.both().map(|both| (both.hits, both.blows)).unzip(),
        };
        let mut event = Event::from(PartialClue { guess, hits, blows });
        if let Some(convention) = dialect.convention.filter(|_| !matches!(self, Self::Worded(_))) {
            event = convention.event(event).ok_or(Fault::BreaksConvention { convention })?;
        }
        match event.row().filter(|_| dialect.hits_only()) {
            Some(PartialClue { blows: Some(1..), .. }) => Err(Fault::BlowsNotTold),
            Some(row @ PartialClue { hits: Some(_), .. }) => {
                Ok(PartialClue { blows: Some(0), ..row }.into())
            }
            _ => Ok(event),
        }
    }

    /// Its two numbers, if it has two.
    pub fn both(self) -> Option<Feedback> {
        match self {
            Self::Named(both, _) | Self::Bare(both) | Self::Worded(both) => Some(both),
            _ => None,
        }
    }

    /// Hits and blows together, if that is known.
    pub fn matches(self) -> Option<u8> {
        match self {
            Self::LoneB(count) | Self::Single(count) | Self::Shared(count) => Some(count),
            _ => self.both().map(Feedback::matches),
        }
    }

    pub fn is_win(self, dialect: &Dialect) -> bool {
        self.settle(dialect, Code::zeros(dialect.length()), None).is_ok_and(|row| row.is_win())
    }
}

/// Feedback with `count` on this side, and `other` on the other.
pub fn pair(side: Side, count: u8, other: u8) -> Feedback {
    match side {
        Side::Hit => Feedback { hits: count, blows: other },
        Side::Blow => Feedback { hits: other, blows: count },
    }
}
