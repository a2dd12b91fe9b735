use crate::common::*;
use crate::events::*;
use code_breaker::dice::Dice;
use code_breaker::solver::{Diagnosis, Mistyped, Suspect, conventions, diagnose};
use code_breaker::{
    Code, Convention, Event, Feedback, Half, HintError, Question, Reply, Rules, Scoring, Turn, hint,
};
use std::collections::{BTreeSet, HashSet};

fn examine(rules: Rules, clues: &[Turn]) -> Diagnosis {
    diagnose(&Question::of_turns(rules, clues), &mut |_| {}).unwrap()
}

fn with_one_more_blow(reply: Reply) -> Reply {
    let Feedback { hits, blows } = reply.feedback().unwrap();
    Feedback { hits, blows: blows + 1 }.into()
}

fn assert_minimal(rules: &Rules, clues: &[Turn], conflict: &[usize]) {
    let without = |skipped| -> Vec<_> {
        conflict.iter().filter(|&&row| Some(row) != skipped).map(|&row| clues[row]).collect()
    };
    assert!(candidates(rules, &without(None)).is_empty());
    assert!(conflict.iter().all(|&row| !candidates(rules, &without(Some(row))).is_empty()));
}

#[test]
fn suspects_match_the_known_answers() {
    for line in table(include_str!("../data/contradictions.tsv")) {
        let (rules, clues) = (line.rules(), clues(&line.rules(), line.get("clues")));
        let found = examine(rules.clone(), &clues);
        let suspects = found.suspects.iter().map(|suspect| {
            let fitting: BTreeSet<_> =
                suspect.would_fit.iter().map(|&it| rules.format_reply(it)).collect();
            format!("\"{}\": {:?}", suspect.row + 1, Vec::from_iter(fitting))
        });
        assert_eq!(
            format!("{{{}}}", suspects.collect::<Vec<_>>().join(", ")),
            line.get("suspects")
        );
        assert!(found.complete);
        assert_minimal(&rules, &clues, &found.conflict);
    }
}

#[test]
fn every_correction_is_found_and_the_conflict_is_minimal() {
    let dice = &mut Dice::new(13);
    let mut examined = 0;
    while examined < 150 {
        let rules = random_rules(dice, 1000);
        let clues = [
            random_clues(&rules, 4 + 14 * dice.index(2), dice),
            random_clues(&rules, 1 + dice.index(2), dice),
        ]
        .concat();
        if !candidates(&rules, &clues).is_empty() {
            continue;
        }
        examined += 1;
        let found = examine(rules.clone(), &clues);
        assert_minimal(&rules, &clues, &found.conflict);
        for (row, clue) in clues.iter().enumerate() {
            let others = candidates(&rules, &[&clues[..row], &clues[row + 1..]].concat());
            let expected: BTreeSet<_> =
                others.iter().map(|code| rules.reply(code, &clue.guess)).collect();
            let suspect = found.suspects.iter().filter(|suspect| suspect.row == row);
            assert_eq!(
                suspect.flat_map(|s| s.would_fit.clone()).collect::<BTreeSet<_>>(),
                expected
            );
        }
    }
}

#[test]
fn the_nearest_correction_comes_first() {
    let rules = rules("length=4");
    let found = examine(rules.clone(), &clues(&rules, "4321 2H1B, 1234 2H0B"));
    assert_eq!(found.suspects[1].would_fit, [feedback("1H2B"), feedback("0H3B")]);
}

#[test]
fn neighbouring_conventions_are_recognised() {
    for (options, rows, convention) in [
        ("", "012 0H0B, 345 0H0B, 678 0H0B", Convention::Repeats),
        ("preset=mastermind", "1111 1H3B", Convention::Scoring(Scoring::Presence)),
        ("preset=letters", "AAAA 1H0B", Convention::Scoring(Scoring::Standard)),
        ("", "123 2H1B, 145 0H1B", Convention::Swapped),
        ("", "123 2H2B, 145 0H1B", Convention::SecondCountsAll),
        ("", "123 3H1B, 145 1H1B", Convention::FirstCountsAll),
    ] {
        let rules = rules(options);
        assert_eq!(conventions(&rules, &clues(&rules, rows), &|| {}), [convention], "{rows}");
    }
}

#[test]
fn a_wrong_row_is_found_on_a_board_too_large_to_list() {
    let rules = rules("length=8 colours=12 repeats=yes");
    let mut clues = random_clues(&rules, 16, &mut Dice::new(14));
    let right = clues[3].reply;
    clues[3].reply = with_one_more_blow(right);
    let found = examine(rules, &clues);
    assert!(found.complete && found.conflict.contains(&3));
    assert!(found.suspects.iter().any(|s| s.row == 3 && s.would_fit.contains(&right)));
}

#[test]
fn a_board_too_large_to_decide_gets_no_claim_of_a_contradiction() {
    let rules = rules("length=20 colours=26 repeats=yes");
    // These differ in one position, so their hits cannot differ by two.
    let clues = clues(
        &rules,
        "ABCDEFGHIJKLMNOPQRST 2H12B, ABCDEFGHIJKLMNOPQRSU 4H10B, ZYXWVUTSRQPONMLKJIHG 1H13B",
    );
    let verdict = hint(&Question::of_events(&rules, Event::list(&clues)));
    assert_eq!(verdict, Err(HintError::NoneFound));
    let found = examine(rules, &clues);
    assert!(found.conflict.is_empty() && !found.complete);
    assert_eq!(found.suspects.iter().map(|suspect| suspect.row).collect::<Vec<_>>(), [0, 1]);
}

#[test]
fn the_conflict_has_the_fewest_rows_that_will_do() {
    let rules = Rules::default();
    // The first three rows clash too, but only all together.
    let rows = clues(&rules, "012 0H0B, 345 0H0B, 678 0H1B, 901 0H1B, 678 0H2B");
    assert_eq!(examine(rules, &rows).conflict, [2, 4]);
}

#[test]
fn a_mistyped_peg_is_among_the_near_misses_and_each_of_them_fits() {
    let rules = rules("preset=mastermind");
    let meant = rules.parse_code("6146").unwrap();
    for typed in ["1646", "6145", "4166"] {
        let game = format!("1234 0H2B, 5566 1H1B, 2515 0H1B, 3661 0H3B, {typed} 2H0B");
        let clues = clues(&rules, &game);
        let found = examine(rules.clone(), &clues).mistyped;
        assert!(found.iter().any(|slip| slip.row == 4 && slip.guesses.contains(&meant)), "{typed}");
        for Mistyped { row, guesses } in found {
            for guess in guesses {
                let mut mended = clues.clone();
                mended[row].guess = guess;
                assert!(!candidates(&rules, &mended).is_empty());
            }
        }
    }
}

#[test]
fn one_guess_with_two_replies_is_a_contradiction_on_any_board() {
    let rules = rules("length=20 colours=26 repeats=yes");
    let twice = rules.read_transcript(include_str!("../data/large/one-guess-twice.txt")).unwrap();
    let mut clues = Vec::from_iter(twice.clues().into_iter().map(Turn::from));
    assert_eq!(
        hint(&Question::of_events(&rules, Event::list(&clues))),
        Err(HintError::Contradiction)
    );
    assert_eq!(examine(rules.clone(), &clues).conflict, [40, 60]);

    let mut reordered = clues[40].guess.symbols().to_vec();
    reordered.reverse();
    clues[60] = Turn { guess: Code::new(&reordered).unwrap(), ..clues[40] };
    clues[60].reply = with_one_more_blow(clues[60].reply);
    assert_eq!(hint(&Question::of_turns(rules, clues)), Err(HintError::Contradiction));
}

/// Every event of the kind of `event`, about the same guess, symbol and position.
fn alternatives(rules: &Rules, event: Event) -> Vec<Event> {
    let told = |code: &Code| match event {
        Event::Fact(fact) => fact.told_of(rules, code).into(),
        Event::Turn(turn) => rules.turn(code, &turn.guess).into(),
        _ => {
            let row = event.row().unwrap();
            let Feedback { hits, blows } = rules.score(code, &row.guess);
            let (hits, blows) = (row.hits.and(Some(hits)), row.blows.and(Some(blows)));
            code_breaker::PartialClue { hits, blows, ..row }.into()
        }
    };
    let changes = |position| [Half::Low, Half::High].map(|half| Event::Change { position, half });
    match event {
        Event::Shuffle => Vec::new(),
        Event::Change { .. } => (0..rules.length() as u8).flat_map(changes).collect(),
        _ => Vec::from_iter(candidates(rules, &[]).iter().map(told).collect::<HashSet<_>>()),
    }
}

#[test]
fn events_of_any_kind_get_every_correction_and_a_conflict_that_needs_each_of_its_own() {
    let dice = &mut Dice::new(17);
    let (mut examined, mut with_a_move) = (0, 0);
    while examined < 300 {
        let rules = random_rules(dice, 130);
        let mut events = random_events(&rules, 3 + dice.index(5), dice);
        events.insert(dice.index(events.len()), random_events(&rules, 1, dice)[0]);
        if !left_by(&rules, &events).is_empty() {
            continue;
        }
        examined += 1;
        let found = diagnose(&Question::of_events(&rules, &events[..]), &mut |_| {}).unwrap();
        let conflict: Vec<_> = found.conflict.iter().map(|&row| events[row]).collect();
        assert!(found.complete && left_by(&rules, &conflict).is_empty(), "{rules:?} {events:?}");
        with_a_move += usize::from(conflict.iter().any(Event::is_move));
        let fits = |events: &[Event], row: usize, others: &[Event]| {
            !left_by(&rules, &[&events[..row], others, &events[row + 1..]].concat()).is_empty()
        };
        for row in (0..conflict.len()).filter(|&row| !conflict[row].is_move()) {
            assert!(fits(&conflict, row, &[]), "{rules:?} {events:?}");
        }
        for (row, &event) in events.iter().enumerate() {
            let mut expected = alternatives(&rules, event);
            expected.retain(|&other| fits(&events, row, &[other]));
            let suspect = found.suspects.iter().find(|suspect| suspect.row == row);
            assert_eq!(suspect.is_some(), !expected.is_empty() || fits(&events, row, &[]));
            let offered = suspect.into_iter().flat_map(|Suspect { would_fit, instead, .. }| {
                let row = |&reply| Event::from(Turn { guess: event.turn().unwrap().guess, reply });
                would_fit.iter().map(row).chain(instead.iter().copied()).collect::<Vec<_>>()
            });
            assert_eq!(offered.collect::<HashSet<_>>(), HashSet::from_iter(expected), "{events:?}");
        }
    }
    assert!(with_a_move > 30, "only {with_a_move} conflicts had a move");
}

#[test]
fn a_wrong_fact_is_named_with_the_nearest_that_would_fit() {
    let rules = Rules::default();
    let question = Question::of_events(&rules, events(&rules, "9 out, 123 0H?B, 123 ?H3B, sum 8"));
    let found = diagnose(&question, &mut |_| {}).unwrap();
    assert_eq!(found.conflict, [2, 3]);
    assert_eq!(found.suspects[0].instead[0], events(&rules, "123 ?H2B")[0]);
    assert_eq!(found.suspects[1].instead, events(&rules, "sum 6"));
}

#[test]
fn a_wrong_note_is_named_on_a_board_too_large_to_list() {
    let rules = rules("length=8 colours=12 repeats=yes");
    let events =
        events(&rules, "AABBCCDD 1H?B, E in, F not at 2, EEEEGGGG ?H0B, E not at 1, E at 6");
    let found = diagnose(&Question::of_events(rules, events), &mut |_| {}).unwrap();
    assert_eq!((&found.conflict[..], found.complete), (&[3, 4, 5][..], true));
    assert_eq!(found.suspects.iter().map(|suspect| suspect.row).collect::<Vec<_>>(), [3, 4, 5]);
}
