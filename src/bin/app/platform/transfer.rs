//! Text in and out of the page: the clipboard, the share sheet, and files.

use super::page;
use js_sys::{Array, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, ShareData, Url};

/// Writes to the clipboard, and tells whether the browser allowed it.
pub fn copy(text: &str, done: impl FnOnce(bool) + 'static) {
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    // A page that is not served over HTTPS has none.
    match clipboard.filter(|clipboard| !clipboard.is_undefined()) {
        Some(clipboard) => settle(clipboard.write_text(text), Box::new(|v| done(v.is_ok()))),
        None => done(false),
    }
}

/// Whether the system has a share sheet.
pub fn can_share() -> bool {
    web_sys::window()
        .is_some_and(|window| Reflect::has(&window.navigator(), &"share".into()) == Ok(true))
}

/// Opens the share sheet. `failed` is not called when the user merely closes it.
pub fn share(text: &str, failed: impl FnOnce() + 'static) {
    let Some(window) = web_sys::window().filter(|_| can_share()) else { return failed() };
    let data = ShareData::new();
    data.set_text(text);
    let done = move |result: Result<JsValue, JsValue>| {
        if result.is_err_and(|error| {
            !Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError")
        }) {
            failed();
        }
    };
    settle(window.navigator().share_with_data(&data), Box::new(done));
}

/// Has the browser save a JSON text as a file.
pub fn download(name: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type("application/json");
    let parts = Array::of1(&text.into());
    let file = Blob::new_with_str_sequence_and_options(&parts, &options).ok()?;
    // It is not revoked, since nothing tells when the browser has finished with it.
    let address = Url::create_object_url_with_blob(&file).ok()?;
    let link = page::document()?.create_element("a").ok()?;
    link.set_attribute("href", &address).and(link.set_attribute("download", name)).ok()?;
    link.unchecked_into::<HtmlElement>().click();
    Some(())
}

/// Reads no more than the first `most` bytes, so that a huge file costs nothing.
pub fn read(file: &File, most: usize, done: impl FnOnce(Option<Vec<u8>>) + 'static) {
    let Ok(start) = file.slice_with_i32_and_i32(0, most as i32) else { return done(None) };
    let bytes = |buffer: JsValue| Uint8Array::new(&buffer).to_vec();
    settle(start.array_buffer(), Box::new(move |buffer| done(buffer.ok().map(bytes))));
}

fn settle(promise: Promise, done: Box<dyn FnOnce(Result<JsValue, JsValue>)>) {
    spawn_local(async move { done(JsFuture::from(promise).await) });
}
