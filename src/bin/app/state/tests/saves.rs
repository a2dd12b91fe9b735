//! Reloads, two tabs, and storage that refuses or holds damage.

use super::*;
use crate::state::entry::EntryAction;
use code_breaker::save::RecordError;

fn games(tab: &Tab) -> Vec<String> {
    tab.names(Area::Device).into_iter().filter(|name| name.starts_with(shelf::GAME)).collect()
}

fn rows(state: &State) -> usize {
    state.play.round().clues().len()
}

#[test]
fn a_reload_brings_back_the_rows_the_notes_and_the_half_typed_guess() {
    let tab = Tab::new();
    let mut state = tab.open(NO_ZERO);
    guess(&mut state, "012");
    update(&mut state, Action::Play(PlayAction::Entry(EntryAction::Mark(4))));
    type_in(&mut state, "7_x");
    for again in [tab.open(NO_ZERO), tab.sibling().open(""), tab.open("#/play")] {
        assert_eq!((&again.play.game, again.pending), (&state.play.game, None));
        assert_eq!(again.play.entry.draft.text(), "7_X");
        assert_eq!(again.play.entry.notes, state.play.entry.notes);
    }
}

#[test]
fn looking_around_stores_nothing() {
    let tab = Tab::new();
    let mut state = tab.open("");
    for fragment in ["#/daily", "#/play?mode=adversary", "#/assistant", "#/lab", "#/play?length=5"]
    {
        run(&mut state, Action::Navigate(fragment.into()));
    }
    assert_eq!(tab.names(Area::Device), [""; 0]);
}

#[test]
fn other_modes_and_days_displace_no_game() {
    let tab = Tab::new();
    let adversary = "#/play?mode=adversary&leading-zero=no";
    let places = [NO_ZERO, "#/daily", adversary, "#/daily?date=2026-03-01"];
    let mut state = tab.open("");
    let played = places.map(|fragment| {
        run(&mut state, Action::Navigate(fragment.into()));
        let effects = guess(&mut state, "012");
        settle(&mut state, effects);
        assert_eq!(rows(&state), 1);
        state.play.game.clone()
    });
    for (fragment, game) in places.into_iter().zip(played) {
        run(&mut state, Action::Navigate(fragment.into()));
        assert_eq!((&state.play.game, &tab.open(fragment).play.game), (&game, &game));
    }
}

#[test]
fn a_link_with_other_rules_asks_first_and_the_game_that_is_left_stays_saved() {
    let tab = Tab::new();
    guess(&mut tab.open(NO_ZERO), "012");
    let mut state = tab.open("#/play?preset=letters");
    assert_eq!((rows(&state), state.pending), (1, Some(Preset::Letters.into())));
    update(&mut state, Action::ConfirmNewGame);
    assert_eq!(tab.open("#/play?preset=letters").pending, None);
    assert_eq!(games(&tab).len(), 1);
}

#[test]
fn two_tabs_on_one_game_take_turns_in_it() {
    let tab = Tab::new();
    let mut first = tab.open(NO_ZERO);
    guess(&mut first, "012");
    let mut second = tab.sibling().open(NO_ZERO);
    // Neither hears of the other's move before it makes its own.
    guess(&mut first, "034");
    guess(&mut second, "056");
    update(&mut first, Action::CatchUp);
    assert_eq!((rows(&first), rows(&second), games(&tab).len()), (3, 3, 1));
}

#[test]
fn two_tabs_on_two_games_each_come_back_to_their_own() {
    let one = Tab::new();
    let two = one.sibling();
    let (mut first, mut second) = (one.open(NO_ZERO), two.open(NO_ZERO));
    guess(&mut first, "012");
    guess(&mut second, "034");
    assert_eq!(one.open(NO_ZERO).play.game, first.play.game);
    assert_eq!(two.open(NO_ZERO).play.game, second.play.game);
}

#[test]
fn with_full_storage_the_game_goes_on_and_is_saved_once_there_is_room() {
    let tab = Tab::new();
    let mut state = tab.open(NO_ZERO);
    guess(&mut state, "012");
    tab.device.room.set(Some(0));
    guess(&mut state, "034");
    guess(&mut state, "056");
    assert_eq!((rows(&state), state.env.shelf.is_saving()), (3, false));
    tab.device.room.set(None);
    guess(&mut state, "078");
    assert_eq!((rows(&tab.open(NO_ZERO)), state.env.shelf.is_saving()), (4, true));
}

#[test]
fn an_unreadable_game_is_reported_and_kept_beside_its_successor() {
    for (text, error) in [("{", RecordError::Damaged), (r#"{"version":2}"#, RecordError::Newer)] {
        let (tab, name) = (Tab::new(), "game:daily-2026-12-25-code-breaker");
        tab.write(Area::Device, name, Some(text));
        let mut state = tab.open("#/daily");
        assert_eq!(state.env.shelf.damage, Some(error));
        guess(&mut state, "012");
        assert_eq!((rows(&tab.open("#/daily")), &*tab.device.texts.borrow()[name]), (1, text));
    }
}
