//! Looks for a guess that splits a sample well, where the guesses are too many to weigh them all.

use crate::dice::Dice;
use crate::rules::{Code, Rules};
use crate::solver::kernel::{self, CodeRows, Columns, ScoredAs};
use crate::solver::shared::engine::Engine;
use crate::solver::shared::measure::Measure;
use crate::solver::shared::meter::{Meter, Progress, Work};

/// More climbs escape more local optima, and each gets fewer steps.
const MOST_CLIMBS: usize = 16;
/// A climb needs about so many looks at each neighbour, so long codes get fewer climbs.
const LOOKS_PER_NEIGHBOUR: usize = 16;
/// One part in so many of the tries goes to choosing the starts, and the rest to climbing.
const PARTS_PER_START: usize = 8;
/// So many guesses are tried even if that overruns a small limit.
const FEWEST_TRIES: u64 = 64;

/// The work of ranking one guess on so many `samples`.
fn ranking_work(rules: &Rules, samples: usize) -> usize {
    let tallying = if kernel::is_wide(rules) { 60 } else { 6 };
    150 + samples * (tallying + kernel::scoring_work(rules) / 2) / 8
}

/// The best few of `sample` start hill climbs; with `possible_only` the best of it is the answer.
pub fn best_guess(
    engine: &mut Engine,
    sample: &[Code],
    measure: Measure,
    possible_only: bool,
    dice: &mut Dice,
    (limit, progress): (Work, Progress),
) -> Code {
    engine.logs.cover(sample.len());
    let Engine { rules, logs, simd_level, .. } = &*engine;
    // A listed code's neighbours are seldom listed.
    let possible_only = possible_only || rules.codes().is_some();
    let columns = Columns::new(rules, ScoredAs::Secret, sample);
    let work = ranking_work(rules, sample.len());
    let mut meter = Meter::new(limit, progress);
    let mut sizes = Vec::new();
    let mut rank = |guess: &Code| {
        // The number of tries below keeps to the limit; the meter only reports.
        meter.note(work);
        let by_row = CodeRows::new(rules, ScoredAs::Guess, std::slice::from_ref(guess));
        columns.count_into(*simd_level, by_row.get(0), &mut sizes);
        measure.rank(logs, sample.len() as u32, sizes.iter().copied())
    };

    let tries = (limit / work as Work).clamp(FEWEST_TRIES, 1 << 30) as usize;
    let first_tries = if possible_only { tries } else { tries / PARTS_PER_START };
    let stride = sample.len().div_ceil(first_tries);
    let mut starts: Vec<_> =
        sample.iter().step_by(stride).map(|code| (rank(code), *code)).collect();
    starts.sort_by_key(|&(rank, _)| rank);
    starts.truncate(MOST_CLIMBS);
    let mut best = starts[0];
    if possible_only || sample.len() <= 2 {
        return best.1;
    }
    let steps = tries - first_tries;
    let neighbours = rules.length() * rules.symbol_count();
    let climbs = (steps / (LOOKS_PER_NEIGHBOUR * neighbours)).clamp(1, MOST_CLIMBS);
    for mut summit in starts.into_iter().cycle().take(climbs) {
        for _ in 0..steps / climbs {
            let guess = neighbour(rules, summit.1, dice);
            let height = rank(&guess);
            // Steps of equal rank are taken too, to cross plateaus.
            if height <= summit.0 {
                summit = (height, guess);
            }
        }
        if summit.0 < best.0 {
            best = summit;
        }
    }
    best.1
}

/// A legal guess one or two small changes away.
fn neighbour(rules: &Rules, mut guess: Code, dice: &mut Dice) -> Code {
    let symbols = guess.symbols_mut();
    for _ in 0..=dice.index(2) {
        let (here, there) = (dice.index(symbols.len()), dice.index(symbols.len()));
        let symbol = match dice.index(3) {
            0 => {
                symbols.swap(here, there);
                continue;
            }
            1 => symbols[there],
            _ => dice.index(rules.symbol_count()) as u8,
        };
        match symbols.iter().position(|&s| s == symbol).filter(|_| !rules.guess_repeats()) {
            Some(holder) => symbols.swap(here, holder),
            None => symbols[here] = symbol,
        }
    }
    guess
}
