//! `codebreaker solve`: the best strategy for a whole game, and its tree.

mod destination;

use crate::checkpoint::Checkpoint;
use crate::console::{StatusBar, notice, say};
use crate::failure::Failure;
use crate::{args, diagnosis, panel, transcript};
use code_breaker::api::Game;
use code_breaker::notation::in_words;
use code_breaker::proof::{Excess, ProofLog, Settings, Status, Totals, TreeFile, solve_with};
use code_breaker::{Event, Question, Solution, SolveError, answers};
use destination::Destination;
use serde_json::json;

pub fn run(args: &args::SolveArgs) -> Result<(), Failure> {
    let mut options = args.reading.options(&args.rules)?;
    let choices = &mut options.choices;
    (choices.possible_only, choices.opening) = (args.possible_only, args.opening.clone());
    (choices.rank, choices.width) = (args.rank, args.width);
    (choices.memory, choices.threads) = (Some(args.memory), args.threads.map(usize::from));
    let game = match &args.file {
        Some(file) => transcript::read(&options, Some(file))?,
        None => Game::empty(options.rules()?),
    };
    transcript::show(&game.rules, &game.log);
    let (rules, question) = (game.rules.clone(), game.question(&options));
    let settings = Settings { share: args.part, ..options.settings(&rules)? };
    let destination = args.tree.as_deref().map(Destination::open).transpose()?;
    let solution = search(args, &question, settings)?.map_err(|error| match error {
        SolveError::Position(error) => diagnosis::explain(error, &game, &options, args.json),
        SolveError::NeedsMemory { mib, .. } if mib > args.memory.into() => {
            Failure::Refused(format!(
                "the search needs at least {mib} MiB of memory, and may take {}; raise --memory",
                args.memory
            ))
        }
        SolveError::TooLarge { excess: Excess::Guesses, .. } => {
            Failure::Refused(format!("{error}; --possible-only needs far fewer"))
        }
        _ => Failure::refused(error),
    })?;
    let Some(solution) = solution else { return say(part_done(args)) };
    if question.events.iter().any(Event::is_move) {
        notice("note: after a move some codes are likelier than others; all count alike here");
    }
    let text = if args.json {
        serde_json::to_string(&answers::Solution::new(&rules, &solution, settings))
            .map_err(Failure::refused)?
    } else {
        as_text(args, &question, &solution)
    };
    let file = TreeFile { rules, events: question.events, tree: solution.tree };
    // Neither a closed pipe nor a full disk may lose the other half of a long proof's result.
    let written = destination.map_or(Ok(()), |destination| write(destination, &file));
    written.and(say(text))
}

/// The outer error is the command's own, and the inner one the search's.
fn search(
    args: &args::SolveArgs,
    question: &Question,
    settings: Settings,
) -> Result<Result<Option<Solution>, SolveError>, Failure> {
    let progress = StatusBar::new("Solving");
    let report = |Status { best, at_least, done }| {
        let best = best.map_or("none yet".to_owned(), in_short);
        progress.tell(format!("Best {best}, at least {}", in_short(at_least)));
        progress.show(done);
    };
    let Some(folder) = &args.checkpoint else {
        return Ok(solve_with(question, settings, None, &report));
    };
    let (checkpoint, records) = Checkpoint::open(folder, question, &progress)?;
    if !records.is_empty() {
        progress.notice(format_args!("note: going on from {}", in_words(records.len(), "record")));
    }
    let keep = |record: &_| checkpoint.append(record);
    let solution = solve_with(question, settings, Some(&ProofLog::new(records, &keep)), &report);
    match checkpoint.close() {
        // A finished search has no more need of its records.
        Err(Failure::Refused(cause)) if matches!(solution, Ok(Some(_))) => {
            progress.notice(format_args!("note: {cause}"));
        }
        closed => closed?,
    }
    Ok(solution)
}

fn write(destination: Destination, file: &TreeFile) -> Result<(), Failure> {
    let extension = destination.path.extension().unwrap_or_default().to_ascii_lowercase();
    destination.write(&match extension.to_str() {
        Some("txt") => file.to_text(),
        Some("dot") => file.to_dot(),
        _ => file.to_json(),
    })
}

fn part_done(args: &args::SolveArgs) -> String {
    let (part, of) = args.part.map_or((1, 1), |share| (share.index + 1, share.count.get()));
    if args.json {
        return json!({ "part": part, "of": of }).to_string();
    }
    format!(
        "Part {part} of {of} is done. When all are, run this again without --part to join them."
    )
}

fn in_short(Totals { misses, total }: Totals) -> String {
    if misses == 0 { total.to_string() } else { format!("{total} with {misses} missed") }
}

fn as_text(args: &args::SolveArgs, question: &Question, solution: &Solution) -> String {
    let rules = &question.rules;
    let mut lines = vec![format!(
        "Play {}: {} in {}, {:.4} on average, {} at worst.",
        rules.format_code(&solution.tree.guess()),
        in_words(solution.games as usize, "game"),
        panel::guesses(solution.total as usize),
        solution.total as f64 / solution.games as f64,
        solution.worst,
    )];
    if solution.misses > 0 {
        let games = in_words(solution.misses as usize, "game");
        lines.push(format!("The guess limit is passed in {games}."));
    }
    lines.push(match args.width {
        Some(width) => {
            format!("Not proven: large sets got only {} each.", panel::guesses(width.get()))
        }
        None => format!(
            "Proven best{}{}.",
            if args.opening.is_some() { " for this opening" } else { "" },
            if args.possible_only { " where only possible codes are played" } else { "" },
        ),
    });
    if args.rank {
        let width = rules.length().max("Guess".len());
        lines.push(format!("\n{:width$}  Total", "Guess"));
        let row = |&(guess, outcome)| {
            format!("{:width$}  {}", rules.format_code(&guess), in_short(outcome))
        };
        lines.extend(solution.openings.iter().map(row));
    }
    lines.join("\n")
}
