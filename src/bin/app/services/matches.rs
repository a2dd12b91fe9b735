//! Where matches by link are kept: a key for each.

use super::shelf::Shelf;
use code_breaker::game::matches::Match;

/// What the names of matches start with.
pub const MATCH: &str = "match:";

/// Where a match is or would be put, and what is there. An unreadable record is left as it is, so a
/// match with its key takes a longer name.
pub fn find(shelf: &Shelf, key: &str) -> (String, Option<Match>) {
    let mut name = [MATCH, key].concat();
    while let Some(text) = shelf.get(&name) {
        if let Some(found) = Match::from_text(&text).ok().filter(|found| found.key() == key) {
            return (name, Some(found));
        }
        name.push('+');
    }
    (name, None)
}

/// Every match, the newest first, and how many records cannot be read.
pub fn all(shelf: &Shelf) -> (Vec<Match>, usize) {
    let records: Vec<_> =
        shelf.entries().into_iter().filter(|(name, _)| name.starts_with(MATCH)).collect();
    let mut all: Vec<_> =
        records.iter().filter_map(|(_, text)| Match::from_text(text).ok()).collect();
    all.sort_by_key(|found| std::cmp::Reverse(found.time));
    let unreadable = records.len() - all.len();
    (all, unreadable)
}

pub fn save(shelf: &Shelf, game: &Match) {
    shelf.put(&find(shelf, &game.key()).0, game.to_text());
    shelf.persist();
}

pub fn remove(shelf: &Shelf, key: &str) {
    shelf.remove(&find(shelf, key).0);
}
