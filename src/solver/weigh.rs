//! The heuristics: weighs every legal guess against every candidate.

use super::engine::Engine;
use super::guesses::{Guesses, Selection, selected};
use super::kernel::{Groups, LANES, Lanes, Probes, RUN, Role, Sizes, score};
use super::measure::Measure;
use super::meter::{Meter, Progress, Work};
use super::symmetry::{Symmetry, symbols_in};
use crate::rules::{Code, bits};
use fearless_simd::{dispatch, prelude::*};

/// A position whose candidates are all known.
#[derive(Clone, Copy)]
pub struct Position<'a> {
    /// The guesses so far.
    pub played: &'a [Code],
    /// The codes that fit their feedback, in symbol order; at least one.
    pub candidates: &'a [Code],
    /// Whether only candidates may be guessed.
    pub possible_only: bool,
}

/// The guess that ranks best, or `None` if finding it would take more than `limit`.
pub fn best_guess(
    engine: &mut Engine,
    position: Position,
    measure: Measure,
    limit: Work,
    progress: Progress,
) -> Option<Code> {
    let Position { played, candidates, possible_only } = position;
    if candidates.len() <= 2 {
        return Some(candidates[0]);
    }
    if candidates.len() as Work * 2 * Scale::LISTING as Work > limit {
        return None;
    }
    engine.logs.cover(candidates.len());
    let rules = &engine.rules;
    let symmetry = Symmetry::new(rules, played, symbols_in(candidates));
    let mut scale = Scale {
        engine,
        measure,
        symmetry: &symmetry,
        probes: Probes::new(rules, Role::Secret, candidates),
        limit,
        progress,
        best: (u64::MAX, candidates[0]),
    };
    // Candidates go first, so a probe must be strictly better. Often none can be.
    scale.weigh(&Guesses::new(rules, candidates.to_vec()), true)?;
    if !possible_only && scale.groups_needed(false).is_some() {
        let most = usize::try_from(limit / Scale::LISTING as Work).unwrap_or(usize::MAX);
        scale.weigh(&*engine.guesses(symmetry.alike, most)?, false)?;
    }
    Some(scale.best.1)
}

struct Scale<'a> {
    engine: &'a Engine,
    measure: Measure,
    symmetry: &'a Symmetry,
    probes: Probes,
    limit: Work,
    progress: Progress<'a>,
    best: (u64, Code),
}

impl Scale<'_> {
    /// The work of putting one guess in a list.
    const LISTING: usize = 60;
    /// From this many candidates on, it pays to list the guesses that symmetry leaves.
    const WORTH_A_LIST: usize = 128;

    /// `wins` tells whether the guesses of interest are candidates.
    fn weigh(&mut self, guesses: &Guesses, wins: bool) -> Option<()> {
        let mut selection = Selection::new();
        guesses.select(self.symmetry.alike, &mut selection);
        let Symmetry { alike, .. } = self.symmetry;
        let symmetric = self.symmetry.shuffles_positions() || alike.waiting(0) != 0;
        if symmetric && self.probes.len() >= Self::WORTH_A_LIST {
            let codes = selected(&selection).map(|index| guesses.codes[index]);
            let codes = codes.filter(|code| self.symmetry.is_first(code)).collect();
            let fewer = Guesses::new(&self.engine.rules, codes);
            fewer.select(*alike, &mut selection);
            self.scan(&fewer, &selection, wins)
        } else {
            self.scan(guesses, &selection, wins)
        }
    }

    fn scan(&mut self, guesses: &Guesses, selection: &[u64], wins: bool) -> Option<()> {
        let tiles = selection.iter().filter(|&&word| word != 0).count();
        let work = tiles as Work * self.tile_work() as Work;
        (work <= self.limit).then(|| {
            let mut meter = Meter::new(work + 1, self.progress);
            dispatch!(self.engine.level, simd => self.scan_tiles(simd, guesses, selection, wins, &mut meter));
        })
    }

    fn tile_work(&self) -> usize {
        self.probes.len() * (self.engine.rules.length() * 2 + self.engine.classes() / 2)
    }

    #[inline(always)]
    fn scan_tiles<S: Simd>(
        &mut self,
        simd: S,
        guesses: &Guesses,
        selection: &[u64],
        wins: bool,
        meter: &mut Meter,
    ) {
        let (total, classes, logs) = (self.probes.len(), self.engine.classes(), &self.engine.logs);
        let mut rows = vec![Lanes::ZERO; total.min(RUN)];
        let mut sizes = Sizes::new(classes);
        let mut needed = self.groups_needed(wins);
        'tiles: for (index, (tile, &lanes)) in guesses.columns.tiles().zip(selection).enumerate() {
            let Some(groups_needed) = needed else { return };
            let mut lanes = lanes;
            if lanes == 0 || meter.spend(self.tile_work()).is_err() {
                continue;
            }
            let mut probes = self.probes.iter();
            for start in (0..total).step_by(RUN) {
                let rows = &mut rows[..RUN.min(total - start)];
                for (row, probe) in rows.iter_mut().zip(&mut probes) {
                    *row = score(simd, tile, probe);
                }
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
            for lane in bits(lanes) {
                let rank = self.measure.rank(logs, total as u32, sizes.of(lane));
                if rank < self.best.0 {
                    self.best = (rank, guesses.codes[index * LANES + lane]);
                    needed = self.groups_needed(wins);
                }
            }
        }
    }

    /// The fewest groups with which a guess could beat the best so far.
    fn groups_needed(&self, wins: bool) -> Option<u8> {
        let total = self.probes.len() as u32;
        let most = total.min(self.engine.classes() as u32);
        let ideal = |groups| self.measure.ideal(&self.engine.logs, total, groups, wins);
        (2..=most).find(|&groups| ideal(groups) < self.best.0).map(|groups| groups as u8)
    }
}
