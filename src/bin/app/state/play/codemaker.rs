//! The codemakers that need a worker: the adversary, and the maker of puzzles.

use super::{Play, PlayAction};
use crate::state::hint::Failure;
use crate::state::lane::Lane;
use crate::state::{Effect, Env, News};
use code_breaker::Code;
use code_breaker::game::{Mode, Round};
use code_breaker::job::{Job, JobId, Reply};
use code_breaker::solver::has_puzzles;

#[derive(Clone, Debug, PartialEq)]
pub enum Codemaker {
    Ready,
    /// The adversary weighs a guess. What the player does meanwhile is done after its reply.
    Evading {
        job: JobId,
        guess: Code,
        queued: Vec<PlayAction>,
    },
    MakingPuzzle(JobId),
    /// These rules have no puzzle that can be proved.
    NoPuzzle,
    /// Without its worker the adversary keeps its last secret, and no puzzle is made.
    Failed(Failure),
}

impl Codemaker {
    pub fn job(&self) -> Option<JobId> {
        match *self {
            Self::Evading { job, .. } | Self::MakingPuzzle(job) => Some(job),
            _ => None,
        }
    }
}

impl Play {
    /// Has a puzzle made, if the game waits for one.
    pub(super) fn deal(&mut self, env: &mut Env) {
        if !self.is_open() && !self.game.is_over() {
            let (rules, seed) = (*self.game.rules(), env.dice.bits());
            self.codemaker = match has_puzzles(&rules) {
                true => Codemaker::MakingPuzzle(env.start_job(Job::Puzzle(rules, seed))),
                false => Codemaker::NoPuzzle,
            };
        }
    }

    pub(super) fn ask_adversary(&mut self, guess: Code, env: &mut Env) {
        let (round, seed) = (self.round(), env.dice.bits());
        let (clues, secret) = (round.clues().to_vec(), round.codemakers_secret());
        let job = env.start_job(Job::Evade { rules: *round.rules(), clues, guess, secret, seed });
        self.codemaker = Codemaker::Evading { job, guess, queued: Vec::new() };
    }

    pub(super) fn dismiss_codemaker(&mut self, env: &mut Env) {
        if self.codemaker.job().is_some() {
            env.effects.push(Effect::StopJob(Lane::Codemaker));
        }
    }

    pub(super) fn hear_codemaker(&mut self, reply: Result<Reply, Failure>, env: &mut Env) {
        if reply.as_ref().is_ok_and(|reply| !reply.is_last()) {
            return;
        }
        let next = reply.as_ref().map_or_else(|f| Codemaker::Failed(*f), |_| Codemaker::Ready);
        match (std::mem::replace(&mut self.codemaker, next), reply) {
            (Codemaker::Evading { guess, queued, .. }, reply) => {
                if let Ok(Reply::Evaded(secret)) = reply {
                    self.game.sides[0].round.switch_secret(secret);
                }
                self.play(guess, env);
                queued.into_iter().for_each(|action| self.act(action, env));
            }
            (_, Ok(Reply::Puzzle(puzzle))) if self.game.mode == Mode::Puzzle => {
                let rules = *self.game.rules();
                match puzzle.and_then(|(secret, given)| Round::puzzle(rules, secret, &given).ok()) {
                    Some(round) if round.given() > 0 => {
                        self.game.sides[0].round = round;
                        self.hint.moved(self.position(), env);
                        env.announce(News::NewGame);
                    }
                    _ => self.codemaker = Codemaker::NoPuzzle,
                }
            }
            _ => {}
        }
    }
}
