//! Events for tests: read from short lines, drawn at random, and followed by their definition.

use crate::common::*;
use code_breaker::dice::Dice;
use code_breaker::notation::canonical::parse_event;
use code_breaker::{
    Clue, Code, Condition, Event, Fact, Half, PartialClue, Question, Relation, Rules, Strategy,
};

/// Reads `123 1H?B, 7 not at 2, shuffle`.
pub fn events(rules: &Rules, text: &str) -> Vec<Event> {
    let event = |line| parse_event(rules, line).unwrap_or_else(|| panic!("{line:?} is no event"));
    text.split(", ").filter(|line| *line != "-").map(event).collect()
}

pub fn ask(rules: Rules, events: &[Event], strategy: Strategy) -> Question {
    let mut question = Question::of_events(rules, events);
    question.strategy = strategy;
    question
}

/// A true row, which may be partial or have blanks, or a true fact about a symbol.
pub fn random_evidence(rules: &Rules, secret: &Code, dice: &mut Dice) -> Event {
    let guess = random_code(rules, dice);
    let (position, symbol) = (dice.index(rules.length()) as u8, guess.symbols()[0]);
    let mut pegs = guess.symbols().to_vec();
    for _ in 0..dice.index(6).saturating_sub(3) {
        pegs[dice.index(rules.length())] = Code::BLANK;
    }
    let guess = Code::new(&pegs).unwrap();
    let clue = Clue { guess, feedback: rules.score(secret, &guess) };
    match dice.index(7) {
        0 => Fact::Present { symbol }.told_of(rules, secret).into(),
        1 => Fact::At { position, symbol }.told_of(rules, secret).into(),
        2 => Fact::At { position, symbol: secret.symbols()[usize::from(position)] }.into(),
        3 => PartialClue { hits: None, ..clue.into() }.into(),
        4 => PartialClue { blows: None, ..clue.into() }.into(),
        _ => rules.turn(secret, &guess).into(),
    }
}

/// So many true events of any kind about a random secret, on a board of digits; none is a win.
pub fn random_events(rules: &Rules, count: usize, dice: &mut Dice) -> Vec<Event> {
    let (mut secret, mut events) = (rules.random_secret(dice), Vec::new());
    while events.len() < count {
        let position = dice.index(rules.length()) as u8;
        let event = match dice.index(17) {
            0..3 | 14.. => random_fact(rules, &secret, dice).into(),
            3 | 4 => Event::Shuffle,
            5 => Event::Change { position, half: Half::Low },
            6 => Event::Change { position, half: Half::High },
            _ => random_evidence(rules, &secret, dice),
        };
        let next = follow(rules, vec![secret], &[event]);
        if !next.is_empty() && !event.is_win() {
            secret = next[dice.index(next.len())];
            events.push(event);
        }
    }
    events
}

/// Under `most` events, which in one history of three are whole rows alone.
pub fn random_history(rules: &Rules, most: usize, dice: &mut Dice) -> Vec<Event> {
    match dice.index(3) {
        0 => random_clues(rules, dice.index(most), dice).into_iter().map(Event::from).collect(),
        _ => random_events(rules, dice.index(most), dice),
    }
}

/// What `codes` can have become, by trying every pair of codes on every move.
fn follow(rules: &Rules, mut codes: Vec<Code>, events: &[Event]) -> Vec<Code> {
    for event in events {
        let before = codes.clone();
        if event.is_move() {
            codes = candidates(rules, &[]);
            codes.retain(|after| before.iter().any(|code| rules.can_become(code, event, after)));
        } else {
            codes.retain(|code| event.holds_for(rules, code));
        }
    }
    codes
}

/// What the secret can be after `events`, in symbol order.
pub fn left_by(rules: &Rules, events: &[Event]) -> Vec<Code> {
    follow(rules, candidates(rules, &[]), events)
}

/// The guesses that `events` leave within the limit.
pub fn guesses_left(rules: &Rules, events: &[Event]) -> Option<usize> {
    let rows = events.iter().filter(|event| event.row().is_some()).count();
    rules.max_guesses()?.checked_sub(rows).filter(|&left| left > 0)
}

/// A true fact about `secret` of any kind that means something on the board.
pub fn random_fact(rules: &Rules, secret: &Code, dice: &mut Dice) -> Fact {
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
