//! The adversary, which is the one codemaker that needs a worker.

use super::{Solo, SoloAction};
use crate::services::jobs::{JobReply, Task};
use crate::state::Env;
use code_breaker::Code;
use code_breaker::job::Evade;

pub enum Codemaker {
    Ready,
    /// The adversary weighs a guess. What the player does meanwhile is done after its reply.
    Evading {
        guess: Code,
        queued: Vec<SoloAction>,
        _task: Task,
    },
    /// Without its worker the adversary keeps its last secret.
    Failed,
}

impl Solo {
    pub(super) fn ask_adversary(&mut self, guess: Code, env: &Env<SoloAction>) {
        let round = self.round();
        let (clues, secret) = (round.clues().to_vec(), round.codemakers_secret());
        let job = Evade { rules: round.rules().clone(), clues, guess, secret, seed: env.seed() };
        let _task = env.start(job, SoloAction::Evaded);
        self.codemaker = Codemaker::Evading { guess, queued: Vec::new(), _task };
    }

    pub(super) fn hear_adversary(&mut self, reply: JobReply<Evade>, env: &Env<SoloAction>) {
        let asked = std::mem::replace(&mut self.codemaker, Codemaker::Ready);
        let Codemaker::Evading { guess, queued, .. } = asked else { return };
        match reply {
            JobReply::Answer(secret) => self.game.sides[0].round.switch_secret(secret),
            _ => self.codemaker = Codemaker::Failed,
        }
        self.play(guess, env);
        queued.into_iter().for_each(|action| self.act(action, env));
    }
}
