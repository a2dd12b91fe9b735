//! The sentences of each kind of reason. Each message is one sentence, so that lines can count them.

use super::Words;
use super::facts::Joint;
use crate::i18n::t;
use crate::reasons::{Balance, Counted, Inference, Marked, Reason, Score};
use crate::{Fact, Finding, Scoring, Technique};

impl Words {
    /// Why its facts follow, or if it has none, what breaks.
    pub(super) fn reason(&self, inference: &Inference) -> Vec<String> {
        let Inference { reason, given, facts, .. } = inference;
        let mut sentences = vec![self.premise(reason, facts)];
        sentences.extend(self.point(reason, facts));
        match reason {
            // With nothing else known, the difference speaks for itself.
            Reason::Compared { balance, .. } | Reason::HitsCompared { balance, .. }
                if !given.is_empty() || facts.is_empty() =>
            {
                sentences.extend(self.balance(balance));
            }
            _ => sentences.extend(self.upshot(reason, facts.is_empty())),
        }
        sentences
    }

    /// What the rows or the board say.
    fn premise(&self, reason: &Reason, facts: &[Finding]) -> String {
        let (lang, length) = (self.lang, self.count(self.rules.length()));
        let has = |&Score { row, of, count }: &Score| (row + 1, self.amount(of, count));
        match reason {
            Reason::Digits { row, fact: Fact::Sum { total } } => {
                t!(lang, "reason-sum", row = row + 1, total = *total)
            }
            Reason::Digits { row, fact: Fact::Slash { span } } => {
                t!(lang, "reason-slash", row = row + 1, span = *span)
            }
            &Reason::Condition { row, fact } => {
                let fact = lang.fact(fact, &self.all(fact.symbol().as_slice()));
                t!(lang, "reason-condition", row = row + 1, fact = fact)
            }
            Reason::Told { row } | Reason::Digits { row, .. } => {
                t!(lang, "reason-told", row = row + 1)
            }
            Reason::Marked { row, marked, symbols } => {
                let (row, symbols) = (row + 1, self.all(symbols));
                match *marked {
                    Marked::Out => t!(lang, "reason-marked-out", row = row, symbols = symbols),
                    Marked::InPlace => t!(lang, "reason-marked-hit", row = row, symbols = symbols),
                    Marked::Elsewhere => {
                        t!(lang, "reason-marked-blow", row = row, symbols = symbols)
                    }
                    Marked::Copies(n) => t!(
                        lang,
                        "reason-marked-copies",
                        row = row,
                        symbols = symbols,
                        count = self.count(n)
                    ),
                    Marked::Only(n) => t!(
                        lang,
                        "reason-marked-only",
                        row = row,
                        symbols = symbols,
                        n = n,
                        count = self.count(n)
                    ),
                }
            }
            Reason::NoLeadingZero => t!(lang, "reason-no-leading-zero"),
            Reason::Zero { score: Score { row, of, .. } } => match of {
                Counted::Matches => t!(lang, "reason-none-right", row = row + 1, kind = self.kind),
                Counted::Hits => t!(lang, "reason-none-in-place", row = row + 1),
                Counted::Blows => t!(lang, "reason-none-elsewhere", row = row + 1),
            },
            Reason::UsedUp { score, pegs } => {
                let ((row, amount), n) = (has(score), pegs.len());
                t!(lang, "reason-used-up", row = row, amount = amount, n = n, pegs = self.all(pegs))
            }
            Reason::Needed { score, pegs } | Reason::BlowsPlaced { score, pegs } => {
                let ((row, amount), n) = (has(score), pegs.len());
                t!(lang, "reason-needed", row = row, amount = amount, n = n, pegs = self.all(pegs))
            }
            Reason::Surplus { score, symbols, .. } => {
                let ((row, amount), symbols) = (has(score), self.all(symbols));
                t!(lang, "reason-surplus", row = row, amount = amount, symbols = symbols)
            }
            Reason::Shortfall { score, .. } => self.together(&[score.row], score.count),
            &Reason::TooMany { score: Score { row, of, count: n }, ref pegs } => {
                let (row, amount, pegs) = (row + 1, self.amount(of, pegs.len()), self.all(pegs));
                let count = self.count(n);
                t!(
                    lang,
                    "reason-too-many",
                    row = row,
                    amount = amount,
                    pegs = pegs,
                    n = n,
                    count = count
                )
            }
            Reason::TooFew { score, pegs } => {
                let ((row, amount), n) = (has(score), pegs.len());
                t!(lang, "reason-too-few", row = row, amount = amount, n = n, pegs = self.all(pegs))
            }
            &Reason::OnlyPlace { symbol, times: n } | &Reason::FewPlaces { symbol, places: n } => {
                let (count, symbol) = (self.count(n), self.all(&[symbol]));
                t!(lang, "reason-places-left", n = n, count = count, symbol = symbol)
            }
            Reason::AllPlaced { symbol } => {
                t!(lang, "reason-all-placed", symbol = self.all(&[*symbol]))
            }
            &Reason::OnlySymbol { position } => {
                let left: Vec<u8> = facts.iter().map(|fact| fact.symbol()).collect();
                let (position, symbol) = (self.positions(&[position]), self.all(&left));
                t!(lang, "reason-only-symbol", position = position, symbol = symbol)
            }
            &Reason::NoSymbol { position } => {
                let every: Vec<u8> = (0..self.rules.symbol_count() as u8).collect();
                let (position, symbols) = (self.positions(&[position]), self.all(&every));
                t!(lang, "reason-no-symbol", position = position, symbols = symbols)
            }
            Reason::Filled { pegs, .. } => t!(lang, "reason-filled", pegs = self.all(pegs)),
            Reason::Overfilled { pegs } => {
                t!(lang, "reason-overfilled", pegs = self.all(pegs), length = length)
            }
            Reason::OnlyThese { symbols } => {
                let (n, symbols) = (symbols.len(), self.all(symbols));
                t!(lang, "reason-only-these", n = n, symbols = symbols, length = length)
            }
            Reason::Compared { rows: [a, b], pegs, .. } if pegs.iter().all(Vec::is_empty) => {
                t!(lang, "reason-same-symbols", first = a.min(b) + 1, second = a.max(b) + 1)
            }
            Reason::Compared { rows, pegs, .. } => {
                // A copy that cannot count is in neither list.
                let [ours, theirs] = pegs.each_ref().map(|pegs| match pegs.is_empty() {
                    true => t!(lang, "reason-a-repeat"),
                    false => self.all(pegs),
                });
                let [a, b] = rows.map(|row| row + 1);
                t!(lang, "reason-compared", first = a, second = b, ours = ours, theirs = theirs)
            }
            Reason::HitsCompared { rows: [a, b], positions, .. } => {
                let (n, positions) = (positions.len(), self.positions(positions));
                let (a, b) = (a.min(b) + 1, a.max(b) + 1);
                t!(lang, "reason-differ", first = a, second = b, n = n, positions = positions)
            }
            Reason::AddUp { rows, found, .. } if rows.len() > 1 => {
                let amount = self.amount(Counted::Matches, *found);
                t!(lang, "reason-apart", rows = self.rows(rows), amount = amount)
            }
            Reason::FallShort { rows, found, twice, .. } if !twice.is_empty() => {
                let (amount, twice) = (self.amount(Counted::Matches, *found), self.all(twice));
                t!(
                    lang,
                    "reason-with-twice",
                    rows = self.rows(rows),
                    amount = amount,
                    twice = twice
                )
            }
            Reason::AddUp { rows, found, .. }
            | Reason::Overlap { rows, found, .. }
            | Reason::FallShort { rows, found, .. } => self.together(rows, *found),
            Reason::HitsAddUp { rows, found, .. } => {
                let amount = self.amount(Counted::Hits, *found);
                t!(lang, "reason-hits-apart", rows = self.rows(rows), amount = amount)
            }
            Reason::Clash { known } => t!(lang, "reason-clash", facts = self.findings(&[*known])),
            Reason::Suppose { that, .. } => {
                t!(lang, "reason-suppose", facts = self.findings(&[*that]))
            }
            Reason::Listed { rows } => {
                t!(lang, "reason-listed", n = rows.len(), rows = self.rows(rows))
            }
            Reason::Search { rows } => {
                t!(lang, "reason-search", n = rows.len(), rows = self.rows(rows))
            }
        }
    }

    fn together(&self, rows: &[usize], found: u8) -> String {
        let (lang, amount) = (self.lang, self.amount(Counted::Matches, found));
        t!(lang, "reason-together", n = rows.len(), rows = self.rows(rows), amount = amount)
    }

    /// What leads from the premise to `facts`, or to the break, where that takes a sentence.
    fn point(&self, reason: &Reason, facts: &[Finding]) -> Option<String> {
        let (lang, length, breaks) = (self.lang, self.count(self.rules.length()), facts.is_empty());
        Some(match *reason {
            Reason::Zero { score } | Reason::UsedUp { score, .. } if score.of == Counted::Blows => {
                t!(lang, "reason-rest-in-place", n = score.count)
            }
            Reason::BlowsPlaced { .. } => {
                let placed = facts.iter().filter(|fact| matches!(fact, Finding::At { .. }));
                let mut symbols: Vec<u8> = placed.map(|fact| fact.symbol()).collect();
                symbols.sort_unstable();
                symbols.dedup();
                t!(lang, "reason-no-choice", symbols = self.all(&symbols))
            }
            Reason::Surplus { ref symbols, left, .. } => match self.rules.scoring() {
                Scoring::Presence => t!(lang, "reason-each-copy-counts"),
                _ => {
                    let (count, symbols) = (self.count(left), self.symbols(symbols, Joint::Or));
                    t!(lang, "reason-copies-left", count = count, symbols = symbols)
                }
            },
            Reason::Shortfall { ref symbols, without: n, .. } => {
                let symbols = self.symbols(symbols, Joint::Or);
                t!(lang, "reason-shortfall", symbols = symbols, n = n, count = self.count(n))
            }
            Reason::AddUp { left: n @ 1.., ref pegs, .. } if pegs.len() == usize::from(n) => {
                t!(lang, "reason-room-taken", n = n, count = self.count(n), pegs = self.all(pegs))
            }
            Reason::Filled { left: n, .. } | Reason::AddUp { left: n, .. } => {
                t!(lang, "reason-room", n = n, count = self.count(n))
            }
            Reason::Condition { .. } if breaks => t!(lang, "reason-none-meets"),
            Reason::Condition { .. } if reason.technique() == Technique::Digits => {
                t!(lang, "reason-no-other-meets")
            }
            Reason::Digits { .. } if breaks => t!(lang, "reason-no-digits"),
            Reason::Digits { .. } => t!(lang, "reason-only-way"),
            Reason::Compared { more, .. } => {
                t!(
                    lang,
                    "reason-more-right",
                    n = more,
                    amount = self.amount(Counted::Matches, more)
                )
            }
            Reason::HitsCompared { rows: [row, _], more: n, .. } => {
                t!(lang, "reason-more-in-place", row = row + 1, n = n, count = self.count(n))
            }
            Reason::Overlap { ref shared, .. } => {
                let (n, shared) = (shared.len(), self.all(shared));
                t!(lang, "reason-overlap", length = length, n = n, shared = shared)
            }
            Reason::FallShort { ref others, left, .. } if breaks => {
                let (n, symbols, count) = (others.len(), self.all(others), self.count(left));
                t!(lang, "reason-rest-short", count = count, n = n, symbols = symbols)
            }
            Reason::FallShort { ref others, .. } => {
                let (n, symbols) = (others.len(), self.all(others));
                t!(lang, "reason-the-rest", length = length, n = n, symbols = symbols)
            }
            Reason::HitsAddUp { ref positions, found, .. } => {
                let (n, positions) = (positions.len(), self.positions(positions));
                t!(
                    lang,
                    "reason-hit-places",
                    count = self.count(found),
                    n = n,
                    positions = positions
                )
            }
            Reason::Listed { .. } | Reason::Search { .. } if !breaks => {
                t!(lang, "reason-all-agree")
            }
            _ => return None,
        })
    }

    /// What the point comes to, where that takes one more sentence.
    fn upshot(&self, reason: &Reason, breaks: bool) -> Option<String> {
        let lang = self.lang;
        Some(match (reason, breaks) {
            (Reason::AddUp { pegs, .. }, true) => t!(lang, "reason-in-too", pegs = self.all(pegs)),
            (&Reason::Overlap { takes, .. }, true) => {
                t!(lang, "reason-no-room", count = self.count(takes))
            }
            (Reason::Overlap { shared, .. }, false) => {
                t!(lang, "reason-just-fits", n = shared.len())
            }
            (
                Reason::OnlyThese { symbols: left } | Reason::HitsAddUp { positions: left, .. },
                true,
            ) if !left.is_empty() => {
                t!(lang, "reason-not-enough")
            }
            (Reason::HitsAddUp { .. }, false) => t!(lang, "reason-each-a-hit"),
            _ => return None,
        })
    }

    fn balance(&self, Balance { rows, sure, own, possible, needs }: &Balance) -> Vec<String> {
        let (lang, [ahead, row]) = (self.lang, rows.map(|row| row + 1));
        let lead =
            t!(lang, "reason-counts-for", n = sure.len(), pegs = self.all(sure), row = ahead);
        let (n, pegs, count) = (possible.len(), self.all(possible), self.count(*needs));
        let answer = match usize::from(*needs) {
            0 => t!(lang, "reason-none-count", row = row, other = ahead, n = sure.len()),
            _ if n == 0 && !own.is_empty() => {
                t!(lang, "reason-cannot-count", row = row, count = count, pegs = self.all(own))
            }
            needs if needs > n => {
                t!(lang, "reason-falls-behind", row = row, count = count, n = n, pegs = pegs)
            }
            _ => t!(lang, "reason-keeps-up", row = row, count = count, pegs = pegs),
        };
        (!sure.is_empty()).then_some(lead).into_iter().chain([answer]).collect()
    }
}
