//! A duel's plays as text: `123`, `double`, `show 2`, `target 7`, `shuffle 321`.

use crate::rules::{Item, Play, Rules};

pub fn write(rules: &Rules, play: Play) -> String {
    let name = play.item().map_or("show", Item::name);
    match play {
        Play::Call(guess) => rules.format_code(&guess),
        Play::Double | Play::HighLow | Play::Slash => name.to_owned(),
        Play::Show(position) => format!("{name} {}", position + 1),
        Play::Target(symbol) => format!("{name} {}", rules.symbol_char(symbol)),
        Play::Shuffle(code) | Play::Change(code) => format!("{name} {}", rules.format_code(&code)),
    }
}

pub fn read(rules: &Rules, text: &str) -> Option<Play> {
    let (name, value) = text.split_once(' ').unwrap_or((text, ""));
    Some(match Item::from_name(name) {
        Some(Item::Double) => Play::Double,
        Some(Item::HighLow) => Play::HighLow,
        Some(Item::Target) => Play::Target(rules.symbol_index(value.parse().ok()?)?),
        Some(Item::Slash) => Play::Slash,
        Some(Item::Shuffle) => Play::Shuffle(rules.parse_code(value).ok()?),
        Some(Item::Change) => Play::Change(rules.parse_code(value).ok()?),
        None if name == "show" => Play::Show(value.parse::<u8>().ok()?.checked_sub(1)?),
        None => Play::Call(rules.parse_code(text).ok()?),
    })
}
