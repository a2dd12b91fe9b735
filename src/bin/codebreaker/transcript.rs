//! Reads a command's transcript, and tells how it was read.

use crate::args::{ReadingFlags, RuleFlags};
use crate::failure::Failure;
use crate::{advice, console, input, panel};
use code_breaker::i18n::{Lang, t};
use code_breaker::notation::{MAX_BYTES, decode};
use code_breaker::{Entry, Log, Refusal, Role, Rules, Scoring, Skipped};
use serde_json::{Value, json};
use std::io::{self, IsTerminal};
use std::path::Path;

/// Reads the game and its rules: those of the flags, and for the rest those that the text shows.
pub fn read(
    lang: Lang,
    reading: &ReadingFlags,
    rules: &RuleFlags,
    file: Option<&Path>,
) -> Result<(Rules, Log), Failure> {
    let (flagged, given) = (reading.reader(rules.read()?), rules.given());
    let file = file.filter(|&file| file != "-");
    if file.is_none() && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::notice(format_args!(
            "Type each guess and its feedback, like 123 0H1B, then {end}."
        ));
    }
    let bytes = input::load(file, MAX_BYTES)?;
    let text = decode(&bytes).unwrap_or_default();
    let reader = flagged.fitted(&text, &given);
    let log = reader.read_bytes(&bytes).map_err(|refusal| {
        show(&reader.rules, &refusal.read);
        let advice = advice::ways_out(&reader, &given, &refusal, &text);
        Failure::Refused([vec![cause(lang, &reader.rules, &refusal)], advice].concat().join("\n"))
    })?;
    console::notice(format_args!("rules: {}", describe(&reader.rules)));
    let is_guessed = reader.rules.scoring() == Scoring::Hits && !given.contains(&"scoring");
    if is_guessed && !reader.rules.has_digits() && !text.to_lowercase().contains("likeness") {
        console::notice(
            "note: if a number counts the letters in common, as in Jotto, add --scoring shared",
        );
    }
    for title in log.skipped.iter().filter(|skipped| skipped.role == Role::Title) {
        console::notice(format_args!("passed over in line {}: {:?}", title.line, title.text));
    }
    Ok((reader.rules, log))
}

fn describe(rules: &Rules) -> String {
    let zero = if rules.leading_zero() { "" } else { ", no leading 0" };
    let scoring = match rules.scoring() {
        Scoring::Standard => String::new(),
        Scoring::Hits => ", hits only".to_owned(),
        other => format!(", {} scoring", other.name()),
    };
    format!("{}{zero}{scoring}", panel::board(rules))
}

/// In English it is the library's own message, as every other error of this program is.
fn cause(lang: Lang, rules: &Rules, refusal: &Refusal) -> String {
    if lang == Lang::ENGLISH {
        return refusal.to_string();
    }
    let cause = lang.fault(&refusal.fault, rules);
    match refusal.line {
        Some(line) => t!(lang, "at-line", line = line, cause = cause),
        None => cause,
    }
}

/// Shows each event as it was understood, so that a misreading cannot pass unseen.
pub fn show(rules: &Rules, log: &Log) {
    for entry in &log.entries {
        console::notice(format_args!(
            "read line {}: {}",
            entry.line,
            rules.format_event(&entry.event)
        ));
    }
}

/// Adds the rules, and how each line was read.
pub fn with_reading(mut object: Value, rules: &Rules, log: &Log) -> Value {
    let row = |&Entry { line, event, .. }: &Entry| {
        let turn = event.turn()?;
        let mut row = panel::reply_object(rules, &turn);
        (row["line"], row["guess"]) = (line.into(), rules.format_code(&turn.guess).into());
        Some(row)
    };
    let fact =
        |entry: &Entry| json!({ "line": entry.line, "text": rules.format_event(&entry.event) });
    let skipped = |Skipped { line, role, text }: &Skipped| {
        let role = match role {
            Role::Title => "title",
            Role::Header => "header",
            Role::Comment => "comment",
        };
        json!({ "line": line, "role": role, "text": text })
    };
    object["rules"] = json!({
        "length": rules.length(),
        "symbols": rules.symbols(),
        "repeats": rules.repeats(),
        "leading_zero": rules.leading_zero(),
        "scoring": rules.scoring().name(),
        "codes": rules.codes().map(<[_]>::len),
    });
    if rules.guesses() != rules.codes() {
        object["rules"]["guesses"] = rules.guesses().map(<[_]>::len).into();
    }
    object["rows"] = log.entries.iter().filter_map(row).collect();
    object["facts"] =
        log.entries.iter().filter(|entry| entry.event.row().is_none()).map(fact).collect();
    object["skipped"] = log.skipped.iter().map(skipped).collect();
    object
}
