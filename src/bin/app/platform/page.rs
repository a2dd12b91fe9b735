//! The document around the app: its address, language, theme and scrolling.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    Document, Element, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition, window,
};

pub fn document() -> Option<Document> {
    window()?.document()
}

pub fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

pub fn address() -> String {
    window().and_then(|window| window.location().href().ok()).unwrap_or_default()
}

pub fn fragment() -> String {
    window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// Changes the address without a history entry or a `hashchange` event.
pub fn set_fragment(fragment: &str) {
    if let Some(history) = window().and_then(|window| window.history().ok()) {
        // Refused in some sandboxed frames, where nobody sees the address anyway.
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

pub fn on_navigate(handle: impl Fn(String) + 'static) -> Option<EventListener> {
    Some(EventListener::new(&window()?.into(), "hashchange", move |_| handle(fragment())))
}

/// The user's languages, the preferred one first.
pub fn languages() -> Vec<String> {
    let tags = window().map(|window| window.navigator().languages()).unwrap_or_default();
    tags.iter().filter_map(|tag| tag.as_string()).collect()
}

pub fn cores() -> usize {
    window().map_or(1, |window| window.navigator().hardware_concurrency() as usize)
}

/// Sets an attribute of `<html>`.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) =
        find("html").filter(|root| root.get_attribute(name).as_deref() != Some(value))
    {
        let _ = root.set_attribute(name, value);
    }
}

pub fn set_title(title: &str) {
    if let Some(document) = document().filter(|document| document.title() != title) {
        document.set_title(title);
    }
}

/// Scrolls as little as it takes to show the element.
pub fn reveal(selector: &str) {
    if let Some(element) = find(selector) {
        let options = ScrollIntoViewOptions::new();
        options.set_block(ScrollLogicalPosition::Nearest);
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn hide_popover(selector: &str) {
    if let Some(element) = find(selector) {
        // It may be hidden already.
        let _ = element.unchecked_into::<HtmlElement>().hide_popover();
    }
}

pub fn matches(media_query: &str) -> bool {
    window().and_then(|window| window.match_media(media_query).ok()?).is_some_and(|m| m.matches())
}
