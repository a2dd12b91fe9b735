//! The assistant's own dialogs.

use super::fact_form::FactForm;
use super::import::{ImportAction, Source};
use super::link::{Damage, Link};
use crate::state::rules_form::{Asking, RulesForm};
use code_breaker::CodeError;

pub enum Sheet {
    Menu,
    /// The paste box, whose text outlasts it.
    Import,
    Fact(FactForm),
    /// A part of the rules form: a board's colours, or a list of codes.
    Rules(Asking, RulesForm),
    /// Whether the clipboard took it, once that is known.
    Copy(Copied, Option<bool>),
    /// What is typed, and why and how often it was refused.
    Secret(String, Option<(u32, CodeError)>),
    BrokenLink(Damage),
    /// A link to other rows than the user's, until they agree to open it.
    Replace(Link),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Copied {
    Rows,
    Link,
}

pub enum SheetAction {
    Menu,
    Read(Source),
    OpenImport,
    Import(ImportAction),
    Fact(FactForm),
    Rules(Asking, RulesForm),
    Copy(Copied),
    Copied(bool),
    TypeSecret(String),
    /// Go on with what the dialog holds.
    Accept,
    /// Put what was read on the board.
    UseImport,
    Close,
}
