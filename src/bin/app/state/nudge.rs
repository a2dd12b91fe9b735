//! The life of a nudge: first the rows to look at, then the reason line by line, then the next one.

use super::Env;
use super::notes::Notes;
use super::setup::Setup;
use super::work::{JobSlot, JobState};
use crate::i18n::{Lang, Said, t};
use crate::services::Landmark;
use crate::services::jobs::JobReply;
use code_breaker::job::FindNudge;
use code_breaker::reasons::{Nudge, Step};
use code_breaker::{Event, Fact, Finding};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// How much of a nudge the player has asked for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum NudgeStage {
    #[default]
    Unasked,
    Rows,
    Reason,
}

/// What brings a nudge back after a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NudgeProgress {
    pub stage: NudgeStage,
    /// The index of the line on show.
    #[serde(default)]
    pub line: usize,
    /// How many rows there were at the last nudge that was read to its end.
    #[serde(default)]
    pub rows: usize,
    /// The facts of earlier nudges, so that the next tells something new even if none was noted.
    pub seen: Vec<Fact>,
}

#[derive(Default)]
pub struct NudgeState {
    pub progress: NudgeProgress,
    nudge: Option<Rc<Nudge>>,
    /// What it is about.
    events: Rc<[Event]>,
    is_at_end: bool,
    work: JobSlot,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NudgeView {
    pub stage: NudgeStage,
    pub nudge: Option<Rc<Nudge>>,
    events: Rc<[Event]>,
    line: usize,
    pub status: JobState,
}

pub enum NudgeAction {
    /// For whatever comes next.
    Ask,
    Back,
    Close,
    Reply(JobReply<FindNudge>),
}

/// What a nudge is about.
pub struct NudgeCase {
    pub setup: Setup,
    pub events: Vec<Event>,
    pub notes: Notes,
    /// The last row is the player's own guess.
    pub is_guessed: bool,
}

pub fn steps(nudge: &Nudge) -> &[Step] {
    match nudge {
        Nudge::Next(steps) | Nudge::WrongNote { steps, .. } | Nudge::Contradiction(steps) => steps,
        Nudge::Solved(_) | Nudge::Nothing { .. } => &[],
    }
}

/// What "Note it" writes: the steps' facts, and the opposite of a wrong note.
pub fn facts(nudge: &Nudge) -> Vec<Fact> {
    let found = steps(nudge).iter().flat_map(Step::facts).filter_map(|it| it.as_note());
    match *nudge {
        Nudge::Contradiction(_) => Vec::new(),
        Nudge::WrongNote { note, .. } => {
            found.chain(Finding::of_note(note).and_then(|it| it.opposite().as_note())).collect()
        }
        _ => found.collect(),
    }
}

/// The line that is on show.
#[derive(Clone, Debug, PartialEq)]
pub struct NudgeLine {
    pub said: Rc<Said>,
    pub is_first: bool,
    pub is_last: bool,
}

impl NudgeView {
    pub fn line(&self, lang: Lang, setup: &Setup) -> Option<NudgeLine> {
        let mut lines = self.lines(lang, setup)?;
        // Another language may have fewer.
        let last = lines.len().checked_sub(1)?;
        let said = lines.swap_remove(self.line.min(last)).into();
        Some(NudgeLine { said, is_first: self.line == 0, is_last: self.line >= last })
    }

    fn lines(&self, lang: Lang, setup: &Setup) -> Option<Vec<Said>> {
        let (nudge, words) = (self.nudge.as_deref()?, lang.reasons(&setup.rules, setup.colours));
        let opening = match (nudge, self.stage) {
            (Nudge::Solved(_), _) => Some(t!(lang, "all-is-known")),
            (Nudge::Nothing { open, unsure }, _) => {
                Some(lang.sentences([words.open(open)].into_iter().chain(words.unsure(unsure))))
            }
            (Nudge::WrongNote { note, .. }, NudgeStage::Reason) => Some(words.wrong_note(*note)),
            (Nudge::WrongNote { .. }, _) => Some(t!(lang, "a-note-is-wrong")),
            (Nudge::Contradiction(_), NudgeStage::Rows) => Some(t!(lang, "contradiction")),
            (Nudge::Contradiction(_) | Nudge::Next(_), _) => None,
        };
        Some(if self.stage == NudgeStage::Rows {
            let look = words.look_at(steps(nudge));
            vec![Said { text: lang.sentences(opening.into_iter().chain([look.text])), ..look }]
        } else {
            let told = words.lines(steps(nudge), &self.events);
            opening.map(Said::from).into_iter().chain(told).collect()
        })
    }

    /// The indices of the rows that it reads.
    pub fn rows(&self) -> Vec<usize> {
        let steps = self.nudge.as_deref().map_or(&[][..], steps);
        steps.iter().flat_map(|step| step.rows.iter().copied()).collect()
    }
}

impl NudgeState {
    pub fn view(&self) -> NudgeView {
        NudgeView {
            stage: self.progress.stage,
            nudge: self.nudge.clone(),
            events: self.events.clone(),
            line: self.progress.line,
            status: self.work.status(),
        }
    }

    pub fn has_told(&self) -> bool {
        self.nudge.is_some()
    }

    /// Puts the nudge away. What it has told stays true for as long as rows are only added.
    pub fn close(&mut self) {
        if let Some(nudge) = self.nudge.take().filter(|_| self.is_at_end) {
            self.progress.rows = self.events.len();
            let seen = &mut self.progress.seen;
            match *nudge {
                Nudge::Next(_) => seen.extend(facts(&nudge)),
                // The next round of nudges starts again from the notes.
                Nudge::Nothing { .. } | Nudge::Solved(_) => seen.clear(),
                Nudge::WrongNote { .. } | Nudge::Contradiction(_) => {}
            }
        }
        (self.progress.stage, self.work) = (NudgeStage::Unasked, JobSlot::default());
        (self.progress.line, self.events) = Default::default();
    }

    /// Shows again what was on show.
    pub fn take_up(&mut self, progress: NudgeProgress, case: NudgeCase, env: &Env<NudgeAction>) {
        self.progress = progress;
        if self.progress.stage != NudgeStage::Unasked {
            self.ask(case, env);
        }
    }

    pub fn update(&mut self, action: NudgeAction, case: NudgeCase, env: &Env<NudgeAction>) {
        match action {
            NudgeAction::Close => return self.close(),
            NudgeAction::Ask if self.work.is_running() => return,
            NudgeAction::Ask if self.has_told() && self.progress.stage == NudgeStage::Rows => {
                self.progress.stage = NudgeStage::Reason;
            }
            NudgeAction::Ask if self.has_told() && !self.is_at_end => self.progress.line += 1,
            NudgeAction::Back => self.progress.line = self.progress.line.saturating_sub(1),
            NudgeAction::Ask => {
                self.close();
                self.progress.stage = NudgeStage::Rows;
                return self.ask(case, env);
            }
            NudgeAction::Reply(JobReply::Answer(answer)) => {
                self.nudge = self.work.finish(answer).map(Rc::new);
                if self.view().rows().is_empty() {
                    self.progress.stage = NudgeStage::Reason;
                }
            }
            NudgeAction::Reply(JobReply::Failed(failure)) => self.work.fail(failure),
            NudgeAction::Reply(JobReply::News(())) => {}
        }
        let (lang, setup) = (env.lang(), &case.setup);
        if let Some(line) = self.view().line(lang, setup) {
            self.is_at_end = line.is_last && self.progress.stage == NudgeStage::Reason;
            env.announce(lang.reasons(&setup.rules, setup.colours).plain(&line.said.text));
        }
        env.reveal(Landmark::Board);
    }

    fn ask(&mut self, case: NudgeCase, env: &Env<NudgeAction>) {
        let NudgeCase { setup: Setup { rules, .. }, events, notes, is_guessed } = case;
        let notes = [notes.facts(&rules), self.progress.seen.clone()].concat();
        let after_guess = is_guessed && events.len() != self.progress.rows;
        self.events = events[..].into();
        self.work.start(FindNudge { rules, events, notes, after_guess }, NudgeAction::Reply, env);
    }
}
