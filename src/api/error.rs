//! Why a call has no answer.

use super::answers::Diagnosis;
use crate::analysis::SimulationError;
use crate::i18n::{Lang, t};
use crate::proof::{TreeError, VerifyError};
use crate::{HintError, Refusal, Rules, RulesError, SolveError};
use serde::Serialize;
use std::fmt::Display;

/// Why a call to a [`Solver`](super::Solver) has no answer.
#[derive(Clone, Debug, PartialEq, Serialize, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct Error {
    /// What went wrong, for a program.
    pub kind: ErrorKind,
    /// The cause, for a person.
    pub message: String,
    /// For a contradiction, the rows that clash and what would mend them.
    pub diagnosis: Option<Box<Diagnosis>>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum ErrorKind {
    /// An option, a code, a transcript or a tree could not be read.
    Input,
    /// No code fits the rows.
    Contradiction,
    /// The position is too large for what was asked.
    TooLarge,
    /// A tree does not find some secret.
    Missed,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, cause: impl Display) -> Self {
        Self { kind, message: cause.to_string(), diagnosis: None }
    }

    pub(super) fn input(cause: impl Display) -> Self {
        Self::new(ErrorKind::Input, cause)
    }

    /// In English it has the library's own message, as every other error does.
    #[doc(hidden)]
    pub fn of_refusal(lang: Lang, rules: &Rules, refusal: &Refusal) -> Self {
        let cause = || lang.fault(&refusal.fault, rules);
        match refusal.line {
            _ if lang == Lang::ENGLISH => Self::input(refusal),
            Some(line) => Self::input(t!(lang, "at-line", line = line, cause = cause())),
            None => Self::input(cause()),
        }
    }
}

impl From<RulesError> for Error {
    fn from(error: RulesError) -> Self {
        Self::input(error)
    }
}

impl From<TreeError> for Error {
    fn from(error: TreeError) -> Self {
        Self::input(error)
    }
}

impl From<HintError> for Error {
    fn from(error: HintError) -> Self {
        let kind = match error {
            HintError::Contradiction => ErrorKind::Contradiction,
            HintError::ForeignClue { .. } | HintError::ForeignEvent { .. } => ErrorKind::Input,
            _ => ErrorKind::TooLarge,
        };
        Self::new(kind, error)
    }
}

impl From<SolveError> for Error {
    fn from(error: SolveError) -> Self {
        match error {
            SolveError::Position(error) => error.into(),
            SolveError::TooLarge { .. } | SolveError::NeedsMemory { .. } => {
                Self::new(ErrorKind::TooLarge, error)
            }
            _ => Self::input(error),
        }
    }
}

impl From<VerifyError> for Error {
    fn from(error: VerifyError) -> Self {
        let kind = match error {
            VerifyError::Missed { .. } => ErrorKind::Missed,
            VerifyError::TooLarge => ErrorKind::TooLarge,
            VerifyError::Events(_) => ErrorKind::Input,
        };
        Self::new(kind, error)
    }
}

impl From<SimulationError> for Error {
    fn from(error: SimulationError) -> Self {
        match error {
            SimulationError::Refused(error) => error.into(),
            _ => Self::input(error),
        }
    }
}
