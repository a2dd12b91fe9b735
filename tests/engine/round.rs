use crate::common::*;
use code_breaker::game::{GuessError, Outcome, Round};
use code_breaker::{CodeError, Reply};

fn round(options: &str, secret: &str) -> Round {
    let rules = rules(options);
    Round::with_secret(rules.clone(), rules.parse_code(secret).unwrap()).unwrap()
}

fn play(round: &mut Round, guess: &str) -> Result<Reply, GuessError> {
    round.play(round.rules().parse_code(guess).unwrap())
}

#[test]
fn the_right_code_on_the_last_guess_is_a_win() {
    for (last, outcome) in [("957", Outcome::Won), ("795", Outcome::Lost)] {
        let mut round = round("max-guesses=2", "957");
        play(&mut round, "915").unwrap();
        assert_eq!((round.guesses_left(), round.revealed_secret()), (Some(1), None));
        play(&mut round, last).unwrap();
        round.give_up();
        assert_eq!(round.outcome(), Some(outcome));
        assert_eq!(play(&mut round, "123"), Err(GuessError::Over));
    }
}

#[test]
fn a_refused_guess_costs_no_turn() {
    let mut round = round("", "957");
    play(&mut round, "915").unwrap();
    assert_eq!(play(&mut round, "915"), Err(GuessError::AlreadyPlayed { row: 1 }));
    assert_eq!(play(&mut round, "121"), Err(CodeError::RepeatedSymbol { symbol: '1' }.into()));
    assert_eq!(round.guesses_left(), Some(9));
}

#[test]
fn a_guess_may_do_what_the_secret_may_not() {
    let mut round = round("leading-zero=no guess-repeats=yes", "907");
    assert_eq!(play(&mut round, "000"), Ok(feedback("1H0B")));
    let zero_first = round.rules().parse_code("097").unwrap();
    assert_eq!(Round::with_secret(round.rules().clone(), zero_first), Err(CodeError::LeadingZero));
}

#[test]
fn giving_up_reveals_the_secret() {
    let mut round = round("", "098");
    round.give_up();
    assert_eq!(round.outcome(), Some(Outcome::GaveUp));
    assert_eq!(round.revealed_secret(), round.rules().parse_code("098").ok());
}

#[test]
fn a_game_without_a_limit_ends_at_a_thousand_rows() {
    let mut round = round("length=4 repeats=yes", "9999");
    (0..1000).for_each(|n| assert!(play(&mut round, &format!("{n:04}")).is_ok()));
    assert_eq!(round.outcome(), Some(Outcome::Lost));
}
