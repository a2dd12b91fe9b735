//! Why a row or a transcript is refused, and why a line is skipped.

use super::{Lang, Told, t};
use crate::notation::{Column, Fault, Role, Taken, UnknownWord};
use crate::{Rules, Turn};

impl Lang {
    /// What some text was taken for, if not for an event.
    pub fn aside(self, taken: Taken, text: &str) -> String {
        match taken {
            Taken::Rule => t!(self, "read-as-rule", text = text),
            Taken::Skipped(Role::Header) => t!(self, "skipped-header", text = text),
            Taken::Skipped(Role::Comment) => t!(self, "skipped-comment", text = text),
            _ => t!(self, "skipped-title", text = text),
        }
    }

    /// A refusal, and the word that caused it.
    fn with_word(self, refusal: String, unknown: &Option<UnknownWord>) -> String {
        let word = unknown.as_ref().map(|UnknownWord { word, nearest }| match nearest {
            Some(nearest) => t!(self, "unknown-word-near", word = word, nearest = nearest),
            None => t!(self, "unknown-word", word = word),
        });
        self.sentences([refusal].into_iter().chain(word))
    }

    pub fn fault(self, fault: &Fault, rules: &Rules) -> String {
        match fault {
            Fault::TooLarge => t!(self, "too-many-bytes"),
            Fault::TooManyRows => t!(self, "too-many-rows"),
            Fault::TooWordy => t!(self, "too-wordy"),
            Fault::NotText => t!(self, "not-text"),
            Fault::BadGuess(error) => self.code_error(*error, rules),
            Fault::LostZero { guess, missing } => {
                t!(self, "lost-zero", n = *missing, guess = guess)
            }
            Fault::NoFeedback => t!(self, "no-feedback"),
            Fault::NoGuess => t!(self, "no-guess"),
            Fault::BadFeedback { text, unknown } => {
                self.with_word(t!(self, "bad-feedback", text = text), unknown)
            }
            Fault::LoneB { count } => t!(self, "lone-b", count = *count),
            Fault::UnclearNumber => t!(self, "unclear-number"),
            Fault::UnclearColumns => t!(self, "unclear-columns"),
            Fault::Unreadable { text } => t!(self, "unreadable-row", text = text),
            Fault::Impossible { row } => self.impossible_clue((*row).into(), rules),
            Fault::ImpossibleReply { turn } => self.impossible_clue(*turn, rules),
            Fault::BadMarks { text, length } => {
                t!(self, "unread-marks", text = text, length = *length)
            }
            Fault::UnknownMarks { marks } => t!(self, "unknown-marks", marks = marks),
            Fault::BlankPegs => t!(self, "blank-pegs"),
            Fault::PerPosition => t!(self, "per-position"),
            Fault::OneNumber { count } => t!(self, "one-number", count = *count),
            Fault::BlowsNotTold => t!(self, "blows-not-told"),
            Fault::TotalAndHits => t!(self, "total-and-hits"),
            Fault::UnclearSentence { text, unknown } => {
                self.with_word(t!(self, "unclear-sentence", text = text), unknown)
            }
            Fault::UnreadFact { text, unknown } => {
                self.with_word(t!(self, "unread-fact", text = text), unknown)
            }
            Fault::Contradicts { text, .. } => t!(self, "contradicts-rules", text = text),
            Fault::BadFact(error) => self.event_error(*error),
            Fault::UnknownColour { colour } => {
                t!(self, "unknown-colour", colour = self.colour(*colour))
            }
            Fault::MissingColumn { column: Column::Guess } => t!(self, "no-guess-column"),
            Fault::MissingColumn { column: Column::Hits } => t!(self, "no-hits-column"),
            Fault::MissingColumn { column: Column::Blows } => t!(self, "no-blows-column"),
            Fault::AnotherGame { text } => t!(self, "another-game-begins", text = text),
            Fault::TwoPlayers => t!(self, "two-players-rows"),
            Fault::SwappedWords => t!(self, "swapped-words"),
            Fault::BreaksConvention { .. } => t!(self, "breaks-convention"),
        }
    }

    fn impossible_clue(self, row: Turn, rules: &Rules) -> String {
        let [hits, blows] =
            [row.counts().hits, row.counts().blows].map(|count| usize::from(count.unwrap_or(0)));
        let reason = if row.matches().map_or(hits + blows, usize::from) > rules.length() {
            t!(self, "more-than-positions")
        } else if blows == 1 && hits + 1 == rules.length() {
            t!(self, "nowhere-to-go")
        } else {
            t!(self, "under-these-rules")
        };
        t!(
            self,
            "impossible-clue",
            feedback = self.feedback(Told::of(rules, row.reply)),
            guess = rules.format_code(&row.guess),
            reason = reason
        )
    }
}
