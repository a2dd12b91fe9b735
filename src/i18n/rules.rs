//! Rules in words.

use super::{Lang, t};
use crate::notation::Colour;
use crate::{Convention, Count, Preset, Rules, Scoring};

/// What a board's symbols are called.
pub(super) enum SymbolKind {
    Digit,
    Colour,
    Symbol,
}

impl SymbolKind {
    pub(super) fn of(rules: &Rules, colours: bool) -> Self {
        match rules.symbols().bytes().all(|symbol| symbol.is_ascii_digit()) {
            _ if colours => Self::Colour,
            true => Self::Digit,
            false => Self::Symbol,
        }
    }
}

impl Lang {
    pub fn rules_name(self, rules: &Rules) -> String {
        let name = self.preset_name(Preset::behind(rules));
        let is_eased = Preset::of(rules) != Preset::behind(rules);
        if is_eased { t!(self, "eased-name", name = name) } else { name }
    }

    pub fn preset_name(self, preset: Option<Preset>) -> String {
        match preset {
            None => t!(self, "custom-rules"),
            Some(Preset::CodeBreaker) => t!(self, "code-breaker"),
            Some(Preset::BullsAndCows) => t!(self, "bulls-and-cows"),
            Some(Preset::Mastermind) => t!(self, "mastermind"),
            Some(Preset::SuperMastermind) => t!(self, "super-mastermind"),
            Some(Preset::SixColours) => t!(self, "six-colours"),
            Some(Preset::Letters) => t!(self, "letters"),
        }
    }

    /// `3 different digits · 10 guesses`
    pub fn rules(self, rules: &Rules, colours: bool) -> String {
        let length = rules.length();
        let repeats = if rules.repeats() { t!(self, "repeats") } else { t!(self, "no-repeats") };
        let mut parts = match (colours, rules.symbols() == "0123456789") {
            _ if rules.codes().is_some() => vec![self.code_words(rules, colours)],
            (true, _) => vec![
                t!(self, "pegs", n = length),
                t!(self, "colours", n = rules.symbol_count()),
                repeats,
            ],
            (_, true) if rules.repeats() => vec![t!(self, "digits", n = length), repeats],
            (_, true) => vec![t!(self, "different-digits", n = length)],
            _ => vec![
                t!(
                    self,
                    "out-of",
                    what = t!(self, "symbols", n = length),
                    symbols = symbol_range(rules)
                ),
                repeats,
            ],
        };
        parts.extend(self.unusual_rules(rules));
        parts
            .push(rules.max_guesses().map_or(t!(self, "no-limit"), |n| t!(self, "guesses", n = n)));
        parts.join(" · ")
    }

    pub(super) fn unusual_rules(self, rules: &Rules) -> impl Iterator<Item = String> {
        let scoring = match rules.scoring() {
            Scoring::Standard => None,
            Scoring::Presence => Some(t!(self, "presence-scoring")),
            Scoring::Hits => Some(t!(self, "hits-scoring")),
            Scoring::Each => Some(t!(self, "each-scoring")),
            Scoring::Shared => Some(t!(self, "shared-scoring")),
        };
        let unusual = [
            (rules.guess_repeats() != rules.repeats()).then(|| t!(self, "guess-repeats")),
            (!rules.leading_zero() && rules.symbols().contains('0'))
                .then(|| t!(self, "no-leading-zero")),
            scoring,
        ];
        unusual.into_iter().flatten()
    }

    /// `3 different digits`, `4 colours`
    fn code_words(self, rules: &Rules, colours: bool) -> String {
        let n = rules.length();
        match (SymbolKind::of(rules, colours), rules.repeats()) {
            _ if let Some(codes) = rules.codes() => {
                t!(self, "listed-codes", n = codes.len(), count = self.number(codes.len() as u128))
            }
            (SymbolKind::Digit, true) => t!(self, "digits", n = n),
            (SymbolKind::Digit, false) => t!(self, "different-digits", n = n),
            (SymbolKind::Colour, true) => t!(self, "colour-places", n = n),
            (SymbolKind::Colour, false) => t!(self, "different-colours", n = n),
            (SymbolKind::Symbol, true) => t!(self, "symbols", n = n),
            (SymbolKind::Symbol, false) => t!(self, "different-symbols", n = n),
        }
    }

    /// `Find the 3 different digits`
    pub fn goal(self, rules: &Rules, colours: bool) -> String {
        let what = self.code_words(rules, colours);
        match rules.codes() {
            Some(_) => t!(self, "goal-listed", what = what),
            None => t!(self, "goal", n = rules.length(), what = what),
        }
    }

    /// What a hit means and what a blow does, as far as the game draws them.
    pub fn legend(self, rules: &Rules, colours: bool) -> [Option<String>; 2] {
        let right = match SymbolKind::of(rules, colours) {
            SymbolKind::Digit => t!(self, "right-digit"),
            SymbolKind::Colour => t!(self, "right-colour"),
            SymbolKind::Symbol => t!(self, "right-symbol"),
        };
        let hit = t!(self, "legend-hit", right = &right);
        match rules.scoring() {
            Scoring::Hits => [Some(hit), None],
            Scoring::Shared => [None, Some(t!(self, "legend-shared", right = &right))],
            _ => [Some(hit), Some(t!(self, "legend-blow", right = &right))],
        }
    }

    /// The other names by which people know a preset.
    pub fn other_names(self, preset: Preset) -> Option<String> {
        match preset {
            Preset::CodeBreaker => Some(t!(self, "code-breaker-names")),
            Preset::BullsAndCows => Some(t!(self, "bulls-and-cows-names")),
            Preset::SixColours => Some(t!(self, "six-colours-names")),
            Preset::Mastermind | Preset::SuperMastermind | Preset::Letters => None,
        }
    }

    /// A way of scoring: its name, and an example.
    pub fn scoring_words(self, scoring: Scoring) -> (String, String) {
        match scoring {
            Scoring::Standard => (t!(self, "standard"), t!(self, "standard-example")),
            Scoring::Presence => (t!(self, "presence"), t!(self, "presence-example")),
            Scoring::Hits => (t!(self, "hits-only"), t!(self, "hits-example")),
            Scoring::Each => (t!(self, "each"), t!(self, "each-example")),
            Scoring::Shared => (t!(self, "shared-only"), t!(self, "shared-example")),
        }
    }

    /// What switching to the convention does, and what the convention is.
    pub fn convention(self, convention: Convention) -> (String, String) {
        match convention {
            Convention::Repeats => (t!(self, "allow-repeats"), t!(self, "field-repeats")),
            Convention::Scoring(Scoring::Presence) => {
                (t!(self, "use-presence"), t!(self, "about-presence"))
            }
            Convention::Scoring(Scoring::Standard) => {
                (t!(self, "use-standard"), t!(self, "about-standard"))
            }
            Convention::Scoring(scoring) => self.scoring_words(scoring),
            Convention::FirstCountsAll => {
                (t!(self, "first-counts-all"), t!(self, "about-first-counts-all"))
            }
            Convention::Swapped => (t!(self, "swap"), t!(self, "about-swap")),
            Convention::SecondCountsAll => {
                (t!(self, "second-counts-all"), t!(self, "about-second-counts-all"))
            }
        }
    }

    /// How the help's example with repeated symbols is scored.
    pub fn repeats_example(self, scoring: Scoring) -> String {
        match scoring {
            Scoring::Presence => t!(self, "example-presence"),
            Scoring::Standard => t!(self, "example-standard"),
            Scoring::Hits => t!(self, "example-hits"),
            Scoring::Each => t!(self, "example-each"),
            Scoring::Shared => t!(self, "example-shared"),
        }
    }

    pub fn colour(self, colour: Colour) -> String {
        t!(self, "colour-name", colour = colour.name())
    }

    /// `720 possible secrets`
    pub fn possible_secrets(self, rules: &Rules) -> String {
        let secrets = rules.secret_count();
        let count = self.short_count(Count::Exact(secrets));
        t!(self, "possible-secrets", n = secrets, count = count)
    }
}

/// `0–9`, `RGBY`
pub(super) fn symbol_range(rules: &Rules) -> String {
    let symbols = rules.to_options().into_iter().find(|(name, _)| *name == "symbols");
    symbols.map(|(_, range)| range.replace('-', "–")).unwrap_or_default()
}
