use super::Act;
use crate::components::{JobStatus, Look, SolutionButton, row_tiles, use_lang, use_settings};
use crate::i18n::{Lang, Notation, Told, t};
use crate::screens::assistant::position::BoardRow;
use crate::screens::assistant::sheet::SheetAction;
use crate::state::work::JobState;
use code_breaker::solver::{Diagnosis, Mistyped, Suspect};
use code_breaker::{Convention, Event, Fact, Turn};
use yew::prelude::*;

/// More rows than anyone would go through; on an undecided board each may be a suspect.
const MOST_SUSPECTS: usize = 50;
/// The nearest marks that are offered for a row, of perhaps hundreds.
const MOST_MARKINGS: usize = 8;

#[derive(PartialEq, Properties)]
pub struct DiagnosisPanelProps {
    pub look: Look,
    pub rows: Vec<BoardRow>,
    /// What the solver was told, if it has proved that no code fits that.
    pub proved: Option<Vec<Event>>,
    /// The notes that are part of the conflict.
    pub notes: Vec<Fact>,
    pub title: AttrValue,
    pub verdict: AttrValue,
    pub status: JobState,
    pub diagnosis: Option<Diagnosis>,
    pub dispatch: Callback<Act>,
}

/// Why no code fits, and the ways out. It stands in the hint panel's place.
#[component]
pub fn DiagnosisPanel(props: &DiagnosisPanelProps) -> Html {
    let &DiagnosisPanelProps { ref look, ref rows, status, ref diagnosis, ref dispatch, .. } =
        props;
    let (lang, notation) = (use_lang(), use_settings().notation);
    let short = |row: Turn| match look.notation {
        Some(own) => lang.full_feedback(Told::of(&look.rules, row.reply), own),
        None => lang.short_feedback(Told::of(&look.rules, row.reply), notation),
    };
    let correction = |index: usize, event: Event| {
        html! {
            <button
                class="button small"
                title={event.turn().filter(|_| look.notation.is_none()).map(|row| lang.feedback(Told::of(&look.rules, row.reply)))}
                onclick={dispatch.reform(move |_| Act::Correct(index, event))}
            >
                if let Some(row) = event.turn().filter(|row| row.reply.marking().is_some()) {
                    <span class="unseen">{ short(row) }</span>
                    { row_tiles::view(lang, look, row, &Default::default(), None) }
                } else if let Some(row) = event.turn() {
                    { short(row) }
                } else {
                    <span>{ look.event(lang, event) }</span>
                }
            </button>
        }
    };
    let suspect = |&Suspect { row: index, ref would_fit, ref instead }: &Suspect| {
        let event = rows.get(index)?.event;
        let rescored = |&feedback| Some(Turn { reply: feedback, ..event.turn()? }.into());
        let is_marked = event.turn().is_some_and(|row| row.reply.marking().is_some());
        let most = if is_marked { MOST_MARKINGS } else { usize::MAX };
        let corrections =
            would_fit.iter().take(most).filter_map(rescored).chain(instead.iter().copied());
        let name = t!(lang, "row-number", row = index + 1);
        Some(html! {
            <div class="suspect" role="group" aria-label={name.clone()}>
                <div>
                    <p class="name">{ name }</p>
                    if let Some(row) = event.turn() {
                        { look.spoken(row.guess) }
                        <p>{ if is_marked { t!(lang, "may-have-been") } else { t!(lang, "instead-of", feedback = short(row)) } }</p>
                    } else {
                        <p>{ look.event(lang, event) }</p>
                    }
                </div>
                <div>
                    { for corrections.map(|event| correction(index, event)) }
                    if event.turn().is_none() {
                        <button class="button small" onclick={dispatch.reform(move |_| Act::Switch(index))}>
                            { t!(lang, "switch-off") }
                        </button>
                    }
                </div>
            </div>
        })
    };
    let note = |&fact: &Fact| {
        html! {
            <div class="suspect" role="group" aria-label={t!(lang, "your-note")}>
                <div>
                    <p class="name">{ t!(lang, "your-note") }</p>
                    <p>{ look.event(lang, Event::Fact(fact)) }</p>
                    <button class="button small" onclick={dispatch.reform(move |_| Act::EraseNote(fact))}>
                        { t!(lang, "erase-note") }
                    </button>
                </div>
            </div>
        }
    };
    let slip = |&Mistyped { row, ref guesses }: &Mistyped| {
        let old = rows.get(row)?.event.turn()?;
        let retype = move |guess| Act::Correct(row, Turn { guess, ..old }.into());
        let (typed, onuse) = (old.guess, dispatch.reform(retype));
        Some(html! {
            <div class="suspect" role="group" aria-label={t!(lang, "guess-of-row", row = row + 1)}>
                <div>
                    <p class="name">{ t!(lang, "row-number", row = row + 1) }</p>
                    { look.spoken(typed) }
                    <p>{ t!(lang, "may-have-been") }</p>
                </div>
                <div>
                    for &code in guesses { { look.chip(code, &onuse) } }
                </div>
            </div>
        })
    };
    html! {
        <section
            class="card solver diagnosis"
            aria-label={t!(lang, "solver")}
            aria-busy={status.is_running().to_string()}
        >
            <div class="hint-summary">
                <h2>{ &props.title }</h2>
                <p class="verdict">{ &props.verdict }</p>
                if let Some(events) = props.proved.clone().filter(|_| diagnosis.as_ref().is_none_or(|it| it.unlisted.patterns.is_empty())) {
                    <p><SolutionButton look={look.clone()} {events} label={t!(lang, "explain-contradiction")} /></p>
                }
                <JobStatus
                    {status}
                    doing={t!(lang, "checking-rows")}
                    in_game=true
                    onstop={dispatch.reform(|_| Act::StopDiagnosis)}
                    onretry={dispatch.reform(|_| Act::Diagnose)}
                />
                { for props.notes.iter().map(note) }
                if let Some(Diagnosis { suspects, mistyped, complete, conventions, unlisted, .. }) = diagnosis {
                    if !unlisted.guesses.is_empty() {
                        <div class="suspect" role="group" aria-label={t!(lang, "unlisted-guesses")}>
                            <p class="name">{ t!(lang, "unlisted-guesses") }</p>
                            <div>for &code in &unlisted.guesses { { look.chip(code, &dispatch.reform(Act::Use)) } }</div>
                        </div>
                    }
                    if !unlisted.patterns.is_empty() {
                        <div class="suspect patterns" role="group" aria-label={t!(lang, "unlisted-patterns")}>
                            <p class="name">{ t!(lang, "unlisted-patterns") }</p>
                            <div>for &code in &unlisted.patterns { <span>{ look.spoken(code) }</span> }</div>
                        </div>
                    }
                    if !suspects.is_empty() {
                        <p>{ t!(lang, "check-other-game") }</p>
                        <p class="lead">{ t!(lang, "correct-one") }</p>
                        { for suspects.iter().take(MOST_SUSPECTS).filter_map(suspect) }
                    } else if *complete && props.notes.is_empty() {
                        <p>{ t!(lang, "no-single-row") }</p>
                    }
                    if suspects.len() > MOST_SUSPECTS {
                        <p class="muted">
                            { t!(lang, "more-codes", count = suspects.len() - MOST_SUSPECTS) }
                        </p>
                    }
                    if !mistyped.is_empty() {
                        <p class="lead">{ t!(lang, "or-mistyped") }</p>
                        { for mistyped.iter().take(MOST_SUSPECTS).filter_map(slip) }
                    }
                    if !complete { <p class="muted">{ t!(lang, "not-all-checked") }</p> }
                    { offers(lang, look.notation, conventions, &dispatch.reform(Act::Convert)) }
                }
            </div>
            <button class="button" onclick={dispatch.reform(|_| Act::Sheet(SheetAction::TypeSecret(String::new())))}>
                { t!(lang, "know-secret") }
            </button>
        </section>
    }
}

/// The conventions under which the rows would fit, each a button that switches to it. A card's
/// `notation` may have no hits or blows.
pub fn offers(
    lang: Lang,
    notation: Option<Notation>,
    conventions: &[Convention],
    onpick: &Callback<Convention>,
) -> Html {
    let offer = |&convention: &Convention| {
        let (mut name, about) = lang.convention(convention);
        if convention == Convention::Swapped && notation.is_some() {
            name = t!(lang, "card-swap");
        }
        html! {
            <button class="preset" onclick={onpick.reform(move |_| convention)}>
                <b>{ name }</b>
                { " " }
                <small>{ about }</small>
            </button>
        }
    };
    html! {
        if !conventions.is_empty() {
            <div class="offers" role="group" aria-label={t!(lang, "other-conventions")}>
                <p class="lead">{ t!(lang, "other-conventions") }</p>
                { for conventions.iter().map(offer) }
            </div>
        }
    }
}
