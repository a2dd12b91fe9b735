//! The clock and the storage that the state is lent: the browser's, or a test's.
//!
//! Storage is called directly, not through effects, so that no other tab can come between reading
//! a game and writing its next move.

use code_breaker::game::Date;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    /// Shared by all tabs, and kept.
    Device,
    /// This tab's own, until it is closed.
    Tab,
}

pub enum Stored {
    Nothing,
    Blocked,
    Text(String),
}

impl Stored {
    pub fn text(self) -> Option<String> {
        if let Self::Text(text) = self { Some(text) } else { None }
    }
}

/// Times are milliseconds since 1970, and names lack the prefix that all our keys share.
pub trait Host {
    fn now(&self) -> u64;
    /// The date that the player's calendar shows at `time`.
    fn date(&self, time: u64) -> Date;
    /// When that date ends.
    fn midnight(&self, time: u64) -> u64;
    /// The page's address, without its fragment.
    fn site(&self) -> String;
    fn read(&self, area: Area, name: &str) -> Stored;
    /// Stores a text, or with `None` removes it, and tells whether that worked.
    fn write(&self, area: Area, name: &str, text: Option<&str>) -> bool;
    /// Every name with its text.
    fn entries(&self, area: Area) -> Vec<(String, String)>;

    fn today(&self) -> Date {
        self.date(self.now())
    }
}
