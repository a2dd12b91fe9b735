//! `#/play`: the board beside the solver.

use crate::components::board::Board;
use crate::components::controls::{alert, button};
use crate::components::feedback_pegs::legend;
use crate::components::guess_input::GuessInput;
use crate::components::hint_panel::HintPanel;
use crate::components::history::History;
use crate::components::keypad::Keypad;
use crate::components::look::Look;
use crate::components::send;
use crate::i18n::Lang;
use crate::state::entry::EntryAction;
use crate::state::hint::HintAction;
use crate::state::play::{Play, PlayAction};
use crate::state::rules_form::RulesForm;
use crate::state::{Action, Dialog};
use code_breaker::game::Outcome;
use yew::prelude::*;

struct Props<'a> {
    t: Lang,
    play: &'a Play,
    dispatch: &'a Callback<Action>,
}

pub fn view(t: Lang, play: &Play, dispatch: &Callback<Action>) -> Html {
    let props = &Props { t, play, dispatch };
    let onentry = dispatch.reform(|action| Action::Play(PlayAction::Entry(action)));
    let onhint = dispatch.reform(|action| Action::Play(PlayAction::Hint(action)));
    let onuse = dispatch.reform(|code| Action::Play(PlayAction::Use(code)));
    let onreuse = dispatch.reform(|index| Action::Play(PlayAction::Reuse(index)));

    let (setup, round) = (play.setup(), &play.round);
    let look = Look::from(setup);
    let over = round.outcome().is_some();
    let row = round.clues().len() + 1;
    let limit = setup.rules.max_guesses().filter(|_| !over);
    let caption = limit.map(|limit| match row == limit {
        true => AttrValue::from(t.last_turn()),
        false => t.turn_of(row, limit).into(),
    });
    let actions = html! {
        <>
            { button("button small", t.new_game(), send(dispatch, Action::NewGame(setup))) }
            if !over {
                { button("link", t.give_up(), send(dispatch, Action::Play(PlayAction::GiveUp))) }
            }
        </>
    };
    html! {
        <div class="play" key="play">
            <Board
                {t}
                look={look.clone()}
                name={t.rules_name(&setup.rules)}
                rules={t.rules(&setup)}
                onrules={send(dispatch, Action::Open(Dialog::Rules(RulesForm::new(&setup))))}
                {actions}
                spare={row + 1..limit.unwrap_or(0) + 1}
                footer={result(props, &look).unwrap_or_else(|| controls(props, &look, &onentry))}
            >
                <History
                    {t}
                    look={look.clone()}
                    clues={round.clues().to_vec()}
                    counts={play.hint.report().map(|report| report.rows.clone()).unwrap_or_default()}
                    notes={play.entry.notes}
                    onpick={(!over).then_some((t.reuse_row(), onreuse))}
                />
                if !over {
                    <GuessInput {t} look={look.clone()} draft={play.entry.draft.clone()} {row} {caption} onaction={&onentry} />
                }
            </Board>
            <HintPanel
                {t}
                {look}
                hint={play.hint.clone()}
                total={setup.rules.secret_count()}
                guesses_left={round.guesses_left()}
                {over}
                onaction={onhint}
                {onuse}
            />
        </div>
    }
}

fn controls(props: &Props, look: &Look, onaction: &Callback<EntryAction>) -> Html {
    let &Props { t, play, dispatch } = props;
    let (entry, rules) = (&play.entry, play.round.rules());
    let message = match entry.refusal {
        Some((number, error)) => alert(number, t.guess_error(error, rules)),
        None if entry.noting => html! { <p class="muted">{ t.notes_help() }</p> },
        None => legend(t.legend_hit(), t.legend_blow()),
    };
    let spent = if rules.guess_repeats() { String::new() } else { entry.draft.symbols() };
    let onhint = send(dispatch, Action::Play(PlayAction::Hint(HintAction::Ask)));
    html! {
        <>
            <div class="message">{ message }</div>
            <Keypad {t} look={look.clone()} entry={entry.clone()} {spent} submit_label={t.guess()} {onaction}>
                { button("button", t.hint(), onhint) }
            </Keypad>
        </>
    }
}

fn result(&Props { t, play, dispatch }: &Props, look: &Look) -> Option<Html> {
    let (outcome, secret) = play.round.outcome().zip(play.round.revealed_secret())?;
    Some(html! {
        <div class={classes!("result", (outcome == Outcome::Won).then_some("won"))}>
            <h3>{ t.outcome(outcome, play.round.clues().len()) }</h3>
            <p>{ t.secret_was() }{ " " }{ look.code(&secret) }</p>
            <div class="result-actions">
                { super::review::offer(t, play.record(), dispatch) }
                { button("button primary", t.play_again(), send(dispatch, Action::NewGame(play.setup()))) }
            </div>
        </div>
    })
}
