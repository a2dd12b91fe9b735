//! The life of a hint: asked, improved, stopped or failed. Any screen with a position can hold one.

use super::Env;
use super::work::{JobSlot, JobState};
use crate::i18n::t;
use crate::services::Landmark;
use crate::services::jobs::{JobReply, Task};
use code_breaker::job::{Advise, HintNews, Why};
use code_breaker::reasons::Claim;
use code_breaker::solver::Report;
use code_breaker::{Basis, Budget, Code, Question, Rules, Strategy};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintOptions {
    pub strategy: Strategy,
    pub possible_only: bool,
}

/// What it takes to have the same hint again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Asked {
    pub budget: Budget,
    pub seed: u64,
}

/// What has been asked about the current position, with the answer so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum HintAnswer {
    #[default]
    Unasked,
    Hint(Option<Rc<Report>>),
}

#[derive(Default)]
pub struct HintState {
    pub options: HintOptions,
    /// Ask again after every move.
    pub follow: bool,
    pub answer: HintAnswer,
    work: JobSlot,
    budget: Budget,
    /// Picks the `random` strategy's guess.
    seed: u64,
    /// What the suggestion will find out, once the suggestion is final.
    claims: Option<(Code, Rc<[Claim]>)>,
    explaining: Option<Task>,
    /// The user waits for the first answer, which may be below the fold.
    reveal: bool,
    /// The suggestion that a screen reader has been told since the user last asked.
    announced: Option<Code>,
}

/// What the hint panel draws.
#[derive(Clone, Debug, PartialEq)]
pub struct HintView {
    pub options: HintOptions,
    pub follow: bool,
    pub answer: HintAnswer,
    pub status: JobState,
    pub can_think_longer: bool,
    pub claims: Rc<[Claim]>,
    /// A job is still at work on the suggestion, or on its claims.
    pub busy: bool,
}

pub enum HintAction {
    Ask,
    Stop,
    /// Put the answer away.
    Close,
    ThinkLonger,
    SetOptions(HintOptions),
    SetFollow(bool),
    Reply(JobReply<Advise>),
    Explained(Code, JobReply<Why>),
}

impl HintAction {
    pub fn is_reply(&self) -> bool {
        matches!(self, Self::Reply(_) | Self::Explained(..))
    }
}

impl HintAnswer {
    pub fn report(&self) -> Option<&Rc<Report>> {
        if let Self::Hint(report) = self { report.as_ref() } else { None }
    }
}

impl HintState {
    pub fn view(&self) -> HintView {
        HintView {
            options: self.options,
            follow: self.follow,
            answer: self.answer.clone(),
            status: self.status(),
            can_think_longer: self.can_think_longer(),
            busy: self.work.is_running() || self.explaining.is_some(),
            claims: (self.claims.clone())
                .filter(|(guess, _)| self.suggested() == Some(*guess))
                .map_or_else(Rc::default, |(_, claims)| claims),
        }
    }

    pub fn report(&self) -> Option<&Rc<Report>> {
        self.answer.report()
    }

    fn suggested(&self) -> Option<Code> {
        Some(self.report()?.hint.suggestion?.guess)
    }

    pub fn status(&self) -> JobState {
        self.work.status()
    }

    fn can_think_longer(&self) -> bool {
        self.status() == JobState::Idle
            && self.budget.longer().is_some()
            && self.report().is_some_and(|report| report.can_think_longer)
    }

    /// What would bring the hint on show back.
    pub fn asked(&self) -> Option<Asked> {
        (self.answer != HintAnswer::Unasked)
            .then_some(Asked { budget: self.budget, seed: self.seed })
    }

    /// Shows again what was on show for this position.
    pub fn take_up(&mut self, asked: Asked, position: Question, env: &Env<HintAction>) {
        (self.answer, self.budget, self.seed) = (HintAnswer::Hint(None), asked.budget, asked.seed);
        self.ask(position, env);
    }

    pub fn stop(&mut self) {
        self.work.stop();
    }

    /// Forgets the old position's answer. `position` is `None` when nothing is left to solve.
    pub fn moved(&mut self, position: Option<Question>, env: &Env<HintAction>) {
        self.work = JobSlot::default();
        self.answer = HintAnswer::Unasked;
        (self.reveal, self.claims, self.explaining) = (false, None, None);
        if let Some(position) = position.filter(|_| self.follow) {
            self.ask_afresh(position, env);
        }
    }

    pub fn update(
        &mut self,
        action: HintAction,
        position: Option<Question>,
        env: &Env<HintAction>,
    ) {
        let shown = matches!(self.answer, HintAnswer::Hint(_));
        match (action, position) {
            (HintAction::Stop, _) => self.stop(),
            (HintAction::Close, _) => {
                (self.answer, self.work) = (HintAnswer::Unasked, JobSlot::default())
            }
            (HintAction::SetFollow(follow), _) => self.follow = follow,
            (HintAction::SetOptions(options), position) if options != self.options => {
                self.options = options;
                if let Some(position) = position.filter(|_| shown) {
                    self.ask_afresh(position, env);
                }
            }
            (HintAction::Ask, Some(position)) => {
                env.reveal(Landmark::Hint);
                self.announced = None;
                let settled = self.status() == JobState::Idle;
                if !shown || settled && self.options.strategy == Strategy::Random {
                    self.ask_afresh(position, env);
                } else if settled {
                    self.announce(&position.rules, env);
                } else if !self.work.is_running() {
                    self.ask(position, env);
                }
                self.reveal = self.report().is_none();
            }
            (HintAction::ThinkLonger, Some(position)) if self.can_think_longer() => {
                self.budget = self.budget.longer().unwrap_or(self.budget);
                self.ask(position, env);
            }
            (HintAction::Reply(reply), Some(position)) => {
                self.receive(reply, &position.rules, env);
                if !self.work.is_running() {
                    self.explain(&position, env);
                }
            }
            // Without its claims a hint is still a hint, so a failure needs no word.
            (HintAction::Explained(guess, reply), _) => {
                self.explaining = None;
                if let JobReply::Answer(Ok(claims)) = reply {
                    self.claims = Some((guess, claims.into()));
                }
            }
            _ => {}
        }
    }

    fn receive(&mut self, reply: JobReply<Advise>, rules: &Rules, env: &Env<HintAction>) {
        match reply {
            JobReply::News(HintNews::Progress(share)) => {
                self.work.advance(share);
                // The job is a long one, so the answer so far is worth saying.
                return self.announce(rules, env);
            }
            JobReply::News(HintNews::Interim(report)) => {
                // A longer search starts again from its first, weaker answers.
                let proven = report.hint.suggestion.is_some_and(|s| s.basis == Basis::Proven);
                if self.budget == Budget::default() || self.report().is_none() || proven {
                    self.answer = HintAnswer::Hint(Some(report.into()));
                }
            }
            JobReply::Answer(answer) => {
                // A refusal takes back the interim reports.
                self.answer = HintAnswer::Hint(self.work.finish(answer).map(Rc::from));
                self.announce(rules, env);
            }
            JobReply::Failed(failure) => self.work.fail(failure),
        }
        if std::mem::take(&mut self.reveal) {
            env.reveal(Landmark::Hint);
        }
    }

    fn ask_afresh(&mut self, position: Question, env: &Env<HintAction>) {
        self.answer = HintAnswer::Hint(None);
        self.announced = None;
        (self.budget, self.seed) = (Budget::default(), env.seed());
        self.ask(position, env);
    }

    fn ask(&mut self, mut question: Question, env: &Env<HintAction>) {
        question.strategy = self.options.strategy;
        question.possible_only = self.options.possible_only;
        question.budget = self.budget;
        if question.strategy == Strategy::Random {
            question.seed = self.seed;
        }
        self.work.start(Advise { question }, HintAction::Reply, env);
    }

    fn explain(&mut self, position: &Question, env: &Env<HintAction>) {
        self.explaining = self.suggested().map(|guess| {
            let job = Why { rules: position.rules.clone(), events: position.events.clone(), guess };
            env.start(job, move |reply| HintAction::Explained(guess, reply))
        });
    }

    fn announce(&mut self, rules: &Rules, env: &Env<HintAction>) {
        let lang = env.lang();
        if let Some(hint) = self.report().map(|report| report.hint)
            && let Some(suggestion) = hint.suggestion
            && self.announced.replace(suggestion.guess) != Some(suggestion.guess)
        {
            let (code, count) = (rules.format_code(&suggestion.guess), lang.count(hint.count));
            env.announce(t!(lang, "hint-news", code = code, count = count));
        }
    }
}
