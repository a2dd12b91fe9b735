//! Why a guess or some rules are refused.

use super::rules::symbol_range;
use super::{Lang, t};
use crate::game::GuessError;
use crate::{CodeError, Preset, Rules, RulesError, Scoring};

impl Lang {
    pub fn guess_error(self, error: GuessError, rules: &Rules) -> String {
        match error {
            GuessError::Code(error) => self.code_error(error, rules),
            GuessError::AlreadyPlayed { row } => t!(self, "already-played", row = row),
            GuessError::NotNow => t!(self, "not-possible-now"),
            GuessError::NotAShuffle => t!(self, "not-a-shuffle"),
            GuessError::NotAChange => t!(self, "not-a-change"),
            GuessError::Over => t!(self, "game-over"),
        }
    }

    pub fn code_error(self, error: CodeError, rules: &Rules) -> String {
        match error {
            CodeError::TooShort { length, .. } => {
                t!(self, "too-short", symbols = t!(self, "symbols", n = length))
            }
            CodeError::TooLong { length, .. } => {
                t!(self, "too-long", symbols = t!(self, "symbols", n = length))
            }
            CodeError::UnknownSymbol { symbol } => {
                t!(
                    self,
                    "unknown-symbol",
                    symbol = symbol.to_string(),
                    symbols = symbol_range(rules)
                )
            }
            CodeError::RepeatedSymbol { symbol } => {
                t!(self, "repeated-symbol", symbol = symbol.to_string())
            }
            CodeError::LeadingZero => t!(self, "leading-zero"),
            CodeError::NotListed => t!(self, "not-listed"),
        }
    }

    pub fn rules_error(self, error: &RulesError) -> String {
        use RulesError::*;
        match *error {
            UnknownRule { ref name } => t!(self, "unknown-rule", name = clip(name)),
            UnknownPreset { ref value } => {
                let presets: Vec<_> = Preset::ALL.iter().map(|preset| preset.name()).collect();
                self.bad_choice("preset", value, &presets)
            }
            BadLength { ref value } => t!(self, "bad-length", value = clip(value)),
            BadColours { ref value } => t!(self, "bad-colours", value = clip(value)),
            BadMaxGuesses { ref value } => t!(self, "bad-limit", value = clip(value)),
            BadScoring { ref value } => {
                let names: Vec<_> = Scoring::ALL.iter().map(|scoring| scoring.name()).collect();
                self.bad_choice("scoring", value, &names)
            }
            NotYesOrNo { name, ref value } => self.bad_choice(name, value, &["yes", "no"]),
            NoSymbols => t!(self, "no-symbols"),
            LoneDigit { digit } => t!(self, "lone-digit", digit = digit.to_string()),
            BadSymbol { symbol } => t!(self, "bad-symbol", symbol = symbol.to_string()),
            BadRange { first, last } => {
                t!(self, "bad-range", first = first.to_string(), last = last.to_string())
            }
            DuplicateSymbol { symbol } => t!(self, "duplicate-symbol", symbol = symbol.to_string()),
            TooManySymbols { count } => t!(self, "too-many-symbols", count = count),
            SymbolsAndColours => t!(self, "symbols-and-colours"),
            TooFewSymbols { length, symbols } => {
                t!(self, "too-few-symbols", length = length, symbols = symbols)
            }
            GuessesStricterThanSecret => t!(self, "guesses-stricter"),
            NumberRange { ref range } => t!(self, "number-range", range = clip(range)),
            OnlyZero => t!(self, "only-zero"),
            NoCodes => t!(self, "no-codes"),
            TooManyCodes { count } => {
                t!(self, "too-many-codes", count = self.number(count as u128))
            }
            NotACode { ref code } => t!(self, "not-a-code", code = clip(code)),
            UnequalCodes { ref first, ref code } => {
                t!(self, "unequal-codes", first = first, code = clip(code))
            }
            IllegalGuess { ref code, .. } => t!(self, "illegal-guess", code = code),
            GuessesWithoutCodes => t!(self, "guesses-without-codes"),
            IllegalCode { ref code, .. } => t!(self, "illegal-code", code = code),
        }
    }

    pub fn bad_choice(self, name: &str, value: &str, choices: &[&str]) -> String {
        t!(self, "not-one-of", name = name, value = clip(value), choices = choices.join(", "))
    }
}

/// Enough of the user's text to recognise it by.
pub fn clip(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.to_owned(),
    }
}
