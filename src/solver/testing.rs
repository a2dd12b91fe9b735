//! What the solver's unit tests share. They also run as WebAssembly, where `usize` has 32 bits.

use crate::dice::Dice;
use crate::rules::{Clue, Code, Condition, Event, Fact, PartialClue, Relation, Rules, Turn};
use crate::solver::shared::Position;
use crate::solver::symmetry::Pinned;

#[cfg(not(target_arch = "wasm32"))]
pub use std::prelude::v1::test;
#[cfg(target_arch = "wasm32")]
pub use wasm_bindgen_test::wasm_bindgen_test as test;

/// Rules from `name=value` words.
pub fn board(options: &str) -> Rules {
    Rules::from_options(options.split(' ').map(|pair| pair.split_once('=').unwrap())).unwrap()
}

/// The position before any event, whose `candidates` are every secret.
pub fn opening(candidates: &[Code]) -> Position<'_> {
    Position { played: &[], pinned: Pinned::default(), candidates, possible_only: false }
}

/// Any playable rules with at most so many positions and symbols.
pub fn any_rules(dice: &mut Dice, length: usize, symbols: usize) -> Rules {
    loop {
        let symbols = &"0123456789ABCDEFGHIJKLMNOP"[..2 + dice.index(symbols - 1)];
        let length = (1 + dice.index(length)).to_string();
        let mut pick = |options: &[&'static str]| options[dice.index(options.len())];
        let options = [
            ("length", length.as_str()),
            ("symbols", symbols),
            ("repeats", pick(&["yes", "no"])),
            ("leading-zero", pick(&["yes", "no"])),
            ("scoring", pick(&["standard", "presence", "hits", "each", "shared"])),
        ];
        if let Ok(rules) = Rules::from_options(options) {
            return rules;
        }
    }
}

/// A code that often has few different symbols, so that high scores occur too.
pub fn any_code(rules: &Rules, dice: &mut Dice) -> Code {
    let symbols = if dice.index(3) == 0 { 1 + dice.index(2) } else { rules.symbol_count() };
    let mut code = Code::zeros(rules.length());
    code.symbols_mut().fill_with(|| dice.index(symbols) as u8);
    code
}

/// True clues about one random secret.
pub fn any_clues(rules: &Rules, rows: usize, dice: &mut Dice) -> Vec<Turn> {
    let secret = rules.random_secret(dice);
    let guesses = (0..rows).map(|_| any_code(rules, dice));
    guesses.map(|guess| rules.turn(&secret, &guess)).collect()
}

/// True rows, whole, partial and with blanks, and true facts, of one random secret.
pub fn any_events(rules: &Rules, count: usize, dice: &mut Dice) -> Vec<Event> {
    let secret = rules.random_secret(dice);
    let mut event = || {
        let mut guess = any_code(rules, dice);
        let symbol = guess.symbols()[0];
        for _ in 0..dice.index(6).saturating_sub(3) {
            guess.symbols_mut()[dice.index(rules.length())] = Code::BLANK;
        }
        let row = PartialClue::from(Clue { guess, feedback: rules.score(&secret, &guess) });
        let position = dice.index(rules.length()) as u8;
        match dice.index(8) {
            0 => Fact::Present { symbol }.told_of(rules, &secret).into(),
            1 => Fact::At { position, symbol }.told_of(rules, &secret).into(),
            2 => Fact::At { position, symbol: secret.symbols()[usize::from(position)] }.into(),
            3 => PartialClue { hits: None, ..row }.into(),
            4 => PartialClue { blows: None, ..row }.into(),
            5 | 6 => any_fact(rules, &secret, dice).into(),
            _ => Event::from(rules.turn(&secret, &guess)),
        }
    };
    (0..count).map(|_| event()).collect()
}

/// The secrets of which each of `events` is true, in symbol order.
pub fn fitting(rules: &Rules, events: &[Event]) -> Vec<Code> {
    let mut codes = Vec::new();
    rules.for_each_secret(&mut |code| {
        codes.extend(events.iter().all(|event| event.holds_for(rules, code)).then_some(*code))
    });
    codes
}

/// A true fact about `secret` of any kind that means something on the board.
pub fn any_fact(rules: &Rules, secret: &Code, dice: &mut Dice) -> Fact {
    use Condition::*;
    loop {
        let [first, second, times] = [(); 3].map(|()| dice.index(rules.length()) as u8);
        let symbol = dice.index(rules.symbol_count()) as u8;
        let position = (dice.index(2) == 0).then_some(first);
        let number = rules.format_code(&rules.random_secret(dice)).parse().unwrap_or(u64::MAX);
        let bound = if position.is_some() { number % 10 } else { number };
        let facts = [
            Fact::Present { symbol },
            Fact::At { position: first, symbol },
            Fact::Sum { total: 0 },
            Fact::Slash { span: 0 },
            Fact::high_low([]),
            Fact::Is(Exactly { symbol, times }),
        ];
        let conditions = [
            Even { position },
            Above { position, bound },
            Below { position, bound },
            Multiple { of: dice.index(12) as u64 },
            Compare { first, relation: Relation::ALL[dice.index(3)], second },
            Rising,
            Falling,
            Different,
            Exactly { symbol, times },
            AtLeast { symbol, times },
        ];
        let all = [&facts[..], &conditions.map(Fact::IsNot)].concat();
        let fact = all[dice.index(all.len())].told_of(rules, secret);
        if rules.check_event(&fact.into()).is_ok() {
            return fact;
        }
    }
}
