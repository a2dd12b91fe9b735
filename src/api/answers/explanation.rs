//! Steps of reasoning, as data and as sentences.

use super::{Reading, from_one};
use crate::api::Game;
use crate::i18n::{Lang, Said};
use crate::{Ending, Rules, reasons};
use serde::Serialize;

/// What the rows make certain, and why.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    pub steps: Vec<Step>,
    pub code: Option<String>,
    pub contradiction: bool,
    pub complete: bool,
    #[serde(flatten)]
    pub reading: Reading,
}

/// One use of a technique. The lines of its text are indented by how deep in a supposition they are.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Step {
    pub technique: &'static str,
    pub rows: Vec<usize>,
    pub uses: Vec<usize>,
    pub facts: Vec<Finding>,
    pub text: String,
}

/// What a step makes certain of a symbol.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Finding {
    Copies { symbol: char, least: u8, most: u8 },
    Place { symbol: char, position: u8, is: bool },
}

impl Explanation {
    #[doc(hidden)]
    pub fn new(
        game: &Game,
        reasons::Explanation { steps, ending, .. }: &reasons::Explanation,
        lang: Lang,
    ) -> Self {
        let (rules, words) = (&game.rules, lang.reasons(&game.rules, false));
        let indent = |line: &Said| "  ".repeat(line.depth) + &words.plain(&line.text);
        let step = |(step, lines): (&reasons::Step, &[Said])| Step {
            technique: step.technique().name(),
            rows: from_one(&step.rows),
            uses: from_one(&step.uses),
            facts: findings(rules, step.facts()),
            text: Vec::from_iter(lines.iter().map(indent)).join("\n"),
        };
        let lines = words.lines(steps, &[]);
        Self {
            steps: steps.iter().zip(lines.chunk_by(|a, b| a.step == b.step)).map(step).collect(),
            code: if let Ending::Solved(code) = ending {
                Some(rules.format_code(code))
            } else {
                None
            },
            contradiction: *ending == Ending::Contradiction,
            complete: !matches!(ending, Ending::Open(open) if !open.complete),
            reading: Reading::new(game),
        }
    }
}

/// Both bounds on a symbol's copies make one finding.
fn findings(rules: &Rules, found: &[reasons::Finding]) -> Vec<Finding> {
    use reasons::Finding::{At, AtLeast, AtMost, NotAt};
    let (mut findings, any) = (Vec::new(), if rules.repeats() { rules.length() as u8 } else { 1 });
    for &finding in found {
        let symbol = rules.symbol_char(finding.symbol());
        let new = if let At { position, .. } | NotAt { position, .. } = finding {
            Finding::Place { symbol, position: position + 1, is: matches!(finding, At { .. }) }
        } else {
            let (mut least, mut most) = (0, any);
            for other in found.iter().filter(|other| other.symbol() == finding.symbol()) {
                match *other {
                    AtLeast { times, .. } => least = times,
                    AtMost { times, .. } => most = times,
                    At { .. } | NotAt { .. } => {}
                }
            }
            Finding::Copies { symbol, least, most }
        };
        if !findings.contains(&new) {
            findings.push(new);
        }
    }
    findings
}
