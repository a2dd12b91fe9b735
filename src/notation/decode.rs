//! From a file's bytes to lines of text.

use super::ReadError;
use std::borrow::Cow;

/// Decodes UTF-8, UTF-16 with or without its byte-order mark, or Western text in Windows-1252.
pub(crate) fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    let zeros_from = |first| bytes.iter().skip(first).step_by(2).filter(|&&b| b == 0).count();
    match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes).into(),
        // Digits, spaces and line ends have a zero byte in UTF-16, and other text has none.
        _ if zeros_from(1) > zeros_from(0) + 1 => utf16(bytes, u16::from_le_bytes).into(),
        _ if zeros_from(0) > zeros_from(1) + 1 => utf16(bytes, u16::from_be_bytes).into(),
        _ => str::from_utf8(bytes).map_or_else(|_| western(bytes).into(), Cow::from),
    }
}

/// Like [`lossy`], but refuses what is not text.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    let text = lossy(bytes);
    // DOS ends a file with Ctrl-Z, and a terminal's colours start with Escape.
    let garbled = |c: char| {
        c == char::REPLACEMENT_CHARACTER
            || c.is_control() && !c.is_whitespace() && !"\x1a\x1b".contains(c)
    };
    let first_garbled = lines(&text).find(|(_, line)| line.contains(garbled)).map(|(line, _)| line);
    first_garbled.map_or(Ok(text), |line| Err(ReadError::NotText { line }))
}

/// The lines with their numbers, whichever system ended them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let ends = ['\r', '\u{b}', '\u{85}', '\u{2028}', '\u{2029}'];
    (1..).zip(text.lines().flat_map(move |line| line.split(ends)))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let (pairs, odd) = bytes.as_chunks();
    let chars = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).map(Result::ok);
    let cut_short = odd.iter().map(|_| None);
    chars.chain(cut_short).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// Windows-1252 as far as Western prose uses it. Shift-JIS soon hits one of the other bytes.
fn western(bytes: &[u8]) -> String {
    let decode = |&byte: &u8| match byte {
        0x80 => '€',
        0x85 => '…',
        0x8c => 'Œ',
        0x91 | 0x92 => '\'',
        0x93 | 0x94 => '"',
        0x95 => '•',
        0x96 | 0x97 => '-',
        0x9c => 'œ',
        0x81..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => char::from(byte),
    };
    bytes.iter().map(decode).collect()
}
