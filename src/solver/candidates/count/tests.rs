use super::*;
use crate::dice::Dice;
use crate::rules::{Clue, Event, Feedback};
use crate::solver::testing::{any_clues, any_events, any_rules, fitting, test};

fn census(rules: &Rules, events: &[impl Copy + Into<Event>]) -> Census {
    Census::take(&Evidence::new(rules, events), &mut Meter::new(u64::MAX, &|_| {})).unwrap()
}

#[test]
fn a_census_agrees_with_looking_at_every_code() {
    let dice = &mut Dice::new(2);
    for case in 0..3000 {
        let rules = any_rules(dice, 5, 7);
        let draw = |count, dice: &mut Dice| match case % 4 {
            0 => Event::list(&any_clues(&rules, count, dice)),
            _ => any_events(&rules, count, dice),
        };
        let mut events = draw(dice.index(6), dice);
        // Events about another secret often contradict the others.
        events.extend(draw(usize::from(dice.index(5) == 0), dice));
        let (expected, evidence) = (fitting(&rules, &events), Evidence::new(&rules, &events));

        assert!(expected.is_empty() || !evidence.is_plainly_impossible(), "{rules:?} {events:?}");
        let usual = census(&rules, &events);
        let is_followed =
            evidence.rest.is_empty() || evidence.is_by_position() || evidence.has_anagram();
        assert_eq!(usual.is_partial(), !is_followed, "{rules:?} {events:?}");
        let by_position = Census::by_position(&evidence, &mut Meter::new(u64::MAX, &|_| {}));
        for census in [usual, by_position.unwrap()] {
            let mut codes = census.codes(&(0..census.count()).collect::<Vec<_>>());
            codes.retain(|code| !census.is_partial() || evidence.fits(code));
            codes.sort_unstable();
            assert_eq!(codes, expected, "{rules:?} {events:?}");
            if !expected.is_empty() && !census.is_partial() {
                assert_eq!(
                    census.support(),
                    Support::of(&rules, &expected),
                    "{rules:?} {events:?}"
                );
            }
        }
    }
}

#[test]
fn counts_beyond_64_bits_are_exact() {
    let options = [("length", "20"), ("colours", "26"), ("repeats", "yes")];
    let rules = Rules::from_options(options).unwrap();
    for (hits, count) in [(0, 25_u128.pow(20)), (2, 190 * 25_u128.pow(18))] {
        let clues = [Clue { guess: Code::zeros(20), feedback: Feedback { hits, blows: 0 } }.into()];
        let census = census(&rules, &clues);
        assert_eq!(census.count(), count);
        assert!(rules.fits(&census.codes(&[count - 1])[0], &clues));
    }
    assert_eq!(rules.secret_at(26_u128.pow(20) - 1).symbols(), [25; 20]);
}
