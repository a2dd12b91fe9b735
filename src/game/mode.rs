use super::Date;
use crate::rules::Difficulty;

/// Where a game's secret comes from, and who guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// A secret drawn at random.
    Classic,
    /// The codemaker changes the secret before each reply, among those that fit.
    Adversary,
    /// Clues that one code fits, and one guess.
    Puzzle,
    /// The code of a day.
    Daily(Date),
    /// A secret from a link.
    Challenge,
    /// Two rounds, played in turn.
    Duel(Opponent),
    /// A duel with Numer0n's items.
    ItemDuel(Opponent),
    /// One player's part of a round in a match by link.
    Match,
}

/// The second player of a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    /// The solver, at some difficulty.
    Computer(Difficulty),
    /// Someone at the same device.
    Person,
}

impl Mode {
    /// Its name in links and saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adversary => "adversary",
            Self::Puzzle => "puzzle",
            Self::Daily(_) => "daily",
            Self::Challenge => "challenge",
            Self::Duel(_) => "duel",
            Self::ItemDuel(_) => "item-duel",
            Self::Match => "match",
        }
    }

    /// The second player, if it is a duel of either kind.
    pub fn opponent(self) -> Option<Opponent> {
        match self {
            Self::Duel(opponent) | Self::ItemDuel(opponent) => Some(opponent),
            _ => None,
        }
    }

    /// The mode of this name, unless it takes more than a name to tell.
    pub fn from_name(name: &str) -> Option<Self> {
        let plain = [Self::Classic, Self::Adversary, Self::Puzzle, Self::Challenge, Self::Match];
        plain.into_iter().find(|mode| mode.name() == name)
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Self::Computer(Difficulty::default())
    }
}

impl Opponent {
    /// Every opponent, in the order in which they are offered.
    pub const ALL: [Self; 4] = [
        Self::Computer(Difficulty::Easy),
        Self::Computer(Difficulty::Medium),
        Self::Computer(Difficulty::Hard),
        Self::Person,
    ];

    /// Its name in links and saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Computer(difficulty) => difficulty.name(),
            Self::Person => "person",
        }
    }

    /// The opponent of this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opponent| opponent.name() == name)
    }
}
