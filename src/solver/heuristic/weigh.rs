//! The heuristics: weighs every legal guess against every candidate.

use crate::rules::{Code, bits};
use crate::solver::kernel::{self, CodeRows, Groups, LANES, Lanes, RUN, ScoredAs, Sizes};
use crate::solver::shared::Position;
use crate::solver::shared::engine::Engine;
use crate::solver::shared::guesses::{Guesses, Selection, WORK_PER_GUESS, selected};
use crate::solver::shared::measure::Measure;
use crate::solver::shared::meter::{Exhausted, Meter, Work};
use crate::solver::symmetry::{Symmetry, symbols_in};
use fearless_simd::{dispatch, prelude::*};

/// The work of preparing to weigh, however few the candidates are.
const PREPARING_WORK: usize = 2000;

/// The guess that ranks best, or `None` if finding it would take more than the `meter` has left.
pub fn best_guess(
    engine: &mut Engine,
    position: Position,
    measure: Measure,
    meter: &mut Meter,
) -> Option<Code> {
    let Position { played, pinned, candidates, possible_only } = position;
    if candidates.len() <= 2 {
        return Some(candidates[0]);
    } else if !kernel::can_classify(&engine.rules, candidates.len()) {
        return None;
    }
    // The candidates are listed twice: as secrets, and as guesses.
    meter.afford(PREPARING_WORK + 2 * WORK_PER_GUESS * candidates.len()).ok()?;
    engine.logs.cover(candidates.len());
    let rules = &engine.rules;
    let symmetry = Symmetry::new(rules, played, pinned, symbols_in(candidates));
    meter.spend(symmetry.take_work()).ok()?;
    let mut weigher = Weigher {
        engine,
        measure,
        symmetry: &symmetry,
        by_row: CodeRows::new(rules, ScoredAs::Secret, candidates),
        best: (u64::MAX, candidates[0]),
    };
    // Candidates go first, so a probe must be strictly better. Often none can be.
    weigher.weigh(&Guesses::new(rules, candidates.to_vec()), true, meter).ok()?;
    let has_probes = !possible_only && Guesses::legal_count(rules) > candidates.len() as u128;
    if has_probes && weigher.groups_needed(false, meter).is_some() {
        let most = usize::try_from(meter.left() / WORK_PER_GUESS as Work).unwrap_or(usize::MAX);
        let guesses = engine.guesses(symmetry.alike, most)?;
        meter.spend(engine.listing_work(&guesses)).ok()?;
        weigher.weigh(&guesses, false, meter).ok()?;
    }
    Some(weigher.best.1)
}

/// The work of weighing one tile of guesses against so many `candidates`.
pub fn tile_work(engine: &Engine, candidates: usize) -> usize {
    let numbering = if kernel::is_wide(&engine.rules) { 2 * candidates } else { 0 };
    candidates
        * (kernel::scoring_work(&engine.rules) + numbering + Sizes::work_per_row(engine.classes()))
}

struct Weigher<'a> {
    engine: &'a Engine,
    measure: Measure,
    symmetry: &'a Symmetry,
    by_row: CodeRows,
    best: (u64, Code),
}

impl Weigher<'_> {
    /// From this many candidates on, it pays to list the guesses that symmetry leaves.
    const WORTH_A_LIST: usize = 128;

    /// `wins` tells whether the guesses of interest are candidates.
    fn weigh(&mut self, guesses: &Guesses, wins: bool, meter: &mut Meter) -> Result<(), Exhausted> {
        let mut selection = Selection::new();
        meter.spend(guesses.select(self.symmetry.alike, &mut selection))?;
        let Symmetry { alike, .. } = self.symmetry;
        let symmetric = self.symmetry.shuffles_positions() || alike.waiting(0) != 0;
        if symmetric && self.by_row.len() >= Self::WORTH_A_LIST {
            let mut codes = Vec::new();
            for code in selected(&selection).map(|index| &guesses.codes[index]) {
                codes.extend(self.symmetry.is_first(code).then_some(code));
                meter.spend(self.symmetry.take_work())?;
            }
            meter.spend(WORK_PER_GUESS * codes.len())?;
            let fewer = Guesses::new(&self.engine.rules, codes);
            meter.spend(fewer.select(*alike, &mut selection))?;
            self.scan(&fewer, &selection, wins, meter)
        } else {
            self.scan(guesses, &selection, wins, meter)
        }
    }

    fn scan(
        &mut self,
        guesses: &Guesses,
        selection: &[u64],
        wins: bool,
        meter: &mut Meter,
    ) -> Result<(), Exhausted> {
        let tiles = selection.iter().filter(|&&word| word != 0).count();
        // Half a scan is of no use, so one that cannot end is not begun.
        if tiles as Work * tile_work(self.engine, self.by_row.len()) as Work > meter.left() {
            return Err(Exhausted);
        }
        dispatch!(self.engine.simd_level, simd => self.scan_tiles(simd, guesses, selection, wins, meter))
    }

    #[inline(always)]
    fn scan_tiles<S: Simd>(
        &mut self,
        simd: S,
        guesses: &Guesses,
        selection: &[u64],
        wins: bool,
        meter: &mut Meter,
    ) -> Result<(), Exhausted> {
        let (total, classes, logs) = (self.by_row.len(), self.engine.classes(), &self.engine.logs);
        let mut rows = vec![Lanes::ZERO; total.min(RUN)];
        let mut sizes = Sizes::new(classes);
        let mut needed = self.groups_needed(wins, meter);
        'tiles: for (index, (tile, &lanes)) in guesses.columns.tiles().zip(selection).enumerate() {
            let Some(groups_needed) = needed else { break };
            let mut lanes = lanes;
            if lanes == 0 {
                continue;
            }
            meter.spend(tile_work(self.engine, total))?;
            let mut by_row = self.by_row.iter();
            for start in (0..total).step_by(RUN) {
                let rows = &mut rows[..RUN.min(total - start)];
                guesses.columns.score_rows(simd, tile, &mut by_row, rows);
                if total <= RUN {
                    let groups = Groups::of(simd, classes, rows.iter());
                    lanes &= groups.count.simd_ge(groups_needed).to_bitmask();
                    if lanes == 0 {
                        continue 'tiles;
                    }
                }
                if start == 0 {
                    sizes.clear();
                }
                sizes.add(simd, rows.iter());
            }
            meter.spend(lanes.count_ones() as usize * classes)?;
            for lane in bits(lanes) {
                let rank = self.measure.rank(logs, total as u32, sizes.of(lane));
                if rank < self.best.0 {
                    self.best = (rank, guesses.codes[index * LANES + lane]);
                    needed = self.groups_needed(wins, meter);
                }
            }
        }
        Ok(())
    }

    /// The fewest groups with which a guess could beat the best so far.
    fn groups_needed(&self, wins: bool, meter: &mut Meter) -> Option<u8> {
        let total = self.by_row.len() as u32;
        let most = total.min(self.engine.classes() as u32);
        let ideal = |groups| self.measure.ideal(&self.engine.logs, total, groups, wins);
        let needed = (2..=most).find(|&groups| ideal(groups) < self.best.0);
        meter.note(needed.unwrap_or(most).pow(2) as usize);
        needed.map(|groups| groups as u8)
    }
}
