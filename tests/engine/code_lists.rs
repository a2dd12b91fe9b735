//! Rules with a list of the only codes. The random rules of the other tests have lists too.

use crate::common::*;
use code_breaker::analysis::{Plan, simulate};
use code_breaker::dice::Dice;
use code_breaker::game::challenge::Challenge;
use code_breaker::game::{Game, Mode, Round};
use code_breaker::{Basis, CodeError, Count, Question, Rules, RulesError, Scoring, Strategy, hint};

const WORDS: &str = "# terminal\r\nspies, TRIES tires\nTERMS;texas\n\ntries";

fn terminal() -> Rules {
    Rules::builder().codes(WORDS).scoring(Scoring::Hits).build().unwrap()
}

/// So many random words of twelve letters.
fn words(count: usize) -> String {
    let (board, dice) = (rules("length=12 colours=26 repeats=yes"), &mut Dice::new(1));
    (0..count).map(|_| board.format_code(&board.random_secret(dice)) + "\n").collect()
}

#[test]
fn a_list_sets_the_length_the_symbols_and_the_repeats_unless_they_are_given() {
    let shape = |rules: Rules| (rules.length(), rules.symbol_count(), rules.repeats());
    assert_eq!((shape(terminal()), terminal().symbols()), ((5, 9, true), "AEIMPRSTX"));
    assert_eq!((terminal().secret_count(), terminal().max_guesses()), (5, None));
    assert_eq!(shape(rules("codes=12,31")), (2, 3, false));
    assert_eq!(shape(rules("codes=12,31 symbols=0-9 repeats=yes")), (2, 10, true));
    assert_eq!(shape(rules("codes=7")), (1, 1, false));
    assert_eq!(rules("codes=12,31"), rules("codes=31,12,31"));
    assert_ne!(rules("codes=12,31"), rules("codes=13,21"));
}

#[test]
fn a_bad_list_is_refused_with_the_code_at_fault() {
    use RulesError::*;
    let text = String::from;
    let illegal = |code, error| IllegalCode { code: text(code), error };
    for (options, error) in [
        ("codes=,", NoCodes),
        ("codes=AB,C-D", NotACode { code: text("C-D") }),
        ("codes=ABCDEFGHIJKLMNOPQRSTU", NotACode { code: text("ABCDEFGHIJKLMNOPQRSTU") }),
        ("codes=AB,ABC", UnequalCodes { first: text("AB"), code: text("ABC") }),
        ("codes=ABCDEFGHIJKLMN,OPQRSTUVWXYZ01", TooManySymbols { count: 28 }),
        ("codes=AB,CC repeats=no", illegal("CC", CodeError::RepeatedSymbol { symbol: 'C' })),
        ("codes=AB,CD symbols=A-C", illegal("CD", CodeError::UnknownSymbol { symbol: 'D' })),
        ("guesses=AB", GuessesWithoutCodes),
        (
            "codes=AB guesses=ABC",
            IllegalGuess { code: text("ABC"), error: CodeError::TooLong { found: 3, length: 2 } },
        ),
        ("codes=AB length=1", illegal("AB", CodeError::TooLong { found: 2, length: 1 })),
    ] {
        let pairs = options.split(' ').map(|pair| pair.split_once('=').unwrap());
        assert_eq!(Rules::from_options(pairs), Err(error), "{options}");
    }
    assert_eq!(Rules::builder().codes(&words(20_001)).build(), Err(TooManyCodes { count: 20_001 }));
}

#[test]
fn only_a_listed_code_is_played() {
    let rules = terminal();
    let code = |text| rules.parse_code(text).unwrap();
    let mut round = Round::with_secret(rules.clone(), code("tires")).unwrap();
    assert_eq!(round.play(code("times")), Err(CodeError::NotListed.into()));
    assert_eq!(round.play(code("tries")), Ok(feedback("3H0B")));
    assert_eq!(Round::with_secret(rules.clone(), code("times")), Err(CodeError::NotListed));
}

#[test]
fn the_longest_list_gets_a_listed_hint_from_every_strategy_and_is_played_through() {
    let rules = Rules::builder().codes(&words(10_000)).scoring(Scoring::Hits).build().unwrap();
    for strategy in Strategy::ALL.iter().copied().filter(|&strategy| strategy != Strategy::Optimal)
    {
        let found = hint(&question(rules.clone(), &[], strategy)).unwrap();
        let suggestion = found.suggestion.unwrap();
        assert_eq!((found.count, suggestion.basis), (Count::Exact(10_000), Basis::Heuristic));
        assert_eq!(rules.check_guess(&suggestion.guess), Ok(()));
    }
    let tally = simulate(&Plan::new(rules, Strategy::First), 1, &|_| {}).unwrap();
    assert_eq!(tally.games(), 10_000);
}

#[test]
fn a_list_travels_in_a_question_a_challenge_and_a_save() {
    let rules = Rules::builder().codes(&words(50)).scoring(Scoring::Hits).build().unwrap();
    let question = Question::new(&rules, []);
    let written = serde_json::to_string(&question).unwrap();
    assert_eq!(serde_json::from_str::<Question>(&written).unwrap(), question);

    let challenge =
        Challenge { rules: rules.clone(), colours: false, secret: rules.codes().unwrap()[7] };
    let token = challenge.token(3);
    assert_eq!(Challenge::read(&token), Ok(challenge.clone()));

    let round = Round::with_secret(rules.clone(), challenge.secret).unwrap();
    let mut game = Game::new(format!("challenge-{token}"), Mode::Challenge, false, 0, round);
    game.play(rules.codes().unwrap()[0]).unwrap();
    assert_eq!(Game::from_text(&game.to_text()), Ok(game));
}
