//! The open dialog, and above it the question before a game is left.

use super::{play, share};
use crate::components::controls::{anchor, button, line};
use crate::components::dialog::Modal;
use crate::components::element::{div, fragment};
use crate::components::rules_picker::{RulesPicker, presets};
use crate::components::{help, send, settings};
use crate::state::data::DataAction;
use crate::state::link::LinkError;
use crate::state::rules_form::RulesForm;
use crate::state::screen::Screen;
use crate::state::setup::Setup;
use crate::state::{Action, Dialog, State};
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let t = state.settings.lang();
    let modal = |title, close, content: Html| {
        html! { <Modal {t} {title} onclose={send(dispatch, close)} children={content} /> }
    };
    let dialog = state.dialog.as_ref().map(|dialog| {
        let (title, content) = match dialog {
            Dialog::Help => {
                let tips = match state.screen {
                    Screen::Assistant => [t.tip_rows(), t.tip_mending(), t.tip_contradiction()],
                    Screen::Duel => [t.tip_duel_turns(), t.tip_duel_fair(), t.tip_notes()],
                    _ => [t.tip_typing(), t.tip_editing(), t.tip_notes()],
                };
                (t.how_to_play(), help::view(t, &state.setup(), tips))
            }
            Dialog::Settings => {
                let fields = settings::view(&state.settings, &dispatch.reform(Action::Settings));
                let data = (state.screen != Screen::Stats)
                    .then(|| anchor("button small", t.your_data(), state.link(Screen::Stats)));
                (
                    t.settings(),
                    fragment().child(fields).child(div("dialog-actions").child(data)).html(),
                )
            }
            Dialog::Rules(form) => (t.choose_rules(), rules(state, form, dispatch)),
            Dialog::BrokenLink(error) => (t.broken_link(), broken_link(state, error, dispatch)),
            Dialog::Share(parcel) => share::parcel(t, parcel, dispatch),
            Dialog::Challenge(form) => (t.challenge_friend(), share::form(t, form, dispatch)),
            Dialog::DeleteData => {
                let keep = button("button", t.cancel(), send(dispatch, Action::CloseDialog));
                let delete = send(dispatch, Action::Data(DataAction::Delete));
                let delete = button("button danger", t.delete_all(), delete);
                (t.delete_title(), ask(t.delete_text().to_owned(), Some(keep), delete))
            }
        };
        modal(title, Action::CloseDialog, content)
    });
    let question = state.pending.map(|_| {
        let keep = button("button", t.keep_playing(), send(dispatch, Action::CancelNewGame));
        let leave = button("button primary", t.leave(), send(dispatch, Action::ConfirmNewGame));
        let content = ask(t.leave_text().to_owned(), Some(keep), leave);
        modal(t.leave_title(), Action::CancelNewGame, content)
    });
    fragment().child(dialog).child(question).html()
}

fn rules(state: &State, form: &RulesForm, dispatch: &Callback<Action>) -> Html {
    let (t, current, form) = (state.settings.lang(), state.setup(), form.clone());
    let elsewhere = state.screen == Screen::Assistant;
    let onpreset = dispatch.reform(Action::ChooseRules);
    let submit_label = match state.screen {
        Screen::Daily => return presets(t, &current, false, &onpreset),
        Screen::Duel | Screen::Assistant | Screen::Lab => t.apply_rules(),
        _ => t.start(),
    };
    let onedit = dispatch.reform(|(field, value)| Action::EditRules(field, value));
    let onsubmit = send(dispatch, Action::SubmitRules);
    let children = match state.screen {
        Screen::Play => play::modes::switches(state, "h3", dispatch),
        _ => Html::default(),
    };
    html! {
        <RulesPicker {t} {current} {form} {elsewhere} {submit_label} {onpreset} {onedit} {onsubmit} {children} />
    }
}

fn broken_link(state: &State, error: &LinkError, dispatch: &Callback<Action>) -> Html {
    let t = state.settings.lang();
    let keep = button("button", t.keep_playing(), send(dispatch, Action::CloseDialog));
    let offer = match error {
        LinkError::BadDate(_)
        | LinkError::NotForDaily(_)
        | LinkError::DayToCome(_)
        | LinkError::BeforeFirstDay => anchor("button primary", t.todays_code(), "#/daily".into()),
        _ => {
            let default = send(dispatch, Action::NewGame(Setup::default()));
            button("button primary", t.play_default(), default)
        }
    };
    ask(t.link_error(error), state.play.game.in_progress().then_some(keep), offer)
}

fn ask(text: String, no: Option<Html>, yes: Html) -> Html {
    fragment().child(line("", text)).child(div("dialog-actions").child(no).child(yes)).html()
}
