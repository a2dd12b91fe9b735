use super::{Code, Marking, Reply};
use serde::{Deserialize, Serialize};

/// The hits and blows of a guess. A [`Reply`] is what the codemaker tells, under any scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Feedback {
    /// Symbols in the right place.
    pub hits: u8,
    /// Symbols of the secret in a wrong place.
    pub blows: u8,
}

impl Feedback {
    /// Hits and blows together.
    pub(crate) fn matches(self) -> u8 {
        self.hits.saturating_add(self.blows)
    }
}

/// A guess with its hits and blows. A [`Turn`](super::Turn) is a row under any scoring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clue {
    /// What was played.
    pub guess: Code,
    /// What the codemaker replied.
    pub feedback: Feedback,
}

impl Clue {
    /// Whether the guess was the secret.
    pub fn is_win(&self) -> bool {
        usize::from(self.feedback.hits) == self.guess.symbols().len()
    }
}

/// What the codemaker tells of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scoring {
    /// Each peg of the secret answers at most one peg of the guess.
    Standard,
    /// Every guess peg that is no hit, and whose symbol is anywhere in the secret, is a blow.
    Presence,
    /// Blows are never told: all feedback has 0 of them.
    Hits,
    /// As standard, but each position is told apart: green, yellow or grey.
    Each,
    /// As standard, but hits and blows are told as one number. An anagram gets the highest.
    Shared,
}

impl Scoring {
    /// Every way of scoring, the usual one first.
    pub const ALL: &'static [Self] =
        &[Self::Standard, Self::Presence, Self::Hits, Self::Each, Self::Shared];

    /// The name used in links and flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Presence => "presence",
            Self::Hits => "hits",
            Self::Each => "each",
            Self::Shared => "shared",
        }
    }

    /// Whether blows count for anything, be it as a number, as marks or in a sum.
    #[inline]
    pub fn tells_blows(self) -> bool {
        self != Self::Hits
    }

    /// The hits and blows that one symbol earns, from how often each code has it.
    ///
    /// Where blows are not told, that earns nothing.
    #[inline]
    pub(crate) fn matches(self, in_secret: u8, in_guess: u8) -> u8 {
        match self {
            Self::Standard | Self::Each | Self::Shared => in_secret.min(in_guess),
            Self::Presence if in_secret > 0 => in_guess,
            Self::Presence | Self::Hits => 0,
        }
    }

    /// What the codemaker tells.
    #[inline]
    pub(crate) fn reply(self, secret: &Code, guess: &Code) -> Reply {
        match self {
            Self::Standard | Self::Presence | Self::Hits => self.score(secret, guess).into(),
            Self::Each => Reply::Marks(Marking::of(secret, guess)),
            Self::Shared if secret == guess => Reply::Win,
            Self::Shared => Reply::Shared(self.score(secret, guess).matches()),
        }
    }

    /// The plain scorer, which every faster one is tested against.
    #[inline]
    pub(crate) fn score(self, secret: &Code, guess: &Code) -> Feedback {
        let mut unanswered = secret.counts();
        let (mut hits, mut matches) = (0, 0);
        for (&hidden, &played) in secret.symbols().iter().zip(guess.symbols()) {
            // A blank has no count.
            let Some(pegs) = unanswered.get_mut(usize::from(played)) else { continue };
            hits += u8::from(hidden == played);
            let found = u8::from(*pegs > 0);
            matches += found;
            if self != Self::Presence {
                *pegs -= found;
            }
        }
        Feedback { hits, blows: if self.tells_blows() { matches - hits } else { 0 } }
    }
}
