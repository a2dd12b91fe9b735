//! What `hint` and `review` say when they find no code that fits the clues.

use crate::advice;
use crate::console::{StatusBar, say, say_json};
use crate::failure::Failure;
use code_breaker::api::Game;
use code_breaker::i18n::{Lang, t};
use code_breaker::solver::{self, Diagnosis, Mistyped, Suspect, Unlisted};
use code_breaker::{Code, Entry, HintError, Options, Rules, answers};

/// The failure that `error` means, after printing what is wrong if no code fits the rows.
pub fn explain(error: HintError, game: &Game, options: &Options, json: bool) -> Failure {
    // The JSON object says that no code fits, which takes a proof.
    let has_diagnosis = error == HintError::Contradiction || error == HintError::NoneFound && !json;
    let printed = if has_diagnosis { report(game, options, json) } else { Ok(()) };
    printed.err().unwrap_or(game.locate(error).into())
}

/// Prints which rows clash, and what would mend them.
fn report(game: &Game, options: &Options, json: bool) -> Result<(), Failure> {
    let progress = StatusBar::new("Checking the rows");
    let diagnosis = solver::diagnose(&game.question(options), &mut |share| progress.show(share))?;
    drop(progress);
    if json {
        return say_json(answers::Diagnosis::new(game, &diagnosis));
    }
    let lines = describe(options.choices.language, &game.rules, &game.log.entries, &diagnosis);
    lines.into_iter().try_for_each(say)
}

fn instead(rules: &Rules, suspect: &Suspect) -> Vec<String> {
    suspect.instead.iter().map(|event| rules.format_event(event)).collect()
}

fn written(rules: &Rules, codes: &[Code]) -> Vec<String> {
    codes.iter().map(|code| rules.format_code(code)).collect()
}

fn describe(lang: Lang, rules: &Rules, entries: &[Entry], diagnosis: &Diagnosis) -> Vec<String> {
    let row = |index: usize| {
        let Entry { line, event, .. } = entries[index];
        let kind = match event.turn() {
            Some(_) => "row",
            None if event.is_move() => "move",
            None => "fact",
        };
        let label = t!(lang, "event-on-line", kind = kind, number = index + 1, line = line);
        format!("  {}", t!(lang, "labelled", label = label, text = rules.format_event(&event)))
    };
    let mut lines = Vec::new();
    if !diagnosis.conflict.is_empty() {
        let only_rows =
            diagnosis.conflict.iter().all(|&index| entries[index].event.turn().is_some());
        lines.push(if only_rows {
            t!(lang, "these-rows-clash")
        } else {
            t!(lang, "these-lines-clash")
        });
        lines.extend(diagnosis.conflict.iter().map(|&index| row(index)));
    }
    if !diagnosis.suspects.is_empty() {
        lines.push(t!(lang, "check-other-game"));
        lines.push(t!(lang, "correct-one"));
        lines.extend(diagnosis.suspects.iter().map(|suspect| {
            let reply = suspect.would_fit.iter().map(|&fit| rules.format_reply(fit));
            let fits: Vec<_> = reply.chain(instead(rules, suspect)).collect();
            let fits = if fits.is_empty() { t!(lang, "leave-it-out") } else { fits.join(", ") };
            format!("{} -> {fits}", row(suspect.row))
        }));
    } else if diagnosis.complete {
        lines.push(t!(lang, "no-single-correction"));
    }
    if !diagnosis.mistyped.is_empty() {
        lines.push(t!(lang, "or-mistyped"));
        let line = |slip: &Mistyped| {
            format!("{} -> {}", row(slip.row), written(rules, &slip.guesses).join(", "))
        };
        lines.extend(diagnosis.mistyped.iter().map(line));
    }
    let Unlisted { guesses, patterns } = &diagnosis.unlisted;
    lines.extend((!patterns.is_empty()).then(|| t!(lang, "may-be-unlisted")));
    for (label, codes) in
        [(t!(lang, "unlisted-guesses"), guesses), (t!(lang, "unlisted-patterns"), patterns)]
    {
        let text = written(rules, codes).join(" ");
        lines.extend((!codes.is_empty()).then(|| t!(lang, "labelled", label = label, text = text)));
    }
    if !diagnosis.complete {
        lines.push(t!(lang, "not-all-checked"));
    }
    lines.extend(diagnosis.conventions.iter().copied().map(advice::offer));
    lines
}
