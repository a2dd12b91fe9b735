//! The page's behaviour through `update` alone, with the real solver in the worker's place.

mod data;
mod duel;
mod modes;
mod saves;
mod stats;

use super::hint::{Answer, HintAction, HintOptions, Status};
use super::lane::Lane;
use super::testing::*;
use super::*;
use code_breaker::game::{GuessError, Outcome};
use code_breaker::job::Job;
use code_breaker::{Preset, Strategy};

/// No guess that starts with 0 can win this game.
const NO_ZERO: &str = "#/play?leading-zero=no";

fn hint(state: &mut State, action: HintAction) -> Vec<Effect> {
    update(state, Action::Play(PlayAction::Hint(action)))
}

/// What the worker would answer to an action that must start a job.
fn answers(state: &mut State, action: HintAction) -> Vec<Action> {
    let effects = hint(state, action);
    let replies = replies(&effects);
    assert!(!replies.is_empty(), "no job among {effects:?}");
    replies
}

fn ask(state: &mut State, action: HintAction) {
    let replies = answers(state, action);
    deliver(state, replies);
}

#[test]
fn a_repeated_guess_costs_no_turn_and_is_kept() {
    let mut state = open(NO_ZERO);
    guess(&mut state, "012");
    guess(&mut state, "012");
    assert_eq!(state.play.round().guesses_left(), Some(9));
    assert_eq!(state.play.entry.draft.text(), "012");
    assert_eq!(state.play.entry.refusal, Some((0, GuessError::AlreadyPlayed { row: 1 })));
}

#[test]
fn an_empty_row_is_neither_played_nor_refused() {
    let mut state = open(NO_ZERO);
    assert_eq!(guess(&mut state, ""), []);
    assert_eq!(state.play.entry.refusal, None);
}

#[test]
fn only_a_game_in_progress_asks_before_it_is_left() {
    let mut state = open(NO_ZERO);
    guess(&mut state, "012");
    update(&mut state, Action::NewGame(Preset::Letters.into()));
    assert_eq!(update(&mut state, Action::CancelNewGame), [Effect::SetLink(NO_ZERO.into())]);
    assert_eq!(state.play.round().clues().len(), 1);

    update(&mut state, Action::Play(PlayAction::GiveUp));
    assert_eq!(state.play.round().outcome(), Some(Outcome::GaveUp));
    update(&mut state, Action::NewGame(Preset::Letters.into()));
    assert_eq!((state.pending, state.play.setup()), (None, Preset::Letters.into()));
}

#[test]
fn keeping_the_game_keeps_the_custom_rules_that_were_typed() {
    let mut state = open(NO_ZERO);
    guess(&mut state, "012");
    let form = Action::Open(Dialog::Rules(RulesForm::new(&Setup::default())));
    let edit = Action::EditRules("length", "５".into());
    deliver(&mut state, vec![form, edit, Action::SubmitRules, Action::CancelNewGame]);
    deliver(&mut state, vec![Action::SubmitRules, Action::ConfirmNewGame]);
    assert_eq!((state.dialog, state.play.round().rules().length()), (None, 5));
}

#[test]
fn an_answer_to_an_earlier_position_is_dropped() {
    let mut state = open(NO_ZERO);
    let stale = answers(&mut state, HintAction::Ask);
    assert!(guess(&mut state, "012").contains(&Effect::StopJob(Lane::Hints)));
    deliver(&mut state, stale.clone());
    assert_eq!(state.play.hint.answer, Answer::Unasked);

    let fresh = answers(&mut state, HintAction::Ask);
    deliver(&mut state, stale);
    assert_eq!(state.play.hint.answer, Answer::Hint(None));
    deliver(&mut state, fresh);
    assert_eq!(state.play.hint.report().unwrap().rows.len(), 1);
}

#[test]
fn stopping_keeps_the_best_answer_so_far() {
    let mut state = open(NO_ZERO);
    let mut replies = answers(&mut state, HintAction::Ask);
    let last = replies.split_off(replies.len() - 1);
    deliver(&mut state, replies);
    assert_eq!(hint(&mut state, HintAction::Stop), [Effect::StopJob(Lane::Hints)]);
    deliver(&mut state, last);
    assert_eq!(state.play.hint.status, Status::Stopped);
    assert!(state.play.hint.report().is_some());
}

#[test]
fn a_long_job_announces_its_suggestion_early_and_once() {
    let mut state = open("#/play");
    let mut replies = answers(&mut state, HintAction::Ask);
    let last = replies.split_off(replies.len() - 1);
    replies.push(Action::Worker(state.env.last_job, Ok(Reply::Progress(0.5))));
    deliver(&mut state, replies);
    let early = state.env.news.clone();
    assert!(matches!(early, Some((0, News::Hint(..)))));
    deliver(&mut state, last);
    assert_eq!(state.env.news, early);
}

#[test]
fn a_finished_hint_is_not_computed_again_until_its_options_change() {
    let mut state = open(NO_ZERO);
    ask(&mut state, HintAction::Ask);
    assert_eq!(hint(&mut state, HintAction::Ask), [Effect::Reveal(Part::Hint)]);
    let first = HintOptions { strategy: Strategy::First, possible_only: false };
    ask(&mut state, HintAction::SetOptions(first));
    let suggestion = state.play.hint.report().unwrap().hint.suggestion.unwrap();
    assert_eq!(state.play.round().rules().format_code(&suggestion.guess), "102");
}

#[test]
fn thinking_longer_raises_the_budget_and_keeps_the_answer_meanwhile() {
    let mut state = open("#/play?length=8&colours=12&repeats=yes");
    ask(&mut state, HintAction::Ask);
    let effects = hint(&mut state, HintAction::ThinkLonger);
    let [Effect::StartJob(_, Job::Hint(question))] = &effects[..] else { panic!("{effects:?}") };
    assert!(question.budget > Default::default());
    assert!(state.play.hint.report().is_some());
}

#[test]
fn each_nudge_tells_something_new_and_shows_no_report() {
    let mut state = open(NO_ZERO);
    for code in ["012", "034", "056", "078"] {
        guess(&mut state, code);
    }
    ask(&mut state, HintAction::Nudge);
    let first = state.play.hint.answer.clone();
    ask(&mut state, HintAction::Nudge);
    assert!(matches!(state.play.hint.answer, Answer::Nudge(Some(_))));
    assert_ne!(state.play.hint.answer, first);
}

#[test]
fn unreadable_settings_are_not_overwritten() {
    let tab = Tab::new();
    tab.write(Area::Device, settings::NAME, Some("{"));
    let mut state = tab.open("");
    let dark = SettingsAction::Theme(Some(settings::Theme::Dark));
    update(&mut state, Action::Settings(dark));
    assert_eq!(tab.device.texts.borrow()[settings::NAME], "{");
    assert_eq!(state.settings.theme, Some(settings::Theme::Dark));
}
