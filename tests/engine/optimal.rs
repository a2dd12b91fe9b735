use crate::brute_force::BruteForce;
use crate::common::*;
use crate::events::*;
use code_breaker::analysis::{Plan, simulate};
use code_breaker::dice::Dice;
use code_breaker::solver::{WinChance, report};
use code_breaker::{Basis, Preset, Question, Strategy, hint};

#[test]
fn totals_match_the_known_answers() {
    for line in table(include_str!("../data/optimal.tsv")) {
        let possible_only = line.get("possible-only") == "yes";
        // On larger boards the default budget does not reach a proof of every guess.
        let auto = (line.rules().secret_count() <= 1296).then_some(Strategy::Auto);
        for strategy in [Strategy::Optimal].into_iter().chain(auto) {
            let plan = Plan { possible_only, ..Plan::new(line.rules(), strategy) };
            let tally = simulate(&plan, 1, &|_| {}).unwrap();
            let over_limit = tally.over_limit(plan.rules.max_guesses());
            assert_eq!((tally.total(), over_limit), (line.number("total"), 0), "{line:?}");
        }
    }
}

#[test]
fn the_search_agrees_with_brute_force() {
    let dice = &mut Dice::new(5);
    let mut with_misses = 0;
    for case in 0..2500 {
        let rules = random_rules(dice, if case % 4 == 0 { 400 } else { 100 });
        let events = random_history(&rules, 4, dice);
        let set = left_by(&rules, &events);
        // Hits alone rule out so little that brute force meets nearly every subset.
        let is_too_deep = !rules.scoring().tells_blows() && set.len() > 18;
        if is_too_deep || set.len() * legal_guesses(&rules).len() > 3000 {
            continue;
        }
        let mut question = ask(rules.clone(), &events, Strategy::Optimal);
        question.possible_only = dice.index(3) == 0;
        let left = guesses_left(&rules, &events);
        let mut brute = BruteForce::new(rules, question.possible_only);
        let ((misses, total), guess) = brute.best(&set, left);

        let report = report(&question, &mut |_| {}).unwrap();
        let found = report.hint.suggestion.unwrap();
        assert_eq!((found.guess, found.basis), (guess, Basis::Proven), "{question:?}");
        assert_eq!(found.average, Some(total as f64 / set.len() as f64), "{question:?}");
        let (wins, of) = ((set.len() - misses) as u32, set.len() as u32);
        assert_eq!(
            found.chance,
            left.map(|_| WinChance { wins, of, proven: true }),
            "{question:?}"
        );
        with_misses += usize::from(misses > 0);

        let sure = report.sure_win.unwrap();
        let guesses = sure.guesses as usize;
        assert!(sure.least, "{question:?}");
        assert_eq!(brute.cost(&set, &sure.guess, Some(guesses)).unwrap().0, 0, "{question:?}");
        assert!(guesses == 1 || brute.value(&set, Some(guesses - 1)).0 > 0, "{question:?}");
    }
    assert!(with_misses > 30, "the limit bound in only {with_misses} cases");
}

#[test]
fn auto_is_proven_after_any_play_on_the_small_presets() {
    let dice = &mut Dice::new(6);
    for preset in [Preset::CodeBreaker, Preset::Mastermind, Preset::SixColours, Preset::Letters] {
        for rows in (0..8).cycle().take(24) {
            let question =
                Question::of_turns(preset.rules(), random_clues(preset.rules(), rows, dice));
            assert_eq!(
                hint(&question).unwrap().suggestion.unwrap().basis,
                Basis::Proven,
                "{question:?}"
            );
        }
    }
}

#[test]
fn auto_proves_the_hardest_reply_of_bulls_and_cows() {
    let rules = Preset::BullsAndCows.rules();
    for rows in ["", "0123 0H1B"] {
        let found = hint(&Question::of_turns(rules, clues(rules, rows))).unwrap();
        assert_eq!(found.suggestion.unwrap().basis, Basis::Proven);
    }
}

#[test]
fn a_guess_that_was_not_proved_is_not_called_proven() {
    let rules = Preset::SuperMastermind.rules();
    let found =
        hint(&Question::of_turns(rules, clues(rules, "11223 0H1B"))).unwrap().suggestion.unwrap();
    assert_eq!((found.basis, found.average), (Basis::Heuristic, None));
}

#[test]
fn the_shortest_sure_wins_are_the_known_ones() {
    for (preset, guesses) in [(Preset::CodeBreaker, 6), (Preset::Mastermind, 5)] {
        let sure =
            report(&Question::new(preset.rules(), []), &mut |_| {}).unwrap().sure_win.unwrap();
        assert_eq!((sure.guesses, sure.least), (guesses, true));
    }
}
