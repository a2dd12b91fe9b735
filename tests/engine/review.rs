use crate::brute_force::BruteForce;
use crate::common::*;
use crate::events::*;
use code_breaker::analysis::{Grade, MissedChance, ReviewRow, replay, review};
use code_breaker::dice::Dice;
use code_breaker::{Count, HintError, Preset, Rules, Turn};

fn rows(rules: Rules, text: &str) -> Vec<ReviewRow> {
    review(&rules, &clues(&rules, text), &mut |_| {}).unwrap()
}

fn won_game(rules: &Rules, most: usize, dice: &mut Dice) -> Vec<Turn> {
    let secret = rules.random_secret(dice);
    let guesses = (0..dice.index(most)).map(|_| random_code(rules, dice)).filter(|g| *g != secret);
    guesses.chain([secret]).map(|guess| rules.turn(&secret, &guess)).collect()
}

#[test]
fn loss_and_luck_match_the_known_answers() {
    let lines = table(include_str!("../data/reviews.tsv"));
    for game in lines.chunk_by(|_, next| next.get("row") != "1") {
        let text: Vec<_> =
            game.iter().map(|l| format!("{} {}", l.get("guess"), l.get("feedback"))).collect();
        let found = rows(game[0].rules(), &text.join(", "));
        assert_eq!(found.len(), game.len());
        for (row, line) in found.iter().zip(game) {
            let counts = ["before", "after"].map(|column| Count::Exact(line.number(column)));
            assert_eq!(([row.before, row.after], row.exact), (counts, true), "{line:?}");
            assert!((row.loss - line.number::<f64>("loss")).abs() < 6e-5, "{row:?} {line:?}");
            assert!((row.luck - line.number::<f64>("luck")).abs() < 6e-5, "{row:?} {line:?}");
        }
    }
}

#[test]
fn expectation_plus_loss_minus_luck_is_the_guesses_taken() {
    let dice = &mut Dice::new(15);
    let large = ["preset=super-mastermind", "length=9 colours=12 repeats=yes"].map(rules);
    for rules in (0..100)
        .map(|_| random_rules(dice, 700))
        .collect::<Vec<_>>()
        .into_iter()
        .chain(large.clone())
    {
        let clues = won_game(&rules, 7, dice);
        let found = review(&rules, &clues, &mut |_| {}).unwrap();
        let sum = found[0].expected + found.iter().map(|row| row.loss - row.luck).sum::<f64>();
        assert!((sum - clues.len() as f64).abs() < 1e-9, "{rules:?} {clues:?}");
        assert_eq!(found[0].exact, !large.contains(&rules));
    }
}

#[test]
fn losses_and_the_best_label_agree_with_brute_force() {
    let dice = &mut Dice::new(16);
    for _ in 0..150 {
        let rules = random_rules(dice, 50);
        let clues = won_game(&rules, 4, dice);
        let mut brute = BruteForce::new(rules.clone(), false);
        for (index, row) in review(&rules, &clues, &mut |_| {}).unwrap().iter().enumerate() {
            let (set, guess) = (candidates(&rules, &clues[..index]), clues[index].guess);
            let least = brute.value(&set, None).1;
            let left =
                rules.max_guesses().and_then(|limit| limit.checked_sub(index)).filter(|&n| n > 0);
            let in_limit = brute.value(&set, left);
            match left {
                Some(1) => assert!(set.contains(&row.best)),
                _ => assert_eq!(brute.cost(&set, &row.best, left), Some(in_limit)),
            }
            let Some((_, total)) = brute.cost(&set, &guess, None) else {
                assert_eq!((row.grade, row.loss), (Grade::Wasted, 1.0));
                continue;
            };
            assert!((row.loss * set.len() as f64 - (total as f64 - least as f64)).abs() < 1e-9);
            let played = brute.cost(&set, &guess, left).unwrap();
            let [best, kept] = [in_limit, played].map(|cost| set.len() as u32 - cost.0 as u32);
            assert_eq!(row.missed_chance, (kept < best).then_some(MissedChance { best, kept }));
            assert!(kept >= best || row.grade == Grade::Mistake);
            let best = kept >= best && (total <= least || played <= in_limit || left == Some(1));
            assert_eq!(row.grade == Grade::Best, best, "{rules:?} {clues:?} row {index}");
        }
    }
}

#[test]
fn equally_good_openings_get_the_same_verdict() {
    for (options, first, second) in [
        ("", "012", "987"),
        ("preset=super-mastermind", "11123", "58788"),
        ("length=12 colours=20 repeats=yes", "AAAABBBCCDDE", "TQSQTRSTPQTR"),
    ] {
        let [a, b] = [first, second].map(|guess| rows(rules(options), &format!("{guess} 1H1B"))[0]);
        assert_eq!((a.loss, a.grade), (b.loss, b.grade), "{options}");
    }
}

#[test]
fn a_good_probe_is_no_mistake_and_names_the_row_that_rules_it_out() {
    let row = rows(Rules::default(), "123 0H1B, 789 0H1B, 019 1H1B")[2];
    assert_eq!((row.grade, row.ruled_out_by), (Grade::Best, Some(1)));
}

#[test]
fn estimates_tell_a_poor_opening_from_a_good_one() {
    let rules = Preset::SuperMastermind.rules();
    let [good, poor] = ["11234 1H0B", "11111 1H0B"].map(|text| rows(rules.clone(), text)[0]);
    assert_eq!((good.grade, poor.grade), (Grade::Best, Grade::Mistake));
    // The entropy strategy's average, which best play beats a little, is 5.48.
    assert!((5.2..5.7).contains(&good.expected), "{good:?}");
}

#[test]
fn contradictory_rows_get_no_review() {
    let rules = Rules::default();
    let found = review(&rules, &clues(&rules, "123 0H0B, 124 2H0B"), &mut |_| {});
    assert_eq!(found, Err(HintError::Contradiction));
}

#[test]
fn the_solvers_own_game_loses_nothing() {
    let rules = Preset::Mastermind.rules();
    let mut heard = Vec::new();
    let game =
        replay(rules, &rules.parse_code("3632").unwrap(), &|| {}, &mut |clue| heard.push(clue))
            .unwrap();
    assert!(game == heard && game.last().unwrap().is_win());
    assert!(review(rules, &game, &mut |_| {}).unwrap().iter().all(|row| row.loss == 0.0));
}

#[test]
fn a_last_guess_that_cannot_win_is_a_mistake() {
    for (options, game) in [
        ("max-guesses=3", "012 0H0B, 345 1H1B, 367 1H0B"),
        ("preset=super-mastermind max-guesses=2", "11234 1H1B, 55678 0H2B"),
        ("length=12 colours=20 repeats=yes max-guesses=2", "AAAABBBCCDDE 1H2B, FFFGGGHHIIJJ 1H2B"),
    ] {
        let rules = rules(options);
        let (game, last) = (clues(&rules, game), rows(rules.clone(), game).pop().unwrap());
        assert_eq!(last.grade, Grade::Mistake, "{options}");
        assert_eq!(last.missed_chance, Some(MissedChance { best: 1, kept: 0 }));
        assert!(fits(&rules, &last.best, &game[..game.len() - 1]));
    }
}

#[test]
fn too_few_groups_before_the_last_turn_miss_a_chance_beyond_the_search() {
    let row = rows(rules("preset=super-mastermind max-guesses=2"), "11122 1H1B")[0];
    assert_eq!((row.exact, row.grade), (false, Grade::Mistake));
    assert_eq!(row.missed_chance.map(|chance| chance.best), Some(20));
}

#[test]
fn an_unfinished_game_adds_up_to_the_guesses_played_and_still_needed() {
    let found = rows(rules("max-guesses=3"), "012 0H0B, 345 1H1B, 367 1H0B");
    let sum = found[0].expected + found.iter().map(|row| row.loss - row.luck).sum::<f64>();
    assert!(found[2].still_needed >= 1.0 && (3.0 + found[2].still_needed - sum).abs() < 1e-9);
}

#[test]
fn each_row_is_judged_by_the_facts_and_moves_before_it() {
    let dice = &mut Dice::new(18);
    for _ in 0..200 {
        let rules = random_rules(dice, 50);
        let events = random_events(&rules, 1 + dice.index(6), dice);
        let found = review(&rules, &events, &mut |_| {}).unwrap();
        let played: Vec<_> = (0..events.len()).filter(|&i| events[i].turn().is_some()).collect();
        assert_eq!(found.len(), played.len());
        let mut brute = BruteForce::new(rules.clone(), false);
        for (row, index) in found.iter().zip(played) {
            let [before, after] = [index, index + 1].map(|end| left_by(&rules, &events[..end]));
            let counts = [&before, &after].map(|set| Count::Exact(set.len() as u128));
            let averages =
                [&before, &after].map(|set| brute.value(set, None).1 as f64 / set.len() as f64);
            assert_eq!([row.before, row.after], counts, "{rules:?} {events:?}");
            assert_eq!([row.expected, row.still_needed], averages, "{rules:?} {events:?}");
            let cost = brute.cost(&before, &events[index].turn().unwrap().guess, None);
            let loss = cost.map_or(1.0, |cost| cost.1 as f64 / before.len() as f64 - averages[0]);
            assert!((row.loss - loss).abs() < 1e-9, "{rules:?} {events:?}");
        }
    }
}

#[test]
fn a_guess_is_worth_playing_again_after_a_shuffle_and_a_fact_can_rule_it_out() {
    let rules = Rules::default();
    let game = events(&rules, "123 0H3B, shuffle, 1 not at 1, 123 1H2B");
    let again = review(&rules, &game, &mut |_| {}).unwrap()[1];
    assert_eq!((again.before, again.ruled_out_by), (Count::Exact(4), Some(2)));
    assert_ne!(again.grade, Grade::Wasted);
}

#[test]
fn a_slow_review_tells_estimates_first_and_its_proofs_spare_the_next() {
    use code_breaker::analysis::{Proofs, ReviewUpdate, review_in_steps};
    let (rules, proofs) = (rules("length=4 symbols=1-7 repeats=yes"), Proofs::default());
    let told = |rows| {
        let (events, mut first_row) = (code_breaker::Event::list(&clues(&rules, rows)), Vec::new());
        let last = review_in_steps(&rules, &events, &proofs, &mut |update| {
            if let ReviewUpdate::Row(0, row) = update {
                first_row.push(row.exact);
            }
        });
        assert_eq!(last, review(&rules, &events, &mut |_| {}));
        first_row
    };
    assert_eq!(told("1122 0H1B, 2345 1H1B"), [false, true]);
    assert_eq!(told("3377 0H1B, 7645 1H1B"), [true]);
}
