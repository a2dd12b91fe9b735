//! Local storage, under one prefix, since other sites may share the origin.

use crate::state::settings::Stored;
use web_sys::Storage;

const PREFIX: &str = "code-breaker:";

pub const SETTINGS: &str = "settings";

fn storage() -> Option<Storage> {
    web_sys::window()?.local_storage().ok()?
}

pub fn load(name: &str) -> Stored {
    match storage().map(|storage| storage.get_item(&[PREFIX, name].concat())) {
        Some(Ok(Some(text))) => Stored::Text(text),
        Some(Ok(None)) => Stored::Nothing,
        _ => Stored::Blocked,
    }
}

/// Whether it was saved.
#[must_use]
pub fn save(name: &str, value: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&[PREFIX, name].concat(), value).is_ok())
}
