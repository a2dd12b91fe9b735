//! A board in English, for messages.

use super::in_words;
use crate::rules::Rules;

impl Rules {
    /// `3 symbols from 0123456789, all different`.
    #[doc(hidden)]
    pub fn describe(&self) -> String {
        if let Some(codes) = self.codes() {
            let symbols = in_words(self.length(), "symbol");
            let guesses = self.guesses().map(<[_]>::len).filter(|&guesses| guesses > codes.len());
            let guesses =
                guesses.map_or(String::new(), |count| format!(", with {count} to guess from"));
            return format!("a list of {} of {symbols}{guesses}", in_words(codes.len(), "code"));
        }
        let repeats = match (self.length(), self.repeats()) {
            (1, _) => "",
            (_, true) => ", repeats allowed",
            (_, false) => ", all different",
        };
        format!("{} from {}{repeats}", in_words(self.length(), "symbol"), self.symbols())
    }
}
