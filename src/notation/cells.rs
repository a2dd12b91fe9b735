//! Splits a line of CSV, TSV or a drawn table into its cells.

/// What may stand between cells, the least likely to be mere punctuation first.
pub(super) const SEPARATORS: [char; 6] = ['\t', '|', '│', ';', ',', ':'];

/// The cells without their quotes, and whether the last quote is still open.
pub(super) fn split(line: &str, separator: char) -> (Vec<String>, bool) {
    let mut cells = Vec::new();
    let mut cell = String::new();
    let (mut quoted, mut fresh) = (false, true);
    let mut chars = line.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '"' if quoted && chars.next_if_eq(&'"').is_some() => cell.push(c),
            '"' if quoted || fresh => (quoted, fresh) = (!quoted, false),
            _ if !quoted && (c == separator || separator == ' ' && c == '\t') => {
                cells.push(std::mem::take(&mut cell));
                fresh = true;
            }
            _ => {
                // Spreadsheets keep a leading zero by writing ="098".
                fresh &= matches!(c, ' ' | '=');
                cell.push(c);
            }
        }
    }
    cells.push(cell);
    if separator == ' ' {
        cells.retain(|cell| !cell.is_empty());
    }
    (cells, quoted)
}

/// What a header has in common with its rows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Shape {
    separator: char,
    spaced: bool,
}

/// The shape of a line that has three cells with content or more.
pub(super) fn shape(line: &str) -> Option<Shape> {
    SEPARATORS.into_iter().find_map(|separator| {
        let cells = split(line, separator).0;
        let spaced = cells.iter().any(|cell| cell.starts_with(' '));
        (filled(&cells) > 2).then_some(Shape { separator, spaced })
    })
}

/// How many cells have content.
pub(super) fn filled(cells: &[String]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}
