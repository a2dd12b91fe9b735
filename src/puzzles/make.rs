//! Makes a puzzle of a grade: adds rows until its techniques solve it, then drops what they can spare.

use super::{Grade, Puzzle, clues, rating, technique_at};
use crate::dice::Dice;
use crate::reasons::{self, Rating, Technique};
use crate::rules::{Code, Event, Rules, Turn};
use crate::solver::hint::check_events;
use crate::solver::shared::meter::{MILLI, Progress, Pulse, Work};
use crate::solver::{guess_near, has_puzzles};
use serde::{Deserialize, Serialize};

/// No further draft is begun after this much work, once there is a puzzle: a shorter one, against
/// the wait.
const POLISHING: Work = 80 * MILLI;
/// The same while the puzzle is not yet near the rating that was asked for.
const SEEKING: Work = 400 * MILLI;
/// A rating within so many points is as good as the one that was asked for.
const NEAR: u16 = 50;
/// After this much work, or so many drafts, the board is taken to have no such puzzle.
const GIVING_UP: Work = 4000 * MILLI;
const MOST_DRAFTS: usize = 3000;
/// A draft is given up at so many rows for each position and each symbol.
const ROWS_EACH: usize = 3;
/// The draws in search of a row that does not give the secret away.
const MOST_DRAWS: usize = 16;
/// A puzzle should have up to so many rows more than positions.
const SPARE_ROWS: usize = 2;

/// What a puzzle should ask of its solver.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// It has this grade.
    Grade(Grade),
    /// It needs this technique, and none that is harder.
    Technique(Technique),
    /// Its rating is as near to this as the board allows.
    Rating(u16),
}

/// A puzzle that meets `aim`, unless the board seems to have none.
pub fn make(rules: &Rules, aim: Aim, seed: u64, pulse: Pulse) -> Option<Puzzle> {
    let hardest = match aim {
        Aim::Grade(grade) => grade.hardest(),
        Aim::Technique(technique) => technique,
        Aim::Rating(points) => technique_at(points.saturating_add(NEAR)),
    };
    let mut setter =
        PuzzleMaker { rules, hardest, dice: Dice::new(seed), spent: 0, progress: &|_| pulse() };
    // How far it is from the aim, and its flaws.
    let mut best: Option<((u16, usize), Puzzle)> = None;
    for _ in (0..MOST_DRAFTS).take_while(|_| has_puzzles(rules)) {
        pulse();
        let secret = rules.random_secret(&mut setter.dice);
        if let Some(guesses) = setter.draft(&secret)
            && let flaws = flaws(rules, &clues(rules, &secret, &guesses))
            && best.as_ref().is_none_or(|(rank, _)| (0, flaws) < *rank)
            && let Some(solution) = setter.rate(&secret, &guesses)
            && solution.shows <= hardest
            && let Some(grade) = Grade::of(&solution)
            && let rating = rating::of_solution(&solution)
            && let Some(miss) = match aim {
                Aim::Rating(points) => Some(points.abs_diff(rating).saturating_sub(NEAR)),
                _ => {
                    [Aim::Grade(grade), Aim::Technique(solution.needs)].contains(&aim).then_some(0)
                }
            }
            && best.as_ref().is_none_or(|(rank, _)| (miss, flaws) < *rank)
        {
            let puzzle = Puzzle { rules: rules.clone(), secret, guesses, grade, rating };
            best = Some(((miss, flaws), puzzle));
        }
        match best {
            Some(((0, flaws), _)) if flaws == 0 || setter.spent >= POLISHING => break,
            Some(_) if setter.spent >= SEEKING => break,
            None if setter.spent >= GIVING_UP => break,
            _ => {}
        }
    }
    best.map(|(_, puzzle)| puzzle)
}

/// The puzzle that has these rows, if exactly one code fits them. It is how a link is read.
pub fn check(rules: &Rules, rows: &[Turn], pulse: Pulse) -> Option<Puzzle> {
    check_events(rules, rows).ok()?;
    let solution = reasons::rate(rules, &Event::list(rows), &mut 0, &|_| pulse())?;
    let grade = Grade::of(&solution).or(Grade::ALL.last().copied())?;
    let (secret, rating) = (solution.answer, rating::of_solution(&solution));
    let guesses = rows.iter().map(|row| row.guess).collect();
    Some(Puzzle { rules: rules.clone(), secret, guesses, grade, rating })
}

struct PuzzleMaker<'a> {
    rules: &'a Rules,
    hardest: Technique,
    dice: Dice,
    spent: Work,
    progress: Progress<'a>,
}

impl PuzzleMaker<'_> {
    fn draft(&mut self, secret: &Code) -> Option<Vec<Code>> {
        let mut guesses = Vec::new();
        for tries in 0.. {
            if tries > ROWS_EACH * (self.rules.length() + self.rules.symbol_count()) {
                return None;
            }
            guesses.extend(self.draw(secret).filter(|guess| !guesses.contains(guess)));
            if self.solves(secret, &guesses)? {
                break;
            }
        }
        for row in (0..guesses.len()).rev() {
            let guess = guesses.remove(row);
            if !self.solves(secret, &guesses)? {
                guesses.insert(row, guess);
            }
        }
        // A person starts from what rules symbols out.
        guesses
            .sort_by_cached_key(|guess| usize::from(self.rules.score(secret, guess).matches() > 0));
        Some(guesses).filter(|guesses| !guesses.is_empty())
    }

    /// A legal guess other than `secret`, and if possible not nearly it.
    fn draw(&mut self, secret: &Code) -> Option<Code> {
        let (rules, dice) = (self.rules, &mut self.dice);
        let draws = (0..MOST_DRAWS).map(|_| match dice.index(2) == 0 {
            true => rules.random_secret(dice),
            false => guess_near(rules, secret, dice),
        });
        let legal = draws.filter(|guess| guess != secret && rules.check_guess(guess).is_ok());
        legal.min_by_key(|guess| gives_away(rules, &rules.turn(secret, guess)))
    }

    /// `None` once the work has run out.
    fn solves(&mut self, secret: &Code, guesses: &[Code]) -> Option<bool> {
        let events = Event::list(&clues(self.rules, secret, guesses));
        (self.spent < GIVING_UP).then(|| {
            reasons::solves(self.rules, &events, self.hardest, &mut self.spent, self.progress)
        })
    }

    fn rate(&mut self, secret: &Code, guesses: &[Code]) -> Option<Rating> {
        let events = Event::list(&clues(self.rules, secret, guesses));
        reasons::rate(self.rules, &events, &mut self.spent, self.progress)
    }
}

/// Whether a row tells, on three positions or more, that it has all but one peg of the secret.
fn gives_away(rules: &Rules, row: &Turn) -> bool {
    row.counts().hits >= Some((rules.length() as u8 - 1).max(2))
}

/// How far some rows are from what people like to solve; 0 is as good as any.
fn flaws(rules: &Rules, rows: &[Turn]) -> usize {
    rows.len().saturating_sub(rules.length() + SPARE_ROWS)
        + rows.iter().filter(|row| gives_away(rules, row)).count()
}
