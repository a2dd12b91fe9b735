//! `codebreaker simulate`: how many guesses a strategy takes.

use crate::console::{StatusBar, say, say_json};
use crate::failure::Failure;
use crate::{args, panel};
use code_breaker::answers::Simulation;
use code_breaker::notation::in_words;
use code_breaker::{Rules, Strategy};
use std::num::NonZeroU32;

/// The width of the histogram's longest bar.
const BAR: u64 = 40;

pub fn run(args: &args::SimulateArgs) -> Result<(), Failure> {
    let mut options = args.rules.options()?;
    let args::SolverFlags { strategy, possible_only } = args.solver;
    let by_chance = args.games.is_some() || strategy == Strategy::Random;
    let choices = &mut options.choices;
    (choices.strategy, choices.possible_only) = (strategy, possible_only);
    (choices.opening, choices.games) = (args.opening.clone(), args.games.and_then(NonZeroU32::new));
    (choices.seed, choices.threads) =
        (args::seed(args.seed, by_chance)?, args.threads.map(usize::from));
    let played = StatusBar::new("Playing").solver().simulate(&options)?;
    if args.json {
        return say_json(played);
    }
    let repeat = by_chance.then(|| format!("\nRepeat this run with --seed {}.", played.seed));
    say(describe(&options.rules()?, strategy, &played) + &repeat.unwrap_or_default())
}

fn describe(rules: &Rules, strategy: Strategy, played: &Simulation) -> String {
    let tally = panel::tally(played.games, played.total, played.worst);
    let mut lines = vec![format!("{} played {tally}", strategy.name())];
    lines.extend(rules.max_guesses().map(|limit| {
        format!("{} went past the limit of {limit}.", in_words(played.over_limit as usize, "game"))
    }));
    lines.push("\nGuesses    Games".to_owned());
    let most = played.histogram.iter().copied().max().unwrap_or(1);
    let rows = played.histogram.iter().zip(1..).skip_while(|&(&games, _)| games == 0);
    lines.extend(rows.map(|(games, guesses)| {
        let bar = "█".repeat((games * BAR).div_ceil(most) as usize);
        format!("{guesses:>7} {games:>8} {bar}").trim_end().to_owned()
    }));
    lines.join("\n")
}
