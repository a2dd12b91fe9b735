//! What a walk knows so far, and the ways in which it takes a piece.

use crate::notation::document::log::{Entry, Refusal, Role, Taken};
use crate::notation::document::settle::{self, DraftEvent, DraftRow};
use crate::notation::document::{ledger::SpanLedger, piece::Passage, table::TextTable};
use crate::notation::grammar::fault::{Column, excerpt};
use crate::notation::grammar::{Dialect, Fault, ReadCounts, Rule, noise, rule, terms};
use crate::notation::{lex::Token, lex::Tokens, words::Cue};
use crate::rules::{Code, Event};

pub struct Walk<'a> {
    pub dialect: &'a Dialect<'a>,
    pub unread: &'a [Passage<'a>],
    pub found: Account,
    pub memory: Memory<'a>,
}

/// All that a walk has found.
#[derive(Default)]
pub struct Account {
    pub drafts: Vec<DraftEvent>,
    /// What the drafts come to in the end.
    pub entries: Vec<Entry>,
    pub ledger: SpanLedger,
    /// The most telling comes first.
    pub faults: Vec<Refusal>,
    /// The text's rules, each with whether it is firm: a prompt may speak of guesses alone.
    pub stated: Vec<(Rule, bool)>,
    /// The line before which the walk gave up, if it did.
    pub first_unread: Option<usize>,
}

/// What earlier pieces may mean for later ones.
#[derive(Default)]
pub struct Memory<'a> {
    pub table: Option<&'a TextTable>,
    /// Whether a heading has put in doubt that hits come first.
    pub unclear_order: bool,
    /// Whether the last row was the secret.
    pub won: bool,
    /// The refusal of a line that was passed over, should more rows follow.
    pub unless_last: Option<Refusal>,
    /// The first talk, unless a rule or a list shows that the text is a game.
    pub title: Option<&'a Passage<'a>>,
    pub has_rules: bool,
    /// The last talk since the last row.
    pub above: Option<&'a Passage<'a>>,
    /// The words of the talk above the last row, and those before its guess.
    pub prompts: [String; 2],
    /// The shape of the last title that may be a header in unknown words.
    pub unknown_header: Option<(char, bool)>,
    /// The line of a header that lacks a column.
    pub short_header: Option<(usize, Column)>,
    /// Numbers alone above the rows, and their refusal unless one counts the rows.
    pub counts: Option<(Vec<usize>, Refusal)>,
    /// The lines that say "round" between rows, which must then be turns and not games.
    pub rounds: Vec<&'a Passage<'a>>,
}

impl Walk<'_> {
    pub fn has_rows(&self) -> bool {
        settle::rows(&self.found.drafts).next().is_some()
    }

    pub fn has_played(&self, guess: Code) -> bool {
        settle::rows(&self.found.drafts).any(|row| row.guess == guess)
    }

    /// Its note counts too, since "Ann # 098 0H1B" may be a row.
    pub fn is_talk(&self, piece: &Passage) -> bool {
        noise::is_noise(self.dialect, &piece.tokens, self.has_rows())
            && !noise::has_feedback(self.dialect, &piece.note)
    }

    pub fn take(&mut self, piece: &Passage, taken: Taken) {
        self.memory.has_rules |= taken == Taken::Rule;
        self.found.ledger.take(piece, taken);
    }

    pub fn skip(&mut self, piece: &Passage, role: Role) {
        self.take(piece, Taken::Skipped(role));
    }

    /// Passes over harmless words, and tells whether they were a rule instead.
    pub fn pass_over(&mut self, piece: &Passage) -> bool {
        let events = self.found.drafts.len();
        let is_firm = self.note_rules(piece, &piece.tokens, true);
        // "Hit & Blow, 3 digits" is still a title, unless it narrows the code down.
        let is_rule =
            is_firm && !terms::has_label(&piece.tokens) || self.found.drafts.len() > events;
        self.take(piece, if is_rule { Taken::Rule } else { Taken::Skipped(Role::Title) });
        is_rule
    }

    /// Notes the rules in some words of a piece, and tells whether one of them is firm.
    pub fn note_rules(&mut self, piece: &Passage, words: &[Token], may_be_firm: bool) -> bool {
        let (is_firm, mut any) = (may_be_firm && !words.has(&[Cue::Prompt, Cue::Refusal]), false);
        for (rule, _) in rule::find(words) {
            // What a prompt forbids may hold for guesses alone, but what it allows may be the secret.
            let firm = is_firm || rule == Rule::Repeats(true);
            self.apply(piece, rule, firm);
            any |= firm;
        }
        any
    }

    pub fn apply(&mut self, piece: &Passage, rule: Rule, firm: bool) {
        match settle::narrowing(self.dialect, &rule) {
            _ if self.found.stated.contains(&(rule.clone(), firm)) => return,
            _ if !firm => {}
            Ok(facts) => self.push_facts(piece, facts),
            Err(name) => self.contradict(piece, name),
        }
        self.found.stated.push((rule, firm));
    }

    pub fn contradict(&mut self, piece: &Passage, rule: &str) {
        let fault = Fault::Contradicts { text: excerpt(piece.tokens.typed()), rule: rule.into() };
        self.found.faults.push(fault.at(piece.line));
    }

    pub fn push_facts(&mut self, piece: &Passage, facts: Vec<Event>) {
        let entries = facts.into_iter().map(|event| Entry { line: piece.line, event });
        self.found.drafts.extend(entries.map(DraftEvent::Other));
    }

    pub fn push_row(&mut self, row: DraftRow, unclear_columns: bool) -> Result<(), Refusal> {
        // The order is known once it is given, and one number has none.
        let known = self.dialect.convention.is_some() || self.dialect.hits_only();
        let unclear = unclear_columns || self.memory.unclear_order;
        if matches!(row.tally, ReadCounts::Bare(_)) && unclear && !known {
            return Err(Fault::UnclearColumns.at(row.line));
        }
        self.found.faults.extend(self.memory.unless_last.take());
        self.memory.won = row.tally.is_win(self.dialect);
        self.memory.prompts[0] =
            self.memory.above.take().map_or(String::new(), |it| words(&it.tokens));
        self.found.drafts.push(DraftEvent::Row(row));
        Ok(())
    }
}

/// What stays the same in a prompt from turn to turn.
pub fn words(tokens: &[Token]) -> String {
    tokens.kept(|token| token.is_word()).folded()
}
