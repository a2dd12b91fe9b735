use super::*;
use crate::dice::Dice;
use crate::rules::{Event, Half};
use crate::solver::candidates::listing::Listing;
use crate::solver::shared::engine::group_sizes;
use crate::solver::shared::guesses::Guesses;
use crate::solver::testing::{any_events, any_fact, any_rules, test};
use std::collections::HashSet;

/// An event of any kind, which need not agree with any other.
fn any_event(rules: &Rules, dice: &mut Dice) -> Event {
    let (secret, position) = (rules.random_secret(dice), dice.index(rules.length()));
    match dice.index(9) {
        0..3 => any_fact(rules, &secret, dice).into(),
        3 => Event::Shuffle,
        4 => Event::Change {
            position: position as u8,
            half: Half::of(rules.digit(secret.symbols()[position])),
        },
        _ => any_events(rules, 1, dice)[0],
    }
}

/// Equivalent guesses have equal groups, so the first guess with its groups has none before it.
#[test]
fn the_first_guess_to_split_the_candidates_in_its_way_is_never_dropped() {
    let (dice, mut dropping) = (&mut Dice::new(7), 0);
    for _ in 0..4000 {
        let rules = any_rules(dice, 3, 7);
        let events: Vec<_> = (0..=dice.index(3)).map(|_| any_event(&rules, dice)).collect();
        let candidates = Listing::of(&rules, &events, &|_| {}).codes;
        let played: Vec<_> = events.iter().filter_map(Event::row).map(|row| row.guess).collect();
        let symmetry = Symmetry::new(&rules, &played, Pinned::by(&events), symbols_in(&candidates));

        let legal = |alike| Guesses::legal(&rules, alike, usize::MAX).unwrap();
        let all = legal(Alike { absent: 0, unplayed: 0, merge_absent: false });
        let mut kept = legal(symmetry.alike);
        kept.retain(|guess| symmetry.is_first(guess));
        dropping += usize::from(!candidates.is_empty() && kept.len() < all.len());
        let mut splits = HashSet::new();
        for guess in all {
            let mut sizes = group_sizes(&rules, &candidates, &guess);
            // Reordering the positions reorders the marks.
            if rules.scoring() == crate::Scoring::Each {
                sizes.sort_unstable();
            }
            let is_new = splits.insert(sizes);
            assert!(!is_new || kept.contains(&guess), "{guess:?} after {events:?} in {rules:?}");
        }
    }
    assert!(dropping > 1300, "only {dropping} positions had a symmetry");
}
