//! A message's texts as one string, and the filling in of its placeholders. One function for all
//! messages is a much smaller download than a `format!` for each text.

use std::fmt::{Display, Write};

/// One of the parts of `texts`, which a NUL separates.
#[inline(never)]
pub fn pick(texts: &'static str, index: usize) -> &'static str {
    texts.split('\0').nth(index).unwrap_or_default()
}

/// One of `texts` with its placeholders filled. The first part lists them, as `{a}{b}`, in the
/// order of `values`, and `index` counts from the part after it.
#[inline(never)]
pub fn fill(texts: &'static str, index: usize, values: &[&dyn Display]) -> String {
    let mut pieces = pick(texts, index + 1).split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for (name, rest) in pieces.filter_map(|piece| piece.split_once('}')) {
        let names = pick(texts, 0).split('{').skip(1);
        if let Some((_, value)) =
            names.zip(values).find(|(known, _)| known.strip_suffix('}') == Some(name))
        {
            let _ = write!(filled, "{value}");
        }
        filled.push_str(rest);
    }
    filled
}

/// Whether every brace in `texts` belongs to one of the placeholders that its first part lists.
pub const fn is_sound(texts: &str) -> bool {
    let texts = texts.as_bytes();
    let mut at = 0;
    while at < texts.len() {
        at += match texts[at] {
            b'{' => match placeholder_length(texts, at) {
                Some(length) => length,
                None => return false,
            },
            b'}' => return false,
            _ => 1,
        };
    }
    true
}

/// The length of the listed placeholder that stands at `at`.
const fn placeholder_length(texts: &[u8], at: usize) -> Option<usize> {
    let mut listed = 0;
    while texts[listed] != 0 {
        let mut same = 0;
        while at + same < texts.len() && texts[at + same] == texts[listed + same] {
            same += 1;
            if texts[at + same - 1] == b'}' {
                return Some(same);
            }
        }
        listed += 1;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn placeholders_are_filled_by_name_and_values_stay_text() {
        let texts = "{n}{name}\0{name}: {n}\0{n}、{n}{name}。";
        assert_eq!(fill(texts, 0, &[&3, &"{n}"]), "{n}: 3");
        assert_eq!(fill(texts, 1, &[&3, &'é']), "3、3é。");
    }

    #[test]
    fn only_listed_placeholders_are_sound() {
        assert!(is_sound("{n}{name}\0{name} has {n}\0none"));
        for text in ["{m}", "{na}", "{names}", "{}", "{n:02}", "{n", "n}", "{{n}}"] {
            assert!(!is_sound(&format!("{{n}}{{name}}\0{text}")), "{text}");
        }
    }
}
