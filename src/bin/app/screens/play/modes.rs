//! The switches between the modes of Play, and what each mode says on the board.

use crate::components::controls::{alert, button, line, switch};
use crate::components::element::{div, el, fragment};
use crate::components::send;
use crate::i18n::Lang;
use crate::screens::share;
use crate::state::play::{Codemaker, Play};
use crate::state::share::ShareAction;
use crate::state::{Action, State};
use code_breaker::game::{Game, Mode};
use yew::prelude::*;

/// They stand beside the board and in the rules' dialog, each with its level of `heading`.
pub fn switches(state: &State, heading: &'static str, dispatch: &Callback<Action>) -> Html {
    let (t, game) = (state.settings.lang(), &state.play.game);
    let mode = |mode: Mode, label, about| {
        let onchange =
            dispatch.reform(move |on| Action::SetMode(if on { mode } else { Mode::Classic }));
        switch(label, about, game.mode == mode, onchange)
    };
    fragment()
        .child(el(heading, "").child(t.more_ways()))
        .child(mode(Mode::Adversary, t.adversary(), t.adversary_about()))
        .child(mode(Mode::Puzzle, t.puzzle(), t.puzzle_about()))
        .child(button("button small", t.challenge_friend(), compose(game, dispatch)))
        .html()
}

pub fn compose(game: &Game, dispatch: &Callback<Action>) -> Callback<MouseEvent> {
    let played = game.round().revealed_secret();
    share::act(dispatch, ShareAction::Compose(game.into(), played))
}

/// What is special about a game, to be read before its first guess.
pub fn opening_words(t: Lang, game: &Game) -> Option<&'static str> {
    let words = match game.mode {
        Mode::Adversary => t.adversary_about(),
        Mode::Puzzle => t.puzzle_about(),
        Mode::Challenge => t.challenge_about(),
        Mode::Daily(_) if game.late => t.past_day(),
        _ => return None,
    };
    game.round().own_clues().is_empty().then_some(words)
}

/// The board's footer while there is no puzzle on it.
pub fn awaited_puzzle(
    t: Lang,
    play: &Play,
    onrules: Callback<MouseEvent>,
    dispatch: &Callback<Action>,
) -> Html {
    let (words, label, onclick) = match play.codemaker {
        Codemaker::NoPuzzle => (t.no_puzzle(), t.choose_rules(), onrules),
        Codemaker::Failed(_) => {
            (t.puzzle_failed(), t.try_again(), send(dispatch, Action::NewGame(play.setup())))
        }
        _ => return div("message").child(line("muted waiting", t.making_puzzle())).html(),
    };
    div("no-puzzle")
        .child(alert(0, words.to_owned()))
        .child(button("button", label, onclick))
        .html()
}
