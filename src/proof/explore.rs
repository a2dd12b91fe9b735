//! The figures of one node of a tree, for someone who walks through it.

use crate::rules::{Code, Reply, Rules};
use crate::solver::Tree;

/// The secrets that reach one node, and what the tree makes of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TreeBranch {
    /// The feedback that leads to it.
    pub reply: Reply,
    /// The secrets, in symbol order.
    pub codes: Vec<Code>,
    /// The next guess, unless the feedback is the win.
    pub guess: Option<Code>,
    /// The guesses that all these games still take.
    pub total: usize,
}

/// What each feedback to the guess leaves, at the node that `path` leads to from the empty board.
/// It is empty if the tree has no such node.
pub fn branches(rules: &Rules, mut tree: &Tree, path: &[Reply]) -> Vec<TreeBranch> {
    let mut codes = rules.secrets();
    for &reply in path {
        codes.retain(|code| rules.reply(code, &tree.guess) == reply);
        let Some(next) = tree.after(reply) else { return Vec::new() };
        tree = next;
    }
    let mut groups = rules.divide(&codes, &tree.guess);
    groups.sort_unstable_by_key(|(reply, _)| *reply);
    let branch = |(reply, codes): (Reply, Vec<Code>)| {
        let next = tree.after(reply);
        let game = |secret| {
            std::iter::successors(next, |node| node.after(rules.reply(secret, &node.guess))).count()
        };
        let total = codes.iter().map(game).sum();
        TreeBranch { reply, guess: next.map(Tree::guess), total, codes }
    };
    groups.into_iter().map(branch).collect()
}
