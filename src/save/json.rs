//! A small JSON reader and writer, since serde_json is too large a download for the page.

use std::borrow::Cow;
use std::fmt::{self, Write};

/// Far deeper than any save, and shallow enough for the stack.
const MOST_NESTING: usize = 32;
/// Room for most of a record's objects and lists, so that reading thousands seldom reallocates.
const USUAL_ITEMS: usize = 8;

/// A value, which borrows from the text that it was read from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Json<'a> {
    /// `null`
    Null,
    /// `true` or `false`.
    Flag(bool),
    /// A number as it was written; [`Json::whole`] gives its value.
    Number(Cow<'a, str>),
    /// A string.
    Text(Cow<'a, str>),
    /// An array.
    List(Vec<Json<'a>>),
    /// An object, in the order of its fields.
    Object(Vec<(Cow<'a, str>, Json<'a>)>),
}

/// Why a text is not JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonError {
    /// It ends before its value does.
    CutShort,
    /// It goes wrong on this line, counted from 1.
    Malformed(usize),
}

impl<'a> Json<'a> {
    /// Reads one value, with nothing but white space around it.
    pub fn parse(text: &'a str) -> Result<Self, JsonError> {
        let mut reader = Reader { text, at: 0 };
        match reader.value(MOST_NESTING) {
            Some(value) if reader.peek_token().is_none() => Ok(value),
            None if reader.at >= text.len() => Err(JsonError::CutShort),
            _ => {
                let breaks = text.bytes().take(reader.at).filter(|&byte| byte == b'\n').count();
                Err(JsonError::Malformed(breaks + 1))
            }
        }
    }

    /// An object of the fields that say anything: not null, false or empty.
    pub fn object(fields: Vec<(&'static str, Self)>) -> Self {
        let says = |value: &Self| match value {
            Self::Null | Self::Flag(false) => false,
            Self::Text(text) => !text.is_empty(),
            Self::List(items) => !items.is_empty(),
            _ => true,
        };
        let said = fields.into_iter().filter(|(_, value)| says(value));
        Self::Object(said.map(|(name, value)| (name.into(), value)).collect())
    }

    /// A field of an object; `Null` if there is none.
    pub fn get(&self, name: &str) -> &Self {
        let Self::Object(fields) = self else { return &Self::Null };
        fields.iter().find(|(key, _)| key == name).map_or(&Self::Null, |(_, value)| value)
    }

    /// A string; a missing one is empty.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Null => Some(""),
            _ => None,
        }
    }

    /// An array; a missing one is empty.
    pub fn list(&self) -> Option<&[Self]> {
        match self {
            Self::List(items) => Some(items),
            Self::Null => Some(&[]),
            _ => None,
        }
    }

    /// A flag; a missing one is false.
    pub fn flag(&self) -> Option<bool> {
        match self {
            Self::Flag(flag) => Some(*flag),
            Self::Null => Some(false),
            _ => None,
        }
    }

    /// A whole number that is not negative, also when a formatter has made it `1.0` or `1.5e+3`.
    pub fn whole(&self) -> Option<u64> {
        let Self::Number(text) = self else { return None };
        if let Ok(plain) = text.parse() {
            return Some(plain);
        }
        let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
        let (units, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let fraction = fraction.trim_end_matches('0');
        let zeros = exponent.parse::<u64>().ok()?.checked_sub(fraction.len() as u64)?;
        let digits: u64 = [units, fraction].concat().parse().ok()?;
        digits.checked_mul(10_u64.checked_pow(zeros.try_into().ok()?)?)
    }
}

impl From<u64> for Json<'_> {
    fn from(number: u64) -> Self {
        Self::Number(number.to_string().into())
    }
}

impl From<String> for Json<'_> {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> From<&'a str> for Json<'a> {
    fn from(text: &'a str) -> Self {
        Self::Text(text.into())
    }
}

/// Writes it on one line.
impl fmt::Display for Json<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let comma = |index| if index == 0 { "" } else { "," };
        match self {
            Self::Null => f.write_str("null"),
            Self::Flag(flag) => f.write_str(if *flag { "true" } else { "false" }),
            Self::Number(text) => f.write_str(text),
            Self::Text(text) => {
                f.write_char('"')?;
                text.chars().try_for_each(|c| match c {
                    '"' | '\\' | '\0'..' ' => write!(f, "\\u{:04x}", u32::from(c)),
                    _ => f.write_char(c),
                })?;
                f.write_char('"')
            }
            Self::List(items) => {
                f.write_char('[')?;
                for (index, item) in items.iter().enumerate() {
                    write!(f, "{}{item}", comma(index))?;
                }
                f.write_char(']')
            }
            Self::Object(fields) => {
                f.write_char('{')?;
                for (index, (name, value)) in fields.iter().enumerate() {
                    write!(f, "{}{}:{value}", comma(index), Json::from(&**name))?;
                }
                f.write_char('}')
            }
        }
    }
}

/// Where a method gives `None`, it leaves `at` on the byte that it could not read.
struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    fn value(&mut self, depth: usize) -> Option<Json<'a>> {
        match self.peek_token()? {
            b'"' => self.string().map(Json::Text),
            b'[' => {
                let mut items = Vec::with_capacity(USUAL_ITEMS);
                while self.has_item(items.is_empty(), b']')? {
                    items.push(self.value(depth.checked_sub(1)?)?);
                }
                Some(Json::List(items))
            }
            b'{' => {
                let mut fields = Vec::with_capacity(USUAL_ITEMS);
                while self.has_item(fields.is_empty(), b'}')? {
                    let name = self.string()?;
                    self.token(b':')?;
                    fields.push((name, self.value(depth.checked_sub(1)?)?));
                }
                Some(Json::Object(fields))
            }
            b't' => self.word("true").map(|()| Json::Flag(true)),
            b'f' => self.word("false").map(|()| Json::Flag(false)),
            b'n' => self.word("null").map(|()| Json::Null),
            b'-' | b'0'..=b'9' => {
                let numeric = |byte| matches!(byte, b'0'..=b'9' | b'-' | b'+' | b'.' | b'e' | b'E');
                Some(Json::Number(self.run(numeric).into()))
            }
            _ => None,
        }
    }

    /// Passes the opening bracket or a comma, or else the closing bracket.
    fn has_item(&mut self, first: bool, close: u8) -> Option<bool> {
        self.at += usize::from(first);
        match self.token(close) {
            Some(()) => Some(false),
            None if first => Some(true),
            None => self.token(b',').map(|()| true),
        }
    }

    fn string(&mut self) -> Option<Cow<'a, str>> {
        let plain = |byte| !matches!(byte, b'"' | b'\\' | ..b' ');
        self.token(b'"')?;
        let mut text = Cow::from(self.run(plain));
        while self.peek()? == b'\\' {
            let mut units = Vec::new();
            while self.word("\\").is_some() {
                units.push(self.escape()?);
            }
            let chars = char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER));
            text.to_mut().extend(chars);
            text.to_mut().push_str(self.run(plain));
        }
        (self.peek()? == b'"').then(|| self.at += 1).map(|()| text)
    }

    fn escape(&mut self) -> Option<u16> {
        if self.word("u").is_some() {
            return (0..4).try_fold(0, |unit, _| {
                let digit = char::from(self.peek()?).to_digit(16)?;
                self.at += 1;
                Some(unit << 4 | digit as u16)
            });
        }
        let index = "\"\\/bfnrt".find(char::from(self.peek()?))?;
        self.at += 1;
        Some(b"\"\\/\x08\x0c\n\r\t"[index].into())
    }

    fn peek(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    fn peek_token(&mut self) -> Option<u8> {
        while self.peek()?.is_ascii_whitespace() {
            self.at += 1;
        }
        self.peek()
    }

    fn token(&mut self, byte: u8) -> Option<()> {
        (self.peek_token()? == byte).then(|| self.at += 1)
    }

    fn word(&mut self, word: &str) -> Option<()> {
        word.bytes().try_for_each(|byte| (self.peek()? == byte).then(|| self.at += 1))
    }

    /// `within` takes either all bytes beyond ASCII or none, so a run ends between characters.
    fn run(&mut self, within: impl Fn(u8) -> bool) -> &'a str {
        let (start, rest) = (self.at, self.text.as_bytes().get(self.at..).unwrap_or_default());
        self.at += rest.iter().position(|&byte| !within(byte)).unwrap_or(rest.len());
        self.text.get(start..self.at).unwrap_or_default()
    }
}
