//! Why no code fits, and the ways out. It stands in the hint panel's place.

use super::controls::{alert, block, button, group, line};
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
    let summary = vec![
        html! { <h2>{ t.impasse_title(impasse) }</h2> },
        line("verdict", t.impasse(impasse, inquiry.diagnosis.as_ref())),
        status,
        inquiry.diagnosis.as_ref().map(|found| remedies(panel, found)).unwrap_or_default(),
    ];
    html! {
        <section class="card solver diagnosis" aria-label={t.solver()} aria-busy={inquiry.is_running().to_string()}>
            { block("hint-summary", summary) }
            { button("button", t.know_secret(), secret) }
        </section>
    }
}

fn remedies(panel: &Panel, diagnosis: &Diagnosis) -> Html {
    let &Panel { t, onaction, .. } = panel;
    let Diagnosis { suspects, complete, conventions, .. } = diagnosis;
    let hidden = suspects.len().saturating_sub(MOST_SUSPECTS);
    let mut parts = Vec::new();
    if !suspects.is_empty() {
        parts.push(line("lead", t.correct_one()));
        parts.extend(suspects.iter().take(MOST_SUSPECTS).filter_map(|s| suspect(panel, s)));
        parts.extend((hidden > 0).then(|| line("muted", t.more(hidden))));
    } else if *complete {
        parts.push(line("", t.no_single_row()));
    }
    parts.extend((!complete).then(|| line("muted", t.not_all_checked())));
    parts.push(offers(t, conventions, &onaction.reform(Act::Convert)));
    Html::from_iter(parts)
}

fn suspect(&Panel { t, look, rows, onaction, .. }: &Panel, suspect: &Suspect) -> Option<Html> {
    let (row, clue) = (suspect.row, rows.get(suspect.row)?.clue);
    let short = |feedback: Feedback| t.short_feedback(feedback.hits, feedback.blows);
    let fix = |&feedback: &Feedback| {
        html! {
            <button
                type="button"
                class="button small"
                title={t.feedback(feedback)}
                onclick={send(onaction, Act::Correct(row, feedback))}
            >
                { short(feedback) }
            </button>
        }
    };
    let name = t.row_number(row + 1);
    let given = vec![
        line("name", name.clone()),
        look.code(&clue.guess),
        line("", t.instead_of(&short(clue.feedback))),
    ];
    let fixes = suspect.would_fit.iter().map(fix).collect();
    Some(group("suspect", name.into(), vec![block("", given), block("", fixes)]))
}

/// The conventions under which the rows would fit, each a button that switches to it.
pub fn offers(t: Lang, conventions: &[Convention], onpick: &Callback<Convention>) -> Html {
    if conventions.is_empty() {
        return Html::default();
    }
    let mut parts = vec![line("lead", t.other_conventions())];
    for &convention in conventions {
        let (name, about) = t.convention(convention);
        parts.push(html! {
            <button type="button" class="preset" onclick={send(onpick, convention)}>
                <b>{ name }</b>{ " " }<small>{ about }</small>
            </button>
        });
    }
    group("offers", t.other_conventions().into(), parts)
}
