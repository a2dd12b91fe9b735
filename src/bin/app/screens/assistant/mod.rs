//! `#/assistant`: the rows of a game played elsewhere, beside the solver.

mod sheets;
mod status;

use crate::components::board::Board;
use crate::components::controls::{button, line, pressable};
use crate::components::element::{div, el, fragment, span};
use crate::components::feedback_pad::{self, Pad};
use crate::components::feedback_pegs::pegs;
use crate::components::guess_input::GuessInput;
use crate::components::hint_panel::HintPanel;
use crate::components::history::{History, Remark};
use crate::components::keypad::Keypad;
use crate::components::look::Look;
use crate::components::{diagnosis, send};
use crate::i18n::Lang;
use crate::state::assistant::import::Source;
use crate::state::assistant::line::Line;
use crate::state::assistant::sheet::SheetAction;
use crate::state::assistant::{Assistant, AssistantAction as Act, Mode};
use crate::state::entry::EntryAction;
use crate::state::rules_form::RulesForm;
use crate::state::{Action, Dialog};
use code_breaker::{Code, Count, Feedback};
use yew::prelude::*;

/// What the parts of the screen draw from.
struct View<'a> {
    t: Lang,
    assistant: &'a Assistant,
    look: &'a Look,
    onaction: &'a Callback<Act>,
    dispatch: &'a Callback<Action>,
}

impl View<'_> {
    fn button(&self, class: &'static str, label: &'static str, action: Act) -> Html {
        button(class, label, send(self.onaction, action))
    }

    fn review(&self) -> Option<Html> {
        Some(super::review::offer(self.t, self.assistant.record()?, self.dispatch))
    }
}

const PASTE: Act = Act::Sheet(SheetAction::Read(Source::Text(String::new())));

pub fn view(t: Lang, assistant: &Assistant, dispatch: &Callback<Action>) -> Html {
    let onaction = &dispatch.reform(Action::Assistant);
    let onentry = &onaction.reform(Act::Entry);
    let (setup, rows) = (assistant.position.setup, &assistant.position.rows);
    let look = Look::from(setup);
    let view = View { t, assistant, look: &look, onaction, dispatch };
    let line = assistant.line.preview();
    let solution = assistant.solution();
    let shown_solution =
        solution.filter(|_| assistant.edited().is_none() && assistant.secret.is_none());
    let actions = fragment()
        .child(view.button("button small", t.menu(), Act::Sheet(SheetAction::Menu)))
        .child(assistant.can_undo().then(|| view.button("link", t.undo(), Act::Undo)))
        .html();
    let panel = match assistant.impasse() {
        Some(impasse) => {
            let (look, inquiry) = (&look, &assistant.inquiry);
            diagnosis::view(&diagnosis::Panel { t, look, rows, impasse, inquiry, onaction })
        }
        None => html! {
            <HintPanel
                {t}
                look={look.clone()}
                hint={assistant.hint.clone()}
                total={setup.rules.secret_count()}
                guesses_left={assistant.position.guesses_left()}
                over={solution.is_some()}
                always=true
                onaction={onaction.reform(Act::Hint)}
                onuse={onaction.reform(Act::Use)}
            />
        },
    };
    let footer = match shown_solution {
        Some(solution) => result(&view, solution),
        None => fragment().child(status::view(&view)).child(pad(&view, &line, onentry)).html(),
    };
    let history = html! {
        <History
            {t}
            look={look.clone()}
            clues={rows.iter().map(|row| row.clue).collect::<Vec<_>>()}
            counts={counts(assistant)}
            remarks={remarks(&view)}
            notes={line.entry.notes}
            onpick={Some((t.edit_row(), onaction.reform(Act::Select)))}
        />
    };
    let input = shown_solution.is_none().then(|| {
        html! {
            <GuessInput
                {t}
                look={look.clone()}
                draft={line.entry.draft.clone()}
                row={assistant.edited().unwrap_or(rows.len()) + 1}
                tail={line.typed.clone()}
                onaction={onentry}
                children={answer(&view, &line)}
            />
        }
    });
    let children = fragment().child(modes(&view)).child(history).child(input).child(welcome(&view));
    let board = html! {
        <Board
            {t}
            look={look.clone()}
            name={t.preset_name(setup.board())}
            rules={t.rules(&setup)}
            onrules={send(dispatch, Action::Open(Dialog::Rules(RulesForm::new(&setup))))}
            {actions}
            spare={0..0}
            {footer}
            children={children.html()}
        />
    };
    div("play assistant")
        .key("assistant")
        .child(board)
        .child(panel)
        .child(sheets::view(&view))
        .html()
}

fn modes(&View { t, assistant, onaction, .. }: &View) -> Html {
    let choice = |mode: Mode, label: &'static str| {
        let (pressed, onclick) = (mode == assistant.mode, send(onaction, Act::SetMode(mode)));
        pressable("", onclick).attr("aria-pressed", pressed).child(label)
    };
    div("modes")
        .role("group")
        .label(t.who_guesses())
        .child(choice(Mode::Enter, t.mode_enter()))
        .child(choice(Mode::Solver, t.mode_solver()))
        .html()
}

fn welcome(view: &View) -> Html {
    let t = view.t;
    match view.assistant.mode {
        _ if !view.assistant.position.rows.is_empty() => Html::default(),
        Mode::Enter => div("welcome")
            .child(line("muted", t.welcome_enter()))
            .child(view.button("button small", t.paste_or_open(), PASTE))
            .html(),
        Mode::Solver => div("welcome").child(line("muted", t.welcome_solver())).html(),
    }
}

/// The solver counts only the rows that are on.
fn counts(assistant: &Assistant) -> Vec<Option<Count>> {
    let mut counts = assistant.hint.report().into_iter().flat_map(|report| &report.rows);
    assistant.position.rows.iter().map(|row| *row.on.then(|| counts.next())??).collect()
}

fn remarks(&View { t, assistant, .. }: &View) -> Vec<Remark> {
    let position = &assistant.position;
    let corrections = assistant.secret.map(|secret| position.corrections(&secret));
    let conflict = assistant.inquiry.diagnosis.as_ref().map_or(&[][..], |d| &d.conflict);
    let remark = |index: usize| {
        let right = corrections.as_ref().and_then(|all| all[index]);
        let (kind, text) = match right {
            Some(right) => ("wrong", t.should_be(&t.short_feedback(right.hits, right.blows))),
            None if !position.rows[index].on => ("off", t.off().to_owned()),
            None if corrections.is_none() && conflict.contains(&index) => {
                ("wrong clash", t.in_conflict().to_owned())
            }
            None => ("", String::new()),
        };
        Remark { kind, text, current: assistant.edited() == Some(index) }
    };
    (0..position.rows.len()).map(remark).collect()
}

/// The feedback of the row being entered, as it was typed or tapped.
fn answer(&View { t, look, .. }: &View, line: &Line) -> Html {
    match line.numbers() {
        [Some(hits), Some(blows)] if line.typed.is_empty() => {
            pegs(t, Feedback { hits, blows }, look.length)
        }
        _ if line.answering() && line.has_guess() || !line.typed.is_empty() => {
            span("typed").decorative().child(line.typed.clone()).html()
        }
        _ => Html::default(),
    }
}

fn pad(
    &View { t, assistant, look, onaction, .. }: &View,
    line: &Line,
    onentry: &Callback<EntryAction>,
) -> Html {
    let submit_label = match assistant.edited() {
        Some(_) => t.save_row(),
        None if line.locked => t.answer(),
        None => t.add_row(),
    };
    if line.answering() {
        let ontap = onaction.reform(|(peg, count)| Act::Tap(peg, count));
        let (length, numbers) = (look.length, line.numbers());
        return feedback_pad::view(t, &Pad { length, numbers, submit_label, ontap, onentry });
    }
    html! { <Keypad {t} look={look.clone()} entry={line.entry.clone()} {submit_label} onaction={onentry} /> }
}

fn result(view: &View, (code, guesses): (Code, usize)) -> Html {
    let t = view.t;
    let actions = div("result-actions").child(view.review()).child(view.button(
        "button primary",
        t.new_game(),
        Act::Clear,
    ));
    div("result won")
        .child(el("h3", "").child(t.found_in(guesses)))
        .child(el("p", "").child(t.code_is()).child(" ").child(view.look.code(&code)))
        .child(actions)
        .html()
}
