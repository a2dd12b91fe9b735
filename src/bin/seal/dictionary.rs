//! The English words of Solve's word game, from the dictionary of the grammar checker Harper.
//!
//! Only two data files of its crate are needed. As a dependency it would compile for minutes, so
//! Cargo only fetches it.

use crate::Result;
use regex_lite::Regex;
use serde::Deserialize;
use std::collections::{BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const CRATE: &str = "harper-core";
const VERSION: &str = "3.0.0";
const LENGTHS: RangeInclusive<usize> = 4..=8;
/// The flags of swear words, abbreviations and prefixes.
const LEFT_OUT: [char; 3] = ['x', '4', '('];

#[derive(Deserialize)]
struct Annotations {
    affixes: HashMap<char, Affix>,
}

#[derive(Deserialize)]
struct Affix {
    kind: String,
    replacements: Vec<Replacement>,
}

#[derive(Deserialize)]
struct Replacement {
    remove: String,
    add: String,
    condition: String,
}

/// For each length, a line of the words that can be the secret and a line of the other guesses.
pub fn files() -> Result<Vec<(usize, String)>> {
    let folder = fetch()?;
    let read = |name| fs::read_to_string(folder.join(name));
    let [secrets, plurals] = expand(&read("dictionary.dict")?, &read("annotations.json")?)?;
    let line = |words: &mut dyn Iterator<Item = &String>, length| {
        Vec::from_iter(words.filter(|word| word.len() == length).map(String::as_str)).join(" ")
    };
    let lines = |length| {
        [line(&mut secrets.iter(), length), line(&mut plurals.difference(&secrets), length)]
    };
    Ok(LENGTHS.map(|length| (length, lines(length).join("\n"))).collect())
}

/// The credit that the licence asks for, and the licence.
pub fn licence() -> String {
    format!(
        "The word lists of this site are made from the dictionary of Harper ({CRATE} {VERSION},\n\
         https://github.com/Automattic/harper), copyright its authors. Its stems were expanded,\n\
         filtered and sorted by length. It is used under this licence:\n\n{}",
        include_str!("../../../LICENSE-APACHE")
    )
}

/// The folder in which Cargo has unpacked the crate.
fn fetch() -> Result<PathBuf> {
    let home = env::var_os("CARGO_HOME").ok_or("Cargo has not set CARGO_HOME")?;
    let unpacked = || {
        let registries = fs::read_dir(PathBuf::from(&home).join("registry/src")).ok()?.flatten();
        registries.map(|it| it.path().join(format!("{CRATE}-{VERSION}"))).find(|it| it.is_dir())
    };
    if unpacked().is_none() {
        Command::new(env!("CARGO")).args(["info", &format!("{CRATE}@{VERSION}")]).output()?;
    }
    Ok(unpacked()
        .ok_or(format!("`cargo info {CRATE}@{VERSION}` could not fetch the dictionary"))?)
}

/// Every word that the stems make with their affixes: the plain ones, and those that add an S.
fn expand(stems: &str, annotations: &str) -> Result<[BTreeSet<String>; 2]> {
    let Annotations { affixes } = serde_json::from_str(annotations)?;
    let mut rules = Vec::new();
    for (flag, Affix { kind, replacements }) in affixes {
        for Replacement { remove, add, condition } in replacements {
            let is_prefix = kind == "prefix";
            let pattern = if is_prefix { format!("^{condition}") } else { format!("{condition}$") };
            rules.push((flag, is_prefix, Regex::new(&pattern)?, remove, add));
        }
    }
    let is_word = Regex::new("^[a-z]*[aeiouy][a-z]*$")?;
    let is_numeral = Regex::new("^m*(c[md]|d?c*)(x[cl]|l?x*)(i[xv]|v?i*)$")?;
    let [mut plain, mut plurals] = [BTreeSet::new(), BTreeSet::new()];
    for line in stems.lines().filter_map(|line| line.split('#').next()) {
        let Some((stem, flags)) = line.trim().split_once('/') else { continue };
        if flags.contains(LEFT_OUT) || !is_word.is_match(stem) || is_numeral.is_match(stem) {
            continue;
        }
        let forms = |word: &str, by_prefix: bool| -> Vec<String> {
            let own = rules.iter().filter(|(flag, is_prefix, condition, ..)| {
                *is_prefix == by_prefix && flags.contains(*flag) && condition.is_match(word)
            });
            own.filter_map(|(.., remove, add)| match by_prefix {
                true => Some([add, word.strip_prefix(remove)?].concat()),
                false => Some([word.strip_suffix(remove)?, add].concat()),
            })
            .collect()
        };
        for word in forms(stem, true).into_iter().chain([stem.to_owned()]) {
            for form in forms(&word, false).into_iter().filter(|form| is_word.is_match(form)) {
                let is_plural = form.ends_with('s') && !form.ends_with("ss");
                if is_plural { &mut plurals } else { &mut plain }.insert(form);
            }
            plain.insert(word);
        }
    }
    Ok([plain, plurals])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stems_get_their_affixes_and_plurals_stand_apart() {
        let annotations = r#"{"affixes": {
            "U": {"kind": "prefix", "replacements": [{"remove": "", "add": "un", "condition": "."}]},
            "g": {"kind": "suffix", "replacements": [{"remove": "", "add": "'s", "condition": "."}]},
            "S": {"kind": "suffix", "replacements": [
                {"remove": "y", "add": "ies", "condition": "[^aeiou]y"},
                {"remove": "", "add": "s", "condition": "[^y]"}]}}}"#;
        let stems = "5\n# a/S\ntidy/US\ncat/Sg # a pet\nParis/O\ndarn/x\nxviii/~\nhdqrs/N";
        let [plain, plurals] = expand(stems, annotations).unwrap().map(Vec::from_iter);
        assert_eq!(plain, ["cat", "tidy", "untidy"]);
        assert_eq!(plurals, ["cats", "tidies", "untidies"]);
    }
}
