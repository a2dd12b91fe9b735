//! The life of a hint: asked, improved, stopped or failed. Any screen with a position can hold one.

use super::lane::Lane;
use super::{Effect, Env, News, Part};
use code_breaker::game::Side;
use code_breaker::job::{Job, JobId, Reply};
use code_breaker::solver::{Fact, Report};
use code_breaker::{Basis, Budget, Code, HintError, Question, Strategy};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HintOptions {
    pub strategy: Strategy,
    pub possible_only: bool,
}

/// Why a job has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NoWorker,
    OtherBuild,
    Crashed,
    Refused(HintError),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Status {
    #[default]
    Idle,
    Running(JobId, Option<f32>),
    Stopped,
    Failed(Failure),
}

/// What has been asked about the current position, with the answer so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Answer {
    #[default]
    Unasked,
    NudgeAwaited,
    Nudge(Option<Fact>),
    Hint(Option<Rc<Report>>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct HintState {
    pub options: HintOptions,
    /// Ask again after every move.
    pub follow: bool,
    pub status: Status,
    pub answer: Answer,
    budget: Budget,
    /// The nudges of this game, so that the next one tells something new.
    told: Vec<Fact>,
    /// The user waits for the first answer, which may be below the fold.
    reveal: bool,
    /// The suggestion that a screen reader has been told since the user last asked.
    announced: Option<Code>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HintAction {
    Ask,
    Nudge,
    Stop,
    ThinkLonger,
    SetOptions(HintOptions),
    SetFollow(bool),
}

impl HintState {
    pub fn report(&self) -> Option<&Rc<Report>> {
        match &self.answer {
            Answer::Hint(report) => report.as_ref(),
            _ => None,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.status, Status::Running(..))
    }

    pub fn can_think_longer(&self) -> bool {
        self.status == Status::Idle
            && self.budget.longer().is_some()
            && self.report().is_some_and(|report| report.can_think_longer)
    }

    /// Marks the side's next row as hinted, once the solver has told anything about it.
    pub fn note_help(&self, side: &mut Side) {
        let row = side.round.clues().len() + 1;
        let told = matches!(self.answer, Answer::Hint(Some(_)) | Answer::Nudge(Some(_)));
        if told && !side.hints.contains(&row) {
            side.hints.push(row);
        }
    }

    pub fn for_new_game(self) -> Self {
        Self { told: Vec::new(), ..self }
    }

    /// Forgets the old position's answer. `position` is `None` when nothing is left to solve.
    pub fn moved(&mut self, position: Option<Question>, env: &mut Env) {
        self.stop(Status::Idle, env);
        self.answer = Answer::Unasked;
        self.reveal = false;
        if let Some(position) = position.filter(|_| self.follow) {
            self.ask_afresh(position, env);
        }
    }

    pub fn update(&mut self, action: HintAction, position: Option<Question>, env: &mut Env) {
        let shown = matches!(self.answer, Answer::Hint(_));
        match (action, position) {
            (HintAction::Stop, _) if self.is_running() => self.stop(Status::Stopped, env),
            (HintAction::SetFollow(follow), _) => self.follow = follow,
            (HintAction::SetOptions(options), position) if options != self.options => {
                self.options = options;
                if let Some(position) = position.filter(|_| shown) {
                    self.ask_afresh(position, env);
                }
            }
            (HintAction::Ask, Some(position)) => {
                env.effects.push(Effect::Reveal(Part::Hint));
                self.announced = None;
                let settled = self.status == Status::Idle;
                if !shown || settled && self.options.strategy == Strategy::Random {
                    self.ask_afresh(position, env);
                } else if settled {
                    self.announce(env);
                } else if !self.is_running() {
                    self.ask(position, env);
                }
                self.reveal = self.report().is_none();
            }
            (HintAction::Nudge, Some(mut position)) => {
                // The facts are the same under every strategy, and this one costs least.
                position.strategy = Strategy::Random;
                self.answer = Answer::NudgeAwaited;
                self.reveal = true;
                self.start(position, env);
            }
            (HintAction::ThinkLonger, Some(position)) if self.can_think_longer() => {
                self.budget = self.budget.longer().unwrap_or(self.budget);
                self.ask(position, env);
            }
            _ => {}
        }
    }

    /// Takes news of a job, unless it is not the one awaited.
    pub fn receive(&mut self, id: JobId, reply: Result<Reply, Failure>, env: &mut Env) {
        if !matches!(self.status, Status::Running(awaited, _) if awaited == id) {
            return;
        }
        match reply {
            Ok(Reply::Progress(share)) => {
                self.status = Status::Running(id, Some(share));
                // The job is a long one, so the answer so far is worth saying.
                self.announce(env);
                return;
            }
            Ok(Reply::Interim(_)) if self.answer == Answer::NudgeAwaited => return,
            Ok(Reply::Interim(report)) => {
                // A longer search starts again from its first, weaker answers.
                let proven = report.hint.suggestion.is_some_and(|s| s.basis == Basis::Proven);
                if self.budget == Budget::default() || self.report().is_none() || proven {
                    self.answer = Answer::Hint(Some(report.into()));
                }
            }
            Ok(Reply::Hint(Ok(report))) => {
                self.status = Status::Idle;
                self.answer = match self.answer {
                    Answer::NudgeAwaited => Answer::Nudge(self.next_fact(&report.facts)),
                    _ => Answer::Hint(Some(report.into())),
                };
                self.announce(env);
            }
            Ok(Reply::Hint(Err(error))) => {
                self.status = Status::Failed(Failure::Refused(error));
                // A refusal takes back the interim reports.
                if let Answer::Hint(report) = &mut self.answer {
                    *report = None;
                }
            }
            Ok(_) => self.status = Status::Failed(Failure::Crashed),
            Err(failure) => self.status = Status::Failed(failure),
        }
        if std::mem::take(&mut self.reveal) {
            env.effects.push(Effect::Reveal(Part::Hint));
        }
    }

    fn ask_afresh(&mut self, position: Question, env: &mut Env) {
        self.answer = Answer::Hint(None);
        self.announced = None;
        self.budget = Budget::default();
        self.ask(position, env);
    }

    fn ask(&mut self, mut question: Question, env: &mut Env) {
        question.strategy = self.options.strategy;
        question.possible_only = self.options.possible_only;
        question.budget = self.budget;
        if question.strategy == Strategy::Random {
            question.seed = env.dice.bits();
        }
        self.start(question, env);
    }

    fn start(&mut self, question: Question, env: &mut Env) {
        self.status = Status::Running(env.start_job(Job::Hint(question)), None);
    }

    fn stop(&mut self, status: Status, env: &mut Env) {
        if self.is_running() {
            env.effects.push(Effect::StopJob(Lane::Hints));
        }
        self.status = status;
    }

    /// The first fact not yet told, else the one told longest ago.
    fn next_fact(&mut self, facts: &[Fact]) -> Option<Fact> {
        let told_at = |fact: &&Fact| self.told.iter().position(|told| told == *fact);
        let fact = *facts.iter().min_by_key(told_at)?;
        self.told.retain(|told| *told != fact);
        self.told.push(fact);
        Some(fact)
    }

    fn announce(&mut self, env: &mut Env) {
        if let Answer::Nudge(fact) = self.answer {
            env.announce(News::Nudge(fact));
        } else if let Some(hint) = self.report().map(|report| report.hint)
            && let Some(suggestion) = hint.suggestion
            && self.announced.replace(suggestion.guess) != Some(suggestion.guess)
        {
            env.announce(News::Hint(suggestion.guess, hint.count));
        }
    }
}
