//! Help with a game that is played elsewhere: the user gives the feedback, and may get it wrong.

pub mod entering;
pub mod import;
pub mod inquiry;
pub mod line;
pub mod link;
pub mod position;
pub mod saved;
pub mod sheet;
#[cfg(test)]
mod tests;

use super::entry::EntryAction;
use super::hint::{Failure, HintAction, HintState, Status};
use super::review::Record;
use super::setup::Setup;
use super::{Effect, Env, News, Part};
use code_breaker::job::{JobId, Reply};
use code_breaker::solver::Convention;
use code_breaker::{Basis, Clue, Code, Count, Feedback, HintError};
use entering::{Editing, Refusal};
use inquiry::Inquiry;
use line::{Line, Peg};
use link::Link;
use position::Position;
use sheet::{Sheet, SheetAction};
use std::rc::Rc;

const UNDO_STEPS: usize = 200;

/// Who chooses the guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Enter,
    Solver,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Assistant {
    pub position: Position,
    pub mode: Mode,
    pub line: Line,
    pub refusal: Option<Refusal>,
    pub hint: HintState,
    pub inquiry: Inquiry,
    /// What the user says the secret is. The solver is never told.
    pub secret: Option<Code>,
    pub notice: Option<Notice>,
    pub sheet: Option<Sheet>,
    editing: Option<Editing>,
    /// Shared, since the screen gets a copy of the state whenever it is drawn.
    past: Vec<Rc<Position>>,
    /// The suggestion last put into the line, so that it is put there only once.
    offered: Option<Code>,
}

#[derive(Clone, Debug)]
pub enum AssistantAction {
    Entry(EntryAction),
    Tap(Peg, u8),
    /// Copy a code from the solver into the line.
    Use(Code),
    Select(usize),
    Switch(usize),
    Remove(usize),
    Correct(usize, Feedback),
    /// Give every row the feedback of the known secret.
    CorrectAll,
    ForgetSecret,
    Convert(Convention),
    Undo,
    Clear,
    SetMode(Mode),
    Hint(HintAction),
    Diagnose,
    StopDiagnosis,
    ShowSolver,
    Sheet(SheetAction),
}

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Row(Clue),
    Switched(usize, bool),
    Removed(usize),
    Corrected,
    Undone,
    Cleared,
    /// New rules have no place for the old guesses.
    RowsDropped,
    Read(usize),
    Converted(Convention),
    Checked,
    Diagnosed,
    Solved,
}

impl Assistant {
    pub fn new() -> Self {
        let setup = Setup::default().without_limit();
        let mut hint = HintState::default();
        hint.follow = true;
        Self {
            position: Position::new(setup, &[]),
            mode: Mode::Enter,
            line: Line::new(setup.rules, false),
            refusal: None,
            hint,
            inquiry: Inquiry::default(),
            secret: None,
            notice: None,
            sheet: None,
            editing: None,
            past: Vec::new(),
            offered: None,
        }
    }

    pub fn link(&self) -> String {
        link::write(&self.position, self.mode, self.hint.options)
    }

    /// While it is, the address is left as the user gave it.
    pub fn link_is_broken(&self) -> bool {
        matches!(self.sheet, Some(Sheet::BrokenLink(_)))
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// Why the solver has no code, if that is so.
    pub fn impasse(&self) -> Option<HintError> {
        match self.hint.status {
            Status::Failed(Failure::Refused(
                error @ (HintError::Contradiction | HintError::NoneFound),
            )) => Some(error),
            _ => None,
        }
    }

    /// The code and the guesses it took, once a row has found it and the others agree.
    pub fn solution(&self) -> Option<(Code, usize)> {
        let clues = self.position.clues();
        let index = clues.iter().position(Clue::is_win)?;
        let (rules, code) = (self.position.setup.rules, clues[index].guess);
        let agreed = clues.iter().all(|clue| rules.score(&code, &clue.guess) == clue.feedback);
        (agreed && rules.check_secret(&code).is_ok()).then_some((code, index + 1))
    }

    /// The rows that are on, as a review takes them, unless there are none or no code fits them.
    pub fn record(&self) -> Option<Record> {
        let (setup, clues) = (self.position.setup, self.position.clues());
        let hint = self.hint.report().map(|report| report.hint);
        let only_code = hint
            .and_then(|hint| {
                hint.suggestion.filter(|s| s.possible && hint.count == Count::Exact(1))
            })
            .map(|suggestion| suggestion.guess);
        let told = self.secret.filter(|secret| {
            clues.iter().all(|c| setup.rules.score(secret, &c.guess) == c.feedback)
        });
        let secret = self.solution().map(|(code, _)| code).or(told).or(only_code);
        let numbers = self.position.rows_on().into_iter().map(|index| index + 1);
        let rows: Vec<_> = numbers.zip(clues).collect();
        (!rows.is_empty() && self.impasse().is_none()).then_some(Record {
            setup,
            rows,
            given: 0,
            secret,
        })
    }

    /// Shows the screen with a link's position, and tells whether the link asked for too many
    /// colours. A link that names nothing, or is damaged, leaves the position as it is.
    pub fn open(&mut self, query: &str, env: &mut Env) -> bool {
        let mut capped = false;
        match link::parse(query) {
            Ok(_) if query.is_empty() => env.effects.push(Effect::SetLink(self.link())),
            Ok(link) => {
                capped = link.colours_capped;
                self.load(link, env);
            }
            Err(damage) => self.sheet = Some(Sheet::BrokenLink(damage)),
        }
        let unanswered = match self.hint.status {
            Status::Idle => self.hint.report().is_none(),
            status => status == Status::Stopped || self.inquiry.status == Status::Stopped,
        };
        if unanswered {
            self.solve(env);
        }
        capped
    }

    /// Frees the worker for another screen.
    pub fn leave(&mut self, env: &mut Env) {
        self.hint.update(HintAction::Stop, None, env);
        self.inquiry.stop(env);
        self.sheet = None;
    }

    pub fn set_rules(&mut self, setup: Setup, env: &mut Env) {
        match self.position.under(setup) {
            Some(position) => self.change(position, env),
            None => {
                self.replace(Position::new(setup, &[]), env);
                self.tell(Notice::RowsDropped, env);
            }
        }
    }

    pub fn update(&mut self, action: AssistantAction, env: &mut Env) {
        use AssistantAction::*;
        let mut next = self.position.clone();
        match action {
            Entry(action) => self.enter(action, env),
            Tap(peg, count) => {
                self.refusal = None;
                self.line.tap(peg, count);
            }
            Use(code) => {
                self.stop_editing();
                self.line.set_guess(&code);
                env.effects.push(Effect::Reveal(Part::Board));
            }
            Select(index) => self.select(index),
            Switch(index) | Remove(index) | Correct(index, _) if index >= next.rows.len() => {}
            Switch(index) => {
                next.rows[index].on ^= true;
                self.amend(Notice::Switched(index + 1, next.rows[index].on), next, env);
            }
            Remove(index) => {
                next.rows.remove(index);
                self.amend(Notice::Removed(index + 1), next, env);
            }
            Correct(index, feedback) => {
                next.rows[index].clue.feedback = feedback;
                self.amend(Notice::Row(next.rows[index].clue), next, env);
            }
            CorrectAll => {
                let Some(secret) = self.secret.take() else { return };
                for (row, right) in next.rows.iter_mut().zip(self.position.corrections(&secret)) {
                    row.clue.feedback = right.unwrap_or(row.clue.feedback);
                }
                self.amend(Notice::Corrected, next, env);
            }
            ForgetSecret => self.secret = None,
            Convert(convention) => self.convert(convention, env),
            Undo => {
                let Some(position) = self.past.pop() else { return };
                self.show(Position::clone(&position), env);
                self.tell(Notice::Undone, env);
            }
            Clear => {
                self.sheet = None;
                self.replace(Position::new(next.setup, &[]), env);
                self.tell(Notice::Cleared, env);
            }
            SetMode(mode) => self.set_mode(mode),
            Hint(action) => self.hint.update(action, Some(next.question()), env),
            Diagnose => self.inquiry.start(&next, env),
            StopDiagnosis => self.inquiry.stop(env),
            ShowSolver => env.effects.push(Effect::Reveal(Part::Hint)),
            Sheet(action) => self.update_sheet(action, env),
        }
        self.offer_guess();
    }

    /// Takes news of a job, unless it is not one of those awaited.
    pub fn receive(&mut self, id: JobId, reply: Result<Reply, Failure>, env: &mut Env) {
        if let Some(offers) = self.refusal.as_mut().and_then(|refusal| refusal.offers.as_mut()) {
            offers.receive(id, &reply);
        }
        if let Some(Sheet::Import(import)) = &mut self.sheet
            && import.offers.as_ref().is_some_and(|offers| offers.is_running())
            && let Some(offers) = &mut Rc::make_mut(import).offers
        {
            offers.receive(id, &reply);
        }
        if self.inquiry.awaits(id) {
            self.inquiry.receive(id, reply, &self.position);
            if !self.inquiry.is_running() {
                env.announce(News::Assistant(Notice::Diagnosed));
            }
        } else if self.hint.is_running() {
            self.hint.receive(id, reply, env);
            if self.impasse().is_some() {
                self.inquiry.start(&self.position, env);
            }
        }
        self.offer_guess();
    }

    fn load(&mut self, link: Link, env: &mut Env) {
        self.set_mode(link.mode);
        let options = HintAction::SetOptions(link.hint);
        if link.position == self.position {
            self.hint.update(options, Some(self.position.question()), env);
        } else {
            self.hint.options = link.hint;
            let untouched = self.past.is_empty() && self.position.rows.is_empty();
            self.replace(link.position, env);
            // The first link is where the work begins, not a step to undo.
            if untouched {
                self.past.clear();
            }
        }
        self.offer_guess();
    }

    fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.stop_editing();
            self.mode = mode;
            self.line.locked = mode == Mode::Solver;
            self.line.clear();
            self.offered = None;
        }
    }

    /// Takes up an offer: for the refused line with the rows, else for the rows alone.
    fn convert(&mut self, convention: Convention, env: &mut Env) {
        let offers = self.refusal.take().and_then(|refusal| refusal.offers);
        let position = match offers.filter(|offers| offers.conventions.contains(&convention)) {
            Some(offers) => {
                self.spend_line();
                offers.position
            }
            None if self.inquiry.diagnosis.is_some() => self.position.clone(),
            None => return,
        };
        self.amend(Notice::Converted(convention), position.converted(convention), env);
    }

    /// Puts another game on the board.
    fn replace(&mut self, position: Position, env: &mut Env) {
        self.stop_editing();
        self.secret = None;
        self.line = Line::new(position.setup.rules, self.mode == Mode::Solver);
        self.offered = None;
        self.change(position, env);
    }

    fn amend(&mut self, notice: Notice, position: Position, env: &mut Env) {
        self.change(position, env);
        self.tell(notice, env);
    }

    /// Shows a position, such that undo brings back the one before.
    fn change(&mut self, position: Position, env: &mut Env) {
        self.stop_editing();
        if position == self.position {
            return;
        }
        if self.past.len() == UNDO_STEPS {
            self.past.remove(0);
        }
        self.past.push(self.position.clone().into());
        self.show(position, env);
    }

    fn show(&mut self, position: Position, env: &mut Env) {
        self.stop_editing();
        let rules = position.setup.rules;
        if rules != self.position.setup.rules {
            self.secret = None;
            self.line = Line::new(rules, self.mode == Mode::Solver);
        } else if self.mode == Mode::Solver {
            self.line.clear();
        }
        self.position = position;
        self.notice = None;
        self.offered = None;
        self.solve(env);
        env.effects.push(Effect::Reveal(Part::Board));
    }

    fn solve(&mut self, env: &mut Env) {
        self.inquiry.stop(env);
        self.inquiry = Inquiry::default();
        self.hint.moved(Some(self.position.question()), env);
    }

    fn tell(&mut self, notice: Notice, env: &mut Env) {
        let solved = matches!(notice, Notice::Row(_)) && self.solution().is_some();
        self.notice = Some(notice);
        env.announce(News::Assistant(if solved { Notice::Solved } else { notice }));
    }

    /// When the solver guesses, its guess enters the line once no better one is to be expected,
    /// and never changes under an answer that has been begun.
    fn offer_guess(&mut self) {
        let Some(suggestion) = self.hint.report().and_then(|report| report.hint.suggestion) else {
            return;
        };
        let settled = !self.hint.is_running() || suggestion.basis == Basis::Proven;
        let chosen = self.line.has_guess() && (self.line.has_feedback() || self.offered.is_none());
        if self.line.locked && settled && !chosen && self.offered != Some(suggestion.guess) {
            self.offered = Some(suggestion.guess);
            self.line.set_guess(&suggestion.guess);
        }
    }
}
