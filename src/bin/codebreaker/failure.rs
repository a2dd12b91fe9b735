//! The ways in which a command ends early, and their exit statuses.

use code_breaker::{Error, ErrorKind, HintError};
use std::fmt::Display;
use std::io;

/// Why a command did not finish.
pub enum Failure {
    /// The clues contradict each other.
    Contradiction,
    /// A tree does not find some secret.
    Missed(String),
    /// Bad input, or a refusal.
    Refused(String),
    /// No code was found, but none was ruled out either.
    NoneFound,
    /// Nobody reads the output any more, as after `| head`.
    ClosedPipe,
}

impl Failure {
    pub fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    /// The exit status and the message, unless the program is to end quietly.
    pub fn verdict(self) -> Option<(u8, String)> {
        Some(match self {
            Self::ClosedPipe => return None,
            Self::Contradiction => (1, HintError::Contradiction.to_string()),
            Self::Missed(message) => (1, message),
            Self::Refused(message) => (2, message),
            Self::NoneFound => (3, HintError::NoneFound.to_string()),
        })
    }
}

impl From<HintError> for Failure {
    fn from(error: HintError) -> Self {
        Error::from(error).into()
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error.kind {
            ErrorKind::Contradiction => Self::Contradiction,
            ErrorKind::Missed => Self::Missed(error.message),
            _ if error == HintError::NoneFound.into() => Self::NoneFound,
            _ => Self::Refused(error.message),
        }
    }
}

/// An error in writing the result. Whatever reads input names its source itself.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Refused(format!("cannot write the result: {error}")),
        }
    }
}
