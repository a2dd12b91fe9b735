use super::*;
use crate::rules::{Event, Rules};
use crate::solver::candidates::count::Census;
use crate::solver::shared::meter::MILLI;
use crate::solver::testing::{any_clues, any_events, test};

#[test]
fn estimates_are_within_a_factor_of_two_of_exact_counts() {
    let dice = &mut Dice::new(3);
    for (length, repeats, scoring, leading_zero) in [
        ("8", "yes", "standard", "yes"),
        ("8", "yes", "presence", "no"),
        ("9", "no", "standard", "no"),
        ("8", "yes", "hits", "yes"),
    ] {
        let rules = Rules::from_options([
            ("length", length),
            ("symbols", "0-9A-B"),
            ("repeats", repeats),
            ("scoring", scoring),
            ("leading-zero", leading_zero),
        ])
        .unwrap();
        let of_clues = [1, 3, 5, 8].map(|rows| Event::list(&any_clues(&rules, rows, dice)));
        let of_any_kind = [4, 8, 12].map(|count| any_events(&rules, count, dice));
        for events in of_clues.into_iter().chain(of_any_kind) {
            let evidence = &Evidence::new(&rules, &events);
            let census = Census::take(evidence, &mut Meter::new(u64::MAX, &|_| {})).unwrap();
            let annealed =
                survey(&Engine::new(rules.clone()), evidence, dice, (100 * MILLI, &|_| {}));
            let ratio = annealed.estimate as f64 / census.count() as f64;
            assert!((0.5..2.0).contains(&ratio), "{ratio} for {rules:?} {events:?}");
            let legal = |code| rules.check_secret(code).is_ok() && evidence.fits(code);
            assert!(annealed.found.iter().all(legal));
        }
    }
}

#[test]
fn the_hunt_finds_a_secret_of_three_symbols() {
    let options = [("length", "20"), ("colours", "26"), ("repeats", "yes")];
    let rules = Rules::from_options(options).unwrap();
    let dice = &mut Dice::new(4);
    let secret = rules.parse_code("XBBXQXXQBQQXBBQXBQXB").unwrap();
    let guesses = (0..40).map(|_| rules.random_secret(dice));
    let clues: Vec<_> = guesses.map(|guess| rules.turn(&secret, &guess)).collect();
    let hunted = hunt(
        &Engine::new(rules.clone()),
        &Evidence::new(&rules, &clues),
        dice,
        (4000 * MILLI, &|_| {}),
    );
    assert!(hunted.found.first().is_some_and(|code| rules.fits(code, &clues)));
}
