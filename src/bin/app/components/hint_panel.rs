use super::controls::{alert, button, checkbox, line, select};
use super::element::{div, el, fragment, span};
use super::look::Look;
use super::{chances, possible_codes, send, suggestion};
use crate::i18n::Lang;
use crate::state::hint::{Answer, Failure, HintAction, HintOptions, HintState, Status};
use code_breaker::solver::Report;
use code_breaker::{Code, Count, Strategy};
use yew::prelude::*;

/// How many rows' counts the panel repeats; the history has them all.
const TRAIL: usize = 12;

#[derive(Clone, PartialEq, Properties)]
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
pub struct HintPanel {
    /// The list of possible codes shows all that it has.
    unfolded: bool,
}

pub enum Message {
    ToggleList,
    Action(HintAction),
    Use(Code),
}

impl Component for HintPanel {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self { unfolded: false }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let unfolded = self.unfolded;
        match message {
            Message::ToggleList => self.unfolded = !unfolded,
            Message::Action(action) => context.props().onaction.emit(action),
            Message::Use(code) => context.props().onuse.emit(code),
        }
        self.unfolded != unfolded
    }

    /// A key press must not redraw hundreds of codes because the callbacks are new ones.
    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        let new = context.props();
        self.unfolded &= new.hint.report().is_some();
        *new != Props { onaction: new.onaction.clone(), onuse: new.onuse.clone(), ..old.clone() }
    }

    fn view(&self, context: &Context<Self>) -> Html {
        // What is drawn can outlive the props' callbacks, so it goes through `update`.
        let link = context.link();
        let (onaction, onuse) = (link.callback(Message::Action), link.callback(Message::Use));
        let props = Props { onaction, onuse, ..context.props().clone() };
        panel(&props, self.unfolded, link.callback(|_| Message::ToggleList))
    }
}

fn panel(props: &Props, unfolded: bool, ontoggle: Callback<MouseEvent>) -> Html {
    let Props { t, look, hint, over, onaction, .. } = props;
    let hinting = matches!(hint.answer, Answer::Hint(_));
    let summary = match &hint.answer {
        Answer::Unasked => line("muted", if *over { t.solver_done() } else { t.solver_intro() }),
        Answer::Nudge(fact) => line("fact", t.fact(*fact, |s| look.symbol(s))),
        Answer::Hint(Some(report)) => {
            fragment().child(count(props, report)).child(suggestion::view(props, report)).html()
        }
        Answer::NudgeAwaited | Answer::Hint(None) => Html::default(),
    };
    let control = if hinting {
        Some(strategy(props))
    } else {
        (!over).then(|| button("button small", t.nudge(), send(onaction, HintAction::Nudge)))
    };
    let head = div("solver-head").child(el("h2", "").child(t.solver())).child(control);
    let findings = hint.report().map(|report| {
        let codes = possible_codes::view(props, report, unfolded, ontoggle);
        fragment().child(chances::view(*t, look, &report.chances)).child(codes)
    });
    el("section", "card solver")
        .label(t.solver())
        .attr("aria-busy", hint.is_running())
        .child(div("hint-summary").child(head).child(summary).child(status(props)))
        .child(findings)
        .child((hinting || hint.follow).then(|| options(props)))
        .html()
}

fn count(&Props { t, total, .. }: &Props, report: &Report) -> Html {
    let count = report.hint.count;
    let left = t.count(count);
    let all = if count.is_exact() { t.number(total) } else { t.short_count(Count::Exact(total)) };
    let size = if left.chars().count() > 11 { "count long" } else { "count" };
    let thousandths = (count.value() as f64 / total as f64 * 1000.0).ceil() as usize;

    let skipped = if report.rows.len() < TRAIL { 0 } else { report.rows.len() + 2 - TRAIL };
    let mut trail = t.short_count(Count::Exact(total));
    if skipped > 0 {
        trail.push_str(" → …");
    }
    for count in report.rows.iter().skip(skipped) {
        trail.push_str(" → ");
        trail.push_str(&count.map_or("?".to_owned(), |count| t.short_count(count)));
    }
    let badge =
        (!count.is_exact()).then(|| fragment().child(" ").child(span("badge").child(t.estimate())));
    let figure = el("p", size)
        .child(el("b", "").child(left))
        .child(t.still_possible(total.min(2) as usize, &all))
        .child(badge);
    let bar = el("progress", "").decorative().attr("max", "1000").attr("value", thousandths);
    let trail = (!report.rows.is_empty()).then(|| {
        el("p", "trail muted").child(span("").child(t.row_by_row())).child(" ").child(trail)
    });
    div("").child(figure).child(bar).child(trail).html()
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
    let value = share.map(|share| (share * 100.0) as usize);
    let bar = el("progress", "").label(&text).attr("max", "100").attr("value", value);
    fragment().child(line("muted", text)).child(bar).html()
}

/// News of a job, beside the button for what can be done about it.
pub fn job(
    running: bool,
    message: Html,
    next: Option<(&'static str, Callback<MouseEvent>)>,
) -> Html {
    div("job")
        .class_if(running, "running")
        .child(div("").child(message))
        .child(next.map(|(label, onclick)| button("button small", label, onclick)))
        .html()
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
    let onfollow = onaction.reform(HintAction::SetFollow);
    div("solver-options")
        .child(el("p", "muted").child(el("b", "").child(name)).child(" · ").child(about))
        .child(checkbox(t.possible_only(), options.possible_only, onpossible))
        .child((!always).then(|| checkbox(t.follow(), hint.follow, onfollow)))
        .html()
}
