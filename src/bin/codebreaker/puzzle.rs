//! `codebreaker puzzle`: rows that exactly one code fits.

use crate::args;
use crate::console::{notice, say, say_json};
use crate::failure::Failure;
use code_breaker::Solver;

pub fn run(args: &args::PuzzleArgs) -> Result<(), Failure> {
    let mut options = args.rules.options()?;
    (options.choices.grade, options.choices.technique) = (args.grade, args.technique);
    options.choices.seed = args::seed(args.seed, true)?;
    let puzzle = Solver::new().puzzle(&options)?;
    if args.json {
        return say_json(puzzle);
    }
    notice(format_args!("note: seed {}, generator {}", puzzle.seed, puzzle.generator));
    say(puzzle.transcript.trim_end())
}
