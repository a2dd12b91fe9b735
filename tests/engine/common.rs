//! Reads the known answers, and makes random boards and positions.

use code_breaker::dice::Dice;
use code_breaker::notation::canonical;
use code_breaker::{Code, Question, Reply, RuleOptions, Rules, Scoring, Strategy, Turn};

/// One line of a table in `tests/data`.
#[derive(Debug)]
pub struct Line(Vec<(&'static str, &'static str)>);

pub fn table(text: &'static str) -> Vec<Line> {
    let mut lines = text.lines().map(|line| line.split('\t'));
    let header = lines.next().unwrap();
    let lines: Vec<_> = lines.map(|cells| Line(header.clone().zip(cells).collect())).collect();
    assert!(!lines.is_empty());
    lines
}

impl Line {
    pub fn get(&self, column: &str) -> &'static str {
        self.0.iter().find(|(name, _)| *name == column).unwrap().1
    }

    pub fn number<T: std::str::FromStr<Err: std::fmt::Debug>>(&self, column: &str) -> T {
        self.get(column).parse().unwrap()
    }

    /// The rules that its columns name, with no limit unless they name one.
    pub fn rules(&self) -> Rules {
        let named = self.0.iter().copied().filter(|(name, _)| RuleOptions::NAMES.contains(name));
        Rules::from_options([("max-guesses", "none")].into_iter().chain(named)).unwrap()
    }
}

/// Rules from `name=value` words.
pub fn rules(options: &str) -> Rules {
    Rules::from_options(options.split_whitespace().map(|pair| pair.split_once('=').unwrap()))
        .unwrap()
}

/// Reads `1H2B`.
pub fn feedback(text: &str) -> Reply {
    canonical::parse_reply(&Rules::default(), text).unwrap()
}

/// Reads `123 0H1B, 789 0H1B`.
pub fn clues(rules: &Rules, text: &str) -> Vec<Turn> {
    let rows = text.split(", ").filter_map(|row| row.split_once(' '));
    let clue = |(guess, reply)| Turn {
        guess: rules.parse_code(guess).unwrap(),
        reply: canonical::parse_reply(rules, reply).unwrap(),
    };
    rows.map(clue).collect()
}

pub fn question(rules: Rules, clues: &[Turn], strategy: Strategy) -> Question {
    let mut question = Question::of_turns(rules, clues);
    question.strategy = strategy;
    question
}

/// Any playable rules whose board has at most `most` codes, repeats included.
pub fn random_rules(dice: &mut Dice, most: u128) -> Rules {
    loop {
        let (length, symbols) = (1 + dice.index(7), 1 + dice.index(10));
        let limit = [String::from("none"), (1 + dice.index(6)).to_string()][dice.index(2)].clone();
        let mut pick = |options: &[&str]| options[dice.index(options.len())].to_owned();
        let rules = Rules::from_options([
            ("length", length.to_string()),
            // Few symbols, too, have both low and high digits.
            ("symbols", format!("0-0 {}", &"518273649"[..symbols - 1])),
            ("repeats", pick(&["yes", "no"])),
            ("guess-repeats", pick(&["yes", "no"])),
            ("leading-zero", pick(&["yes", "no"])),
            ("scoring", pick(&["standard", "presence", "hits", "each", "shared"])),
            ("max-guesses", limit),
        ]);
        let size = (symbols as u128).pow(length as u32);
        // Games of hits alone are far longer, and brute force on them far slower.
        let scoring = rules.as_ref().map_or(Scoring::Standard, Rules::scoring);
        let most = match scoring {
            // Brute force tries every order in which to play the anagrams of a code.
            Scoring::Shared if length > 3 => 0,
            Scoring::Hits | Scoring::Shared => most / 3,
            _ => most,
        };
        // Trivial boards would otherwise be most of the draws.
        match rules {
            Ok(rules) if size <= most && (size * 16 > most || dice.index(8) == 0) => {
                return if dice.index(6) == 0 { with_random_list(rules, dice) } else { rules };
            }
            _ => {}
        }
    }
}

fn with_random_list(rules: Rules, dice: &mut Dice) -> Rules {
    let codes = (0..=dice.index(60)).map(|_| rules.format_code(&rules.random_secret(dice)));
    let list = ("codes", codes.collect::<Vec<_>>().join(" "));
    let others = (0..dice.index(40)).map(|_| rules.format_code(&random_code(&rules, dice)));
    let others =
        Some(("guesses", others.collect::<Vec<_>>().join(" "))).filter(|it| !it.1.is_empty());
    Rules::from_options(rules.to_options().into_iter().chain([list]).chain(others)).unwrap()
}

/// Any code of the board, repeats or not.
pub fn random_code(rules: &Rules, dice: &mut Dice) -> Code {
    let symbols: Vec<u8> =
        (0..rules.length()).map(|_| dice.index(rules.symbol_count()) as u8).collect();
    Code::new(&symbols).unwrap()
}

/// Up to `rows` true clues about a random secret, none of them a win.
pub fn random_clues(rules: &Rules, rows: usize, dice: &mut Dice) -> Vec<Turn> {
    let secret = rules.random_secret(dice);
    let guesses = (0..rows).map(|_| random_code(rules, dice)).filter(|guess| *guess != secret);
    guesses.map(|guess| rules.turn(&secret, &guess)).collect()
}

/// Every code of the board in symbol order, repeats or not.
pub fn every_code(rules: &Rules) -> Vec<Code> {
    let (length, base) = (rules.length() as u32, rules.symbol_count());
    let digits =
        |n: usize| (0..length).rev().map(|p| (n / base.pow(p) % base) as u8).collect::<Vec<_>>();
    (0..base.pow(length)).map(|n| Code::new(&digits(n)).unwrap()).collect()
}

pub fn fits(rules: &Rules, code: &Code, clues: &[Turn]) -> bool {
    rules.check_secret(code).is_ok() && clues.iter().all(|c| rules.reply(code, &c.guess) == c.reply)
}

pub fn candidates(rules: &Rules, clues: &[Turn]) -> Vec<Code> {
    every_code(rules).into_iter().filter(|code| fits(rules, code, clues)).collect()
}

pub fn legal_guesses(rules: &Rules) -> Vec<Code> {
    every_code(rules).into_iter().filter(|code| rules.check_guess(code).is_ok()).collect()
}

/// `codes` by their feedback to `guess`, the win included.
pub fn groups(rules: &Rules, codes: &[Code], guess: &Code) -> Vec<Vec<Code>> {
    let mut groups = std::collections::BTreeMap::<_, Vec<_>>::new();
    codes.iter().for_each(|code| groups.entry(rules.reply(code, guess)).or_default().push(*code));
    groups.into_values().collect()
}

/// Any playable rules with up to so many positions and 26 symbols.
pub fn any_rules(dice: &mut Dice, longest: usize) -> Rules {
    loop {
        let (length, symbols) = (1 + dice.index(longest), 2 + dice.index(25));
        let mut pick = |options: &[&'static str]| options[dice.index(options.len())];
        let rules = Rules::from_options([
            ("length", length.to_string().as_str()),
            ("symbols", &"0123456789ABCDEFGHIJKLMNOP"[..symbols]),
            ("repeats", pick(&["yes", "no"])),
            ("guess-repeats", pick(&["yes", "no"])),
            ("leading-zero", pick(&["yes", "no"])),
            ("scoring", pick(&["standard", "presence", "hits", "each", "shared"])),
        ]);
        if let Ok(rules) = rules {
            return rules;
        }
    }
}
