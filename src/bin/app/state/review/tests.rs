//! The review through `update` alone, with the real solver in the worker's place.

use super::*;
use crate::state::testing;
use crate::state::{Action, State, update};

fn page() -> State {
    testing::open("")
}

fn game(secret: &str, guesses: &[&str]) -> Action {
    let setup = Setup::default();
    let code = |text| setup.rules.parse_code(text).unwrap();
    let clue = |guess| Clue { guess, feedback: setup.rules.score(&code(secret), &guess) };
    let rows = (1..).zip(guesses.iter().map(|guess| clue(code(guess)))).collect();
    Action::OpenReview(Record { setup, rows, given: 0, secret: Some(code(secret)) })
}

/// Sends an action, and gives what the worker would answer.
fn replies(state: &mut State, action: Action) -> Vec<Action> {
    let mut replies = Vec::new();
    for effect in update(state, action) {
        if let Effect::StartJob(id, job) = effect {
            assert_ne!(Lane::of(&job), Lane::Hints);
            job.run(|| 0.0, |reply| replies.push(Action::Worker(id, Ok(reply))));
        }
    }
    replies
}

fn settle(state: &mut State, action: Action) -> Review {
    for reply in replies(state, action) {
        update(state, reply);
    }
    state.review.clone().unwrap()
}

#[test]
fn skill_and_luck_add_up_to_the_guesses_up_to_the_first_win() {
    let review = settle(&mut page(), game("957", &["915", "234", "795", "957", "123"]));
    let Summary { won_in, expected, loss, luck, exact } = review.summary().unwrap();
    assert_eq!((review.status, won_in, exact), (Status::Idle, Some(4), true));
    assert!((expected + loss - luck - 4.0).abs() < 1e-9);
}

#[test]
fn rows_of_an_earlier_game_are_never_shown() {
    let mut state = page();
    let mut late = replies(&mut state, game("957", &["915", "234"]));
    late.extend(replies(&mut state, Action::Review(ReviewAction::StepToEnd)));
    update(&mut state, game("123", &["456", "789"]));
    let before = state.review.clone();
    for reply in late {
        update(&mut state, reply);
    }
    assert_eq!(state.review, before);
    assert_eq!(before.unwrap().verdicts, [None, None]);
}

#[test]
fn the_replay_shows_one_more_row_at_each_step_and_then_starts_over() {
    let mut state = page();
    settle(&mut state, game("957", &[]));
    let mut step = |action| settle(&mut state, Action::Review(action)).replay;
    assert_eq!([(); 2].map(|()| step(ReviewAction::Step).shown().len()), [1, 2]);
    assert!(step(ReviewAction::StepToEnd).is_over());
    assert_eq!(step(ReviewAction::Step).shown().len(), 1);
}

#[test]
fn leaving_the_review_lets_its_workers_go() {
    for leave in [Action::CloseReview, Action::Navigate("#/play".into())] {
        let mut state = page();
        update(&mut state, game("957", &["915"]));
        assert_eq!(update(&mut state, leave), [Lane::Review, Lane::Replay].map(Effect::Release));
        assert_eq!(state.review, None);
    }
}
