//! `#/puzzles?number=7`, `?date=2026-12-25`, `?rated=yes`, `?grade=3&preset=mastermind`,
//! `?technique=suppose`, `?rows=123:0H1B,…`.

use super::Supply;
use crate::state::day::OfTheDay;
use crate::state::event_link::read_event;
use crate::state::link::{self, GameLink, LinkError, take_parameter};
use code_breaker::game::Date;
use code_breaker::puzzles::{self, Aim, Grade};
use code_breaker::rules::MAX_ROWS;
use code_breaker::{Rules, RulesError, Technique, Turn};

#[derive(Clone, Debug, PartialEq)]
pub enum Wish {
    Rung(usize),
    /// With no date, that of whichever day it is.
    Day(Option<Date>),
    /// A puzzle that is made for the purpose.
    New(Supply),
    /// The game with this id.
    Saved(String),
    Rows(Vec<Turn>),
    /// The puzzle that is on the board, unless the link names other rules.
    Any,
}

pub fn parse(query: &str, today: Date) -> Result<(Wish, GameLink), LinkError> {
    let (number, rest) = take_parameter(query, "number");
    let (date, rest) = take_parameter(&rest, "date");
    let (grade, rest) = take_parameter(&rest, "grade");
    let (technique, rest) = take_parameter(&rest, "technique");
    let (rated, rest) = take_parameter(&rest, "rated");
    let (saved, rest) = take_parameter(&rest, "resume");
    let (rows, rest) = take_parameter(&rest, "rows");
    let game = link::parse_game(&rest)?;
    let wish = if let Some(text) = number {
        let number = text.parse().ok().filter(|n| (1..=puzzles::ladder().len()).contains(n));
        Wish::Rung(number.ok_or(LinkError::NoSuchPuzzle(text))?)
    } else if let Some(text) = date {
        Wish::Day(OfTheDay::Puzzle.read_date(&text, today)?)
    } else if let Some(rows) = rows {
        Wish::Rows(read_rows(&game.setup.rules, &rows)?)
    } else if let Some(text) = grade {
        let grade = text.parse().ok().and_then(Grade::new).ok_or(LinkError::BadGrade(text))?;
        Wish::New(Supply::Aimed(Aim::Grade(grade)))
    } else if let Some(text) = technique {
        let technique = Technique::from_name(&text).ok_or(LinkError::BadTechnique(text))?;
        Wish::New(Supply::Aimed(Aim::Technique(technique)))
    } else {
        match rated.as_deref() {
            Some("yes" | "") => Wish::New(Supply::Rated),
            None | Some("no") => saved.map_or(Wish::Any, Wish::Saved),
            Some(value) => Err(RulesError::NotYesOrNo { name: "rated", value: value.into() })?,
        }
    };
    Ok((wish, game))
}

fn read_rows(rules: &Rules, text: &str) -> Result<Vec<Turn>, LinkError> {
    let mut rows = Vec::new();
    for (number, text) in (1..).zip(text.split(',')) {
        match read_event(rules, text).and_then(|event| event.whole_turn()) {
            Some(clue) if clue.is_win() => return Err(LinkError::AnswerGiven(number)),
            // A board has no guess twice, and the second time tells nothing.
            Some(clue) if rows.contains(&clue) => {}
            Some(clue) if number < MAX_ROWS && rules.check_guess(&clue.guess).is_ok() => {
                rows.push(clue);
            }
            _ => return Err(LinkError::BadRow(text.to_ascii_uppercase())),
        }
    }
    Ok(rows)
}
