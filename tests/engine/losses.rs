use crate::common::*;
use code_breaker::analysis::{MeanLoss, losses, review};
use code_breaker::dice::Dice;
use code_breaker::{HintError, Preset, Rules, Turn};

fn all_losses(
    rules: &Rules,
    games: &[Vec<Turn>],
) -> (Vec<(usize, MeanLoss)>, Result<(), HintError>) {
    let mut found = Vec::new();
    let outcome = losses(rules, games, &|| {}, &mut |index, loss| found.push((index, loss)));
    (found, outcome)
}

#[test]
fn a_mean_loss_is_that_of_the_games_own_review() {
    let dice = &mut Dice::new(1);
    let mut boards: Vec<_> = (0..30).map(|_| (random_rules(dice, 300), 12)).collect();
    boards.extend([(Rules::default(), 20), (rules("length=8 colours=9 repeats=yes"), 2)]);
    for (rules, count) in boards {
        let games: Vec<_> =
            (0..count).map(|game| random_clues(&rules, 2 + game % 3, dice)).collect();
        let reviewed = games.iter().map(|clues| {
            let rows = review(&rules, clues, &mut |_| {}).unwrap();
            let mean = rows.iter().map(|row| row.loss).sum::<f64>() / rows.len().max(1) as f64;
            MeanLoss { mean, exact: rows.iter().all(|row| row.exact) }
        });
        assert_eq!(
            all_losses(&rules, &games),
            (reviewed.enumerate().collect(), Ok(())),
            "{rules:?}"
        );
    }
}

#[test]
fn a_game_that_cannot_be_reviewed_does_not_hold_up_the_others() {
    let rules = Preset::CodeBreaker.rules();
    let games = ["123 0H0B, 123 1H0B", "", "123 3H0B"].map(|rows| clues(rules, rows));
    let perfect = MeanLoss { mean: 0.0, exact: true };
    let expected = (vec![(1, perfect), (2, perfect)], Err(HintError::Contradiction));
    assert_eq!(all_losses(rules, &games), expected);
}
