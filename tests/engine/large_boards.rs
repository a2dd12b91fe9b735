use crate::common::*;

use code_breaker::analysis::review;
use code_breaker::dice::Dice;
use code_breaker::game::Round;
use code_breaker::solver::{WinChance, report};
use code_breaker::{Basis, Code, HintError, Question, Rules, Strategy, hint};

/// The guesses that following `auto` takes.
fn follow_hints(rules: Rules, secret: Code) -> usize {
    let mut round = Round::with_secret(rules.clone(), secret).unwrap();
    while round.outcome().is_none() {
        let hint = hint(&Question::of_turns(&rules, round.clues())).unwrap();
        round.play(hint.suggestion.unwrap().guess).unwrap();
    }
    assert!(round.clues().last().unwrap().is_win());
    round.clues().len()
}

#[test]
fn hints_win_under_every_rule() {
    let dice = &mut Dice::new(9);
    for options in [
        "length=8 colours=12 repeats=yes",
        "length=8 colours=12 repeats=yes scoring=presence",
        "length=9 symbols=0-9 leading-zero=no",
        "length=7 symbols=0-9A-F guess-repeats=yes",
        "length=20 colours=3 repeats=yes",
    ] {
        let rules = rules(options);
        assert!(follow_hints(rules.clone(), rules.random_secret(dice)) <= 16, "{options}");
    }
}

#[test]
fn hints_find_a_secret_of_few_symbols_on_the_largest_board() {
    let rules = rules("length=20 colours=26 repeats=yes");
    for secret in ["QQQQQQQQQQQQQQQQQQQQ", "ZZKZKKKZZKZZZKKZKZKK"] {
        assert!(follow_hints(rules.clone(), rules.parse_code(secret).unwrap()) <= 20, "{secret}");
    }
}

#[test]
fn a_sampled_report_says_so_and_claims_only_what_is_true() {
    let dice = &mut Dice::new(10);
    for options in ["repeats=yes", "repeats=yes scoring=presence", "repeats=no leading-zero=no"] {
        let rules = rules(&format!("length=20 symbols=0-9A-P {options}"));
        let clues = random_clues(&rules, 4, dice);
        let found = report(&Question::of_turns(&rules, &clues[..]), &mut |_| {}).unwrap();
        assert!(!found.hint.count.is_exact() && found.chances.samples.is_some(), "{options}");
        assert_eq!(found.hint.suggestion.unwrap().basis, Basis::Sampled);
        assert!(found.rows.iter().map(|count| count.unwrap().value()).rev().is_sorted());
        assert!(!found.examples.is_empty() && found.can_think_longer);
        for code in &found.examples {
            assert!(fits(&rules, code, &clues));
        }
    }
}

#[test]
fn a_probe_that_tells_the_last_few_apart_is_proven_on_any_board() {
    let rules = rules("length=8 colours=12 repeats=yes");
    let rows = "AAAAAAAA 7H0B, AAAAAAAB 7H0B, CDEFCDEF 0H0B, GHIGHIGH 0H0B";
    let found = report(&Question::of_turns(&rules, clues(&rules, rows)), &mut |_| {}).unwrap();
    let (suggestion, sure) = (found.hint.suggestion.unwrap(), found.sure_win.unwrap());
    assert_eq!(
        (found.examples.len(), suggestion.basis, suggestion.average),
        (3, Basis::Proven, Some(2.0))
    );
    assert_eq!((sure.guesses, sure.least), (2, true));
}

#[test]
fn possible_only_holds_on_samples() {
    let rules = rules("length=10 colours=14 repeats=yes");
    let clues = random_clues(&rules, 3, &mut Dice::new(11));
    let mut question = Question::of_turns(&rules, &clues[..]);
    question.possible_only = true;
    let found = hint(&question).unwrap().suggestion.unwrap();
    assert!(found.possible && fits(&rules, &found.guess, &clues));
}

#[test]
fn strategies_that_need_every_candidate_refuse() {
    let rules = rules("length=8 colours=12 repeats=yes");
    for strategy in [Strategy::First, Strategy::Optimal] {
        assert_eq!(
            hint(&question(rules.clone(), &[], strategy)),
            Err(HintError::TooLarge { strategy })
        );
    }
}

#[test]
fn the_chance_of_the_last_two_guesses_is_known_without_a_search() {
    for (limit, wins) in [(1, 1), (2, 20)] {
        let rules = rules(&format!("preset=super-mastermind max-guesses={limit}"));
        let chance = hint(&Question::new(rules, [])).unwrap().suggestion.unwrap().chance;
        assert_eq!(chance, Some(WinChance { wins, of: 32768, proven: true }));
    }
}

#[test]
fn a_sure_win_is_proved_beyond_the_reach_of_the_search() {
    let rules = rules("preset=super-mastermind");
    let found =
        report(&Question::of_turns(&rules, clues(&rules, "11223 0H1B")), &mut |_| {}).unwrap();
    let sure = found.sure_win.unwrap();
    // Minimax wins every game from this opening in seven guesses.
    assert_eq!((sure.guesses, sure.least), (6, false));
    assert_eq!(sure.guess, found.hint.suggestion.unwrap().guess);
}

#[test]
fn codes_that_annealing_misses_give_a_floor_and_no_chances() {
    /// By a separate exact count: 7,549,056 codes of O, S and Y, and the rest with B too.
    const FITTING: u128 = 2_661_535_260;
    let rules = rules("length=20 colours=26 repeats=yes scoring=presence");
    let game = rules.read_transcript(include_str!("../data/large/few-symbols.txt")).unwrap();
    let found = report(&Question::new(&rules, game.clues()), &mut |_| {}).unwrap();
    assert!(found.hint.count.is_floor() && found.chances.shares.is_empty());
    assert_eq!(found.hint.count.value(), FITTING);
    assert!(found.rows.last().unwrap().unwrap().is_floor());
    assert!(found.rows.iter().all(|count| count.unwrap().value() >= FITTING));

    let rows = review(&rules, &game.clues(), &mut |_| {}).unwrap();
    assert!(rows[5].after.is_floor() && !rows[0].before.is_floor());
    assert!(rows.iter().all(|row| row.after.value() >= FITTING));
}

#[test]
fn a_review_estimates_the_rows_whose_proofs_exceed_their_allowance() {
    let rules = rules("length=10 symbols=01 repeats=yes scoring=presence");
    let game = rules.read_transcript(include_str!("../data/large/review-10x2.txt")).unwrap();
    // A search reports after every 8 million units of work.
    let mut reports = 0;
    let rows = review(&rules, &game.clues(), &mut |_| reports += 1).unwrap();
    assert_eq!(rows.iter().map(|row| row.exact).collect::<Vec<_>>(), [false, false, true]);
    assert!(reports < 300, "{reports}");
}
