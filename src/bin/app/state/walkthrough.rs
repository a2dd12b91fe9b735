//! A solution, or a contradiction, shown one line at a time.

use super::work::JobSlot;
use super::{Env, Model};
use crate::services::jobs::JobReply;
use code_breaker::job::Explain;
use code_breaker::reasons::{Explanation, Step};

pub struct Walkthrough {
    job: Explain,
    pub work: JobSlot,
    pub explanation: Option<Explanation>,
    /// The index of the line on show.
    pub at: usize,
}

pub enum WalkAction {
    Start,
    Stop,
    Turn(usize),
    Explained(JobReply<Explain>),
}

impl Model for Walkthrough {
    type Action = WalkAction;

    fn update(&mut self, action: WalkAction, env: &Env<WalkAction>) {
        match action {
            WalkAction::Start => self.work.start(self.job.clone(), WalkAction::Explained, env),
            WalkAction::Stop => self.work.stop(),
            WalkAction::Turn(at) => self.at = at,
            WalkAction::Explained(JobReply::Answer(answer)) => {
                self.explanation = self.work.finish(answer)
            }
            WalkAction::Explained(JobReply::Failed(failure)) => self.work.fail(failure),
            WalkAction::Explained(JobReply::News(())) => {}
        }
    }
}

impl Walkthrough {
    pub fn open(job: Explain, env: &Env<WalkAction>) -> Self {
        let mut walkthrough = Self { job, work: JobSlot::default(), explanation: None, at: 0 };
        walkthrough.update(WalkAction::Start, env);
        walkthrough
    }

    pub fn steps(&self) -> &[Step] {
        self.explanation.as_ref().map_or(&[], |explanation| &explanation.steps)
    }
}
