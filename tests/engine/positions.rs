//! Positions with facts, moves and partial rows.

use crate::common::*;
use crate::events::*;
use code_breaker::dice::Dice;
use code_breaker::solver::report;
use code_breaker::{
    Basis, Count, Event, EventError, Fact, Half, HintError, Question, Rules, Strategy, hint,
};

fn count(rules: Rules, events: &[Event]) -> Result<Count, HintError> {
    hint(&ask(rules, events, Strategy::Random)).map(|hint| hint.count)
}

#[test]
fn counts_and_proven_totals_match_the_known_answers() {
    let tables = [
        include_str!("../data/positions.tsv"),
        include_str!("../data/conditions.tsv"),
        include_str!("../data/scorings.tsv"),
    ];
    for line in tables.into_iter().flat_map(table) {
        let (rules, count) = (line.rules(), line.number("count"));
        for strategy in [Strategy::Auto, Strategy::Optimal] {
            let found =
                hint(&ask(rules.clone(), &events(&rules, line.get("lines")), strategy)).unwrap();
            let suggestion = found.suggestion.unwrap();
            let average = line.number::<f64>("total") / count as f64;
            assert_eq!(
                (found.count, suggestion.basis, suggestion.average),
                (Count::Exact(count), Basis::Proven, Some(average)),
                "{line:?}"
            );
        }
    }
}

#[test]
fn events_follow_the_clues_and_only_rows_use_a_turn() {
    let rules = Rules::default();
    let mut question = Question::of_turns(&rules, clues(&rules, "123 1H1B, 145 0H1B"));
    question.events.extend(events(&rules, "shuffle, 9 out, 678 0H?B"));
    let all = events(&rules, "123 1H1B, 145 0H1B, shuffle, 9 out, 678 0H?B");
    assert_eq!((&question.events, question.guesses_left()), (&all, Some(7)));
    assert_eq!(hint(&question), hint(&Question::of_events(rules, all)));
}

#[test]
fn after_a_move_a_won_game_goes_on_and_the_odds_are_only_assumed() {
    let rules = Rules::default();
    let ask = |text| hint(&Question::of_events(&rules, events(&rules, text))).unwrap();
    let (won, moved) = (ask("123 3H?B"), ask("123 3H0B, shuffle, 123 0H3B"));
    assert_eq!((won.count, won.suggestion, won.assumes_equal_odds), (Count::Exact(1), None, false));
    assert_eq!((moved.count, moved.assumes_equal_odds), (Count::Exact(2), true));
    assert_eq!(rules.format_code(&moved.suggestion.unwrap().guess), "231");
}

#[test]
fn facts_go_by_the_value_of_a_digit_and_not_by_its_place_among_the_symbols() {
    let rules = rules("length=2 symbols=9471");
    for (fact, expected) in
        [("sum 11", 2), ("slash 3", 4), ("high-low HL", 4), ("change 1 high", 4)]
    {
        assert_eq!(
            count(rules.clone(), &events(&rules, fact)),
            Ok(Count::Exact(expected)),
            "{fact}"
        );
    }
}

#[test]
fn an_event_that_means_nothing_on_the_board_is_refused_with_the_reason() {
    use EventError::*;
    let (digits, letters) = (Rules::default(), rules("colours=6"));
    let change = |position| Event::Change { position, half: Half::Low };
    for (rules, event, error) in [
        (letters.clone(), Fact::Sum { total: 3 }.into(), NeedsDigits),
        (letters.clone(), change(0), NeedsDigits),
        (digits.clone(), change(255), NoPosition { position: 256, length: 3 }),
        (
            digits.clone(),
            Fact::At { position: 3, symbol: 0 }.into(),
            NoPosition { position: 4, length: 3 },
        ),
        (letters, Fact::Absent { symbol: 200 }.into(), UnknownSymbol { symbol: 200 }),
        (digits, Fact::high_low([Half::High; 300]).into(), WrongLength { found: 255, length: 3 }),
    ] {
        let refusal = HintError::ForeignEvent { event: 2, error };
        assert_eq!(count(rules, &[Event::Shuffle, event]), Err(refusal));
    }
}

#[test]
fn a_board_too_large_to_list_refuses_moves() {
    let rules = rules("length=8 symbols=0-9 repeats=yes");
    for line in ["shuffle", "change 1 low"] {
        let events = events(&rules, &format!("7 in, {line}"));
        assert_eq!(count(rules.clone(), &events), Err(HintError::TooLargeForEvent { event: 2 }));
    }
}

#[test]
fn facts_and_hits_are_counted_exactly_on_the_largest_boards() {
    let all_a = "A".repeat(20);
    let arrangements = |of: u128, length: u128| (of - length + 1..=of).product::<u128>();
    for (repeats, lines, expected) in [
        ("yes", "A at 1, B out, C not at 2".to_owned(), 24 * 25_u128.pow(18)),
        ("yes", "A in".to_owned(), 26_u128.pow(20) - 25_u128.pow(20)),
        ("yes", format!("{all_a} 2H?B"), 190 * 25_u128.pow(18)),
        ("no", "A at 1, B out, C in".to_owned(), 19 * arrangements(23, 18)),
    ] {
        let rules = rules(&format!("length=20 colours=26 repeats={repeats}"));
        assert_eq!(
            count(rules.clone(), &events(&rules, &lines)),
            Ok(Count::Exact(expected)),
            "{lines}"
        );
    }
}

#[test]
fn facts_that_clash_are_a_contradiction_on_any_board() {
    let rules = rules("length=20 colours=26 repeats=yes");
    let rows = "ABCDEFGHIJKLMNOPQRST 0H12B, ZYXWVUTSRQPONMLKJIHG 1H13B";
    for facts in ["A in, A out", "B at 1, C at 1", "C at 3", "ABCDEFGHIJKLMNOPQRST ?H11B"] {
        let events = events(&rules, &format!("{rows}, {facts}"));
        assert_eq!(count(rules.clone(), &events), Err(HintError::Contradiction), "{facts}");
    }
}

#[test]
fn a_large_board_with_hundreds_of_notes_gets_codes_that_fit_them_all() {
    let dice = &mut Dice::new(20);
    for options in
        ["length=8 colours=12", "length=20 colours=26", "length=16 colours=10 scoring=hits"]
    {
        let rules = rules(&format!("{options} repeats=yes"));
        let secret = rules.random_secret(dice);
        let mut events: Vec<_> = (0..8).map(|_| random_evidence(&rules, &secret, dice)).collect();
        for position in 0..rules.length() as u8 {
            let symbols = (0..rules.symbol_count() as u8).filter(|_| dice.index(2) == 0);
            let notes = symbols.map(|symbol| Fact::NotAt { position, symbol });
            events.extend(notes.filter(|note| note.holds_for(&rules, &secret)).map(Event::Fact));
        }
        let found = report(&Question::of_events(&rules, &events[..]), &mut |_| {}).unwrap();
        assert!(!found.examples.is_empty() && found.hint.suggestion.is_some(), "{options}");
        for code in &found.examples {
            assert!(events.iter().all(|event| event.holds_for(&rules, code)), "{options}");
        }
        assert_eq!(found.rows.iter().flatten().count(), events.len());
    }
}

#[test]
fn sixteen_digits_with_22_rows_of_hits_are_listed_in_full() {
    let rules = rules("length=16 symbols=0-9 repeats=yes scoring=hits");
    let dice = &mut Dice::new(21);
    let secret = rules.random_secret(dice);
    let clue = |guess| rules.turn(&secret, &guess);
    let clues: Vec<_> = (0..22).map(|_| clue(rules.random_secret(dice))).collect();
    let question = question(rules.clone(), &clues, Strategy::First);
    let found = code_breaker::solver::summary(&question, &|_| {}).unwrap();
    assert_eq!(found.hint.count, Count::Exact(found.examples.len() as u128));
    assert!(found.examples.contains(&secret));
    assert!(found.examples.iter().all(|code| fits(&rules, code, &clues)));
}
