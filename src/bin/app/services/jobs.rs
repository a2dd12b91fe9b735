//! Work that is done off the page's thread. A job's replies go to whoever asked, and to nobody once
//! its [`Task`] is dropped.

use crate::i18n::{Lang, t};
use code_breaker::HintError;
use code_breaker::job::{Job, Message, Request, decode};
use serde::{Deserialize, Serialize};
use std::any::Any;
use yew::Callback;

/// What comes back of a job. The last is its answer or its failure.
pub enum JobReply<J: Job> {
    News(J::News),
    Answer(J::Answer),
    Failed(JobError),
}

/// Why a job has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum JobError {
    NoWorker,
    OtherBuild,
    Crashed,
    Refused(HintError),
}

/// A job under way. Dropping it stops the job.
#[must_use]
pub struct Task {
    _stopper: Box<dyn Any>,
}

pub type Listener = Callback<Result<Message, JobError>>;

/// Whatever runs jobs. It never calls the listener before `start` has returned.
pub trait Workers {
    fn start(&self, request: Request, heavy: bool, listener: Listener) -> Task;
    /// How many jobs the device can work on at once.
    fn cores(&self) -> usize;
}

pub fn start<J: Job>(workers: &dyn Workers, job: J, onreply: Callback<JobReply<J>>) -> Task {
    let read = |message| {
        let reply = match message {
            Ok(Message::News(bytes)) => decode(&bytes).map(JobReply::News),
            Ok(Message::Answer(bytes)) => decode(&bytes).map(JobReply::Answer),
            Err(failure) => Some(JobReply::Failed(failure)),
        };
        reply.unwrap_or(JobReply::Failed(JobError::Crashed))
    };
    workers.start(job.into(), J::HEAVY, onreply.reform(read))
}

impl Task {
    /// `stopper` stops the job when it is dropped.
    pub fn new(stopper: impl Any) -> Self {
        Self { _stopper: Box::new(stopper) }
    }
}

impl JobError {
    /// For someone who is in a game, and can go on with it.
    pub fn words_in_game(self, lang: Lang) -> String {
        match self {
            Self::NoWorker => t!(lang, "no-worker"),
            Self::Crashed => t!(lang, "crashed"),
            _ => self.words(lang),
        }
    }

    pub fn words(self, lang: Lang) -> String {
        match self {
            Self::NoWorker => t!(lang, "study-no-worker"),
            Self::OtherBuild => t!(lang, "other-build"),
            Self::Crashed => t!(lang, "study-crashed"),
            Self::Refused(error) => lang.hint_error(error),
        }
    }
}
