//! A tree as JSON, as indented text, and for Graphviz.

use super::layout::{Body, JsonNode};
use super::{FORMAT, TreeFile, VERSION};
use crate::rules::Rules;
use crate::solver::Tree;

impl TreeFile {
    /// The file that [`Self::read`] reads.
    pub fn to_json(&self) -> String {
        let body = Body {
            format: FORMAT.to_owned(),
            version: VERSION,
            rules: self.rules.clone().to_query(),
            events: self.lines(),
            tree: node(&self.rules, &self.tree),
        };
        serde_json::to_string(&body).expect("a tree has strings for keys") + "\n"
    }

    /// One line for each guess, indented under the guess before it.
    pub fn to_text(&self) -> String {
        let mut text = self.heading("#");
        write_text(&self.rules, &self.tree, 1, &mut text);
        text
    }

    /// A graph whose nodes are guesses, and whose edges are feedback.
    pub fn to_dot(&self) -> String {
        let mut text =
            self.heading("//") + "digraph strategy {\n  rankdir=LR;\n  node [shape=box];\n";
        write_dot(&self.rules, &self.tree, &mut 0, &mut text);
        text + "}\n"
    }

    fn lines(&self) -> Vec<String> {
        self.events.iter().map(|event| self.rules.format_event(event)).collect()
    }

    fn heading(&self, comment: &str) -> String {
        let lines = [self.rules.clone().to_query()].into_iter().chain(self.lines());
        lines.map(|line| format!("{comment} {line}\n")).collect()
    }
}

fn node(rules: &Rules, tree: &Tree) -> JsonNode {
    let next = tree.next.iter();
    let next = next.map(|(reply, next)| (rules.format_reply(*reply), node(rules, next)));
    JsonNode { guess: rules.format_code(&tree.guess), next: next.collect() }
}

fn write_text(rules: &Rules, tree: &Tree, depth: usize, text: &mut String) {
    *text += &format!("{}\n", rules.format_code(&tree.guess));
    for (reply, next) in &tree.next {
        *text += &format!("{}{}: ", "  ".repeat(depth), rules.format_reply(*reply));
        write_text(rules, next, depth + 1, text);
    }
}

fn write_dot(rules: &Rules, tree: &Tree, nodes: &mut usize, text: &mut String) {
    let node = *nodes;
    *nodes += 1;
    *text += &format!("  n{node} [label=\"{}\"];\n", rules.format_code(&tree.guess));
    for (reply, next) in &tree.next {
        *text += &format!("  n{node} -> n{nodes} [label=\"{}\"];\n", rules.format_reply(*reply));
        write_dot(rules, next, nodes, text);
    }
}
