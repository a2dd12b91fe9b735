//! The player's own marks: on symbols, and on a grid of position by symbol. In a game they bind
//! nothing; in the assistant they are facts.

use crate::i18n::{Lang, t};
use code_breaker::game::Scratch;
use code_breaker::rules::{Event, Fact, Half, MAX_LENGTH, MAX_SYMBOLS};
use code_breaker::{Finding, Mark, Rules};

/// Separates the positions of a saved grid.
const NEXT_POSITION: &str = "/";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteMark {
    RuledOut,
    Certain,
}

/// The marks of a tile's symbol and of its cell in the grid, as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileMark {
    Out,
    In,
    Here,
    NotHere,
    /// In, and not here.
    Elsewhere,
}

/// What a mark is on: a symbol anywhere, or at one position. Both count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub symbol: u8,
    pub position: Option<u8>,
}

/// A mark for each symbol, as two sets, since every played row is drawn from a copy of the notes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct MarkSets {
    ruled_out: u32,
    certain: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    anywhere: MarkSets,
    positions: [MarkSets; MAX_LENGTH],
}

impl NoteMark {
    /// Its name in the style sheet.
    pub fn name(self) -> &'static str {
        match self {
            Self::RuledOut => "out",
            Self::Certain => "certain",
        }
    }

    pub fn words(self, lang: Lang) -> String {
        match self {
            Self::RuledOut => t!(lang, "ruled-out"),
            Self::Certain => t!(lang, "certain"),
        }
    }
}

impl From<NoteMark> for TileMark {
    fn from(mark: NoteMark) -> Self {
        if mark == NoteMark::RuledOut { Self::Out } else { Self::In }
    }
}

impl From<Mark> for TileMark {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Hit => Self::Here,
            Mark::Blow => Self::Elsewhere,
            Mark::Miss => Self::Out,
        }
    }
}

impl TileMark {
    /// What a tap makes of a tile's mark.
    pub fn after(mark: Option<Self>) -> Option<Self> {
        match mark {
            None | Some(Self::NotHere) => Some(Self::Out),
            Some(Self::Out) => Some(Self::In),
            Some(Self::In | Self::Elsewhere) => Some(Self::Here),
            Some(Self::Here) => None,
        }
    }

    /// Its names in the style sheet: the symbol's mark, and the cell's.
    pub fn names(self) -> [Option<&'static str>; 2] {
        let (out, certain) = (Some(NoteMark::RuledOut.name()), Some(NoteMark::Certain.name()));
        match self {
            Self::Out => [out, None],
            Self::In => [certain, None],
            Self::Here => [certain, certain],
            Self::NotHere => [None, out],
            Self::Elsewhere => [certain, out],
        }
    }

    pub fn words(self, lang: Lang) -> String {
        match self {
            Self::Out => t!(lang, "ruled-out"),
            Self::In => t!(lang, "marked-in"),
            Self::Here => t!(lang, "marked-here"),
            Self::NotHere => t!(lang, "marked-not-here"),
            Self::Elsewhere => t!(lang, "marked-elsewhere"),
        }
    }
}

impl Spot {
    pub fn all(rules: &Rules) -> impl Iterator<Item = Self> + use<> {
        let positions = std::iter::once(None).chain((0..rules.length() as u8).map(Some));
        let symbols = 0..rules.symbol_count() as u8;
        positions
            .flat_map(move |position| symbols.clone().map(move |symbol| Self { symbol, position }))
    }

    pub fn anywhere(symbol: u8) -> Self {
        Self { symbol, position: None }
    }

    pub fn at(position: usize, symbol: u8) -> Self {
        Self { symbol, position: Some(position as u8) }
    }
}

/// A fact as it would be written in the notes, if it is about a symbol.
pub fn note_of(fact: Fact) -> Option<(Spot, NoteMark)> {
    Some(match fact {
        Fact::Absent { symbol } => (Spot::anywhere(symbol), NoteMark::RuledOut),
        Fact::Present { symbol } => (Spot::anywhere(symbol), NoteMark::Certain),
        Fact::NotAt { position, symbol } => (Spot::at(position.into(), symbol), NoteMark::RuledOut),
        Fact::At { position, symbol } => (Spot::at(position.into(), symbol), NoteMark::Certain),
        _ => return None,
    })
}

impl Notes {
    /// What the marks say: first of the symbols, then position by position.
    pub fn facts(&self, rules: &Rules) -> Vec<Fact> {
        let fact = |spot @ Spot { symbol, position }| {
            Some(match (position, self.get(spot)?) {
                (None, NoteMark::RuledOut) => Fact::Absent { symbol },
                (None, NoteMark::Certain) => Fact::Present { symbol },
                (Some(position), NoteMark::RuledOut) => Fact::NotAt { position, symbol },
                (Some(position), NoteMark::Certain) => Fact::At { position, symbol },
            })
        };
        Spot::all(rules).filter_map(fact).collect()
    }

    pub fn has(&self, fact: Fact) -> bool {
        note_of(fact).is_some_and(|(spot, mark)| self.get(spot) == Some(mark))
    }

    /// Writes a fact about a symbol, whatever was on its spot.
    pub fn note(&mut self, fact: Fact) {
        if let Some((spot, mark)) = note_of(fact) {
            self.set(spot, Some(mark));
        }
    }

    /// With as much of some findings as marks can say.
    #[must_use]
    pub fn with(mut self, findings: &[Finding]) -> Self {
        findings.iter().filter_map(|finding| finding.as_note()).for_each(|fact| self.note(fact));
        self
    }

    /// What the tile of a symbol at a position shows.
    pub fn of_tile(&self, position: usize, symbol: u8) -> Option<TileMark> {
        Some(match (self.of_symbol(symbol), self.get(Spot::at(position, symbol))) {
            (Some(NoteMark::RuledOut), _) => TileMark::Out,
            (_, Some(NoteMark::Certain)) => TileMark::Here,
            (Some(NoteMark::Certain), Some(NoteMark::RuledOut)) => TileMark::Elsewhere,
            (Some(NoteMark::Certain), None) => TileMark::In,
            (None, Some(NoteMark::RuledOut)) => TileMark::NotHere,
            (None, None) => return None,
        })
    }

    /// Makes a tile show a mark that a tap gives, or none.
    pub fn mark_tile(&mut self, position: usize, symbol: u8, mark: Option<TileMark>) {
        let (anywhere, here) = (Spot::anywhere(symbol), Spot::at(position, symbol));
        match mark {
            Some(TileMark::Out) => self.set(anywhere, Some(NoteMark::RuledOut)),
            Some(TileMark::Here) => {
                // A position holds one symbol.
                self.positions[position].certain = 0;
                self.set(here, Some(NoteMark::Certain));
            }
            Some(_) => self.set(anywhere, Some(NoteMark::Certain)),
            None => [anywhere, here].into_iter().for_each(|spot| self.set(spot, None)),
        }
    }

    /// Writes down what an item has told, and erases what a move may have made untrue.
    pub fn follow(&mut self, rules: &Rules, event: Event) {
        let symbols = || 0..rules.symbol_count() as u8;
        let is_in = |half, symbol| (rules.symbol_char(symbol) >= '5') == (half == Half::High);
        match event {
            Event::Fact(fact) => {
                self.note(fact);
                for (position, half) in fact.halves().enumerate() {
                    let others = symbols().filter(|&symbol| !is_in(half, symbol));
                    others.for_each(|s| self.set(Spot::at(position, s), Some(NoteMark::RuledOut)));
                }
            }
            Event::Shuffle => {
                symbols().for_each(|s| self.set(Spot::anywhere(s), self.of_symbol(s)));
                self.positions = Default::default();
            }
            Event::Change { position, half } => {
                for symbol in symbols().filter(|&symbol| is_in(half, symbol)) {
                    self.set(Spot::anywhere(symbol), None);
                    self.set(Spot::at(position.into(), symbol), None);
                }
            }
            _ => {}
        }
    }

    pub fn read(rules: &Rules, scratch: &Scratch) -> Self {
        let mut notes = Self::default();
        let mut note = |symbols: &str, position, mark| {
            for symbol in symbols.chars().filter_map(|symbol| rules.symbol_index(symbol)) {
                notes.set(Spot { symbol, position }, Some(mark));
            }
        };
        for (anywhere, grid, mark) in [
            (&scratch.ruled_out, &scratch.not_at, NoteMark::RuledOut),
            (&scratch.certain, &scratch.at, NoteMark::Certain),
        ] {
            note(anywhere, None, mark);
            for (position, symbols) in (0..rules.length() as u8).zip(grid.split(NEXT_POSITION)) {
                note(symbols, Some(position), mark);
            }
        }
        notes
    }

    /// What is saved of them, beside a half-typed guess.
    pub fn write(&self, rules: &Rules, draft: String) -> Scratch {
        let marked = |position, mark| -> String {
            let symbols = (0..).zip(rules.symbols().chars());
            let is_marked = |&(symbol, _): &_| self.get(Spot { symbol, position }) == Some(mark);
            symbols.filter(is_marked).map(|(_, symbol)| symbol).collect()
        };
        let grid = |mark| {
            let positions = (0..rules.length() as u8).map(|position| marked(Some(position), mark));
            let text = positions.collect::<Vec<_>>().join(NEXT_POSITION);
            text.trim_end_matches(NEXT_POSITION).to_owned()
        };
        Scratch {
            draft,
            ruled_out: marked(None, NoteMark::RuledOut),
            certain: marked(None, NoteMark::Certain),
            not_at: grid(NoteMark::RuledOut),
            at: grid(NoteMark::Certain),
        }
    }

    /// The mark that was made on this very spot.
    pub fn get(&self, Spot { symbol, position }: Spot) -> Option<NoteMark> {
        let marks =
            position.map_or(Some(&self.anywhere), |p| self.positions.get(usize::from(p)))?;
        let has = |set: u32| set & bit(symbol) != 0;
        has(marks.ruled_out)
            .then_some(NoteMark::RuledOut)
            .or(has(marks.certain).then_some(NoteMark::Certain))
    }

    /// The mark of a symbol. One that is pinned to a position is in the secret.
    pub fn of_symbol(&self, symbol: u8) -> Option<NoteMark> {
        let pinned = self.positions.iter().any(|marks| marks.certain & bit(symbol) != 0);
        self.get(Spot::anywhere(symbol)).or(pinned.then_some(NoteMark::Certain))
    }

    pub fn set(&mut self, Spot { symbol, position }: Spot, mark: Option<NoteMark>) {
        let marks = match position {
            Some(position) => self.positions.get_mut(usize::from(position)),
            None => Some(&mut self.anywhere),
        };
        let Some(MarkSets { ruled_out, certain }) = marks else { return };
        for (set, own) in [(ruled_out, NoteMark::RuledOut), (certain, NoteMark::Certain)] {
            *set = if mark == Some(own) { *set | bit(symbol) } else { *set & !bit(symbol) };
        }
    }

    pub fn cycle(&mut self, spot: Spot) {
        let next = match self.get(spot) {
            None => Some(NoteMark::RuledOut),
            Some(NoteMark::RuledOut) => Some(NoteMark::Certain),
            Some(NoteMark::Certain) => None,
        };
        self.set(spot, next);
    }

    /// Crosses out a spot that has no mark yet.
    pub fn cross_out(&mut self, spot: Spot) {
        self.set(spot, self.get(spot).or(Some(NoteMark::RuledOut)));
    }
}

fn bit(symbol: u8) -> u32 {
    u32::from(usize::from(symbol) < MAX_SYMBOLS) << (symbol % 32)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grid_is_saved_position_by_position() {
        let (rules, mut notes) = (Rules::default(), Notes::default());
        for spot in [Spot::at(0, 1), Spot::at(0, 2), Spot::at(2, 3), Spot::at(1, 7), Spot::at(1, 7)]
        {
            notes.cycle(spot);
        }
        let scratch = notes.write(&rules, String::new());
        assert_eq!([&*scratch.not_at, &scratch.at, &scratch.certain], ["12//3", "/7", ""]);
        assert_eq!(Notes::read(&rules, &scratch), notes);
        assert_eq!([7, 1].map(|symbol| notes.of_symbol(symbol)), [Some(NoteMark::Certain), None]);
    }

    #[test]
    fn taps_on_a_tile_mark_every_copy_out_then_in_then_this_one_here_and_then_clear() {
        use TileMark::{Here, In, Out};
        let mut notes = Notes::default();
        let shown = [(); 4].map(|()| {
            notes.mark_tile(0, 6, TileMark::after(notes.of_tile(0, 6)));
            [0, 2].map(|position| notes.of_tile(position, 6))
        });
        assert_eq!(shown, [[Some(Out); 2], [Some(In); 2], [Some(Here), Some(In)], [None; 2]]);
        assert_eq!(notes, Notes::default());
    }

    #[test]
    fn a_grid_that_does_not_fit_the_board_keeps_what_does() {
        let scratch = Scratch { not_at: "1X".to_owned() + &"/2".repeat(400), ..Scratch::default() };
        let rules = Rules::default();
        assert_eq!(Notes::read(&rules, &scratch).write(&rules, String::new()).not_at, "1/2/2");
    }
}
