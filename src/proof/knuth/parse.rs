//! The notation's grammar, which knows nothing of the rules.

use super::KnuthError;
use crate::proof::read::{MAX_DEPTH, quote};
use std::collections::HashMap;

/// So many codes, and how to play them unless that is left out.
pub struct Entry<'a> {
    pub line: usize,
    pub count: usize,
    pub plan: Option<Plan<'a>>,
}

pub enum Plan<'a> {
    Named(&'a str),
    Here(Bracket<'a>),
}

/// A guess, and unless it is abbreviated the entries for each number of hits.
pub struct Bracket<'a> {
    pub line: usize,
    pub guess: &'a str,
    pub parts: Vec<Vec<Entry<'a>>>,
}

pub struct Document<'a> {
    pub root: Entry<'a>,
    named: HashMap<&'a str, Bracket<'a>>,
}

/// Whether the text begins as a tree in this notation does, or is all of a tree of two codes.
pub fn is_knuth(text: &str) -> bool {
    let mut parser = Parser { rest: text, line: 1 };
    !parser.word(|c| c.is_ascii_digit()).is_empty() && (parser.skip('(') || parser.rest.is_empty())
}

impl<'a> Document<'a> {
    pub fn parse(text: &'a str) -> Result<Self, KnuthError> {
        let mut parser = Parser { rest: text, line: 1 };
        let mut document = Self { root: parser.entry(0)?, named: HashMap::new() };
        // In print, a definition may end as a sentence does.
        while parser.skip('.') || parser.skip(';') || !parser.rest.is_empty() {
            let (name, line) = (parser.word(|c| c.is_ascii_alphanumeric()), parser.line);
            if name.is_empty() && (parser.rest.is_empty() || parser.rest.starts_with(['.', ';'])) {
                continue;
            }
            parser.expect('=', "a subtree such as A = (…)")?;
            parser.expect('(', "(")?;
            if document.named.insert(name, parser.bracket(0)?).is_some() {
                return Err(KnuthError::Redefined { line, name: quote(name) });
            }
        }
        Ok(document)
    }

    pub fn bracket<'p>(
        &'p self,
        plan: &'p Plan<'p>,
        line: usize,
    ) -> Result<&'p Bracket<'p>, KnuthError> {
        match plan {
            Plan::Here(bracket) => Ok(bracket),
            Plan::Named(name) => self
                .named
                .get(name)
                .ok_or_else(|| KnuthError::Undefined { line, name: quote(name) }),
        }
    }
}

struct Parser<'a> {
    rest: &'a str,
    line: usize,
}

impl<'a> Parser<'a> {
    fn take(&mut self, is_part: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) =
            self.rest.split_at(self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len()));
        (self.rest, self.line) = (rest, self.line + taken.matches('\n').count());
        taken
    }

    fn word(&mut self, is_part: impl Fn(char) -> bool) -> &'a str {
        self.take(char::is_whitespace);
        self.take(is_part)
    }

    fn skip(&mut self, sign: char) -> bool {
        self.take(char::is_whitespace);
        self.rest.strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn expect(&mut self, sign: char, expected: &'static str) -> Result<(), KnuthError> {
        if self.skip(sign) { Ok(()) } else { Err(self.error(expected)) }
    }

    fn error(&self, expected: &'static str) -> KnuthError {
        let found = self
            .rest
            .lines()
            .next()
            .map_or("the end of the file".to_owned(), |it| format!("{:?}", quote(it)));
        KnuthError::Syntax { line: self.line, expected, found }
    }

    fn entry(&mut self, depth: usize) -> Result<Entry<'a>, KnuthError> {
        let count = self
            .word(|c| c.is_ascii_digit())
            .parse()
            .map_err(|_| self.error("a number of codes"))?;
        let line = self.line;
        let plan = if self.skip('(') {
            Some(Plan::Here(self.bracket(depth + 1)?))
        } else {
            let is_name = self.rest.starts_with(|c: char| c.is_ascii_alphabetic());
            is_name.then(|| Plan::Named(self.take(|c| c.is_ascii_alphanumeric())))
        };
        Ok(Entry { line, count, plan })
    }

    /// What follows an opening bracket.
    fn bracket(&mut self, depth: usize) -> Result<Bracket<'a>, KnuthError> {
        if depth > MAX_DEPTH {
            return Err(KnuthError::TooDeep);
        }
        let guess = self.word(|c| c.is_ascii_alphanumeric());
        let mut bracket = Bracket { line: self.line, guess, parts: Vec::new() };
        _ = self.skip('*') || self.skip('×') || self.skip('x');
        let mut goes_on = self.skip(':');
        while goes_on {
            let mut part = vec![self.entry(depth)?];
            while self.skip(',') {
                part.push(self.entry(depth)?);
            }
            bracket.parts.push(part);
            goes_on = self.skip(';');
        }
        self.expect(')', if bracket.parts.is_empty() { ": or )" } else { "a comma, ; or )" })?;
        Ok(bracket)
    }
}
