use crate::common::*;
use code_breaker::dice::Dice;
use code_breaker::rules::Difficulty;
use code_breaker::solver::next_move;
use code_breaker::{Code, HintError, Preset, Rules, Strategy, Turn, hint};
use std::collections::BTreeSet;

/// Plays a game to its end, and checks that each guess is legal and new.
fn play(rules: &Rules, difficulty: Difficulty, dice: &mut Dice) -> Vec<Turn> {
    let (secret, mut clues) = (rules.random_secret(dice), Vec::<Turn>::new());
    while !clues.last().is_some_and(Turn::is_win) {
        let guess = next_move(rules, &clues, difficulty, dice.bits(), &|| {}).unwrap();
        assert_eq!(rules.check_guess(&guess), Ok(()));
        assert!(clues.iter().all(|clue| clue.guess != guess), "{rules:?} {difficulty:?}");
        assert!(clues.len() < 80, "{rules:?} {difficulty:?}");
        clues.push(rules.turn(&secret, &guess));
    }
    clues
}

#[test]
fn each_level_needs_clearly_fewer_guesses_than_the_one_below() {
    let dice = &mut Dice::new(1);
    for (preset, hard_games) in [(Preset::CodeBreaker, 150), (Preset::Mastermind, 40)] {
        let mut mean = |difficulty, games: usize| {
            let total: usize =
                (0..games).map(|_| play(preset.rules(), difficulty, dice).len()).sum();
            total as f64 / games as f64
        };
        let (easy, medium) = (mean(Difficulty::Easy, 400), mean(Difficulty::Medium, 400));
        let hard = mean(Difficulty::Hard, hard_games);
        assert!(hard + 0.6 < medium && medium + 1.2 < easy && easy < 9.0, "{easy} {medium} {hard}");
    }
}

#[test]
fn every_level_finishes_on_any_board() {
    let dice = &mut Dice::new(2);
    let mut boards: Vec<_> = (0..60).map(|_| random_rules(dice, 1000)).collect();
    boards.extend([rules("length=1 colours=26"), rules("length=7 colours=9 repeats=yes")]);
    for rules in boards {
        Difficulty::ALL.iter().for_each(|&difficulty| drop(play(&rules, difficulty, dice)));
    }
}

#[test]
fn every_level_has_a_new_move_where_the_codes_cannot_be_counted() {
    let (rules, dice) = (rules("length=20 colours=26 repeats=yes"), &mut Dice::new(5));
    // Annealing finds many codes after the few rows, and only near misses after the many.
    for rows in [5, 25] {
        let clues = random_clues(&rules, rows, dice);
        for &difficulty in Difficulty::ALL {
            let guess = next_move(&rules, &clues, difficulty, 0, &|| {}).unwrap();
            assert_eq!(rules.check_guess(&guess), Ok(()));
            assert!(clues.iter().all(|clue| clue.guess != guess), "{difficulty:?}");
        }
    }
}

#[test]
fn the_hard_level_plays_as_well_as_the_proven_best() {
    let dice = &mut Dice::new(3);
    for seed in 0..60 {
        let rules = random_rules(dice, 300).without_limit();
        let clues = random_clues(&rules, dice.index(3), dice);
        let best = |clues: &[Turn]| {
            let answer = hint(&question(rules.clone(), clues, Strategy::Optimal)).unwrap();
            answer.suggestion.map_or(0.0, |best| best.average.unwrap())
                * answer.count.value() as f64
        };
        let guess = next_move(&rules, &clues, Difficulty::Hard, seed, &|| {}).unwrap();
        let after = |group: &Vec<Code>| {
            let clue = rules.turn(&group[0], &guess);
            group.len() as f64 + best(&[&clues[..], &[clue]].concat())
        };
        let total: f64 =
            groups(&rules, &candidates(&rules, &clues), &guess).iter().map(after).sum();
        assert!((total - best(&clues)).abs() < 1e-6, "{rules:?} {clues:?}");
    }
}

#[test]
fn the_easy_level_always_minds_the_latest_reply() {
    let (rules, dice) = (Preset::BullsAndCows.rules(), &mut Dice::new(4));
    for pair in play(rules, Difficulty::Easy, dice).windows(2) {
        assert!(fits(rules, &pair[1].guess, &pair[..1]));
    }
}

#[test]
fn the_seed_varies_the_opening() {
    let rules = Preset::CodeBreaker.rules();
    for &difficulty in Difficulty::ALL {
        let openings = (0..20).map(|seed| next_move(rules, &[], difficulty, seed, &|| {}).unwrap());
        assert!(openings.collect::<BTreeSet<_>>().len() > 15, "{difficulty:?}");
        assert_eq!(Difficulty::from_name(difficulty.name()), Some(difficulty));
    }
}

#[test]
fn there_is_no_move_after_a_win_a_contradiction_or_a_foreign_row() {
    let rules = Preset::CodeBreaker.rules();
    let foreign = [Turn { guess: Code::new(&[1; 9]).unwrap(), reply: feedback("0H0B") }];
    for &difficulty in Difficulty::ALL {
        for rows in ["123 3H0B", "123 2H1B"] {
            let refusal = next_move(rules, &clues(rules, rows), difficulty, 0, &|| {});
            assert_eq!(refusal, Err(HintError::Contradiction));
        }
        assert_eq!(
            next_move(rules, &foreign, difficulty, 0, &|| {}),
            Err(HintError::ForeignClue { row: 1 })
        );
    }
}
