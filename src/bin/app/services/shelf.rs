//! Where games are kept: a key for each, so that tabs share no list. `docs/saves.md` has the keys.
//!
//! It is called directly, not awaited, so that no other tab can come between reading a game and
//! writing its next move.

use super::storage::{Area, Blocked, Storage};
use code_breaker::game::Game;
use code_breaker::save::{self, RecordError, VERSION};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// What the names of games start with.
pub const GAME: &str = "game:";
/// The statistics' cache. It is the first to go when storage is full.
pub const CACHE: &str = "cache";
/// What the names of the bookmarks start with: each holds the id of a game to come back to.
pub const CURRENT: &str = "current:";

/// Tells whether a stored text can be read.
pub type Reader = fn(&str) -> bool;

pub struct Shelf {
    storage: Rc<dyn Storage>,
    blocked: bool,
    /// What storage has refused, by name. It lasts until the page closes.
    unsaved: RefCell<BTreeMap<String, String>>,
    /// The last record that was read or written, so that a key press need not replay its game.
    last_record: RefCell<Option<(String, Game)>>,
    readers: RefCell<BTreeMap<&'static str, Reader>>,
    /// Names that this tab has seen stored, and that nothing but "Delete my data" removes.
    lasting: RefCell<BTreeSet<String>>,
    asked_to_persist: Cell<bool>,
    /// A record that was wanted could not be read.
    pub damage: Cell<Option<RecordError>>,
    #[cfg(test)]
    pub replays: Cell<usize>,
}

/// Where a game is, or would be put.
pub struct Place {
    pub name: String,
    pub game: Option<Game>,
    /// What is wrong with a record that holds the game's first name.
    damage: Option<RecordError>,
}

#[derive(Serialize, Deserialize)]
struct Bookmark {
    #[serde(skip_deserializing)]
    version: u64,
    game: String,
}

fn has_a_move(game: &Game) -> bool {
    game.in_progress() || game.is_over()
}

impl Shelf {
    pub fn new(storage: Rc<dyn Storage>) -> Self {
        Self {
            blocked: storage.read(Area::Device, CACHE).is_err(),
            storage,
            unsaved: RefCell::default(),
            last_record: RefCell::default(),
            readers: RefCell::default(),
            lasting: RefCell::default(),
            asked_to_persist: Cell::default(),
            damage: Cell::default(),
            #[cfg(test)]
            replays: Cell::default(),
        }
    }

    /// Whether a reload would find everything as it is.
    pub fn is_saving(&self) -> bool {
        !self.blocked && self.unsaved.borrow().is_empty()
    }

    /// Has the text of this name exported, and imported if `reader` can read it.
    pub fn register(&self, name: &'static str, reader: Reader) {
        self.readers.borrow_mut().insert(name, reader);
    }

    pub fn reader(&self, name: &str) -> Option<Reader> {
        self.readers.borrow().get(name).copied()
    }

    /// A text of the device's area, if it is really saved.
    pub fn stored(&self, name: &str) -> Result<Option<String>, Blocked> {
        self.storage.read(Area::Device, name)
    }

    /// A text of the device's area, saved or not.
    pub fn get(&self, name: &str) -> Option<String> {
        self.unsaved.borrow().get(name).cloned().or_else(|| self.stored(name).ok()?)
    }

    /// Saves a text, or else holds it and tries again with the next.
    pub fn put(&self, name: &str, text: String) {
        let mut unsaved = self.unsaved.borrow_mut();
        unsaved.insert(name.to_owned(), text);
        let make_room = || self.storage.write(Area::Device, CACHE, None);
        unsaved.retain(|name, text| {
            !(self.try_put(name, text) || make_room() && self.try_put(name, text))
        });
    }

    /// Saves a text if storage takes it now.
    pub fn try_put(&self, name: &str, text: &str) -> bool {
        self.storage.write(Area::Device, name, Some(text))
    }

    /// Saves all of the texts, or none.
    pub fn put_all(&self, texts: &BTreeMap<String, String>) -> bool {
        let mut undo = Vec::new();
        let saved = texts.iter().all(|(name, text)| {
            undo.push((name, self.stored(name).ok().flatten()));
            self.try_put(name, text)
        });
        if saved {
            self.unsaved.borrow_mut().retain(|name, _| !texts.contains_key(name));
        } else {
            for (name, text) in undo.into_iter().rev() {
                self.storage.write(Area::Device, name, text.as_deref());
            }
        }
        saved
    }

    /// This tab's text of that name, else the last that any tab had.
    pub fn own(&self, name: &str) -> Option<String> {
        // Without the device's, the tab's is one that has outlived a deletion in another tab.
        let shared = self.get(name)?;
        self.note_lasting(name);
        Some(self.storage.read(Area::Tab, name).ok().flatten().unwrap_or(shared))
    }

    pub fn set_own(&self, name: &str, text: String) {
        if !self.storage.write(Area::Tab, name, Some(&text)) {
            self.storage.write(Area::Tab, name, None);
        }
        self.put(name, text);
        self.note_lasting(name);
    }

    /// Keeps a value for as long as this tab lives, across reloads.
    pub fn keep(&self, name: &str, value: &impl Serialize) {
        self.storage.write(Area::Tab, name, Some(&save::write(value)));
    }

    pub fn recall<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        serde_json::from_str(&self.storage.read(Area::Tab, name).ok()??).ok()
    }

    /// There is now something that the player would be sorry to lose.
    pub fn persist(&self) {
        if !self.asked_to_persist.replace(true) {
            self.storage.persist();
        }
    }

    fn note_lasting(&self, name: &str) {
        if !self.unsaved.borrow().contains_key(name) {
            let mut lasting = self.lasting.borrow_mut();
            // One game shows as much as all of them.
            lasting.retain(|known| !(name.starts_with(GAME) && known.starts_with(GAME)));
            lasting.insert(name.to_owned());
        }
    }

    /// Whether another tab has deleted the data. This tab's own share of it then goes too.
    pub fn follow_deletion(&self) -> bool {
        let deleted = self.lasting.borrow().iter().any(|name| self.stored(name) == Ok(None));
        if deleted {
            self.clear_area(Area::Tab);
        }
        deleted
    }

    pub fn remove(&self, name: &str) {
        self.lasting.borrow_mut().remove(name);
        self.unsaved.borrow_mut().remove(name);
        self.storage.write(Area::Device, name, None);
    }

    /// The names and texts of the device's area, saved or not.
    pub fn entries(&self) -> Vec<(String, String)> {
        let (mut entries, unsaved) = (self.storage.entries(Area::Device), self.unsaved.borrow());
        entries.retain(|(name, _)| !unsaved.contains_key(name));
        entries.extend(unsaved.clone());
        entries
    }

    /// Removes all our keys, and no others.
    pub fn clear(&self) {
        self.clear_area(Area::Device);
        self.clear_area(Area::Tab);
    }

    fn clear_area(&self, area: Area) {
        for (name, _) in self.storage.entries(area) {
            self.storage.write(area, &name, None);
        }
        self.lasting.take();
        self.unsaved.take();
        self.damage.take();
    }

    /// Every game, the newest first, and every unreadable record with its name.
    pub fn games(&self) -> (Vec<Game>, Vec<(String, String)>) {
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for (name, text) in self.entries() {
            let Some(id) = name.strip_prefix(GAME) else { continue };
            match Game::from_text(&text) {
                Ok(game) if game.id == id.trim_end_matches('+') => games.push(game),
                _ => unreadable.push((name, text)),
            }
        }
        // The id settles ties, so that every device counts the same streak.
        games.sort_unstable_by(|a, b| (b.time, &b.id).cmp(&(a.time, &a.id)));
        (games, unreadable)
    }

    /// An unreadable record is left as it is, so a game with its id takes a longer name.
    pub fn find(&self, id: &str) -> Place {
        let mut place = Place { name: [GAME, id].concat(), game: None, damage: None };
        while let Some(text) = self.get(&place.name) {
            match self.replay(text) {
                Ok(game) if game.id == id => return Place { game: Some(game), ..place },
                other => place.damage = other.err().or(Some(RecordError::Damaged)),
            }
            place.name.push('+');
        }
        place
    }

    fn replay(&self, text: String) -> Result<Game, RecordError> {
        let mut last = self.last_record.borrow_mut();
        if let Some((_, game)) = last.as_ref().filter(|(known, _)| *known == text) {
            return Ok(game.clone());
        }
        #[cfg(test)]
        self.replays.update(|replays| replays + 1);
        let game = Game::from_text(&text)?;
        *last = Some((text, game.clone()));
        Ok(game)
    }

    /// A game that is to be shown. If it cannot be, the player is told.
    pub fn open(&self, id: &str) -> Option<Game> {
        let Place { name, game, damage } = self.find(id);
        if game.as_ref().is_some_and(has_a_move) {
            self.note_lasting(&name);
        }
        self.damage.update(|earlier| damage.filter(|_| game.is_none()).or(earlier));
        game
    }

    pub fn save(&self, game: &Game) {
        let (name, text) = (self.find(&game.id).name, game.to_text());
        self.put(&name, text.clone());
        if has_a_move(game) {
            self.note_lasting(&name);
            self.persist();
        }
        self.last_record.replace(Some((text, game.clone())));
    }

    /// The game as another tab has left it, if that differs.
    pub fn newer(&self, game: &Game) -> Option<Game> {
        self.find(&game.id).game.filter(|stored| stored != game)
    }

    /// Forgets a game that is left before its first guess.
    pub fn discard(&self, game: &Game) {
        let place = self.find(&game.id);
        if place.game.is_some_and(|stored| !has_a_move(&stored)) {
            self.remove(&place.name);
        }
    }

    /// The game that this tab last played under a bookmark, else the one that any tab did.
    pub fn current(&self, bookmark: &str) -> Option<Game> {
        self.open(&self.bookmarked(bookmark)?)
    }

    /// The id that a bookmark holds.
    pub fn bookmarked(&self, bookmark: &str) -> Option<String> {
        let text = self.own(&[CURRENT, bookmark].concat())?;
        Some(save::read::<Bookmark>(&text).ok()?.game)
    }

    /// An `id` that no game has leaves the bookmark empty.
    pub fn set_current(&self, bookmark: &str, id: &str) {
        let value = Bookmark { version: VERSION, game: id.to_owned() };
        self.set_own(&[CURRENT, bookmark].concat(), save::write(&value));
    }
}
