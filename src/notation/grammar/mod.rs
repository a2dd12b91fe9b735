//! From tokens to a guess, feedback, a fact, a rule or noise. Nothing here knows of lines.
//!
//! `feedback`, `sentence`, `guess` and `fact` are exact: they take all of their tokens or none.
//! `reply` and `row` find those among other words, which `noise` must then vouch for. `blame` says
//! why nothing was found.

pub mod blame;
mod dialect;
pub mod fact;
pub mod fault;
pub mod feedback;
pub mod guess;
pub mod marks;
pub mod noise;
pub mod reply;
pub mod row;
pub mod rule;
pub mod sentence;
mod tally;
pub mod terms;
mod tiles;

pub use {dialect::Dialect, fault::Fault, row::Start, rule::Rule, tally::ReadCounts};
