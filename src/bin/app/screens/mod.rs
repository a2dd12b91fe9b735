//! The frame around every screen: the header, the dialogs and the voice for screen readers.

mod assistant;
mod banners;
mod dialogs;
mod duel;
mod lab;
mod play;
mod review;
mod share;
mod stats;

use crate::components::controls::{icon, icons, pressable};
use crate::components::element::{div, el, span};
use crate::components::{navigation, send};
use crate::i18n::Lang;
use crate::state::screen::Screen;
use crate::state::{Action, Dialog, News, State};
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let t = state.settings.lang();
    // A narrow header shows the icon, a wide one the word.
    let open = |path, label: &'static str, dialog| {
        pressable("link", send(dispatch, Action::Open(dialog)))
            .child(icon(path))
            .child(span("").child(label))
    };
    let header = el("header", "top")
        .child(el("h1", "").child("Code Breaker"))
        .child(navigation::view(t, state.screen, &|screen| state.link(screen)))
        .child(open(icons::HELP, t.help(), Dialog::Help))
        .child(open(icons::SETTINGS, t.settings(), Dialog::Settings));
    let screen = match state.screen {
        Screen::Play | Screen::Daily | Screen::Challenge => play::view(state, dispatch),
        Screen::Assistant => assistant::view(t, &state.assistant, dispatch),
        Screen::Duel => duel::view(t, &state.duel, dispatch),
        Screen::Stats => stats::view(state, dispatch),
        Screen::Lab => lab::view(t, &state.lab, dispatch),
    };
    let news = state
        .env
        .news
        .as_ref()
        .map(|(number, news)| el("p", "").key(&number.to_string()).child(say(t, state, news)));
    let main = el("main", "")
        .child(banners::view(state, dispatch))
        .child(screen)
        .child(div("unseen").attr("aria-live", "polite").child(news));
    div("app")
        .child(header)
        .child(main)
        .child(state.review.as_ref().map(|open| review::view(t, open, dispatch)))
        .child(dialogs::view(state, dispatch))
        .html()
}

fn say(t: Lang, state: &State, news: &News) -> String {
    let rules = state.setup().rules;
    match *news {
        News::NewGame => t.game_started().to_owned(),
        News::Moved => t.last_move(state.play.round()),
        News::Duel => t.duel_news(&state.duel),
        News::Hint(code, count) => t.hint_news(&rules.format_code(&code), &t.count(count)),
        News::Nudge(fact) => t.fact(fact, |symbol| rules.symbol_char(symbol)),
        News::Assistant(notice) => t.notice(notice, &state.assistant),
    }
}
