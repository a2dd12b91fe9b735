//! The search behind the explorer: a narrow ranking at once, then its proof on several workers.

use crate::services::jobs::{JobReply, Task};
use crate::state::work::JobState;
use code_breaker::job::{Solve, Solving};
use code_breaker::proof::{Goal, Settings, Share, Totals};
use code_breaker::{Code, Question, Rules, Solution, SolveError};
use std::num::NonZeroUsize;

/// Replies come with their worker's index.
type Env = crate::state::Env<(usize, JobReply<Solve>)>;

/// What a worker may take without asking, in MiB. It holds 4×10 and 5×6.
const MEMORY: u32 = 200;
/// Each worker has a table of its own, so memory sets a limit before the cores do.
const MOST_WORKERS: usize = 4;
/// Up to so many secrets, a proof is too quick to need a narrow search before it.
const PROVED_AT_ONCE: u128 = 1300;
/// Up to so many, it takes seconds, and so begins unasked.
const PROVED_UNASKED: u128 = 5040;
const WIDTH: Option<NonZeroUsize> = NonZeroUsize::new(2);

pub struct TreeSearch {
    question: Question,
    goal: Goal,
    memory: u32,
    /// The best tree, with every distinct opening.
    pub ranking: Option<Solution>,
    pub is_proven: bool,
    wants_proof: bool,
    /// Whether the workers have done their shares of the proof.
    is_shared_out: bool,
    /// The tree of another opening.
    other: Option<Solution>,
    /// All finished work, so that no job repeats it.
    records: Vec<Vec<u8>>,
    step: Option<SearchStep>,
    /// Each worker's job, and the share of it that is done.
    jobs: Vec<(Option<Task>, f32)>,
    pub status: JobState,
    /// The best total so far, and one that no play is below.
    pub bounds: Option<(Totals, Totals)>,
    pub refusal: Option<SolveError>,
}

#[derive(Clone, Copy, PartialEq)]
enum SearchStep {
    Scout,
    Shares,
    Join,
    Opening(Code),
}

impl TreeSearch {
    pub fn new(rules: Rules, possible_only: bool, goal: Goal) -> Self {
        let mut question = Question::new(&rules, []);
        question.possible_only = possible_only;
        Self {
            question,
            goal,
            memory: MEMORY,
            ranking: None,
            is_proven: false,
            wants_proof: rules.secret_count() <= PROVED_UNASKED,
            is_shared_out: false,
            other: None,
            records: Vec::new(),
            step: None,
            jobs: Vec::new(),
            status: JobState::Idle,
            bounds: None,
            refusal: None,
        }
    }

    pub fn is_of(&self, rules: &Rules, possible_only: bool, goal: Goal) -> bool {
        (&self.question.rules, self.question.possible_only, self.goal)
            == (rules, possible_only, goal)
    }

    /// The tree of an opening, or of the best, once it is known.
    pub fn solution(&self, opening: Option<Code>) -> Option<&Solution> {
        let fits = |found: &&Solution| opening.is_none_or(|code| found.tree.guess() == code);
        self.ranking.iter().chain(&self.other).find(fits)
    }

    /// The workers that are on the proof.
    pub fn provers(&self) -> Option<usize> {
        matches!(self.step, Some(SearchStep::Shares | SearchStep::Join)).then_some(self.jobs.len())
    }

    pub fn prove(&mut self, opening: Option<Code>, env: &Env) {
        self.wants_proof = true;
        self.go_on(opening, env);
    }

    pub fn allow(&mut self, mib: u32, opening: Option<Code>, env: &Env) {
        self.memory = mib;
        self.go_on(opening, env);
    }

    /// Another opening is wanted. A proof that was stopped stays so.
    pub fn turn_to(&mut self, opening: Option<Code>, env: &Env) {
        self.wants_proof &= self.status != JobState::Stopped;
        self.go_on(opening, env);
    }

    pub fn stop(&mut self) {
        self.end(JobState::Stopped);
    }

    fn end(&mut self, status: JobState) {
        (self.step, self.jobs, self.bounds, self.status) = (None, Vec::new(), None, status);
    }

    /// Starts what is most wanted, unless that is under way.
    pub fn go_on(&mut self, opening: Option<Code>, env: &Env) {
        let is_quick = self.question.rules.secret_count() <= PROVED_AT_ONCE;
        let workers = if self.memory > MEMORY { 1 } else { env.workers.cores().min(MOST_WORKERS) };
        let step = match opening.filter(|_| self.solution(opening).is_none()) {
            _ if self.ranking.is_none() => {
                Some(if is_quick { SearchStep::Join } else { SearchStep::Scout })
            }
            Some(code) => Some(SearchStep::Opening(code)),
            None if self.is_proven || !self.wants_proof => None,
            None if self.is_shared_out || workers < 2 => Some(SearchStep::Join),
            None => Some(SearchStep::Shares),
        };
        if step.is_some() && step == self.step {
            return;
        }
        self.end(if step.is_some() { JobState::Running(None) } else { JobState::Idle });
        (self.step, self.refusal) = (step, None);
        let all =
            Settings { goal: self.goal, rank: true, memory: self.memory, ..Settings::default() };
        let shares = NonZeroUsize::new(workers).into_iter();
        let settings = match step {
            None => Vec::new(),
            Some(SearchStep::Scout) => vec![Settings { width: WIDTH, ..all }],
            Some(SearchStep::Shares) => (shares.cycle().zip(0..workers))
                .map(|(count, index)| Settings { share: Some(Share { index, count }), ..all })
                .collect(),
            Some(SearchStep::Join) => vec![all],
            Some(SearchStep::Opening(code)) => {
                let width = WIDTH.filter(|_| !self.is_proven);
                vec![Settings { opening: Some(code), rank: false, width, ..all }]
            }
        };
        for (worker, settings) in settings.into_iter().enumerate() {
            let job =
                Solve { question: self.question.clone(), settings, records: self.records.clone() };
            let task = env.start(job, move |reply| (worker, reply));
            self.jobs.push((Some(task), 0.0));
        }
    }

    /// Takes a reply, and tells whether it may have brought a tree.
    pub fn receive(
        &mut self,
        worker: usize,
        reply: JobReply<Solve>,
        opening: Option<Code>,
        env: &Env,
    ) -> bool {
        let (Some(step), Some(job)) = (self.step, self.jobs.get_mut(worker)) else { return false };
        match reply {
            JobReply::News(Solving { status, records }) => {
                self.records.extend(records);
                let Some(status) = status else { return false };
                job.1 = status.done;
                let done = self.jobs.iter().map(|job| job.1).sum::<f32>() / self.jobs.len() as f32;
                self.status = JobState::Running(Some(done));
                self.bounds = status.best.map(|best| (best, status.at_least));
            }
            JobReply::Answer(Ok(solution)) => {
                *job = (None, 1.0);
                match step {
                    SearchStep::Shares => {
                        self.is_shared_out = self.jobs.iter().all(|job| job.0.is_none())
                    }
                    SearchStep::Scout => self.ranking = solution,
                    SearchStep::Join => {
                        (self.ranking, self.other, self.is_proven) = (solution, None, true)
                    }
                    SearchStep::Opening(_) => self.other = solution,
                }
                self.go_on(opening, env);
                return true;
            }
            JobReply::Answer(Err(error)) => {
                self.end(JobState::Idle);
                self.refusal = Some(error);
            }
            JobReply::Failed(failure) => self.end(JobState::Failed(failure)),
        }
        false
    }
}
