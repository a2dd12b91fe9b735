//! The code of the day. Nothing here may ever change what a date gives: tests pin the values.

use super::Date;
use crate::dice::{Dice, digest};
use crate::rules::{Code, Preset};

/// The date of code number 1.
pub const FIRST_DAY: Date = Date::new(2026, 1, 1).unwrap();

/// The day's number, as players quote it.
pub fn number(date: Date) -> i32 {
    date.since(FIRST_DAY) + 1
}

/// The day's secret.
pub fn secret(date: Date, preset: Preset) -> Code {
    preset.rules().random_secret(&mut Dice::new(digest(id(date, preset).as_bytes())))
}

/// The id of the day's game: the same on every device, so that it is never counted twice.
pub fn id(date: Date, preset: Preset) -> String {
    format!("daily-{date}-{}", preset.name())
}

/// The days in a row that were won, up to today.
///
/// `won` tells whether a day's game was won on its own day, or `None` if it has not ended. A day
/// that has not ended breaks the streak only once it is past.
pub fn streak(today: Date, won: &dyn Fn(Date) -> Option<bool>) -> usize {
    let last = if won(today).is_some() { today } else { today.plus(-1) };
    (0..).take_while(|&back| won(last.plus(-back)) == Some(true)).count()
}
