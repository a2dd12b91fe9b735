//! The rules that a text states or shows.

use super::{piece::Passage, reader::Reader, settle, terminal, text, text::Text, walk::Account};
use crate::notation::grammar::{Fault, ReadCounts, Rule, guess};
use crate::notation::lex::{Token, Tokens};
use crate::notation::words::{Colour, Cue, FEEDBACK, Word};
use crate::rules::{Feedback, MAX_LENGTH, Mark, Marking, Rules, Scoring};
use std::{cmp::Reverse, mem::replace};

/// How many tokens are searched for guesses and read on trial. A game's first rows show its board.
const SAMPLE: usize = 1000;
/// The most shapes of guess that are tried, and the most stated rules. Each reads the sample again.
const MOST_TRIED: usize = 6;
/// With more faults than this, a board is not the text's.
const MOST_FAULTS: usize = 20;

/// What the guesses of a text are written in.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Digits,
    Letters,
    Colours,
}

/// How well some rules read a text.
struct Trial {
    reader: Reader,
    guesses: Vec<String>,
    /// Its faults leave out the rules that the text states, which are tried last.
    account: Account,
}

impl Trial {
    /// Reads as much as it can, whatever unknown marks turn out to mean.
    fn new(reader: Reader, lines: &[Passage]) -> Self {
        let mut account = reader.walk(lines, MOST_FAULTS);
        let unknown = account.faults.iter().find_map(|refusal| refusal.fault.unknown_marks());
        // A game may have shown only one of its marks so far.
        let pair = unknown.map(|marks| String::from_iter(marks.chars().chain(['\u{1}']).take(2)));
        if let Some(marks) = pair.and_then(|pair| pair.parse().ok()) {
            account = Reader { marks: Some(marks), ..reader.clone() }.walk(lines, MOST_FAULTS);
        }
        let rows = account.entries.iter().filter_map(|entry| entry.event.row());
        let mut guesses: Vec<_> = rows.map(|row| reader.rules.format_code(&row.guess)).collect();
        // Among letters, the "Turn" of "Turn 1: 2" would be a guess.
        guesses.retain(|guess| FEEDBACK.get(guess).is_none());
        account.faults.retain(|refusal| {
            // A row that is refused by name has been recognised, so the board is the right one.
            let is_named = refusal.fault == Fault::BlankPegs;
            guesses.extend(is_named.then(String::new));
            !is_named && !matches!(refusal.fault, Fault::Contradicts { .. })
        });
        Self { reader, guesses, account }
    }

    /// Faults weigh most, since on a board of letters ordinary words make rows.
    fn merit(&self) -> (bool, Reverse<usize>, usize) {
        (!self.guesses.is_empty(), Reverse(self.account.faults.len()), self.guesses.len())
    }

    fn used(&self) -> String {
        self.guesses.concat().replace('_', "")
    }

    fn repeats(&self) -> bool {
        self.guesses.iter().any(|it| it.chars().any(|c| c != '_' && it.matches(c).count() > 1))
    }

    /// Whether some row has marks that could be no key pegs.
    fn shows_marks(&self) -> bool {
        let marks = self.account.entries.iter().filter_map(|it| it.event.turn()?.reply.marking());
        let is_drawn = |row: &settle::DraftRow| matches!(row.tally, ReadCounts::Marks(..));
        settle::rows(&self.account.drafts).any(is_drawn)
            && marks.flat_map(Marking::marks).any(|mark| mark != Mark::Miss)
    }

    /// Whether every row has one number, apart from those that say all or nothing.
    fn shows_hits_only(&self) -> bool {
        let is_whole = |both: Feedback| [0, self.reader.rules.length()].contains(&both.hits.into());
        settle::rows(&self.account.drafts).all(|row| row.tally.both().is_none_or(is_whole))
    }
}

struct Fit<'a> {
    lines: &'a [Passage<'a>],
    sample: &'a [Passage<'a>],
    given: &'a [&'a str],
}

impl Reader {
    /// This reader with the rules that `text` states or shows, apart from those that are `given`.
    ///
    /// `given` has the [names](crate::RuleOptions::NAMES) of the rules that must stay as they are.
    ///
    /// ```
    /// let reader = code_breaker::Reader::new(code_breaker::Rules::default());
    /// let text = "Digits may repeat.\n1234 0H1B\n5678 0H2B";
    /// let rules = reader.fitted(text, &[]).rules;
    /// assert_eq!((rules.length(), rules.repeats()), (4, true));
    /// assert!(reader.fitted(text, &["repeats"]).read(text).is_err());
    /// ```
    #[must_use]
    pub fn fitted(&self, text: &str, given: &[&str]) -> Self {
        let folded = text::check(text).and_then(|()| Text::new(text)).ok();
        let mut lines = folded.as_ref().and_then(|it| it.lex(self.marks).ok()).unwrap_or_default();
        lines.retain(|line| !line.is_comment());
        let sizes = lines.iter().scan(0, |sum, it| Some(replace(sum, *sum + it.tokens.len())));
        let sample = &lines[..sizes.take_while(|&size| size < SAMPLE).count()];
        let (fit, own) = (Fit { lines: &lines, sample, given }, Trial::new(self.clone(), sample));
        let is_read = own.account.faults.is_empty();
        let listed = (!is_read || own.guesses.is_empty()).then(|| fit.by_list(self)).flatten();
        let shown = listed.or_else(|| (!is_read).then(|| fit.by_shape(&own))?);
        fit.with_stated_rules(&Trial::new(shown.unwrap_or(own.reader), &lines))
    }

    /// [`Self::fitted`] with no rule given, if that is another board.
    #[doc(hidden)]
    pub fn suggest(&self, text: &str) -> Option<Self> {
        let board = |reader: &Self| (reader.rules.clone().without_limit(), reader.colours.clone());
        Some(self.fitted(text, &[])).filter(|found| board(found) != board(self))
    }
}

impl Fit<'_> {
    fn is_given(&self, rule: &str) -> bool {
        self.given.iter().any(|&given| match given {
            "preset" => rule != "codes" && rule != "leading-zero",
            "codes" => ["codes", "length", "symbols", "repeats"].contains(&rule),
            _ => given == rule || (given, rule) == ("colours", "symbols"),
        })
    }

    /// `reader` with this value for a rule that is not given, if that can be played.
    fn set(&self, reader: &Reader, name: &str, value: &str) -> Option<Reader> {
        let mut options: Vec<(&str, String)> = reader.rules.to_options();
        if self.is_given(name) || options.contains(&(name, value.into())) {
            return Some(reader.clone());
        }
        let stale: &[&str] = match name {
            "repeats" => &["guess-repeats"],
            "scoring" => &["max-guesses"],
            "length" | "symbols" => &["max-guesses", "codes", "guesses"],
            _ => &[],
        };
        options.retain(|(name, _)| !stale.contains(name) || self.given.contains(name));
        let rules = Rules::from_options(options.into_iter().chain([(name, value.into())])).ok()?;
        let colours = if name == "symbols" { Vec::new() } else { reader.colours.clone() };
        Some(Reader { rules, colours, ..reader.clone() })
    }

    /// `reader` with a letter for each of these colours.
    fn in_colours(&self, reader: &Reader, colours: Vec<Colour>) -> Option<Reader> {
        let symbols: String = colours.iter().map(|colour| colour.letter()).collect();
        let reader = self.set(reader, "symbols", &symbols).filter(|_| !self.is_given("symbols"))?;
        Some(Reader { colours, ..reader })
    }

    /// A reader that takes any guess of this length in these symbols.
    fn widest(&self, reader: &Reader, length: usize, symbols: &str) -> Option<Reader> {
        let reader = self.set(&self.set(reader, "repeats", "yes")?, "symbols", symbols)?;
        self.set(&reader, "length", &length.to_string())
    }

    /// The readings under each scoring that the rows may show. Of two as good, `max_by_key` takes
    /// the last.
    fn scorings(&self, reader: &Reader) -> [Option<Trial>; 4] {
        let usual = Some(reader.rules.scoring()).filter(|scoring| scoring.tells_blows());
        let with = |scoring| Some(Trial::new(self.set(reader, "scoring", scoring)?, self.sample));
        // As in "Jotto" and "CRANE 2 in common", but not in "shared by a friend".
        let is_shared = self
            .sample
            .iter()
            .any(|line| line.tokens.content().last().is_some_and(|it| it.has(Cue::Shared)));
        [
            with("hits").filter(Trial::shows_hits_only),
            with("each").filter(Trial::shows_marks),
            is_shared.then(|| with("shared")).flatten().filter(Trial::shows_hits_only),
            with(usual.map_or("standard", |scoring| scoring.name())),
        ]
    }

    fn by_list(&self, reader: &Reader) -> Option<Reader> {
        let words = Vec::from_iter(terminal::find(self.lines)?.words).join(",");
        let listed = Rules::from_options([("codes", &words)]).ok()?;
        let reader = self.widest(reader, listed.length(), listed.symbols())?;
        let trials = self.scorings(&self.set(&reader, "codes", &words)?).into_iter().flatten();
        Some(trials.rev().max_by_key(Trial::merit)?.reader)
    }

    fn by_shape(&self, own: &Trial) -> Option<Reader> {
        // Rows that are only impossible have their length.
        let is_sized = own.account.faults.iter().all(|it| it.fault.impossible_row().is_some());
        let shapes = shapes(self.sample).into_iter().rev();
        let shapes = shapes.filter(|&(_, length)| !is_sized || length == own.reader.rules.length());
        let tried = shapes.filter_map(|(script, length)| {
            let symbols = if script == Script::Digits { "0-9" } else { "A-Z" };
            let mut reader = self.widest(&own.reader, length, symbols)?;
            if script == Script::Colours {
                reader = self.in_colours(&reader, Colour::all().collect())?;
            }
            Some((script, self.scorings(&reader).into_iter().flatten().max_by_key(Trial::merit)?))
        });
        let (script, best) = tried.max_by_key(|(_, trial)| trial.merit())?;
        // A few words or short numbers among many faults are no game.
        let is_sure = script != Script::Letters && best.reader.rules.length() > 2;
        (best.account.faults.len() < best.guesses.len() + usize::from(is_sure)).then_some(())?;
        let narrowed = self.narrowed(script, &Trial::new(best.reader, self.lines))?;
        (Trial::new(narrowed.clone(), self.sample).merit() > own.merit()).then_some(narrowed)
    }

    /// The smallest usual board that has the guesses of a trial.
    fn narrowed(&self, script: Script, trial: &Trial) -> Option<Reader> {
        let (rules, used) = (&trial.reader.rules, trial.used());
        let is_word_game =
            matches!(rules.scoring(), Scoring::Each | Scoring::Shared) && rules.length() > 4;
        let boards: &[&str] = match script {
            Script::Colours => {
                let named = Colour::all().filter(|colour| used.contains(colour.letter()));
                return self.in_colours(&trial.reader, named.collect());
            }
            Script::Letters if is_word_game => &[],
            Script::Letters => &["ABCDEF", "ABCDEFGH", "RGBYOP", "RGBYOPWK"],
            // Pegs are numbered from 1, and games of pegs allow repeats.
            Script::Digits if trial.repeats() && rules.length() > 4 => &["123456", "12345678"],
            Script::Digits if trial.repeats() && rules.length() > 3 => &["123456"],
            Script::Digits => &[],
        };
        let board = boards.iter().find(|board| used.chars().all(|symbol| board.contains(symbol)));
        let reader = self.set(&trial.reader, "symbols", board.unwrap_or(&rules.symbols()))?;
        let repeats = trial.repeats()
            || script == Script::Letters
            || matches!(rules.scoring(), Scoring::Hits | Scoring::Each);
        self.set(&reader, "repeats", "no").filter(|_| !repeats).or(Some(reader))
    }

    /// The trial's reader with each stated rule under which its rows still read.
    fn with_stated_rules(&self, trial: &Trial) -> Reader {
        let (mut best, used) = (Trial::new(trial.reader.clone(), self.sample), trial.used());
        for (rule, firm) in trial.account.stated.iter().take(MOST_TRIED) {
            let (reader, colours) = (&best.reader, &best.reader.colours);
            let changed = match *rule {
                Rule::Length(length) => self.set(reader, "length", &length.to_string()),
                Rule::Symbols(low, high) => self.set(reader, "symbols", &format!("{low}-{high}")),
                Rule::SymbolCount(count) if count == reader.rules.symbol_count() => None,
                Rule::SymbolCount(count) if !colours.is_empty() => {
                    let more = Colour::all().filter(|colour| !colours.contains(colour));
                    let all = colours.iter().copied().chain(more);
                    self.in_colours(reader, all.take(count).collect())
                }
                Rule::SymbolCount(count) => {
                    let digit = if count < 10 && !used.contains('0') { '1' } else { '0' };
                    let first = if reader.rules.has_digits() { digit } else { 'A' };
                    self.set(reader, "symbols", &String::from_iter((first..).take(count)))
                }
                Rule::Colours(ref colours) => self.in_colours(reader, colours.clone()),
                Rule::Repeats(true) => self.set(reader, "repeats", "yes"),
                Rule::Repeats(false) | Rule::Different if !firm && trial.repeats() => None,
                Rule::Repeats(false) | Rule::Different => self.set(reader, "repeats", "no"),
                Rule::NoLeadingZero => self.set(reader, "leading-zero", "no"),
                Rule::HitsOnly => self.set(reader, "scoring", "hits"),
            };
            let changed = changed.filter(|it| used.chars().all(|c| it.rules.symbols().contains(c)));
            let tried = changed.map(|reader| Trial::new(reader, self.sample));
            best = tried.filter(|new| new.merit() >= best.merit()).unwrap_or(best);
        }
        best.reader
    }
}

/// The scripts and lengths that guesses may have, the commonest first.
fn shapes(lines: &[Passage]) -> Vec<(Script, usize)> {
    let of_line = |it: &[Token]| Vec::from_iter((0..it.len()).flat_map(|at| shapes_at(it, at)));
    let seen: Vec<_> = lines.iter().map(|line| of_line(&line.tokens)).collect();
    let count = |shape: &(Script, usize)| seen.iter().filter(|line| line.contains(shape)).count();
    // A guess in pieces also holds every shorter run, so of two as common the longer comes first.
    let scripts = [Script::Digits, Script::Colours, Script::Letters];
    let all = (2..=MAX_LENGTH).rev().flat_map(|length| scripts.map(|script| (script, length)));
    let mut common: Vec<_> = all.filter(|shape| count(shape) > 0).collect();
    common.sort_by_cached_key(|shape| Reverse(count(shape)));
    common.into_iter().take(MOST_TRIED).collect()
}

/// What a guess that begins with the token `at` would be like: in colours, in pieces, or whole.
fn shapes_at(line: &[Token], at: usize) -> [(Script, usize); 3] {
    let (first, tokens) = (&line[at], &line[at..line.len().min(at + 3 * MAX_LENGTH)]);
    let script = if first.is_digits() { Script::Digits } else { Script::Letters };
    let is_single =
        |t: &&Token| t.text.len() == 1 && t.is_digits() == first.is_digits() && !first.is_mark();
    let singles = tokens.iter().filter(|token| !token.is_mark()).take_while(is_single).count();
    // Any word is a guess on some board, so one in small letters must stand apart.
    let is_plain = |t: &Token| t.means(Word::Unknown) && t.text.len() > 1 && t.is_alphanumeric();
    let mut neighbours = line[..at].last().into_iter().chain(tokens.get(1));
    let in_sentence = neighbours.any(|token| is_plain(token) || token.means(Word::Filler));
    let is_whole =
        first.is_digits() || is_plain(first) && !(first.has_small_letters() && in_sentence);
    let blanks = tokens[1..].iter().take_while(|token| token.glued && token.text == "_").count();
    let whole = if is_whole { first.text.len() + blanks } else { 0 };
    [(Script::Colours, guess::colours(tokens).len()), (script, singles), (script, whole)]
}
