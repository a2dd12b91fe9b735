//! Codes, feedback and transcripts, from and to text.
//!
//! A transcript passes through `decode` (bytes to text), `token` and `vocabulary` (text to
//! words), and `reader`, which hands each line to `row`, `table` or `prose`.

mod cells;
mod code;
pub(crate) mod decode;
mod error;
mod feedback;
mod guess;
mod header;
mod prose;
mod reader;
mod row;
mod table;
mod token;
mod transcript;
mod vocabulary;

pub use code::fold;
pub use error::{ReadError, RowError};
pub use feedback::in_words;
pub use transcript::{MAX_BYTES, Role, Row, Skipped, Transcript};
