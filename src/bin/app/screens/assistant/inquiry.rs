//! What the worker is asked about rows that no code fits.

use super::position::{Origin, Position};
use crate::services::jobs::{JobReply, Task};
use crate::state::Env;
use crate::state::work::JobSlot;
use code_breaker::job::{Diagnose, FindConventions};
use code_breaker::solver::Diagnosis;
use code_breaker::{Convention, Fact};

/// The diagnosis of the position on screen.
#[derive(Default)]
pub struct Inquiry {
    pub work: JobSlot,
    /// Its rows are the board's, those that are off included.
    pub diagnosis: Option<Diagnosis>,
    /// The notes that are part of the conflict.
    pub notes: Vec<Fact>,
}

impl Inquiry {
    pub fn start(&mut self, position: &Position, env: &Env<JobReply<Diagnose>>) {
        self.work.start(Diagnose { question: position.question() }, |reply| reply, env);
    }

    /// Whether the rows agree with each other, and only a dictionary lacks their word.
    pub fn may_be_unlisted(&self) -> bool {
        self.diagnosis.as_ref().is_some_and(|diagnosis| !diagnosis.unlisted.patterns.is_empty())
    }

    pub fn receive(&mut self, reply: JobReply<Diagnose>, position: &Position) {
        match reply {
            JobReply::News(share) => self.work.advance(share),
            JobReply::Failed(failure) => self.work.fail(failure),
            JobReply::Answer(answer) => {
                let Some(mut diagnosis) = self.work.finish(answer) else { return };
                let origins = position.origins();
                let note = |&index: &usize| match origins.get(index)? {
                    Origin::Note(fact) => Some(*fact),
                    Origin::Row(_) => None,
                };
                self.notes = diagnosis.conflict.iter().filter_map(note).collect();
                let to_board = |index: &mut usize| match origins.get(*index) {
                    Some(&Origin::Row(row)) => {
                        *index = row;
                        true
                    }
                    _ => false,
                };
                diagnosis.conflict.retain_mut(to_board);
                diagnosis.suspects.retain_mut(|suspect| to_board(&mut suspect.row));
                diagnosis.mistyped.retain_mut(|mistyped| to_board(&mut mistyped.row));
                self.diagnosis = Some(diagnosis);
            }
        }
    }
}

/// Rows that were refused, and the conventions that would explain them.
pub struct Offers {
    pub position: Position,
    pub conventions: Vec<Convention>,
    task: Option<Task>,
}

impl Offers {
    pub fn ask(position: Position, env: &Env<JobReply<FindConventions>>) -> Self {
        let task =
            Some(env.start(FindConventions { question: position.question() }, |reply| reply));
        Self { position, conventions: Vec::new(), task }
    }

    pub fn is_running(&self) -> bool {
        self.task.is_some()
    }

    /// If the worker fails, the refusal stands without an offer.
    pub fn receive(&mut self, reply: JobReply<FindConventions>) {
        self.task = None;
        if let JobReply::Answer(conventions) = reply {
            self.conventions = conventions;
        }
    }
}
