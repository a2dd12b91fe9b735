//! A set of candidates, divided by their feedback to one guess.

use super::Id;
use super::cost::{Cost, Known};
use super::shortlist::Raised;
use super::table::Table;
use rustc_hash::FxHashSet;
use std::ops::Range;

/// One group that is not the win.
#[derive(Clone, Copy)]
pub struct Part {
    start: u16,
    pub size: u16,
    pub known: Known,
    /// Whether a look at every guess would add nothing to its bound.
    pub is_bounded: bool,
}

impl Part {
    fn range(&self) -> Range<usize> {
        usize::from(self.start)..usize::from(self.start) + usize::from(self.size)
    }
}

/// Buffers that one node of the search uses for guess after guess.
#[derive(Default)]
pub struct Partition {
    /// The groups, largest first.
    pub parts: Vec<Part>,
    /// What the shortlist found of some groups of the next guess.
    pub raised: Vec<Raised>,
    ids: Vec<Id>,
    /// Each candidate's group: 0 for the win, then numbered as they first appear.
    labels: Vec<u8>,
    tried: FxHashSet<Box<[u8]>>,
}

impl Partition {
    /// Divides `set`; false if an earlier guess divided it in exactly this way.
    /// A group starts from what was `raised`, or else from the full `tree` of its size.
    pub fn divide(
        &mut self,
        table: &Table,
        set: &[Id],
        guess: usize,
        classes: usize,
        tree: impl Fn(usize) -> Cost,
    ) -> bool {
        let mut label_of = [u8::MAX; 256];
        let mut ends = [0_u16; 256];
        label_of[classes - 1] = 0;
        let mut groups = 0;
        self.labels.clear();
        self.labels.extend(table.column(set, guess).map(|class| {
            let label = &mut label_of[usize::from(class)];
            let new = *label == u8::MAX;
            groups += u8::from(new);
            *label = if new { groups } else { *label };
            ends[usize::from(*label)] += 1;
            *label
        }));
        if self.tried.contains(&self.labels[..]) {
            return false;
        }
        self.tried.insert(self.labels[..].into());

        self.parts.clear();
        let mut start = std::mem::take(&mut ends[0]);
        for end in &mut ends[1..=usize::from(groups)] {
            let size = std::mem::replace(end, start);
            let known = Known::at_least(tree(size.into()));
            self.parts.push(Part { start, size, known, is_bounded: false });
            start += size;
        }
        for raised in &self.raised {
            let part = &mut self.parts[usize::from(label_of[raised.class]) - 1];
            (part.known.cost, part.is_bounded) = (raised.floor, raised.is_bounded());
        }
        self.ids.resize(set.len(), 0);
        for (&id, &label) in set.iter().zip(&self.labels) {
            let end = &mut ends[usize::from(label)];
            self.ids[usize::from(*end)] = id;
            *end += 1;
        }
        self.parts.sort_by_key(|part| std::cmp::Reverse(part.size));
        true
    }

    pub fn set(&self, index: usize) -> &[Id] {
        &self.ids[self.parts[index].range()]
    }
}
