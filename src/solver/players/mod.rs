//! The computer's parts in a game: the adversary, the setter of puzzles and the duel's opponent.

mod adversary;
mod items;
mod opponent;
mod puzzle;
mod race;

pub use adversary::evade;
pub use items::pick_items;
pub use opponent::{next_move, next_play};
pub(crate) use puzzle::guess_near;
pub use puzzle::{has_puzzles, puzzle};
