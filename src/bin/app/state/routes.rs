//! From a link to what is shown, and back.

use super::hint::HintAction;
use super::link::{self, LinkError};
use super::play::{self, PlayAction};
use super::screen::Screen;
use super::setup::Setup;
use super::{Dialog, Effect, Part, State, daily, duel};
use code_breaker::Preset;
use code_breaker::game::challenge::Challenge;
use code_breaker::game::{Game, Mode};

/// A challenge's id is this and its token, so that its link always opens the same game.
const CHALLENGE: &str = "challenge-";

impl State {
    /// The rules of the screen that is shown.
    pub fn setup(&self) -> Setup {
        match self.screen {
            Screen::Play | Screen::Daily | Screen::Challenge | Screen::Stats => self.play.setup(),
            Screen::Duel => self.duel.setup,
            Screen::Assistant => self.assistant.position.setup,
            Screen::Lab => self.lab.form.setup,
        }
    }

    /// The link that shows a screen as it is now.
    pub fn link(&self, screen: Screen) -> String {
        let game = &self.play.game;
        match screen {
            Screen::Play => {
                let game = self.parked.as_ref().unwrap_or(game);
                link::to_play(game.mode, &game.into(), self.play.hint.options)
            }
            Screen::Daily => match game.mode {
                Mode::Daily(date) if screen == self.screen && date != self.daily.today => {
                    daily::link(self.daily.preset, Some(date))
                }
                _ => daily::link(self.daily.preset, None),
            },
            Screen::Challenge => link::to_challenge(game.id.strip_prefix(CHALLENGE).unwrap_or("")),
            Screen::Assistant => self.assistant.link(),
            Screen::Duel => duel::link(self.duel.opponent, &self.duel.setup),
            Screen::Lab => self.lab.link(),
            Screen::Stats => link::write(screen, &Vec::new()),
        }
    }

    pub(super) fn show_link(&mut self) {
        self.env.effects.push(Effect::SetLink(self.link(self.screen)));
    }

    pub(super) fn navigate(&mut self, fragment: &str) {
        self.dialog = None;
        self.pending = None;
        self.duel.invited = None;
        self.assistant.sheet = None;
        self.close_review();
        if let Err(error) = self.open(fragment) {
            self.dialog = Some(Dialog::BrokenLink(error));
        }
    }

    fn open(&mut self, fragment: &str) -> Result<(), LinkError> {
        let (screen, query) = link::split(fragment)?;
        match screen {
            Screen::Play => {
                self.switch_to(screen);
                if !link::is_front_door(fragment) {
                    self.open_play(query)?;
                }
            }
            Screen::Daily => {
                let (preset, date) = daily::parse(query, self.env.host.today())?;
                let game = daily::game(preset, date, &mut self.env);
                self.show_game(game);
                // A link to today must not hold the page to that day.
                if date == Some(self.daily.today) {
                    self.show_link();
                }
            }
            Screen::Duel => self.open_duel(query)?,
            Screen::Stats => {
                self.switch_to(screen);
                self.stats.load(&mut self.env);
            }
            Screen::Challenge => {
                let token = query.to_ascii_lowercase();
                let Challenge { rules, colours, secret } = Challenge::read(&token)?;
                let (id, env) = ([CHALLENGE, &token].concat(), &mut self.env);
                let saved = env.shelf.open(&id).filter(|game| game.mode == Mode::Challenge);
                let setup = Setup { rules, colours };
                let game =
                    saved.unwrap_or_else(|| env.set_game(id, Mode::Challenge, setup, secret));
                self.show_game(game);
            }
            Screen::Assistant => {
                self.switch_to(screen);
                self.colours_capped = self.assistant.open(query, &mut self.env);
                self.assistant.save(&mut self.env);
            }
            Screen::Lab => {
                self.switch_to(screen);
                self.colours_capped = self.lab.open(query, &mut self.env);
            }
        }
        Ok(())
    }

    fn open_play(&mut self, query: &str) -> Result<(), LinkError> {
        let (mode, link) = link::parse_play(query)?;
        self.play.set_hint_options(link.hint, &mut self.env);
        self.switch_mode(mode, link.setup);
        if link.setup != self.play.setup() {
            // A link that names no rules has none to put in the place of a game that is going on.
            if !link.names_rules && self.play.is_touched() && !self.play.game.is_over() {
                self.show_link();
            } else {
                self.request_game(link.setup);
            }
        }
        self.colours_capped = link.colours_capped;
        Ok(())
    }

    fn open_duel(&mut self, query: &str) -> Result<(), LinkError> {
        let (opponent, link) = duel::parse(query)?;
        self.switch_to(Screen::Duel);
        self.duel.catch_up(&mut self.env);
        self.duel.ask_computer(&mut self.env);
        let (opponent, named) = (opponent.unwrap_or(self.duel.opponent), opponent.is_some());
        let setup = if named || link.names_rules { link.setup } else { self.duel.setup };
        if (opponent, setup) != (self.duel.opponent, self.duel.setup) {
            self.duel.invited = Some(opponent);
            self.request_game(setup);
        }
        self.colours_capped = link.colours_capped;
        Ok(())
    }

    /// Shows an unfinished game, and makes it the one that its mode comes back to.
    pub(super) fn resume(&mut self, id: &str) {
        let Some(game) = self.env.shelf.open(id) else { return self.stats.load(&mut self.env) };
        if let Mode::Duel(_) = game.mode {
            self.switch_to(Screen::Duel);
            self.duel.open(game, &mut self.env);
            self.duel.bookmark(&mut self.env);
        } else {
            self.show_game(game);
            self.play.bookmark(&mut self.env);
        }
        self.show_link();
        self.env.effects.push(Effect::Reveal(Part::Board));
    }

    /// Goes on with the game of a mode of Play, or else starts one with `setup`.
    pub(super) fn switch_mode(&mut self, mode: Mode, setup: Setup) {
        self.switch_to(Screen::Play);
        if mode != self.play.game.mode {
            let saved = self.env.shelf.current(mode.name());
            let game = saved.filter(|game| game.mode == mode && !game.is_over());
            let game = game.unwrap_or_else(|| self.env.new_game(mode, setup));
            self.play.open(game, &mut self.env);
            self.env.news = None;
        }
    }

    /// Shows a game on the screen of its mode.
    pub(super) fn show_game(&mut self, game: Game) {
        let screen = match game.mode {
            Mode::Daily(_) => Screen::Daily,
            Mode::Challenge => Screen::Challenge,
            _ => Screen::Play,
        };
        self.switch_to(screen);
        if screen != Screen::Play && play::is_switchable(self.play.game.mode) {
            self.parked = Some(self.play.game.clone());
        }
        if game.id != self.play.game.id {
            self.play.open(game, &mut self.env);
            self.env.news = None;
        }
        if screen == Screen::Daily {
            self.daily.preset = Preset::of(self.play.game.rules()).unwrap_or_default();
            self.count_streak();
        }
    }

    pub(super) fn count_streak(&mut self) {
        self.daily.today = self.env.host.today();
        self.daily.streak = daily::streak(self.daily.preset, self.daily.today, &self.env.shelf);
    }

    /// At midnight an untouched board becomes the new day's, and any other keeps its own day.
    pub(super) fn tick(&mut self) {
        if self.screen != Screen::Daily || self.daily.today == self.env.host.today() {
            return;
        }
        if self.play.game.mode == Mode::Daily(self.daily.today) && !self.play.is_touched() {
            let game = daily::game(self.daily.preset, Some(self.env.host.today()), &mut self.env);
            self.show_game(game);
        }
        self.count_streak();
        self.show_link();
    }

    /// The screen that is left gives up the worker for hints, which the next one needs.
    pub(super) fn switch_to(&mut self, screen: Screen) {
        if screen == self.screen {
            return;
        }
        match std::mem::replace(&mut self.screen, screen) {
            Screen::Play | Screen::Daily | Screen::Challenge => {
                self.play.update(PlayAction::Hint(HintAction::Stop), &mut self.env);
            }
            Screen::Assistant => self.assistant.leave(&mut self.env),
            Screen::Stats => {
                self.stats.leave(&mut self.env);
                self.receipt = None;
            }
            Screen::Duel => self.duel.dismiss_computer(&mut self.env),
            Screen::Lab => {}
        }
        if let Some(game) = self.parked.take_if(|_| screen == Screen::Play) {
            self.play.open(self.env.shelf.newer(&game).unwrap_or(game), &mut self.env);
        }
        self.colours_capped = false;
        self.env.news = None;
    }

    pub(super) fn choose_rules(&mut self, setup: Setup) {
        self.colours_capped = false;
        match self.screen {
            Screen::Play | Screen::Challenge | Screen::Duel | Screen::Stats => {
                return self.request_game(setup);
            }
            Screen::Daily => {
                let preset = Preset::of(&setup.rules).unwrap_or_default();
                let Mode::Daily(date) = self.play.game.mode else { return };
                let game = daily::game(preset, Some(date), &mut self.env);
                self.show_game(game);
                self.show_link();
            }
            Screen::Assistant => {
                self.assistant.set_rules(setup, &mut self.env);
                self.assistant.save(&mut self.env);
                self.show_link();
            }
            Screen::Lab => self.lab.set_rules(setup),
        }
        self.dialog = None;
    }

    /// A new duel, or game of Play, once the player agrees to leave any that is in progress.
    pub(super) fn request_game(&mut self, setup: Setup) {
        let elsewhere = !matches!(self.screen, Screen::Play | Screen::Duel);
        if elsewhere || matches!(self.dialog, Some(Dialog::BrokenLink(_))) {
            self.switch_mode(Mode::Classic, setup);
        }
        self.colours_capped = false;
        let game =
            if self.screen == Screen::Duel { self.duel.game() } else { Some(&self.play.game) };
        if game.is_some_and(Game::in_progress) {
            self.pending = Some(setup);
        } else {
            self.start_game(setup);
        }
    }

    pub(super) fn start_game(&mut self, setup: Setup) {
        self.dialog = None;
        match self.screen {
            Screen::Duel => self.duel.restart(setup, &mut self.env),
            _ => self.play.restart(setup, &mut self.env),
        }
        self.show_link();
    }
}
