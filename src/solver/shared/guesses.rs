//! A list of guesses in symbol order, laid out for the kernel.

use crate::rules::{Code, Rules, bits};
use crate::solver::kernel::{Columns, LANES, ScoredAs};
use crate::solver::symmetry::Alike;
use std::sync::OnceLock;

/// The work of putting one guess in a list.
pub const WORK_PER_GUESS: usize = 60;
/// The work of narrowing a selection by one pair of symbols, apart from that for its tiles.
const WORK_PER_PAIR: usize = 8;

/// One bit for each guess, one word for each tile.
pub type Selection = Vec<u64>;

pub struct Guesses {
    pub codes: Vec<Code>,
    pub columns: Columns,
    symbol_count: usize,
    /// At `a × symbols + b`: the guesses with no `b` before their first `a`; for `a = b`, with no `b`.
    in_order: Vec<OnceLock<Selection>>,
}

impl Guesses {
    pub fn new(rules: &Rules, codes: Vec<Code>) -> Self {
        let symbol_count = rules.symbol_count();
        Self {
            columns: Columns::new(rules, ScoredAs::Guess, &codes),
            codes,
            symbol_count,
            in_order: vec![OnceLock::new(); symbol_count * symbol_count],
        }
    }

    /// The legal guesses that use `alike` symbols in their order, unless there are over `most`.
    pub fn legal(rules: &Rules, alike: Alike, most: usize) -> Option<Vec<Code>> {
        if let Some(codes) = rules.guesses() {
            return (codes.len() <= most).then(|| codes.to_vec());
        }
        let all = (1 << rules.symbol_count()) - 1;
        let repeated = if rules.guess_repeats() { 0 } else { all };
        let open = |_, used: u32| all & !alike.waiting(used) & !(used & repeated);
        // A lower bound on their number keeps most refusals cheap.
        let first = open(0, 0).count_ones() as usize;
        let at_least = (0..rules.length()).fold(1_usize, |product, position| {
            let taken = if rules.guess_repeats() { 0 } else { position };
            product.saturating_mul(first.saturating_sub(taken).max(1))
        });
        if at_least > most {
            return None;
        }
        let mut codes = Vec::with_capacity(at_least);
        let mut keep = |code: &Code| {
            let room = codes.len() < most;
            codes.extend(room.then_some(code));
            room
        };
        Code::for_each(rules.length(), &open, &mut keep).then_some(codes)
    }

    /// How many guesses are legal.
    pub fn legal_count(rules: &Rules) -> u128 {
        let taken = |position| if rules.guess_repeats() { 0 } else { position };
        let choices = (0..rules.length()).map(|position| rules.symbol_count() - taken(position));
        let every = || choices.map(|choices| choices as u128).product();
        rules.guesses().map_or_else(every, |codes| codes.len() as u128)
    }

    /// Selects the guesses that use `alike` symbols in their order, and gives the work it took.
    pub fn select(&self, alike: Alike, selection: &mut Selection) -> usize {
        self.columns.select_all(selection);
        let mut work = 0;
        for (class, merge) in [(alike.unplayed, false), (alike.absent, alike.merge_absent)] {
            for (a, b) in bits(class).zip(bits(class).skip(1)) {
                let allowed = self.in_order(if merge { b } else { a }, b);
                selection.iter_mut().zip(allowed).for_each(|(word, allowed)| *word &= allowed);
                work += WORK_PER_PAIR + selection.len() / 2;
            }
        }
        work
    }

    fn in_order(&self, a: usize, b: usize) -> &Selection {
        let allowed = |code: &Code| {
            let mut symbols = code.symbols().iter().map(|&symbol| usize::from(symbol));
            symbols.find(|&symbol| symbol == a || symbol == b) != Some(b)
        };
        self.in_order[a * self.symbol_count + b].get_or_init(|| {
            let word = |tile: &[Code]| {
                tile.iter().rev().fold(0, |word, code| word << 1 | u64::from(allowed(code)))
            };
            self.codes.chunks(LANES).map(word).collect()
        })
    }
}

/// The indices of the selected guesses.
pub fn selected(selection: &[u64]) -> impl Iterator<Item = usize> {
    let tiles = selection.iter().enumerate();
    tiles.flat_map(|(tile, &word)| bits(word).map(move |lane| tile * LANES + lane))
}
