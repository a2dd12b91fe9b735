use super::options::{MAX_GUESS_LIMIT, up_to};
use super::{Alphabet, MAX_LENGTH, Preset, RuleOptions, Rules, RulesError, Scoring, WrittenCodes};

/// Custom rules, one method for each. What is not set is as in the preset that it started from.
///
/// ```
/// use code_breaker::{Preset, Rules, RulesError};
///
/// let rules = Rules::builder().length(5).symbols("RGBYOP").repeats(true).build()?;
/// assert_eq!(rules.secret_count(), 7776);
///
/// let short_game = Preset::Mastermind.builder().max_guesses(Some(5)).build()?;
/// assert_eq!(short_game.max_guesses(), Some(5));
///
/// let too_long = Rules::builder().length(11).build();
/// assert_eq!(too_long, Err(RulesError::TooFewSymbols { length: 11, symbols: 10 }));
/// # Ok::<(), RulesError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct RulesBuilder(Result<RuleOptions, RulesError>);

impl Rules {
    /// Starts custom rules from the default preset: three different digits.
    pub fn builder() -> RulesBuilder {
        Preset::default().builder()
    }
}

impl Preset {
    /// Starts custom rules from this preset.
    pub fn builder(self) -> RulesBuilder {
        RulesBuilder(Ok(RuleOptions { preset: self, ..RuleOptions::default() }))
    }
}

impl RulesBuilder {
    /// The number of positions, from 1 to 20.
    pub fn length(self, length: usize) -> Self {
        let length = up_to(MAX_LENGTH, length)
            .ok_or_else(|| RulesError::BadLength { value: length.to_string() });
        self.set(length, |options| &mut options.length)
    }

    /// Up to 26 digits and letters, with ranges: `0-9`, `RGBYOP`.
    pub fn symbols(self, symbols: &str) -> Self {
        self.set(Alphabet::parse(symbols), |options| &mut options.symbols)
    }

    /// The first so many letters, in place of [`symbols`](Self::symbols). More than 26 gives 26.
    pub fn colours(self, colours: usize) -> Self {
        let colours = match colours {
            0 => Err(RulesError::BadColours { value: colours.to_string() }),
            _ => Ok(colours),
        };
        self.set(colours, |options| &mut options.colours)
    }

    /// Whether the secret may repeat a symbol.
    pub fn repeats(self, allowed: bool) -> Self {
        self.set(Ok(allowed), |options| &mut options.repeats)
    }

    /// Whether a guess may repeat a symbol. Unless set, it may if the secret may.
    pub fn guess_repeats(self, allowed: bool) -> Self {
        self.set(Ok(allowed), |options| &mut options.guess_repeats)
    }

    /// Whether the secret may start with `0`.
    pub fn leading_zero(self, allowed: bool) -> Self {
        self.set(Ok(allowed), |options| &mut options.leading_zero)
    }

    /// What the codemaker tells.
    pub fn scoring(self, scoring: Scoring) -> Self {
        self.set(Ok(scoring), |options| &mut options.scoring)
    }

    /// The only codes that can be the secret or be guessed: up to 20,000, between spaces, line
    /// ends or commas. They set the length, the symbols and the repeats, unless those are set.
    pub fn codes(self, codes: &str) -> Self {
        self.set(WrittenCodes::parse(codes), |options| &mut options.codes)
    }

    /// Up to 20,000 codes that may be guessed besides those of [`codes`](Self::codes).
    pub fn guesses(self, guesses: &str) -> Self {
        self.set(WrittenCodes::parse(guesses), |options| &mut options.guesses)
    }

    /// The guess limit, from 1 to 200. Unless set, a preset's limit holds only on its own board,
    /// and not with `hits` or `shared` scoring.
    pub fn max_guesses(self, limit: Option<usize>) -> Self {
        let check = |limit| {
            up_to(MAX_GUESS_LIMIT, limit)
                .ok_or_else(|| RulesError::BadMaxGuesses { value: limit.to_string() })
        };
        self.set(limit.map(check).transpose(), |options| &mut options.max_guesses)
    }

    /// The rules, or the first reason why they cannot be played.
    pub fn build(self) -> Result<Rules, RulesError> {
        self.0?.rules()
    }

    /// Puts `value` into a field, or keeps the first error.
    fn set<T>(
        self,
        value: Result<T, RulesError>,
        field: fn(&mut RuleOptions) -> &mut Option<T>,
    ) -> Self {
        Self(self.0.and_then(|mut options| {
            *field(&mut options) = Some(value?);
            Ok(options)
        }))
    }
}
