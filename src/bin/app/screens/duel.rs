//! A duel: the choice of an opponent and of the secrets, then both boards side by side.

use super::{review, share};
use crate::components::board::Board;
use crate::components::controls::{alert, button, line, pressable};
use crate::components::element::{div, el, fragment, span};
use crate::components::guess_input::GuessInput;
use crate::components::history::History;
use crate::components::keypad::Keypad;
use crate::components::look::Look;
use crate::components::send;
use crate::i18n::Lang;
use crate::state::duel::{Computer, Duel, DuelAction};
use crate::state::notes::Notes;
use crate::state::review::Record;
use crate::state::rules_form::RulesForm;
use crate::state::{Action, Dialog};
use code_breaker::game::{Game, Opponent};
use yew::prelude::*;

pub fn view(t: Lang, duel: &Duel, dispatch: &Callback<Action>) -> Html {
    let onaction = dispatch.reform(Action::Duel);
    let (setup, look) = (duel.setup, Look::from(duel.setup));
    let own_round = duel.game().map(|game| &game.sides[duel.seat()].round);
    let can_type = own_round.is_none_or(|round| duel.is_going() && round.outcome().is_none());
    let input = can_type.then(|| {
        let row = own_round.map_or(0, |round| round.clues().len() + 1);
        let caption = own_round.and_then(|round| round.last_row()).map(|last| t.turn_of(row, last));
        let (look, draft, masked) = (look.clone(), duel.entry.draft.clone(), is_masked(duel));
        let onaction = onaction.reform(DuelAction::Entry);
        html! { <GuessInput {t} {look} {draft} {row} {caption} {masked} {onaction} /> }
    });
    let table = match duel.game() {
        Some(game) => {
            div("sides").children((0..2).map(|index| side(t, duel, game, index, &onaction))).html()
        }
        None => lobby(t, duel, &onaction),
    };
    let footer = match duel.game().filter(|game| game.is_over()) {
        Some(game) => result(t, duel, game, dispatch),
        None => controls(t, duel, &onaction),
    };
    let again = duel
        .game()
        .map(|_| button("button small", t.new_game(), send(dispatch, Action::NewGame(setup))));
    let give_up = (duel.is_going() && can_type)
        .then(|| button("link", t.give_up(), send(&onaction, DuelAction::GiveUp)));
    let board = html! {
        <Board
            {t}
            {look}
            name={t.rules_name(&setup.rules)}
            rules={duel.game().map_or_else(|| t.rules(&setup), |game| t.game_rules(game))}
            onrules={send(dispatch, Action::Open(Dialog::Rules(RulesForm::new(&setup))))}
            actions={fragment().child(again).child(give_up).html()}
            spare={0..0}
            {footer}
            children={fragment().child(table).child(input).html()}
        />
    };
    div("duel")
        .key("duel")
        .attr("data-columns", Look::from(setup).columns())
        .class_if(duel.game().is_none(), "hiding")
        .child(board)
        .html()
}

/// Only another person could look.
fn is_masked(duel: &Duel) -> bool {
    duel.game().is_none() && duel.opponent == Opponent::Person
}

fn lobby(t: Lang, duel: &Duel, onaction: &Callback<DuelAction>) -> Html {
    let choice = |opponent| {
        pressable("button small", send(onaction, DuelAction::Choose(opponent)))
            .attr("aria-pressed", opponent == duel.opponent)
            .child(t.opponent_words(opponent).0)
    };
    div("lobby")
        .child(line("", t.duel_about()))
        .child(
            div("opponents").role("group").label(t.opponent()).children(Opponent::ALL.map(choice)),
        )
        .child(line("muted", t.opponent_words(duel.opponent).1))
        .child(el("h3", "").child(t.duel_status(duel)))
        .html()
}

fn side(t: Lang, duel: &Duel, game: &Game, index: usize, onaction: &Callback<DuelAction>) -> Html {
    let (look, round) = (Look::from(duel.setup), &game.sides[index].round);
    let (name, seated) = (t.side(duel.opponent, index), index == duel.seat() && duel.is_going());
    // The computer seeks the player's own code.
    let known = game.is_over() || index == 1 && duel.opponent != Opponent::Person;
    let sought = known.then(|| {
        el("p", "sought")
            .child(span("").child(t.target()).child(" "))
            .child(look.code(&round.codemakers_secret()))
    });
    let history = html! {
        <History
            {t}
            {look}
            clues={round.clues().to_vec()}
            notes={if seated { duel.entry.notes } else { Notes::default() }}
            onpick={seated.then(|| (t.reuse_row(), onaction.reform(DuelAction::Reuse)))}
        />
    };
    el("section", "side")
        .class_if(game.turn() == Some(index), "turn")
        .label(name)
        .child(div("side-head").child(el("h3", "").child(name)).child(sought))
        .child(history)
        .html()
}

fn controls(t: Lang, duel: &Duel, onaction: &Callback<DuelAction>) -> Html {
    let (entry, rules, hiding) = (&duel.entry, &duel.setup.rules, duel.game().is_none());
    let message = match (entry.refusal, &duel.computer) {
        (Some((number, error)), _) => alert(number, t.guess_error(error, rules)),
        (_, Computer::Failed(_)) => alert(0, t.computer_failed().to_owned()),
        _ if hiding => Html::default(),
        _ if entry.noting => line("muted", t.notes_help()),
        (_, Computer::Thinking(..)) => line("status waiting", t.duel_status(duel)),
        _ => line("status", t.duel_status(duel)),
    };
    let extra = match duel.computer {
        _ if hiding => Some((t.any_code(), DuelAction::HideAnyCode)),
        Computer::Failed(_) => Some((t.try_again(), DuelAction::Retry)),
        _ => None,
    };
    let extra = extra.map(|(label, action)| button("button", label, send(onaction, action)));
    let repeats = if hiding { rules.repeats() } else { rules.guess_repeats() };
    let keypad = html! {
        <Keypad
            {t}
            look={Look::from(duel.setup)}
            entry={entry.clone()}
            spent={if repeats || is_masked(duel) { String::new() } else { entry.draft.symbols() }}
            submit_label={if hiding { t.hide() } else { t.guess() }}
            onaction={onaction.reform(DuelAction::Entry)}
            children={extra.unwrap_or_default()}
        />
    };
    fragment().child(div("message").child(message)).child(keypad).html()
}

fn result(t: Lang, duel: &Duel, game: &Game, dispatch: &Callback<Action>) -> Html {
    let review_of = |label, side| {
        button("button", label, send(dispatch, Action::OpenReview(Record::of(game, side))))
    };
    let actions = match duel.opponent {
        Opponent::Person => div("result-actions")
            .child(review_of(t.review_first(), 0))
            .child(review_of(t.review_second(), 1)),
        Opponent::Computer(_) => {
            div("result-actions").child(review::offer(t, Record::of(game, 0), dispatch))
        }
    };
    let again =
        button("button primary", t.play_again(), send(dispatch, Action::NewGame(duel.setup)));
    let won = game.winner().is_some_and(|side| side == 0 || duel.opponent == Opponent::Person);
    div("result")
        .class_if(won, "won")
        .child(el("h3", "").child(t.duel_status(duel)))
        .child(actions.child(share::offer(t, game, dispatch)).child(again))
        .html()
}
