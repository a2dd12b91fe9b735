//! What the page asks of the browser. No call here panics when the browser refuses it.

pub mod address;
pub mod backup;
mod catalogues;
pub mod clipboard;
pub mod clock;
pub mod dictionary;
pub mod document;
pub mod files;
pub mod jobs;
pub mod keys;
pub mod matches;
pub mod positions;
pub mod settings;
pub mod shelf;
pub mod storage;
pub mod watched;
mod workers;

use crate::i18n::Lang;
use clock::{BrowserClock, Clock};
use code_breaker::dice::Dice;
use jobs::Workers;
use settings::UserSettings;
use shelf::Shelf;
use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use storage::{BrowserStorage, Storage};
use watched::Watched;
use yew::Callback;

/// What state changes depend on. Native tests lend their own clock, storage and workers.
pub struct Services {
    pub clock: Rc<dyn Clock>,
    pub shelf: Shelf,
    pub settings: Watched<UserSettings>,
    pub workers: Rc<dyn Workers>,
    /// Every secret and seed comes from them.
    pub dice: RefCell<Dice>,
    /// What a screen reader is to say, with a number so that it says even the same words again.
    pub news: Watched<Option<(u32, String)>>,
    /// What is to be scrolled into view, once it is drawn.
    pub to_reveal: Watched<Option<Landmark>>,
    /// The state of each screen that has been shown, and whether it outlasts an import.
    pub screens: RefCell<Vec<(Box<dyn Any>, bool)>>,
    pub onreload: RefCell<Callback<()>>,
}

/// A part of a screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Landmark {
    Board,
    Hint,
    LabResults,
    TreeNode,
    Replay,
}

// A context must be comparable, and there is only one.
impl PartialEq for Services {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Services {
    pub fn new(
        clock: Rc<dyn Clock>,
        storage: Rc<dyn Storage>,
        workers: Rc<dyn Workers>,
        dice: Dice,
        browser_language: Lang,
    ) -> Rc<Self> {
        let shelf = Shelf::new(storage);
        Rc::new(Self {
            clock,
            settings: Watched::new(UserSettings::restore(browser_language, &shelf)),
            shelf,
            workers,
            dice: dice.into(),
            news: Watched::default(),
            to_reveal: Watched::default(),
            screens: RefCell::default(),
            onreload: RefCell::default(),
        })
    }

    pub fn of_browser() -> Rc<Self> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).expect("every browser with WebAssembly has random numbers");
        Self::new(
            Rc::new(BrowserClock),
            Rc::new(BrowserStorage),
            workers::Pool::new(),
            Dice::from_entropy(seed),
            settings::first_known(&document::languages()),
        )
    }

    pub fn lang(&self) -> Lang {
        self.settings.get().lang()
    }

    pub fn seed(&self) -> u64 {
        self.dice.borrow_mut().bits()
    }

    /// Has a screen reader say something once.
    pub fn announce(&self, words: String) {
        self.news.update(|last| Some((next_number(&last), words)));
    }

    pub fn hush(&self) {
        self.news.set(None);
    }

    pub fn reveal(&self, part: Landmark) {
        self.to_reveal.set(Some(part));
    }

    /// Data has been imported or deleted, so the screens start again from what is stored.
    pub fn reload(&self) {
        self.settings.update(|settings| settings.caught_up(&self.shelf));
        self.screens.borrow_mut().retain(|&(_, outlasts)| outlasts);
        self.onreload.borrow().emit(());
    }
}

/// The number for the message after `last`.
pub fn next_number<T>(last: &Option<(u32, T)>) -> u32 {
    last.as_ref().map_or(0, |(number, _)| number + 1)
}
