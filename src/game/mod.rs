//! The game as a state machine.

mod round;

pub use round::{GuessError, Outcome, Round};
