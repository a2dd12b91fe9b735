//! One player's game, on Play, Daily or a challenge: the board beside the solver.

mod daily;
pub mod modes;
mod result;

use crate::components::board::Board;
use crate::components::controls::{alert, button, line};
use crate::components::element::{div, fragment};
use crate::components::feedback_pegs::legend;
use crate::components::guess_input::GuessInput;
use crate::components::hint_panel::HintPanel;
use crate::components::history::{History, Remark};
use crate::components::keypad::Keypad;
use crate::components::look::Look;
use crate::components::send;
use crate::i18n::Lang;
use crate::state::hint::HintAction;
use crate::state::play::{Codemaker, Play, PlayAction};
use crate::state::rules_form::RulesForm;
use crate::state::screen::Screen;
use crate::state::{Action, Dialog, State};
use code_breaker::game::{Mode, Round};
use yew::prelude::*;

pub fn view(state: &State, dispatch: &Callback<Action>) -> Html {
    let (t, play) = (state.settings.lang(), &state.play);
    let onaction = dispatch.reform(Action::Play);
    let solver = html! {
        <HintPanel
            {t}
            look={Look::from(play.setup())}
            hint={play.hint.clone()}
            total={play.game.rules().secret_count()}
            guesses_left={play.round().guesses_left()}
            over={!play.is_open()}
            onaction={onaction.reform(PlayAction::Hint)}
            onuse={onaction.reform(PlayAction::Use)}
        />
    };
    let card = match play.game.mode {
        Mode::Daily(date) => Some(daily::card(state, date)),
        Mode::Challenge => None,
        _ => Some(div("card ways").child(modes::switches(state, "h2", dispatch)).html()),
    };
    // Made anew for another screen, so that its row takes the focus.
    div("play")
        .key(state.screen.path())
        .child(board(state, dispatch))
        .child(div("beside").child(solver).child(card))
        .html()
}

fn board(state: &State, dispatch: &Callback<Action>) -> Html {
    let (t, play) = (state.settings.lang(), &state.play);
    let onaction = dispatch.reform(Action::Play);
    let (setup, round, open) = (play.setup(), play.round(), play.is_open());
    let look = Look::from(setup);
    let row = round.clues().len() + 1;
    let limit = round.last_row().filter(|_| open);
    let caption = limit.map(|limit| match row == limit {
        true if round.given() > 0 => AttrValue::from(t.one_guess()),
        true => t.last_turn().into(),
        false => t.turn_of(row, limit).into(),
    });
    let first_action = match state.screen {
        Screen::Daily => daily::streak(t, state.daily.streak),
        _ => button("button small", t.new_game(), send(dispatch, Action::NewGame(setup))),
    };
    let give_up = send(&onaction, PlayAction::GiveUp);
    let actions =
        fragment().child(first_action).child(open.then(|| button("link", t.give_up(), give_up)));
    let history = html! {
        <History
            {t}
            look={look.clone()}
            clues={round.clues().to_vec()}
            counts={play.hint.report().map(|report| report.rows.clone()).unwrap_or_default()}
            notes={play.entry.notes}
            remarks={remarks(t, round)}
            onpick={open.then(|| (t.reuse_row(), onaction.reform(PlayAction::Reuse)))}
        />
    };
    let input = open.then(|| {
        let (look, draft) = (look.clone(), play.entry.draft.clone());
        let onaction = onaction.reform(PlayAction::Entry);
        html! { <GuessInput {t} {look} {draft} {row} {caption} {onaction} /> }
    });
    let onrules = send(dispatch, Action::Open(Dialog::Rules(RulesForm::new(&setup))));
    let footer = match round.outcome() {
        Some(outcome) => result::view(state, outcome, dispatch),
        None if open => controls(t, play, &look, &onaction),
        None => modes::awaited_puzzle(t, play, onrules.clone(), dispatch),
    };
    html! {
        <Board
            {t}
            {look}
            name={t.rules_name(&setup.rules)}
            rules={t.game_rules(&play.game)}
            {onrules}
            actions={actions.html()}
            spare={row + 1..limit.unwrap_or(0) + 1}
            {footer}
            children={fragment().child(history).child(input).html()}
        />
    }
}

fn controls(t: Lang, play: &Play, look: &Look, onaction: &Callback<PlayAction>) -> Html {
    let (entry, rules) = (&play.entry, play.game.rules());
    let message = match (entry.refusal, &play.codemaker) {
        (Some((number, error)), _) => alert(number, t.guess_error(error, rules)),
        (_, Codemaker::Failed(_)) => alert(0, t.adversary_failed().to_owned()),
        (_, Codemaker::Evading { .. }) => line("muted waiting", t.adversary_thinks()),
        _ if entry.noting => line("muted", t.notes_help()),
        _ => match modes::opening_words(t, &play.game) {
            Some(words) => line("muted", words),
            None => legend(t.legend_hit(), t.legend_blow()),
        },
    };
    let spent = if rules.guess_repeats() { String::new() } else { entry.draft.symbols() };
    let keypad = html! {
        <Keypad
            {t}
            look={look.clone()}
            entry={entry.clone()}
            {spent}
            submit_label={t.guess()}
            onaction={onaction.reform(PlayAction::Entry)}
            children={button("button", t.hint(), send(onaction, PlayAction::Hint(HintAction::Ask)))}
        />
    };
    fragment().child(div("message").child(message)).child(keypad).html()
}

/// Marks the clue that a puzzle's answer breaks.
fn remarks(t: Lang, round: &Round) -> Vec<Remark> {
    let Some(index) = round.broken_clue() else { return Vec::new() };
    let mut remarks = vec![Remark::default(); index];
    remarks.push(Remark { kind: "broken", text: t.broken().to_owned(), current: false });
    remarks
}
