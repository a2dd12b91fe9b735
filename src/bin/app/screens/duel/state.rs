//! What a duel holds, and whose move it is.

use super::link::DuelLink;
use crate::services::jobs::{JobReply, Task};
use crate::state::entry::{EntryAction, RowEntry};
use crate::state::rules_choice::{ChoiceAction, RulesChoice};
use crate::state::setup::Setup;
use code_breaker::Code;
use code_breaker::game::{Game, Mode, Opponent};
use code_breaker::job::ChoosePlay;
use code_breaker::rules::{Duty, Hand, Item, Play};

pub const BOOKMARK: &str = "duel";

pub struct Duel {
    /// The rules and the opponent of the game, or of the one that is being set up.
    pub setup: Setup,
    pub opponent: Opponent,
    pub with_items: bool,
    /// There is none while the secrets are being hidden.
    pub game: Option<Game>,
    /// The first of two people's secrets, until the second is hidden.
    pub first_secret: Option<Code>,
    /// Before the game: the items of each side that has picked, and those of the next so far.
    pub hands: Vec<Hand>,
    pub picked: Vec<Item>,
    /// The secret that is being hidden, or the guess of whoever is at the keypad.
    pub entry: RowEntry,
    pub computer: Computer,
    /// This turn's defender has declined to move its code.
    pub has_passed: bool,
    pub sheet: Option<ItemDialog>,
    pub choice: RulesChoice,
    /// The opponent and the items that a link names, until the player agrees to leave the game.
    pub invited: Option<(Opponent, bool)>,
    /// How many of each side's events a screen reader has been told.
    pub told: [usize; 2],
}

pub enum Computer {
    Idle,
    /// A guess that is submitted meanwhile is played after the computer's, with all that follows it.
    Thinking {
        queued: Vec<DuelAction>,
        _task: Task,
    },
    Failed,
}

/// What the items' dialog shows.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ItemDialog {
    Hands,
    /// An item that needs a digit or a code.
    Using(Item),
}

pub enum DuelAction {
    /// Show what a link names, or without one the duel as it is.
    Open(Option<DuelLink>),
    /// Go on with the saved duel that has this id.
    Resume(String),
    /// Another tab may have moved.
    Refresh,
    Leave,
    Choice(ChoiceAction),
    Choose(Opponent),
    WithItems(bool),
    Pick(Item),
    TakeHand,
    Entry(EntryAction),
    HideAnyCode,
    Sheet(Option<ItemDialog>),
    Play(Play),
    /// Use Shuffle or Change, to a random code.
    MoveAnywhere(Item),
    /// Copy the guess of the event with this index.
    Reuse(usize),
    GiveUp,
    /// Ask the computer again, after its worker has failed.
    Retry,
    Moved(JobReply<ChoosePlay>),
}

impl Duel {
    pub fn new(setup: Setup, opponent: Opponent, with_items: bool) -> Self {
        Self {
            setup: setup.clone(),
            opponent,
            with_items: with_items && setup.rules.allows_items(),
            game: None,
            first_secret: None,
            hands: Vec::new(),
            picked: Vec::new(),
            entry: RowEntry::new(&setup.rules),
            computer: Computer::Idle,
            has_passed: false,
            sheet: None,
            choice: RulesChoice::default(),
            invited: None,
            told: [0; 2],
        }
    }

    pub fn of(game: Game) -> Self {
        let Some(opponent) = game.mode.opponent() else {
            return Self::new(Setup::default(), Opponent::default(), false);
        };
        let mut duel = Self::new(Setup::from(&game), opponent, game.items.is_some());
        (duel.told, duel.game) = (lines(&game), Some(game));
        duel.take_seat();
        duel
    }

    pub fn mode(&self) -> Mode {
        if self.with_items { Mode::ItemDuel(self.opponent) } else { Mode::Duel(self.opponent) }
    }

    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn is_picking(&self) -> bool {
        self.with_items && self.game().is_none() && self.hands.len() < 2
    }

    /// The side that has the keypad.
    pub fn seat(&self) -> usize {
        match &self.game {
            _ if self.opponent != Opponent::Person => 0,
            None if self.is_picking() => self.hands.len(),
            None => usize::from(self.first_secret.is_some()),
            Some(game) => game.turn().unwrap_or(0),
        }
    }

    /// Whether there is a game that leaving would interrupt.
    pub fn is_going(&self) -> bool {
        self.game().is_some_and(|game| !game.is_over())
    }

    /// The person who has to choose the position that Double shows.
    pub fn chooser(&self) -> Option<usize> {
        let people = if self.opponent == Opponent::Person { 2 } else { 1 };
        (0..people).find(|&side| self.game().and_then(|game| game.duty(side)) == Some(Duty::Show))
    }

    /// Whether the computer's turn waits for the player, who may move their code first.
    pub fn awaits_defence(&self) -> bool {
        let may_defend = self.game().is_some_and(|game| game.duty(0) == Some(Duty::Defend));
        may_defend && self.opponent != Opponent::Person && !self.has_passed
    }

    /// What the computer has to decide before anyone else can play.
    pub fn computers_duty(&self) -> Option<Duty> {
        let duty = self.game()?.duty(1).filter(|_| self.opponent != Opponent::Person)?;
        let has_declined = duty == Duty::Defend && self.has_passed;
        (!has_declined && !self.awaits_defence()).then_some(duty)
    }

    /// Each side has its own notes.
    pub(super) fn take_seat(&mut self) {
        if let Some(game) = self.game() {
            self.entry = RowEntry::restore(game.rules(), &game.sides[self.seat()].scratch);
        }
    }
}

/// How many events each side has.
pub fn lines(game: &Game) -> [usize; 2] {
    [0, 1].map(|side| game.sides[side].round.events().len())
}
