//! Remembers exact values and lower bounds by set. Keys are compared whole, never by hash alone.

use super::Id;
use super::cost::Known;
use crate::dice::mix;

/// An open-addressed index over one arena of entries:
///
/// ```text
/// [set size] [objective] [cost: 4 words] [depth, branching] [ids …]
/// ```
pub struct Memo {
    /// The hash's high half and an entry's offset; offset 0 is an empty slot.
    slots: Vec<(u32, u32)>,
    arena: Vec<u16>,
    entries: usize,
    max_slots: usize,
    max_arena: usize,
}

const HEADER: usize = 7;
/// A hint's share of a worker's memory, in bytes.
const ROOM: usize = 64 << 20;
/// The bytes that the first slots and entries take, and those that an offset can reach.
const LEAST_ROOM: usize = 16 << 10;
const MOST_ROOM: usize = u32::MAX as usize;

impl Memo {
    pub fn new() -> Self {
        Self::with_room(ROOM)
    }

    /// A memo that grows to so many bytes, up to a quarter of them for its slots.
    pub fn with_room(bytes: usize) -> Self {
        let (bytes, slot) = (bytes.clamp(LEAST_ROOM, MOST_ROOM), size_of::<(u32, u32)>());
        let max_slots = 1 << (bytes / 4 / slot).ilog2();
        let max_arena = (bytes - max_slots * slot) / size_of::<u16>();
        Self { slots: vec![(0, 0); 1 << 8], arena: vec![0], entries: 0, max_slots, max_arena }
    }

    #[inline]
    pub fn get(&self, set: &[Id], objective: u16) -> Option<Known> {
        let offset = self.slots[self.find(set, objective).0].1 as usize;
        (offset != 0).then(|| {
            let value = &self.arena[offset + 2..offset + HEADER];
            let [depth, branching] = value[4].to_le_bytes();
            let cost = value[..4].iter().rev().fold(0, |cost, &word| cost << 16 | u64::from(word));
            Known { cost, depth: (depth != 0).then_some(depth), branching }
        })
    }

    pub fn put(&mut self, set: &[Id], objective: u16, known: Known) {
        self.make_room(set.len());
        let (slot, tag) = self.find(set, objective);
        if self.slots[slot].1 == 0 {
            self.slots[slot] = (tag, self.arena.len() as u32);
            self.arena.extend([set.len() as u16, objective, 0, 0, 0, 0, 0]);
            self.arena.extend_from_slice(set);
            self.entries += 1;
        }
        let value = &mut self.arena[self.slots[slot].1 as usize + 2..][..HEADER - 2];
        (0..4).for_each(|word| value[word] = (known.cost >> (16 * word)) as u16);
        value[4] = u16::from_le_bytes([known.depth.unwrap_or(0), known.branching]);
    }

    /// The slot that holds this key or would take it, and the key's tag.
    #[inline]
    fn find(&self, set: &[Id], objective: u16) -> (usize, u32) {
        let hash = hash(set, objective);
        let tag = (hash >> 32) as u32;
        let mut slot = hash as usize & (self.slots.len() - 1);
        loop {
            let (other, offset) = self.slots[slot];
            let entry = &self.arena[offset as usize..];
            if offset == 0 || (other == tag && entry[1] == objective && ids(entry) == set) {
                return (slot, tag);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }

    fn make_room(&mut self, set_size: usize) {
        let crowded = self.entries * 2 >= self.slots.len();
        if crowded && self.slots.len() < self.max_slots {
            self.index(self.slots.len() * 2);
        } else if crowded || self.arena.len() + HEADER + set_size > self.max_arena {
            self.forget_small_sets();
        }
        // Doubling must not overshoot the limit: WebAssembly never gives memory back.
        if self.arena.len() + HEADER + set_size > self.arena.capacity() {
            let wanted = (4 * self.arena.capacity()).clamp(1 << 12, self.max_arena);
            self.arena
                .reserve_exact(wanted.saturating_sub(self.arena.len()).max(HEADER + set_size));
        }
    }

    /// Small sets are the many and the cheap: drops them until half the room is free.
    fn forget_small_sets(&mut self) {
        let mut smallest = 4;
        while self.entries * 4 > self.slots.len() || self.arena.len() * 2 > self.max_arena {
            smallest += smallest / 4;
            let (mut from, mut to) = (1, 1);
            while from < self.arena.len() {
                let size = usize::from(self.arena[from]);
                if size >= smallest {
                    self.arena.copy_within(from..from + HEADER + size, to);
                    to += HEADER + size;
                } else {
                    self.entries -= 1;
                }
                from += HEADER + size;
            }
            self.arena.truncate(to);
        }
        self.index(self.slots.len());
    }

    fn index(&mut self, slots: usize) {
        self.slots.clear();
        self.slots.resize(slots, (0, 0));
        let mut offset = 1;
        while offset < self.arena.len() {
            let entry = &self.arena[offset..];
            let (slot, tag) = self.find(ids(entry), entry[1]);
            self.slots[slot] = (tag, offset as u32);
            offset += HEADER + usize::from(entry[0]);
        }
    }
}

#[inline]
fn ids(entry: &[u16]) -> &[Id] {
    &entry[HEADER..][..usize::from(entry[0])]
}

#[inline]
fn hash(set: &[Id], objective: u16) -> u64 {
    let step =
        |hash: u64, &id: &Id| (hash + u64::from(id)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 1;
    mix(set.iter().fold(u64::from(objective) << 16, step))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::testing::test;

    #[test]
    fn a_full_memo_forgets_small_sets_and_never_confuses_two() {
        let mut memo = Memo::new();
        let set = |n: u32| {
            let size = if n.is_multiple_of(100) { 40 } else { 3 };
            [n as Id, (n >> 16) as Id].into_iter().chain(2..size).collect::<Vec<Id>>()
        };
        let sets = memo.max_slots as u32;
        (0..sets).for_each(|n| memo.put(&set(n), 1, Known::exact(n.into(), 3)));
        assert_eq!(memo.slots.len(), memo.max_slots);
        for n in (0..sets).step_by(25) {
            let cost = memo.get(&set(n), 1).map(|known| known.cost);
            assert!(cost == Some(n.into()) || (cost.is_none() && n % 100 != 0), "{n}: {cost:?}");
            assert!(memo.get(&set(n), 2).is_none());
        }
    }
}
