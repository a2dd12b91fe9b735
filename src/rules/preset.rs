use super::{Alphabet, Rules, Scoring};

/// A well-known form of the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Preset {
    /// Three different digits: Hit & Blow, Numer0n.
    #[default]
    CodeBreaker,
    /// Four different digits: 1A2B, MOO.
    BullsAndCows,
    /// Four pegs in six colours, with repeats.
    Mastermind,
    /// Five pegs in eight colours, with repeats.
    SuperMastermind,
    /// Four different colours out of six.
    SixColours,
    /// Four letters from A to D, with repeats and presence scoring.
    Letters,
}

impl Preset {
    /// Every preset, the default first.
    pub const ALL: &'static [Self] = &[
        Self::CodeBreaker,
        Self::BullsAndCows,
        Self::Mastermind,
        Self::SuperMastermind,
        Self::SixColours,
        Self::Letters,
    ];

    /// The name used in links and flags.
    pub fn name(self) -> &'static str {
        match self {
            Self::CodeBreaker => "code-breaker",
            Self::BullsAndCows => "bulls-and-cows",
            Self::Mastermind => "mastermind",
            Self::SuperMastermind => "super-mastermind",
            Self::SixColours => "six-colours",
            Self::Letters => "letters",
        }
    }

    /// The preset's rules.
    pub fn rules(self) -> &'static Rules {
        use Scoring::{Presence, Standard};
        static RULES: [Rules; Preset::ALL.len()] = [
            rules(3, Alphabet::run(b'0', 10), false, Standard, Some(10)),
            rules(4, Alphabet::run(b'0', 10), false, Standard, Some(10)),
            rules(4, Alphabet::run(b'1', 6), true, Standard, Some(10)),
            rules(5, Alphabet::run(b'1', 8), true, Standard, Some(12)),
            rules(4, Alphabet::run(b'1', 6), false, Standard, Some(8)),
            rules(4, Alphabet::run(b'A', 4), true, Presence, None),
        ];
        &RULES[self as usize]
    }

    /// The preset with exactly this name.
    #[doc(hidden)]
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.name() == name)
    }

    /// The preset with exactly these rules.
    #[doc(hidden)]
    pub fn of(rules: &Rules) -> Option<Self> {
        Self::ALL.iter().copied().find(|preset| preset.rules() == rules)
    }

    /// The preset's rules with a mark for each position, which is the easy way to play it.
    #[doc(hidden)]
    pub fn eased(self) -> Rules {
        self.rules().with_scoring(Scoring::Each)
    }

    /// The preset with these rules, as it is or [eased](Self::eased).
    #[doc(hidden)]
    pub fn behind(rules: &Rules) -> Option<Self> {
        Self::of(rules)
            .or_else(|| Self::ALL.iter().copied().find(|preset| preset.eased() == *rules))
    }

    /// Whether the page draws the symbols as colours unless told otherwise.
    #[doc(hidden)]
    pub fn shown_as_colours(self) -> bool {
        matches!(self, Self::Mastermind | Self::SuperMastermind | Self::SixColours)
    }
}

const fn rules(
    length: u8,
    alphabet: Alphabet,
    repeats: bool,
    scoring: Scoring,
    max_guesses: Option<u8>,
) -> Rules {
    let (guess_repeats, leading_zero, codes, guesses) = (repeats, true, None, None);
    Rules {
        length,
        alphabet,
        repeats,
        guess_repeats,
        leading_zero,
        scoring,
        max_guesses,
        codes,
        guesses,
    }
}
