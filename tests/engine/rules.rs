use crate::common::*;
use code_breaker::dice::Dice;
use code_breaker::{
    Clue, Code, CodeError, Feedback, Mark, Preset, Reply, RuleOptions, Rules, RulesError, Scoring,
    Turn,
};
use std::collections::{BTreeMap, HashSet};

#[test]
fn scores_match_the_known_answers() {
    for line in table(include_str!("../data/scores.tsv")) {
        let (length, scoring) = (line.get("secret").len(), line.get("scoring"));
        let rules = rules(&format!("length={length} symbols=0-9A-D repeats=yes scoring={scoring}"));
        let code = |column| rules.parse_code(line.get(column)).unwrap();
        let expected = Feedback { hits: line.number("hits"), blows: line.number("blows") };
        assert_eq!(rules.score(&code("secret"), &code("guess")), expected, "{line:?}");
    }
}

#[test]
fn presets_have_their_sizes_and_limits() {
    let found: Vec<_> = Preset::ALL
        .iter()
        .map(|p| (p.name(), p.rules().secret_count(), p.rules().max_guesses()))
        .collect();
    let expected = [
        ("code-breaker", 720, Some(10)),
        ("bulls-and-cows", 5040, Some(10)),
        ("mastermind", 1296, Some(10)),
        ("super-mastermind", 32768, Some(12)),
        ("six-colours", 360, Some(8)),
        ("letters", 256, None),
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_preset_keeps_its_limit_only_on_its_own_board() {
    assert_eq!(
        rules("preset=mastermind repeats=no length=4 symbols=123456").max_guesses(),
        Some(10)
    );
    assert_eq!(rules("preset=mastermind length=5").max_guesses(), None);
    assert_eq!(rules("colours=10").max_guesses(), None);
    assert_eq!(rules("length=5 max-guesses=3").max_guesses(), Some(3));
}

#[test]
fn symbols_take_ranges_in_either_case_and_keep_their_order() {
    assert_eq!(rules("symbols=rgbYOP").symbols(), "RGBYOP");
    assert_eq!(rules("symbols=x-z0-2").symbols(), "XYZ012");
    assert_eq!(rules("symbols=７-７ length=1").symbols(), "7");
}

#[test]
fn more_than_26_colours_give_26_with_a_notice() {
    for (colours, capped) in [("26", false), ("27", true), ("99999999999999999999999", true)] {
        let mut options = RuleOptions::default();
        options.set("colours", colours).unwrap();
        assert_eq!(
            (options.rules().unwrap().symbol_count(), options.colours_capped()),
            (26, capped)
        );
    }
}

#[test]
fn unplayable_rules_are_refused_with_their_cause() {
    use RulesError::*;
    let text = String::from;
    for (options, error) in [
        ("length=5 colours=4", TooFewSymbols { length: 5, symbols: 4 }),
        ("length=0", BadLength { value: text("0") }),
        ("length=21", BadLength { value: text("21") }),
        ("colours=0", BadColours { value: text("0") }),
        ("max-guesses=201", BadMaxGuesses { value: text("201") }),
        ("symbols=6", LoneDigit { digit: '6' }),
        ("symbols=", NoSymbols),
        ("symbols=6-1", BadRange { first: '6', last: '1' }),
        ("symbols=5-C", BadRange { first: '5', last: 'C' }),
        ("symbols=AB-", BadSymbol { symbol: '-' }),
        ("symbols=ABé", BadSymbol { symbol: 'é' }),
        ("symbols=ABa", DuplicateSymbol { symbol: 'A' }),
        ("symbols=0-9A-Z", TooManySymbols { count: 36 }),
        ("symbols=1-6 colours=6", SymbolsAndColours),
        ("repeats=yes guess-repeats=no", GuessesStricterThanSecret),
        ("symbols=0-0 length=1 leading-zero=no", OnlyZero),
        ("repeats=maybe", NotYesOrNo { name: "repeats", value: text("maybe") }),
        ("preset=chess", UnknownPreset { value: text("chess") }),
        ("colors=6", UnknownRule { name: text("colors") }),
    ] {
        let pairs = options.split(' ').map(|pair| pair.split_once('=').unwrap());
        assert_eq!(Rules::from_options(pairs), Err(error), "{options}");
    }
}

#[test]
fn a_range_of_numbers_above_nine_is_refused() {
    let read = |symbols| Rules::builder().length(1).symbols(symbols).build();
    for range in ["1-10", "0-10", "1-12", "10-20", "1-26", "5-20", "1-45", "10-99", "1-100"] {
        assert_eq!(read(range), Err(RulesError::NumberRange { range: range.into() }));
    }
    for typed in ["1 - 10", "１－１０", "A-F1-10"] {
        assert_eq!(read(typed), Err(RulesError::NumberRange { range: "1-10".into() }));
    }
    for (typed, symbols) in [("1-90", "1234567890"), ("1-37-9", "123789"), ("1-3 5", "1235")] {
        assert_eq!(read(typed).unwrap().symbols(), symbols);
    }
}

#[test]
fn symbols_in_any_order_read_back_from_their_options() {
    let dice = &mut Dice::new(2);
    for _ in 0..2000 {
        // Cuts keep runs of neighbours, which are what is written as ranges.
        let mut symbols = b"0123456789ABCD".to_vec();
        for _ in 0..dice.index(4) {
            symbols[dice.index(7)..].rotate_left(dice.index(7));
        }
        let symbols = str::from_utf8(&symbols[..2 + dice.index(13)]).unwrap();
        let rules = Rules::builder().length(1).symbols(symbols).build().unwrap();
        assert_eq!(Rules::from_options(rules.to_options()), Ok(rules));
    }
}

#[test]
fn rules_read_back_from_their_options() {
    let dice = &mut Dice::new(1);
    let unusual =
        [rules("symbols=9ZABCD0"), rules("symbols=Q length=1"), rules("max-guesses=none")];
    for rules in (0..300).map(|_| random_rules(dice, 1 << 24)).chain(unusual) {
        assert_eq!(Rules::from_options(rules.to_options()), Ok(rules));
    }
}

#[test]
fn codes_keep_their_leading_zero_in_any_width() {
    let rules = Rules::default();
    assert_eq!(rules.format_code(&rules.parse_code("０９８").unwrap()), "098");
    assert_eq!(rules.parse_code("98"), Err(CodeError::TooShort { found: 2, length: 3 }));
    assert_eq!(rules.parse_code("0987"), Err(CodeError::TooLong { found: 4, length: 3 }));
    assert_eq!(rules.parse_code("09x"), Err(CodeError::UnknownSymbol { symbol: 'x' }));
}

#[test]
fn secrets_are_uniform_over_the_legal_codes() {
    let dice = &mut Dice::new(2);
    for _ in 0..40 {
        let rules = random_rules(dice, 128);
        let legal = candidates(&rules, &[]);
        assert_eq!(rules.secret_count(), legal.len() as u128);
        let mut drawn = BTreeMap::<_, f64>::new();
        (0..100 * legal.len())
            .for_each(|_| *drawn.entry(rules.random_secret(dice)).or_default() += 1.0);
        assert!(drawn.keys().eq(&legal), "{rules:?}");
        let chi_square: f64 = drawn.values().map(|n| (n - 100.0).powi(2) / 100.0).sum();
        let freedom = legal.len() as f64;
        assert!(chi_square < freedom + 5.0 * (2.0 * freedom).sqrt(), "{rules:?}: {chi_square}");
    }
}

#[test]
fn possible_feedback_is_exactly_what_some_secret_gives() {
    let dice = &mut Dice::new(3);
    for _ in 0..400 {
        let rules = random_rules(dice, 4096);
        let guess = random_code(&rules, dice);
        let given: HashSet<_> =
            candidates(&rules, &[]).iter().map(|s| rules.score(s, &guess)).collect();
        for feedback in (0..81).map(|n| Feedback { hits: n / 9, blows: n % 9 }) {
            let possible = rules.can_answer(Clue { guess, feedback });
            assert_eq!(possible, given.contains(&feedback), "{rules:?} {guess:?} {feedback}");
        }
    }
}

#[test]
fn possible_marks_and_totals_are_exactly_what_some_secret_gives() {
    let (dice, mut refused) = (&mut Dice::new(4), 0);
    for _ in 0..1500 {
        let rules = random_rules(dice, 700);
        let mut pegs = random_code(&rules, dice).symbols().to_vec();
        pegs.get_mut(dice.index(12)).into_iter().for_each(|peg| *peg = Code::BLANK);
        let guess = Code::new(&pegs).unwrap();
        let marks =
            |n: usize| (0..rules.length() as u32).map(move |p| Mark::ALL[n / 3_usize.pow(p) % 3]);
        let all: Vec<_> = match rules.scoring() {
            Scoring::Each => (0..3_usize.pow(rules.length() as u32))
                .map(|n| Reply::Marks(marks(n).collect()))
                .collect(),
            Scoring::Shared => (0..5).map(Reply::Shared).chain([Reply::Win]).collect(),
            _ => continue,
        };
        let given: HashSet<_> =
            candidates(&rules, &[]).iter().map(|s| rules.reply(s, &guess)).collect();
        for reply in all {
            assert_eq!(
                rules.can_answer(Turn { guess, reply }),
                given.contains(&reply),
                "{rules:?} {guess:?} {reply:?}"
            );
            refused += usize::from(!given.contains(&reply));
        }
    }
    assert!(refused > 1000);
}

#[test]
fn the_leftmost_copies_get_the_blows_and_an_anagram_has_not_won() {
    for (scoring, secret, guess, reply) in [
        ("each", "ABBEY", "BABES", "BBHH-"),
        ("each", "CRANE", "EERIE", "--B-H"),
        ("each", "ERASE", "SPEED", "B-BB-"),
        ("each", "ABIDE", "SPEED", "--B-B"),
        ("shared", "CRANE", "EERIE", "2"),
        ("shared", "CRANE", "NACRE", "5"),
        ("shared", "CRANE", "CRANE", "win"),
    ] {
        let rules = rules(&format!("length=5 colours=26 repeats=yes scoring={scoring}"));
        let turn =
            rules.turn(&rules.parse_code(secret).unwrap(), &rules.parse_code(guess).unwrap());
        assert_eq!((&*rules.format_reply(turn.reply), turn.is_win()), (reply, secret == guess));
    }
}

#[test]
fn typed_methods_give_the_rules_and_the_errors_that_strings_do() {
    let typed = Rules::builder().length(4).symbols("0-7").guess_repeats(true).leading_zero(false);
    let named = "length=4 symbols=0-7 guess-repeats=yes leading-zero=no";
    assert_eq!(typed.build(), Ok(rules(named)));
    let typed = Preset::Mastermind.builder().colours(5).repeats(false).scoring(Scoring::Presence);
    let named = "preset=mastermind colours=5 repeats=no scoring=presence max-guesses=7";
    assert_eq!(typed.max_guesses(Some(7)).build(), Ok(rules(named)));
    assert_eq!(Rules::builder().max_guesses(None).build(), Ok(rules("max-guesses=none")));
    let first_error = RulesError::BadLength { value: "260".into() };
    assert_eq!(Rules::builder().length(260).max_guesses(Some(0)).build(), Err(first_error));
}
