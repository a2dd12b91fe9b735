//! Studies whole games: how well one was played, and how a strategy does over many.

mod estimate;
mod limit;
mod losses;
#[cfg(feature = "threads")]
mod parallel;
mod plan;
mod proofs;
mod random_play;
mod replay;
mod review;
mod simulate;
mod simulator;
mod tally;

pub use limit::MissedChance;
pub use losses::{MeanLoss, losses};
#[cfg(feature = "threads")]
pub use parallel::pool;
pub use plan::{Games, Plan, SimulationError};
pub use proofs::Proofs;
pub use replay::replay;
pub use review::retry::{Retry, retry};
pub use review::{
    Grade, ReviewRow, ReviewUpdate, lost_at, review, review_in_steps, review_with, saved_by_facts,
};
pub use simulate::simulate;
pub use simulator::Simulator;
pub use tally::Tally;
