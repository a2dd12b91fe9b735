//! One player against a secret that the page has drawn.

use super::entry::{Entry, EntryAction};
use super::hint::{HintAction, HintOptions, HintState};
use super::review::Record;
use super::setup::Setup;
use super::{Effect, Env, News, Part};
use code_breaker::game::{GuessError, Round};
use code_breaker::{Code, Question};

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub round: Round,
    colours: bool,
    pub entry: Entry,
    pub hint: HintState,
}

#[derive(Clone, Debug)]
pub enum PlayAction {
    Entry(EntryAction),
    /// Copy a code from the solver into the row.
    Use(Code),
    /// Copy the guess of the row with this index.
    Reuse(usize),
    GiveUp,
    Hint(HintAction),
}

impl Play {
    pub fn new(setup: Setup, env: &mut Env) -> Self {
        Self {
            round: Round::new(setup.rules, &mut env.dice),
            colours: setup.colours,
            entry: Entry::new(&setup.rules),
            hint: HintState::default(),
        }
    }

    /// Starts another game, with the same choices in the hint panel.
    pub fn restart(&mut self, setup: Setup, env: &mut Env) {
        let hint = std::mem::take(&mut self.hint).for_new_game();
        *self = Self { hint, ..Self::new(setup, env) };
        self.moved(News::NewGame, env);
    }

    pub fn setup(&self) -> Setup {
        Setup { rules: *self.round.rules(), colours: self.colours }
    }

    /// The game as a review takes it. The secret is in it only once the game is over.
    pub fn record(&self) -> Record {
        let rows = (1..).zip(self.round.clues().iter().copied()).collect();
        Record { setup: self.setup(), rows, secret: self.round.revealed_secret() }
    }

    /// Whether leaving would lose something.
    pub fn in_progress(&self) -> bool {
        !self.round.clues().is_empty() && self.round.outcome().is_none()
    }

    pub fn set_hint_options(&mut self, options: HintOptions, env: &mut Env) {
        self.update(PlayAction::Hint(HintAction::SetOptions(options)), env);
    }

    pub fn update(&mut self, action: PlayAction, env: &mut Env) {
        match action {
            PlayAction::Hint(action) => self.hint.update(action, self.position(), env),
            _ if self.round.outcome().is_some() => {}
            PlayAction::Entry(EntryAction::Submit) => self.submit(env),
            PlayAction::Entry(action) => self.entry.update(action),
            PlayAction::Use(code) => {
                self.entry.fill(self.round.rules().format_code(&code));
                env.effects.push(Effect::Reveal(Part::Board));
            }
            PlayAction::Reuse(index) => {
                if let Some(clue) = self.round.clues().get(index) {
                    self.update(PlayAction::Use(clue.guess), env);
                }
            }
            PlayAction::GiveUp => {
                self.round.give_up();
                self.moved(News::Moved, env);
            }
        }
    }

    fn submit(&mut self, env: &mut Env) {
        let typed = self.entry.draft.symbols();
        if typed.is_empty() {
            return;
        }
        let guess = self.round.rules().parse_code(&typed).map_err(GuessError::from);
        match guess.and_then(|guess| self.round.play(guess)) {
            Ok(_) => {
                self.entry.fill(String::new());
                self.entry.noting = false;
                self.moved(News::Moved, env);
            }
            Err(error) => self.entry.refuse(error),
        }
    }

    fn moved(&mut self, news: News, env: &mut Env) {
        self.hint.moved(self.position(), env);
        env.announce(news);
        env.effects.push(Effect::Reveal(Part::Board));
    }

    /// What the solver may know, while there is anything to solve.
    fn position(&self) -> Option<Question> {
        let open = self.round.outcome().is_none();
        open.then(|| Question::new(*self.round.rules(), self.round.clues()))
    }
}
