//! Codes, feedback and transcripts, from and to text.

mod code;

pub use code::fold;
