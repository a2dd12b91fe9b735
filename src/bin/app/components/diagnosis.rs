//! Why no code fits, and the ways out. It stands in the hint panel's place.

use super::controls::{alert, button, line, pressable};
use super::element::{div, el, fragment};
use super::hint_panel::{job, progress};
use super::look::Look;
use super::send;
use crate::i18n::Lang;
use crate::state::assistant::AssistantAction as Act;
use crate::state::assistant::inquiry::Inquiry;
use crate::state::assistant::position::Row;
use crate::state::assistant::sheet::SheetAction;
use crate::state::hint::Status;
use code_breaker::solver::{Convention, Diagnosis, Suspect};
use code_breaker::{Feedback, HintError};
use yew::prelude::*;

/// More rows than anyone would go through; on an undecided board each may be a suspect.
const MOST_SUSPECTS: usize = 50;

pub struct Panel<'a> {
    pub t: Lang,
    pub look: &'a Look,
    pub rows: &'a [Row],
    pub impasse: HintError,
    pub inquiry: &'a Inquiry,
    pub onaction: &'a Callback<Act>,
}

pub fn view(panel: &Panel) -> Html {
    let &Panel { t, impasse, inquiry, onaction, .. } = panel;
    let again = Some((t.try_again(), send(onaction, Act::Diagnose)));
    let status = match inquiry.status {
        Status::Idle => Html::default(),
        Status::Running(_, share) => {
            let stop = Some((t.stop(), send(onaction, Act::StopDiagnosis)));
            job(true, progress(t.checking_rows(), share), stop)
        }
        Status::Stopped => job(false, line("muted", t.stopped()), again),
        Status::Failed(failure) => job(false, alert(0, t.failure(failure)), again),
    };
    let secret = send(onaction, Act::Sheet(SheetAction::TypeSecret(String::new())));
    let summary = div("hint-summary")
        .child(el("h2", "").child(t.impasse_title(impasse)))
        .child(line("verdict", t.impasse(impasse, inquiry.diagnosis.as_ref())))
        .child(status)
        .child(inquiry.diagnosis.as_ref().map(|found| remedies(panel, found)));
    el("section", "card solver diagnosis")
        .label(t.solver())
        .attr("aria-busy", inquiry.is_running())
        .child(summary)
        .child(button("button", t.know_secret(), secret))
        .html()
}

fn remedies(panel: &Panel, diagnosis: &Diagnosis) -> Html {
    let &Panel { t, onaction, .. } = panel;
    let Diagnosis { suspects, complete, conventions, .. } = diagnosis;
    let hidden = suspects.len().saturating_sub(MOST_SUSPECTS);
    let mut parts = fragment();
    if !suspects.is_empty() {
        parts = parts
            .child(line("lead", t.correct_one()))
            .children(suspects.iter().take(MOST_SUSPECTS).map(|s| suspect(panel, s)))
            .child((hidden > 0).then(|| line("muted", t.more(hidden))));
    } else if *complete {
        parts = parts.child(line("", t.no_single_row()));
    }
    parts
        .child((!complete).then(|| line("muted", t.not_all_checked())))
        .child(offers(t, conventions, &onaction.reform(Act::Convert)))
        .html()
}

fn suspect(&Panel { t, look, rows, onaction, .. }: &Panel, suspect: &Suspect) -> Option<Html> {
    let (row, clue) = (suspect.row, rows.get(suspect.row)?.clue);
    let short = |feedback: Feedback| t.short_feedback(feedback.hits, feedback.blows);
    let fix = |&feedback: &Feedback| {
        pressable("button small", send(onaction, Act::Correct(row, feedback)))
            .attr("title", t.feedback(feedback))
            .child(short(feedback))
    };
    let name = t.row_number(row + 1);
    let given = div("")
        .child(line("name", name.clone()))
        .child(look.code(&clue.guess))
        .child(line("", t.instead_of(&short(clue.feedback))));
    let fixes = div("").children(suspect.would_fit.iter().map(fix));
    Some(div("suspect").role("group").label(name).child(given).child(fixes).html())
}

/// The conventions under which the rows would fit, each a button that switches to it.
pub fn offers(t: Lang, conventions: &[Convention], onpick: &Callback<Convention>) -> Html {
    if conventions.is_empty() {
        return Html::default();
    }
    let offer = |&convention: &Convention| {
        let (name, about) = t.convention(convention);
        pressable("preset", send(onpick, convention))
            .child(el("b", "").child(name))
            .child(" ")
            .child(el("small", "").child(about))
    };
    div("offers")
        .role("group")
        .label(t.other_conventions())
        .child(line("lead", t.other_conventions()))
        .children(conventions.iter().map(offer))
        .html()
}
