//! The course of a duel with items. In a turn the defender may use one, then the caller may, and
//! then comes the call.

use super::{Game, GuessError, Outcome, Side};
use crate::rules::{Code, Duty, Hand, Item, Play, Reply, Seat};

/// What a duel with items has besides its two rounds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Items {
    /// What each side picked.
    pub hands: [Hand; 2],
    /// The code that each side sought at the start.
    pub first_secrets: [Code; 2],
    plays: Vec<Play>,
    used: [Vec<Item>; 2],
    /// For each side, the item behind each of its round's events.
    causes: [Vec<Option<Item>>; 2],
    caller: Option<usize>,
    step: TurnStep,
}

/// How far a turn has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum TurnStep {
    Open,
    Defended,
    /// Only the call is left.
    Attacked,
    /// After Double, the defender chooses a position.
    Showing,
    /// So many of Double's calls are left.
    Doubled(u8),
}

impl Items {
    /// All that has been done, in its order.
    pub fn plays(&self) -> &[Play] {
        &self.plays
    }

    /// Whether a side has used an item.
    pub fn has_used(&self, side: usize, item: Item) -> bool {
        self.used[side].contains(&item)
    }

    /// The item behind each event of a side's round.
    pub fn causes(&self, side: usize) -> &[Option<Item>] {
        &self.causes[side]
    }

    pub(super) fn caller(&self) -> Option<usize> {
        self.caller
    }

    pub(super) fn call(
        &mut self,
        sides: &mut [Side],
        caller: usize,
        guess: Code,
    ) -> Result<Reply, GuessError> {
        if self.step == TurnStep::Showing {
            return Err(GuessError::NotNow);
        }
        let reply = sides[caller].round.play(guess)?;
        self.plays.push(Play::Call(guess));
        self.causes[caller].push(matches!(self.step, TurnStep::Doubled(_)).then_some(Item::Double));
        let outcome = |side: usize| sides[side].round.outcome();
        if self.step == TurnStep::Doubled(2) && outcome(caller).is_none() {
            self.step = TurnStep::Doubled(1);
            return Ok(reply);
        }
        // Double uses up guesses sooner, so one side can run out while the other goes on.
        let is_won = (0..2).any(|side| outcome(side) == Some(Outcome::Won));
        let may_call = |&side: &usize| outcome(side).is_none() && (!is_won || side > caller);
        (self.caller, self.step) =
            ([1 - caller, caller].into_iter().find(may_call), TurnStep::Open);
        Ok(reply)
    }
}

impl Game {
    /// Gives the two sides of a duel their items, before anything is played.
    pub fn deal(&mut self, hands: [Hand; 2]) {
        self.items = Some(Box::new(Items {
            hands,
            first_secrets: [0, 1].map(|side| self.sides[side].round.codemakers_secret()),
            plays: Vec::new(),
            used: Default::default(),
            causes: Default::default(),
            caller: Some(0),
            step: TurnStep::Open,
        }));
    }

    /// The code that a side of a duel hides, as it is now.
    pub fn hidden_by(&self, side: usize) -> Code {
        self.sides[1 - side].round.codemakers_secret()
    }

    /// The items that a side may use now.
    pub fn usable(&self, side: usize) -> Vec<Item> {
        let (Some(items), Some(caller)) = (&self.items, self.turn()) else { return Vec::new() };
        let is_usable = |&item: &Item| match item {
            _ if items.has_used(side, item) || item.is_defence() == (side == caller) => false,
            Item::Shuffle => items.step == TurnStep::Open,
            Item::Change => {
                items.step == TurnStep::Open
                    && !self.rules().uses_of(item, &self.hidden_by(side)).is_empty()
            }
            Item::Double if self.sides[side].round.guesses_left() == Some(1) => false,
            _ => matches!(items.step, TurnStep::Open | TurnStep::Defended),
        };
        items.hands[side].into_iter().filter(is_usable).collect()
    }

    /// What a side of a duel has to decide now. A defender need not be waited for.
    pub fn duty(&self, side: usize) -> Option<Duty> {
        let step = self.items.as_ref().map_or(TurnStep::Attacked, |items| items.step);
        match (side == self.turn()?, step) {
            (true, TurnStep::Showing) => None,
            (true, TurnStep::Doubled(calls)) => Some(Duty::Call(calls)),
            (true, _) => Some(Duty::Call(1)),
            (false, TurnStep::Showing) => Some(Duty::Show),
            (false, _) => (!self.usable(side).is_empty()).then_some(Duty::Defend),
        }
    }

    /// What a side of a duel knows, if it has anything to decide.
    pub fn seat(&self, side: usize) -> Option<Seat> {
        Some(Seat {
            duty: self.duty(side)?,
            rules: self.rules().clone(),
            own: self.sides[side].round.events(),
            rival: self.sides[1 - side].round.events(),
            hidden: self.hidden_by(side),
            usable: self.usable(side),
        })
    }

    /// Makes a play in a duel, for the side whose play it is. One that is refused changes nothing.
    pub fn make(&mut self, play: Play) -> Result<(), GuessError> {
        let caller = self.turn().ok_or(GuessError::Over)?;
        let (defender, rules) = (1 - caller, self.rules().clone());
        let (side, seeker, mut step) = match play {
            Play::Call(guess) => return self.play(guess).map(drop),
            Play::Double => (caller, caller, TurnStep::Showing),
            Play::Show(_) => (defender, defender, TurnStep::Doubled(2)),
            Play::HighLow | Play::Target(_) | Play::Slash => (caller, caller, TurnStep::Attacked),
            Play::Shuffle(_) | Play::Change(_) => (defender, caller, TurnStep::Defended),
        };
        let is_allowed = match play.item() {
            Some(item) => self.usable(side).contains(&item),
            None => self.duty(side) == Some(Duty::Show),
        };
        let Some(items) = self.items.as_mut().filter(|_| is_allowed) else {
            return Err(GuessError::NotNow);
        };
        if play != Play::Double {
            let round = &mut self.sides[seeker].round;
            let old = round.codemakers_secret();
            let (new, refusal) = match play {
                Play::Shuffle(code) => (code, GuessError::NotAShuffle),
                Play::Change(code) => (code, GuessError::NotAChange),
                _ => (old, GuessError::NotNow),
            };
            rules.check_secret(&new)?;
            round.add_aside(play.tells(&rules, &old).ok_or(refusal)?, new);
            items.causes[seeker].push(play.item().or(Some(Item::Double)));
        } else if self.sides[defender].round.outcome().is_some() {
            // A side that calls no more has no use for a digit.
            step = TurnStep::Doubled(2);
        }
        items.used[side].extend(play.item());
        items.plays.push(play);
        items.step = step;
        Ok(())
    }
}
