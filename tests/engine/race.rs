use crate::common::*;
use code_breaker::rules::{Difficulty, Duty, Item, Play, Seat};
use code_breaker::solver::next_play;
use code_breaker::{Event, Rules};

/// They leave 123, 124, 125, 126 and 127, which a probe tells apart sooner than they do.
const FIVE_LEFT: &str = "120 2H0B, 128 2H0B, 129 2H0B";
/// Against the computer's 456.
const FAR: &str = "012 0H0B";
const CERTAIN: &str = "465 1H2B, 546 1H2B";
const WON: &str = "456 3H0B";

fn hard(own: &str, rival: &str, duty: Duty, usable: &[Item], seed: u64) -> Option<Play> {
    let rules = Rules::default();
    let [own, rival] = [own, rival].map(|rows| Event::list(&clues(&rules, rows)));
    let (hidden, usable) = (rules.parse_code("456").unwrap(), usable.to_vec());
    next_play(&Seat { rules, own, rival, hidden, usable, duty }, Difficulty::Hard, seed, &|| {})
        .unwrap()
}

#[test]
fn hard_probes_while_there_is_time_and_never_on_its_answering_turn() {
    let rules = Rules::default();
    let can_win = |rival, seed| match hard(FIVE_LEFT, rival, Duty::Call(1), &[], seed) {
        Some(Play::Call(guess)) => fits(&rules, &guess, &clues(&rules, FIVE_LEFT)),
        other => panic!("{other:?}"),
    };
    for seed in 0..20 {
        assert!(!can_win(FAR, seed) && can_win(WON, seed), "{seed}");
    }
}

#[test]
fn hard_keeps_its_defence_until_the_other_side_is_close() {
    let moves = [Item::Shuffle, Item::Change];
    assert_eq!(hard(FIVE_LEFT, FAR, Duty::Defend, &moves, 0), None);
    assert!(hard(FIVE_LEFT, CERTAIN, Duty::Defend, &moves, 0).is_some());
}

#[test]
fn hard_doubles_when_it_must_and_not_in_its_first_turn() {
    assert!(matches!(hard("", FAR, Duty::Call(1), &[Item::Double], 0), Some(Play::Call(_))));
    assert_eq!(hard(FIVE_LEFT, WON, Duty::Call(1), &[Item::Double], 0), Some(Play::Double));
}
