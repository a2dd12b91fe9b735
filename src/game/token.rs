//! What the tokens of challenges and of matches share.

use super::challenge::ChallengeError;
use crate::dice::Dice;
use data_encoding::{Encoding, Specification};
use std::sync::LazyLock;

pub const VERSION: char = '1';
/// Without i, l, o and u, and without punctuation, which chat programs trim from a link.
pub static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut base32 = Specification::new();
    base32.symbols.push_str("0123456789abcdefghjkmnpqrstvwxyz");
    base32.encoding().expect("these are 32 different symbols")
});
/// The rules whose values a token lists, unless they are a preset's.
pub const RULE_NAMES: [&str; 8] = [
    "length",
    "symbols",
    "repeats",
    "guess-repeats",
    "leading-zero",
    "scoring",
    "max-guesses",
    "codes",
];

/// The bytes of a token of this version.
pub fn decode(token: &str) -> Result<Vec<u8>, ChallengeError> {
    match token.strip_prefix(VERSION) {
        Some(digits) => BASE32.decode(digits.as_bytes()).map_err(|_| ChallengeError::Damaged),
        None if matches!(token.as_bytes(), [b'2'..=b'9', ..]) => Err(ChallengeError::Newer),
        None => Err(ChallengeError::Damaged),
    }
}

/// Veils bytes against a glance, or unveils them.
pub fn masked(salt: impl Into<u64>, bytes: &[u8]) -> Vec<u8> {
    let mut dice = Dice::new(salt.into());
    bytes.iter().map(|byte| byte ^ dice.bits() as u8).collect()
}
