//! `codebreaker puzzle`: rows that exactly one code fits.

use crate::console::say;
use crate::failure::Failure;
use crate::{args, panel};
use code_breaker::puzzles::{self, Aim};
use code_breaker::{Event, Turn, solver};
use serde_json::{Value, json};

pub fn run(args: &args::PuzzleArgs) -> Result<(), Failure> {
    let (rules, seed) = (args.rules.read()?, args::seed(args.seed, true)?);
    let board = panel::board(&rules);
    if !solver::has_puzzles(&rules) {
        return Err(Failure::Refused(format!("there are no puzzles on {board}")));
    }
    let (aim, wanted) = match args.technique {
        Some(technique) => (Aim::Technique(technique), format!("for {}", technique.name())),
        None => (Aim::Grade(args.grade), format!("of grade {}", args.grade.number())),
    };
    let puzzle = puzzles::make(&rules, aim, seed, &|| {}).ok_or_else(|| {
        Failure::Refused(format!("no puzzle {wanted} was found on {board}; try another --grade"))
    })?;
    let (grade, clues) = (puzzle.grade.number(), puzzle.clues());
    if args.json {
        let row = |turn: &Turn| {
            let mut row = panel::reply_object(&rules, turn);
            row["guess"] = rules.format_code(&turn.guess).into();
            row
        };
        return say(json!({
            "grade": grade,
            "rating": puzzle.rating,
            "seed": seed.to_string(),
            "rows": clues.iter().map(row).collect::<Value>(),
            "secret": rules.format_code(&puzzle.secret),
        }));
    }
    say(rules.write_events(&Event::list(&clues)).trim_end())
}
