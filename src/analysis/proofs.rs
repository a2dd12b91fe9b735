//! Remembers the slow proofs of one review for the next, where the games begin alike but for names.

use crate::rules::{Code, Event, Rules, Turn};
use crate::solver::exact::Continuation;
use crate::solver::symmetry::Relabelling;
use serde::{Deserialize, Serialize};

/// Smaller sets are proved in a few milliseconds.
const FEWEST_CANDIDATES: usize = 150;
/// The proofs that are kept: room in the device's cache, against proving one again.
const MOST_KEPT: usize = 100;

/// A position in canonical names, and the guess that is played in it unless the best is sought.
type Key = (Vec<Turn>, Option<Code>);

/// What has been proved on one board, without a guess limit.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Proofs {
    /// The last used last. `None` where a full search ran out of work, which it would again.
    known: Vec<(Key, Option<Continuation>)>,
}

/// A position whose proofs may be known.
#[derive(Clone, Copy)]
pub(super) struct Case<'a> {
    pub rules: &'a Rules,
    pub events: &'a [Event],
    pub candidates: usize,
    /// Whether a search gets all the work that any will.
    pub is_thorough: bool,
}

impl Proofs {
    /// What `prove` gives for `guess`, or else for the best guess.
    pub(super) fn recall(
        &mut self,
        Case { rules, events, candidates, is_thorough }: Case,
        guess: Option<Code>,
        prove: &mut dyn FnMut() -> Option<Continuation>,
    ) -> Option<Continuation> {
        // Other events would have to be renamed too, and some cannot be.
        let clues = events.iter().map(Event::whole_turn).collect::<Option<Vec<_>>>();
        let Some(clues) = clues.filter(|_| candidates >= FEWEST_CANDIDATES) else { return prove() };
        let guesses: Vec<Code> = clues.iter().map(|clue| clue.guess).chain(guess).collect();
        let canonical = Relabelling::canonical(rules, &guesses);
        let key = (canonical.clues(&clues), guess.map(|guess| canonical.apply(&guess)));
        let kept = self.known.iter().position(|(known, _)| *known == key);
        // They may come from storage, which anything can have damaged.
        let is_sound = |line: &Continuation| {
            rules.check_event(&Event::unscored(line.guess)).is_ok()
                && (guess.is_some() || !line.guess.has_blank())
        };
        let kept = kept.map(|index| self.known.remove(index).1);
        let line = kept.filter(|line| line.iter().all(is_sound)).unwrap_or_else(|| {
            prove().map(|line| Continuation { guess: canonical.apply(&line.guess), ..line })
        });
        if line.is_some() || is_thorough || kept.is_some() {
            self.known.push((key, line));
            self.known.drain(..self.known.len().saturating_sub(MOST_KEPT));
        }
        line.map(|line| Continuation { guess: canonical.undo(&line.guess), ..line })
    }
}
