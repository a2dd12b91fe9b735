//! What happens in a game: a row is played, a fact is told, or the secret is moved.

use super::{Clue, Code, EventError, Fact, Feedback, Half, Reply, Rules, Scoring, Turn};
use serde::{Deserialize, Serialize};

/// A row whose hits or blows may be unknown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PartialClue {
    /// What was played.
    pub guess: Code,
    /// The hits, if they are known.
    pub hits: Option<u8>,
    /// The blows, if they are known.
    pub blows: Option<u8>,
}

impl PartialClue {
    /// Whether `feedback` has the numbers that are known.
    #[inline]
    pub fn allows(&self, feedback: Feedback) -> bool {
        self.hits.is_none_or(|hits| hits == feedback.hits)
            && self.blows.is_none_or(|blows| blows == feedback.blows)
    }

    /// The feedback, if both numbers are known.
    pub fn feedback(&self) -> Option<Feedback> {
        Some(Feedback { hits: self.hits?, blows: self.blows? })
    }
}

impl From<Clue> for PartialClue {
    fn from(Clue { guess, feedback }: Clue) -> Self {
        Self { guess, hits: Some(feedback.hits), blows: Some(feedback.blows) }
    }
}

/// One line of a game's history. Only rows, whole or partial, use a turn.
///
/// A row or a fact speaks of the secret as it was then; a later *move* changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// A guess with its feedback.
    Row(Clue),
    /// A guess with part of its feedback.
    Partial(PartialClue),
    /// Something that was told about the secret.
    Fact(Fact),
    /// A move: the secret's symbols were rearranged, perhaps into the same order.
    Shuffle,
    /// A move: one digit became another of its half that the secret did not have.
    Change {
        /// Where, counted from 0.
        position: u8,
        /// The half of the old digit and of the new.
        half: Half,
    },
    /// A guess whose reply is other than hits and blows.
    Turn(Turn),
}

impl From<Clue> for Event {
    fn from(clue: Clue) -> Self {
        Self::Row(clue)
    }
}

/// A whole row if both numbers are known, and else a partial one.
impl From<PartialClue> for Event {
    fn from(row: PartialClue) -> Self {
        let whole = |feedback| Self::Row(Clue { guess: row.guess, feedback });
        row.feedback().map_or(Self::Partial(row), whole)
    }
}

impl From<Turn> for Event {
    fn from(turn: Turn) -> Self {
        if matches!(turn.reply, Reply::Counts { .. }) {
            turn.counts().into()
        } else {
            Self::Turn(turn)
        }
    }
}

impl From<Fact> for Event {
    fn from(fact: Fact) -> Self {
        Self::Fact(fact)
    }
}

impl Event {
    /// The guess and its reply, if this is a row of any kind.
    pub fn turn(&self) -> Option<Turn> {
        match *self {
            Self::Row(clue) => Some(clue.into()),
            Self::Partial(row) => Some(row.into()),
            Self::Turn(turn) => Some(turn),
            Self::Fact(_) | Self::Shuffle | Self::Change { .. } => None,
        }
    }

    /// That, if no part of the reply is unknown.
    #[doc(hidden)]
    pub fn whole_turn(&self) -> Option<Turn> {
        self.turn().filter(|turn| turn.reply.is_whole())
    }

    /// The guess and what is known of its hits and blows, if this is a row of any kind.
    pub fn row(&self) -> Option<PartialClue> {
        self.turn().map(|turn| turn.counts())
    }

    /// The clue, if this is a row with both its hits and its blows.
    pub fn clue(&self) -> Option<Clue> {
        if let Self::Row(clue) = *self { Some(clue) } else { None }
    }

    /// Whether it changes the secret.
    pub fn is_move(&self) -> bool {
        match self {
            Self::Row(_) | Self::Partial(_) | Self::Turn(_) | Self::Fact(_) => false,
            Self::Shuffle | Self::Change { .. } => true,
        }
    }

    /// Whether it is a row whose guess was the secret.
    pub fn is_win(&self) -> bool {
        self.turn().is_some_and(|turn| turn.is_win())
    }

    /// Whether it could have happened while `code` was the secret.
    ///
    /// For a move, [`Rules::can_become`] tells what the secret may be afterwards.
    #[inline]
    pub fn holds_for(&self, rules: &Rules, code: &Code) -> bool {
        match *self {
            Self::Row(clue) => rules.score(code, &clue.guess) == clue.feedback,
            Self::Partial(row) => row.allows(rules.score(code, &row.guess)),
            Self::Turn(turn) => turn.holds_for(rules, code),
            Self::Fact(fact) => fact.holds_for(rules, code),
            Self::Shuffle => true,
            Self::Change { position, half } => (code.symbols().get(usize::from(position)))
                .is_some_and(|&symbol| Half::of(rules.digit(symbol)) == half),
        }
    }

    /// A row of which only the guess is known.
    pub(crate) fn unscored(guess: Code) -> Self {
        Self::Partial(PartialClue { guess, hits: None, blows: None })
    }

    /// Clues, or anything else that can be an event, as events.
    #[doc(hidden)]
    pub fn list(items: &[impl Copy + Into<Self>]) -> Vec<Self> {
        items.iter().map(|&item| item.into()).collect()
    }
}

impl Rules {
    /// Checks that `event` means something on this board. It may still be untrue of every secret.
    ///
    /// A row's guess may repeat symbols, have blanks, or be missing from a list of codes, under any
    /// rules.
    pub fn check_event(&self, event: &Event) -> Result<(), EventError> {
        match *event {
            Event::Row(clue) => self.check_turn(clue.into()),
            Event::Partial(row) => self.check_turn(row.into()),
            Event::Turn(turn) => self.check_turn(turn),
            Event::Fact(fact) => fact.check(self),
            Event::Shuffle => Ok(()),
            Event::Change { position, .. } => {
                self.check_digits().and_then(|()| self.check_position(position))
            }
        }
    }

    fn check_turn(&self, Turn { mut guess, reply }: Turn) -> Result<(), EventError> {
        let blanks = guess.symbols_mut().iter_mut().filter(|peg| **peg == Code::BLANK);
        blanks.for_each(|peg| *peg = 0);
        self.check(&guess, true)?;
        match (reply, self.scoring) {
            (Reply::Marks(marking), Scoring::Each) => Ok(self.check_length(marking.marks().len())?),
            (Reply::Counts { .. }, _) | (Reply::Shared(_) | Reply::Win, Scoring::Shared) => Ok(()),
            _ => Err(EventError::OtherScoring),
        }
    }

    /// Whether `event` can find the secret as `before`, and leave it as the legal secret `after`.
    pub fn can_become(&self, before: &Code, event: &Event, after: &Code) -> bool {
        let follows = match *event {
            Event::Row(_) | Event::Partial(_) | Event::Turn(_) | Event::Fact(_) => before == after,
            Event::Shuffle => before.counts() == after.counts(),
            Event::Change { position, .. } => {
                let mut pegs = (0..).zip(before.symbols().iter().zip(after.symbols()));
                event.holds_for(self, after)
                    && pegs.all(|(index, (old, new))| match index == position {
                        true => !before.symbols().contains(new),
                        false => old == new,
                    })
            }
        };
        follows && event.holds_for(self, before) && self.check_secret(after).is_ok()
    }

    /// Whether every symbol is a digit, as sums, halves and slashes need.
    pub fn has_digits(&self) -> bool {
        self.symbols().bytes().all(|symbol| symbol.is_ascii_digit())
    }

    /// The value of the symbol with this index; 0 unless it is a digit.
    #[inline]
    pub(crate) fn digit(&self, symbol: u8) -> u8 {
        self.alphabet.digit(symbol).unwrap_or(0)
    }

    pub(super) fn check_digits(&self) -> Result<(), EventError> {
        if self.has_digits() { Ok(()) } else { Err(EventError::NeedsDigits) }
    }

    pub(super) fn check_position(&self, position: u8) -> Result<(), EventError> {
        let (position, length) = (usize::from(position) + 1, self.length());
        if position <= length { Ok(()) } else { Err(EventError::NoPosition { position, length }) }
    }
}

/// The events since the last move, which all speak of the secret as it is now.
pub fn since_last_move(events: &[Event]) -> &[Event] {
    events.rsplit(Event::is_move).next().unwrap_or_default()
}
