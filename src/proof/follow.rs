//! The tree of a named strategy, such as Knuth's minimax.

use super::read::MAX_DEPTH;
use crate::rules::{Code, Turn};
use crate::solver::candidates::survey::Survey;
use crate::solver::hint::advice::Adviser;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::meter::Progress;
use crate::solver::{HintError, Question, Tree};

/// Asks the question's strategy at every node; `None` if a game is too long for a tree file.
pub fn tree(
    engine: &mut Engine,
    question: Question,
    candidates: Vec<Code>,
    opening: Option<Code>,
    progress: Progress,
) -> Result<Option<Tree>, HintError> {
    Follower { engine, question, progress }.node(candidates, opening, 1)
}

struct Follower<'a> {
    engine: &'a mut Engine,
    /// With the rows that lead to the node in hand.
    question: Question,
    progress: Progress<'a>,
}

impl Follower<'_> {
    fn node(
        &mut self,
        candidates: Vec<Code>,
        guess: Option<Code>,
        depth: usize,
    ) -> Result<Option<Tree>, HintError> {
        (self.progress)(0.0);
        if depth > MAX_DEPTH {
            return Ok(None);
        }
        let survey = Survey::of_all(candidates);
        let guess = match guess {
            Some(guess) => guess,
            None => Adviser::new(self.engine, &self.question, &survey, self.progress).guess()?,
        };
        let mut next = Vec::new();
        for (reply, group) in self.question.rules.divide(&survey.codes, &guess) {
            if group[0] != guess {
                self.question.events.push(Turn { guess, reply }.into());
                let Some(tree) = self.node(group, None, depth + 1)? else { return Ok(None) };
                self.question.events.pop();
                next.push((reply, tree));
            }
        }
        next.sort_by_key(|(reply, _)| *reply);
        Ok(Some(Tree { guess, next }))
    }
}
