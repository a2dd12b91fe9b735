//! The statistics, from games that were really played.

use super::*;
use crate::state::stats::PAGE;

/// Plays a game of the Play screen, and wins it with the second guess or gives it up.
fn finish(state: &mut State, tab: &Tab, win: bool) {
    tab.device.now.update(|now| now + 1);
    let secret = state.play.game.rules().format_code(&state.play.round().codemakers_secret());
    guess(state, if secret == "012" { "345" } else { "012" });
    match win {
        true => guess(state, &secret),
        false => update(state, Action::Play(PlayAction::GiveUp)),
    };
    let setup = state.play.setup();
    update(state, Action::NewGame(setup));
}

fn stats(tab: &Rc<Tab>) -> State {
    let mut state = tab.open("#/stats");
    run(&mut state, Action::Start);
    state
}

#[test]
fn streaks_run_in_order_of_time_and_hinted_games_are_apart() {
    let tab = Tab::new();
    let mut state = tab.open("");
    for win in [true, true, false, true] {
        finish(&mut state, &tab, win);
    }
    ask(&mut state, HintAction::Ask);
    finish(&mut state, &tab, false);
    let [plain, hinted] = stats(&tab).stats.tallies;
    assert_eq!((plain.played, plain.won, plain.streak, plain.best_streak), (4, 3, 1, 2));
    assert_eq!((plain.histogram, hinted.played, hinted.won), (vec![0, 3], 1, 0));
}

#[test]
fn the_optimum_and_the_losses_are_worked_out_once() {
    let tab = Tab::new();
    finish(&mut tab.open(""), &tab, true);
    stats(&tab);
    let mut again = tab.open("#/stats");
    assert!(replies(&update(&mut again, Action::Start)).is_empty());
    let (studies, game) = (&again.stats.studies, again.stats.page()[0]);
    let optimum = studies.optimum(game.rules()).unwrap();
    assert_eq!(optimum.iter().zip(1..).map(|(games, n)| games * n).sum::<u64>(), 3575);
    assert!(studies.loss(game).unwrap().exact);
}

#[test]
fn every_game_is_on_a_page() {
    let tab = Tab::new();
    let mut state = tab.open("");
    (0..PAGE + 2).for_each(|_| finish(&mut state, &tab, true));
    let mut state = tab.open("#/stats");
    let sizes = [StatsAction::Older, StatsAction::Older, StatsAction::Newer].map(|turn| {
        update(&mut state, Action::Stats(turn));
        state.stats.page().len()
    });
    assert_eq!(sizes, [2, 2, PAGE]);
}

#[test]
fn a_game_that_was_left_is_taken_up_again() {
    let tab = Tab::new();
    let mut state = tab.open(NO_ZERO);
    guess(&mut state, "012");
    let left = state.play.game.clone();
    update(&mut state, Action::NewGame(Preset::Letters.into()));
    update(&mut state, Action::ConfirmNewGame);
    update(&mut state, Action::Navigate("#/stats".into()));
    assert_eq!(state.stats.unfinished, std::slice::from_ref(&left));
    update(&mut state, Action::Resume(left.id.clone()));
    assert_eq!((state.screen, &state.play.game), (Screen::Play, &left));
    assert_eq!(tab.open("").play.game, left);
}
