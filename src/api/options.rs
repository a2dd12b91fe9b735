//! The command line's flags, by name.

use super::Error;
use crate::i18n::Lang;
use crate::proof::{Goal, Settings, TreeError, TreeFile};
use crate::puzzles::Grade;
use crate::{
    Budget, Convention, Marks, Reader, RuleOptions, Rules, RulesError, Strategy, Technique,
};
use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::OnceLock;

const MOST_THREADS: usize = 1024;

/// The choices of a call to a [`Solver`](super::Solver), named as the command line's flags are.
///
/// A call heeds those that its command has. The value of a flag without one is `yes` or `no`, that
/// of `think-longer` is 0 to 4, and that of `codes` or `guesses` is the list itself.
///
/// ```
/// use code_breaker::Options;
///
/// let mut options = Options::new([("preset", "mastermind"), ("max-guesses", "5")])?;
/// options.set("language", "fr")?;
/// assert_eq!(options.rules()?.secret_count(), 1296);
/// assert!(options.set("colour", "6").is_err());
/// # Ok::<(), code_breaker::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Options {
    rules: RuleOptions,
    /// The names of the rules that were set. A text may show the others.
    given: Vec<&'static str>,
    /// Long lists are checked once, however many games are read under them.
    checked: OnceLock<Result<Rules, RulesError>>,
    #[doc(hidden)]
    pub choices: Choices,
}

/// All options but the rules.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub marks: Option<Marks>,
    pub convention: Option<Convention>,
    pub language: Lang,
    pub strategy: Strategy,
    pub possible_only: bool,
    pub budget: Budget,
    pub seed: u64,
    pub wastes_illegal: bool,
    pub grade: Option<Grade>,
    pub technique: Option<Technique>,
    pub opening: Option<String>,
    pub goal: Goal,
    pub rank: bool,
    pub width: Option<NonZeroUsize>,
    pub memory: Option<u32>,
    pub threads: Option<usize>,
    pub games: Option<NonZeroU32>,
}

/// What an option's value must be, and how it is taken if it is.
type Setter = (&'static str, fn(&mut Choices, &str) -> Option<()>);

const YES_OR_NO: &str = "yes or no";
const POSITIVE: &str = "a whole number from 1";

#[rustfmt::skip]
const CHOICES: [(&str, Setter); 17] = [
    ("marks", ("two characters, for a hit and for a blow", |to, it| it.parse().ok().map(|it| to.marks = Some(it)))),
    ("convention", ("swapped, first-counts-all or second-counts-all", |to, it| Convention::from_name(it).map(|it| to.convention = Some(it)))),
    ("language", ("the tag of one of our languages, such as en", |to, it| Lang::from_tag(it).map(|it| to.language = it))),
    ("strategy", ("the name of a strategy, such as auto or minimax", |to, it| Strategy::from_name(it).map(|it| to.strategy = it))),
    ("possible-only", (YES_OR_NO, |to, it| yes(it).map(|it| to.possible_only = it))),
    ("think-longer", ("0 to 4", |to, it| budget(it).map(|it| to.budget = it))),
    ("seed", ("a whole number from 0 to 2^64 - 1", |to, it| it.parse().ok().map(|it| to.seed = it))),
    ("waste-illegal", (YES_OR_NO, |to, it| yes(it).map(|it| to.wastes_illegal = it))),
    ("grade", ("1 to 5", |to, it| Grade::new(it.parse().ok()?).map(|it| to.grade = Some(it)))),
    ("technique", ("the name of a technique, such as what-if", |to, it| Technique::from_name(it).map(|it| to.technique = Some(it)))),
    ("opening", ("a code", |to, it| { to.opening = Some(it.to_owned()); Some(()) })),
    ("goal", ("total or worst", |to, it| Goal::from_name(it).map(|it| to.goal = it))),
    ("rank", (YES_OR_NO, |to, it| yes(it).map(|it| to.rank = it))),
    ("width", (POSITIVE, |to, it| it.parse().ok().map(|it| to.width = Some(it)))),
    ("memory", ("a whole number of MiB", |to, it| it.parse().ok().map(|it| to.memory = Some(it)))),
    ("threads", ("1 to 1024", |to, it| threads(it).map(|it| to.threads = Some(it)))),
    ("games", (POSITIVE, |to, it| it.parse().ok().map(|it| to.games = Some(it)))),
];

fn yes(text: &str) -> Option<bool> {
    ["no", "yes"].iter().position(|&word| word == text).map(|index| index == 1)
}

fn budget(text: &str) -> Option<Budget> {
    Budget::raised(yes(text).map(u8::from).or_else(|| text.parse().ok())?)
}

fn threads(text: &str) -> Option<usize> {
    text.parse().ok().filter(|threads| (1..=MOST_THREADS).contains(threads))
}

impl Options {
    /// [Sets](Self::set) each of these names to its value.
    pub fn new<N: AsRef<str>, V: AsRef<str>>(
        pairs: impl IntoIterator<Item = (N, V)>,
    ) -> Result<Self, Error> {
        let mut options = Self::default();
        for (name, value) in pairs {
            options.set(name.as_ref(), value.as_ref())?;
        }
        Ok(options)
    }

    /// Sets one option. `max-guesses` may also be spelled `max_guesses` or `maxGuesses`.
    pub fn set(&mut self, name: &str, value: &str) -> Result<&mut Self, Error> {
        let letters = |name: &str| name.replace(['-', '_'], "").to_ascii_lowercase();
        let names = || RuleOptions::NAMES.iter().copied().chain(CHOICES.map(|(name, _)| name));
        let known = names().find(|&known| known == name);
        let Some(name) = known.or_else(|| names().find(|known| letters(known) == letters(name)))
        else {
            let names = Vec::from_iter(names()).join(", ");
            return Err(Error::input(format!("there is no option {name:?}; there are {names}")));
        };
        if let Some((_, (expected, set))) = CHOICES.iter().find(|(known, _)| *known == name) {
            let refusal = || Error::input(format!("{name} must be {expected}, not {value:?}"));
            set(&mut self.choices, value).ok_or_else(refusal)?;
        } else {
            self.rules.set(name, value)?;
            self.given.push(name);
            self.checked.take();
        }
        Ok(self)
    }

    /// The rules that these options name. A transcript may show others for those that are not set.
    pub fn rules(&self) -> Result<Rules, Error> {
        Ok(self.checked.get_or_init(|| self.rules.rules()).clone()?)
    }

    #[doc(hidden)]
    pub fn given(&self) -> &[&'static str] {
        &self.given
    }

    #[doc(hidden)]
    pub fn colours_capped(&self) -> bool {
        self.rules.colours_capped()
    }

    /// A reader with the rules that were set, and for the rest those that `text` shows.
    #[doc(hidden)]
    pub fn reader_of(&self, text: &str) -> Result<Reader, Error> {
        let mut reader = Reader::new(self.rules()?);
        (reader.marks, reader.convention) = (self.choices.marks, self.choices.convention);
        Ok(reader.fitted(text, &self.given))
    }

    /// Reads a tree file. Knuth's notation takes these rules, and JSON must not be given others.
    #[doc(hidden)]
    pub fn tree_of(&self, bytes: &[u8]) -> Result<TreeFile, Error> {
        let (rules, has_rules) = (self.rules()?, !self.given.is_empty());
        match TreeFile::read(bytes, &rules) {
            Ok(file) if has_rules && file.rules != rules => Err(Error::input(format!(
                "the file names its own rules, which are not the given ones: {}",
                file.rules.describe()
            ))),
            Err(error @ TreeError::Knuth(_)) if !has_rules => Err(Error::input(format!(
                "{error}\nKnuth's notation names no rules, so give them, such as the preset mastermind."
            ))),
            read => Ok(read?),
        }
    }

    #[doc(hidden)]
    pub fn threads(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.choices.threads.unwrap_or_else(cores)
    }

    #[doc(hidden)]
    pub fn settings(&self, rules: &Rules) -> Result<Settings, Error> {
        let Choices { goal, strategy, ref opening, rank, width, memory, .. } = self.choices;
        let strategy =
            Some(strategy).filter(|it| !matches!(it, Strategy::Auto | Strategy::Optimal));
        if rank && opening.is_some() {
            return Err(Error::input("give rank or opening, not both"));
        } else if strategy.is_some() && (rank || width.is_some() || goal != Goal::Total) {
            return Err(Error::input(
                "a named strategy makes no search, so it has no goal, rank or width",
            ));
        }
        let opening = opening.as_deref().map(|text| rules.parse_code(text)).transpose();
        Ok(Settings {
            goal,
            strategy,
            opening: opening.map_err(crate::SolveError::Opening)?,
            rank,
            width,
            threads: self.threads(),
            memory: memory.unwrap_or(Settings::default().memory),
            ..Settings::default()
        })
    }
}
