//! The games that people come from. A card sets the rules, and the words and pegs of the feedback.

use crate::i18n::{Lang, Notation, t};
use crate::services::dictionary;
use crate::state::rules_form::Asking;
use crate::state::setup::Setup;
use code_breaker::{Event, Preset, Rules, Scoring, Turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Card {
    Padlock,
    Mastermind,
    BullsAndCows,
    Numer0n,
    HitAndBlow,
    Passwords,
    Tiles,
    Words,
}

impl Card {
    pub const ALL: [Self; 8] = [
        Self::Padlock,
        Self::Mastermind,
        Self::BullsAndCows,
        Self::Numer0n,
        Self::HitAndBlow,
        Self::Passwords,
        Self::Tiles,
        Self::Words,
    ];

    /// Its name in a link, and in the style sheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::Padlock => "padlock",
            Self::Mastermind => "mastermind",
            Self::BullsAndCows => "bulls-and-cows",
            Self::Numer0n => "numer0n",
            Self::HitAndBlow => "hit-and-blow",
            Self::Passwords => "passwords",
            Self::Tiles => "green-yellow-grey",
            Self::Words => "word-game",
        }
    }

    /// The usual rules of its game. A list of passwords is the user's to give.
    pub fn setup(self) -> Setup {
        let custom = |options: &[(&str, &str)], colours| {
            let rules =
                Rules::from_options(options.iter().copied()).expect("these rules are valid");
            Setup { rules, colours }
        };
        let setup = match self {
            Self::Padlock | Self::Numer0n => Preset::CodeBreaker.into(),
            Self::BullsAndCows => Preset::BullsAndCows.into(),
            Self::Mastermind => custom(&[("preset", "mastermind"), ("symbols", "RBYGWK")], true),
            Self::HitAndBlow => custom(&[("preset", "six-colours"), ("symbols", "BRGYIW")], true),
            Self::Passwords => custom(&[("preset", "letters"), ("scoring", "hits")], false),
            Self::Tiles => {
                custom(&[("length", "4"), ("repeats", "yes"), ("scoring", "each")], false)
            }
            Self::Words => custom(
                &[("length", "5"), ("symbols", "A-Z"), ("repeats", "yes"), ("scoring", "each")],
                false,
            ),
        };
        setup.without_limit()
    }

    pub fn notation(self) -> Notation {
        match self {
            Self::Padlock => Notation::Riddle,
            Self::Mastermind => Notation::RedWhite,
            Self::BullsAndCows => Notation::Ab,
            Self::Numer0n => Notation::EatBite,
            Self::HitAndBlow => Notation::Hb,
            Self::Passwords => Notation::Likeness,
            Self::Tiles | Self::Words => Notation::GreenYellow,
        }
    }

    /// What its tiles show.
    pub fn sample(self) -> &'static str {
        match self {
            Self::Padlock => "682",
            Self::Mastermind => "RBYG",
            Self::BullsAndCows => "1A2B",
            Self::Numer0n => "HLH",
            Self::HitAndBlow => "BIGW",
            Self::Passwords => "PASS",
            Self::Tiles => "2580",
            Self::Words => "WORD",
        }
    }

    /// Its title, and a line by which to know it.
    pub fn words(self, lang: Lang) -> (String, String) {
        match self {
            Self::Padlock => (t!(lang, "card-padlock"), t!(lang, "card-padlock-about")),
            Self::Mastermind => (t!(lang, "card-mastermind"), t!(lang, "card-mastermind-about")),
            Self::BullsAndCows => (t!(lang, "bulls-and-cows"), t!(lang, "card-bulls-about")),
            Self::Numer0n => (t!(lang, "card-numer0n"), t!(lang, "card-numer0n-about")),
            Self::HitAndBlow => (t!(lang, "card-console"), t!(lang, "card-console-about")),
            Self::Passwords => (t!(lang, "card-passwords"), t!(lang, "card-passwords-about")),
            Self::Tiles => (t!(lang, "each"), t!(lang, "card-tiles-about")),
            Self::Words => (t!(lang, "card-words"), t!(lang, "card-words-about")),
        }
    }

    /// The part of the rules that is asked for when it is chosen, and can be changed later.
    pub fn asking(self) -> Option<Asking> {
        match self {
            Self::Passwords => Some(Asking::Codes),
            Self::Tiles => Some(Asking::Symbols),
            Self::Words => Some(Asking::Words),
            _ => None,
        }
    }

    /// The card that a pasted text is of, if its rules and rows leave little doubt.
    pub fn shown_by(rules: &Rules, events: &[Event]) -> Option<Self> {
        let has_vowel =
            |turn: Turn| rules.format_code(&turn.guess).contains(['A', 'E', 'I', 'O', 'U', 'Y']);
        let are_words =
            dictionary::suits(rules) && events.iter().filter_map(Event::turn).all(has_vowel);
        match rules.scoring() {
            _ if rules.codes().is_some() => Some(Self::Passwords),
            Scoring::Each | Scoring::Shared if are_words => Some(Self::Words),
            Scoring::Standard if are_words && rules.length() > 4 => Some(Self::Words),
            Scoring::Each => Some(Self::Tiles),
            _ => None,
        }
    }
}
