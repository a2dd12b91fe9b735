//! What takes the keypad's place when a game is over.

use super::{daily, modes};
use crate::components::controls::{button, line};
use crate::components::element::{div, el};
use crate::components::look::Look;
use crate::components::send;
use crate::screens::{review, share};
use crate::state::{Action, State};
use code_breaker::game::{Mode, Outcome};
use yew::prelude::*;

pub fn view(state: &State, outcome: Outcome, dispatch: &Callback<Action>) -> Html {
    let (t, play) = (state.settings.lang(), &state.play);
    let (game, round) = (&play.game, play.round());
    let never_fixed = game.mode == Mode::Adversary && outcome != Outcome::Won;
    let secret = el("p", "")
        .child(if never_fixed { t.code_that_fits() } else { t.secret_was() })
        .child(" ")
        .child(round.revealed_secret().map(|secret| Look::from(play.setup()).code(&secret)));
    let again = send(dispatch, Action::NewGame(play.setup()));
    let (note, next) = match game.mode {
        Mode::Daily(date) => daily::after_the_game(state, date),
        Mode::Puzzle => (
            t.broken_clue(round).map(|words| line("", words)),
            button("button primary", t.next_puzzle(), again),
        ),
        Mode::Challenge => {
            (None, button("button primary", t.challenge_back(), modes::compose(game, dispatch)))
        }
        _ => (None, button("button primary", t.play_again(), again)),
    };
    let actions = div("result-actions")
        .child(review::offer(t, play.record(), dispatch))
        .child(share::offer(t, game, dispatch))
        .child(next);
    div("result")
        .class_if(outcome == Outcome::Won, "won")
        .child(el("h3", "").child(t.outcome(outcome, round)))
        .child(secret)
        .child(note)
        .child(actions)
        .html()
}
