//! What the assistant says of its rows. What is not proved is never worded as a proof.

use super::card::Card;
use super::inquiry::Inquiry;
use super::line::Peg;
use super::link::Damage;
use super::state::{Assistant, Notice};
use crate::i18n::{Lang, Told, clip, t};
use crate::services::dictionary;
use code_breaker::notation::Fault;
use code_breaker::{Convention, HintError, Turn};

pub fn notice(lang: Lang, notice: Notice, assistant: &Assistant) -> String {
    let position = &assistant.position;
    let rules = &position.setup.rules;
    let text = |code| rules.format_code(&code);
    match notice {
        Notice::Row(event) if event.turn().is_some() => lang.sentence(&lang.event(rules, &event)),
        Notice::Row(event) => lang.event(rules, &event),
        Notice::Switched(row, true) => t!(lang, "switched-on", row = row),
        Notice::Switched(row, false) => t!(lang, "switched-off", row = row),
        Notice::Removed(row) => t!(lang, "row-removed", row = row),
        Notice::Read(rows) => t!(lang, "rows-read", n = rows),
        Notice::Checked => {
            let Some(secret) = assistant.secret else { return String::new() };
            let secret_text = text(secret);
            match position.mis_scored(&secret)[..] {
                [] => t!(lang, "all-scored-right", secret = secret_text),
                [index] if let Some(Turn { guess, .. }) = position.rows[index].event.turn() => {
                    let told = Told::of(rules, rules.reply(&secret, &guess));
                    let feedback = match position.card {
                        Some(card) => lang.full_feedback(told, card.notation()),
                        None => lang.feedback(told),
                    };
                    t!(
                        lang,
                        "one-mis-scored",
                        secret = secret_text,
                        row = index + 1,
                        guess = text(guess),
                        feedback = feedback
                    )
                }
                [index] => t!(lang, "one-untrue", secret = secret_text, row = index + 1),
                ref wrong => {
                    let numbers: Vec<_> =
                        wrong.iter().map(|index| (index + 1).to_string()).collect();
                    let rows = clip(&numbers.join(&t!(lang, "between-items")));
                    t!(lang, "mis-scored", secret = secret_text, n = wrong.len(), rows = rows)
                }
            }
        }
        Notice::Diagnosed => {
            let Some(impasse) = assistant.impasse() else { return String::new() };
            verdict(lang, impasse, &assistant.inquiry)
        }
        Notice::Solved => {
            let Some((code, guesses)) = assistant.solution() else { return String::new() };
            let code = lang.sentence(&[t!(lang, "code-is"), text(code)].join(" "));
            lang.sentences([code, t!(lang, "found-in", n = guesses)])
        }
        Notice::Corrected => t!(lang, "corrected"),
        Notice::Undone => t!(lang, "undone"),
        Notice::Cleared => t!(lang, "cleared"),
        Notice::RowsDropped => t!(lang, "rows-dropped"),
        Notice::Converted(Convention::Swapped) => t!(lang, "converted-swapped"),
        Notice::Converted(Convention::SecondCountsAll) => t!(lang, "converted-subtracted"),
        Notice::Converted(Convention::FirstCountsAll) => t!(lang, "converted-first-counts-all"),
        Notice::Converted(_) => {
            t!(lang, "rules-changed")
        }
    }
}

/// Why the line is no row: in the card's words, where ours would speak of hits and blows.
pub fn refusal(lang: Lang, fault: &Fault, assistant: &Assistant) -> String {
    let (rules, card) = (&assistant.position.setup.rules, assistant.position.card);
    match (fault, assistant.line.missing(), card.map(Card::notation)) {
        (Fault::NoFeedback, Some(Peg::Hit), None) => t!(lang, "no-hits"),
        (Fault::NoFeedback, Some(Peg::Blow), None) => t!(lang, "no-blows"),
        (Fault::NoFeedback, Some(peg), Some(notation)) => {
            let names = lang.peg_names(notation);
            t!(lang, "card-no-number", name = &names[peg as usize])
        }
        (Fault::NoFeedback, None, Some(_)) => t!(lang, "card-no-feedback"),
        (_, _, Some(notation)) if let Some(row) = fault.impossible_row() => {
            t!(
                lang,
                "card-impossible",
                feedback = lang.full_feedback(Told::of(rules, row.reply), notation)
            )
        }
        _ => lang.fault(fault, rules),
    }
}

pub fn damage(lang: Lang, damage: &Damage) -> String {
    match damage {
        Damage::Game(error) => error.words(lang),
        Damage::Mode(value) => lang.bad_choice("mode", value, &["enter", "solver"]),
        Damage::Card(value) => lang.bad_choice("game", value, &Card::ALL.map(Card::name)),
        Damage::Dictionary(value) => lang.bad_choice("dictionary", value, &[dictionary::NAME]),
        Damage::Convention(value) => {
            lang.bad_choice("convention", value, &Convention::OF_NUMBERS.map(Convention::name))
        }
        Damage::Marks(value) => t!(lang, "bad-marks", value = clip(value)),
        Damage::Note(text) => t!(lang, "damaged-note", text = clip(text)),
        Damage::TooManyRows => t!(lang, "too-many-rows"),
        Damage::Row { number, text, .. } => {
            t!(lang, "damaged-row", row = *number, text = clip(text))
        }
    }
}

pub fn impasse_title(lang: Lang, impasse: HintError, assistant: &Assistant) -> String {
    if assistant.inquiry.may_be_unlisted() {
        t!(lang, "no-word-fits")
    } else if impasse == HintError::Contradiction {
        t!(lang, "rows-contradict")
    } else {
        t!(lang, "no-code-found")
    }
}

/// The rows that are proved to clash, else as much as the solver knows.
pub fn verdict(lang: Lang, impasse: HintError, inquiry: &Inquiry) -> String {
    let conflict = inquiry.diagnosis.as_ref().map_or(&[][..], |diagnosis| &diagnosis.conflict);
    let rows: Vec<_> = conflict.iter().map(|row| (row + 1).to_string()).collect();
    let between = t!(lang, "between-items");
    match &rows[..] {
        _ if inquiry.may_be_unlisted() => t!(lang, "may-be-unlisted"),
        [] if !inquiry.notes.is_empty() => t!(lang, "notes-untrue"),
        rows if !inquiry.notes.is_empty() => {
            t!(lang, "notes-clash", n = rows.len(), rows = rows.join(&between))
        }
        [] if impasse == HintError::Contradiction => t!(lang, "contradiction"),
        [] => t!(lang, "none-found"),
        [row] => t!(lang, "row-untrue", row = row),
        [first, last] => t!(lang, "both-untrue", first = first, last = last),
        [first @ .., last] => {
            t!(lang, "all-untrue", first = first.join(&between), last = last)
        }
    }
}
