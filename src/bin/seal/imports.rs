//! Shortens the names by which a module calls its JavaScript glue. wasm-bindgen ends each with a
//! hash, which does not compress, and both files spell them all.

use std::collections::HashMap;

const HEADER_BYTES: usize = 8;
const IMPORT_SECTION: u8 = 2;
const FUNCTION: u8 = 0;

/// The module and its glue; `None` if the module imports anything but functions.
pub fn shorten(wasm: &[u8], glue: &str) -> Option<(Vec<u8>, String)> {
    let (header, mut rest) = wasm.split_at_checked(HEADER_BYTES)?;
    let mut module = header.to_vec();
    let mut names = HashMap::new();
    while let Some(&id) = rest.split_off_first() {
        let section = read_bytes(&mut rest)?;
        module.push(id);
        match id {
            IMPORT_SECTION => write_bytes(&mut module, &rename(section, &mut names)?),
            _ => write_bytes(&mut module, section),
        }
    }
    let ends_word = |c: char| !c.is_alphanumeric() && c != '_';
    let mut renamed = String::new();
    for piece in glue.split_inclusive(ends_word) {
        let (word, end) = piece.split_at(piece.trim_end_matches(ends_word).len());
        renamed.extend([names.get(word).map_or(word, String::as_str), end]);
    }
    Some((module, renamed))
}

fn rename<'a>(mut section: &'a [u8], names: &mut HashMap<&'a str, String>) -> Option<Vec<u8>> {
    let mut renamed = Vec::new();
    let count = read_number(&mut section)?;
    write_number(&mut renamed, count);
    for index in 0..count {
        write_bytes(&mut renamed, read_bytes(&mut section)?);
        let name = str::from_utf8(read_bytes(&mut section)?).ok()?;
        // Any other name could also be a word of the glue's own.
        if name.starts_with("__wb") {
            names.entry(name).or_insert_with(|| format!("${index}"));
        }
        write_bytes(&mut renamed, names.get(name).map_or(name, String::as_str).as_bytes());
        renamed.push(*section.split_off_first().filter(|kind| **kind == FUNCTION)?);
        write_number(&mut renamed, read_number(&mut section)?);
    }
    Some(renamed)
}

/// LEB128: seven bits a byte, the lowest first.
fn read_number(input: &mut &[u8]) -> Option<usize> {
    let last = input.iter().position(|byte| *byte < 0x80)?;
    let bytes = input.split_off(..=last)?;
    Some(bytes.iter().rfold(0, |number, byte| number << 7 | usize::from(byte & 0x7f)))
}

fn write_number(output: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        output.push(number as u8 | 0x80);
        number >>= 7;
    }
    output.push(number as u8);
}

fn read_bytes<'a>(input: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = read_number(input)?;
    input.split_off(..length)
}

fn write_bytes(output: &mut Vec<u8>, bytes: &[u8]) {
    write_number(output, bytes.len());
    output.extend(bytes);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_import_is_renamed_in_both_files_and_nothing_else_changes() {
        let module = |imports: &[u8]| [b"\0asm\x01\0\0\0", imports, b"\0\x02\x01x"].concat();
        let long = module(b"\x02\x0d\x01\x01m\x06__wb_a\0\x81\x01");
        let short = module(b"\x02\x09\x01\x01m\x02$0\0\x81\x01");
        let shortened = shorten(&long, "{ __wb_a: __wb_ab }");
        assert_eq!(shortened, Some((short, "{ $0: __wb_ab }".to_owned())));
        assert_eq!(shorten(&long[..12], ""), None);
    }
}
