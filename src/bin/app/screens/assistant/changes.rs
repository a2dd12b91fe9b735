//! How the position on the board changes, with all that follows: undo, the solver, the news.

use super::action::{AssistantAction, Env};
use super::inquiry::{Inquiry, Offers};
use super::line::InputLine;
use super::link::Guesser;
use super::position::Position;
use super::recent::{self, Leaving};
use super::state::{Assistant, LineRefusal, Notice};
use super::words;
use crate::services::{Landmark, dictionary};
use crate::state::nudge::NudgeState;
use code_breaker::rules::MAX_ROWS;
use code_breaker::{Basis, Convention, Event, Fault};

const UNDO_STEPS: usize = 200;

impl Assistant {
    /// Takes up an offer: for the refused line with the rows, else for the rows alone.
    pub(super) fn convert(&mut self, convention: Convention, env: &Env) {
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
    pub(super) fn replace(&mut self, position: Position, env: &Env) {
        self.stop_editing();
        (self.secret, self.own_guess, self.choosing) = (None, None, false);
        self.line = InputLine::new(position.setup.rules.clone(), self.mode == Guesser::Solver);
        self.offered = None;
        self.step_to(position, Leaving::Replaced, env);
    }

    pub(super) fn amend(&mut self, notice: Notice, position: Position, env: &Env) {
        self.change(position, env);
        self.tell(notice, env);
    }

    pub(super) fn change(&mut self, position: Position, env: &Env) {
        self.step_to(position, Leaving::Amended, env);
    }

    /// Shows a position, such that undo brings back the one before.
    fn step_to(&mut self, position: Position, leaving: Leaving, env: &Env) {
        self.stop_editing();
        if position == self.position {
            return;
        }
        if self.past.len() == UNDO_STEPS {
            self.past.remove(0);
        }
        self.past.push(self.position.clone());
        self.show(position, leaving, env);
    }

    pub(super) fn show(&mut self, position: Position, leaving: Leaving, env: &Env) {
        recent::keep(&self.position, &position, leaving, env);
        self.stop_editing();
        let rules = position.setup.rules.clone();
        if rules != self.position.setup.rules {
            (self.secret, self.own_guess) = (None, None);
            self.line = InputLine::new(rules, self.mode == Guesser::Solver);
        } else if self.mode == Guesser::Solver {
            self.line.clear();
        }
        // Any row may have been changed, so nothing that earlier nudges told is sure any more.
        if (&position.setup, &position.rows) != (&self.position.setup, &self.position.rows) {
            self.nudge = NudgeState::default();
        }
        (self.position, self.choosing) = (position, false);
        self.notice = None;
        self.offered = None;
        self.keep_undo(&env.shelf);
        self.solve(env);
        env.reveal(Landmark::Board);
    }

    pub(super) fn solve(&mut self, env: &Env) {
        self.inquiry = Inquiry::default();
        self.hint.moved(self.position.ready_question(), &env.map(AssistantAction::Hint));
        self.words_failed = false;
        if self.position.lacks_words() {
            dictionary::fetch(
                self.position.setup.rules.length(),
                env.callback(AssistantAction::Fetched),
            );
        }
    }

    pub(super) fn tell(&mut self, notice: Notice, env: &Env) {
        let solved = matches!(notice, Notice::Row(_)) && self.solution().is_some();
        self.notice = Some(notice);
        env.announce(words::notice(env.lang(), if solved { Notice::Solved } else { notice }, self));
    }

    /// When the solver guesses, its guess enters the line once no better one is to be expected,
    /// and never changes under an answer that has been begun.
    pub(super) fn offer_guess(&mut self) {
        let Some(suggestion) = self.hint.report().and_then(|report| report.hint.suggestion) else {
            return;
        };
        let settled = !self.hint.status().is_running() || suggestion.basis == Basis::Proven;
        let chosen = self.line.has_guess() && (self.line.has_feedback() || self.offered.is_none());
        if self.line.locked && settled && !chosen && self.offered != Some(suggestion.guess) {
            self.offered = Some(suggestion.guess);
            self.line.set_guess(&suggestion.guess);
        }
    }

    /// Puts an event in a row's place, or after the last.
    pub(super) fn put(&mut self, index: Option<usize>, event: Event, env: &Env) {
        if self.has_room(index) {
            self.amend(Notice::Row(event), self.position.with(index, event), env);
        } else {
            self.refuse(None, None);
        }
    }

    pub(super) fn has_room(&self, index: Option<usize>) -> bool {
        index.is_some() || self.position.rows.len() < MAX_ROWS
    }

    pub(super) fn refuse(&mut self, cause: Option<Fault>, offers: Option<Offers>) {
        let times = self.refusal.as_ref().map_or(0, |refusal| refusal.times + 1);
        self.refusal = Some(LineRefusal { times, cause, offers });
    }
}
