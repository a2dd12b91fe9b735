//! What the parts of the state share, and what they ask of the browser.

use super::assistant::Notice;
use super::host::Host;
use super::lane::Lane;
use super::setup::Setup;
use super::shelf::Shelf;
use code_breaker::dice::Dice;
use code_breaker::game::{Game, Mode, Round};
use code_breaker::job::{Job, JobId};
use code_breaker::solver::Fact;
use code_breaker::{Code, Count};
use std::rc::Rc;

/// What `update` wants done in the browser.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Start a job in place of any that is running in its lane.
    StartJob(JobId, Job),
    StopJob(Lane),
    /// End a lane's worker, and with it any job, to give its memory back.
    Release(Lane),
    SetLink(String),
    /// Write to the clipboard, and answer with `Action::Copied`.
    Copy(String),
    /// Hand a text to the system's share sheet.
    Share(String),
    /// Save a text as a file of this name.
    Download(String, String),
    /// Scroll a part into view, once it is drawn.
    Reveal(Part),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Board,
    Hint,
    Results,
    Replay,
}

/// Something that a screen reader should say once.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    NewGame,
    /// The last move, and how the game ended if it has.
    Moved,
    /// The same of a duel, and whose turn it is.
    Duel,
    Hint(Code, Count),
    Nudge(Option<Fact>),
    Assistant(Notice),
}

pub struct Env {
    pub host: Rc<dyn Host>,
    pub shelf: Shelf,
    /// Numbered, so that the same words are said again when they are news again.
    pub news: Option<(u32, News)>,
    pub(super) dice: Dice,
    pub(super) last_job: JobId,
    pub(super) effects: Vec<Effect>,
}

impl Env {
    pub(super) fn new(dice: Dice, host: Rc<dyn Host>) -> Self {
        let shelf = Shelf::new(host.clone());
        Self { host, shelf, news: None, dice, last_job: 0, effects: Vec::new() }
    }

    /// A game with a random id and secret. It is saved only once something is done in it.
    pub(super) fn new_game(&mut self, mode: Mode, setup: Setup) -> Game {
        let round = Round::new(setup.rules, &mut self.dice);
        Game::new(format!("{:x}", self.dice.bits()), mode, setup.colours, self.host.now(), round)
    }

    /// A game whose id and secret a link has set, and checked.
    pub(super) fn set_game(&mut self, id: String, mode: Mode, setup: Setup, secret: Code) -> Game {
        let mut game = Game { id, ..self.new_game(mode, setup) };
        game.sides[0].round.switch_secret(secret);
        game
    }

    pub(super) fn start_job(&mut self, job: Job) -> JobId {
        self.last_job += 1;
        self.effects.push(Effect::StartJob(self.last_job, job));
        self.last_job
    }

    pub(super) fn release(&mut self, lane: Lane) {
        self.effects.push(Effect::Release(lane));
    }

    pub(super) fn announce(&mut self, news: News) {
        self.news = Some((next_number(&self.news), news));
    }
}

/// The number for the message after `last`, so that a screen reader says even the same words again.
pub fn next_number<T>(last: &Option<(u32, T)>) -> u32 {
    last.as_ref().map_or(0, |(number, _)| number + 1)
}
