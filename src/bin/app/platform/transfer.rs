//! Text in and out of the page: the clipboard, and files that the user picks.

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::File;

/// Writes to the clipboard, and tells whether the browser allowed it.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    // A page that is not served over HTTPS has none.
    match clipboard.filter(|clipboard| !clipboard.is_undefined()) {
        Some(clipboard) => settle(clipboard.write_text(text), Box::new(|v| done(v.is_some()))),
        None => done(false),
    }
}

/// Reads no more than the first `most` bytes, so that a huge file costs nothing.
pub fn read(file: &File, most: usize, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let Ok(start) = file.slice_with_i32_and_i32(0, most as i32) else { return done(None) };
    let bytes = |buffer: JsValue| Uint8Array::new(&buffer).to_vec();
    settle(start.array_buffer(), Box::new(move |buffer| done(buffer.map(bytes))));
}

fn settle(promise: Promise, done: Box<dyn FnOnce(Option<JsValue>)>) {
    spawn_local(async move { done(JsFuture::from(promise).await.ok()) });
}
