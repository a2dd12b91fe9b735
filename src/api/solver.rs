//! One method for each command.

use super::answers::{
    Diagnosis, Explanation, Hint, Puzzle, Review, Score, Simulation, Solution, Verification,
};
use super::{Error, ErrorKind, Game, Options, Position, memory::Memory};
use crate::analysis::{self, Games, Plan, ReviewUpdate, SimulationError};
use crate::proof::{self, TreeFile, Watch};
use crate::solver::candidates::survey::{Effort, Survey};
use crate::solver::shared::engine::Engine;
use crate::solver::{self, hint::check_events};
use crate::{HintError, Question, SolveError, reasons};
use std::sync::Arc;

/// Answers as the command line does, and keeps what it has proved for later calls.
///
/// It keeps about 250 MiB at most. Threads may share it, and so may its clones. An answer does not
/// depend on earlier calls or on the threads.
#[derive(Clone, Default)]
pub struct Solver {
    memory: Arc<Memory>,
    progress: Option<Arc<dyn Fn(f32) + Send + Sync>>,
}

impl Solver {
    /// A solver that knows nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// A clone that calls `progress` every few milliseconds, with the share of a step that is done.
    ///
    /// To abandon a call, `progress` may unwind. What the solver keeps stays sound.
    pub fn with_progress(&self, progress: impl Fn(f32) + Send + Sync + 'static) -> Self {
        Self { memory: self.memory.clone(), progress: Some(Arc::new(progress)) }
    }

    fn tell(&self, share: f32) {
        self.progress.iter().for_each(|progress| progress(share));
    }

    /// The reply to a guess.
    ///
    /// ```
    /// # use code_breaker::{Options, Solver};
    /// let score = Solver::new().score("957", "915", &Options::default())?;
    /// assert_eq!((score.hits, score.blows), (Some(1), Some(1)));
    /// # Ok::<(), code_breaker::Error>(())
    /// ```
    pub fn score(&self, secret: &str, guess: &str, options: &Options) -> Result<Score, Error> {
        let rules = options.rules()?;
        let refuse = |name, text, error| Error::input(format!("the {name} {text:?}: {error}"));
        let secret = rules.parse_secret(secret).map_err(|error| refuse("secret", secret, error))?;
        let guess = rules.parse_guess(guess).map_err(|error| refuse("guess", guess, error))?;
        Ok(Score::new(&rules, &rules.turn(&secret, &guess)))
    }

    /// The exact number of codes that fit, which is 0 for a contradiction.
    ///
    /// ```
    /// # use code_breaker::{Options, Solver};
    /// let options = Options::new([("preset", "mastermind")])?;
    /// assert_eq!(Solver::new().count("1122 1H0B", &options)?, 256);
    /// # Ok::<(), code_breaker::Error>(())
    /// ```
    pub fn count(&self, position: impl Into<Position>, options: &Options) -> Result<u128, Error> {
        let game = Game::of(position.into(), options)?;
        let Question { rules, events, budget, .. } = &game.question(options);
        check_events(rules, events).map_err(|error| self.refusal(&game, options, error))?;
        if let Some(count) = self.memory.board(rules, *budget).count(rules, events) {
            return Ok(count);
        }
        let effort = Effort::full(rules, budget.factor());
        let survey =
            Survey::take(&Engine::new(rules.clone()), events, 0, effort, &|it| self.tell(it));
        let cause =
            "the codes are too many to count exactly; try think-longer, or hint for an estimate";
        let count = Some(survey.count).filter(|count| count.is_exact());
        Ok(count.ok_or(Error::new(ErrorKind::TooLarge, cause))?.value())
    }

    /// The next guess.
    ///
    /// ```
    /// # use code_breaker::{Options, Solver};
    /// let hint = Solver::new().hint("123 0H1B\n789 0H1B", &Options::default())?;
    /// assert_eq!((hint.count, hint.guess.as_deref(), hint.basis), (96, Some("019"), "proven"));
    /// # Ok::<(), code_breaker::Error>(())
    /// ```
    pub fn hint(&self, position: impl Into<Position>, options: &Options) -> Result<Hint, Error> {
        let game = Game::of(position.into(), options)?;
        let question = game.question(options);
        let board = self.memory.board(&game.rules, question.budget);
        let report = board.report(&question, &|share| self.tell(share));
        Ok(Hint::new(&game, &report.map_err(|error| self.refusal(&game, options, error))?))
    }

    /// What each guess lost against best play, and its luck.
    ///
    /// ```
    /// # use code_breaker::{Options, Solver};
    /// let options = Options::new([("preset", "code-breaker"), ("waste-illegal", "yes")])?;
    /// let review = Solver::new().review("123 0H1B\n7890 0H0B\n789 0H1B", &options)?;
    /// let grades: Vec<_> = review.rows.iter().map(|row| row.grade).collect();
    /// assert_eq!(grades, ["best", "wasted", "good"]);
    /// # Ok::<(), code_breaker::Error>(())
    /// ```
    pub fn review(
        &self,
        position: impl Into<Position>,
        options: &Options,
    ) -> Result<Review, Error> {
        let game = Game::of(position.into(), options)?;
        let (rules, budget) = (&game.rules, options.choices.budget);
        let proofs = &self.memory.board(rules, budget).proofs;
        let rows =
            analysis::review_with(rules, &game.log.events(), budget, proofs, &mut |update| {
                if let ReviewUpdate::Progress(share) = update {
                    self.tell(share);
                }
            });
        Ok(Review::new(&game, &rows.map_err(|error| self.refusal(&game, options, error))?))
    }

    /// The [review](Self::review) of each game, in order. With the feature `threads` it uses all
    /// cores, or the option `threads`.
    pub fn review_many(
        &self,
        games: Vec<Position>,
        options: &Options,
    ) -> Vec<Result<Review, Error>> {
        let review = |game| self.review(game, options);
        #[cfg(feature = "threads")]
        if let Some(pool) = analysis::pool(options.threads()) {
            use rayon::prelude::*;
            return pool.install(|| games.into_par_iter().with_max_len(1).map(review).collect());
        }
        games.into_iter().map(review).collect()
    }

    /// What the rows make certain and why, in sentences.
    ///
    /// ```
    /// # use code_breaker::{Options, Solver};
    /// let told = Solver::new().explain("456 0H0B", &Options::default())?;
    /// assert_eq!(told.steps[0].text, "Row 1 has no right digit. So 4, 5 and 6 are not in the code.");
    /// let told = Solver::new().explain("456 0H0B", &Options::new([("language", "fr")])?)?;
    /// assert!(told.steps[0].text.contains("ligne"));
    /// # Ok::<(), code_breaker::Error>(())
    /// ```
    pub fn explain(
        &self,
        position: impl Into<Position>,
        options: &Options,
    ) -> Result<Explanation, Error> {
        let game = Game::of(position.into(), options)?;
        let steps =
            reasons::explain_with_pulse(&game.rules, &game.log.events(), &|| self.tell(0.0));
        let steps = steps.map_err(|error| self.refusal(&game, options, error))?;
        Ok(Explanation::new(&game, &steps, options.choices.language))
    }

    /// Rows that exactly one code fits. The option `seed`, which is 0 unless set, decides which.
    ///
    /// ```
    /// # use code_breaker::{Options, Solver};
    /// let (solver, options) = (Solver::new(), Options::new([("grade", "3"), ("seed", "7")])?);
    /// let puzzle = solver.puzzle(&options)?;
    /// assert_eq!(solver.hint(puzzle.transcript, &options)?.candidates, [puzzle.secret]);
    /// # Ok::<(), code_breaker::Error>(())
    /// ```
    pub fn puzzle(&self, options: &Options) -> Result<Puzzle, Error> {
        Puzzle::make(options, &|| self.tell(0.0))
    }

    /// Lets a strategy play every secret, or as many random ones as the option `games` says.
    ///
    /// ```
    /// # use code_breaker::{Options, Solver};
    /// let options = Options::new([("preset", "mastermind"), ("strategy", "minimax")])?;
    /// let knuth = Solver::new().simulate(&options)?;
    /// assert_eq!((knuth.games, knuth.total, knuth.worst), (1296, 5801, 5));
    /// # Ok::<(), code_breaker::Error>(())
    /// ```
    pub fn simulate(&self, options: &Options) -> Result<Simulation, Error> {
        let (rules, choices) = (options.rules()?, &options.choices);
        let opening = choices.opening.as_deref().map(|text| rules.parse_code(text)).transpose();
        let plan = Plan {
            possible_only: choices.possible_only,
            opening: opening.map_err(SimulationError::Opening)?,
            games: choices.games.map_or(Games::All, |games| Games::Random(games.get().into())),
            seed: choices.seed,
            ..Plan::new(rules, choices.strategy)
        };
        let games = plan.game_count()? as f32;
        let tally =
            analysis::simulate(&plan, options.threads(), &|done| self.tell(done as f32 / games))?;
        Ok(Simulation::new(&plan, &tally))
    }

    /// The proven best way to play on, with its tree. It takes as long as the proof does.
    ///
    /// ```
    /// # use code_breaker::{Options, Solver};
    /// let best = Solver::new().solve("", &Options::default())?;
    /// assert_eq!((best.games, best.total, best.proven), (720, 3575, true));
    /// assert_eq!(Solver::new().verify(&best.tree, &Options::default())?.total, 3575);
    /// # Ok::<(), code_breaker::Error>(())
    /// ```
    pub fn solve(
        &self,
        position: impl Into<Position>,
        options: &Options,
    ) -> Result<Solution, Error> {
        let game = Game::of(position.into(), options)?;
        let (question, settings) = (game.question(options), options.settings(&game.rules)?);
        let watch = Watch { report: &|status| self.tell(status.done), pulse: &|it| self.tell(it) };
        let found = proof::solve_watched(&question, settings, None, watch);
        let best = match found.and_then(|found| found.ok_or(SolveError::Inconsistent)) {
            Err(SolveError::Position(error)) => return Err(self.refusal(&game, options, error)),
            found => found?,
        };
        let answer = Solution::new(&game.rules, &best, settings);
        let file = TreeFile { rules: game.rules, events: question.events, tree: best.tree };
        Ok(Solution { tree: file.to_json(), ..answer })
    }

    /// Plays the text of a tree file against every secret; see [`Self::solve`]. One in Knuth's
    /// notation takes its rules from the options.
    pub fn verify(&self, tree: &str, options: &Options) -> Result<Verification, Error> {
        Ok(Verification::new(&options.tree_of(tree.as_bytes())?.verify()?))
    }

    fn refusal(&self, game: &Game, options: &Options, error: HintError) -> Error {
        let mut refusal = game.locate(error);
        if error == HintError::Contradiction {
            let found = solver::diagnose(&game.question(options), &mut |share| self.tell(share));
            refusal.diagnosis = found.ok().map(|found| Box::new(Diagnosis::new(game, &found)));
        }
        refusal
    }
}
