//! The English words of Solve's word game. Those of one length are fetched when first needed.

use code_breaker::Rules;
use std::cell::RefCell;
use std::ops::RangeInclusive;
use wasm_bindgen::prelude::*;
use yew::Callback;

/// Its name in a link.
pub const NAME: &str = "english";
pub const LENGTHS: RangeInclusive<usize> = 4..=8;
pub const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[wasm_bindgen]
extern "C" {
    /// From `src/site/dictionary.js`, which also keeps the words for use offline.
    #[wasm_bindgen(catch, js_name = fetchWords)]
    async fn fetch_words(length: usize) -> Result<JsValue, JsValue>;
}

thread_local! {
    /// Rules that hold the lists, for each length that has come.
    static LOADED: RefCell<Vec<Rules>> = RefCell::default();
}

/// Whether the dictionary has words for this board.
pub fn suits(board: &Rules) -> bool {
    LENGTHS.contains(&board.length())
        && board.symbols() == LETTERS
        && board.repeats()
        && board.codes().is_none()
}

/// `board` with the words for its lists, once they have come.
pub fn on(board: &Rules) -> Option<Rules> {
    LOADED.with_borrow(|loaded| {
        loaded
            .iter()
            .find(|words| words.length() == board.length())
            .map(|words| board.with_lists_of(words))
    })
}

/// Takes in a file, which has a line of secrets and a line of other guesses.
pub fn load(text: &str) -> Option<()> {
    let (codes, guesses) = text.split_once('\n')?;
    let words =
        Rules::from_options([("symbols", LETTERS), ("codes", codes), ("guesses", guesses)]).ok()?;
    LOADED.with_borrow_mut(|loaded| loaded.push(words));
    Some(())
}

/// Tells `done` whether the words of this length have come.
pub fn fetch(length: usize, done: Callback<bool>) {
    yew::platform::spawn_local(async move {
        let text = fetch_words(length).await.ok().and_then(|text| text.as_string());
        done.emit(text.as_deref().and_then(load).is_some());
    });
}
