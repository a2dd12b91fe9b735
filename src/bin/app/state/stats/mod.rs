//! The statistics. They are derived from the saved games whenever their screen opens.

mod cache;
pub mod studies;
pub mod tally;

use super::hint::Failure;
use super::setup::Setup;
use super::{Env, daily};
use code_breaker::Preset;
use code_breaker::game::{Game, Mode};
use code_breaker::job::{JobId, Reply};
use studies::Studies;
use tally::{Tally, is_fair, is_hinted};

/// The games that are listed, and charted, at once.
pub const PAGE: usize = 30;

#[derive(Default)]
pub struct Stats {
    /// The newest first.
    finished: Vec<Game>,
    pub unfinished: Vec<Game>,
    /// How many records could not be read.
    pub unreadable: usize,
    /// Each set of rules that has a finished game, the last played first.
    pub setups: Vec<Setup>,
    /// An index into `setups`.
    pub chosen: usize,
    /// One of each kind that was played under the chosen rules.
    pub modes: Vec<Mode>,
    /// The name of the only mode that is counted.
    pub only: Option<&'static str>,
    /// Without hints, and with.
    pub tallies: [Tally; 2],
    /// The daily streak, if these rules have been played by the day.
    pub days: Option<usize>,
    /// The indices of the games that are counted.
    counted: Vec<usize>,
    /// How many of them come before the page that is shown.
    pub skipped: usize,
    pub studies: Studies,
}

#[derive(Clone, Debug)]
pub enum StatsAction {
    Rules(usize),
    /// A mode's name, or anything else for all.
    Mode(String),
    Older,
    Newer,
}

impl Stats {
    /// Reads the games again, and keeps the choices that still apply.
    pub fn load(&mut self, env: &mut Env) {
        let rules = self.setup().map(|setup| setup.rules);
        if !self.studies.is_running() {
            self.studies = Studies::load(env);
        }
        let (games, unreadable) = env.shelf.games();
        (self.finished, self.unfinished) = games.into_iter().partition(Game::is_over);
        self.unfinished.retain(Game::in_progress);
        self.unreadable = unreadable.len();
        self.setups.clear();
        for game in &self.finished {
            if self.setups.iter().all(|setup| setup.rules != *game.rules()) {
                self.setups.push(game.into());
            }
        }
        self.chosen = self.setups.iter().position(|s| Some(s.rules) == rules).unwrap_or(0);
        self.count(env);
    }

    /// Gives back the memory and the worker.
    pub fn leave(&mut self, env: &mut Env) {
        self.studies.stop(env);
        *self = Self::default();
    }

    pub fn setup(&self) -> Option<Setup> {
        self.setups.get(self.chosen).copied()
    }

    /// How many games are counted.
    pub fn total(&self) -> usize {
        self.counted.len()
    }

    /// The games on show, the newest first.
    pub fn page(&self) -> Vec<&Game> {
        page(&self.finished, &self.counted, self.skipped)
    }

    pub fn update(&mut self, action: StatsAction, env: &mut Env) {
        match action {
            StatsAction::Rules(index) => (self.chosen, self.skipped) = (index, 0),
            StatsAction::Mode(name) => {
                self.only = self.modes.iter().map(|mode| mode.name()).find(|known| *known == name);
                self.skipped = 0;
            }
            StatsAction::Older => self.skipped += PAGE,
            StatsAction::Newer => self.skipped = self.skipped.saturating_sub(PAGE),
        }
        self.count(env);
    }

    pub fn receive(&mut self, id: JobId, reply: &Result<Reply, Failure>, env: &mut Env) {
        if self.studies.receive(id, reply, env) {
            self.study(env);
        }
    }

    fn count(&mut self, env: &mut Env) {
        let rules = self.setup().map(|setup| setup.rules);
        self.counted = (0..self.finished.len()).collect();
        self.counted.retain(|&index| Some(self.finished[index].rules()) == rules.as_ref());
        self.modes.clear();
        for mode in self.counted.iter().map(|&index| self.finished[index].mode) {
            if self.modes.iter().all(|known| known.name() != mode.name()) {
                self.modes.push(mode);
            }
        }
        self.only = self.only.filter(|&name| self.modes.iter().any(|mode| mode.name() == name));
        if let Some(name) = self.only {
            self.counted.retain(|&index| self.finished[index].mode.name() == name);
        }
        self.skipped = self.skipped.min(self.total().saturating_sub(1) / PAGE * PAGE);

        self.tallies = Default::default();
        let mut by_the_day = false;
        for game in self.counted.iter().rev().map(|&index| &self.finished[index]) {
            let measured = is_fair(game.mode) || self.only == Some(Mode::Adversary.name());
            self.tallies[usize::from(is_hinted(game))].add(game, measured);
            by_the_day |= matches!(game.mode, Mode::Daily(_));
        }
        let preset = rules.and_then(|rules| Preset::of(&rules)).filter(|_| by_the_day);
        self.days = preset.map(|preset| daily::streak(preset, env.host.today(), &env.shelf));
        self.study(env);
    }

    fn study(&mut self, env: &mut Env) {
        self.studies.pursue(&page(&self.finished, &self.counted, self.skipped), env);
    }
}

fn page<'a>(games: &'a [Game], counted: &[usize], skipped: usize) -> Vec<&'a Game> {
    counted.iter().skip(skipped).take(PAGE).map(|&index| &games[index]).collect()
}
