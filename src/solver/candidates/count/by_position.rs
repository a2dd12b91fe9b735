//! Counts position by position. It follows hits and any fact, but no blows.
//!
//! A state is the next position, the hits that each row is owed, the symbols that must yet occur,
//! and what the [scan] of each other fact remembers.

use super::ledger::{Amounts, TRACKED};
use crate::rules::{Code, Condition, Fact, PartialClue, Rules, bits};
use crate::solver::candidates::evidence::Evidence;
use crate::solver::candidates::scan;
use crate::solver::candidates::support::Support;
use crate::solver::shared::meter::{Exhausted, Meter};
use rustc_hash::FxHashMap;
use std::ops::Range;

/// The work of visiting one state.
const STATE_WORK: usize = 60;
/// The work of trying one symbol on one fact.
const SCAN_WORK: usize = 10;
/// Together these keep the count within about 100 MiB.
const MAX_SEEN: usize = 450_000;
const MAX_EDGES: usize = 2_000_000;

/// The codes that fit, as the paths through a graph: each edge fills one position.
pub struct ByPosition {
    rules: Rules,
    /// Each comes after those it leads to, so the start is last.
    states: Vec<State>,
    edges: Vec<Edge>,
    pub is_partial: bool,
}

/// A state from which some code can be completed.
struct State {
    position: u8,
    /// The codes that complete it.
    ways: u128,
    edges: Range<u32>,
}

/// Any of these `symbols` leads to the `next` state.
#[derive(Clone, Copy)]
struct Edge {
    symbols: u32,
    next: u32,
}

/// Symbols that do the same at a position: they earn these hits, and perhaps bring a needed one.
struct Choice {
    symbols: u32,
    hits: Amounts,
    needed: u32,
}

impl ByPosition {
    pub fn take(evidence: &Evidence, meter: &mut Meter) -> Result<Self, Exhausted> {
        // Later guesses tend to tell more, and a row without a hit has only narrowed the choices.
        let mut rows: Vec<PartialClue> = Vec::new();
        for row in evidence.rows.iter().rev().filter(|row| row.hits > Some(0)) {
            rows.extend((!rows.contains(row)).then_some(row));
        }
        let is_partial = rows.len() > TRACKED || evidence.tells_matches();
        rows.truncate(TRACKED);
        let mut facts = evidence.rest.clone();
        facts.extend((!evidence.rules.repeats()).then_some(Fact::Is(Condition::Different)));

        let open = evidence.choices();
        let choices_at = |position: usize| {
            let mut choices: Vec<Choice> = Vec::new();
            for symbol in bits(open[position]) {
                let is_hit =
                    |row: &PartialClue| usize::from(row.guess.symbols()[position]) == symbol;
                let hits = Amounts::of(&rows, |row| is_hit(row).into());
                let (symbols, needed) = (1 << symbol, evidence.present & 1 << symbol);
                match choices.iter_mut().find(|other| (other.hits, other.needed) == (hits, needed))
                {
                    Some(alike) if facts.is_empty() => alike.symbols |= symbols,
                    _ => choices.push(Choice { symbols, hits, needed }),
                }
            }
            choices
        };
        let reach_from = |position: usize| {
            Amounts::of(&rows, |row| {
                let ahead = row.guess.symbols().iter().zip(&open).skip(position);
                ahead.filter(|&(symbol, open)| open >> symbol & 1 == 1).count()
            })
        };
        let mut builder = Builder {
            choices: &(0..open.len()).map(choices_at).collect::<Vec<_>>(),
            reach: (0..=open.len()).map(reach_from).collect(),
            facts: &facts,
            seen: FxHashMap::default(),
            pending: Vec::new(),
            graph: Self {
                rules: evidence.rules.clone(),
                states: Vec::new(),
                edges: Vec::new(),
                is_partial,
            },
        };
        let owed = Amounts::of(&rows, |row| row.hits.unwrap_or(0).into());
        builder.visit(0, owed, evidence.present, vec![scan::START; facts.len()].into(), meter)?;
        Ok(builder.graph)
    }

    pub fn count(&self) -> u128 {
        self.states.last().map_or(0, |start| start.ways)
    }

    /// The code with this rank, which is below the count.
    pub fn code(&self, mut rank: u128) -> Code {
        let mut code = Code::zeros(self.rules.length());
        let mut state = &self.states[self.states.len() - 1];
        for peg in code.symbols_mut() {
            for (symbol, next) in self.steps(state) {
                let next = &self.states[next];
                if rank < next.ways {
                    (*peg, state) = (symbol, next);
                    break;
                }
                rank -= next.ways;
            }
        }
        code
    }

    /// A step is on as many paths as lead to it, times those that lead on from it.
    pub fn support(&self) -> Support {
        let mut support = Support::empty(&self.rules);
        let mut arrivals = vec![0_u128; self.states.len()];
        arrivals.last_mut().into_iter().for_each(|start| *start = 1);
        for (index, state) in self.states.iter().enumerate().rev() {
            for (symbol, next) in self.steps(state) {
                arrivals[next] += arrivals[index];
                support.add(1 << state.position, symbol, arrivals[index] * self.states[next].ways);
            }
        }
        support
    }

    /// Each symbol that can follow `state`, with the index of the state that it leads to.
    fn steps(&self, state: &State) -> impl Iterator<Item = (u8, usize)> + use<'_> {
        let edges = self.edges[state.edges.start as usize..state.edges.end as usize].iter();
        edges.flat_map(|edge| bits(edge.symbols).map(|symbol| (symbol as u8, edge.next as usize)))
    }
}

/// One for each fact that is scanned.
type Memories = Box<[u64]>;

struct Builder<'a> {
    /// For each position.
    choices: &'a [Vec<Choice>],
    /// The most hits that each row can earn from a position on.
    reach: Vec<Amounts>,
    facts: &'a [Fact],
    seen: FxHashMap<(u8, u32, Amounts, Memories), Option<u32>>,
    /// The edges of the states being visited.
    pending: Vec<Edge>,
    graph: ByPosition,
}

impl Builder<'_> {
    /// The index of this state, if it leads to any code.
    fn visit(
        &mut self,
        position: usize,
        owed: Amounts,
        needed: u32,
        memories: Memories,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Exhausted> {
        let empty = self.choices.len() - position;
        if self.reach[position].minus(&owed).is_none() || needed.count_ones() as usize > empty {
            return Ok(None);
        }
        meter.spend(STATE_WORK)?;
        let key = (position as u8, needed, owed, memories);
        if let Some(&state) = self.seen.get(&key) {
            return Ok(state);
        } else if self.seen.len() > MAX_SEEN / (1 + self.facts.len() / 4)
            || self.graph.edges.len() > MAX_EDGES
        {
            return Err(Exhausted);
        }
        let first = self.pending.len();
        for choice in self.choices.get(position).into_iter().flatten() {
            meter.spend(SCAN_WORK * self.facts.len())?;
            let symbol = choice.symbols.trailing_zeros() as u8;
            let step =
                |(&fact, &memory)| scan::step(fact, &self.graph.rules, memory, position, symbol);
            if let Some(owed) = owed.minus(&choice.hits)
                && let Some(memories) = self.facts.iter().zip(&key.3).map(step).collect()
                && let Some(next) =
                    self.visit(position + 1, owed, needed & !choice.needed, memories, meter)?
            {
                self.pending.push(Edge { symbols: choice.symbols, next });
            }
        }
        let ByPosition { states, edges, .. } = &mut self.graph;
        let mut ways = u128::from(empty == 0);
        for &Edge { symbols, next } in &self.pending[first..] {
            let next = &states[next as usize];
            ways += u128::from(symbols.count_ones()) * next.ways;
        }
        let state = (ways > 0).then(|| {
            let start = edges.len() as u32;
            edges.extend(self.pending.drain(first..));
            let edges = start..edges.len() as u32;
            states.push(State { position: position as u8, ways, edges });
            states.len() as u32 - 1
        });
        self.seen.insert(key, state);
        Ok(state)
    }
}
