//! `codebreaker hint`: the next guess in a game that was written down.

use crate::console::{say, say_json};
use crate::failure::Failure;
use crate::{args, batch, diagnosis, panel, transcript};
use code_breaker::i18n::t;
use code_breaker::{Solver, Strategy, answers};

pub fn run(args: &args::HintArgs) -> Result<(), Failure> {
    let (lang, budget) = (args.language.language, args.budget.read()?);
    let mut options = args.transcript.options()?;
    let choices = &mut options.choices;
    (choices.strategy, choices.possible_only) = (args.solver.strategy, args.solver.possible_only);
    (choices.language, choices.budget) = (lang, budget);
    choices.seed = args::seed(args.seed, choices.strategy == Strategy::Random)?;
    let args::OfTranscript { ref file, json, batch, .. } = args.transcript;
    if batch {
        return batch::run(file.as_deref(), options, Solver::hint);
    }
    let game = transcript::read(&options, file.as_deref())?;
    transcript::show(&game.rules, &game.log);
    let question = game.question(&options);
    let report = panel::think(&question)
        .map_err(|error| diagnosis::explain(error, &game, &options, json))?;
    if json {
        return say_json(answers::Hint::new(&game, &report));
    }
    let mut lines = vec![panel::describe(lang, &question, &report)];
    lines.extend(report.can_think_longer.then(|| t!(lang, "add-think-longer")));
    say(lines.join("\n"))
}
