//! The token of a challenge link: rules and a secret, veiled against a glance. It is no encryption.
//!
//! Version 1 is the digit `1`, then these bytes in base 32: two of salt; the text
//! `SECRET,DISPLAY,RULES`, masked by dice that the salt seeds; and four of a digest of both.

use crate::dice::{Dice, digest};
use crate::rules::{Code, Preset, Rules};

const VERSION: char = '1';
/// Without i, l, o and u, and without punctuation, which chat programs trim from a link.
const DIGITS: &str = "0123456789abcdefghjkmnpqrstvwxyz";
/// The rules whose values a token lists, unless they are a preset's.
const RULE_NAMES: [&str; 7] =
    ["length", "symbols", "repeats", "guess-repeats", "leading-zero", "scoring", "max-guesses"];

/// A game that one person sets another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// The rules.
    pub rules: Rules,
    /// Whether the symbols are drawn as colours.
    pub colours: bool,
    /// The code to find.
    pub secret: Code,
}

/// Why a token starts no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    /// It was cut short or altered.
    Damaged,
    /// It names a later version than this one reads.
    Newer,
}

impl Challenge {
    /// The token. Another `salt` gives one that looks unrelated.
    pub fn token(&self, salt: u16) -> String {
        let display = if self.colours { "c" } else { "t" };
        let mut fields = vec![self.rules.format_code(&self.secret), display.to_owned()];
        match Preset::of(&self.rules) {
            Some(preset) => fields.push(preset.name().to_owned()),
            None => fields.extend(self.rules.to_options().into_iter().map(|(_, value)| value)),
        }
        let mut bytes = salt.to_be_bytes().to_vec();
        bytes.extend(masked(salt, fields.join(",").as_bytes()));
        bytes.extend((digest(&bytes) as u32).to_be_bytes());
        let digit = |value: u8| char::from(DIGITS.as_bytes()[usize::from(value)]);
        let digits = regroup(&bytes, 8, 5, (bytes.len() * 8).div_ceil(5));
        [VERSION].into_iter().chain(digits.into_iter().map(digit)).collect()
    }

    /// Reads a token, in lower case.
    pub fn read(token: &str) -> Result<Self, ChallengeError> {
        match token.strip_prefix(VERSION) {
            Some(digits) => match Self::decode(digits) {
                // Writing it again checks the digest and every spare bit.
                Some((challenge, salt)) if challenge.token(salt) == token => Ok(challenge),
                _ => Err(ChallengeError::Damaged),
            },
            None if matches!(token.as_bytes(), [b'2'..=b'9', ..]) => Err(ChallengeError::Newer),
            None => Err(ChallengeError::Damaged),
        }
    }

    fn decode(digits: &str) -> Option<(Self, u16)> {
        let values = digits.chars().map(|digit| DIGITS.find(digit).map(|value| value as u8));
        let bytes = regroup(&values.collect::<Option<Vec<u8>>>()?, 5, 8, digits.len() * 5 / 8);
        let (&salt, rest) = bytes.split_first_chunk()?;
        let salt = u16::from_be_bytes(salt);
        let text = String::from_utf8(masked(salt, rest.split_last_chunk::<4>()?.0)).ok()?;
        let fields: Vec<&str> = text.split(',').collect();
        let [secret, display, values @ ..] = &fields[..] else { return None };
        let names = if values.len() == 1 { &["preset"][..] } else { &RULE_NAMES };
        let rules = Rules::from_options(names.iter().zip(values)).ok()?;
        let secret = rules.parse_secret(secret).ok()?;
        Some((Self { rules, colours: *display == "c", secret }, salt))
    }
}

fn masked(salt: u16, bytes: &[u8]) -> Vec<u8> {
    let mut dice = Dice::new(salt.into());
    bytes.iter().map(|byte| byte ^ dice.bits() as u8).collect()
}

/// The first `count` groups of `to` bits, from groups of `from` bits followed by zeros.
fn regroup(groups: &[u8], from: usize, to: usize, count: usize) -> Vec<u8> {
    let bit = |at: usize| groups.get(at / from).map_or(0, |g| g >> (from - 1 - at % from) & 1);
    (0..count).map(|i| (i * to..(i + 1) * to).fold(0, |group, at| group << 1 | bit(at))).collect()
}
