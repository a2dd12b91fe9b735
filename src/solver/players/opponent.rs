//! The computer's plays in a duel. Like a hint, they come from what it has been told.

use super::items;
use super::race::Stakes;
use crate::dice::Dice;
use crate::rules::{Code, Difficulty, Duty, Event, Play, Rules, Seat, Turn, since_last_move};
use crate::solver::candidates::survey::{Coverage, Effort, Survey};
use crate::solver::hint::advice::Adviser;
use crate::solver::hint::check_events;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::Pulse;
use crate::solver::symmetry::Relabelling;
use crate::solver::{HintError, Question};

/// The chance in a hundred to overlook an earlier clue, and the most that are overlooked.
///
/// Without that bound, a game that needs twenty clues at once would never end.
fn lapses(difficulty: Difficulty) -> (usize, usize) {
    match difficulty {
        Difficulty::Easy => (70, 6),
        Difficulty::Medium => (30, 2),
        Difficulty::Hard => (0, 0),
    }
}

/// The events that come to mind for one guess. Only rows are overlooked.
fn recall(difficulty: Difficulty, events: &[Event], dice: &mut Dice) -> Vec<Event> {
    let (chance, most) = lapses(difficulty);
    let mut earlier: Vec<_> = (0..events.len()).filter(|&at| events[at].turn().is_some()).collect();
    earlier.pop();
    let lapses = earlier.iter().filter(|_| dice.index(100) < chance).count().min(most);
    let overlooked: Vec<_> =
        (0..lapses).map(|_| earlier.remove(dice.index(earlier.len()))).collect();
    (0..events.len()).filter(|at| !overlooked.contains(at)).map(|at| events[at]).collect()
}

/// What the second player of a duel does; `None` if it leaves its code as it is.
pub fn next_play(
    seat: &Seat,
    difficulty: Difficulty,
    seed: u64,
    pulse: Pulse,
) -> Result<Option<Play>, HintError> {
    let Seat { rules, own, rival, duty, .. } = seat;
    check_events(rules, own).and(check_events(rules, rival))?;
    let dice = &mut Dice::stream(!seed, (own.len() + rival.len()) as u64);
    let engine = &mut Engine::new(rules.clone());
    let item = match difficulty {
        _ if seat.usable.is_empty() && *duty != Duty::Show => None,
        Difficulty::Hard => items::most_helpful(engine, seat, dice, pulse),
        Difficulty::Easy | Difficulty::Medium => items::on_a_whim(seat, dice),
    };
    match (item, duty) {
        (None, Duty::Call(_)) => {
            let race = (difficulty == Difficulty::Hard).then_some(seat);
            call(engine, own, race, difficulty, seed, pulse).map(|guess| Some(Play::Call(guess)))
        }
        _ => Ok(item),
    }
}

/// A legal guess that has not been played, from a player who does not look at the other side. It
/// fails only if the clues it minds leave no such code.
pub fn next_move(
    rules: &Rules,
    clues: &[Turn],
    difficulty: Difficulty,
    seed: u64,
    pulse: Pulse,
) -> Result<Code, HintError> {
    check_events(rules, clues)?;
    call(&mut Engine::new(rules.clone()), &Event::list(clues), None, difficulty, seed, pulse)
}

fn call(
    engine: &mut Engine,
    events: &[Event],
    race: Option<&Seat>,
    difficulty: Difficulty,
    seed: u64,
    pulse: Pulse,
) -> Result<Code, HintError> {
    let (rules, dice) = (&engine.rules.clone(), &mut Dice::stream(seed, events.len() as u64));
    // The solver settles ties by symbol order, so relabelled it picks any of its equal guesses.
    let (relabelling, events) =
        match events.iter().map(Event::whole_turn).collect::<Option<Vec<_>>>() {
            Some(clues) => {
                let relabelling = Relabelling::random(rules, dice);
                let events = Event::list(&relabelling.clues(&clues));
                (relabelling, events)
            }
            None => (Relabelling::none(), events.to_vec()),
        };
    let question =
        Question { seed, ..Question::of_events(rules, recall(difficulty, &events, dice)) };
    let mut survey = Survey::take(engine, &question.events, seed, Effort::TURN, &|_| pulse());
    let played = since_last_move(&events).iter().filter_map(Event::turn);
    let is_new = |code: &Code| played.clone().all(|row| row.guess != *code);
    survey.codes.retain(is_new);

    let guess = match (&survey.codes[..], &survey.coverage) {
        ([], Coverage::All) => return Err(HintError::Contradiction),
        ([], _) => loop {
            // A board that cannot be listed has far more codes than a game has rows.
            let code = rules.random_secret(dice);
            if is_new(&code) {
                break code;
            }
        },
        ([nearest, ..], Coverage::NearMisses) => *nearest,
        (codes, _) if difficulty == Difficulty::Hard => {
            let mut guess = Adviser::new(engine, &question, &survey, &|_| pulse()).quick_guess();
            if let Some(stakes) = race.and_then(|seat| Stakes::of(seat, dice, pulse)) {
                guess = stakes.best_call(engine, &survey, guess, pulse);
            }
            // A climb over a few samples can end anywhere.
            if is_new(&guess) { guess } else { codes[0] }
        }
        (codes, _) => codes[dice.index(codes.len())],
    };
    Ok(relabelling.undo(&guess))
}
