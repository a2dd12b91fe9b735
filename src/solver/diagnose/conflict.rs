//! Finds a few events that cannot all be true.

use super::Diagnoser;
use crate::rules::{Event, bits};
use crate::solver::candidates::survey::{Effort, clashing_pair};
use crate::solver::shared::meter::{Progress, Work};

/// Up to so many rows and secrets, every set of rows is tried, which finds the smallest conflict
/// and not only a minimal one. Each further row doubles the time.
const MOST_ROWS_TRIED: usize = 16;
const MOST_SECRETS_TRIED: u128 = 1 << 16;

impl Diagnoser<'_> {
    /// The last row of the shortest run that clashes is needed. It is kept, and the rows before it
    /// are searched again, until the kept rows clash by themselves.
    pub(super) fn conflict(&mut self, progress: Progress) -> Vec<usize> {
        let rules = &self.engine.rules;
        let limit = Effort::full(rules, 1).count;
        let is_impossible =
            |event: &Event| event.turn().is_some_and(|turn| !rules.can_answer(turn));
        if let Some(row) = self.events.iter().position(is_impossible) {
            return vec![row];
        } else if let Some(pair) = clashing_pair(rules, self.events) {
            return pair.into();
        } else if self.clash(self.events, limit) != Some(true) {
            self.complete = false;
            return Vec::new();
        }
        if let Some(smallest) = self.smallest_conflict() {
            return smallest;
        }
        let mut kept: Vec<usize> = Vec::new();
        // The kept rows always clash together with the first `run` rows.
        let mut run = self.events.len();
        loop {
            progress(1.0 - run as f32 / self.events.len() as f32);
            let mut too_short = 0;
            while too_short < run {
                let middle = too_short.midpoint(run);
                let rows: Vec<_> = (0..middle).chain(kept.iter().rev().copied()).collect();
                let verdict = self.clash_among(&rows, limit);
                self.complete &= verdict.is_some();
                if verdict == Some(true) { run = middle } else { too_short = middle + 1 }
            }
            let Some(needed) = run.checked_sub(1) else { break };
            kept.push(needed);
            run = needed;
        }
        kept.reverse();
        kept
    }

    /// Whether the events with these rising indices clash, whatever the others say.
    ///
    /// A move that is left out may have done anything, so nothing before it bears on what follows.
    /// A conflict therefore names every move between its rows.
    fn clash_among(&self, rows: &[usize], limit: Work) -> Option<bool> {
        let is_linked = |&a: &usize, &b: &usize| !self.events[a + 1..b].iter().any(Event::is_move);
        let mut verdict = Some(false);
        for linked in rows.chunk_by(is_linked) {
            let events: Vec<_> = linked.iter().map(|&row| self.events[row]).collect();
            match self.clash(&events, limit) {
                Some(true) => return Some(true),
                Some(false) => {}
                None => verdict = None,
            }
        }
        verdict
    }

    /// A conflict of the fewest rows, where every set of rows can be tried on every secret.
    fn smallest_conflict(&self) -> Option<Vec<usize>> {
        let (rules, rows) = (&self.engine.rules, self.events.len());
        if rows > MOST_ROWS_TRIED
            || rules.secret_count() > MOST_SECRETS_TRIED
            || self.events.iter().any(Event::is_move)
        {
            return None;
        }
        // By set of rows, one bit each: whether some secret fits them all.
        let mut fit = vec![false; 1 << rows];
        rules.for_each_secret(&mut |code| {
            let fitting = |set, event: &Event| set << 1 | usize::from(event.holds_for(rules, code));
            fit[self.events.iter().rev().fold(0, fitting)] = true;
        });
        for set in (0..fit.len()).rev() {
            fit[set] = fit[set] || (0..rows).any(|row| fit[set | 1 << row]);
        }
        let smallest =
            (0..fit.len()).filter(|&set| !fit[set]).min_by_key(|set| set.count_ones())?;
        Some(bits(smallest as u64).collect())
    }
}
