use std::fmt;

/// A day of the Gregorian calendar. It has no hours, so no clock change can skip or repeat one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(i32);

const DAYS_IN_400_YEARS: i32 = 146_097;

impl Date {
    /// The date, if the calendar has it and its year has four digits.
    pub const fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        if year < 1000 || year > 9999 || month < 1 || month > 12 || day < 1 {
            return None;
        }
        let first = first_of(year, month);
        if day > first_of(year, month + 1) - first { None } else { Some(Self(first + day - 1)) }
    }

    /// Reads `2026-12-25`.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('-');
        let mut number = |digits: usize| {
            let part = parts.next().filter(|part| part.len() == digits)?;
            part.chars().try_fold(0, |sum, digit| Some(sum * 10 + digit.to_digit(10)? as i32))
        };
        Self::new(number(4)?, number(2)?, number(2)?).filter(|_| parts.next().is_none())
    }

    /// The date so many days later.
    #[must_use]
    pub fn plus(self, days: i32) -> Self {
        Self(self.0 + days)
    }

    /// How many days after `earlier` it is.
    pub fn since(self, earlier: Self) -> i32 {
        self.0 - earlier.0
    }

    /// The year, the month and the day.
    pub fn parts(self) -> (i32, i32, i32) {
        let mut year = self.0 / DAYS_IN_400_YEARS * 400 + self.0 % DAYS_IN_400_YEARS / 366;
        while first_of(year + 1, 1) <= self.0 {
            year += 1;
        }
        let month =
            (2..=12).take_while(|&month| first_of(year, month) <= self.0).count() as i32 + 1;
        (year, month, self.0 - first_of(year, month) + 1)
    }
}

/// The days from 1 March of year 0 to the first of a month from 1 to 13.
const fn first_of(year: i32, month: i32) -> i32 {
    // A year that starts in March has its leap day last.
    let (year, month) = if month < 3 { (year - 1, month + 9) } else { (year, month - 3) };
    year * 365 + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5
}

/// Writes `2026-12-25`.
impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}
