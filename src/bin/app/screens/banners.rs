//! The lines above a screen, each of which stays until it is closed.

use crate::components::controls::{button, icon_button, icons, line};
use crate::components::element::{div, fragment};
use crate::components::send;
use crate::state::data::DataAction;
use crate::state::{Action, Banner, State};
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let (t, shelf) = (state.settings.lang(), &state.env.shelf);
    let banner = |banner, text: &'static str| {
        let close = icon_button(icons::CLOSE, t.close(), send(dispatch, Action::Dismiss(banner)));
        let export = (banner == Banner::Unsaved).then(|| {
            button("button small", t.export(), send(dispatch, Action::Data(DataAction::Export)))
        });
        div("notice banner").role("status").child(line("", text)).child(export).child(close)
    };
    let capped = state.colours_capped && state.pending.is_none();
    let unsaved = !shelf.is_saving() && !state.knows_unsaved;
    fragment()
        .child(capped.then(|| banner(Banner::ColoursCapped, t.colours_capped())))
        .child(unsaved.then(|| banner(Banner::Unsaved, t.not_saved())))
        .child(shelf.damage.map(|error| banner(Banner::Damage, t.record_error(error))))
        .html()
}
