//! The computer's side of a duel. It is sent what its seat knows, and never the code that it seeks.

use super::state::{Duel, DuelAction};
use crate::services::jobs::{Reply, Task};
use crate::state::Env;
use code_breaker::dice::digest;
use code_breaker::game::Opponent;
use code_breaker::job::Move;
use code_breaker::rules::Duty;

pub enum Computer {
    Idle,
    /// A guess that is submitted meanwhile is played after the computer's, with all that follows it.
    Thinking {
        queued: Vec<DuelAction>,
        _task: Task,
    },
    Failed,
}

impl Duel {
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

    pub fn ask_computer(&mut self, env: &Env<DuelAction>) {
        if let (Opponent::Computer(difficulty), Some(game)) = (self.opponent, self.game())
            && let Some(seat) = self.computers_duty().and_then(|_| game.seat(1))
            && !matches!(self.computer, Computer::Thinking { .. })
        {
            // The same after a reload, or the player could ask until the computer declined to defend.
            let seed = digest(game.id.as_bytes());
            let _task = env.start(Move { seat, difficulty, seed }, DuelAction::Moved);
            self.computer = Computer::Thinking { queued: Vec::new(), _task };
        }
    }

    pub(super) fn hear_computer(&mut self, reply: Reply<Move>, env: &Env<DuelAction>) {
        let Computer::Thinking { queued, .. } =
            std::mem::replace(&mut self.computer, Computer::Idle)
        else {
            return;
        };
        match reply {
            Reply::Answer(Ok(Some(play))) if self.make(play, env).is_ok() => {}
            Reply::Answer(Ok(None)) => self.pass(env),
            _ => return self.computer = Computer::Failed,
        }
        queued.into_iter().for_each(|action| self.act(action, env));
    }
}
