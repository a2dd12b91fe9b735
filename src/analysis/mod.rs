//! Studies whole games: how a strategy does over many of them.

mod branch;
mod simulate;
mod tally;

pub use simulate::{Games, Plan, SimulationError, simulate};
pub use tally::Tally;
