use super::controls::{alert, button, checkbox, line, select};
use super::look::Look;
use super::possible_codes::PossibleCodes;
use super::{chances, send, suggestion};
use crate::i18n::Lang;
use crate::state::hint::{Answer, Failure, HintAction, HintOptions, HintState, Status};
use code_breaker::solver::Report;
use code_breaker::{Code, Count, Strategy};
use yew::prelude::*;

/// How many rows' counts the panel repeats; the history has them all.
const TRAIL: usize = 12;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub t: Lang,
    pub look: Look,
    pub hint: HintState,
    /// How many codes were possible before the first row.
    pub total: u128,
    pub guesses_left: Option<usize>,
    /// Nothing is left to solve.
    pub over: bool,
    /// The panel follows every row, without being asked.
    #[prop_or_default]
    pub always: bool,
    pub onaction: Callback<HintAction>,
    pub onuse: Callback<Code>,
}

/// What the solver has found, once it has been asked.
#[component]
pub fn HintPanel(props: &Props) -> Html {
    let Props { t, look, hint, over, onaction, onuse, .. } = props;
    let hinting = matches!(hint.answer, Answer::Hint(_));
    let summary = match &hint.answer {
        Answer::Unasked => {
            html! { <p class="muted">{ if *over { t.solver_done() } else { t.solver_intro() } }</p> }
        }
        Answer::Nudge(fact) => html! { <p class="fact">{ t.fact(*fact, |s| look.symbol(s)) }</p> },
        Answer::Hint(Some(report)) => {
            html! { <>{ count(props, report) }{ suggestion::view(props, report) }</> }
        }
        Answer::NudgeAwaited | Answer::Hint(None) => Html::default(),
    };
    html! {
        <section class="card solver" aria-label={t.solver()} aria-busy={hint.is_running().to_string()}>
            <div class="hint-summary">
                <div class="solver-head">
                    <h2>{ t.solver() }</h2>
                    if hinting {
                        { strategy(props) }
                    } else if !over {
                        { button("button small", t.nudge(), send(onaction, HintAction::Nudge)) }
                    }
                </div>
                { summary }
                { status(props) }
            </div>
            if let Some(report) = hint.report() {
                { chances::view(*t, look, &report.chances) }
                <PossibleCodes t={*t} look={look.clone()} report={report.clone()} {onuse} />
            }
            if hinting || hint.follow {
                { options(props) }
            }
        </section>
    }
}

fn count(&Props { t, total, .. }: &Props, report: &Report) -> Html {
    let count = report.hint.count;
    let left = t.count(count);
    let all = if count.is_exact() { t.number(total) } else { t.short_count(Count::Exact(total)) };
    let size = if left.chars().count() > 11 { "count long" } else { "count" };
    let thousandths = (count.value() as f64 / total as f64 * 1000.0).ceil() as u32;

    let counts = [Some(Count::Exact(total))].into_iter().chain(report.rows.iter().copied());
    let mut trail: Vec<_> =
        counts.map(|c| c.map_or("?".to_owned(), |c| t.short_count(c))).collect();
    if trail.len() > TRAIL {
        trail.splice(1..trail.len() - TRAIL + 2, ["…".to_owned()]);
    }
    html! {
        <div>
            <p class={size}>
                <b>{ left }</b>{ t.still_possible(total.min(2) as usize, &all) }
                if !count.is_exact() {
                    { " " }<span class="badge">{ t.estimate() }</span>
                }
            </p>
            <progress aria-hidden="true" max="1000" value={thousandths.to_string()} />
            if !report.rows.is_empty() {
                <p class="trail muted"><span>{ t.row_by_row() }</span>{ " " }{ trail.join(" → ") }</p>
            }
        </div>
    }
}

/// What the job is doing. Its one button stays the same element, and so keeps the focus.
fn status(Props { t, hint, onaction, .. }: &Props) -> Html {
    let muted = |text: &'static str| line("muted", text);
    let again =
        if hint.answer == Answer::NudgeAwaited { HintAction::Nudge } else { HintAction::Ask };
    let (message, next) = match hint.status {
        Status::Idle if hint.can_think_longer() => {
            (muted(t.may_improve()), Some((t.think_longer(), HintAction::ThinkLonger)))
        }
        Status::Idle => return Html::default(),
        Status::Running(_, share) => {
            let text = if hint.report().is_some() { t.improving() } else { t.thinking() };
            (progress(text, share), Some((t.stop(), HintAction::Stop)))
        }
        Status::Stopped => (muted(t.stopped()), Some((t.try_again(), again))),
        Status::Failed(failure) => {
            let retry = !matches!(failure, Failure::Refused(_));
            (alert(0, t.failure(failure)), retry.then_some((t.try_again(), again)))
        }
    };
    job(hint.is_running(), message, next.map(|(label, action)| (label, send(onaction, action))))
}

pub fn progress(text: &str, share: Option<f32>) -> Html {
    let text = AttrValue::from(text.to_owned());
    let value = share.map(|share| ((share * 100.0) as u32).to_string());
    html! { <>{ line("muted", text.clone()) }<progress aria-label={text} max="100" {value} /></> }
}

/// News of a job, beside the button for what can be done about it.
pub fn job(
    running: bool,
    message: Html,
    next: Option<(&'static str, Callback<MouseEvent>)>,
) -> Html {
    html! {
        <div class={classes!("job", running.then_some("running"))}>
            <div>{ message }</div>
            if let Some((label, onclick)) = next {
                { button("button small", label, onclick) }
            }
        </div>
    }
}

fn strategy(Props { t, hint, onaction, .. }: &Props) -> Html {
    let options = hint.options;
    let choices: Vec<_> =
        Strategy::ALL.iter().map(|&s| (s.name(), t.strategy_words(s).0)).collect();
    let onchange = onaction.reform(move |name: String| {
        let strategy = Strategy::from_name(&name).unwrap_or_default();
        HintAction::SetOptions(HintOptions { strategy, ..options })
    });
    select("strategy", t.strategy(), &choices, options.strategy.name(), onchange)
}

fn options(Props { t, hint, always, onaction, .. }: &Props) -> Html {
    let options = hint.options;
    let onpossible = onaction.reform(move |possible_only| {
        HintAction::SetOptions(HintOptions { possible_only, ..options })
    });
    let (name, about) = t.strategy_words(options.strategy);
    html! {
        <div class="solver-options">
            <p class="muted"><b>{ name }</b>{ " · " }{ about }</p>
            { checkbox(t.possible_only(), options.possible_only, onpossible) }
            if !always {
                { checkbox(t.follow(), hint.follow, onaction.reform(HintAction::SetFollow)) }
            }
        </div>
    }
}
