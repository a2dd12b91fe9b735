//! The assistant's game in storage: its link, and what the link lacks.

use super::line::Line;
use super::{Assistant, Mode, link};
use crate::state::Env;
use crate::state::entry::Entry;
use code_breaker::game::Scratch;
use code_breaker::save::json::Json;
use code_breaker::save::{RecordError, VERSION, check_version};

pub const NAME: &str = "assistant";

impl Assistant {
    /// The assistant as it was left, with the solver not yet asked.
    pub fn restore(env: &mut Env) -> Self {
        let Some(text) = env.shelf.own(NAME) else { return Self::new() };
        Self::read(&text).unwrap_or_else(|error| {
            env.shelf.damage = Some(error);
            Self::new()
        })
    }

    pub fn read(text: &str) -> Result<Self, RecordError> {
        let record = Json::parse(text).map_err(|_| RecordError::Damaged)?;
        check_version(&record)?;
        Self::from_json(&record).ok_or(RecordError::Damaged)
    }

    pub fn save(&self, env: &mut Env) {
        let (text, stored) = (self.write(), env.shelf.get(NAME));
        let worth_saving = stored.is_some() || text != Self::new().write();
        if worth_saving && stored.is_none_or(|stored| Self::read(&stored).is_ok()) {
            env.shelf.set_own(NAME, text);
        }
    }

    fn from_json(record: &Json) -> Option<Self> {
        let address = record.get("link").text()?;
        let link = link::parse(address.split_once('?').map_or("", |(_, query)| query)).ok()?;
        let rules = link.position.setup.rules;
        let mut line = Line::new(rules, link.mode == Mode::Solver);
        line.entry = Entry::restore(&rules, &Scratch::from_json(record)?);
        line.typed = record.get("feedback").text()?.to_owned();
        let mut assistant = Self { position: link.position, mode: link.mode, line, ..Self::new() };
        assistant.hint.options = link.hint;
        Some(assistant)
    }

    fn write(&self) -> String {
        let line = self.own_line();
        let scratch = line.entry.scratch(&self.position.setup.rules);
        let mut fields = vec![("version", VERSION.into()), ("link", self.link().into())];
        fields.extend(scratch.fields());
        fields.push(("feedback", line.typed.as_str().into()));
        Json::object(fields).to_string()
    }
}
