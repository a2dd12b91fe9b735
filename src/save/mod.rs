//! What is kept of a game, as versioned JSON. `docs/saves.md` describes the format.

pub mod archive;
pub mod json;
mod record;

pub use record::{RecordError, VERSION, check_version};
