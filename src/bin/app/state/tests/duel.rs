//! Duels against the computer and between two people.

use super::*;
use crate::state::draft::Edit;
use crate::state::duel::Computer;
use crate::state::entry::EntryAction;
use code_breaker::game::Opponent;

fn act(state: &mut State, action: EntryAction) -> Vec<Effect> {
    update(state, Action::Duel(DuelAction::Entry(action)))
}

fn enter(state: &mut State, code: &str) -> Vec<Effect> {
    act(state, EntryAction::Edit(Edit::Replace(code.into())));
    act(state, EntryAction::Submit)
}

fn rows(state: &State) -> [usize; 2] {
    [0, 1].map(|side| state.duel.game().unwrap().sides[side].round.clues().len())
}

/// The player has hidden 123, and cannot win with a guess that starts with 0.
fn against_the_computer(tab: &Rc<Tab>) -> State {
    let mut state = tab.open("#/duel?opponent=easy&leading-zero=no");
    enter(&mut state, "123");
    state
}

#[test]
fn the_computer_is_sent_its_own_rows_and_nothing_of_the_secret() {
    let jobs = ["123", "987"].map(|secret| {
        let mut state = open("#/duel?opponent=hard");
        enter(&mut state, secret);
        let effects = enter(&mut state, "012").into_iter();
        effects.filter(|effect| matches!(effect, Effect::StartJob(..))).collect::<Vec<_>>()
    });
    assert_eq!((jobs[0].len(), &jobs[0]), (1, &jobs[1]));
}

#[test]
fn a_guess_made_while_the_computer_thinks_is_played_after_its_move() {
    let mut state = against_the_computer(&Tab::new());
    let effects = enter(&mut state, "012");
    enter(&mut state, "034");
    assert_eq!(rows(&state), [1, 0]);
    settle(&mut state, effects);
    assert_eq!(rows(&state), [2, 2]);
}

#[test]
fn a_computer_that_was_cut_off_moves_after_a_reload_or_a_retry() {
    let tab = Tab::new();
    let mut state = against_the_computer(&tab);
    enter(&mut state, "012");
    let Computer::Thinking(job, _) = state.duel.computer else { panic!("it does not think") };
    update(&mut state, Action::Worker(job, Err(Failure::Crashed)));
    assert_eq!(state.duel.computer, Computer::Failed(Failure::Crashed));

    let mut reloaded = tab.open("#/duel");
    run(&mut reloaded, Action::Start);
    run(&mut state, Action::Duel(DuelAction::Retry));
    assert_eq!((rows(&state), state.duel.game()), ([1, 1], reloaded.duel.game()));
}

#[test]
fn two_people_each_seek_the_others_secret_with_their_own_notes() {
    let mut state = open("#/duel?opponent=person");
    for code in ["112", "123", "456"] {
        enter(&mut state, code);
    }
    act(&mut state, EntryAction::Mark(7));
    enter(&mut state, "123");
    assert_eq!((state.duel.seat(), state.duel.entry.notes.get(7)), (1, None));
    enter(&mut state, "456");
    assert!(state.duel.entry.notes.get(7).is_some());
    enter(&mut state, "456");
    assert!(state.duel.is_going());
    enter(&mut state, "123");
    assert_eq!((state.duel.is_going(), state.duel.game().unwrap().winner()), (false, None));
}

#[test]
fn a_link_to_another_duel_asks_first() {
    let tab = Tab::new();
    let mut state = against_the_computer(&tab);
    enter(&mut state, "012");
    let before = state.link(Screen::Duel);
    for answer in [Action::CancelNewGame, Action::ConfirmNewGame] {
        assert_eq!(state.link(Screen::Duel), before);
        update(&mut state, Action::Navigate("#/duel?opponent=person".into()));
        assert!(state.pending.is_some());
        update(&mut state, answer);
    }
    assert_eq!((state.duel.opponent, state.duel.game()), (Opponent::Person, None));
    assert_eq!(tab.open("#/stats").stats.unfinished.len(), 1);
}
