//! The frame around every screen: the header, the dialogs and the voice for screen readers.

mod assistant;
mod dialogs;
mod lab;
mod play;
mod review;

use crate::components::controls::{icon, icon_button, icons};
use crate::components::{navigation, send};
use crate::i18n::Lang;
use crate::state::screen::Screen;
use crate::state::{Action, Dialog, News, State};
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let t = state.settings.lang();
    // A narrow header shows the icon, a wide one the word.
    let open = |path, label: &'static str, dialog| {
        let onclick = send(dispatch, Action::Open(dialog));
        html! { <button type="button" class="link" {onclick}>{ icon(path) }<span>{ label }</span></button> }
    };
    let screen = match state.screen {
        Screen::Play => play::view(t, &state.play, dispatch),
        Screen::Assistant => assistant::view(t, &state.assistant, dispatch),
        Screen::Lab => lab::view(t, &state.lab, dispatch),
    };
    let news = state.env.news.iter().map(|(number, news)| {
        html! { <p key={*number}>{ say(t, state, news) }</p> }
    });
    html! {
        <div class="app">
            <header class="top">
                <h1>{ "Code Breaker" }</h1>
                { navigation::view(t, state.screen, &|screen| state.link(screen)) }
                { open(icons::HELP, t.help(), Dialog::Help) }
                { open(icons::SETTINGS, t.settings(), Dialog::Settings) }
            </header>
            <main>
                if state.colours_capped && state.pending.is_none() {
                    <div class="notice" role="status">
                        <p>{ t.colours_capped() }</p>
                        { icon_button(icons::CLOSE, t.close(), send(dispatch, Action::DismissNotice)) }
                    </div>
                }
                { screen }
                <div class="unseen" aria-live="polite">{ for news }</div>
            </main>
            { state.review.as_ref().map(|open| review::view(t, open, dispatch)).unwrap_or_default() }
            { dialogs::view(state, dispatch) }
        </div>
    }
}

fn say(t: Lang, state: &State, news: &News) -> String {
    let rules = state.setup().rules;
    match *news {
        News::NewGame => t.game_started().to_owned(),
        News::Moved => t.last_move(&state.play.round),
        News::Hint(code, count) => t.hint_news(&rules.format_code(&code), &t.count(count)),
        News::Nudge(fact) => t.fact(fact, |symbol| rules.symbol_char(symbol)),
        News::Assistant(notice) => t.notice(notice, &state.assistant),
    }
}
