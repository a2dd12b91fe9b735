//! A job that the user watches, and can stop.

use super::Env;
use crate::services::jobs::{JobError, JobReply, Task};
use code_breaker::HintError;
use code_breaker::job::Job;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum JobState {
    #[default]
    Idle,
    /// With the share that is done, once that is known.
    Running(Option<f32>),
    Stopped,
    Failed(JobError),
}

#[derive(Default)]
pub struct JobSlot {
    status: JobState,
    task: Option<Task>,
}

impl JobState {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Running(_))
    }
}

impl JobSlot {
    pub fn status(&self) -> JobState {
        self.status
    }

    pub fn is_running(&self) -> bool {
        self.status.is_running()
    }

    /// Starts a job in place of any that is running.
    pub fn start<J: Job, A: 'static>(&mut self, job: J, wrap: fn(JobReply<J>) -> A, env: &Env<A>) {
        self.end(JobState::Running(None));
        self.task = Some(env.start(job, wrap));
    }

    pub fn advance(&mut self, share: f32) {
        self.status = JobState::Running(Some(share));
    }

    pub fn stop(&mut self) {
        if self.is_running() {
            self.end(JobState::Stopped);
        }
    }

    pub fn fail(&mut self, failure: JobError) {
        self.end(JobState::Failed(failure));
    }

    /// Takes the solver's answer, and gives it unless it is a refusal.
    pub fn finish<T>(&mut self, answer: Result<T, HintError>) -> Option<T> {
        self.end(JobState::Idle);
        answer.inspect_err(|&error| self.fail(JobError::Refused(error))).ok()
    }

    fn end(&mut self, status: JobState) {
        *self = Self { status, task: None };
    }
}
