//! The symbols and positions that facts and moves have made unlike all others.

use crate::rules::{Condition, Event, Fact};

/// What no symmetry may rename or reorder, one bit each.
#[derive(Clone, Copy, Default)]
pub struct Pinned {
    pub symbols: u32,
    pub positions: u32,
}

impl Pinned {
    pub const ALL: Self = Self { symbols: u32::MAX, positions: u32::MAX };

    pub fn by(events: &[Event]) -> Self {
        events.iter().map(Self::by_one).fold(Self::default(), |a, b| Self {
            symbols: a.symbols | b.symbols,
            positions: a.positions | b.positions,
        })
    }

    fn by_one(event: &Event) -> Self {
        match *event {
            // A symmetry keeps every guess, and so its feedback; and it turns a shuffle into one.
            Event::Row(_) | Event::Partial(_) | Event::Turn(_) | Event::Shuffle => Self::default(),
            Event::Fact(Fact::At { position, symbol } | Fact::NotAt { position, symbol }) => {
                Self { symbols: 1 << symbol, positions: 1 << position }
            }
            Event::Fact(fact) if let Some(symbol) = fact.symbol() => {
                Self { symbols: 1 << symbol, positions: 0 }
            }
            Event::Fact(fact) if fact.condition() == Some(Condition::Different) => Self::default(),
            Event::Fact(Fact::Sum { .. } | Fact::Slash { .. }) => {
                Self { positions: 0, ..Self::ALL }
            }
            // Pinning too much costs only time, so a new kind of event is safe here.
            _ => Self::ALL,
        }
    }
}
