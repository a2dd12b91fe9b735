use serde::{Deserialize, Serialize};

/// How well the computer plays in a duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// Minds the latest reply, and overlooks most of the others.
    Easy,
    /// Now and then overlooks an earlier reply.
    #[default]
    Medium,
    /// Plays the best that it can find in about a second, for the turns that it has left.
    Hard,
}

impl Difficulty {
    /// Every difficulty, the weakest first.
    pub const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The name used in links and saves.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The difficulty with this name.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|difficulty| difficulty.name() == name)
    }
}
