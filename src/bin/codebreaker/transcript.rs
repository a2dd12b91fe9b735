//! Reads a command's transcript, and tells how it was read.

use crate::failure::Failure;
use crate::{advice, console, input};
use code_breaker::api::Game;
use code_breaker::notation::{MAX_BYTES, decode};
use code_breaker::{Error, Log, Options, Role, Rules, Scoring};
use std::io::{self, IsTerminal};
use std::path::Path;

/// Reads the game and its rules: those of the flags, and for the rest those that the text shows.
pub fn read(options: &Options, file: Option<&Path>) -> Result<Game, Failure> {
    let (given, choices) = (options.given(), &options.choices);
    let file = file.filter(|&file| file != "-");
    if file.is_none() && io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        console::notice(format_args!(
            "Type each guess and its feedback, like 123 0H1B, then {end}."
        ));
    }
    let bytes = input::load(file, MAX_BYTES)?;
    let text = decode(&bytes).unwrap_or_default();
    let reader = options.reader_of(&text)?;
    let game = Game::read(&reader, &bytes, choices.wastes_illegal).map_err(|refusal| {
        show(&reader.rules, &refusal.read);
        let cause = Error::of_refusal(choices.language, &reader.rules, &refusal).message;
        let advice = advice::ways_out(&reader, given, &refusal, &text);
        Failure::Refused([vec![cause], advice].concat().join("\n"))
    })?;
    console::notice(format_args!("rules: {}", describe(&reader.rules)));
    let is_guessed = reader.rules.scoring() == Scoring::Hits && !given.contains(&"scoring");
    if is_guessed && !reader.rules.has_digits() && !text.to_lowercase().contains("likeness") {
        console::notice(
            "note: if a number counts the letters in common, as in Jotto, add --scoring shared",
        );
    }
    for title in game.log.skipped.iter().filter(|skipped| skipped.role == Role::Title) {
        console::notice(format_args!("passed over in line {}: {:?}", title.line, title.text));
    }
    Ok(game)
}

fn describe(rules: &Rules) -> String {
    let zero = if rules.leading_zero() { "" } else { ", no leading 0" };
    let scoring = match rules.scoring() {
        Scoring::Standard => String::new(),
        Scoring::Hits => ", hits only".to_owned(),
        other => format!(", {} scoring", other.name()),
    };
    format!("{}{zero}{scoring}", rules.describe())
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
