//! First pass: how often each symbol can occur. Hits plus blows depend on nothing else.

use super::ledger::{Amounts, ByHits, Ledger};
use crate::rules::Scoring;
use crate::solver::shared::meter::{Exhausted, Meter};
use rustc_hash::FxHashMap;

/// The work of visiting one state.
const STATE_WORK: usize = 90;

/// More than any clue can be owed.
const PLENTY: usize = 127;

/// The first `layer` named symbols have their counts.
pub struct CountNode {
    pub layer: usize,
    /// The matches that each clue is still owed; [`PLENTY`] where they are not known.
    pub owed: Amounts,
    /// The next symbol's possible counts, each with the node it leads to.
    pub edges: Vec<(u8, u32)>,
}

/// Every node from which all debts can be paid, the start last; empty if there is none.
pub fn build(ledger: &Ledger, meter: &mut Meter) -> Result<Vec<CountNode>, Exhausted> {
    let rules = &ledger.rules;
    let pegs = |clue: &ByHits, symbols: &[u8]| {
        clue.guess.symbols().iter().filter(|symbol| symbols.contains(symbol)).count()
    };
    let most = if rules.repeats() { rules.length() as u8 } else { 1 };
    let pay = |symbol: u8, count: u8| {
        ledger.amounts(|clue| match clue.matches {
            Some(_) => rules.scoring().matches(count, pegs(clue, &[symbol]) as u8).into(),
            None => 0,
        })
    };
    let by_positions = |open| match rules.scoring() {
        Scoring::Standard | Scoring::Each | Scoring::Shared => open,
        Scoring::Presence | Scoring::Hits => PLENTY,
    };
    let mut builder = Builder {
        ledger,
        pays: ledger.named.iter().map(|&s| (0..=most).map(|k| pay(s, k)).collect()).collect(),
        by_symbols: (0..=ledger.named.len())
            .map(|layer| ledger.amounts(|clue| pegs(clue, &ledger.named[layer..])))
            .collect(),
        by_positions: (0..=rules.length()).map(|n| ledger.amounts(|_| by_positions(n))).collect(),
        untold: ledger.amounts(|clue| if clue.matches.is_none() { PLENTY } else { 0 }),
        seen: FxHashMap::default(),
        nodes: Vec::new(),
    };
    let owed = ledger.amounts(|clue| clue.matches.unwrap_or(0).into());
    builder.visit(0, rules.length(), owed, meter)?;
    Ok(builder.nodes)
}

struct Builder<'a> {
    ledger: &'a Ledger,
    /// What each layer's symbol pays, by its count.
    pays: Vec<Vec<Amounts>>,
    /// The most that the symbols from a layer on can pay, and that so many positions can.
    by_symbols: Vec<Amounts>,
    by_positions: Vec<Amounts>,
    untold: Amounts,
    seen: FxHashMap<(u8, u8, Amounts), Option<u32>>,
    nodes: Vec<CountNode>,
}

impl Builder<'_> {
    /// Keeps the table within 25 MiB.
    const MAX_SEEN: usize = 450_000;

    fn visit(
        &mut self,
        layer: usize,
        open: usize,
        owed: Amounts,
        meter: &mut Meter,
    ) -> Result<Option<u32>, Exhausted> {
        if self.by_symbols[layer].minus(&owed).and(self.by_positions[open].minus(&owed)).is_none() {
            return Ok(None);
        }
        meter.spend(STATE_WORK)?;
        let key = (layer as u8, open as u8, owed);
        if let Some(&node) = self.seen.get(&key) {
            return Ok(node);
        } else if self.seen.len() > Self::MAX_SEEN {
            return Err(Exhausted);
        }
        let mut edges = Vec::new();
        let is_required = |&symbol: &u8| self.ledger.present >> symbol & 1 == 1;
        let least = usize::from(self.ledger.named.get(layer).is_some_and(is_required));
        for count in least..self.pays.get(layer).map_or(0, Vec::len).min(open + 1) {
            let Some(owed) = owed.minus(&self.pays[layer][count]) else { break };
            let next = self.visit(layer + 1, open - count, owed, meter)?;
            edges.extend(next.map(|next| (count as u8, next)));
        }
        // Which positions are left is not known yet; any but the first is the easiest case.
        let is_end = layer == self.pays.len() && self.ledger.spare_ways(((1 << open) - 1) << 1) > 0;
        let node = (is_end || !edges.is_empty()).then(|| {
            self.nodes.push(CountNode { layer, owed: owed.plus(&self.untold), edges });
            self.nodes.len() as u32 - 1
        });
        self.seen.insert(key, node);
        Ok(node)
    }
}
