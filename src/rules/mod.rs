//! What a game is played with: rules, codes, feedback, scoring and events.

mod alphabet;
mod builder;
mod code;
mod code_list;
mod condition;
mod convention;
mod difficulty;
mod error;
mod event;
mod fact;
mod item;
mod marking;
mod options;
mod preset;
mod replies;
mod scoring;
mod secrets;
mod text;
mod turn;

use alphabet::Alphabet;
pub use builder::RulesBuilder;
pub use code::{Code, MAX_LENGTH, MAX_SYMBOLS};
pub use code_list::MAX_CODES;
use code_list::WrittenCodes;
pub use condition::{Condition, Relation};
pub use convention::Convention;
pub use difficulty::Difficulty;
pub use error::{CodeError, EventError, RulesError};
pub use event::{Event, PartialClue, since_last_move};
pub use fact::{Fact, Half};
pub use item::{Duty, Hand, Item, LONGEST_WITH_ITEMS, Play, Seat};
pub use marking::{Mark, Marking};
pub use options::{MAX_GUESS_LIMIT, RuleOptions};
pub use preset::Preset;
use rustc_hash::FxHashMap;
pub use scoring::{Clue, Feedback, Scoring};
use std::sync::Arc;
pub use text::fold;
pub use turn::{Reply, Turn};

/// The most rows a game holds.
pub const MAX_ROWS: usize = 1000;

/// Rules that can be played. They come from a [`Preset`], a [`RulesBuilder`] or [`RuleOptions`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    length: u8,
    alphabet: Alphabet,
    repeats: bool,
    guess_repeats: bool,
    leading_zero: bool,
    scoring: Scoring,
    max_guesses: Option<u8>,
    codes: Option<Arc<[Code]>>,
    /// The codes and the other guesses together, if there are others.
    guesses: Option<Arc<[Code]>>,
}

impl Default for Rules {
    fn default() -> Self {
        Preset::default().rules().clone()
    }
}

impl Rules {
    /// The number of positions.
    pub fn length(&self) -> usize {
        usize::from(self.length)
    }

    /// The symbols in their order, as ASCII digits and capitals.
    pub fn symbols(&self) -> &str {
        self.alphabet.as_str()
    }

    /// The number of symbols.
    pub fn symbol_count(&self) -> usize {
        self.alphabet.len()
    }

    /// Whether the secret may repeat a symbol.
    pub fn repeats(&self) -> bool {
        self.repeats
    }

    /// Whether a guess may repeat a symbol.
    pub fn guess_repeats(&self) -> bool {
        self.guess_repeats
    }

    /// Whether the secret may start with `0`. A guess always may.
    pub fn leading_zero(&self) -> bool {
        self.leading_zero
    }

    /// What the codemaker tells.
    pub fn scoring(&self) -> Scoring {
        self.scoring
    }

    /// How many guesses a player has, if there is a limit.
    pub fn max_guesses(&self) -> Option<usize> {
        self.max_guesses.map(usize::from)
    }

    /// The only codes that can be the secret, in symbol order, if there is a list.
    #[inline]
    pub fn codes(&self) -> Option<&[Code]> {
        self.codes.as_deref()
    }

    /// The only codes that can be guessed, in symbol order: those of [`Self::codes`], and maybe more.
    #[inline]
    pub fn guesses(&self) -> Option<&[Code]> {
        self.guesses.as_deref().or(self.codes())
    }

    /// The same rules without a guess limit.
    #[doc(hidden)]
    #[must_use]
    pub fn without_limit(&self) -> Self {
        Self { max_guesses: None, ..self.clone() }
    }

    /// The same board, on which any code may be hidden or played.
    #[doc(hidden)]
    #[must_use]
    pub fn without_lists(&self) -> Self {
        Self { codes: None, guesses: None, ..self.clone() }
    }

    /// These rules with the lists of `other`, which has the same length and symbols.
    #[doc(hidden)]
    #[must_use]
    pub fn with_lists_of(&self, other: &Self) -> Self {
        Self { codes: other.codes.clone(), guesses: other.guesses.clone(), ..self.clone() }
    }

    pub(crate) fn with_limit(&self, guesses: u8) -> Self {
        Self { max_guesses: Some(guesses), ..self.clone() }
    }

    pub(crate) fn with_repeats(&self) -> Self {
        Self { repeats: true, guess_repeats: true, ..self.clone() }
    }

    /// `None` if the symbols are too few for that.
    pub(crate) fn without_repeats(&self) -> Option<Self> {
        (self.length() <= self.symbol_count()).then(|| Self { repeats: false, ..self.clone() })
    }

    pub(crate) fn with_scoring(&self, scoring: Scoring) -> Self {
        Self { scoring, ..self.clone() }
    }

    /// The hits and blows of `guess` against `secret`. Under presence scoring the order matters.
    pub fn score(&self, secret: &Code, guess: &Code) -> Feedback {
        self.scoring.score(secret, guess)
    }

    /// What the codemaker says to `guess` when `secret` is hidden.
    #[inline]
    pub fn reply(&self, secret: &Code, guess: &Code) -> Reply {
        self.scoring.reply(secret, guess)
    }

    /// `guess` with that reply.
    #[inline]
    pub fn turn(&self, secret: &Code, guess: &Code) -> Turn {
        Turn { guess: *guess, reply: self.reply(secret, guess) }
    }

    /// Checks that `code` may be played.
    pub fn check_guess(&self, code: &Code) -> Result<(), CodeError> {
        // With a list, repeats are no rule of their own.
        self.check(code, self.guess_repeats || self.codes.is_some())?;
        check_listed(self.guesses(), code)
    }

    /// Checks that `code` may be the secret.
    pub fn check_secret(&self, code: &Code) -> Result<(), CodeError> {
        self.check(code, self.repeats)?;
        if self.banned_first() == Some(code.symbols()[0]) {
            return Err(CodeError::LeadingZero);
        }
        check_listed(self.codes(), code)
    }

    pub(crate) fn check(&self, code: &Code, repeats: bool) -> Result<(), CodeError> {
        self.check_length(code.symbols().len())?;
        if let Some(&index) =
            code.symbols().iter().find(|&&s| usize::from(s) >= self.symbol_count())
        {
            return Err(CodeError::UnknownSymbol { symbol: self.symbol_char(index) });
        }
        match code.repeated_symbol().filter(|_| !repeats) {
            Some(index) => Err(CodeError::RepeatedSymbol { symbol: self.symbol_char(index) }),
            None => Ok(()),
        }
    }

    pub(crate) fn check_length(&self, found: usize) -> Result<(), CodeError> {
        let length = self.length();
        match found.cmp(&length) {
            std::cmp::Ordering::Less => Err(CodeError::TooShort { found, length }),
            std::cmp::Ordering::Greater => Err(CodeError::TooLong { found, length }),
            std::cmp::Ordering::Equal => Ok(()),
        }
    }

    /// The symbol that the secret cannot start with.
    pub(crate) fn banned_first(&self) -> Option<u8> {
        if self.leading_zero { None } else { self.symbol_index('0') }
    }

    /// `codes` by the reply that each would give to `guess`, in their order.
    pub(crate) fn divide(&self, codes: &[Code], guess: &Code) -> Vec<(Reply, Vec<Code>)> {
        let (mut groups, mut by_marks) = (Vec::<(Reply, Vec<Code>)>::new(), FxHashMap::default());
        for code in codes {
            let reply = self.reply(code, guess);
            let number = match reply {
                // Marks can make thousands of groups. The other replies are quicker to look through.
                Reply::Marks(marking) => *by_marks.entry(marking).or_insert(groups.len()),
                _ => groups.iter().position(|(it, _)| *it == reply).unwrap_or(groups.len()),
            };
            match groups.get_mut(number) {
                Some((_, group)) => group.push(*code),
                None => groups.push((reply, vec![*code])),
            }
        }
        groups
    }

    /// Whether `code` is a legal secret that fits `clues`.
    pub(crate) fn is_candidate(&self, code: &Code, clues: &[Turn]) -> bool {
        self.check_secret(code).is_ok() && self.fits(code, clues)
    }

    /// Whether `code`, as the secret, would have given every one of `clues`.
    pub(crate) fn fits(&self, code: &Code, clues: &[Turn]) -> bool {
        clues.iter().all(|clue| clue.holds_for(self, code))
    }
}

fn check_listed(list: Option<&[Code]>, code: &Code) -> Result<(), CodeError> {
    let is_missing = list.is_some_and(|codes| codes.binary_search(code).is_err());
    if is_missing { Err(CodeError::NotListed) } else { Ok(()) }
}

/// The indices of the set bits, lowest first.
#[inline]
pub(crate) fn bits(mask: impl Into<u64>) -> impl Iterator<Item = usize> {
    let mut mask: u64 = mask.into();
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        index
    })
}
