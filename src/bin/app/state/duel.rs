//! A duel: each side hides a code, then they guess in turn.

use super::entry::{Entry, EntryAction};
use super::hint::Failure;
use super::lane::Lane;
use super::link::{self, LinkError};
use super::screen::Screen;
use super::setup::Setup;
use super::{Effect, Env, News, Part};
use code_breaker::Code;
use code_breaker::game::{Game, GuessError, Mode, Opponent, Round, Scratch};
use code_breaker::job::{Job, JobId, Reply};

const BOOKMARK: &str = "duel";

pub struct Duel {
    /// The rules and the opponent of the game, or of the one that is being set up.
    pub setup: Setup,
    pub opponent: Opponent,
    pub stage: Stage,
    /// The secret that is being hidden, or the guess of whoever is at the keypad.
    pub entry: Entry,
    pub computer: Computer,
    /// The opponent that a link names, until the player agrees to leave the game for it.
    pub invited: Option<Opponent>,
}

pub enum Stage {
    /// Secrets are being entered. It holds the first, while a second person enters theirs.
    Hiding(Option<Code>),
    Playing(Game),
}

#[derive(Debug, PartialEq)]
pub enum Computer {
    Idle,
    /// A guess that is submitted meanwhile is played after the computer's, with all that follows it.
    Thinking(JobId, Vec<DuelAction>),
    Failed(Failure),
}

#[derive(Clone, Debug, PartialEq)]
pub enum DuelAction {
    Choose(Opponent),
    Entry(EntryAction),
    HideAnyCode,
    /// Copy the guess of the row with this index.
    Reuse(usize),
    GiveUp,
    /// Ask the computer again, after its worker has failed.
    Retry,
}

/// The opponent and the rules that `#/duel?opponent=hard&preset=mastermind` names, if it does.
pub fn parse(query: &str) -> Result<(Option<Opponent>, link::GameLink), LinkError> {
    let (name, rest) = link::take_parameter(query, "opponent");
    let named = |name: String| Opponent::from_name(&name).ok_or(LinkError::BadOpponent(name));
    Ok((name.map(named).transpose()?, link::parse_game(&rest)?))
}

pub fn link(opponent: Opponent, setup: &Setup) -> String {
    let mut pairs = link::setup_pairs(setup);
    pairs.insert(0, ("opponent", opponent.name().to_owned()));
    link::write(Screen::Duel, &pairs)
}

impl Duel {
    pub fn new(setup: Setup, opponent: Opponent) -> Self {
        let (stage, entry) = (Stage::Hiding(None), Entry::new(&setup.rules));
        Self { setup, opponent, stage, entry, computer: Computer::Idle, invited: None }
    }

    /// The duel as it was left, or the start of another like it. The computer is not yet asked.
    pub fn restore(env: &mut Env) -> Self {
        match env.shelf.current(BOOKMARK).map(Self::of) {
            Some(duel) if duel.game().is_some_and(Game::is_over) => {
                Self::new(duel.setup, duel.opponent)
            }
            duel => duel.unwrap_or_else(|| Self::new(Setup::default(), Opponent::default())),
        }
    }

    fn of(game: Game) -> Self {
        let Mode::Duel(opponent) = game.mode else {
            return Self::new(Setup::default(), Opponent::default());
        };
        let mut duel = Self::new(Setup::from(&game), opponent);
        duel.stage = Stage::Playing(game);
        duel.take_seat();
        duel
    }

    pub fn game(&self) -> Option<&Game> {
        match &self.stage {
            Stage::Playing(game) => Some(game),
            Stage::Hiding(_) => None,
        }
    }

    /// The side that has the keypad.
    pub fn seat(&self) -> usize {
        match &self.stage {
            _ if self.opponent != Opponent::Person => 0,
            Stage::Hiding(first) => usize::from(first.is_some()),
            Stage::Playing(game) => game.turn().unwrap_or(0),
        }
    }

    /// Whether there is a game that leaving would interrupt.
    pub fn is_going(&self) -> bool {
        self.game().is_some_and(|game| !game.is_over())
    }

    pub fn open(&mut self, game: Game, env: &mut Env) {
        self.dismiss_computer(env);
        *self = Self::of(game);
        self.ask_computer(env);
    }

    /// Goes back to hiding the secrets. The old game stays saved if it has any guess.
    pub fn restart(&mut self, setup: Setup, env: &mut Env) {
        self.dismiss_computer(env);
        if let Some(game) = self.game() {
            env.shelf.discard(game);
            env.shelf.clear_current(BOOKMARK);
        }
        *self = Self::new(setup, self.invited.unwrap_or(self.opponent));
        env.announce(News::Duel);
    }

    pub fn bookmark(&self, env: &mut Env) {
        if let Some(game) = self.game() {
            env.shelf.set_current(BOOKMARK, game);
        }
    }

    /// Takes over what another tab has done in this game.
    pub fn catch_up(&mut self, env: &mut Env) {
        if let Some(game) = self.game().and_then(|game| env.shelf.newer(game)) {
            self.open(game, env);
        }
    }

    pub fn update(&mut self, action: DuelAction, env: &mut Env) {
        self.catch_up(env);
        let before = self.game().cloned();
        self.act(action, env);
        self.save(before, env);
    }

    /// Takes the computer's guess, unless it is not the one awaited.
    pub fn receive(&mut self, id: JobId, reply: &Result<Reply, Failure>, env: &mut Env) {
        let awaits = |duel: &Self| matches!(duel.computer, Computer::Thinking(job, _) if job == id);
        if awaits(self) {
            self.catch_up(env);
        }
        if !awaits(self) {
            return;
        }
        let before = self.game().cloned();
        let Computer::Thinking(_, queued) = std::mem::replace(&mut self.computer, Computer::Idle)
        else {
            return;
        };
        match (reply, &mut self.stage) {
            (Ok(Reply::Moved(Ok(guess))), Stage::Playing(game))
                if game.sides[1].round.check(guess).is_ok() =>
            {
                let _ = game.play(*guess);
                self.moved(env);
                queued.into_iter().for_each(|action| self.act(action, env));
            }
            (Err(failure), _) => self.computer = Computer::Failed(*failure),
            _ => self.computer = Computer::Failed(Failure::Crashed),
        }
        self.save(before, env);
    }

    /// Has the computer move, if it is its turn. It is sent its own rows, and no secret.
    pub fn ask_computer(&mut self, env: &mut Env) {
        if let (Opponent::Computer(level), Some(game)) = (self.opponent, self.game())
            && game.turn() == Some(1)
            && !matches!(self.computer, Computer::Thinking(..))
        {
            let (rules, clues) = (*game.rules(), game.sides[1].round.clues().to_vec());
            let seed = env.dice.bits();
            let job = env.start_job(Job::Move { rules, clues, level, seed });
            self.computer = Computer::Thinking(job, Vec::new());
        }
    }

    pub fn dismiss_computer(&mut self, env: &mut Env) {
        if let Computer::Thinking(..) = std::mem::replace(&mut self.computer, Computer::Idle) {
            env.effects.push(Effect::StopJob(Lane::Rival));
        }
    }

    fn act(&mut self, action: DuelAction, env: &mut Env) {
        let (seat, submits) = (self.seat(), action == DuelAction::Entry(EntryAction::Submit));
        match (action, &mut self.stage) {
            (DuelAction::Choose(opponent), Stage::Hiding(_)) => {
                *self = Self::new(self.setup, opponent);
            }
            (DuelAction::HideAnyCode, Stage::Hiding(_)) => {
                self.hide(self.setup.rules.random_secret(&mut env.dice), env);
            }
            (_, Stage::Playing(game)) if game.is_over() => {}
            (DuelAction::GiveUp, Stage::Playing(game)) => {
                game.sides[seat].round.give_up();
                if game.is_over() {
                    self.dismiss_computer(env);
                    self.moved(env);
                }
            }
            (DuelAction::Retry, _) => self.ask_computer(env),
            (action, _)
                if let Computer::Thinking(_, queued) = &mut self.computer
                    && (submits || !queued.is_empty()) =>
            {
                queued.push(action);
            }
            (DuelAction::Entry(EntryAction::Submit), _) => self.submit(env),
            (DuelAction::Entry(action), _) => self.entry.update(action),
            (DuelAction::Reuse(index), Stage::Playing(game)) => {
                if let Some(clue) = game.sides[seat].round.clues().get(index) {
                    self.entry.fill(self.setup.rules.format_code(&clue.guess));
                }
            }
            _ => {}
        }
    }

    fn submit(&mut self, env: &mut Env) {
        let (typed, rules, seat) = (self.entry.draft.symbols(), self.setup.rules, self.seat());
        if typed.is_empty() {
            return;
        }
        match &mut self.stage {
            Stage::Hiding(_) => match rules.parse_secret(&typed) {
                Ok(secret) => self.hide(secret, env),
                Err(error) => self.entry.refuse(error.into()),
            },
            Stage::Playing(game) if game.turn() != Some(seat) => self.ask_computer(env),
            Stage::Playing(game) => {
                match rules.parse_code(&typed).map_err(GuessError::from).and_then(|c| game.play(c))
                {
                    Ok(_) => {
                        self.entry.fill(String::new());
                        game.sides[seat].scratch = self.entry.scratch(&rules);
                        self.take_seat();
                        self.moved(env);
                    }
                    Err(error) => self.entry.refuse(error),
                }
            }
        }
    }

    fn hide(&mut self, secret: Code, env: &mut Env) {
        let (Stage::Hiding(first), rules) = (&self.stage, self.setup.rules) else { return };
        self.stage = if self.opponent == Opponent::Person && first.is_none() {
            Stage::Hiding(Some(secret))
        } else {
            // Each side's round holds the secret that the other has hidden.
            let mut game = env.new_game(Mode::Duel(self.opponent), self.setup);
            if first.is_some() {
                game.sides[0].round.switch_secret(secret);
            }
            let Ok(round) = Round::with_secret(rules, first.unwrap_or(secret)) else { return };
            game.sides.push(round.into());
            Stage::Playing(game)
        };
        self.entry = Entry::new(&rules);
        env.announce(News::Duel);
    }

    /// Each side has its own notes.
    fn take_seat(&mut self) {
        if let Some(game) = self.game() {
            self.entry = Entry::restore(game.rules(), &game.sides[self.seat()].scratch);
        }
    }

    fn moved(&mut self, env: &mut Env) {
        if let Stage::Playing(game) = &mut self.stage {
            game.time = env.host.now();
        }
        self.ask_computer(env);
        match self.computer {
            Computer::Idle => env.announce(News::Duel),
            // The player's row is said with the computer's, which would otherwise cut it off.
            _ => env.news = None,
        }
        env.effects.push(Effect::Reveal(Part::Board));
    }

    fn save(&mut self, before: Option<Game>, env: &mut Env) {
        let seat = self.seat();
        let Stage::Playing(game) = &mut self.stage else { return };
        game.sides[seat].scratch = self.entry.scratch(&self.setup.rules);
        if game.is_over() {
            game.sides.iter_mut().for_each(|side| side.scratch = Scratch::default());
        }
        if before.as_ref() != Some(game) {
            env.shelf.save(game);
            self.bookmark(env);
        }
    }
}
