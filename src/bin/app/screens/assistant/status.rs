//! The strip above the keypad. On a phone the solver is below the fold, so its gist is here.

use super::View;
use crate::components::controls::{alert, line};
use crate::components::diagnosis::offers;
use crate::components::element::div;
use crate::components::possible_codes::chip;
use crate::state::assistant::{AssistantAction as Act, Notice};
use crate::state::hint::Status;
use code_breaker::{Code, Count};
use yew::prelude::*;

pub fn view(view: &View) -> Html {
    let &View { t, assistant, onaction, .. } = view;
    let refusal = assistant.refusal.as_ref();
    let message = match (refusal, assistant.notice) {
        (Some(refusal), _) => {
            alert(refusal.times, t.refusal(refusal.cause.as_ref(), &assistant.position.setup.rules))
        }
        _ if assistant.line.entry.noting => line("muted", t.notes_help()),
        (_, Some(notice @ (Notice::Converted(_) | Notice::RowsDropped))) => {
            line("notice", t.notice(notice, assistant))
        }
        _ => Html::default(),
    };
    let found = refusal.and_then(|refusal| refusal.offers.as_ref());
    let conventions = found.map_or(&[][..], |found| &found.conventions);
    let strip = match (assistant.edited(), assistant.secret) {
        (Some(index), _) => row_tools(view, index),
        _ if refusal.is_some() => Html::default(),
        (None, Some(secret)) => against(view, &secret),
        (None, None) => gist(view),
    };
    let offers = offers(t, conventions, &onaction.reform(Act::Convert));
    let checking = found.is_some_and(|found| found.is_running());
    div("status").attr("aria-busy", checking).child(message).child(offers).child(strip).html()
}

fn row_tools(view: &View, index: usize) -> Html {
    let t = view.t;
    let switch =
        if view.assistant.position.rows[index].on { t.switch_off() } else { t.switch_on() };
    div("strip tools")
        .child(view.button("button small", switch, Act::Switch(index)))
        .child(view.button("button small", t.remove(), Act::Remove(index)))
        .child(view.button("button small", t.cancel(), Act::Select(index)))
        .html()
}

fn against(view: &View, secret: &Code) -> Html {
    let &View { t, assistant, .. } = view;
    let wrong = assistant.position.corrections(secret).iter().any(Option::is_some);
    div("strip")
        .child(line("", t.notice(Notice::Checked, assistant)))
        .child(wrong.then(|| view.button("button small", t.correct_all(), Act::CorrectAll)))
        .child(view.button("button small", t.done(), Act::ForgetSecret))
        .html()
}

fn gist(view: &View) -> Html {
    let &View { t, assistant, look, onaction, .. } = view;
    let details = |label| view.button("button small", label, Act::ShowSolver);
    if let Some(impasse) = assistant.impasse() {
        let title = line("", t.impasse_title(impasse));
        return div("strip trouble").child(title).child(details(t.see_why())).html();
    }
    let hint = assistant.hint.report().map(|report| report.hint);
    let strip = div("strip gist").class_if(look.length > 8, "long");
    let strip = match (hint, assistant.hint.status) {
        (None, Status::Failed(_) | Status::Stopped) => {
            strip.child(line("", t.no_answer())).child(details(t.see_why()))
        }
        (None, _) => strip.child(line("muted", t.thinking())),
        (Some(hint), _) => {
            let certain = hint.count == Count::Exact(1);
            let left = t.codes_left(hint.count.value().min(2) as usize, &t.short_count(hint.count));
            let strip = strip.child(line("", left));
            if assistant.line.locked && assistant.line.has_guess() {
                strip.child(line("ask", if certain { t.must_be_this() } else { t.score_this() }))
            } else if let Some(suggestion) = hint.suggestion {
                let known = certain && suggestion.possible;
                strip
                    .child(line("ask", if known { t.code_is() } else { t.try_this() }))
                    .child(chip(look, &suggestion.guess, &onaction.reform(Act::Use)))
            } else {
                strip
            }
        }
    };
    strip.html()
}
