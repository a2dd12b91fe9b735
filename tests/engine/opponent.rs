use crate::common::*;
use code_breaker::dice::Dice;
use code_breaker::solver::{Level, next_move};
use code_breaker::{Clue, Code, HintError, Preset, Rules, Strategy, hint};
use std::collections::BTreeSet;

/// Plays a game to its end, and checks that each guess is legal and new.
fn play(rules: &Rules, level: Level, dice: &mut Dice) -> Vec<Clue> {
    let (secret, mut clues) = (rules.random_secret(dice), Vec::<Clue>::new());
    while !clues.last().is_some_and(Clue::is_win) {
        let guess = next_move(rules, &clues, level, dice.bits()).unwrap();
        assert_eq!(rules.check_guess(&guess), Ok(()));
        assert!(clues.iter().all(|clue| clue.guess != guess), "{rules:?} {level:?}");
        assert!(clues.len() < 80, "{rules:?} {level:?}");
        clues.push(Clue { guess, feedback: rules.score(&secret, &guess) });
    }
    clues
}

#[test]
fn each_level_needs_clearly_fewer_guesses_than_the_one_below() {
    let dice = &mut Dice::new(1);
    for (preset, hard_games) in [(Preset::CodeBreaker, 150), (Preset::Mastermind, 40)] {
        let mut mean = |level, games: usize| {
            let total: usize = (0..games).map(|_| play(&preset.rules(), level, dice).len()).sum();
            total as f64 / games as f64
        };
        let (easy, medium) = (mean(Level::Easy, 400), mean(Level::Medium, 400));
        let hard = mean(Level::Hard, hard_games);
        assert!(hard + 0.6 < medium && medium + 1.2 < easy && easy < 9.0, "{easy} {medium} {hard}");
    }
}

#[test]
fn every_level_finishes_on_any_board() {
    let dice = &mut Dice::new(2);
    let mut boards: Vec<_> = (0..60).map(|_| random_rules(dice, 1000)).collect();
    boards.extend([rules("length=1 colours=26"), rules("length=12 colours=20 repeats=yes")]);
    for rules in boards {
        Level::ALL.iter().for_each(|&level| drop(play(&rules, level, dice)));
    }
}

#[test]
fn the_hard_level_plays_as_well_as_the_proven_best() {
    let dice = &mut Dice::new(3);
    for seed in 0..60 {
        let rules = random_rules(dice, 300).without_limit();
        let clues = random_clues(&rules, dice.index(3), dice);
        let best = |clues: &[Clue]| {
            let answer = hint(&question(rules, clues, Strategy::Optimal)).unwrap();
            answer.suggestion.map_or(0.0, |best| best.average.unwrap())
                * answer.count.value() as f64
        };
        let guess = next_move(&rules, &clues, Level::Hard, seed).unwrap();
        let after = |group: &Vec<Code>| {
            let clue = Clue { guess, feedback: rules.score(&group[0], &guess) };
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
    for pair in play(&rules, Level::Easy, dice).windows(2) {
        assert!(fits(&rules, &pair[1].guess, &pair[..1]));
    }
}

#[test]
fn the_seed_varies_the_opening() {
    let rules = Preset::CodeBreaker.rules();
    for &level in Level::ALL {
        let openings = (0..20).map(|seed| next_move(&rules, &[], level, seed).unwrap());
        assert!(openings.collect::<BTreeSet<_>>().len() > 15, "{level:?}");
        assert_eq!(Level::from_name(level.name()), Some(level));
    }
}

#[test]
fn there_is_no_move_after_a_win_a_contradiction_or_a_foreign_row() {
    let rules = Preset::CodeBreaker.rules();
    let foreign = [Clue { guess: Code::new(&[1; 9]).unwrap(), feedback: feedback("0H0B") }];
    for &level in Level::ALL {
        for rows in ["123 3H0B", "123 2H1B"] {
            let refusal = next_move(&rules, &clues(&rules, rows), level, 0);
            assert_eq!(refusal, Err(HintError::Contradiction));
        }
        assert_eq!(next_move(&rules, &foreign, level, 0), Err(HintError::ForeignClue { row: 1 }));
    }
}
