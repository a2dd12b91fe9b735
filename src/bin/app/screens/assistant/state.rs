//! What Solve holds, and what its rows and the solver's answer come to.

use super::action::AssistantAction;
use super::card::Card;
use super::import::Import;
use super::inquiry::{Inquiry, Offers};
use super::line::InputLine;
use super::link::Guesser;
use super::position::Position;
use super::recent::Recent;
use super::sheet::Sheet;
use crate::i18n::{Lang, t};
use crate::services::jobs::{JobError, Task};
use crate::state::hint::HintState;
use crate::state::nudge::NudgeState;
use crate::state::record::{Defeat, GameRecord};
use crate::state::rules_choice::RulesChoice;
use crate::state::setup::Setup;
use crate::state::work::JobState;
use code_breaker::rules::since_last_move;
use code_breaker::{Code, Convention, Count, Event, Fault, HintError};
use std::collections::VecDeque;

pub struct Assistant {
    pub position: Position,
    /// The empty board waits behind the question "Which game?".
    pub choosing: bool,
    /// What that question offers to go on with.
    pub recent: Vec<Recent>,
    pub import: Import,
    pub mode: Guesser,
    pub line: InputLine,
    pub refusal: Option<LineRefusal>,
    pub hint: HintState,
    pub nudge: NudgeState,
    pub inquiry: Inquiry,
    /// What the user says the secret is. The solver is never told.
    pub secret: Option<Code>,
    pub notice: Option<Notice>,
    pub sheet: Option<Sheet>,
    pub choice: RulesChoice,
    pub editing: Option<Editing>,
    /// What this tab last stored, which need not be read again to know that it is sound.
    pub last_saved: Option<String>,
    pub past: Vec<Position>,
    /// The user's own unfinished row, while the solver guesses.
    pub own_guess: Option<InputLine>,
    /// The suggestion last put into the line, so that it is put there only once.
    pub offered: Option<Code>,
    /// The dictionary that the position needs could not be fetched.
    pub words_failed: bool,
    /// The worker is reading the line.
    pub reading: Option<Task>,
    /// What the user has done since an action that waits for a reading, that action first.
    pub held: VecDeque<AssistantAction>,
}

/// Why the line did not become a row.
pub struct LineRefusal {
    /// How often in a row, so that each refusal is heard.
    pub times: u32,
    /// `None` when the board is full.
    pub cause: Option<Fault>,
    pub offers: Option<Offers>,
}

/// A row that is open in the line.
#[derive(Clone, Debug, PartialEq)]
pub struct Editing {
    pub index: usize,
    /// What the line held before, which comes back afterwards.
    pub set_aside: InputLine,
}

/// What has just happened.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Row(Event),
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
            position: Position::new(setup.clone(), &[]),
            choosing: false,
            recent: Vec::new(),
            import: Import::default(),
            mode: Guesser::Enter,
            line: InputLine::new(setup.rules, false),
            refusal: None,
            hint,
            nudge: NudgeState::default(),
            inquiry: Inquiry::default(),
            secret: None,
            notice: None,
            sheet: None,
            choice: RulesChoice::default(),
            editing: None,
            last_saved: None,
            past: Vec::new(),
            own_guess: None,
            offered: None,
            words_failed: false,
            reading: None,
            held: VecDeque::new(),
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn set_mode(&mut self, mode: Guesser) {
        if mode == self.mode {
            return;
        }
        self.stop_editing();
        (self.mode, self.offered) = (mode, None);
        match (mode, self.own_guess.take()) {
            (Guesser::Solver, _) => {
                self.own_guess = Some(self.line.clone()).filter(|line| !line.is_empty());
                self.line.clear();
            }
            (Guesser::Enter, Some(own)) => self.line = own,
            // An answer that has been begun stays, with the guess that it is for.
            (Guesser::Enter, None) if self.line.has_feedback() => {}
            (Guesser::Enter, None) => self.line.clear(),
        }
        self.line.locked = mode == Guesser::Solver;
    }

    pub fn edited(&self) -> Option<usize> {
        self.editing.as_ref().map(|editing| editing.index)
    }

    /// The row being entered, also while another is open for editing.
    pub(super) fn own_line(&self) -> &InputLine {
        self.editing.as_ref().map_or(&self.line, |editing| &editing.set_aside)
    }

    pub(super) fn stop_editing(&mut self) {
        self.refusal = None;
        if let Some(editing) = self.editing.take() {
            self.line = editing.set_aside;
        }
    }

    /// The line has become a row.
    pub(super) fn spend_line(&mut self) {
        if self.editing.is_none() {
            self.line.clear();
        }
    }

    /// Why the solver has no code, if that is so.
    pub fn impasse(&self) -> Option<HintError> {
        match self.hint.status() {
            JobState::Failed(JobError::Refused(
                error @ (HintError::Contradiction | HintError::NoneFound),
            )) => Some(error),
            _ => None,
        }
    }

    /// The code and the guesses it took, once a row has found it and the others agree.
    pub fn solution(&self) -> Option<(Code, usize)> {
        let events = self.position.events();
        let code = since_last_move(&events).iter().find(|event| event.is_win())?.turn()?.guess;
        let played = events.iter().take_while(|event| !event.is_win()).filter_map(Event::turn);
        // A word game may well have a word that the list lacks.
        let is_word = self.position.card == Some(Card::Words);
        let fits = self.position.agrees_with(&code) && (is_word || self.impasse().is_none());
        let is_secret = is_word || self.position.setup.rules.check_secret(&code).is_ok();
        (fits && is_secret).then_some((code, played.count() + 1))
    }

    /// The one code that is still possible, if that is so.
    fn only_code(&self) -> Option<Code> {
        let hint = self.hint.report()?.hint;
        hint.suggestion.filter(|s| s.possible && hint.count == Count::Exact(1)).map(|s| s.guess)
    }

    /// The rows that are on, as a review takes them, unless none is a guess or no code fits them.
    pub fn record(&self, lang: Lang) -> Option<GameRecord> {
        let setup = self.position.solved_as();
        let events: Vec<_> = self.position.rows_on().map(|(i, event)| (i + 1, event)).collect();
        let told = self.secret.filter(|secret| self.position.agrees_with(secret));
        let secret = self.solution().map(|(code, _)| code).or(told).or(self.only_code());
        let wins: Vec<_> =
            events.iter().filter_map(|(_, e)| e.turn().and(Some(e.is_win()))).collect();
        let in_time = setup.rules.max_guesses().and_then(|limit| wins.get(..limit));
        let defeat = in_time.filter(|wins| !wins.contains(&true)).map(|_| Defeat::OutOfGuesses);
        let player = (self.mode == Guesser::Solver).then(|| t!(lang, "the-solver"));
        let notation = self.position.look().notation;
        let record = GameRecord { setup, events, secret, defeat, player, helped: false, notation };
        (!wins.is_empty() && !self.position.lacks_words() && self.impasse().is_none())
            .then_some(record)
    }
}
