//! How the solver would have played against a known secret.

use crate::rules::{Code, MAX_ROWS, Rules, Turn};
use crate::solver::candidates::survey::{Effort, Survey};
use crate::solver::hint::advice::Adviser;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::Pulse;
use crate::solver::{HintError, Question};

/// Plays `auto` against `secret`, past any guess limit, and tells `played` of each row.
///
/// The solver sees only the replies. A secret that breaks the rules is a contradiction.
pub fn replay(
    rules: &Rules,
    secret: &Code,
    pulse: Pulse,
    played: &mut dyn FnMut(Turn),
) -> Result<Vec<Turn>, HintError> {
    rules.check_secret(secret).map_err(|_| HintError::Contradiction)?;
    let progress = &|_| pulse();
    let mut engine = Engine::new(rules.clone());
    let mut clues = Vec::new();
    while clues.len() < MAX_ROWS && !clues.last().is_some_and(Turn::is_win) {
        let question = Question::of_turns(rules, &clues);
        let survey = Survey::take(&engine, &question.events, 0, Effort::full(rules, 1), progress);
        let guess = Adviser::new(&mut engine, &question, &survey, progress).guess()?;
        let clue = rules.turn(secret, &guess);
        clues.push(clue);
        played(clue);
    }
    Ok(clues)
}
