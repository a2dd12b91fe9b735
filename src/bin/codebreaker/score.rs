//! `codebreaker score`: the feedback for one guess.

use crate::args;
use crate::console::{say, say_json};
use crate::failure::Failure;
use code_breaker::Solver;
use code_breaker::notation::in_words;

pub fn run(args: &args::ScoreArgs) -> Result<(), Failure> {
    let score = Solver::new().score(&args.secret, &args.guess, &args.rules.options()?)?;
    if args.json {
        return say_json(score);
    }
    let counts = [(score.hits, "hit"), (score.blows, "blow")];
    let counts = counts.into_iter().filter_map(|(count, noun)| Some(in_words(count?.into(), noun)));
    say(score.reply.unwrap_or_else(|| Vec::from_iter(counts).join(", ")))
}
