//! What the tokens of challenges and of matches share.

use super::challenge::ChallengeError;
use crate::dice::Dice;
use crate::rules::Rules;
use base32::Alphabet::Crockford;

const VERSION: char = '1';
/// The rules whose values a token lists, unless they are a preset's.
const RULE_NAMES: [&str; 8] = [
    "length",
    "symbols",
    "repeats",
    "guess-repeats",
    "leading-zero",
    "scoring",
    "max-guesses",
    "codes",
];

/// Stands between the codes and the other guesses, which both have commas of their own.
const BEFORE_GUESSES: &str = ";";

/// The values of the rules, between commas.
pub fn write_rules(rules: &Rules) -> String {
    let value = |(name, value): (&str, String)| {
        [if name == "guesses" { BEFORE_GUESSES } else { "," }, &value].concat()
    };
    rules.to_options().into_iter().map(value).collect::<String>().split_off(1)
}

pub fn read_rules(text: &str) -> Option<Rules> {
    let (values, guesses) =
        text.split_once(BEFORE_GUESSES).map_or((text, None), |(a, b)| (a, Some(b)));
    let values = RULE_NAMES.into_iter().zip(values.splitn(RULE_NAMES.len(), ','));
    Rules::from_options(values.chain(guesses.map(|list| ("guesses", list)))).ok()
}

/// The alphabet lacks i, l, o and u, and has no punctuation, which chat programs trim from a link.
pub fn encode(bytes: &[u8]) -> String {
    format!("{VERSION}{}", base32::encode(Crockford, bytes).to_ascii_lowercase())
}

/// The bytes of a token of this version.
pub fn decode(token: &str) -> Result<Vec<u8>, ChallengeError> {
    match token.strip_prefix(VERSION) {
        // The library forgives look-alike letters and spare bits, which here mean damage.
        Some(digits) => base32::decode(Crockford, digits)
            .filter(|bytes| encode(bytes) == token)
            .ok_or(ChallengeError::Damaged),
        None if matches!(token.as_bytes(), [b'2'..=b'9', ..]) => Err(ChallengeError::Newer),
        None => Err(ChallengeError::Damaged),
    }
}

/// Veils bytes against a glance, or unveils them.
pub fn masked(salt: impl Into<u64>, bytes: &[u8]) -> Vec<u8> {
    let mut dice = Dice::new(salt.into());
    bytes.iter().map(|byte| byte ^ dice.bits() as u8).collect()
}
