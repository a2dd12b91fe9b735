//! Everything that the command line can do, from text and named options to plain answers.
//!
//! Imports run one way: `options ← game ← answers ← error ← memory ← solver ← call`.

pub mod answers;
mod call;
mod error;
mod game;
mod memory;
mod options;
mod solver;

pub use error::{Error, ErrorKind};
pub use game::{Game, Position};
pub use options::Options;
pub use solver::Solver;
