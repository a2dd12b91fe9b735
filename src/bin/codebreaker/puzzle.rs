//! `codebreaker puzzle`: rows that exactly one code fits.

use crate::console::say;
use crate::failure::Failure;
use crate::{args, panel};
use code_breaker::puzzles::{self, Aim, Grade};
use code_breaker::{Event, Turn, solver};
use serde_json::{Value, json};

pub fn run(args: &args::PuzzleArgs) -> Result<(), Failure> {
    let (rules, seed) = (args.rules.read()?, args::seed(args.seed, true)?);
    let board = panel::board(&rules);
    if !solver::has_puzzles(&rules) {
        return Err(Failure::Refused(format!("there are no puzzles on {board}")));
    }
    let grade = args.grade.unwrap_or(Grade::ALL[1]);
    let (aim, wanted) = match args.technique {
        Some(technique) => (Aim::Technique(technique), format!("for {}", technique.name())),
        None => (Aim::Grade(grade), format!("of grade {}", grade.number())),
    };
    let graded = puzzles::make(&rules, aim, seed, &|| {});
    let will_any_do = args.grade.is_none() && args.technique.is_none();
    let (secret, guesses) = match &graded {
        Some(puzzle) => Some((puzzle.secret, puzzle.guesses.clone())),
        None => will_any_do.then(|| solver::puzzle(&rules, seed, &|| {})).flatten(),
    }
    .ok_or_else(|| {
        Failure::Refused(format!("no puzzle {wanted} was found on {board}; try another --grade"))
    })?;
    let clues: Vec<Turn> = guesses.iter().map(|guess| rules.turn(&secret, guess)).collect();
    if args.json {
        let row = |turn: &Turn| {
            let mut row = panel::reply_object(&rules, turn);
            row["guess"] = rules.format_code(&turn.guess).into();
            row
        };
        return say(json!({
            "grade": graded.as_ref().map(|puzzle| puzzle.grade.number()),
            "rating": graded.as_ref().map(|puzzle| puzzle.rating),
            "seed": seed.to_string(),
            "rows": clues.iter().map(row).collect::<Value>(),
            "secret": rules.format_code(&secret),
        }));
    }
    say(rules.write_events(&Event::list(&clues)).trim_end())
}
