//! The positions of the sweep: the first turns of a seeded game on each board.

use code_breaker::dice::Dice;
use code_breaker::{Question, Rules, Turn};
use std::collections::BTreeSet;

/// Length and symbols: few symbols with long codes, then short codes with many symbols.
#[rustfmt::skip]
const SHAPES: [(usize, usize); 24] = [
    (20, 1), (6, 2), (8, 2), (10, 2), (12, 2), (14, 2), (17, 2), (20, 2),
    (5, 3), (7, 3), (9, 3), (12, 3), (6, 4), (8, 4), (5, 5), (7, 7),
    (1, 10), (1, 26), (2, 10), (2, 16), (2, 26), (3, 16), (3, 26), (4, 12),
];
/// Each shape is played under those of these that it allows,
const REPEATS: [&str; 3] = ["repeats=yes", "repeats=no", "repeats=no guess-repeats=yes"];
/// with each scoring,
const SCORINGS: [&str; 3] = ["standard", "presence", "hits"];
/// and with one of these, by turns. Their number shares no factor with those of the others.
const EXTRAS: [&str; 5] = ["", "leading-zero=no", "max-guesses=4", "", "max-guesses=7"];
/// The codes of a list, and the length and symbols of the board that they are drawn from.
#[rustfmt::skip]
const LISTS: [(usize, usize, usize); 9] = [
    (100, 5, 26), (100, 20, 2), (300, 3, 10), (1000, 5, 26), (1000, 12, 3), (3000, 8, 10),
    (10_000, 5, 26), (10_000, 16, 2), (10_000, 20, 26),
];
const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOP";
/// The opening, and the positions after this many random guesses.
const TURNS: [usize; 5] = [0, 1, 2, 3, 5];

/// Each position with a name that tells its rules and its rows.
pub fn all() -> Vec<(String, Question)> {
    let dice = &mut Dice::new(0);
    let mut extras = EXTRAS.iter().cycle();
    let mut boards = Vec::new();
    for (length, symbols) in SHAPES {
        for (repeats, scoring) in REPEATS.iter().flat_map(|r| SCORINGS.map(|s| (r, s))) {
            let extra = extras.next().expect("they cycle");
            let options = format!("{repeats} scoring={scoring} {extra}");
            let name = format!("{length}×{symbols} {}", options.trim_end());
            boards.extend(board(length, symbols, &options).map(|rules| (name, rules)));
        }
    }
    for (count, length, symbols) in LISTS {
        let codes = list(count, length, symbols, dice);
        for (scoring, extra) in SCORINGS.iter().zip(&mut extras) {
            let options = format!("scoring={scoring} {extra}");
            let name = format!("{count} codes of {length}×{symbols} {}", options.trim_end());
            let rules = board(length, symbols, &format!("{options} codes={codes}"));
            boards.push((name, rules.expect("the list is playable")));
        }
    }
    boards.iter().flat_map(|(name, rules)| game(name, rules.clone(), dice)).collect()
}

fn board(length: usize, symbols: usize, options: &str) -> Option<Rules> {
    let options = format!("length={length} symbols={} {options}", &SYMBOLS[..symbols]);
    Rules::from_options(options.split(' ').filter_map(|pair| pair.split_once('='))).ok()
}

/// So many different codes. None has a leading zero, so that any of the extra rules allows them.
fn list(count: usize, length: usize, symbols: usize, dice: &mut Dice) -> String {
    let rules = board(length, symbols, "repeats=yes leading-zero=no").expect("it is playable");
    let mut codes = BTreeSet::new();
    while codes.len() < count {
        codes.insert(rules.format_code(&rules.random_secret(dice)));
    }
    Vec::from_iter(codes).join(",")
}

fn game(name: &str, rules: Rules, dice: &mut Dice) -> Vec<(String, Question)> {
    let secret = rules.random_secret(dice);
    let guesses = std::iter::repeat_with(|| rules.random_secret(dice));
    let clues = guesses.map(|guess| rules.turn(&secret, &guess));
    let clues: Vec<_> = clues.take(TURNS[TURNS.len() - 1]).take_while(|c| !c.is_win()).collect();
    let position = |clues: &[Turn]| {
        let row = |&clue: &Turn| format!(", {}", rules.format_event(&clue.into()));
        let rows: String = clues.iter().map(row).collect();
        (format!("{name}{rows}"), Question::of_turns(&rules, clues))
    };
    TURNS.iter().filter_map(|&turns| clues.get(..turns)).map(position).collect()
}
