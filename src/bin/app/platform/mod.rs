//! Every browser call that can fail. None of them panics.

pub mod host;
pub mod keyboard;
pub mod page;
pub mod transfer;
pub mod worker;

use code_breaker::dice::Dice;

/// Dice seeded by the system.
pub fn dice() -> Dice {
    let mut seed = [0; 32];
    if getrandom::fill(&mut seed).is_err() {
        // A weaker secret is better than no game.
        seed.fill_with(|| (js_sys::Math::random() * 256.0) as u8);
    }
    Dice::from_entropy(seed)
}
