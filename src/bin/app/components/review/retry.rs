//! "Try again": the position before a costly guess, with the best one hidden.

use crate::services::jobs::JobReply;
use crate::state::Env;
use crate::state::entry::{EntryAction, RowEntry};
use crate::state::record::GameRecord;
use crate::state::work::JobSlot;
use code_breaker::analysis::Retry as Verdict;
use code_breaker::game::GuessError;
use code_breaker::job::TryAgain;
use code_breaker::{Code, Event, Rules};

pub struct SecondTry {
    /// The index of the guess among the record's rows.
    pub index: usize,
    rules: Rules,
    pub earlier: Vec<Event>,
    pub entry: RowEntry,
    pub work: JobSlot,
    /// The last guess that was tried, and how good it was once that is known.
    pub tried: Option<(Code, Option<Verdict>)>,
    /// The player has asked for the best guess.
    pub gave_in: bool,
}

pub enum RetryAction {
    Entry(EntryAction),
    GiveIn,
    Stop,
    Judged(JobReply<TryAgain>),
}

impl SecondTry {
    pub fn new(record: &GameRecord, index: usize) -> Self {
        let rules = record.setup.rules.clone();
        let (earlier, entry) = (record.before(index), RowEntry::new(&rules));
        Self { index, rules, earlier, entry, work: JobSlot::default(), tried: None, gave_in: false }
    }

    pub fn is_over(&self) -> bool {
        self.gave_in || matches!(self.tried, Some((_, Some(verdict))) if verdict.is_good_enough())
    }

    pub fn update(&mut self, action: RetryAction, env: &Env<RetryAction>) {
        match action {
            RetryAction::Entry(EntryAction::Submit) => {
                let guess = self.rules.parse_code(&self.entry.draft.symbols());
                match guess.and_then(|guess| self.rules.check_guess(&guess).map(|()| guess)) {
                    Ok(guess) => {
                        self.tried = Some((guess, None));
                        let (rules, events) = (self.rules.clone(), self.earlier.clone());
                        self.work.start(
                            TryAgain { rules, events, guess },
                            RetryAction::Judged,
                            env,
                        );
                    }
                    Err(error) => self.entry.refuse(GuessError::Code(error)),
                }
            }
            RetryAction::Entry(action) => self.entry.update(action),
            RetryAction::GiveIn => (self.gave_in, self.work) = (true, JobSlot::default()),
            RetryAction::Stop => self.work.stop(),
            RetryAction::Judged(JobReply::Answer(answer)) => {
                let verdict = self.work.finish(answer);
                self.tried = self.tried.map(|(guess, _)| (guess, verdict));
                self.entry.fill(String::new());
            }
            RetryAction::Judged(JobReply::Failed(failure)) => self.work.fail(failure),
            RetryAction::Judged(JobReply::News(())) => {}
        }
    }
}
