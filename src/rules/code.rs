use serde::{Deserialize, Serialize};

/// The most positions a code can have.
pub const MAX_LENGTH: usize = 20;
/// The most symbols a board can have.
pub const MAX_SYMBOLS: usize = 26;

/// A secret or a guess: for each position, an index into the rules' symbols.
///
/// Codes of one length sort in symbol order. [`Rules::parse_code`](super::Rules::parse_code) and
/// [`Rules::format_code`](super::Rules::format_code) turn them from and to text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<u8>", into = "Vec<u8>")]
pub struct Code {
    // Zero past `length`, so that the derived comparisons hold.
    symbols: [u8; MAX_LENGTH],
    length: u8,
}

impl Code {
    /// The index of a blank peg, which matches nothing. Only the guess of a row may have one.
    pub const BLANK: u8 = MAX_SYMBOLS as u8;
    /// How a blank peg is written.
    pub const BLANK_CHAR: char = '_';

    /// The code with these symbol indices, or `None` if no board could hold it.
    pub fn new(symbols: &[u8]) -> Option<Self> {
        let fits = (1..=MAX_LENGTH).contains(&symbols.len())
            && symbols.iter().all(|&symbol| symbol <= Self::BLANK);
        fits.then(|| {
            let mut code = Self::zeros(symbols.len());
            code.symbols_mut().copy_from_slice(symbols);
            code
        })
    }

    /// The symbol index at each position.
    #[inline]
    pub fn symbols(&self) -> &[u8] {
        &self.symbols[..usize::from(self.length)]
    }

    /// A guess that matches nothing.
    pub(crate) fn blanks(length: usize) -> Self {
        let mut code = Self::zeros(length);
        code.symbols_mut().fill(Self::BLANK);
        code
    }

    #[inline]
    pub(crate) fn zeros(length: usize) -> Self {
        Self { symbols: [0; MAX_LENGTH], length: length as u8 }
    }

    #[inline]
    pub(crate) fn symbols_mut(&mut self) -> &mut [u8] {
        &mut self.symbols[..usize::from(self.length)]
    }

    /// Whether some peg is [blank](Self::BLANK).
    pub fn has_blank(&self) -> bool {
        self.symbols().contains(&Self::BLANK)
    }

    /// How often `symbol` occurs.
    pub(crate) fn copies(&self, symbol: u8) -> u8 {
        self.symbols().iter().filter(|&&peg| peg == symbol).count() as u8
    }

    /// How often each symbol occurs. A blank is none.
    #[inline]
    pub(crate) fn counts(&self) -> [u8; MAX_SYMBOLS] {
        let mut counts = [0; MAX_SYMBOLS];
        for &symbol in self.symbols() {
            if let Some(count) = counts.get_mut(usize::from(symbol)) {
                *count += 1;
            }
        }
        counts
    }

    /// Visits codes in symbol order until `visit` returns false, and tells whether it never did.
    ///
    /// `open` gives the symbols allowed at a position after the symbols already used, one bit each.
    pub(crate) fn for_each(
        length: usize,
        open: &impl Fn(usize, u32) -> u32,
        visit: &mut impl FnMut(&Self) -> bool,
    ) -> bool {
        Self::zeros(length).extend(0, 0, open, visit)
    }

    fn extend(
        &mut self,
        position: usize,
        used: u32,
        open: &impl Fn(usize, u32) -> u32,
        visit: &mut impl FnMut(&Self) -> bool,
    ) -> bool {
        super::bits(open(position, used)).all(|symbol| {
            self.symbols[position] = symbol as u8;
            if position + 1 == usize::from(self.length) {
                visit(self)
            } else {
                self.extend(position + 1, used | 1 << symbol, open, visit)
            }
        })
    }

    /// The first symbol to occur a second time.
    pub(crate) fn repeated_symbol(&self) -> Option<u8> {
        let symbols = self.symbols();
        (1..symbols.len()).find(|&p| symbols[..p].contains(&symbols[p])).map(|p| symbols[p])
    }
}

impl std::fmt::Debug for Code {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.symbols().fmt(f)
    }
}

impl TryFrom<Vec<u8>> for Code {
    type Error = &'static str;

    fn try_from(symbols: Vec<u8>) -> Result<Self, Self::Error> {
        Self::new(&symbols).ok_or("a code has 1 to 20 symbol indices up to 26")
    }
}

impl From<Code> for Vec<u8> {
    fn from(code: Code) -> Self {
        code.symbols().to_vec()
    }
}
