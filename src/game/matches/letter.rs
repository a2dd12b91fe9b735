//! One link of a match: all that its reader needs to go on. `docs/matches.md` has the format.

use super::{MAX_NAME, MatchScore, is_name, rules_of_match};
use crate::dice::digest;
use crate::game::challenge::ChallengeError;
use crate::game::token::{self, masked};
use crate::game::{Outcome, Round, Side};
use crate::rules::{Code, Preset, Rules};

/// A token names a preset by its place in this list, so the list may only grow.
const PRESETS: [Preset; 6] = [
    Preset::CodeBreaker,
    Preset::BullsAndCows,
    Preset::Mastermind,
    Preset::SuperMastermind,
    Preset::SixColours,
    Preset::Letters,
];
/// Far more than anyone sends, and few enough that no count overflows.
const MOST_LETTERS: usize = 1 << 20;

/// What one player sends the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letter {
    /// Drawn by whoever began the match.
    pub id: u32,
    /// Drawn by whoever answered, since several may. It is 0 in the first letter.
    pub guest: u32,
    /// The number of the leg whose code it hides.
    pub number: usize,
    /// The rules.
    pub rules: Rules,
    /// Whether the symbols are drawn as colours.
    pub colours: bool,
    /// By seat; either may be empty.
    pub names: [String; 2],
    /// The rounds before the one that `boards` are of.
    pub earlier: MatchScore,
    /// The finished legs of the latest round that has any.
    pub boards: Vec<Side>,
    /// The code for its reader to find, unless the match ends here.
    pub secret: Option<Code>,
}

impl Letter {
    /// The seat that sends it.
    pub fn sender(&self) -> usize {
        self.number % 2
    }

    /// Whether it begins a match with a game that its sender has played, on the same code.
    pub fn is_dare(&self) -> bool {
        self.guest == 0 && self.number == 1
    }

    /// The score after every round that is complete.
    pub fn score(&self) -> MatchScore {
        match &self.boards[..] {
            [first, second] => self.earlier.after([second, first]),
            _ => self.earlier,
        }
    }

    /// The token of its link.
    pub fn token(&self) -> String {
        let mut out = ByteWriter(Vec::new());
        let MatchScore { wins, draws } = self.earlier;
        [self.id, self.guest].into_iter().for_each(|number| out.number(number.into()));
        for count in [self.number, wins[0], wins[1], draws, self.colours.into()] {
            out.count(count);
        }
        let preset =
            PRESETS.iter().position(|preset| rules_of_match(preset.rules().clone()) == self.rules);
        out.count(preset.map_or(0, |index| index + 1));
        if preset.is_none() {
            out.text(&token::write_rules(&self.rules));
        }
        self.names.iter().for_each(|name| out.text(name));
        out.number(self.secret.map_or(0, |code| rank(&self.rules, &code) + 1));
        self.boards.iter().for_each(|board| out.board(board));

        let check = digest(&out.0) as u32;
        let bytes = [&check.to_be_bytes()[..], &masked(check, &out.0)].concat();
        token::encode(&bytes)
    }

    /// Reads a token, in lower case, and plays its boards again.
    pub fn read(token: &str) -> Result<Self, ChallengeError> {
        let bytes = token::decode(token)?;
        let (&check, rest) = bytes.split_first_chunk().ok_or(ChallengeError::Damaged)?;
        let plain = masked(u32::from_be_bytes(check), rest);
        let letter = ByteReader(plain.iter()).letter();
        // Writing it again checks the digest.
        letter.filter(|letter| letter.token() == token).ok_or(ChallengeError::Damaged)
    }

    /// Whether a match can have come to this.
    fn is_possible(&self) -> bool {
        let MatchScore { wins, draws } = self.earlier;
        let is_first = self.number == 0 || self.is_dare();
        let same_code = |board: &Side| Some(board.round.codemakers_secret()) == self.secret;
        2 * (wins[0] + wins[1] + draws) + self.boards.len() == self.number
            && is_first == (self.guest == 0)
            && (self.secret.is_some() || self.boards.len() == 2)
            && (!self.is_dare() || self.boards.iter().all(same_code))
            && self.names.iter().all(|name| is_name(name))
    }
}

/// A code as a number whose digits are its symbols.
fn rank(rules: &Rules, code: &Code) -> u128 {
    let base = rules.symbol_count() as u128;
    code.symbols().iter().rev().fold(0, |rank, &symbol| rank * base + u128::from(symbol))
}

fn unrank(rules: &Rules, rank: u128) -> Option<Code> {
    let base = rules.symbol_count() as u128;
    let symbol = |position| (rank / base.pow(position) % base) as u8;
    Code::new(&(0..rules.length() as u32).map(symbol).collect::<Vec<_>>())
}

/// Everything is a number, written seven bits to a byte.
struct ByteWriter(Vec<u8>);

impl ByteWriter {
    fn number(&mut self, mut number: u128) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn count(&mut self, count: usize) {
        self.number(count as u128);
    }

    fn text(&mut self, text: &str) {
        self.count(text.chars().count());
        text.chars().for_each(|character| self.number(character.into()));
    }

    fn board(&mut self, Side { round, hints, .. }: &Side) {
        let (rules, rows) = (round.rules(), round.clues().len());
        let gave_up = round.outcome() == Some(Outcome::GaveUp);
        self.number(rank(rules, &round.codemakers_secret()));
        self.count(rows << 1 | usize::from(gave_up && hints.contains(&(rows + 1))));
        for (row, clue) in (1..).zip(round.clues()) {
            self.number(rank(rules, &clue.guess) << 1 | u128::from(hints.contains(&row)));
        }
    }
}

struct ByteReader<'a>(std::slice::Iter<'a, u8>);

impl ByteReader<'_> {
    fn number(&mut self) -> Option<u128> {
        let mut number = 0;
        for shift in (0..u128::BITS).step_by(7) {
            let byte = *self.0.next()?;
            number |= u128::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Some(number);
            }
        }
        None
    }

    fn count(&mut self, most: usize) -> Option<usize> {
        self.number()?.try_into().ok().filter(|&count| count <= most)
    }

    fn text(&mut self, most: usize) -> Option<String> {
        (0..self.count(most)?).map(|_| char::from_u32(self.number()?.try_into().ok()?)).collect()
    }

    fn letter(mut self) -> Option<Letter> {
        let (id, guest) = (self.number()?.try_into().ok()?, self.number()?.try_into().ok()?);
        let mut count = || self.count(MOST_LETTERS);
        let (number, earlier) =
            (count()?, MatchScore { wins: [count()?, count()?], draws: count()? });
        let colours = self.count(1)? == 1;
        let rules = match self.count(PRESETS.len())?.checked_sub(1) {
            Some(index) => rules_of_match(PRESETS[index].rules().clone()),
            None => token::read_rules(&self.text(usize::MAX)?)?,
        };
        let names = [self.text(MAX_NAME)?, self.text(MAX_NAME)?];
        let secret = match self.number()?.checked_sub(1) {
            Some(rank) => Some(unrank(&rules, rank).filter(|c| rules.check_secret(c).is_ok())?),
            None => None,
        };
        let legs = if number == 0 { 0 } else { 2 - number % 2 };
        let boards = (0..legs).map(|_| self.board(rules.clone())).collect::<Option<_>>()?;
        Some(Letter { id, guest, number, rules, colours, names, earlier, boards, secret })
            .filter(Letter::is_possible)
    }

    /// A board that was neither won nor played to the limit was given up.
    fn board(&mut self, rules: Rules) -> Option<Side> {
        let mut side =
            Side::from(Round::with_secret(rules.clone(), unrank(&rules, self.number()?)?).ok()?);
        let rows = self.count(usize::MAX)?;
        for _ in 0..rows >> 1 {
            let guess = self.number()?;
            if guess & 1 == 1 {
                side.note_help();
            }
            side.round.play(unrank(&rules, guess >> 1)?).ok()?;
        }
        if rows & 1 == 1 {
            side.note_help();
        }
        side.round.give_up();
        Some(side)
    }
}
