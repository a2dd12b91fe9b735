//! Jobs that read what a user typed or pasted, so that the page need not download the reader.

use super::{Job, Now, Tell};
use crate::notation::{Fault, Preview, Reader};
use crate::rules::{Event, Reply};
use serde::{Deserialize, Serialize};

/// One line, in each of the ways in which it may be meant.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadLine {
    /// The board, and what its marks mean.
    pub reader: Reader,
    /// All that was typed.
    pub whole: String,
    /// The guess that is in the slots.
    pub guess: String,
    /// What was typed after that guess.
    pub rest: String,
}

/// The answer to [`ReadLine`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LineRead {
    /// The whole line as a row or a fact.
    pub whole: Result<Event, Fault>,
    /// The rest as feedback alone.
    pub feedback: Option<Reply>,
    /// The row that the rest makes, with the guess or without it.
    pub row: Result<Event, Fault>,
}

impl Job for ReadLine {
    type News = ();
    type Answer = LineRead;

    fn run(&self, _: Now, _: Tell<()>) -> LineRead {
        let Self { reader, whole, guess, rest } = self;
        let feedback = reader.rules.parse_reply(rest);
        let keeps_guess = |event: &Event| {
            event.row().is_some_and(|row| reader.rules.format_code(&row.guess) == *guess)
        };
        let row = match reader.parse_event(rest) {
            // A whole row, typed over the guess that was there.
            Ok(event) if event.row().is_some() => Ok(event),
            Err(fault) if fault.impossible_row().is_some() => Err(fault),
            _ => match reader.parse_event(&format!("{guess} {rest}")) {
                Ok(event) if keeps_guess(&event) => Ok(event),
                Err(
                    fault @ (Fault::Impossible { .. }
                    | Fault::ImpossibleReply { .. }
                    | Fault::OneNumber { .. }
                    | Fault::BlowsNotTold),
                ) => Err(fault),
                _ => Err(feedback.clone().err().unwrap_or(Fault::NoFeedback)),
            },
        };
        LineRead { whole: reader.parse_event(whole), feedback: feedback.ok(), row }
    }
}

/// A whole game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadText {
    /// The board, and what the user has said of the text.
    pub reader: Reader,
    /// The text.
    pub text: String,
}

/// The answer to [`ReadText`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TextRead {
    /// Each line, as it was read.
    pub preview: Preview,
    /// Other rules, which the text states or shows.
    pub suggested: Option<Reader>,
    /// The rows, if their only fault is that no code could give some of them.
    pub impossible: Option<Vec<Event>>,
}

impl Job for ReadText {
    type News = ();
    type Answer = Result<TextRead, Fault>;

    fn run(&self, _: Now, _: Tell<()>) -> Self::Answer {
        let Self { reader, text } = self;
        let preview = reader.preview(text)?;
        let is_faulty = preview.faults().next().is_some();
        let is_impossible = preview.faults().all(|(_, f)| f.impossible_row().is_some());
        let refusal = (is_faulty && is_impossible).then(|| reader.read(text).err());
        let impossible = refusal.flatten().map(|refusal| refusal.read.events());
        Ok(TextRead { preview, suggested: reader.suggest(text), impossible })
    }
}
