//! The lines above a screen, each of which stays until it is closed.

use crate::components::controls::{icon_button, icons, line};
use crate::components::element::{div, fragment};
use crate::components::send;
use crate::state::{Action, Banner, State};
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let (t, shelf) = (state.settings.lang(), &state.env.shelf);
    let banner = |banner, text: &'static str| {
        let close = icon_button(icons::CLOSE, t.close(), send(dispatch, Action::Dismiss(banner)));
        div("notice").role("status").child(line("", text)).child(close)
    };
    let capped = state.colours_capped && state.pending.is_none();
    let unsaved = !shelf.is_saving() && !state.knows_unsaved;
    fragment()
        .child(capped.then(|| banner(Banner::ColoursCapped, t.colours_capped())))
        .child(unsaved.then(|| banner(Banner::Unsaved, t.not_saved())))
        .child(shelf.damage.map(|error| banner(Banner::Damage, t.record_error(error))))
        .html()
}
