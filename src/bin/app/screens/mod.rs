//! The frame around every screen: the header, the dialogs and the voice for screen readers.

mod dialogs;
mod play;

use crate::components::controls::{button, icon_button, icons};
use crate::components::send;
use crate::i18n::Lang;
use crate::state::{Action, Dialog, News, State};
use play::PlayScreen;
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let t = state.settings.lang();
    let open = |dialog| send(dispatch, Action::Open(dialog));
    let news = state.env.news.iter().map(|(number, news)| {
        html! { <p key={*number}>{ say(t, state, news) }</p> }
    });
    html! {
        <div class="app">
            <header class="top">
                <h1>{ "Code Breaker" }</h1>
                { button("link", t.help(), open(Dialog::Help)) }
                { button("link", t.settings(), open(Dialog::Settings)) }
            </header>
            <main>
                if state.colours_capped && state.pending.is_none() {
                    <div class="notice" role="status">
                        <p>{ t.colours_capped() }</p>
                        { icon_button(icons::CLOSE, t.close(), send(dispatch, Action::DismissNotice)) }
                    </div>
                }
                <PlayScreen {t} play={state.play.clone()} {dispatch} />
                <div class="unseen" aria-live="polite">{ for news }</div>
            </main>
            { dialogs::view(state, dispatch) }
        </div>
    }
}

fn say(t: Lang, state: &State, news: &News) -> String {
    let round = &state.play.round;
    let rules = round.rules();
    match *news {
        News::NewGame => t.game_started().to_owned(),
        News::Moved => t.last_move(round),
        News::Hint(code, count) => t.hint_news(&rules.format_code(&code), &t.count(count)),
        News::Nudge(fact) => t.fact(fact, |symbol| rules.symbol_char(symbol)),
    }
}
