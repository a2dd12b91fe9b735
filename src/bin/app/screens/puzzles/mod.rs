//! `#/puzzles`: clues that one code fits. A ladder, a puzzle of the day, and endless ones that fit
//! the player's rating, or have a grade or a technique.

mod link;
mod making;
mod menu;
mod progress;
#[cfg(test)]
mod tests;
mod view;

use crate::services::jobs::{JobReply, Task};
use crate::services::keys::PUZZLE_SUPPLY;
use crate::services::{Landmark, Services};
use crate::state::agenda::players_board;
use crate::state::day::{Day, day_of, is_recent};
use crate::state::hint::HintAction;
use crate::state::link::{GameLink, LinkError, push_hint};
use crate::state::puzzle::{self, PuzzleKind, try_ids};
use crate::state::setup::Setup;
use crate::state::solo::{Solo, SoloAction};
use crate::state::{About, Model, Route, Screen, Visit};
use code_breaker::Preset;
use code_breaker::game::{Date, Game, Mode, Round, Scratch};
use code_breaker::job::{CheckPuzzle, FetchPuzzle, MakePuzzle, SetPuzzle};
use code_breaker::puzzles::{self, Aim, Puzzle, Rung};
use link::Wish;
use progress::PuzzleResults;
use serde::{Deserialize, Serialize};
pub use view::PuzzlesScreen;

type Env = crate::state::Env<PuzzlesAction>;

const BOOKMARK: &str = "puzzle";

pub struct Puzzles {
    solo: Solo,
    making: Making,
    /// The job that makes or checks the puzzle to come.
    task: Option<Task>,
    supply: Supply,
    ladder: Vec<Rung>,
    days: Day,
    progress: PuzzleResults,
    menu_open: bool,
    lesson_open: bool,
}

/// How the next endless puzzle is picked.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Supply {
    #[default]
    Rated,
    Aimed(Aim),
    Ungraded,
}

pub enum PuzzlesAction {
    /// Show what a link wishes for, or without one the puzzle that is on the board.
    Open(Option<(Wish, GameLink)>),
    Solo(SoloAction),
    Rules(Setup),
    /// The next of the ladder, or else another endless one.
    Next,
    Endless(Supply),
    /// Another try at the puzzle, or at getting it.
    Again,
    ShowMenu(bool),
    ShowLesson(bool),
    Made(Made),
    /// A second has passed.
    Tick,
}

pub enum Making {
    Done,
    Busy,
    Checking,
    /// These rules have no puzzle that can be proved.
    NoPuzzle,
    /// A link's rows do not leave exactly one code.
    NotOne,
    Failed,
}

pub enum Made {
    Graded(JobReply<SetPuzzle>),
    Ungraded(JobReply<MakePuzzle>),
    Checked(JobReply<CheckPuzzle>),
    Fetched(JobReply<FetchPuzzle>),
}

impl Model for Puzzles {
    type Action = PuzzlesAction;

    fn update(&mut self, action: PuzzlesAction, env: &Env) {
        match (action, self.origin()) {
            (PuzzlesAction::Open(link), _) => {
                self.count(env);
                link.into_iter().for_each(|(wish, link)| self.open(wish, link, env));
                self.enter(env);
            }
            (PuzzlesAction::Solo(action), _) => {
                let is_refresh = matches!(action, SoloAction::Refresh);
                let has_changed = self.solo.update(action, &env.map(PuzzlesAction::Solo));
                if has_changed {
                    env.shelf.set_current(BOOKMARK, &self.solo.game.id);
                }
                if is_refresh || has_changed && self.solo.game.is_over() {
                    self.count(env);
                }
            }
            (PuzzlesAction::Rules(setup), _) => self.make(setup, self.supply, env),
            (PuzzlesAction::Next, PuzzleKind::Rung(done))
                if let Some(number) = self.progress.next_rung(done) =>
            {
                self.climb(number, env);
            }
            (PuzzlesAction::Again, _) if self.solo.game.is_over() => self.try_again(env),
            (PuzzlesAction::Again, _) if self.solo.is_open() => {}
            (PuzzlesAction::Again, PuzzleKind::Day(day)) => self.fetch(day, env),
            (PuzzlesAction::Next | PuzzlesAction::Again, _) => {
                self.make(self.board(env), self.supply, env);
            }
            (PuzzlesAction::Endless(supply), _) => self.make(self.board(env), supply, env),
            (PuzzlesAction::ShowMenu(open), _) => self.menu_open = open,
            (PuzzlesAction::ShowLesson(open), _) => {
                self.solo.nudge.close();
                self.lesson_open = open;
            }
            (PuzzlesAction::Made(made), _) => self.take_made(made, env),
            (PuzzlesAction::Tick, _) => {
                if self.days.turn(env) {
                    self.count(env);
                }
                if self.is_overtaken() && !self.is_at_it(env) {
                    self.show_day(None, env);
                }
            }
        }
    }
}

impl Puzzles {
    fn open(&mut self, wish: Wish, link: GameLink, env: &Env) {
        let options = SoloAction::Hint(HintAction::SetOptions(link.hint));
        self.solo.update(options, &env.map(PuzzlesAction::Solo));
        let (round, is_same_board) = (self.solo.round(), link.setup == self.solo.setup());
        let is_made = matches!(self.origin(), PuzzleKind::Endless(_)) && self.solo.is_open();
        let goes_on =
            is_made && self.supply == Supply::Rated && (is_same_board || !link.names_rules);
        match wish {
            Wish::Rung(number) => self.climb(number, env),
            Wish::Day(date) => self.show_day(date, env),
            Wish::Saved(id) => _ = self.resume(&id, env),
            Wish::New(Supply::Rated) if goes_on => self.menu_open = false,
            Wish::New(supply) => self.make(link.setup, supply, env),
            Wish::Rows(rows) if is_same_board && rows == round.clues()[..round.given()] => {}
            Wish::Rows(rows) => self.check(link.setup, rows, env),
            Wish::Any if link.names_rules && !(is_same_board && self.is_dealt()) => {
                self.make(link.setup, Supply::Ungraded, env);
            }
            Wish::Any => {}
        }
    }

    fn enter(&mut self, env: &Env) {
        match self.progress.next_rung(0) {
            _ if self.is_dealt() => {}
            Some(number) => self.climb(number, env),
            None => self.make(self.solo.setup(), Supply::Rated, env),
        }
        self.solo.enter(&env.map(PuzzlesAction::Solo));
    }

    fn origin(&self) -> PuzzleKind {
        PuzzleKind::of(&self.solo.game)
    }

    /// The board for an endless puzzle. That of a day's puzzle was not the player's choice.
    fn board(&self, services: &Services) -> Setup {
        match self.origin() {
            PuzzleKind::Day(_) => players_board(&services.shelf).into(),
            _ => self.solo.setup(),
        }
    }

    fn rung(&self, number: usize) -> Option<&Rung> {
        self.ladder.get(number.checked_sub(1)?)
    }

    fn count(&mut self, services: &Services) {
        self.days.turn(services);
        self.progress = PuzzleResults::read(self.days.today, &services.shelf);
    }

    /// Whether the board has the puzzle of a day that has ended under it.
    fn is_overtaken(&self) -> bool {
        matches!(self.origin(), PuzzleKind::Day(day) if self.days.has_left(day))
    }

    /// Whether yesterday's puzzle is being worked on. It has no moves, so notes count too.
    fn is_at_it(&self, services: &Services) -> bool {
        let game = &self.solo.game;
        day_of(game) == self.days.today.previous_day()
            && (is_recent(game, services) || game.sides[0].scratch != Scratch::default())
    }

    fn show_day(&mut self, date: Option<Date>, env: &Env) {
        let goes_on = self.is_overtaken() && self.solo.is_open() && self.is_at_it(env);
        self.days = Day::asked(date, env);
        if date.is_some() || !goes_on {
            let date = date.unwrap_or(self.days.today);
            self.set_supply(Supply::Rated, env);
            if !self.resume(&PuzzleKind::Day(date).id(0), env) {
                self.fetch(date, env);
            }
        }
    }

    fn climb(&mut self, number: usize, env: &Env) {
        self.set_supply(Supply::Rated, env);
        if let Some(puzzle) = self.rung(number).map(|rung| rung.puzzle.clone()) {
            self.set(PuzzleKind::Rung(number).id(0), puzzle, env);
        }
    }

    /// Shows a pinned puzzle, as it was left if it has been begun.
    fn set(
        &mut self,
        id: String,
        Puzzle { rules, secret, guesses, rating, .. }: Puzzle,
        env: &Env,
    ) {
        let colours = Preset::behind(&rules).is_some_and(Preset::shown_as_colours);
        if !self.resume(&id, env)
            && let Ok(round) = Round::puzzle(rules, secret, &guesses)
        {
            let game = Game::new(id, Mode::Puzzle, colours, env.clock.now(), round);
            self.show(Game { rating: Some(rating), ..game }, env);
        }
    }

    /// Shows the last try at the puzzle of a game, and tells whether there is any.
    fn resume(&mut self, id: &str, env: &Env) -> bool {
        let last = try_ids(id).map_while(|id| env.shelf.open(&id)).last();
        last.filter(|game| game.mode == Mode::Puzzle).map(|game| self.show(game, env)).is_some()
    }

    /// Begins the next try with the notes of this one, unless another tab has begun it.
    fn try_again(&mut self, env: &Env) {
        let (tried, round) = (&self.solo.game, self.solo.round());
        let guesses: Vec<_> = round.clues()[..round.given()].iter().map(|row| row.guess).collect();
        let round = Round::puzzle(round.rules().clone(), round.codemakers_secret(), &guesses);
        let id = try_ids(&tried.id).nth(puzzle::attempt(tried));
        let (Ok(round), Some(id)) = (round, id) else { return };
        let mut game = Game::new(id, Mode::Puzzle, tried.colours, env.clock.now(), round);
        game.sides[0].scratch = tried.sides[0].scratch.clone();
        self.show(env.shelf.open(&game.id).unwrap_or(game), env);
        self.lesson_open = false;
    }

    /// A puzzle is saved as soon as it is shown, and forgotten again if it is left untouched.
    fn show(&mut self, game: Game, env: &Env) {
        (self.making, self.task, self.menu_open) = (Making::Done, None, false);
        if game.id == self.solo.game.id && self.solo.round().given() > 0 {
            return;
        }
        let left = &self.solo.game;
        if env.shelf.newer(left).is_none()
            && !left.is_over()
            && left.sides[0] == left.round().clone().into()
        {
            env.shelf.discard(left);
        }
        self.solo.open(game, &env.map(PuzzlesAction::Solo));
        self.introduce();
        if self.solo.round().given() > 0 {
            env.shelf.save(&self.solo.game);
            env.shelf.set_current(BOOKMARK, &self.solo.game.id);
            env.announce(self.origin().name(env.lang()));
        }
        env.reveal(Landmark::Board);
    }

    /// A technique's lesson opens by itself on the first puzzle that needs it.
    fn introduce(&mut self) {
        let lesson = |number| self.rung(number).map(|rung| rung.lesson);
        self.lesson_open = matches!(self.origin(), PuzzleKind::Rung(n) if lesson(n) != lesson(n.saturating_sub(1)));
    }

    /// Whether a puzzle is on the board, or on its way there.
    fn is_dealt(&self) -> bool {
        self.solo.round().given() > 0 || !matches!(self.making, Making::Done)
    }
}

impl Screen for Puzzles {
    const ROUTE: Route = Route::Puzzles;

    fn restore(env: &Env) -> Self {
        let last = env.shelf.current(BOOKMARK).filter(|last| last.mode == Mode::Puzzle);
        let game = last.unwrap_or_else(|| env.new_game(Mode::Puzzle, Setup::default()));
        let mut puzzles = Self {
            solo: Solo::new(game, Self::ROUTE, &env.shelf),
            making: Making::Done,
            task: None,
            supply: env.shelf.load_from_tab(PUZZLE_SUPPLY).unwrap_or_default(),
            ladder: puzzles::ladder(),
            days: Day::asked(None, env),
            progress: PuzzleResults::default(),
            menu_open: false,
            lesson_open: false,
        };
        puzzles.introduce();
        puzzles
    }

    fn read(visit: Visit, services: &Services) -> Result<PuzzlesAction, LinkError> {
        let link = link::parse(visit.query, services.clock.today())?;
        let names_a_puzzle = matches!(link.0, Wish::Rung(_) | Wish::Day(_) | Wish::Rows(_));
        Ok(PuzzlesAction::Open((names_a_puzzle || !visit.is_return).then_some(link)))
    }

    fn about(&self) -> About {
        let mut pairs = match self.origin() {
            PuzzleKind::Day(day) if self.days.in_link(day).is_none() => {
                vec![("date", "today".into())]
            }
            _ => puzzle::pairs(&self.solo.game),
        };
        push_hint(&mut pairs, self.solo.hint.options);
        // A reload before a link's rows are checked must find them in the address.
        let is_asking = matches!(self.making, Making::Checking);
        About { is_asking, ..self.solo.about(Self::ROUTE.link(&pairs)) }
    }
}
