//! Which items the computer picks, and when it uses them.

use super::race::{Stakes, promising};
use crate::dice::Dice;
use crate::rules::{Code, Difficulty, Duty, Event, Hand, Item, Play, Rules, Seat};
use crate::solver::candidates::listing::Listing;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::measure::Measure;
use crate::solver::shared::meter::Pulse;
use rustc_hash::FxHashMap;

/// Easy and medium use an item on one in so many chances.
const WHIM: usize = 3;
/// A question is judged on at most about so many candidates.
const MOST_SAMPLES: usize = 2000;
/// A question is asked without need if it leaves at most this share of the candidates on average.
/// Less keeps Target for a turn on which it tells more, and risks never using it.
const WORTH_ASKING: f64 = 0.45;
/// Double is used without need if its two calls find the code with this chance.
const WORTH_DOUBLING: f64 = 0.7;
/// There is need once waiting a turn leaves less than this share of the score.
const URGENT: f64 = 0.6;
/// A code is moved if that lowers the chance of the other side's next call by this much.
const WORTH_MOVING: f64 = 0.15;

/// The computer's three items. Hard always has the two that gain most.
pub fn pick_items(difficulty: Difficulty, dice: &mut Dice) -> Hand {
    let mut items = Item::ALL;
    dice.shuffle(&mut items[if difficulty == Difficulty::Hard { 2 } else { 0 }..]);
    [items[0], items[1], items[2]]
}

pub fn on_a_whim(seat: &Seat, dice: &mut Dice) -> Option<Play> {
    let plays = match seat.duty {
        Duty::Show => positions(&seat.rules),
        Duty::Defend if seat.rival.len() < 2 => return None,
        _ if dice.index(WHIM) > 0 => return None,
        // The caller's items are the same on any code.
        _ => seat.rules.uses_of(seat.usable[dice.index(seat.usable.len())], &seat.hidden),
    };
    plays.get(dice.index(plays.len().max(1))).copied()
}

/// The item that helps most, unless it would help more later.
pub fn most_helpful(
    engine: &mut Engine,
    seat: &Seat,
    dice: &mut Dice,
    pulse: Pulse,
) -> Option<Play> {
    let rules = &seat.rules;
    let own = Listing::codes(rules, &seat.own, &|_| pulse());
    let sample: Vec<_> = own.iter().copied().step_by(1 + own.len() / MOST_SAMPLES).collect();
    let mut plays: Vec<_> = match seat.duty {
        Duty::Show => positions(rules),
        _ => seat.usable.iter().flat_map(|&item| rules.uses_of(item, &seat.hidden)).collect(),
    };
    // Among equals it must not be foreseeable.
    dice.shuffle(&mut plays);
    let questions = plays.iter().filter_map(|&play| Answers::to(play, rules, &sample));
    match seat.duty {
        Duty::Defend => defence(seat, &plays, own.len(), pulse),
        Duty::Show => questions.min_by_key(|answers| answers.squares).map(|answers| answers.play),
        Duty::Call(_) if own.len() <= 1 => None,
        Duty::Call(_) => {
            let stakes = Stakes::of(seat, dice, pulse);
            let is_urgent = stakes.is_some_and(|s| s.after(1) < URGENT * s.after(0));
            let games = sample.len() as f64;
            let useful = questions.filter(|answers| answers.kinds > 1);
            let question = useful.min_by_key(|answers| match is_urgent {
                // Each kind of answer is one game that the next call wins.
                true => (usize::MAX - answers.kinds, answers.squares),
                false => (answers.squares, 0),
            });
            if seat.usable.contains(&Item::Double) {
                let guesses = promising(engine, &sample, &[Measure::Parts], pulse);
                let wins = guesses.iter().map(|g| engine.split(&sample, g, false).groups).max()?;
                let is_best = question.is_none_or(|answers| answers.kinds < wins as usize);
                if is_best && (is_urgent || f64::from(wins) >= WORTH_DOUBLING * games) {
                    return Some(Play::Double);
                }
            }
            let is_worth = |answers: &Answers| {
                answers.kinds == sample.len()
                    || answers.squares as f64 <= WORTH_ASKING * games * games
            };
            question.filter(|answers| is_urgent || is_worth(answers)).map(|answers| answers.play)
        }
    }
}

/// The move that leaves the other side the most codes, if its next call is a danger.
fn defence(seat: &Seat, plays: &[Play], own_codes: usize, pulse: Pulse) -> Option<Play> {
    let Seat { rules, rival, hidden, .. } = seat;
    let count = |events: &[Event]| Listing::codes(rules, events, &|_| pulse()).len().max(1);
    let before = count(rival);
    // With one code left the computer wins on its next turn, so there is no later.
    let worth = if own_codes == 1 { 0.0 } else { WORTH_MOVING };
    if 1.0 / before as f64 <= worth {
        return None;
    }
    let mut counts = FxHashMap::default();
    let mut after = |play: Play| {
        let event = play.tells(rules, hidden)?;
        let count = counts.entry(event).or_insert_with(|| count(&[rival, &[event][..]].concat()));
        Some((*count, play))
    };
    let (most, play) = plays.iter().filter_map(|&play| after(play)).max_by_key(|best| best.0)?;
    (1.0 / before as f64 - 1.0 / most as f64 > worth).then_some(play)
}

fn positions(rules: &Rules) -> Vec<Play> {
    (0..rules.length() as u8).map(Play::Show).collect()
}

/// How the answers to a question divide some codes.
#[derive(Clone, Copy)]
struct Answers {
    play: Play,
    kinds: usize,
    /// The sum of the groups' squared sizes.
    squares: usize,
}

impl Answers {
    fn to(play: Play, rules: &Rules, codes: &[Code]) -> Option<Self> {
        let mut sizes = FxHashMap::<Event, usize>::default();
        for code in codes {
            *sizes.entry(play.tells(rules, code)?).or_default() += 1;
        }
        Some(Self { play, kinds: sizes.len(), squares: sizes.values().map(|n| n * n).sum() })
    }
}
