//! The assistant's own dialogs.

use super::import::{Import, Source};
use super::link::Damage;
use super::{Assistant, Notice};
use crate::state::env::next_number;
use crate::state::{Effect, Env, Part};
use code_breaker::CodeError;
use code_breaker::solver::Convention;
use std::rc::Rc;

#[derive(Clone, Debug, PartialEq)]
pub enum Sheet {
    Menu,
    Import(Rc<Import>),
    /// The text, and whether the clipboard took it, once that is known.
    Copy(String, Option<bool>),
    /// What is typed, and why and how often it was refused.
    Secret(String, Option<(u32, CodeError)>),
    BrokenLink(Damage),
}

#[derive(Clone, Debug)]
pub enum SheetAction {
    Menu,
    Read(Source),
    Convert(Convention),
    Copy,
    Copied(bool),
    TypeSecret(String),
    /// Go on with what the dialog holds.
    Accept,
    Close,
}

impl Assistant {
    pub(super) fn update_sheet(&mut self, action: SheetAction, env: &mut Env) {
        match (action, &mut self.sheet) {
            (SheetAction::Menu, sheet) => *sheet = Some(Sheet::Menu),
            // A file that arrives after its dialog was closed is no longer wanted.
            (SheetAction::Read(Source::File(..)), None) => {}
            (SheetAction::Read(source), sheet) => {
                *sheet = Some(Sheet::Import(Import::new(self.position.setup, source, env).into()));
            }
            (SheetAction::Convert(convention), Some(Sheet::Import(import))) => {
                Rc::make_mut(import).convert(convention);
            }
            (SheetAction::Copy, sheet) => {
                let text = self.position.text();
                env.effects.push(Effect::Copy(text.clone()));
                *sheet = Some(Sheet::Copy(text, None));
            }
            (SheetAction::Copied(done), Some(Sheet::Copy(_, copied))) => *copied = Some(done),
            (SheetAction::TypeSecret(text), sheet) => *sheet = Some(Sheet::Secret(text, None)),
            (SheetAction::Accept, _) => self.accept(env),
            (SheetAction::Close, sheet) => *sheet = None,
            _ => {}
        }
    }

    fn accept(&mut self, env: &mut Env) {
        match self.sheet.take() {
            Some(Sheet::Import(import)) => match import.position() {
                Some(position) => {
                    let rows = position.rows.len();
                    self.replace(position, env);
                    self.tell(import.converted.map_or(Notice::Read(rows), Notice::Converted), env);
                }
                None => self.sheet = Some(Sheet::Import(import)),
            },
            Some(Sheet::Secret(text, refusal)) => {
                match self.position.setup.rules.parse_secret(&text) {
                    Ok(secret) => {
                        self.secret = Some(secret);
                        self.tell(Notice::Checked, env);
                        env.effects.push(Effect::Reveal(Part::Board));
                    }
                    Err(error) => {
                        let times = next_number(&refusal);
                        self.sheet = Some(Sheet::Secret(text, Some((times, error))));
                    }
                }
            }
            Some(Sheet::BrokenLink(Damage::Row { rest, .. })) => self.load(*rest, env),
            _ => {}
        }
    }
}
