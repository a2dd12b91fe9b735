//! The bracket notation of Knuth's "The computer as Master Mind" (1977).
//!
//! | Written | Means, for `n` codes that are left |
//! |---|---|
//! | `0`, `1`, `2` | play them in turn |
//! | `n(1415)`, `n(1415x)`, `n(1415*)` | play 1415, which leaves at most two codes in each group |
//! | `n(1122: a,b,c,d,e; f,g,h,i; j,k,l; m,o; p)` | play 1122, then go on by the hits, from 0 up, and within those by the blows, from the most down |
//! | `nA`, and later `A = (…)` | the same, written apart |

mod parse;
mod write;

use super::TreeFile;
use super::read::{MAX_DEPTH, place};
use crate::rules::{Code, CodeError, Feedback, Reply, Rules, Scoring, Turn};
use crate::solver::Tree;
use crate::solver::candidates::survey::is_small;
use parse::{Document, Entry, Plan};
use thiserror::Error;

pub use parse::is_knuth;

/// Why a text in Knuth's notation is no tree, or a tree cannot be written in it.
#[derive(Debug, Error)]
#[allow(missing_docs, reason = "the messages say what each is")]
pub enum KnuthError {
    #[error("line {line}: expected {expected}, but found {found}")]
    Syntax { line: usize, expected: &'static str, found: String },
    #[error("the tree is too deep: a game may take up to {MAX_DEPTH} guesses")]
    TooDeep,
    #[error("line {line}: the subtree {name} is defined twice")]
    Redefined { line: usize, name: String },
    #[error("line {line}: the subtree {name} is not defined")]
    Undefined { line: usize, name: String },
    #[error("line {line}, {place}: the guess {guess:?} is illegal: {error}")]
    IllegalGuess { line: usize, place: String, guess: String, error: CodeError },
    #[error("line {line}, {place}: the tree counts {stated} codes, but {found} are possible")]
    Miscounted { line: usize, place: String, stated: usize, found: usize },
    #[error("line {line}, {place}: {found} codes are left, and the tree names no guess for them")]
    NoGuess { line: usize, place: String, found: usize },
    #[error(
        "line {line}, {place}: the list does not have one entry for each feedback of {length} positions"
    )]
    Misshapen { line: usize, place: String, length: usize },
    #[error("Knuth's notation holds only whole games of hits and blows, with up to 2²⁰ secrets")]
    OtherBoard,
}

impl TreeFile {
    /// Whether trees of this board, from its first guess, can be written in Knuth's notation.
    #[doc(hidden)]
    pub fn suits_knuth(rules: &Rules) -> bool {
        is_small(rules)
            && matches!(rules.scoring(), Scoring::Standard | Scoring::Presence | Scoring::Hits)
    }

    pub(super) fn from_knuth(text: &str, rules: &Rules) -> Result<Self, KnuthError> {
        if !Self::suits_knuth(rules) {
            return Err(KnuthError::OtherBoard);
        }
        let document = &Document::parse(text)?;
        let mut unfolder = Unfolder { rules, document, path: Vec::new() };
        let secrets = rules.secrets();
        unfolder.check_count(&document.root, &secrets)?;
        let tree = unfolder.tree(document.root.plan.as_ref(), document.root.line, &secrets)?;
        Ok(Self { rules: rules.clone(), events: Vec::new(), tree })
    }
}

/// The feedback of each entry of a list, by its part between semicolons.
fn layout(length: usize) -> impl Iterator<Item = Vec<Reply>> {
    let part = move |hits| {
        (0..=length as u8 - hits).rev().map(move |blows| Feedback { hits, blows }.into())
    };
    (0..=length as u8).map(move |hits| part(hits).collect())
}

fn group(groups: &[(Reply, Vec<Code>)], reply: Reply) -> &[Code] {
    groups.iter().find(|(known, _)| *known == reply).map_or(&[], |(_, codes)| codes)
}

/// The notation leaves out the last guesses, so it is read beside the codes that are left.
struct Unfolder<'a> {
    rules: &'a Rules,
    document: &'a Document<'a>,
    path: Vec<Turn>,
}

impl Unfolder<'_> {
    fn place(&self) -> String {
        place(self.rules, &self.path)
    }

    fn check_count(
        &self,
        &Entry { line, count: stated, .. }: &Entry,
        codes: &[Code],
    ) -> Result<(), KnuthError> {
        let error =
            || KnuthError::Miscounted { line, place: self.place(), stated, found: codes.len() };
        (stated == codes.len()).then_some(()).ok_or_else(error)
    }

    /// The tree for at least one code.
    fn tree(
        &mut self,
        plan: Option<&Plan>,
        line: usize,
        codes: &[Code],
    ) -> Result<Tree, KnuthError> {
        let (rules, length) = (self.rules, self.rules.length());
        let bracket = plan.map(|plan| self.document.bracket(plan, line)).transpose()?;
        let (line, guess) = match bracket {
            _ if self.path.len() >= MAX_DEPTH => return Err(KnuthError::TooDeep),
            Some(bracket) => (bracket.line, self.guess(bracket.guess, bracket.line)?),
            None if codes.len() <= 2 => (line, codes[0]),
            None => {
                return Err(KnuthError::NoGuess { line, place: self.place(), found: codes.len() });
            }
        };
        let (groups, parts) =
            (rules.divide(codes, &guess), bracket.map_or(&[][..], |it| &it.parts));
        let mut next = Vec::new();
        for (hits, replies) in layout(length).enumerate() {
            let entries = parts.get(hits).map_or(&[][..], Vec::as_slice);
            // Some papers leave out the blow that cannot go with all other positions hit.
            let skipped = usize::from(hits + 1 == length && entries.len() == 1);
            if !parts.is_empty()
                && (parts.len(), skipped + entries.len()) != (length + 1, replies.len())
            {
                return Err(KnuthError::Misshapen { line, place: self.place(), length });
            }
            for (index, reply) in replies.into_iter().enumerate() {
                let (entry, codes) = (
                    index.checked_sub(skipped).and_then(|it| entries.get(it)),
                    group(&groups, reply),
                );
                self.path.push(Turn { guess, reply });
                entry.map_or(Ok(()), |entry| self.check_count(entry, codes))?;
                if !codes.is_empty() && hits < length {
                    let (plan, line) = entry.map_or((None, line), |it| (it.plan.as_ref(), it.line));
                    next.push((reply, self.tree(plan, line, codes)?));
                }
                self.path.pop();
            }
        }
        next.sort_by_key(|(reply, _)| *reply);
        Ok(Tree { guess, next })
    }

    fn guess(&self, text: &str, line: usize) -> Result<Code, KnuthError> {
        let bare = text.strip_suffix(['x', 'X']).filter(|bare| bare.len() == self.rules.length());
        let code = self.rules.parse_code(bare.unwrap_or(text));
        code.and_then(|code| self.rules.check_guess(&code).map(|()| code)).map_err(|error| {
            KnuthError::IllegalGuess {
                line,
                place: self.place(),
                guess: super::read::quote(text),
                error,
            }
        })
    }
}
