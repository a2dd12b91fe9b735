use crate::components::controls::button;
use crate::components::dialog::Modal;
use crate::components::rules_picker::RulesPicker;
use crate::components::{help, send, settings};
use crate::state::link::LinkError;
use crate::state::screen::Screen;
use crate::state::setup::Setup;
use crate::state::{Action, Dialog, State};
use yew::prelude::*;

/// The open dialog, and above it the question before a game is left.
pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let t = state.settings.lang();
    let current = state.setup();
    let elsewhere = state.screen == Screen::Assistant;
    let modal = |title, close, content: Html| {
        html! { <Modal {t} {title} onclose={send(dispatch, close)}>{ content }</Modal> }
    };
    let dialog = state.dialog.as_ref().map(|dialog| {
        let (title, content) = match dialog {
            Dialog::Help => {
                let tips = match elsewhere {
                    true => [t.tip_rows(), t.tip_mending(), t.tip_contradiction()],
                    false => [t.tip_typing(), t.tip_editing(), t.tip_notes()],
                };
                (t.how_to_play(), help::view(t, &current, tips))
            }
            Dialog::Settings => {
                (t.settings(), settings::view(&state.settings, &dispatch.reform(Action::Settings)))
            }
            Dialog::Rules(form) => {
                let onpreset = dispatch.reform(Action::ChooseRules);
                let onedit = dispatch.reform(|(field, value)| Action::EditRules(field, value));
                let onsubmit = send(dispatch, Action::SubmitRules);
                let form = form.clone();
                let submit_label = if state.screen == Screen::Play { t.start() } else { t.apply_rules() };
                (
                    t.choose_rules(),
                    html! { <RulesPicker {t} {current} {form} {elsewhere} {submit_label} {onpreset} {onedit} {onsubmit} /> },
                )
            }
            Dialog::BrokenLink(error) => (t.broken_link(), broken_link(state, error, dispatch)),
        };
        modal(title, Action::CloseDialog, content)
    });
    let question = state.pending.map(|_| {
        let keep = button("button", t.keep_playing(), send(dispatch, Action::CancelNewGame));
        let leave = button("button primary", t.leave(), send(dispatch, Action::ConfirmNewGame));
        modal(
            t.leave_title(),
            Action::CancelNewGame,
            ask(t.leave_text().to_owned(), Some(keep), leave),
        )
    });
    html! { <>{ dialog }{ question }</> }
}

fn broken_link(state: &State, error: &LinkError, dispatch: &Callback<Action>) -> Html {
    let t = state.settings.lang();
    let keep = button("button", t.keep_playing(), send(dispatch, Action::CloseDialog));
    let default = send(dispatch, Action::NewGame(Setup::default()));
    let default = button("button primary", t.play_default(), default);
    ask(t.link_error(error), state.play.in_progress().then_some(keep), default)
}

fn ask(text: String, no: Option<Html>, yes: Html) -> Html {
    html! { <><p>{ text }</p><div class="dialog-actions">{ no }{ yes }</div></> }
}
