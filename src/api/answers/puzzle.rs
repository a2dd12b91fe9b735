//! A puzzle for a data set.

use super::{Row, as_text};
use crate::api::{Error, Options};
use crate::puzzles::{self, Aim, GENERATOR, Grade};
use crate::solver::{self, shared::meter::Pulse};
use crate::{Event, Turn};
use serde::Serialize;

/// Rows that only the secret fits. The same options give it again with the same `generator`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Puzzle {
    pub generator: u32,
    #[serde(serialize_with = "as_text")]
    pub seed: u64,
    pub grade: Option<u8>,
    pub rating: Option<u16>,
    pub rows: Vec<Row>,
    pub transcript: String,
    pub secret: String,
}

impl Puzzle {
    pub(crate) fn make(options: &Options, pulse: Pulse) -> Result<Self, Error> {
        let (rules, choices) = (&options.rules()?, &options.choices);
        let (board, seed, grade) =
            (rules.describe(), choices.seed, choices.grade.unwrap_or(Grade::ALL[1]));
        if !solver::has_puzzles(rules) {
            return Err(Error::input(format!("there are no puzzles on {board}")));
        }
        let (aim, wanted) = match choices.technique {
            Some(_) if choices.grade.is_some() => {
                return Err(Error::input("give grade or technique, not both"));
            }
            Some(technique) => (Aim::Technique(technique), format!("for {}", technique.name())),
            None => (Aim::Grade(grade), format!("of grade {}", grade.number())),
        };
        let graded = puzzles::make(rules, aim, seed, pulse);
        let will_any_do = choices.grade.is_none() && choices.technique.is_none();
        let found = match &graded {
            Some(puzzle) => Some((puzzle.secret, puzzle.guesses.clone())),
            None => will_any_do.then(|| solver::puzzle(rules, seed, pulse)).flatten(),
        };
        let none =
            || Error::input(format!("no puzzle {wanted} was found on {board}; try another grade"));
        let (secret, guesses) = found.ok_or_else(none)?;
        let turns: Vec<Turn> = guesses.iter().map(|guess| rules.turn(&secret, guess)).collect();
        Ok(Self {
            generator: GENERATOR,
            seed,
            grade: graded.as_ref().map(|puzzle| puzzle.grade.number()),
            rating: graded.map(|puzzle| puzzle.rating),
            rows: turns.iter().map(|turn| Row::new(rules, turn, None)).collect(),
            transcript: rules.write_events(&Event::list(&turns)),
            secret: rules.format_code(&secret),
        })
    }
}
