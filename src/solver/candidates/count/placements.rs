//! Second pass: where each symbol's pegs can stand, which decides the hits.
//!
//! A state is a node of the first pass, the free positions, and the hits that each clue is owed;
//! or its blows, where only those are known.

use super::ledger::{Amounts, ByBlows, ByHits, Ledger};
use super::multisets::CountNode;
use crate::rules::bits;
use crate::solver::shared::meter::{Exhausted, Meter};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The work of visiting one state.
const STATE_WORK: usize = 50;
/// The work of paying one row's blows.
const BLOWS_WORK: usize = 30;

/// A state from which some code can be completed.
pub struct State {
    pub layer: u8,
    pub free: u32,
    /// The codes that complete it.
    pub ways: u128,
    /// Its part of [`Graph::edges`].
    pub edges: Range<u32>,
}

/// Each state comes after those it leads to, so the start is last.
#[derive(Default)]
pub struct Graph {
    pub states: Vec<State>,
    pub edges: Vec<u32>,
}

/// What a symbol does at a position.
struct Cell {
    /// The hits it earns there; if it stays away, these are lost for good.
    hits: Amounts,
    /// The same as a step in [`Debt::key`].
    key: u64,
    /// The hits that later symbols could have earned there.
    blocks: Amounts,
    barred: bool,
    /// Whether no other symbol may stand there.
    forced: bool,
}

#[derive(Clone, Copy)]
struct Debt {
    owed: Amounts,
    /// The hits that are still within reach, beyond those owed.
    slack: Amounts,
    /// `owed` as one mixed-radix number, whose higher digits are the blows that are owed.
    key: u64,
    free: u32,
    /// The positions that the symbol in hand has taken.
    taken: u32,
}

pub fn build(ledger: &Ledger, nodes: &[CountNode], meter: &mut Meter) -> Result<Graph, Exhausted> {
    let length = ledger.rules.length();
    let key = |hits: &dyn Fn(&ByHits) -> usize| {
        let digit = |key, clue: &ByHits| key * (u64::from(clue.hits) + 1) + hits(clue) as u64;
        ledger.clues.iter().fold(0, digit)
    };
    let cell = |layer: usize, position: usize| {
        let (symbol, later) = (ledger.named[layer], &ledger.named[layer + 1..]);
        let played = |clue: &ByHits| clue.aim.symbols()[position];
        Cell {
            hits: ledger.amounts(|clue| usize::from(played(clue) == symbol)),
            key: key(&|clue| usize::from(played(clue) == symbol && clue.hits > 0)),
            blocks: ledger.amounts(|clue| usize::from(later.contains(&played(clue)))),
            barred: ledger.open[position] >> symbol & 1 == 0
                || (position == 0 && ledger.rules.banned_first() == Some(symbol)),
            forced: ledger.open[position] == 1 << symbol,
        }
    };
    let layers = 0..ledger.named.len();
    let cells: Vec<Vec<_>> = layers.map(|l| (0..length).map(|p| cell(l, p)).collect()).collect();

    let hits = |clue: &ByHits| usize::from(clue.hits);
    let owed = ledger.amounts(hits);
    let named = |symbol: &&u8| ledger.named.contains(symbol);
    let reach = ledger.amounts(|clue| clue.aim.symbols().iter().filter(named).count());
    let (mut start_key, mut unit) = (key(&hits), key(&hits) + 1);
    let mut blow_units = Vec::new();
    for row in &ledger.by_blows {
        blow_units.push(unit);
        start_key += unit * u64::from(row.blows);
        unit = start_key + 1;
    }
    let mut builder = Builder {
        blow_units,
        ledger,
        nodes,
        cells: &cells,
        meter,
        seen: FxHashMap::default(),
        pending: Vec::new(),
        graph: Graph::default(),
    };
    if let (Some(slack), Some(start)) = (reach.minus(&owed), nodes.len().checked_sub(1)) {
        builder.visit(
            start as u32,
            Debt { owed, slack, key: start_key, free: (1 << length) - 1, taken: 0 },
        )?;
    }
    Ok(builder.graph)
}

struct Builder<'a, 'm> {
    ledger: &'a Ledger,
    nodes: &'a [CountNode],
    cells: &'a [Vec<Cell>],
    /// What one blow is in [`Debt::key`], for each row of [`Ledger::by_blows`].
    blow_units: Vec<u64>,
    meter: &'a mut Meter<'m>,
    seen: FxHashMap<(u32, u32, u64), Option<u32>>,
    /// The edges of the states being visited.
    pending: Vec<u32>,
    graph: Graph,
}

impl Builder<'_, '_> {
    /// Together these keep the pass within about 100 MiB.
    const MAX_SEEN: usize = 900_000;
    const MAX_EDGES: usize = 4_000_000;

    /// Adds an edge to this state, if it leads to any code.
    fn visit(&mut self, node: u32, debt: Debt) -> Result<(), Exhausted> {
        let CountNode { layer, owed: matches, edges } = &self.nodes[node as usize];
        // Every hit is a match.
        if matches.minus(&debt.owed).is_none() {
            return Ok(());
        }
        self.meter.spend(STATE_WORK)?;
        let key = (node, debt.free, debt.key);
        if let Some(&state) = self.seen.get(&key) {
            self.pending.extend(state);
            return Ok(());
        }
        let first = self.pending.len();
        for &(count, next) in edges {
            self.place(*layer, next, count.into(), debt.free, Debt { taken: 0, ..debt })?;
        }
        let Graph { states, edges: all_edges } = &mut self.graph;
        if self.seen.len() > Self::MAX_SEEN || all_edges.len() > Self::MAX_EDGES {
            return Err(Exhausted);
        }
        let ways = if *layer == self.cells.len() {
            if debt.key == 0 { self.ledger.spare_ways(debt.free) } else { 0 }
        } else {
            self.pending[first..].iter().map(|&next| states[next as usize].ways).sum()
        };
        let state = (ways > 0).then(|| {
            let start = all_edges.len() as u32;
            all_edges.extend(self.pending.drain(first..));
            let edges = start..all_edges.len() as u32;
            states.push(State { layer: *layer as u8, free: debt.free, ways, edges });
            states.len() as u32 - 1
        });
        self.seen.insert(key, state);
        self.pending.extend(state);
        Ok(())
    }

    /// Puts `count` more pegs of a layer's symbol on the `undecided` positions in every way.
    fn place(
        &mut self,
        layer: usize,
        next: u32,
        count: u32,
        mut undecided: u32,
        mut debt: Debt,
    ) -> Result<(), Exhausted> {
        let cells = &self.cells[layer];
        for position in bits(undecided) {
            self.meter.spend(6)?;
            undecided &= !(1 << position);
            let cell = &cells[position];
            if count > 0
                && !cell.barred
                && let Some(owed) = debt.owed.minus(&cell.hits)
                && let Some(slack) = debt.slack.minus(&cell.blocks)
            {
                let (key, free) = (debt.key - cell.key, debt.free & !(1 << position));
                let debt = Debt { owed, slack, key, free, taken: debt.taken | 1 << position };
                self.place(layer, next, count - 1, undecided, debt)?;
            }
            match debt.slack.minus(&cell.hits) {
                Some(slack) if !cell.forced && undecided.count_ones() >= count => {
                    debt.slack = slack
                }
                _ => return Ok(()),
            }
        }
        if count > 0 {
            return Ok(());
        } else if self.blow_units.is_empty() {
            return self.visit(next, debt);
        }
        self.meter.spend(BLOWS_WORK * self.blow_units.len())?;
        self.pay_blows(layer, debt).map_or(Ok(()), |key| self.visit(next, Debt { key, ..debt }))
    }

    /// The key once a layer's symbol has paid its blows, unless a row is owed too few or too many.
    fn pay_blows(&self, layer: usize, debt: Debt) -> Option<u64> {
        let (symbol, later) = (self.ledger.named[layer], &self.ledger.named[layer + 1..]);
        let mut key = debt.key;
        for (ByBlows { guess, blows }, unit) in self.ledger.by_blows.iter().zip(&self.blow_units) {
            let counts = guess.counts();
            let pegs = |symbol: &u8| counts[usize::from(*symbol)];
            let hits = bits(debt.taken).filter(|&position| guess.symbols()[position] == symbol);
            let matches =
                self.ledger.rules.scoring().matches(debt.taken.count_ones() as u8, pegs(&symbol));
            let paid = u64::from(matches) - hits.count() as u64;
            let owed = (debt.key / unit % (u64::from(*blows) + 1)).checked_sub(paid)?;
            if owed > later.iter().map(pegs).sum::<u8>().into() {
                return None;
            }
            key -= paid * unit;
        }
        Some(key)
    }
}
