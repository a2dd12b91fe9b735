//! Conditions and blank pegs: their lines, their meaning, and boards too large to list.

use crate::common::*;
use crate::events::*;
use code_breaker::analysis::review;
use code_breaker::dice::Dice;
use code_breaker::notation::canonical::parse_event;
use code_breaker::solver::report;
use code_breaker::{
    Clue, Code, CodeError, Condition, Count, Event, EventError, Fact, HintError, Question,
    Relation, Rules, Strategy, explain, hint,
};

fn count(rules: &Rules, lines: &str) -> Result<Count, HintError> {
    hint(&ask(rules.clone(), &events(rules, lines), Strategy::Random)).map(|hint| hint.count)
}

#[test]
fn each_line_means_what_it_says_and_is_written_as_it_was_read() {
    let rules = &rules("length=3 symbols=9876543210 repeats=yes");
    for (line, meets, fails) in [
        ("even", "138", "831"),
        ("odd", "831", "138"),
        ("even at 1", "831", "138"),
        ("odd at 2", "030", "101"),
        ("above 500", "501", "500"),
        ("below 50", "049", "050"),
        ("above 5 at 2", "060", "959"),
        ("below 5 at 3", "994", "005"),
        ("not above 500", "500", "501"),
        ("multiple of 7", "049", "094"),
        ("position 1 above position 3", "291", "292"),
        ("position 3 below position 2", "021", "922"),
        ("position 1 equals position 2", "771", "717"),
        ("rising", "149", "144"),
        ("falling", "941", "991"),
        ("different", "123", "121"),
        ("not different", "121", "123"),
        ("7 exactly 2", "707", "777"),
        ("7 at least 2", "777", "700"),
        ("4_1 1H1B", "415", "441"),
    ] {
        let event = parse_event(rules, line).unwrap();
        let holds = |code| event.holds_for(rules, &rules.parse_code(code).unwrap());
        assert_eq!((holds(meets), holds(fails)), (true, false), "{line}");
        assert_eq!(rules.format_event(&event), line);
    }
}

#[test]
fn any_event_reads_back_from_its_line() {
    let dice = &mut Dice::new(30);
    for _ in 0..2000 {
        let rules = &any_rules(dice, 20);
        let secret = &rules.random_secret(dice);
        for event in [random_fact(rules, secret, dice).into(), random_evidence(rules, secret, dice)]
        {
            assert_eq!(parse_event(rules, &rules.format_event(&event)), Some(event), "{rules:?}");
        }
    }
}

#[test]
fn a_condition_that_means_nothing_on_the_board_is_refused_with_the_reason() {
    use {Condition::*, EventError::*};
    let (digits, letters) = (&Rules::default(), &rules("colours=6"));
    let compare = |first, second| Compare { first, relation: Relation::Above, second };
    for (rules, condition, verdict) in [
        (letters, Rising, Err(NeedsDigits)),
        (letters, Different, Ok(())),
        (letters, AtLeast { symbol: 6, times: 1 }, Err(UnknownSymbol { symbol: 6 })),
        (digits, Even { position: Some(3) }, Err(NoPosition { position: 4, length: 3 })),
        (digits, compare(0, 255), Err(NoPosition { position: 256, length: 3 })),
        (digits, compare(1, 1), Err(SamePosition)),
        (digits, Multiple { of: 0 }, Err(MultipleOfZero)),
    ] {
        assert_eq!(rules.check_event(&Fact::IsNot(condition).into()), verdict, "{condition:?}");
    }
}

#[test]
fn a_blank_is_never_in_a_secret_and_is_no_guess_to_play() {
    let rules = Rules::default();
    let (guess, refusal) =
        (rules.parse_guess("4＿1").unwrap(), CodeError::UnknownSymbol { symbol: '_' });
    assert_eq!(rules.parse_code("4_1"), Err(refusal));
    assert_eq!([rules.check_secret(&guess), rules.check_guess(&guess)], [Err(refusal); 2]);
    assert_eq!(count(&rules, "4_1 3H0B"), Err(HintError::Contradiction));
    assert_eq!(count(&rules, "___ 0H0B"), Ok(Count::Exact(720)));
}

#[test]
fn a_guess_with_blanks_can_get_just_the_feedback_that_some_secret_gives() {
    let dice = &mut Dice::new(31);
    for _ in 0..600 {
        let rules = &random_rules(dice, 300);
        let mut pegs = random_code(rules, dice).symbols().to_vec();
        (0..2).for_each(|_| pegs[dice.index(rules.length())] = Code::BLANK);
        let guess = Code::new(&pegs).unwrap();
        let given: Vec<_> =
            candidates(rules, &[]).iter().map(|code| rules.score(code, &guess)).collect();
        for (hits, blows) in (0..8).flat_map(|hits| (0..8).map(move |blows| (hits, blows))) {
            let clue = Clue { guess, feedback: code_breaker::Feedback { hits, blows } };
            assert_eq!(
                rules.can_answer(clue),
                given.contains(&clue.feedback),
                "{clue:?} {rules:?}"
            );
        }
    }
}

#[test]
fn conditions_are_counted_exactly_on_boards_too_large_to_list() {
    let all = 10_u128.pow(20);
    for (length, lines, expected) in [
        (20, "even, above 7 at 1", all / 10),
        (20, "multiple of 7", all.div_ceil(7)),
        (20, "above 12345, below 10000000000000000000", all / 10 - 12346),
        (20, "position 20 above position 1", all / 100 * 45),
        (20, "7 exactly 2", 190 * 9_u128.pow(18)),
        (20, "7 at least 19", 181),
        (20, "sum 2", 210),
        (10, "different", 3_628_800),
        (10, "different, multiple of 9", 3_628_800),
        (8, "rising", 45),
        (8, "falling, 0_______ 0H1B", 36),
        (8, "slash 0", 10),
    ] {
        let rules = rules(&format!("length={length} symbols=0-9 repeats=yes"));
        assert_eq!(count(&rules, lines), Ok(Count::Exact(expected)), "{lines}");
    }
    let long = rules("length=11 symbols=0-9 repeats=yes");
    for lines in ["different", "rising", "even, odd", "7 exactly 255", "not 7 at least 0"] {
        assert_eq!(count(&long, lines), Err(HintError::Contradiction), "{lines}");
    }
}

#[test]
fn an_estimate_with_a_condition_is_near_the_count_and_its_examples_fit() {
    let rules = &rules("length=8 symbols=0-9 repeats=yes");
    let whole = count(rules, "01234567 1H3B").unwrap().value();
    let events = events(rules, "01234567 1H3B, multiple of 7");
    let found = report(&Question::of_events(rules, &events[..]), &mut |_| {}).unwrap();
    assert!((whole / 14..whole * 2 / 7).contains(&found.hint.count.value()), "{:?}", found.hint);
    assert!(!found.examples.is_empty());
    assert!(found.examples.iter().all(|code| events.iter().all(|it| it.holds_for(rules, code))));
}

#[test]
fn a_large_board_with_conditions_and_blanks_is_reviewed_and_explained() {
    let dice = &mut Dice::new(32);
    for options in ["length=7 repeats=yes", "length=9 repeats=no", "length=14 repeats=yes"] {
        let rules = &rules(&format!("symbols=0-9 {options}"));
        let secret = rules.random_secret(dice);
        let mut events: Vec<Event> =
            (0..2).map(|_| random_fact(rules, &secret, dice).into()).collect();
        let mut pegs = rules.random_secret(dice).symbols().to_vec();
        pegs[1] = Code::BLANK;
        let guess = Code::new(&pegs).unwrap();
        events.insert(0, Clue { guess, feedback: rules.score(&secret, &guess) }.into());
        let question = Question::of_events(rules, events);
        assert!(!hint(&question).unwrap().suggestion.unwrap().guess.has_blank());
        assert!(!review(rules, &question.events, &mut |_| {}).unwrap()[0].best.has_blank());
        for step in explain(&question).unwrap().steps {
            assert!(step.facts().iter().all(|fact| fact.holds_for(&secret)), "{step:?}");
        }
    }
}
