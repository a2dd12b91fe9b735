//! What each action does.

use super::link::DuelLink;
use super::state::{BOOKMARK, Computer, Duel, DuelAction};
use crate::services::jobs::JobReply;
use crate::state::entry::EntryAction;
use crate::state::rules_choice::ChoiceAction;
use crate::state::{Env, Model};
use code_breaker::Event;
use code_breaker::game::{Game, GuessError, Opponent, Scratch};
use code_breaker::job::ChoosePlay;
use code_breaker::rules::Play;

impl Model for Duel {
    type Action = DuelAction;

    fn update(&mut self, action: DuelAction, env: &Env<DuelAction>) {
        // The computer's move was for the position before the other tab's.
        if self.take_over(env) && matches!(action, DuelAction::Moved(_)) {
            return;
        }
        if let DuelAction::Resume(id) = &action
            && let Some(game) = env.shelf.open(id).filter(|game| game.mode.opponent().is_some())
        {
            *self = Self::of(game);
            env.shelf.set_current(BOOKMARK, id);
            self.save_lobby(&env.shelf);
        }
        let (before, lobby) = (self.game().cloned(), (self.first_secret, self.hands.len()));
        self.act(action, env);
        if (self.first_secret, self.hands.len()) != lobby {
            self.save_lobby(&env.shelf);
        }
        self.save(before, env);
    }
}

impl Duel {
    /// Takes over what another tab has done in this game, and tells whether there was anything.
    fn take_over(&mut self, env: &Env<DuelAction>) -> bool {
        let Some(game) = self.game().and_then(|game| env.shelf.newer(game)) else { return false };
        *self = Self { choice: self.choice.clone(), invited: self.invited, ..Self::of(game) };
        self.ask_computer(env);
        true
    }

    fn follow(&mut self, DuelLink { opponent, items, game }: DuelLink, env: &Env<DuelAction>) {
        let names_a_duel = opponent.is_some() || items || game.names_rules;
        let opponent = opponent.unwrap_or(self.opponent);
        if names_a_duel
            && (opponent, items, &game.setup) != (self.opponent, self.with_items, &self.setup)
        {
            self.invited = Some((opponent, items));
            self.choose_rules(ChoiceAction::Choose(game.setup), env);
        }
    }

    /// Goes back to hiding the secrets. The old game stays saved if it has any guess.
    fn choose_rules(&mut self, action: ChoiceAction, env: &Env<DuelAction>) {
        // A link may be a slip, so it asks even before the first guess, and leaves the duel saved.
        let by_link = self.invited.is_some();
        let at_stake = match &self.game {
            None => self.first_secret.is_some(),
            Some(game) => game.in_progress() || by_link && !game.is_over(),
        };
        if let Some(setup) = self.choice.update(action.clone(), at_stake) {
            if let Some(game) = self.game() {
                if !by_link {
                    env.shelf.discard(game);
                }
                env.shelf.set_current(BOOKMARK, "");
            }
            let (opponent, with_items) = self.invited.unwrap_or((self.opponent, self.with_items));
            let last_hand = self.game().and_then(|game| Some(game.items.as_ref()?.hands[0]));
            *self = Self::new(setup, opponent, with_items);
            self.picked.extend(last_hand.into_iter().flatten());
            self.announce(env);
        } else if action == ChoiceAction::Cancel {
            self.invited = None;
        }
    }

    fn act(&mut self, action: DuelAction, env: &Env<DuelAction>) {
        let (seat, is_picking) = (self.seat(), self.is_picking());
        let is_computers_turn = self.computers_duty().is_some();
        let plays = matches!(
            action,
            DuelAction::Entry(EntryAction::Submit)
                | DuelAction::Play(_)
                | DuelAction::MoveAnywhere(_)
        );
        match (action, &mut self.game) {
            (DuelAction::Open(link), _) => {
                link.into_iter().for_each(|link| self.follow(link, env));
                self.ask_computer(env);
            }
            (DuelAction::Resume(_), _) => self.ask_computer(env),
            (DuelAction::Refresh, _) => {}
            (DuelAction::Leave, _) => self.computer = Computer::Idle,
            (DuelAction::Choice(action), _) => self.choose_rules(action, env),
            (DuelAction::Moved(reply), _) => self.hear_computer(reply, env),
            (DuelAction::Sheet(sheet), _) => self.sheet = sheet,
            (DuelAction::Choose(opponent), None) if opponent != self.opponent => {
                let picked = std::mem::take(&mut self.picked);
                *self = Self { picked, ..Self::new(self.setup.clone(), opponent, self.with_items) };
            }
            (DuelAction::WithItems(with_items), None) => {
                *self = Self::new(self.setup.clone(), self.opponent, with_items);
            }
            (DuelAction::Pick(item), _) => self.pick(item),
            (DuelAction::TakeHand, _) => self.take_hand(env),
            _ if is_picking => {}
            (DuelAction::HideAnyCode, None) => {
                let secret = self.setup.rules.random_secret(&mut env.dice.borrow_mut());
                self.hide(secret, env);
            }
            (_, Some(game)) if game.is_over() => {}
            (DuelAction::GiveUp, Some(game)) => {
                game.sides[seat].round.give_up();
                if game.is_over() {
                    self.computer = Computer::Idle;
                    self.moved(env);
                }
            }
            (DuelAction::Retry, _) => self.ask_computer(env),
            (action, _)
                if let Computer::Thinking { queued, .. } = &mut self.computer
                    && (plays || !queued.is_empty()) =>
            {
                queued.push(action);
            }
            // Its worker has failed, and nothing is played before its turn.
            _ if plays && is_computers_turn => self.ask_computer(env),
            (DuelAction::Entry(EntryAction::Submit), _) => self.submit(env),
            (DuelAction::Entry(action), _) => self.entry.update(action),
            (DuelAction::Play(play), _) => self.use_item(play, env),
            (DuelAction::MoveAnywhere(item), Some(game)) => {
                let hidden = game.hidden_by(game.turn().map_or(0, |caller| 1 - caller));
                let plays = self.setup.rules.uses_of(item, &hidden);
                let index = env.dice.borrow_mut().index(plays.len().max(1));
                plays.get(index).into_iter().for_each(|&play| self.use_item(play, env));
            }
            (DuelAction::Reuse(index), Some(game)) => {
                if let Some(clue) = game.sides[seat].round.events().get(index).and_then(Event::clue)
                {
                    self.entry.fill(self.setup.rules.format_code(&clue.guess));
                }
            }
            _ => {}
        }
    }

    fn submit(&mut self, env: &Env<DuelAction>) {
        let (typed, rules) = (self.entry.draft.symbols(), self.setup.rules.clone());
        let played = match &self.game {
            _ if self.awaits_defence() => return self.pass(env),
            _ if typed.is_empty() || self.chooser().is_some() => return,
            None => rules
                .parse_secret(&typed)
                .map(|code| self.hide(code, env))
                .map_err(GuessError::from),
            Some(_) => (rules.parse_code(&typed).map_err(GuessError::from))
                .and_then(|guess| self.make(Play::Call(guess), env)),
        };
        played.unwrap_or_else(|error| self.entry.refuse(error));
    }

    /// A second tap, or one that has waited for the computer, must not play the computer's items.
    fn use_item(&mut self, play: Play, env: &Env<DuelAction>) {
        let is_own = |game: &Game| play.item().is_none_or(|item| game.usable(0).contains(&item));
        if self.opponent == Opponent::Person || self.game().is_some_and(is_own) {
            _ = self.make(play, env);
        }
        self.sheet = None;
    }

    fn save(&mut self, before: Option<Game>, env: &Env<DuelAction>) {
        let seat = self.seat();
        let Some(game) = &mut self.game else { return };
        game.sides[seat].scratch = self.entry.scratch(&self.setup.rules);
        if game.is_over() {
            game.sides.iter_mut().for_each(|side| side.scratch = Scratch::default());
        }
        if before.as_ref() != Some(game) {
            env.shelf.save(game);
            env.shelf.set_current(BOOKMARK, &game.id);
        }
    }

    fn hear_computer(&mut self, reply: JobReply<ChoosePlay>, env: &Env<DuelAction>) {
        let Computer::Thinking { queued, .. } =
            std::mem::replace(&mut self.computer, Computer::Idle)
        else {
            return;
        };
        match reply {
            JobReply::Answer(Ok(Some(play))) if self.make(play, env).is_ok() => {}
            JobReply::Answer(Ok(None)) => self.pass(env),
            _ => return self.computer = Computer::Failed,
        }
        queued.into_iter().for_each(|action| self.act(action, env));
    }
}
