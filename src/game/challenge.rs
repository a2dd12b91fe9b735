//! The token of a challenge link: rules and a secret, veiled against a glance. It is no encryption.
//!
//! Version 1 is the digit `1`, then these bytes in base 32: two of salt; the text
//! `SECRET,DISPLAY,RULES`, masked by dice that the salt seeds; and four of a digest of both.

use super::token::{self, masked};
use crate::dice::digest;
use crate::rules::{Code, Preset, Rules};

/// A game that one person sets another.
#[derive(Clone, Debug, PartialEq, Eq)]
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
            None => fields.push(token::write_rules(&self.rules)),
        }
        let mut bytes = salt.to_be_bytes().to_vec();
        bytes.extend(masked(salt, fields.join(",").as_bytes()));
        bytes.extend((digest(&bytes) as u32).to_be_bytes());
        token::encode(&bytes)
    }

    /// Reads a token, in lower case.
    pub fn read(token: &str) -> Result<Self, ChallengeError> {
        match Self::decode(&token::decode(token)?) {
            // Writing it again checks the digest.
            Some((challenge, salt)) if challenge.token(salt) == token => Ok(challenge),
            _ => Err(ChallengeError::Damaged),
        }
    }

    fn decode(bytes: &[u8]) -> Option<(Self, u16)> {
        let (&salt, rest) = bytes.split_first_chunk()?;
        let salt = u16::from_be_bytes(salt);
        let text = String::from_utf8(masked(salt, rest.split_last_chunk::<4>()?.0)).ok()?;
        let [secret, display, values] = text.splitn(3, ',').collect::<Vec<_>>()[..] else {
            return None;
        };
        let preset = Preset::from_name(values).map(|preset| preset.rules().clone());
        let rules = preset.or_else(|| token::read_rules(values))?;
        let secret = rules.parse_secret(secret).ok()?;
        Some((Self { rules, colours: display == "c", secret }, salt))
    }
}
