//! Reads a tree file that anyone may have written.

use super::knuth::{KnuthError, is_knuth};
use super::layout::{Body, JsonNode};
use super::{FORMAT, TreeFile, VERSION};
use crate::notation::canonical;
use crate::rules::{Code, CodeError, Event, MAX_ROWS, Reply, Rules, RulesError, Turn};
use crate::solver::Tree;
use serde::{Deserialize, de::DeserializeOwned};
use thiserror::Error;

/// The size of the largest file: room for a tree of a million secrets.
pub const MAX_TREE_BYTES: usize = 64 << 20;
/// The most guesses in one game: above any guess limit, and safe for the stack.
pub(super) const MAX_DEPTH: usize = 250;
/// The most characters of a faulty text that a message repeats.
const MOST_QUOTED: usize = 40;

/// Why a file is no tree.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "the messages say what each is")]
#[non_exhaustive]
pub enum TreeError {
    #[error(
        "the file is in no known format; a tree is read as JSON, like {{\"format\": \"{FORMAT}\", …}}, \
         or in Knuth's notation, like 1296(1122: …)"
    )]
    UnknownFormat,
    #[error(transparent)]
    Knuth(#[from] KnuthError),
    #[error("the file is larger than {} MiB", MAX_TREE_BYTES >> 20)]
    TooLarge,
    #[error("the tree is too deep: a game may take up to {MAX_DEPTH} guesses")]
    TooDeep,
    #[error("the file is empty")]
    Empty,
    #[error("the file is cut short: it ends inside its JSON, on line {line}")]
    CutShort { line: usize },
    #[error("the file is not JSON in UTF-8: {0}")]
    NotJson(serde_json::Error),
    #[error("the file is not laid out as a tree: {0}")]
    Malformed(serde_json::Error),
    #[error("the file is no tree: its \"format\" must be \"{FORMAT}\"")]
    OtherFormat,
    #[error("the file has version {found}, and this program reads only version {VERSION}")]
    OtherVersion { found: u64 },
    #[error("the tree's rules: {0}")]
    Rules(#[from] RulesError),
    #[error("the tree has more than {MAX_ROWS} events")]
    TooManyEvents,
    #[error(
        "the tree's event {number}: {text:?} is no row, fact or move of this board; \
         write it like \"123 0H1B\", \"7 not at 2\" or \"sum 14\""
    )]
    UnreadableEvent { number: usize, text: String },
    #[error("the tree's event {number}: no code can give this feedback")]
    ImpossibleEvent { number: usize },
    #[error("{place}: the guess {guess:?} is illegal: {error}")]
    IllegalGuess { place: String, guess: String, error: CodeError },
    #[error("{place}: {feedback:?} is no feedback under these rules")]
    IllegalFeedback { place: String, feedback: String },
    #[error("{place}: the feedback {feedback} has two nodes")]
    RepeatedFeedback { place: String, feedback: String },
    #[error("{place}: the feedback {feedback} wins, so it can have no node")]
    NodeAfterWin { place: String, feedback: String },
}

/// What is read first, since another format or version may lay out all else differently.
#[derive(Deserialize)]
#[serde(expecting = "an object with a format, a version, rules and a tree")]
struct Preamble {
    format: Option<String>,
    version: Option<u64>,
}

impl TreeFile {
    /// Reads JSON, or Knuth's notation, which names no rules and is taken to be of `rules`. The file
    /// is UTF-8, or UTF-16 with a byte-order mark. Every guess in it is legal.
    pub fn read(bytes: &[u8], rules: &Rules) -> Result<Self, TreeError> {
        if bytes.len() > MAX_TREE_BYTES {
            return Err(TreeError::TooLarge);
        }
        let text = encoding_rs::UTF_8.decode(bytes).0;
        if text.trim().is_empty() {
            return Err(TreeError::Empty);
        } else if is_knuth(&text) {
            return Ok(Self::from_knuth(&text, rules)?);
        } else if !text.trim_start().starts_with(['{', '[']) {
            return Err(TreeError::UnknownFormat);
        } else if nesting(&text) > 2 * MAX_DEPTH + 1 {
            return Err(TreeError::TooDeep);
        }
        let Preamble { format, version } = parse(&text)?;
        if format.as_deref() != Some(FORMAT) {
            return Err(TreeError::OtherFormat);
        } else if let Some(found) = version.filter(|&version| version != VERSION) {
            return Err(TreeError::OtherVersion { found });
        }
        let Body { rules, events, tree, .. } = parse(&text)?;
        // Of a rule that is named twice the last value counts, and a list of codes is slow to read.
        let options: std::collections::BTreeMap<_, _> =
            form_urlencoded::parse(rules.as_bytes()).collect();
        let rules = Rules::from_options(options)?;
        let events = read_events(rules.clone(), &events)?;
        Ok(Self { rules: rules.clone(), events, tree: tree.check(&rules, &mut Vec::new())? })
    }
}

/// How deep the brackets outside strings go. It bounds the recursion of all that follows.
fn nesting(text: &str) -> usize {
    let (mut depth, mut deepest, mut in_string) = (0_usize, 0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match (byte, in_string) {
            (b'"', _) => in_string = !in_string,
            (b'\\', true) => _ = bytes.next(),
            (b'{' | b'[', false) => depth += 1,
            (b'}' | b']', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, TreeError> {
    let mut json = serde_json::Deserializer::from_str(text);
    // Its own limit would refuse a game of 64 guesses.
    json.disable_recursion_limit();
    T::deserialize(&mut json).and_then(|value| json.end().map(|()| value)).map_err(|error| {
        match error.classify() {
            serde_json::error::Category::Eof => TreeError::CutShort { line: error.line() },
            serde_json::error::Category::Data => TreeError::Malformed(error),
            _ => TreeError::NotJson(error),
        }
    })
}

fn read_events(rules: Rules, lines: &[String]) -> Result<Vec<Event>, TreeError> {
    if lines.len() > MAX_ROWS {
        return Err(TreeError::TooManyEvents);
    }
    let event = |(line, number): (&String, usize)| {
        let event = canonical::parse_event(&rules, line)
            .ok_or_else(|| TreeError::UnreadableEvent { number, text: quote(line) })?;
        let is_possible = event.turn().is_none_or(|turn| rules.can_answer(turn));
        is_possible.then_some(event).ok_or(TreeError::ImpossibleEvent { number })
    };
    lines.iter().zip(1..).map(event).collect()
}

pub(super) fn quote(text: &str) -> String {
    text.chars().take(MOST_QUOTED).collect()
}

impl JsonNode {
    /// This node as a tree, if all in it is legal. `path` has the rows that lead to it.
    fn check(self, rules: &Rules, path: &mut Vec<Turn>) -> Result<Tree, TreeError> {
        let guess = rules.parse_code(&self.guess);
        let guess = guess.and_then(|code| rules.check_guess(&code).map(|()| code));
        let guess = guess.map_err(|error| {
            let (place, guess) = (place(rules, path), quote(&self.guess));
            TreeError::IllegalGuess { place, guess, error }
        })?;
        let mut next: Vec<(Reply, Tree)> = Vec::new();
        for (key, node) in self.next {
            let place = || place(rules, path);
            let Some(feedback) = read_feedback(rules, &key) else {
                return Err(TreeError::IllegalFeedback { place: place(), feedback: quote(&key) });
            };
            let clue = Turn { guess, reply: feedback };
            if clue.is_win() {
                return Err(TreeError::NodeAfterWin { place: place(), feedback: key });
            } else if next.iter().any(|(earlier, _)| *earlier == feedback) {
                return Err(TreeError::RepeatedFeedback { place: place(), feedback: key });
            }
            path.push(clue);
            next.push((feedback, node.check(rules, path)?));
            path.pop();
        }
        next.sort_by_key(|(feedback, _)| *feedback);
        Ok(Tree { guess, next })
    }
}

/// A reply of the kind that these rules give. Where blows are not told, `1H0B` will do for `1H`.
fn read_feedback(rules: &Rules, text: &str) -> Option<Reply> {
    let (reply, guess) = (canonical::parse_reply(rules, text)?, Code::zeros(rules.length()));
    let counts = reply.feedback();
    let fits = usize::from(Turn { guess, reply }.matches()?) <= rules.length()
        && counts.is_some() == rules.reply(&guess, &guess).feedback().is_some()
        && counts.is_none_or(|counts| rules.scoring().tells_blows() || counts.blows == 0);
    let is_spelt_so =
        text == rules.format_reply(reply) || counts.is_some_and(|it| text == it.to_string());
    (fits && is_spelt_so).then_some(reply)
}

/// Names a node by the rows that lead to it.
pub(super) fn place(rules: &Rules, path: &[Turn]) -> String {
    let rows: Vec<_> = path.iter().map(|&clue| rules.format_event(&clue.into())).collect();
    if rows.is_empty() {
        "at the first guess".to_owned()
    } else {
        format!("after {}", rows.join(", "))
    }
}
