use super::*;
use crate::state::setup::Setup;
use crate::state::testing::{Page, Tab, code};

fn review(secret: &str, guesses: &[&str]) -> Page<Review> {
    let setup = Setup::default();
    let clue = |guess| Turn { guess, reply: setup.rules.reply(&code(secret), &guess) };
    let events = (1..).zip(guesses.iter().map(|guess| clue(code(guess)).into())).collect();
    let record = GameRecord {
        setup: setup.clone(),
        events,
        secret: Some(code(secret)),
        defeat: None,
        player: None,
        helped: false,
        notation: None,
    };
    Tab::new().make(|env| Review::open(record, env))
}

#[test]
fn skill_and_luck_add_up_to_the_guesses_up_to_the_first_win() {
    let page = review("957", &["915", "234", "795", "957", "123"]);
    page.jobs.settle();
    let Summary { played, expected, loss, luck, exact, .. } = page.state().summary().unwrap();
    assert_eq!((page.state().work.status(), played, exact), (JobState::Idle, 4, true));
    assert!((expected + loss - luck - 4.0).abs() < 1e-9);
}

#[test]
fn the_replay_shows_one_more_row_at_each_step_and_then_starts_over() {
    let page = review("957", &[]);
    let step = |action| {
        page.run(action);
        page.state().replay.shown().len()
    };
    assert_eq!([(); 2].map(|()| step(ReviewAction::Step)), [1, 2]);
    step(ReviewAction::StepToEnd);
    assert!(page.state().replay.is_over());
    assert_eq!(step(ReviewAction::Step), 1);
}

#[test]
fn leaving_the_review_stops_its_jobs() {
    let page = review("957", &["915"]);
    page.send(ReviewAction::Step);
    assert_eq!(page.jobs.running().len(), 2);
    drop(page.store);
    assert_eq!(page.jobs.running(), []);
}

#[test]
fn in_a_game_that_was_not_won_they_add_up_to_the_guesses_played_and_still_needed() {
    let page = review("957", &["012", "345"]);
    page.jobs.settle();
    let Summary { still_needed, expected, loss, luck, .. } = page.state().summary().unwrap();
    assert!((expected + loss - luck - 2.0 - still_needed.unwrap()).abs() < 1e-9);
}

#[test]
fn a_costly_guess_says_what_it_overlooked_and_is_tried_again_until_one_is_good() {
    let page = review("957", &["123", "124", "957"]);
    page.jobs.settle();
    assert_eq!(page.state().costly().collect::<Vec<_>>(), [1]);
    let fact = page.state().overlooked[1].as_ref().unwrap().fact;
    assert!(matches!(fact.as_note(), Some(code_breaker::Fact::Absent { symbol: 1 | 2 })));

    page.run(ReviewAction::TryAgain(Some(1)));
    for (guess, is_good) in [("12", false), ("214", false), ("456", true)] {
        for action in crate::state::testing::typed(guess) {
            page.run(ReviewAction::Retrying(RetryAction::Entry(action)));
        }
        assert_eq!(page.state().retry.as_ref().unwrap().is_over(), is_good, "{guess}");
    }
}

#[test]
fn with_items_their_term_makes_up_the_sum() {
    use code_breaker::Fact;
    let mut record = review("957", &["123", "456", "957"]).state().record.clone();
    let mut events: Vec<_> = record.events.iter().map(|&(_, event)| event).collect();
    events.insert(1, Fact::Slash { span: 4 }.into());
    events.insert(1, Event::Shuffle);
    events.insert(4, Fact::At { position: 0, symbol: 9 }.into());
    record.events = (1..).zip(events).collect();
    let page = Tab::new().make(|env| Review::open(record, env));
    page.jobs.settle();
    let summary = page.state().summary().unwrap();
    let Summary { expected, loss, luck, facts, .. } = summary;
    assert!(facts > 0.5 && (expected + loss - luck - facts - 3.0).abs() < 1e-9, "{summary:?}");
    let words = words::closing(page.services.lang(), &summary, &page.state().record);
    assert!(words.ends_with(&format!("Items and other facts saved {facts:.2}.")), "{words}");
}

#[test]
fn the_winning_guess_is_never_the_one_that_cost_most() {
    let page = review("124", &["123", "124"]);
    page.jobs.settle();
    let Summary { skill, costliest, .. } = page.state().summary().unwrap();
    assert!(skill.score < 100 && costliest.is_none());
}
