//! The searches that come after the guess: for the best chance within the limit, and a sure win.

use super::{Advice, Adviser};
use crate::rules::Code;
use crate::solver::SureWin;
use crate::solver::exact::{self, Finding, Search};
use crate::solver::heuristic::playout;
use crate::solver::hint::allowance::{Allowance, Spent};
use crate::solver::shared::Position;
use crate::solver::shared::meter::{MILLI, Work};

/// The wait for the best chance within the limit, after a proof has not finished.
const CHANCE_SEARCH: Work = 600 * MILLI;
/// The wait for a shorter sure win, while the suggestion is already shown.
const SURE_WIN_SEARCH: Work = 1200 * MILLI;
/// The wait for any sure win, where the search has found none.
const PLAYING_OUT: Work = 1800 * MILLI;

impl Adviser<'_> {
    /// A guess with the fewest misses within `left` guesses: `favourite`, unless one is better.
    pub(super) fn most_wins(&mut self, left: usize, favourite: Code) -> Option<Finding> {
        let wanted = CHANCE_SEARCH * self.question.budget.factor();
        self.follow_up(wanted, |search, limit| search.most_wins(left, favourite, limit))
    }

    /// Calls `found` with ever shorter sure wins; true if more work could shorten the last.
    pub fn sure_wins(&mut self, advice: Advice, found: &mut dyn FnMut(SureWin)) -> bool {
        let Some(all) = self.survey.all() else { return false };
        let obvious = exact::obvious(self.engine, all, None);
        let line = advice.line.filter(|line| line.misses == 0 && line.depth < u8::MAX);
        let mut known = obvious.or(line).map(|line| SureWin {
            guesses: u32::from(line.depth),
            guess: line.guess,
            least: line.depth <= 2,
        });
        known.into_iter().for_each(&mut *found);
        let factor = self.question.budget.factor();

        if known.is_some_and(|win| win.least) {
            return false;
        }
        let searched = self.follow_up(SURE_WIN_SEARCH * factor, |search, limit| {
            search.sure_win(known, advice.guess, limit, &mut |win| {
                known = Some(win);
                found(win);
            });
        });
        if known.is_none() {
            let (guess, possible_only) = (advice.guess, self.question.possible_only);
            let position = Position {
                played: &self.played,
                pinned: self.pinned,
                candidates: all,
                possible_only,
            };
            let limit = self.allowance().for_last_step(PLAYING_OUT * factor);
            let guesses = playout::longest_game(self.engine, position, guess, limit, self.progress);
            guesses
                .into_iter()
                .for_each(|guesses| found(SureWin { guesses, guess, least: guesses <= 2 }));
        }
        // A higher budget may pay for a table that this one could not.
        !known.is_some_and(|win| win.least) && (searched.is_some() || self.can_hold())
    }

    /// What the steps so far have left of the question's allowance.
    fn allowance(&self) -> Allowance {
        let whole = Allowance::new(&self.question.rules, self.question.budget.factor());
        whole.less(self.thoughts.spent).less(self.spent)
    }

    /// Runs a search on as much of `wanted` as the allowance has left.
    fn follow_up<T>(
        &mut self,
        wanted: Work,
        run: impl FnOnce(&mut Search, Work) -> T,
    ) -> Option<T> {
        let is_new = self.thoughts.groundwork.is_none() && self.table.is_none();
        let (allowance, mut spent) = (self.allowance(), Spent::default());
        let most_guesses =
            self.guesses_within(if is_new { allowance.for_search(wanted) } else { wanted });
        let mut search = self.search(most_guesses)?;
        if is_new {
            spent.add(search.table_work());
        }
        let result = run(&mut search, allowance.less(spent).for_search(wanted));
        spent.add_search(search.spent());
        self.table = search.into_groundwork().table_alone(most_guesses);
        self.spent += spent;
        Some(result)
    }
}
