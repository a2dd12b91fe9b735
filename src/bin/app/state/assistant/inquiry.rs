//! What the worker is asked about rows that no code fits.

use super::position::Position;
use crate::state::hint::{Failure, Status};
use crate::state::lane::Lane;
use crate::state::{Effect, Env};
use code_breaker::job::{Job, JobId, Reply};
use code_breaker::solver::{Convention, Diagnosis};

/// The diagnosis of the position on screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Inquiry {
    pub status: Status,
    /// Its rows are the board's, those that are off included.
    pub diagnosis: Option<Diagnosis>,
}

impl Inquiry {
    pub fn start(&mut self, position: &Position, env: &mut Env) {
        self.status = Status::Running(env.start_job(Job::Diagnose(position.question())), None);
    }

    pub fn is_running(&self) -> bool {
        matches!(self.status, Status::Running(..))
    }

    pub fn stop(&mut self, env: &mut Env) {
        if self.is_running() {
            env.effects.push(Effect::StopJob(Lane::Hints));
            self.status = Status::Stopped;
        }
    }

    pub fn awaits(&self, id: JobId) -> bool {
        matches!(self.status, Status::Running(awaited, _) if awaited == id)
    }

    pub fn receive(&mut self, id: JobId, reply: Result<Reply, Failure>, position: &Position) {
        self.status = match reply {
            Ok(Reply::Progress(share)) => Status::Running(id, Some(share)),
            Ok(Reply::Diagnosis(Ok(mut diagnosis))) => {
                let rows = position.rows_on();
                let suspects = diagnosis.suspects.iter_mut().map(|suspect| &mut suspect.row);
                for row in diagnosis.conflict.iter_mut().chain(suspects) {
                    *row = rows.get(*row).copied().unwrap_or(*row);
                }
                self.diagnosis = Some(diagnosis);
                Status::Idle
            }
            Ok(Reply::Diagnosis(Err(error))) => Status::Failed(Failure::Refused(error)),
            Ok(_) => Status::Failed(Failure::Crashed),
            Err(failure) => Status::Failed(failure),
        };
    }
}

/// Rows that were refused, and the conventions that would explain them.
#[derive(Clone, Debug, PartialEq)]
pub struct Offers {
    pub position: Position,
    pub conventions: Vec<Convention>,
    job: Option<JobId>,
}

impl Offers {
    pub fn ask(position: Position, env: &mut Env) -> Self {
        let job = Some(env.start_job(Job::Conventions(position.question())));
        Self { position, conventions: Vec::new(), job }
    }

    pub fn is_running(&self) -> bool {
        self.job.is_some()
    }

    /// If the worker fails, the refusal stands without an offer.
    pub fn receive(&mut self, id: JobId, reply: &Result<Reply, Failure>) {
        if self.job.take_if(|awaited| *awaited == id).is_some()
            && let Ok(Reply::Conventions(conventions)) = reply
        {
            self.conventions.clone_from(conventions);
        }
    }
}
