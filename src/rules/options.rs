use super::{
    Alphabet, MAX_LENGTH, MAX_SYMBOLS, Preset, Rules, RulesError, Scoring, WrittenCodes, fold,
};

/// The highest guess limit.
pub const MAX_GUESS_LIMIT: usize = 200;

/// Rules as a link or a command line names them, not yet checked against each other.
///
/// ```
/// use code_breaker::RuleOptions;
///
/// let mut options = RuleOptions::default();
/// options.set("preset", "mastermind")?.set("length", "5")?;
/// assert_eq!(options.rules()?.secret_count(), 7776);
/// # Ok::<(), code_breaker::RulesError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleOptions {
    pub(super) preset: Preset,
    pub(super) length: Option<u8>,
    pub(super) symbols: Option<Alphabet>,
    pub(super) colours: Option<usize>,
    pub(super) repeats: Option<bool>,
    pub(super) guess_repeats: Option<bool>,
    pub(super) leading_zero: Option<bool>,
    pub(super) scoring: Option<Scoring>,
    pub(super) max_guesses: Option<Option<u8>>,
    pub(super) codes: Option<WrittenCodes>,
    pub(super) guesses: Option<WrittenCodes>,
}

impl RuleOptions {
    /// The names that [`set`](Self::set) takes.
    pub const NAMES: &'static [&'static str] = &[
        "preset",
        "length",
        "symbols",
        "colours",
        "repeats",
        "guess-repeats",
        "leading-zero",
        "scoring",
        "max-guesses",
        "codes",
        "guesses",
    ];

    /// Sets one rule by the name and value that links and flags use. Each overrides the preset.
    ///
    /// The value of `codes` or `guesses` is the list itself.
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, RulesError> {
        let word: String = value.trim().chars().map(|c| fold(c).to_ascii_lowercase()).collect();
        let value = || value.to_owned();
        let number = number(&word);
        let yes_or_no = |name| match word.as_str() {
            "yes" => Ok(Some(true)),
            "no" => Ok(Some(false)),
            _ => Err(RulesError::NotYesOrNo { name, value: value() }),
        };
        match name {
            "preset" => {
                let preset = Preset::from_name(&word);
                self.preset = preset.ok_or(RulesError::UnknownPreset { value: value() })?;
            }
            "length" => {
                let length = number.and_then(|length| up_to(MAX_LENGTH, length));
                self.length = Some(length.ok_or(RulesError::BadLength { value: value() })?);
            }
            "symbols" => self.symbols = Some(Alphabet::parse(&word)?),
            "colours" => {
                let colours = number.filter(|&colours| colours > 0);
                self.colours = Some(colours.ok_or(RulesError::BadColours { value: value() })?);
            }
            "repeats" => self.repeats = yes_or_no("repeats")?,
            "guess-repeats" => self.guess_repeats = yes_or_no("guess-repeats")?,
            "leading-zero" => self.leading_zero = yes_or_no("leading-zero")?,
            "scoring" => {
                let scoring = Scoring::ALL.iter().copied().find(|scoring| scoring.name() == word);
                self.scoring = Some(scoring.ok_or(RulesError::BadScoring { value: value() })?);
            }
            "max-guesses" if word == "none" => self.max_guesses = Some(None),
            "max-guesses" => {
                let limit = number.and_then(|limit| up_to(MAX_GUESS_LIMIT, limit));
                let limit = limit.ok_or(RulesError::BadMaxGuesses { value: value() })?;
                self.max_guesses = Some(Some(limit));
            }
            "codes" => self.codes = Some(WrittenCodes::parse(&word)?),
            "guesses" => self.guesses = Some(WrittenCodes::parse(&word)?),
            _ => return Err(RulesError::UnknownRule { name: name.to_owned() }),
        }
        Ok(self)
    }

    /// The rules that these options name, if they can be played.
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let base = self.preset.rules();
        let (words, others) = (self.codes.as_ref(), self.guesses.as_ref());
        let alphabet = match (self.symbols, self.colours) {
            (Some(_), Some(_)) => return Err(RulesError::SymbolsAndColours),
            (Some(symbols), None) => symbols,
            (None, Some(colours)) => Alphabet::run(b'A', colours.min(MAX_SYMBOLS) as u8),
            (None, None) => words.map_or(Ok(base.alphabet), |words| words.alphabet(others))?,
        };
        let length = self.length.or(words.map(WrittenCodes::length)).unwrap_or(base.length);
        let repeats = self.repeats.or(words.map(WrittenCodes::repeats)).unwrap_or(base.repeats);
        // A preset's limit was chosen for its own board, and may be hopeless on another.
        let same_board = length == base.length && alphabet == base.alphabet && words.is_none();
        let scoring = self.scoring.unwrap_or(base.scoring);
        let limit = match scoring {
            Scoring::Standard | Scoring::Presence | Scoring::Each => {
                base.max_guesses.filter(|_| same_board)
            }
            // It was chosen for a player who is told more.
            Scoring::Hits | Scoring::Shared => None,
        };
        let rules = Rules {
            length,
            alphabet,
            repeats,
            guess_repeats: self.guess_repeats.unwrap_or(repeats),
            leading_zero: self.leading_zero.unwrap_or(base.leading_zero),
            scoring,
            max_guesses: self.max_guesses.unwrap_or(limit),
            codes: None,
            guesses: None,
        };
        if repeats && !rules.guess_repeats {
            Err(RulesError::GuessesStricterThanSecret)
        } else if !repeats && rules.length() > alphabet.len() {
            Err(RulesError::TooFewSymbols { length: rules.length(), symbols: alphabet.len() })
        } else if rules.secret_count() == 0 {
            Err(RulesError::OnlyZero)
        } else if let Some(words) = words {
            let codes = words.on_board(&rules)?;
            let guesses = others.map_or(Ok(None), |others| others.beside(&codes, &rules))?;
            Ok(Rules { codes: Some(codes), guesses, ..rules })
        } else if others.is_some() {
            Err(RulesError::GuessesWithoutCodes)
        } else {
            Ok(rules)
        }
    }

    /// Whether more than 26 colours were asked for, which gives 26 and deserves a notice.
    pub fn colours_capped(&self) -> bool {
        self.colours.is_some_and(|colours| colours > MAX_SYMBOLS)
    }

    /// The preset that the other options override.
    #[doc(hidden)]
    pub fn preset(&self) -> Preset {
        self.preset
    }
}

/// `number`, if it is from 1 to `most`.
pub(super) fn up_to(most: usize, number: usize) -> Option<u8> {
    number.try_into().ok().filter(|_| (1..=most).contains(&number))
}

/// Digits alone; a number too large to hold reads as the largest.
fn number(word: &str) -> Option<usize> {
    let digits = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit());
    digits.then(|| word.parse().unwrap_or(usize::MAX))
}

impl Rules {
    /// The rules that these names and values give; see [`RuleOptions`].
    pub fn from_options<N: AsRef<str>, V: AsRef<str>>(
        options: impl IntoIterator<Item = (N, V)>,
    ) -> Result<Self, RulesError> {
        let mut all = RuleOptions::default();
        for (name, value) in options {
            all.set(name.as_ref(), value.as_ref())?;
        }
        all.rules()
    }

    /// Every rule by name, such that [`from_options`](Self::from_options) gives these rules back.
    #[doc(hidden)]
    pub fn to_options(&self) -> Vec<(&'static str, String)> {
        let yes_or_no = |on: bool| if on { "yes" } else { "no" }.to_owned();
        let mut options = vec![
            ("length", self.length.to_string()),
            ("symbols", self.alphabet.compact()),
            ("repeats", yes_or_no(self.repeats)),
            ("guess-repeats", yes_or_no(self.guess_repeats)),
            ("leading-zero", yes_or_no(self.leading_zero)),
            ("scoring", self.scoring.name().to_owned()),
            ("max-guesses", self.max_guesses.map_or("none".to_owned(), |n| n.to_string())),
        ];
        let is_secret = |code| self.check_secret(code).is_ok();
        let (codes, others): (Vec<_>, _) =
            self.guesses().unwrap_or_default().iter().partition(|&code| is_secret(code));
        for (name, list) in [("codes", codes), ("guesses", others)] {
            let words: Vec<_> = list.into_iter().map(|code| self.format_code(code)).collect();
            options.extend((!words.is_empty()).then(|| (name, words.join(","))));
        }
        options
    }

    /// The rules as in a link, by their preset if they are one. No name or value needs escaping.
    pub(crate) fn to_query(&self) -> String {
        Preset::of(self).map_or_else(|| self.to_full_query(), |it| ["preset=", it.name()].concat())
    }

    fn to_full_query(&self) -> String {
        let pairs = self.to_options().into_iter().map(|(name, value)| format!("{name}={value}"));
        pairs.collect::<Vec<_>>().join("&")
    }

    pub(crate) fn from_query(text: &str) -> Result<Self, RulesError> {
        Self::from_options(text.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, ""))))
    }
}

/// Rules travel as their options, `length=3&symbols=0-9&…`, so reading them checks them.
impl serde::Serialize for Rules {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.to_full_query())
    }
}

impl<'de> serde::Deserialize<'de> for Rules {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::from_query(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
