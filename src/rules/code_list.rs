//! A list of the only codes that can be the secret, or of further codes that can be guessed.

use super::{Alphabet, Code, MAX_LENGTH, Rules, RulesError, fold};
use std::sync::Arc;

/// The most codes in a list.
pub const MAX_CODES: usize = 20_000;

/// A list as it was written, before the board is known: different words of digits and capitals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct WrittenCodes(Vec<String>);

impl WrittenCodes {
    /// Reads codes between spaces, line ends, commas or semicolons. `#` begins a comment.
    pub(super) fn parse(text: &str) -> Result<Self, RulesError> {
        let text: String = text.trim_start_matches('\u{feff}').chars().map(fold).collect();
        let lines = text.split(['\n', '\r']).filter_map(|line| line.split('#').next());
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '、');
        let mut words: Vec<&str> =
            lines.flat_map(|line| line.split(is_gap)).filter(|word| !word.is_empty()).collect();
        let first = *words.first().ok_or(RulesError::NoCodes)?;
        for word in &words {
            let code = || word.chars().take(2 * MAX_LENGTH).collect();
            if word.len() > MAX_LENGTH || !word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
                return Err(RulesError::NotACode { code: code() });
            } else if word.len() != first.len() {
                return Err(RulesError::UnequalCodes { first: first.to_owned(), code: code() });
            }
        }
        words.sort_unstable();
        words.dedup();
        match words.len() {
            ..=MAX_CODES => Ok(Self(words.into_iter().map(str::to_owned).collect())),
            count => Err(RulesError::TooManyCodes { count }),
        }
    }

    pub(super) fn length(&self) -> u8 {
        self.0[0].len() as u8
    }

    /// The symbols that occur here or among the `others`, digits first.
    pub(super) fn alphabet(&self, others: Option<&Self>) -> Result<Alphabet, RulesError> {
        let words = self.0.iter().chain(others.into_iter().flat_map(|others| &others.0));
        let mut symbols: Vec<u8> = words.flat_map(|word| word.bytes()).collect();
        symbols.sort_unstable();
        symbols.dedup();
        Alphabet::of(&symbols)
    }

    /// Whether some word repeats a symbol.
    pub(super) fn repeats(&self) -> bool {
        let repeats = |word: &[u8]| (1..word.len()).any(|end| word[..end].contains(&word[end]));
        self.0.iter().any(|word| repeats(word.as_bytes()))
    }

    /// The codes in symbol order, if each word is a legal secret under `rules`.
    pub(super) fn on_board(&self, rules: &Rules) -> Result<Arc<[Code]>, RulesError> {
        let code = |word: &String| {
            let refusal = |error| RulesError::IllegalCode { code: word.clone(), error };
            rules.parse_secret(word).map_err(refusal)
        };
        let mut codes: Vec<Code> = self.0.iter().map(code).collect::<Result<_, _>>()?;
        codes.sort_unstable();
        Ok(codes.into())
    }

    /// These guesses together with the `codes`, in symbol order, unless they add none.
    pub(super) fn beside(
        &self,
        codes: &[Code],
        rules: &Rules,
    ) -> Result<Option<Arc<[Code]>>, RulesError> {
        let mut all = codes.to_vec();
        for word in &self.0 {
            let refusal = |error| RulesError::IllegalGuess { code: word.clone(), error };
            all.push(rules.parse_code(word).map_err(refusal)?);
        }
        all.sort_unstable();
        all.dedup();
        Ok((all.len() > codes.len()).then(|| all.into()))
    }
}
