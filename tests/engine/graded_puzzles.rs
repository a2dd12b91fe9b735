//! Puzzles of a grade, the ladder, and the puzzle of the day.

use crate::common::*;
use code_breaker::dice::{Dice, digest};
use code_breaker::game::Date;
use code_breaker::game::daily::{FIRST_DAY, parse_date};
use code_breaker::puzzles::{
    Aim, Grade, PlayerRating, Puzzle, check, grade_of_day, ladder, make, of_day, technique_at,
};
use code_breaker::{Preset, Question, Step, Technique, explain};

#[track_caller]
fn assert_has_one_answer(puzzle: &Puzzle) {
    assert_eq!(candidates(&puzzle.rules, &puzzle.clues()), [puzzle.secret], "{puzzle:?}");
    assert!(!puzzle.guesses.contains(&puzzle.secret));
    assert!(puzzle.guesses.iter().all(|guess| puzzle.rules.check_guess(guess).is_ok()));
}

fn techniques(puzzle: &Puzzle) -> Vec<Technique> {
    let solution = explain(&Question::of_turns(&puzzle.rules, puzzle.clues())).unwrap();
    solution.steps.iter().map(Step::technique).collect()
}

fn days_from(first: &str) -> impl Iterator<Item = Date> {
    std::iter::successors(parse_date(first), |date| date.next_day())
}

fn text(puzzle: &Puzzle) -> String {
    let preset = Preset::of(&puzzle.rules).unwrap().name();
    format!(
        "{preset} {}\n{}",
        puzzle.grade.number(),
        puzzle.rules.write_events(&code_breaker::Event::list(&puzzle.clues()))
    )
}

#[test]
fn a_puzzle_has_the_grade_asked_for_on_digits_and_on_colours() {
    for preset in
        [Preset::CodeBreaker, Preset::Mastermind, Preset::BullsAndCows, Preset::SixColours]
    {
        let mut easier = Technique::Told;
        for grade in Grade::ALL {
            for seed in 0..3 {
                let puzzle = make(preset.rules(), Aim::Grade(grade), seed, &|| {}).unwrap();
                assert_has_one_answer(&puzzle);
                let hardest = techniques(&puzzle).into_iter().max().unwrap();
                assert!(easier < hardest && hardest <= grade.hardest(), "{puzzle:?}");
                assert_eq!(puzzle.grade, grade);
                assert_eq!(check(&puzzle.rules, &puzzle.clues(), &|| {}), Some(puzzle));
            }
            easier = grade.hardest().min(Technique::HitsAddUp);
        }
    }
}

#[test]
fn any_rules_give_a_true_puzzle_or_none() {
    let (dice, mut made) = (&mut Dice::new(0), 0);
    for seed in 0..25 {
        let rules = random_rules(dice, 300);
        let puzzle = make(&rules, Aim::Grade(Grade::ALL[0]), seed, &|| {});
        made += puzzle.iter().inspect(|puzzle| assert_has_one_answer(puzzle)).count();
    }
    assert!(made >= 12, "{made}");
    assert_eq!(make(&rules("length=1 colours=2"), Aim::Grade(Grade::ALL[4]), 0, &|| {}), None);
}

#[test]
fn rows_with_many_answers_or_none_are_no_puzzle() {
    let rules = &Preset::CodeBreaker.rules();
    for rows in ["123 0H1B", "123 0H0B, 124 0H2B", ""] {
        assert_eq!(check(rules, &clues(rules, rows), &|| {}), None);
    }
}

#[test]
fn the_ladder_brings_in_one_technique_at_a_time() {
    let (rungs, mut taught) = (ladder(), vec![Technique::AllNeeded]);
    assert!(rungs.len() >= 40);
    assert!(rungs.is_sorted_by_key(|rung| (rung.lesson, rung.puzzle.grade)));
    for rung in &rungs {
        assert_has_one_answer(&rung.puzzle);
        taught.push(rung.lesson);
        let used = techniques(&rung.puzzle);
        assert!(used.contains(&rung.lesson), "{rung:?}");
        assert!(used.iter().all(|technique| taught.contains(technique)), "{rung:?}");
    }
}

#[test]
fn each_day_has_its_own_puzzle_and_sunday_the_hardest() {
    let mut seen = std::collections::HashSet::new();
    for date in std::iter::successors(Some(FIRST_DAY), |date| date.next_day()).take(800) {
        let puzzle = of_day(date).unwrap();
        assert_has_one_answer(&puzzle);
        let weekday = usize::from(date.weekday().number_days_from_monday());
        assert_eq!(puzzle.grade.number(), [1, 2, 2, 3, 3, 4, 5][weekday]);
        assert_eq!(puzzle.grade, grade_of_day(date));
        assert!(seen.insert(text(&puzzle)));
    }
}

/// What no disguise changes: for each symbol, its positions in rows with each reply.
fn shape(puzzle: &Puzzle) -> Vec<Vec<(u8, u8, usize)>> {
    let (rules, length) = (&puzzle.rules, puzzle.rules.length());
    let orders = (0..length.pow(length as u32))
        .map(|number| (0..length).map(|place| number / length.pow(place as u32) % length).collect())
        .filter(|order: &Vec<usize>| (0..length).all(|position| order.contains(&position)));
    let under = |order: Vec<usize>| {
        let mut places = vec![Vec::new(); rules.symbol_count()];
        for guess in puzzle.guesses.iter().chain([&puzzle.secret]) {
            let reply = rules.score(&puzzle.secret, guess);
            for (&symbol, &position) in guess.symbols().iter().zip(&order) {
                places[usize::from(symbol)].push((reply.hits, reply.blows, position));
            }
        }
        places.iter_mut().for_each(|places| places.sort_unstable());
        places.sort();
        places
    };
    orders.map(under).min().unwrap()
}

#[test]
fn for_ten_years_no_days_puzzle_is_an_earlier_one_in_disguise() {
    let mut seen: std::collections::HashSet<_> =
        days_from("2026-01-01").take(182).map(|date| shape(&of_day(date).unwrap())).collect();
    assert!(seen.contains(&shape(&of_day(parse_date("2027-02-28").unwrap()).unwrap())));
    for date in days_from("2027-03-01").take(3654) {
        let puzzle = of_day(date).unwrap();
        assert_has_one_answer(&puzzle);
        assert!(seen.insert(shape(&puzzle)), "{date}");
    }
}

/// Players have these puzzles. If this fails, mend the code and not the test.
#[test]
fn numbered_and_dated_puzzles_never_change() {
    let first_48: String = ladder()[..48].iter().map(|rung| text(&rung.puzzle)).collect();
    let days = |first, count| {
        let texts: String =
            days_from(first).take(count).map(|date| text(&of_day(date).unwrap())).collect();
        digest(texts.as_bytes())
    };
    let christmas = text(&of_day(parse_date("2026-12-25").unwrap()).unwrap());
    assert_eq!(christmas, "code-breaker 3\n409 0H1B\n820 1H0B\n732 1H1B\n146 0H1B\n");
    assert_eq!(digest(first_48.as_bytes()), 7_695_709_985_295_880_048);
    assert_eq!(
        [days("2026-01-01", 424), days("2027-03-01", 3654)],
        [1_291_466_796_159_290_897, 18_445_087_799_820_195_949]
    );
}

#[test]
fn a_rating_tells_the_hardest_technique_and_then_the_length() {
    let rules = Preset::CodeBreaker.rules();
    let made = |technique, seed| make(rules, Aim::Technique(technique), seed, &|| {}).unwrap();
    let mut easier = 0;
    for technique in
        [Technique::UsedUp, Technique::NoBlows, Technique::RowsCompared, Technique::Suppose]
    {
        let mut puzzles: Vec<_> = (0..6).map(|seed| made(technique, seed)).collect();
        puzzles.sort_by_key(|puzzle| puzzle.rating);
        assert!(
            puzzles.iter().all(|it| technique_at(it.rating) == technique && it.rating > easier)
        );
        assert!(
            technique == Technique::Suppose || puzzles.is_sorted_by_key(|it| techniques(it).len())
        );
        easier = puzzles[5].rating;
    }
}

/// A simulated player solves a puzzle with the chance that Glicko expects at their true strength.
/// `--nocapture` prints the table of docs/techniques.md.
#[test]
fn a_rating_settles_within_twenty_puzzles_at_about_three_wins_in_four() {
    const PLAYERS: u32 = 1000;
    // What the generator really gives for each aim, since making every puzzle would take hours.
    let rated = |aim: u16| make(Preset::CodeBreaker.rules(), Aim::Rating(aim), aim.into(), &|| {});
    let dealt: Vec<u16> = (0..=112).map(|step| rated(step * 25).unwrap().rating).collect();
    let dice = &mut Dice::new(23);
    for strength in [900, 1200, 1500, 1800, 2100] {
        let (mut bias, mut error, mut wins) = (0.0, 0.0, 0);
        for _ in 0..PLAYERS {
            let mut rating = PlayerRating::default();
            for played in 0..40 {
                if played == 20 {
                    let off =
                        (f64::from(rating.points()) - f64::from(strength)) / f64::from(PLAYERS);
                    (bias, error) = (bias + off, error + off.abs());
                }
                let puzzle = dealt[usize::from(rating.aim(dice) + 12) / 25];
                let chance =
                    1.0 / (1.0 + 10_f64.powf(f64::from(i32::from(puzzle) - strength) / 400.0));
                let solved = (dice.index(10_000) as f64) < chance * 10_000.0;
                wins += u32::from(solved && played >= 20);
                rating = rating.after(puzzle, solved);
            }
        }
        let share = f64::from(wins) / f64::from(20 * PLAYERS);
        println!("| {strength} | {bias:+.0} | {error:.0} | {:.0}% |", 100.0 * share);
        assert!(error < 120.0 && (0.68..0.82).contains(&share), "{strength}: {error} {share}");
    }
}
