//! Finds the best tree for a position.

use super::follow;
use super::verify::{Replay, replay, survey};
use crate::analysis::Tally;
use crate::rules::{Code, CodeError, Event, Rules, Scoring, since_last_move};
use crate::solver::exact::whole::{
    Found, MAX_CANDIDATES, ProofLog, Settings, Status, Totals, Watch, Whole,
};
use crate::solver::shared::Position;
use crate::solver::shared::engine::{Engine, MAX_LISTED};
use crate::solver::shared::guesses::Guesses;
use crate::solver::symmetry::{Alike, Pinned, symbols_in};
use crate::solver::{Count, HintError, Question, Tree, kernel};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use thiserror::Error;

const MIB: u128 = 1 << 20;
/// The least room for the memo. With less, a search would mostly repeat itself.
const LEAST_MEMO: u128 = 16 * MIB;

/// More anagrams than this would make games too long for a tree file.
const MOST_ANAGRAMS: usize = 200;

/// The best way to play on from a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// The secrets that are still possible.
    pub games: u64,
    /// The guesses of all those games together, each counted to its end.
    pub total: u64,
    /// The games that go past the guess limit.
    pub misses: u64,
    /// The guesses of the longest game.
    pub worst: usize,
    /// Every guess of every game.
    pub tree: Tree,
    /// If a ranking was asked for, each distinct first guess, the best first.
    #[doc(hidden)]
    pub openings: Vec<(Code, Totals)>,
}

/// Why there is no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum SolveError {
    /// The position gets no hint either.
    #[error(transparent)]
    Position(#[from] HintError),
    /// A row has found the secret.
    #[error("the game is already won, so there is nothing to solve")]
    Won,
    /// The search cannot hold the position, whatever its memory.
    #[error("the position is too large for a whole strategy: {excess}")]
    #[non_exhaustive]
    TooLarge {
        /// Roughly the size of a table of every guess against every possible code, in MiB, or
        /// `u128::MAX` if it is more. Memory is not the obstacle, so this is not a figure to show.
        mib: u128,
        /// What the search cannot hold.
        #[doc(hidden)]
        excess: Excess,
    },
    /// The search needs more memory than it may take, or than the system gives.
    #[error("the search needs at least {mib} MiB of memory, and cannot have that much")]
    #[non_exhaustive]
    NeedsMemory {
        /// The least that it needs, in MiB.
        mib: u128,
    },
    /// The given first guess is illegal.
    #[doc(hidden)]
    #[error("the opening cannot be played: {0}")]
    Opening(CodeError),
    /// The given first guess is a probe, and only candidates may be played.
    #[doc(hidden)]
    #[error("the opening cannot be the secret, and only possible codes may be played")]
    OpeningIsProbe,
    /// A record could not be kept, or a kept one is false.
    #[doc(hidden)]
    #[error("the checkpoint does not agree with the search")]
    ProofLog,
    /// The tree does not play as the search said. That is a fault of this library.
    #[error("the search disagrees with the replay of its own tree; please report this as a bug")]
    Inconsistent,
}

/// The limit of the search that a position passes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum Excess {
    /// This many codes are possible, by an exact count.
    #[error("{0} codes are possible, and a search holds at most {MAX_CANDIDATES}")]
    Codes(u128),
    /// The possible codes may be few, but could not all be found.
    #[error("its possible codes could not all be listed")]
    Unlisted,
    /// The possible codes fit, and the guesses do not.
    #[error("it has more than the {MAX_LISTED} guesses that a search holds")]
    Guesses,
    /// The marks of so long a code are numbered as they come, in a byte.
    #[error("with marks on over five positions, a search holds at most 242 possible codes")]
    Marks,
    /// Anagrams can only be played one after another.
    #[error("over {MOST_ANAGRAMS} possible codes have the same symbols, so its games are too long")]
    Anagrams,
    /// A named strategy plays too long for a tree file.
    #[error("the strategy takes over {} guesses in some game", super::read::MAX_DEPTH)]
    Depth,
}

/// The proven best way to play on: the fewest misses within the guess limit, then the fewest
/// guesses over all secrets. Its guesses are those of [`Strategy::Optimal`](crate::Strategy).
///
/// Of the question it heeds the rules, the events and `possible_only`. It uses one thread and up
/// to 2 GiB, and takes as long as the proof does: seconds for Bulls & Cows, and far longer beyond.
///
/// ```
/// use code_breaker::{Feedback, Preset, Question, solve};
///
/// let rules = Preset::CodeBreaker.rules();
/// let best = solve(&Question::new(rules, []))?;
/// assert_eq!((best.games, best.total), (720, 3575));
/// assert_eq!(rules.format_code(&best.tree.guess()), "012");
/// assert!(best.tree.after(Feedback { hits: 0, blows: 1 }).is_some());
/// # Ok::<(), code_breaker::SolveError>(())
/// ```
pub fn solve(question: &Question) -> Result<Solution, SolveError> {
    // Only a share has no solution.
    solve_with(question, Settings::default(), None, &|_| {})?.ok_or(SolveError::Inconsistent)
}

/// [`solve`] with all its choices. A share of the work leaves its records, and no solution.
pub fn solve_with(
    question: &Question,
    settings: Settings,
    ledger: Option<&ProofLog>,
    report: &(dyn Fn(Status) + Sync),
) -> Result<Option<Solution>, SolveError> {
    solve_watched(question, settings, ledger, Watch { report, pulse: &|_| {} })
}

/// [`solve_with`], for a worker.
pub fn solve_watched(
    question: &Question,
    settings: Settings,
    ledger: Option<&ProofLog>,
    watch: Watch,
) -> Result<Option<Solution>, SolveError> {
    let Question { rules, events, .. } = question;
    let mut engine = Engine::new(rules.clone());
    let survey = survey(&engine, events)?;
    if since_last_move(events).iter().any(Event::is_win) {
        return Err(SolveError::Won);
    }
    let mib = table_mib(rules, survey.count.value(), question.possible_only);
    let too_large = |excess| SolveError::TooLarge { mib, excess };
    let candidates = match survey.count {
        Count::Exact(count) if count > MAX_CANDIDATES as u128 && settings.strategy.is_none() => {
            Err(Excess::Codes(count))
        }
        _ => survey.all().ok_or(Excess::Unlisted),
    };
    let candidates = candidates.map_err(too_large)?;
    if let Some(opening) = settings.opening {
        rules.check_guess(&opening).map_err(SolveError::Opening)?;
        if question.possible_only && !candidates.contains(&opening) {
            return Err(SolveError::OpeningIsProbe);
        }
    }
    let left = question.guesses_left();
    if let Some(strategy) = settings.strategy {
        let question = Question { strategy, ..question.clone() };
        let tree = follow::tree(
            &mut engine,
            question,
            candidates.to_vec(),
            settings.opening,
            watch.pulse,
        )?;
        let tree = tree.ok_or(too_large(Excess::Depth))?;
        let played =
            replay(rules, &tree, candidates, left).map_err(|_| SolveError::Inconsistent)?;
        return Ok(Some(Solution::new(tree, &played.tally, left)));
    }
    if !kernel::can_classify(rules, candidates.len()) {
        return Err(too_large(Excess::Marks));
    } else if rules.scoring() == Scoring::Shared && most_anagrams(candidates) > MOST_ANAGRAMS {
        return Err(too_large(Excess::Anagrams));
    }
    let guesses = if question.possible_only {
        Arc::new(Guesses::new(rules, candidates.to_vec()))
    } else {
        let alike = Alike::new(rules, 0, symbols_in(candidates)).lasting();
        engine.guesses(alike, MAX_LISTED).ok_or(too_large(Excess::Guesses))?
    };
    let room = room_for_memo(rules, candidates.len(), guesses.codes.len(), settings.memory)?;

    engine.logs.cover(candidates.len());
    let played: Vec<_> = events.iter().filter_map(Event::row).map(|row| row.guess).collect();
    let (pinned, possible_only) = (Pinned::by(events), question.possible_only);
    let position = Position { played: &played, pinned, candidates, possible_only };
    let disagreement =
        if ledger.is_some() { SolveError::ProofLog } else { SolveError::Inconsistent };
    let found = Whole::new(&engine, position, guesses, settings, ledger, watch).search(left, room);
    let Some(Found { tree, left: sought_within, mut openings }) =
        found.map_err(|_| disagreement)?
    else {
        return Ok(None);
    };

    // The figures are those of the plain scorer, and must be what the search said.
    let Replay { tally, misses, .. } =
        replay(rules, &tree, candidates, sought_within).map_err(|_| disagreement)?;
    let total = tally.total();
    if openings.first() != Some(&(tree.guess, Totals { misses, total })) {
        return Err(disagreement);
    }
    openings.retain(|_| settings.rank);
    Ok(Some(Solution { openings, ..Solution::new(tree, &tally, left) }))
}

impl Solution {
    fn new(tree: Tree, tally: &Tally, left: Option<usize>) -> Self {
        let (games, total, worst) = (tally.games(), tally.total(), tally.worst());
        Self { games, total, misses: tally.over_limit(left), worst, tree, openings: Vec::new() }
    }
}

fn most_anagrams(codes: &[Code]) -> usize {
    let mut counts: Vec<_> = codes.iter().map(Code::counts).collect();
    counts.sort_unstable();
    counts.chunk_by(|a, b| a == b).map(<[_]>::len).max().unwrap_or(0)
}

fn table_mib(rules: &Rules, candidates: u128, possible_only: bool) -> u128 {
    let guesses = if possible_only { candidates } else { Guesses::legal_count(rules) };
    // The product of the two counts can pass 2¹²⁸.
    let mib = candidates.checked_mul(guesses).map(|bytes| bytes.div_ceil(MIB));
    mib.unwrap_or((candidates / MIB).saturating_mul(guesses))
}

/// The bytes that the table leaves of `memory` MiB.
fn room_for_memo(
    rules: &Rules,
    candidates: usize,
    guesses: usize,
    memory: u32,
) -> Result<usize, SolveError> {
    let listed = size_of::<Code>() + rules.length() + rules.symbol_count();
    let table = (candidates + listed) as u128 * guesses as u128;
    let (least, allowed) = (table + LEAST_MEMO, u128::from(memory) * MIB);
    // Asking first turns the system's refusal into a message, where it would end the process.
    let is_given = |bytes| Vec::<u8>::new().try_reserve_exact(bytes).is_ok();
    if least > allowed || !usize::try_from(least).is_ok_and(is_given) {
        return Err(SolveError::NeedsMemory { mib: least.div_ceil(MIB) });
    }
    Ok(usize::try_from(allowed - table).unwrap_or(usize::MAX))
}
