//! `codebreaker review`: what each guess of a game lost against best play, and its luck.

use crate::console::{StatusBar, say, say_json};
use crate::failure::Failure;
use crate::{args, batch, diagnosis, panel, transcript};
use code_breaker::analysis::{self, Grade, MissedChance, Proofs, ReviewRow, ReviewUpdate};
use code_breaker::{Budget, Count, Event, HintError, Rules, Solver, Turn, answers};

pub fn run(args: &args::ReviewArgs) -> Result<(), Failure> {
    let (budget, mut options) = (args.budget.read()?, args.transcript.options()?);
    (options.choices.budget, options.choices.wastes_illegal) = (budget, args.waste_illegal);
    let args::OfTranscript { ref file, json, batch, .. } = args.transcript;
    if batch {
        return batch::run(file.as_deref(), options, Solver::review);
    }
    let game = transcript::read(&options, file.as_deref())?;
    let (rules, events) = (&game.rules, game.log.events());
    transcript::show(rules, &game.log);
    let rows = think(rules, &events, budget)
        .map_err(|error| diagnosis::explain(error, &game, &options, json))?;
    if json {
        say_json(answers::Review::new(&game, &rows))
    } else if rows.is_empty() {
        Err(Failure::refused("there are no rows to review"))
    } else {
        let illegal = game.illegal.iter().map(|(line, text)| {
            format!("Line {line} has no legal guess, so it wasted a turn: {text:?}\n")
        });
        say(illegal.collect::<String>() + &describe(rules, &events, &rows))
    }
}

/// Reviews a game, with a progress bar meanwhile.
pub fn think(rules: &Rules, events: &[Event], budget: Budget) -> Result<Vec<ReviewRow>, HintError> {
    let progress = StatusBar::new("Reviewing");
    analysis::review_with(rules, events, budget, &Proofs::default(), &mut |update| {
        if let ReviewUpdate::Progress(share) = update {
            progress.show(share);
        }
    })
}

/// A table of at least one row, and what it adds up to.
pub fn describe(rules: &Rules, events: &[Event], rows: &[ReviewRow]) -> String {
    let clues = &Vec::from_iter(events.iter().filter_map(Event::turn));
    let count = |count| match count {
        Count::AtLeast(count) => format!("{count}+"),
        Count::Exact(count) => count.to_string(),
        Count::Estimate(count) => format!("~{}", rounded(count)),
    };
    let mut table =
        vec![["", "Guess", "Reply", "Codes left", "Loss", "Luck", ""].map(String::from)];
    for ((clue, row), number) in clues.iter().zip(rows).zip(1..) {
        let about = if row.exact { "" } else { "~" };
        let mut verdict = row.grade.name().to_owned();
        if row.grade != Grade::Best {
            verdict += &format!("; {} was best", rules.format_code(&row.best));
        }
        if let Some(earlier) = row.ruled_out_by {
            verdict += &format!(" (row {} ruled it out as the secret)", earlier + 1);
        }
        let written = rules.format_event(&Event::from(*clue));
        let (guess, reply) = written.split_once(' ').unwrap_or_default();
        table.push([
            format!("{number}"),
            guess.to_owned(),
            reply.to_owned(),
            format!("{} -> {}", count(row.before), count(row.after)),
            format!("{about}{:.2}", row.loss),
            format!("{about}{:+.2}", tidy(row.luck)),
            verdict,
        ]);
    }
    let widths: Vec<_> =
        (0..7).map(|c| table.iter().map(|row| row[c].len()).max().unwrap_or(0)).collect();
    let line = |row: &[String; 7]| {
        let cells = row.iter().zip(&widths).map(|(cell, width)| format!("{cell:width$}"));
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    let mut lines: Vec<_> = table.iter().map(line).collect();
    lines.extend(rows.iter().zip(1..).filter_map(|(row, number)| missed_chance(number, row)));
    lines.push(closing(rules, clues, rows));
    if rows.iter().any(|row| !row.exact) {
        lines.push("~ marks an estimate, from how evenly a guess splits the codes.".into());
    }
    if rows.iter().any(|row| row.before.is_floor() || row.after.is_floor()) {
        lines.push("+ marks a floor: at least so many codes, and there may be far more.".into());
    }
    lines.join("\n")
}

/// Two significant digits, which is all that an estimate is good for.
fn rounded(count: u128) -> String {
    let unit = 10_u128.pow(count.checked_ilog10().unwrap_or(0).saturating_sub(1));
    match (count + unit / 2) / unit * unit {
        count @ ..1_000_000 => count.to_string(),
        count => format!("{:.1e}", count as f64),
    }
}

/// Rounding noise must not print as -0.00.
fn tidy(guesses: f64) -> f64 {
    if guesses.abs() < 0.005 { 0.0 } else { guesses }
}

fn missed_chance(number: usize, row: &ReviewRow) -> Option<String> {
    let MissedChance { best, kept } = row.missed_chance?;
    let about = if row.exact { "" } else { "about " };
    Some(match (kept, row.before) {
        (0, Count::Exact(codes)) => format!(
            "Row {number} was the last guess and could not win; a possible code had a chance of 1 in {codes}."
        ),
        (0, _) => format!(
            "Row {number} was the last guess and could not win; a possible code could have."
        ),
        _ => format!(
            "Row {number} threw away a chance to win: it finds {about}{kept} of the codes in time, and the best guess {about}{best}."
        ),
    })
}

fn closing(rules: &Rules, clues: &[Turn], rows: &[ReviewRow]) -> String {
    let sum = |of: fn(&ReviewRow) -> f64| tidy(rows.iter().map(of).sum());
    let (loss, luck) = (sum(|row| row.loss), sum(|row| row.luck));
    let about = if rows.iter().all(|row| row.exact) { "" } else { "about " };
    let (played, needed) = (panel::guesses(rows.len()), rows[rows.len() - 1].still_needed);
    let rest = format!(
        "{played} played and {about}{needed:.2} still needed on average make {about}{:.2}.\n",
        rows.len() as f64 + needed
    );
    let lost = |limit| format!("Lost: the secret was not found in {}.", panel::guesses(limit));
    let result = match (analysis::lost_at(rules, clues), clues[rows.len() - 1].is_win()) {
        (None, true) => format!("Won in {played}. "),
        (None, false) => format!("Not finished. {rest}"),
        (Some(limit), true) => format!("{} It took {}. ", lost(limit), rows.len()),
        (Some(limit), false) => format!("{} {rest}", lost(limit)),
    };
    let facts = match tidy(analysis::saved_by_facts(rows)) {
        0.0 => String::new(),
        saved if saved > 0.0 => format!(" Facts and items saved {about}{saved:.2}."),
        saved => format!(" Facts and items cost {about}{:.2}.", -saved),
    };
    format!(
        "{result}Best play averages {about}{:.2}; the choices cost {about}{loss:.2} more, and luck {} {about}{:.2}.{facts}",
        rows[0].expected,
        if luck < 0.0 { "cost" } else { "saved" },
        luck.abs(),
    )
}
