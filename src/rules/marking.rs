//! A mark for each position: the reply under `each` scoring.

use super::{Code, Feedback, MAX_LENGTH};
use serde::{Deserialize, Serialize};

/// What one peg of a guess has earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Mark {
    /// Grey: the secret lacks the symbol, or has no further copy of it.
    Miss,
    /// Yellow: the secret has the symbol elsewhere.
    Blow,
    /// Green: the symbol is in its place.
    Hit,
}

impl Mark {
    /// Every mark, the worst first.
    pub const ALL: [Self; 3] = [Self::Miss, Self::Blow, Self::Hit];

    /// How it is written: `H`, `B` or `-`.
    pub fn letter(self) -> char {
        match self {
            Self::Miss => '-',
            Self::Blow => 'B',
            Self::Hit => 'H',
        }
    }
}

/// The marks of one guess, written `H-B-`.
///
/// ```
/// use code_breaker::{Mark, Marking};
///
/// let marking = Marking::parse("H-B-").expect("these are marks");
/// assert_eq!(marking.marks().nth(2), Some(Mark::Blow));
/// ```
// Two bits for each mark, the first highest, after a leading 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Marking(u64);

impl Marking {
    /// Reads `H`, `B` and `-`, in any case.
    pub fn parse(text: &str) -> Option<Self> {
        let mark = |typed: char| {
            Mark::ALL.into_iter().find(|mark| mark.letter() == typed.to_ascii_uppercase())
        };
        (1..=MAX_LENGTH).contains(&text.len()).then(|| text.chars().map(mark).collect())?
    }

    /// The mark of each position.
    pub fn marks(self) -> impl ExactSizeIterator<Item = Mark> + Clone {
        let mark = move |place: u32| Mark::ALL[(self.0 >> (2 * place) & 3).min(2) as usize];
        (0..self.0.max(1).ilog2() / 2).rev().map(mark)
    }

    /// How many are hits, and how many blows.
    pub fn counts(self) -> Feedback {
        let count = |wanted| self.marks().filter(|&mark| mark == wanted).count() as u8;
        Feedback { hits: count(Mark::Hit), blows: count(Mark::Blow) }
    }

    /// These marks with another at `position`.
    #[must_use]
    pub fn with(self, position: usize, mark: Mark) -> Self {
        self.marks().enumerate().map(|(at, old)| if at == position { mark } else { old }).collect()
    }

    /// The plain scorer. Of a symbol's copies that are no hits, the leftmost get the blows.
    #[inline]
    pub(super) fn of(secret: &Code, guess: &Code) -> Self {
        let pegs = || secret.symbols().iter().zip(guess.symbols());
        let mut spare = [0_u8; Code::BLANK as usize + 1];
        pegs().for_each(|(&hidden, &played)| {
            spare[usize::from(hidden)] += u8::from(hidden != played)
        });
        let mark = |(&hidden, &played): (&u8, &u8)| match &mut spare[usize::from(played)] {
            _ if hidden == played => Mark::Hit,
            0 => Mark::Miss,
            copies => {
                *copies -= 1;
                Mark::Blow
            }
        };
        pegs().map(mark).collect()
    }
}

/// Takes up to 20 marks.
impl FromIterator<Mark> for Marking {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Mark>>(marks: I) -> Self {
        Self(marks.into_iter().take(MAX_LENGTH).fold(1, |bits, mark| bits << 2 | mark as u64))
    }
}

impl std::fmt::Display for Marking {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.marks().map(Mark::letter).collect::<String>())
    }
}

impl std::fmt::Debug for Marking {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
