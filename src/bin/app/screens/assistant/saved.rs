//! The assistant's game in storage: its link, and what the link lacks.

use super::action::{AssistantAction, Env};
use super::import::{Import, Source};
use super::line::{InputLine, Peg};
use super::link::{self, Guesser, Manner};
use super::state::Assistant;
use crate::services::keys::{ASSISTANT, ASSISTANT_PASTED, ASSISTANT_UNDO};
use crate::services::shelf::Shelf;
use crate::state::entry::RowEntry;
use crate::state::link::split;
use code_breaker::Convention;
use code_breaker::game::Scratch;
use code_breaker::notation::canonical;
use code_breaker::save::{self, RecordError, StoredScratch, VERSION, is_default, or_default};
use serde::{Deserialize, Serialize};

const UNDO_STEPS_KEPT: usize = 20;
const CODES_KEPT: usize = 40_000;

#[derive(Serialize, Deserialize)]
struct Saved {
    #[serde(skip_deserializing)]
    version: u64,
    #[serde(default, deserialize_with = "or_default")]
    link: String,
    #[serde(flatten, with = "StoredScratch")]
    scratch: Scratch,
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    feedback: String,
    /// The hits and the blows that were tapped.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    tapped: [Option<u8>; 2],
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    unknown: Option<Peg>,
    /// Any other reply that was tapped, as a link has it.
    #[serde(default, deserialize_with = "or_default", skip_serializing_if = "is_default")]
    chosen: String,
}

type Pasted = (String, Option<String>, Option<Convention>);

/// The assistant as it was left, with the solver not yet asked.
pub fn restore(env: &Env) -> Assistant {
    let mut assistant = restore_board(&env.shelf);
    if let Some((text, marks, convention)) = env.shelf.load_from_tab::<Pasted>(ASSISTANT_PASTED) {
        let marks = marks.and_then(|marks| marks.parse().ok());
        assistant.import = Import::with(Manner { marks, convention });
        let setup = assistant.position.setup.clone();
        assistant.import.take(Source::Text(text), setup, true, &env.map(AssistantAction::import));
    }
    assistant
}

fn restore_board(shelf: &Shelf) -> Assistant {
    let Some(text) = shelf.get_per_tab(ASSISTANT) else { return Assistant::new() };
    let mut assistant = read(&text).unwrap_or_else(|error| {
        shelf.damage.set(Some(error));
        Assistant::new()
    });
    let links: Vec<String> = shelf.load_from_tab(ASSISTANT_UNDO).unwrap_or_default();
    let position = |link: &String| Some(link::parse(split(link).1).ok()?.position);
    let mut steps: Vec<_> = links.iter().filter_map(position).collect();
    if steps.pop().is_some_and(|last| last == assistant.position) {
        assistant.past = steps;
    }
    assistant
}

fn read(text: &str) -> Result<Assistant, RecordError> {
    let saved: Saved = save::read(text)?;
    let (_, query) = split(&saved.link);
    let link = link::parse(query).map_err(|_| RecordError::Damaged)?;
    let (rules, mut assistant) = (link.position.setup.rules.clone(), Assistant::new());
    assistant.line = InputLine::new(rules.clone(), link.mode == Guesser::Solver);
    assistant.line.entry = RowEntry::restore(&rules, &saved.scratch);
    assistant.line.typed = saved.feedback;
    assistant.line.tapped =
        saved.tapped.map(|count| count.filter(|&n| usize::from(n) <= rules.length()));
    (assistant.position, assistant.mode, assistant.hint.options) =
        (link.position, link.mode, link.hint);
    assistant.line.unknown = saved.unknown;
    assistant.line.chosen = canonical::parse_reply(&rules, &saved.chosen);
    // Notes were once saved beside the link, and not in it.
    for fact in std::mem::take(&mut assistant.line.entry.notes).facts(&rules) {
        assistant.position.notes.note(fact);
    }
    Ok(assistant)
}

fn write(assistant: &Assistant) -> String {
    let line = assistant.own_line();
    let scratch = line.entry.scratch(&assistant.position.setup.rules);
    let link = link::write(&assistant.position, assistant.mode, assistant.hint.options);
    let (feedback, tapped, unknown) = (line.typed.clone(), line.tapped, line.unknown);
    let chosen = line
        .chosen
        .map(|reply| assistant.position.setup.rules.format_reply(reply))
        .unwrap_or_default();
    save::write(&Saved { version: VERSION, link, scratch, feedback, tapped, unknown, chosen })
}

impl Assistant {
    /// Rows that were replaced or cleared can then be had back after a reload too.
    pub(super) fn keep_undo(&self, shelf: &Shelf) {
        // Each step has the lists again, and a tab's storage holds only a few long ones.
        let listed = self.position.setup.rules.guesses().map_or(0, <[_]>::len);
        let steps = UNDO_STEPS_KEPT.min(CODES_KEPT / listed.max(1));
        let last = &self.past[self.past.len().saturating_sub(steps)..];
        let write = |position| link::write(position, self.mode, self.hint.options);
        shelf.save_in_tab(
            ASSISTANT_UNDO,
            &last.iter().chain([&self.position]).map(write).collect::<Vec<_>>(),
        );
    }

    pub(super) fn keep_pasted(&self, shelf: &Shelf) {
        let Manner { marks, convention } = self.import.manner;
        let pasted: Pasted = (self.import.shown().into(), marks.map(|m| m.to_string()), convention);
        shelf.save_in_tab(ASSISTANT_PASTED, &pasted);
    }

    /// A stored text that cannot be read is left as it is.
    pub(super) fn save(&mut self, shelf: &Shelf) {
        let text = write(self);
        let wanted = match shelf.get(ASSISTANT) {
            None => text != write(&Self::new()),
            stored if stored == self.last_saved => true,
            Some(stored) => read(&stored).is_ok(),
        };
        if wanted {
            shelf.set_per_tab(ASSISTANT, text.clone());
            self.last_saved = Some(text);
        }
    }
}
