use crate::common::*;
use code_breaker::dice::Dice;
use code_breaker::solver::{has_puzzles, puzzle};
use code_breaker::{Code, Count, Preset, Rules, Strategy, Turn, hint};
use std::collections::BTreeSet;

/// Checks every promise of a puzzle, by `count` of the codes that fit.
fn checked(rules: &Rules, seed: u64, count: &dyn Fn(&[Turn]) -> u128) -> (Code, Vec<Turn>) {
    let (secret, guesses) =
        puzzle(rules, seed, &|| {}).unwrap_or_else(|| panic!("{rules:?} {seed}"));
    let clue = |&guess| rules.turn(&secret, &guess);
    let clues: Vec<_> = guesses.iter().map(clue).collect();
    assert_eq!(rules.check_secret(&secret), Ok(()));
    assert!(guesses.iter().all(|guess| rules.check_guess(guess).is_ok() && *guess != secret));
    assert_eq!(count(&clues), 1, "{rules:?} {seed}");
    for row in 0..clues.len() {
        assert!(count(&[&clues[..row], &clues[row + 1..]].concat()) > 1, "{rules:?} {seed}");
    }
    (secret, clues)
}

#[test]
fn one_code_fits_a_puzzle_and_every_clue_is_needed() {
    let dice = &mut Dice::new(1);
    for seed in 0..200 {
        let rules = random_rules(dice, 3000);
        assert_eq!(has_puzzles(&rules), rules.secret_count() > 1);
        if has_puzzles(&rules) {
            checked(&rules, seed, &|clues| candidates(&rules, clues).len() as u128);
        } else {
            assert_eq!(puzzle(&rules, seed, &|| {}), None);
        }
    }
}

#[test]
fn the_presets_have_short_and_varied_puzzles_that_give_nothing_away() {
    for rules in Preset::ALL.iter().map(|preset| preset.rules()) {
        let all = candidates(rules, &[]);
        let count = |clues: &[Turn]| all.iter().filter(|c| fits(rules, c, clues)).count() as u128;
        let puzzles: Vec<_> = (0..20).map(|seed| checked(rules, seed, &count)).collect();
        assert!(puzzles.iter().map(|(secret, _)| secret).collect::<BTreeSet<_>>().len() > 15);
        for (secret, clues) in puzzles {
            assert!((3..=6).contains(&clues.len()), "{clues:?}");
            assert!(
                clues
                    .iter()
                    .all(|clue| usize::from(clue.counts().hits.unwrap_or(0)) < rules.length() - 1)
            );
            let shown = |symbol| clues.iter().any(|clue| clue.guess.symbols().contains(symbol));
            assert!(secret.symbols().iter().all(shown), "{clues:?}");
        }
    }
}

#[test]
fn a_large_board_has_puzzles_exactly_where_it_says_so() {
    let dice = &mut Dice::new(2);
    let mut made = 0;
    for seed in 0..24 {
        let rules = any_rules(dice, 14);
        if has_puzzles(&rules) {
            made += 1;
            checked(&rules, seed, &|clues| match hint(&question(
                rules.clone(),
                clues,
                Strategy::Random,
            ))
            .unwrap()
            .count
            {
                Count::Exact(count) => count,
                Count::Estimate(_) | Count::AtLeast(_) => panic!("{rules:?} was not counted"),
            });
        } else {
            assert_eq!(puzzle(&rules, seed, &|| {}), None);
        }
    }
    assert!((10..24).contains(&made), "{made}");
}
