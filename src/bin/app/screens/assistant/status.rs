//! The strip above the keypad. On a phone the solver is below the fold, so its gist is here.

use super::View;
use crate::components::controls::{alert, block, line};
use crate::components::diagnosis::offers;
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
    let parts = [message, offers(t, conventions, &onaction.reform(Act::Convert)), strip];
    let checking = found.is_some_and(|found| found.is_running());
    html! { <div class="status" aria-busy={checking.to_string()}>{ for parts }</div> }
}

fn row_tools(view: &View, index: usize) -> Html {
    let t = view.t;
    let switch =
        if view.assistant.position.rows[index].on { t.switch_off() } else { t.switch_on() };
    let tools = vec![
        view.button("button small", switch, Act::Switch(index)),
        view.button("button small", t.remove(), Act::Remove(index)),
        view.button("button small", t.cancel(), Act::Select(index)),
    ];
    block("strip tools", tools)
}

fn against(view: &View, secret: &Code) -> Html {
    let &View { t, assistant, .. } = view;
    let mut parts = vec![line("", t.notice(Notice::Checked, assistant))];
    if assistant.position.corrections(secret).iter().any(Option::is_some) {
        parts.push(view.button("button small", t.correct_all(), Act::CorrectAll));
    }
    parts.push(view.button("button small", t.done(), Act::ForgetSecret));
    block("strip", parts)
}

fn gist(view: &View) -> Html {
    let &View { t, assistant, look, onaction, .. } = view;
    let details = |label| view.button("button small", label, Act::ShowSolver);
    if let Some(impasse) = assistant.impasse() {
        return block(
            "strip trouble",
            vec![line("", t.impasse_title(impasse)), details(t.see_why())],
        );
    }
    let hint = assistant.hint.report().map(|report| report.hint);
    let parts = match (hint, assistant.hint.status) {
        (None, Status::Failed(_) | Status::Stopped) => {
            vec![line("", t.no_answer()), details(t.see_why())]
        }
        (None, _) => vec![line("muted", t.thinking())],
        (Some(hint), _) => {
            let certain = hint.count == Count::Exact(1);
            let left = t.codes_left(hint.count.value().min(2) as usize, &t.short_count(hint.count));
            let mut parts = vec![line("", left)];
            if assistant.line.locked && assistant.line.has_guess() {
                parts.push(line("ask", if certain { t.must_be_this() } else { t.score_this() }));
            } else if let Some(suggestion) = hint.suggestion {
                let known = certain && suggestion.possible;
                parts.push(line("ask", if known { t.code_is() } else { t.try_this() }));
                parts.push(chip(look, &suggestion.guess, &onaction.reform(Act::Use)));
            }
            parts
        }
    };
    block(if look.length > 8 { "strip gist long" } else { "strip gist" }, parts)
}
