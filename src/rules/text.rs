//! Symbols, codes and feedback, from and to text.

use super::{Code, CodeError, Feedback, Reply, Rules};

/// A typed character as the rules know it: full-width forms become ASCII, and letters capitals.
pub fn fold(typed: char) -> char {
    let narrow = match typed {
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(typed) - 0xfee0) as u8),
        '\u{3000}' => ' ',
        // What a Japanese keyboard's minus key gives, and dashes from word processors.
        '\u{30fc}' | '\u{2212}' | '\u{2010}'..='\u{2015}' => '-',
        _ => typed,
    };
    narrow.to_ascii_uppercase()
}

impl Rules {
    /// Reads a code of this board, in any case or width, with or without spaces.
    ///
    /// Repeats pass; [`check_guess`](Self::check_guess) and [`check_secret`](Self::check_secret)
    /// know about those.
    pub fn parse_code(&self, text: &str) -> Result<Code, CodeError> {
        self.parse_pegs(text, false)
    }

    /// Reads the guess of a row: a code in which `_` is a [blank peg](Code::BLANK).
    pub fn parse_guess(&self, text: &str) -> Result<Code, CodeError> {
        self.parse_pegs(text, true)
    }

    fn parse_pegs(&self, text: &str, blanks: bool) -> Result<Code, CodeError> {
        let (mut code, mut found) = (Code::zeros(self.length()), 0);
        for symbol in text.chars() {
            let blank = (blanks && fold(symbol) == Code::BLANK_CHAR).then_some(Code::BLANK);
            match (self.symbol_index(symbol).or(blank), code.symbols_mut().get_mut(found)) {
                (None, _) if symbol.is_whitespace() => continue,
                (None, _) => return Err(CodeError::UnknownSymbol { symbol }),
                (Some(index), Some(peg)) => *peg = index,
                (Some(_), None) => {}
            }
            found += 1;
        }
        self.check_length(found).map(|()| code)
    }

    /// Reads a code that must be a legal secret.
    #[doc(hidden)]
    pub fn parse_secret(&self, text: &str) -> Result<Code, CodeError> {
        let code = self.parse_code(text)?;
        self.check_secret(&code).map(|()| code)
    }

    /// Writes a code in this board's symbols, such as `098`.
    pub fn format_code(&self, code: &Code) -> String {
        code.symbols().iter().map(|&index| self.symbol_char(index)).collect()
    }

    /// Writes a reply as these rules tell it: `1H2B`, `1H?B`, `1H`, `H-B-`, `2` or `win`.
    pub fn format_reply(&self, reply: Reply) -> String {
        let number = |count: Option<u8>| count.map_or("?".to_owned(), |count| count.to_string());
        match reply {
            Reply::Counts { hits: Some(hits), blows: Some(0) } if !self.scoring.tells_blows() => {
                format!("{hits}H")
            }
            Reply::Counts { hits, blows } => format!("{}H{}B", number(hits), number(blows)),
            Reply::Marks(marking) => marking.to_string(),
            Reply::Shared(matches) => matches.to_string(),
            Reply::Win => "win".to_owned(),
        }
    }

    /// The index of a typed symbol, in any case or width.
    #[doc(hidden)]
    pub fn symbol_index(&self, typed: char) -> Option<u8> {
        self.alphabet.find(fold(typed))
    }

    /// The symbol with this index; `_` for a blank, and `?` if the board has none.
    #[doc(hidden)]
    pub fn symbol_char(&self, index: u8) -> char {
        let other = if index == Code::BLANK { Code::BLANK_CHAR } else { '?' };
        self.symbols().as_bytes().get(usize::from(index)).map_or(other, |&byte| char::from(byte))
    }
}

/// Writes `1H2B`.
impl std::fmt::Display for Feedback {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}H{}B", self.hits, self.blows)
    }
}
