//! The long-lived solver, whose memory must never show in an answer.

use crate::common::{candidates, random_clues, random_rules};
use code_breaker::dice::Dice;
use code_breaker::{Event, Options, Position, Question, Solver, Strategy, Turn, hint};

fn rows(rules: &code_breaker::Rules, turns: &[Turn]) -> Position {
    let row = |turn: &Turn| (rules.format_code(&turn.guess), rules.format_reply(turn.reply));
    Position::Rows(turns.iter().map(row).collect())
}

#[test]
fn counts_agree_with_brute_force() {
    let (solver, dice) = (Solver::new(), &mut Dice::new(25));
    for _ in 0..300 {
        let rules = random_rules(dice, 3000);
        let (options, size) = (Options::new(rules.to_options()).unwrap(), dice.index(4));
        let mut turns = random_clues(&rules, size, dice);
        // A row of another secret often leaves no code.
        turns.extend(random_clues(&rules, size % 2, dice));
        let expected = Ok(candidates(&rules, &turns).len() as u128);
        assert_eq!(solver.count(rows(&rules, &turns), &options), expected, "{rules:?} {turns:?}");
    }
}

#[test]
fn a_review_under_canonical_names_is_that_of_the_position_itself() {
    let (solver, dice) = (Solver::new(), &mut Dice::new(26));
    let mut checked = 0;
    for _ in 0..60 {
        let rules = random_rules(dice, 130).without_limit();
        let options = Options::new(rules.to_options()).unwrap();
        for _ in 0..4 {
            let turns = random_clues(&rules, 3, dice);
            let review = solver.review(rows(&rules, &turns), &options).unwrap();
            assert_eq!(review, Solver::new().review(rows(&rules, &turns), &options).unwrap());
            for (index, row) in review.rows.iter().enumerate().filter(|(_, row)| row.exact) {
                let mut question = Question::of_events(&rules, Event::list(&turns[..index]));
                question.strategy = Strategy::Optimal;
                let best = hint(&question).unwrap().suggestion.unwrap();
                assert_eq!(Some(row.expected), best.average, "{rules:?} {turns:?}");
                if row.best != row.guess {
                    assert_eq!(row.best, rules.format_code(&best.guess), "{rules:?} {turns:?}");
                }
                checked += 1;
            }
        }
    }
    assert!(checked > 300, "{checked}");
}
