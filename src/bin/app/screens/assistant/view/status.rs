//! The strip above the keypad. On a phone the solver is below the fold, so its gist is here.

use super::Act;
use super::diagnosis;
use crate::components::{SolutionButton, numbered_alert};
use crate::i18n::{Lang, t};
use crate::screens::assistant::state::{LineRefusal, Notice};
use crate::screens::assistant::{Assistant, words};
use crate::services::jobs::JobError;
use crate::state::work::JobState;
use code_breaker::{Count, HintError};
use yew::prelude::*;

/// A longer code needs a line of its own.
const MOST_BESIDE_WORDS: usize = 8;

pub fn view(lang: Lang, assistant: &Assistant, dispatch: &Callback<Act>) -> Html {
    let (position, refusal) = (&assistant.position, assistant.refusal.as_ref());
    let offers = refusal.and_then(|refusal| refusal.offers.as_ref());
    let cause = |refusal: &LineRefusal| match &refusal.cause {
        Some(fault) => words::refusal(lang, fault, assistant),
        None => t!(lang, "too-many-rows"),
    };
    let strip = match (assistant.edited(), assistant.secret) {
        (Some(index), _) => html! {
            <div class="strip tools">
                <button
                    class="button small"
                    onclick={dispatch.reform(move |_| Act::Switch(index))}
                >
                    { if position.rows[index].on { t!(lang, "switch-off") } else { t!(lang, "switch-on") } }
                </button>
                <button
                    class="button small"
                    onclick={dispatch.reform(move |_| Act::Remove(index))}
                >
                    { t!(lang, "remove") }
                </button>
                <button
                    class="button small"
                    onclick={dispatch.reform(move |_| Act::Select(index))}
                >
                    { t!(lang, "cancel") }
                </button>
            </div>
        },
        _ if refusal.is_some() => Html::default(),
        (None, Some(secret)) => html! {
            <div class="strip">
                <p>{ words::notice(lang, Notice::Checked, assistant) }</p>
                if !position.mis_scored(&secret).is_empty() {
                    <button class="button small" onclick={dispatch.reform(|_| Act::CorrectAll)}>
                        { t!(lang, "correct-all") }
                    </button>
                }
                <button
                    class="button small"
                    onclick={dispatch.reform(|_| Act::ForgetSecret)}
                >
                    { t!(lang, "done") }
                </button>
            </div>
        },
        (None, None) => gist(lang, assistant, dispatch),
    };
    html! {
        <div
            class="status"
            aria-busy={offers.is_some_and(|offers| offers.is_running()).to_string()}
        >
            if let Some(refusal) = refusal {
                { numbered_alert(refusal.times, cause(refusal)) }
            } else if let Some(notice @ (Notice::Converted(_) | Notice::RowsDropped)) = assistant.notice {
                <p class="notice">{ words::notice(lang, notice, assistant) }</p>
            }
            if let Some(offers) = offers {
                { diagnosis::offers(lang, position.look().notation, &offers.conventions, &dispatch.reform(Act::Convert)) }
            }
            { strip }
        </div>
    }
}

fn gist(lang: Lang, assistant: &Assistant, dispatch: &Callback<Act>) -> Html {
    let look = assistant.position.look();
    let see_why = html! {
        <button class="button small" onclick={dispatch.reform(|_| Act::ShowSolver)}>
            { t!(lang, "see-why") }
        </button>
    };
    if assistant.position.lacks_words() {
        return html! {
            <div class="strip" role="status">
                if assistant.words_failed {
                    <p>{ t!(lang, "words-not-fetched") }</p>
                    <button class="button small" onclick={dispatch.reform(|_| Act::FetchWords)}>{ t!(lang, "try-again") }</button>
                } else {
                    <p class="muted">{ t!(lang, "fetching-words") }</p>
                }
            </div>
        };
    } else if let Some(impasse) = assistant.impasse() {
        return html! {
            <div class="strip trouble">
                <p>{ words::impasse_title(lang, impasse, assistant) }</p>
                { see_why }
            </div>
        };
    }
    let hint = assistant.hint.report().map(|report| report.hint);
    let certain = hint.is_some_and(|hint| hint.count == Count::Exact(1));
    html! {
        <div
            class={classes!("strip", "gist", (look.length > MOST_BESIDE_WORDS).then_some("long"))}
        >
            if let Some(hint) = hint {
                if certain && !assistant.position.is_empty() {
                    <SolutionButton
                        look={look.clone()}
                        events={assistant.position.events()}
                        label={t!(lang, "show-solution")}
                    />
                } else {
                    <p>
                        { t!(lang, "codes-left", n = hint.count.value(), count = lang.short_count(hint.count)) }
                    </p>
                }
                if assistant.line.locked && assistant.line.has_guess() {
                    <p class="ask">
                        { if certain { t!(lang, "must-be-this") } else { t!(lang, "score-this") } }
                    </p>
                } else if let Some(suggestion) = hint.suggestion {
                    <p class="ask">
                        { if certain && suggestion.possible { t!(lang, "code-is") } else { t!(lang, "try-this") } }
                        { look.chip(suggestion.guess, &dispatch.reform(Act::Use)) }
                    </p>
                }
            } else if let JobState::Failed(failure @ JobError::Refused(HintError::TooLargeForEvent { .. })) = assistant.hint.status() {
                <p>{ failure.words(lang) }</p>
            } else if matches!(assistant.hint.status(), JobState::Failed(_) | JobState::Stopped) {
                <p>{ t!(lang, "no-answer") }</p>
                { see_why }
            } else {
                <p class="muted">{ t!(lang, "thinking") }</p>
            }
        </div>
    }
}
