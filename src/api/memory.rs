//! What a solver keeps from one call to the next. None of it changes an answer.

use crate::analysis::Proofs;
use crate::solver::kernel::{self, Columns, ScoredAs};
use crate::solver::{self, Report, shared::lock, shared::meter::Progress};
use crate::{Budget, Event, HintError, Question, Rules};
use fearless_simd::Level;
use lru::LruCache;
use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, OnceLock};

/// Each board may take about 60 MiB.
const BOARDS: NonZeroUsize = NonZeroUsize::new(4).unwrap();
/// Up to 2 KB each, and mostly 200 bytes.
const PROOFS: NonZeroUsize = NonZeroUsize::new(1 << 14).unwrap();
/// Up to 12 KB each.
const HINTS: NonZeroUsize = NonZeroUsize::new(1 << 11).unwrap();
/// A longer game is seldom met again, and its hint is quick.
const MOST_EVENTS: usize = 3;
/// Up to so many secrets are kept by column, at under 50 bytes each.
const MOST_SECRETS: u128 = 1 << 17;

pub struct Memory(Mutex<LruCache<(Rules, Budget), Arc<Board>>>);

/// What is known under some rules, with one budget.
pub struct Board {
    pub proofs: Proofs,
    hints: Mutex<LruCache<Question, Report>>,
    secrets: OnceLock<Columns>,
}

impl Default for Memory {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(BOARDS)))
    }
}

impl Memory {
    pub fn board(&self, rules: &Rules, budget: Budget) -> Arc<Board> {
        let new = || {
            let (proofs, hints) = (Proofs::with_room(PROOFS), Mutex::new(LruCache::new(HINTS)));
            Arc::new(Board { proofs, hints, secrets: OnceLock::new() })
        };
        lock(&self.0).get_or_insert((rules.clone(), budget), new).clone()
    }
}

impl Board {
    /// A hint breaks ties by the symbols' own names, so it is kept under those.
    pub fn report(&self, question: &Question, progress: Progress) -> Result<Report, HintError> {
        // Each key would hold its own copy of a list.
        let key = Question { rules: Rules::default(), ..question.clone() };
        if let Some(report) = lock(&self.hints).get(&key) {
            return Ok(report.clone());
        }
        let report = solver::summary(question, progress)?;
        if question.events.len() <= MOST_EVENTS {
            lock(&self.hints).put(key, report.clone());
        }
        Ok(report)
    }

    /// The codes that fit, if the board is small and the events are whole rows.
    pub fn count(&self, rules: &Rules, events: &[Event]) -> Option<u128> {
        (rules.secret_count() <= MOST_SECRETS).then_some(())?;
        let secrets = self.secrets.get_or_init(|| {
            let codes = rules.secrets();
            Columns::new(rules, ScoredAs::Secret, &codes)
        });
        let mut possible = Vec::new();
        secrets.select_all(&mut possible);
        for event in events {
            let turn = event.turn().filter(|turn| !turn.guess.has_blank())?;
            secrets.retain(
                Level::new(),
                &mut possible,
                turn.guess,
                kernel::class(rules, turn.reply)?,
            );
        }
        Some(possible.iter().map(|lanes| u128::from(lanes.count_ones())).sum())
    }
}
