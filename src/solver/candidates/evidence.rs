//! Rows and facts: all that can be known on a board too large to list.

use super::scan;
use crate::rules::{Clue, Code, Condition, Event, Fact, PartialClue, Reply, Rules, Turn, bits};
use crate::solver::symmetry::symbols_in;

/// So many of the other facts also narrow the open symbols. Each may take a millisecond.
const MOST_NARROWING: usize = 8;

/// A guess that is not the secret, and its hits and blows together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Total {
    pub guess: Code,
    pub matches: u8,
}

/// The rows as a list, and the facts as far as possible as sets of symbols, one bit each.
pub struct Evidence {
    /// Without repeats, if a fact says that the symbols differ.
    pub rules: Rules,
    /// Each has a number, and none that is too high. With hits-only scoring none has blows.
    pub rows: Vec<PartialClue>,
    pub totals: Vec<Total>,
    /// The symbols that the facts leave open at each position.
    pub open: Vec<u32>,
    /// The symbols that a fact puts somewhere in the secret.
    pub present: u32,
    /// The facts that none of those can express, such as a sum.
    pub rest: Vec<Fact>,
}

impl Evidence {
    /// From `events` that fit the board, and among which there is no move.
    pub fn new(rules: &Rules, events: &[impl Copy + Into<Event>]) -> Self {
        let open = vec![every_symbol(rules); rules.length()];
        let (rows, totals, present, rest) = Default::default();
        let mut evidence = Self { rules: rules.clone(), rows, totals, open, present, rest };
        for &event in events {
            match event.into() {
                Event::Fact(fact) => evidence.add_fact(fact),
                other => other.turn().into_iter().for_each(|turn| evidence.add_turn(rules, turn)),
            }
        }
        for &fact in evidence.rest.iter().take(MOST_NARROWING) {
            scan::narrow(fact, rules, &mut evidence.open);
        }
        evidence
    }

    fn add_fact(&mut self, fact: Fact) {
        match fact {
            Fact::Absent { symbol } => {
                self.open.iter_mut().for_each(|open| *open &= !(1 << symbol))
            }
            Fact::Present { symbol } => self.present |= 1 << symbol,
            Fact::At { position, symbol } => self.open[usize::from(position)] &= 1 << symbol,
            Fact::NotAt { position, symbol } => self.open[usize::from(position)] &= !(1 << symbol),
            // A guess of that symbol alone would get so many hits.
            Fact::Is(Condition::Exactly { symbol, times }) => {
                let mut guess = Code::zeros(self.rules.length());
                guess.symbols_mut().fill(symbol);
                self.add_row(PartialClue { guess, hits: Some(times), blows: None });
            }
            Fact::Is(Condition::Different) => match self.rules.without_repeats() {
                Some(rules) => self.rules = rules,
                None => self.open.fill(0),
            },
            _ if scan::is_local(fact) => scan::narrow(fact, &self.rules, &mut self.open),
            _ if self.rest.contains(&fact) => {}
            _ => self.rest.push(fact),
        }
    }

    fn add_turn(&mut self, rules: &Rules, turn: Turn) {
        match turn.reply {
            Reply::Marks(_) | Reply::Shared(_) if !rules.can_answer(turn) => self.open.fill(0),
            Reply::Marks(_) => turn.facts().into_iter().for_each(|fact| self.add_fact(fact)),
            Reply::Shared(matches @ 1..) => self.totals.push(Total { guess: turn.guess, matches }),
            Reply::Shared(0) | Reply::Counts { .. } | Reply::Win => self.add_row(turn.counts()),
        }
    }

    fn add_row(&mut self, row: PartialClue) {
        let tells_blows = self.rules.scoring().tells_blows();
        let [hits, blows] = [row.hits, row.blows].map(|number| usize::from(number.unwrap_or(0)));
        let row = PartialClue { blows: row.blows.filter(|_| tells_blows), ..row };
        if hits + blows > self.rules.length() || (blows > 0 && !tells_blows) {
            self.open.fill(0);
        } else if row.hits.or(row.blows).is_some() {
            self.rows.push(row);
        }
    }

    /// Whether the legal secret `code` fits.
    pub fn fits(&self, code: &Code) -> bool {
        self.open.iter().zip(code.symbols()).all(|(open, symbol)| open >> symbol & 1 == 1)
            && self.present & !symbols_in(&[*code]) == 0
            && self.rows.iter().all(|row| row.allows(self.rules.score(code, &row.guess)))
            && self.totals.iter().all(|Total { guess, matches }| {
                code != guess && self.rules.score(code, guess).matches() == *matches
            })
            && (self.rules.repeats() || code.repeated_symbol().is_none())
            && self.rest.iter().all(|fact| fact.holds_for(&self.rules, code))
    }

    /// Whether some fact rules out a symbol at a position.
    pub fn bars_symbols(&self) -> bool {
        self.open.iter().any(|&open| open != every_symbol(&self.rules))
    }

    /// Whether some row was an anagram of the secret. Only [`Self::fits`] rules its guess out.
    pub fn has_anagram(&self) -> bool {
        self.totals.iter().any(|total| usize::from(total.matches) == self.rules.length())
    }

    /// The clues, if they are all that is known, and each has its hits and its blows.
    pub fn plain_clues(&self) -> Option<Vec<Clue>> {
        let whole = |row: &PartialClue| Some(Clue { guess: row.guess, feedback: row.feedback()? });
        let has_facts = self.present != 0 || self.bars_symbols() || !self.rest.is_empty();
        if has_facts || !self.totals.is_empty() {
            None
        } else {
            self.rows.iter().map(whole).collect()
        }
    }

    /// Whether one position's symbol bears on another's only through the hits that they earn.
    pub fn is_by_position(&self) -> bool {
        self.rules.repeats() && !self.tells_matches()
    }

    /// Whether some row counts the symbols that stand elsewhere.
    pub fn tells_matches(&self) -> bool {
        !self.totals.is_empty() || self.rows.iter().any(|row| row.blows.is_some())
    }

    /// `open` and `present`, with what each row makes certain by itself.
    fn certain(&self) -> (Vec<u32>, u32) {
        let (mut open, mut present) = (self.open.clone(), self.present);
        for PartialClue { guess, hits, blows } in &self.rows {
            let played = symbols_in(&[*guess]);
            for (open, symbol) in open.iter_mut().zip(guess.symbols()) {
                match (hits, blows) {
                    (Some(0), Some(0)) => *open &= !played,
                    (Some(0), _) => *open &= !(1 << symbol),
                    _ => {}
                }
            }
            // A symbol is in when the guess's other pegs are too few to earn the matches.
            let matches = hits.unwrap_or(0) + blows.unwrap_or(0);
            let others = |symbol: usize| self.rules.length() as u8 - guess.counts()[symbol];
            let needed = bits(played).filter(|&symbol| others(symbol) < matches);
            present = needed.fold(present, |mask, symbol| mask | 1 << symbol);
        }
        (open, present)
    }

    /// The symbols that the rules and what is certain leave at each position.
    pub fn choices(&self) -> Vec<u32> {
        let (mut open, _) = self.certain();
        open[0] &= !self.rules.banned_first().map_or(0, |zero| 1 << zero);
        open
    }

    /// Whether a position is left without a symbol, or a symbol that is in without a position.
    pub fn is_plainly_impossible(&self) -> bool {
        let (choices, (_, present)) = (self.choices(), self.certain());
        let placed = choices.iter().filter(|open| open.is_power_of_two());
        let (fixed, symbols) = (placed.clone().count(), placed.fold(0, |mask, open| mask | open));
        choices.contains(&0)
            || present & !choices.iter().fold(0, |mask, open| mask | open) != 0
            || fixed + (present & !symbols).count_ones() as usize > choices.len()
            || (!self.rules.repeats() && fixed > symbols.count_ones() as usize)
    }
}

fn every_symbol(rules: &Rules) -> u32 {
    (1 << rules.symbol_count()) - 1
}
