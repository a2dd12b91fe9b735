//! Writes a tree with the notation's abbreviations, and names no subtree.

use super::{KnuthError, group, layout};
use crate::proof::TreeFile;
use crate::rules::{Code, Rules};
use crate::solver::Tree;

/// The entries of so many first guesses get lines of their own.
const DEPTH_IN_LINES: usize = 2;

impl TreeFile {
    /// The tree in Knuth's notation, which does not name the rules.
    #[doc(hidden)]
    pub fn to_knuth(&self) -> Result<String, KnuthError> {
        if !Self::suits_knuth(&self.rules) || !self.events.is_empty() {
            return Err(KnuthError::OtherBoard);
        }
        let mut text = String::new();
        write(&self.rules, &self.tree, &self.rules.secrets(), 1, &mut text);
        Ok(text + "\n")
    }
}

/// Whether the tree only plays its one or two codes in turn.
fn is_plain(tree: &Tree, codes: &[Code]) -> bool {
    codes.len() <= 2 && codes.contains(&tree.guess) && tree.depth() == codes.len()
}

fn write(rules: &Rules, tree: &Tree, codes: &[Code], depth: usize, text: &mut String) {
    *text += &codes.len().to_string();
    if is_plain(tree, codes) {
        return;
    }
    let groups = rules.divide(codes, &tree.guess);
    *text += &format!("({}", rules.format_code(&tree.guess));
    if tree.next.iter().all(|(reply, next)| is_plain(next, group(&groups, *reply))) {
        text.extend(groups.iter().any(|(_, codes)| codes.len() == 2).then_some('x'));
    } else {
        for (hits, replies) in layout(rules.length()).enumerate() {
            for (index, reply) in replies.into_iter().enumerate() {
                text.push(if index > 0 {
                    ','
                } else if hits > 0 {
                    ';'
                } else {
                    ':'
                });
                let codes = group(&groups, reply);
                if depth <= DEPTH_IN_LINES && codes.len() > 2 {
                    *text += &format!("\n{}", "  ".repeat(depth));
                } else if index == 0 {
                    text.push(' ');
                }
                match tree.after(reply) {
                    Some(next) => write(rules, next, codes, depth + 1, text),
                    None => *text += &codes.len().to_string(),
                }
            }
        }
    }
    text.push(')');
}
