//! Puzzles that a worker has to make, to look up or to check.

use super::{Env, Made, Making, Puzzles, PuzzlesAction, Supply};
use crate::services::jobs::JobReply;
use crate::services::keys::PUZZLE_SUPPLY;
use crate::state::puzzle::{self, PuzzleKind};
use crate::state::setup::Setup;
use crate::state::{link, route};
use code_breaker::dice::digest;
use code_breaker::game::{Date, Game, Mode, Round};
use code_breaker::job::{CheckPuzzle, FetchPuzzle, MakePuzzle, SetPuzzle};
use code_breaker::puzzles::{Aim, Puzzle};
use code_breaker::solver::has_puzzles;
use code_breaker::{Code, Turn};

/// It names the last puzzle that was made to fit the rating, which comes back until it has ended.
const RATED: &str = "rated";

impl Puzzles {
    pub(super) fn set_supply(&mut self, supply: Supply, env: &Env) {
        self.supply = supply;
        env.shelf.save_in_tab(PUZZLE_SUPPLY, &supply);
    }

    pub(super) fn make(&mut self, setup: Setup, supply: Supply, env: &Env) {
        let (rules, seed) = (setup.rules.clone(), env.seed());
        self.set_supply(supply, env);
        if supply == Supply::Rated
            && let Some(begun) = env.shelf.current(RATED)
            && !begun.is_over()
            && Setup::from(&begun) == setup
            && self.resume(&begun.id, env)
        {
            return;
        }
        self.show(env.new_game(Mode::Puzzle, setup), env);
        if !has_puzzles(&rules) {
            return self.making = Making::NoPuzzle;
        }
        let aim = match supply {
            Supply::Rated => {
                Some(Aim::Rating(self.progress.ratings.now().aim(&mut env.dice.borrow_mut())))
            }
            Supply::Aimed(aim) => Some(aim),
            Supply::Ungraded => None,
        };
        let env = env.map(PuzzlesAction::Made);
        let task = match aim {
            Some(aim) => env.start(SetPuzzle { rules, aim, seed }, Made::Graded),
            None => env.start(MakePuzzle { rules, seed }, Made::Ungraded),
        };
        (self.making, self.task) = (Making::Busy, Some(task));
    }

    /// The empty board has the puzzle's id, so that the address names the day meanwhile.
    pub(super) fn fetch(&mut self, day: Date, env: &Env) {
        let id = PuzzleKind::Day(day).id(0);
        self.show(Game { id, ..env.new_game(Mode::Puzzle, self.solo.setup()) }, env);
        let job = FetchPuzzle { julian_day: day.to_julian_day() };
        self.making = Making::Busy;
        self.task = Some(env.map(PuzzlesAction::Made).start(job, Made::Fetched));
    }

    pub(super) fn check(&mut self, setup: Setup, clues: Vec<Turn>, env: &Env) {
        let job = CheckPuzzle { rules: setup.rules.clone(), clues };
        self.show(env.new_game(Mode::Puzzle, setup), env);
        self.making = Making::Checking;
        self.task = Some(env.map(PuzzlesAction::Made).start(job, Made::Checked));
    }

    pub(super) fn take_made(&mut self, made: Made, env: &Env) {
        use JobReply::Answer;
        let setup = self.solo.setup();
        let is_rated = matches!(made, Made::Graded(_)) && self.supply == Supply::Rated;
        match made {
            Made::Graded(Answer(Some(puzzle))) | Made::Checked(Answer(Some(puzzle))) => {
                let Puzzle { secret, guesses, grade, rating, .. } = puzzle;
                self.deal(PuzzleKind::Endless(grade), secret, &guesses, Some(rating), env);
                if is_rated {
                    env.shelf.set_current(RATED, &self.solo.game.id);
                }
            }
            Made::Fetched(Answer(Some(puzzle))) => self.set(self.solo.game.id.clone(), puzzle, env),
            // Some boards have no puzzle of some grades. The board's head then names none.
            Made::Graded(Answer(None)) => self.make(setup, Supply::Ungraded, env),
            Made::Ungraded(Answer(Some((secret, guesses)))) => {
                self.deal(PuzzleKind::Ungraded, secret, &guesses, None, env);
            }
            Made::Checked(Answer(None)) if has_puzzles(&setup.rules) => {
                self.making = Making::NotOne
            }
            Made::Ungraded(Answer(None)) | Made::Checked(Answer(None)) => {
                self.making = Making::NoPuzzle
            }
            _ => self.making = Making::Failed,
        }
    }

    /// The id comes from the rows, so a link to a puzzle finds the game that was played on it.
    fn deal(
        &mut self,
        kind: PuzzleKind,
        secret: Code,
        guesses: &[Code],
        rating: Option<u16>,
        env: &Env,
    ) {
        let setup = self.solo.setup();
        let round = Round::puzzle(setup.rules, secret, guesses).ok();
        let Some(round) = round.filter(|round| round.given() > 0) else {
            return self.making = Making::NoPuzzle;
        };
        let game = Game::new(String::new(), Mode::Puzzle, setup.colours, env.clock.now(), round);
        let address = [link::FRONT_DOOR, &route::query(&puzzle::pairs(&game))].concat();
        let [id, ungraded] =
            [kind, PuzzleKind::Ungraded].map(|it| it.id(digest(address.as_bytes())));
        // A link gives a grade even to a puzzle that was made without one.
        if !self.resume(&id, env) && !self.resume(&ungraded, env) {
            self.show(Game { id, rating, ..game }, env);
        }
    }
}
