//! How a finished game went: against par, and beside the player's other games.

use super::cache::{self, Cache, Figure};
use super::day::day_of;
use super::puzzle;
use super::setup::Setup;
use super::skill::Skill;
use super::streak::streak;
use super::tally::{GameTally, is_fair};
use super::{Env, Model};
use crate::services::jobs::{JobReply, Task};
use code_breaker::analysis::ReviewRow;
use code_breaker::game::{Game, Mode};
use code_breaker::job::{GradeGame, Graded};

/// The result is on screen before thousands of games are read.
const COUNT_AFTER_MS: u32 = 30;
/// The streaks at which a backup is offered: sooner, against interrupting a first visit.
const DAYS_WORTH_KEEPING: usize = 2;
const WINS_WORTH_KEEPING: usize = 5;

pub struct ResultStats {
    game: Game,
    /// The guesses that the solver needs on average.
    pub par: Option<Figure>,
    pub skill: Option<Skill>,
    /// The finished games of this mode and, but for puzzles, these rules.
    pub tally: Option<GameTally>,
    verdicts: Vec<Option<ReviewRow>>,
    grading: Option<Task>,
    counting: Option<Task>,
}

pub enum StandingAction {
    Count,
    Graded(JobReply<GradeGame>),
}

impl ResultStats {
    pub fn open(game: Game, env: &Env<StandingAction>) -> Self {
        let verdicts = vec![None; game.round().clues().len()];
        let job = cache::grading(Setup::for_solver(&game).rules, game.round().events(), &env.shelf);
        let graded = game.mode != Mode::Puzzle && !verdicts.is_empty();
        let par = Cache::load(&env.shelf).get_figure(&par_key(&game));
        let par = par.filter(|_| has_par(game.mode));
        let grading = graded.then(|| env.start(job, StandingAction::Graded));
        let counting = Some(env.after(COUNT_AFTER_MS, || StandingAction::Count));
        Self { game, par, skill: None, tally: None, verdicts, grading, counting }
    }

    pub fn is_busy(&self) -> bool {
        self.grading.is_some() || self.counting.is_some()
    }

    fn count(&mut self, env: &Env<StandingAction>) {
        let (own, mut tally) = (&self.game, GameTally::default());
        // The ladder and the days change their boards, and their puzzles count together.
        let is_alike = |game: &&Game| {
            let is_on_board = own.mode == Mode::Puzzle || game.rules() == own.rules();
            let counts = game.is_over() && puzzle::attempt(game) == 1;
            counts && is_on_board && game.mode.name() == own.mode.name()
        };
        for game in env.shelf.games().0.iter().rev().filter(is_alike) {
            tally.add(game, own.mode != Mode::Puzzle);
        }
        let is_daily = day_of(own).is_some();
        if is_daily {
            tally.streak = streak(env);
        }
        if tally.streak >= if is_daily { DAYS_WORTH_KEEPING } else { WINS_WORTH_KEEPING } {
            env.shelf.offer_backup();
        }
        (self.tally, self.counting) = (Some(tally), None);
    }

    fn sum_up(&mut self, env: &Env<StandingAction>) {
        let Some(rows) = self.verdicts.iter().copied().collect::<Option<Vec<_>>>() else { return };
        self.skill = Skill::of(&rows);
        if let Some(first) = rows.first().filter(|_| has_par(self.game.mode) && self.par.is_none())
        {
            let par = Figure { guesses: first.expected, exact: first.exact };
            Cache::load(&env.shelf).set_figure(par_key(&self.game), par, &env.shelf);
            self.par = Some(par);
        }
    }
}

/// A duel is played against the other side.
pub fn has_par(mode: Mode) -> bool {
    is_fair(mode) && mode.opponent().is_none()
}

fn par_key(game: &Game) -> String {
    cache::board_key("par", game.rules())
}

impl Model for ResultStats {
    type Action = StandingAction;

    fn update(&mut self, action: StandingAction, env: &Env<StandingAction>) {
        match action {
            StandingAction::Count => self.count(env),
            StandingAction::Graded(JobReply::News(graded)) => fill_in(&mut self.verdicts, graded),
            StandingAction::Graded(JobReply::Answer(Ok(proofs))) => {
                self.grading = None;
                cache::save_proofs(self.game.rules(), &proofs, &env.shelf);
                self.sum_up(env);
            }
            // Without a worker the result stands all the same, and the review names the cause.
            StandingAction::Graded(_) => self.grading = None,
        }
    }
}

/// Puts the rows that have been graded in their places.
pub fn fill_in(verdicts: &mut [Option<ReviewRow>], Graded { rows, .. }: Graded) {
    for (index, row) in rows {
        if let Some(verdict) = verdicts.get_mut(index) {
            *verdict = Some(row);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::services::clock::Clock;
    use crate::services::jobs::JobError;
    use crate::state::testing::{DAY, Page, Tab, code};
    use code_breaker::Preset;
    use code_breaker::game::{Round, daily};
    use std::rc::Rc;

    /// Ends and saves a game against 427, a moment after the last. Without a win it is given up.
    fn finish(tab: &Rc<Tab>, mode: Mode, guesses: &[&str]) -> Page<ResultStats> {
        tab.device.now.update(|now| now + 1);
        tab.make(|env| {
            let id = match mode {
                Mode::Daily(day) => daily::id(day, Preset::default()),
                _ => env.clock.now().to_string(),
            };
            let mut game = env.set_game(id, mode, Setup::default(), code("427"));
            for guess in guesses {
                game.play(code(guess)).unwrap();
            }
            game.sides[0].round.give_up();
            env.shelf.save(&game);
            ResultStats::open(game, env)
        })
    }

    fn tally(page: &Page<ResultStats>) -> GameTally {
        page.send(StandingAction::Count);
        page.state().tally.clone().unwrap()
    }

    #[test]
    fn par_is_the_solvers_average_and_the_next_result_has_it_at_once() {
        let tab = Tab::new();
        let first = finish(&tab, Mode::Classic, &["427"]);
        assert_eq!((first.state().par, first.state().is_busy()), (None, true));
        first.run(StandingAction::Count);
        assert_eq!(first.state().skill, Some(Skill { score: 100, exact: true }));
        assert!(!first.state().is_busy());
        for page in [first, finish(&tab, Mode::Classic, &["123", "427"])] {
            let Figure { guesses, exact } = page.state().par.unwrap();
            assert!(exact && (guesses - 3575.0 / 720.0).abs() < cache::UNIT, "{guesses}");
        }
    }

    #[test]
    fn the_adversary_has_a_skill_score_but_no_par() {
        let tab = Tab::new();
        finish(&tab, Mode::Classic, &["427"]).jobs.settle();
        let page = finish(&tab, Mode::Adversary, &["123"]);
        page.jobs.settle();
        assert_eq!((page.state().par, page.state().skill.is_some()), (None, true));
    }

    #[test]
    fn the_tally_has_the_games_of_the_same_mode_and_a_loss_ends_the_streak() {
        let tab = Tab::new();
        finish(&tab, Mode::Classic, &["427"]);
        let lost = tally(&finish(&tab, Mode::Classic, &["123"]));
        assert_eq!((lost.played, lost.streak), (2, 0));
        finish(&tab, Mode::Classic, &["123", "456", "427"]);
        finish(&tab, Mode::Adversary, &["123"]);
        let won = tally(&finish(&tab, Mode::Classic, &["123", "789", "427"]));
        assert_eq!((won.played, won.streak, won.histogram), (4, 2, vec![1, 0, 2]));
    }

    #[test]
    fn the_ladders_streak_goes_on_when_its_board_changes() {
        let (tab, ladder) = (Tab::new(), code_breaker::puzzles::ladder());
        let other = ladder.iter().find(|rung| rung.puzzle.rules != ladder[0].puzzle.rules).unwrap();
        let streaks = [(1, &ladder[0].puzzle), (2, &other.puzzle)].map(|(number, puzzle)| {
            let round =
                Round::puzzle(puzzle.rules.clone(), puzzle.secret, &puzzle.guesses).unwrap();
            let mut game =
                Game::new(format!("ladder-{number}-1"), Mode::Puzzle, false, number, round);
            game.play(puzzle.secret).unwrap();
            let page = tab.make(|env| {
                env.shelf.save(&game);
                ResultStats::open(game, env)
            });
            tally(&page).streak
        });
        assert_eq!(streaks, [1, 2]);
    }

    #[test]
    fn a_backup_is_offered_once_there_is_a_streak_and_then_never_again() {
        let tab = Tab::new();
        let offers = [0, 1, 1].map(|days| {
            tab.device.now.update(|now| now + days * DAY);
            let page = finish(&tab, Mode::Daily(tab.date(tab.now())), &["427"]);
            tally(&page);
            page.services.shelf.offering_backup.get()
        });
        assert_eq!(offers, [false, true, false]);
    }

    #[test]
    fn the_daily_streak_counts_days_and_not_wins() {
        let tab = Tab::new();
        let streaks = [0, 1, 2].map(|days| {
            tab.device.now.update(|now| now + days * DAY);
            let today = tab.date(tab.now());
            tally(&finish(&tab, Mode::Daily(today), &["427"])).streak
        });
        assert_eq!(streaks, [1, 2, 1]);
    }

    #[test]
    fn without_a_guess_or_a_worker_there_is_neither_par_nor_skill() {
        let unplayed = finish(&Tab::new(), Mode::Classic, &[]);
        let ungraded = finish(&Tab::new(), Mode::Classic, &["427"]);
        ungraded.jobs.fail(JobError::NoWorker);
        for page in [unplayed, ungraded] {
            assert_eq!(tally(&page).played, 1);
            let standing = page.state();
            assert_eq!((standing.par, standing.skill, standing.is_busy()), (None, None, false));
        }
    }
}
