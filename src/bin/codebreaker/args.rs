//! The commands and their flags. Doc comments here are the text of `--help`.

use crate::failure::Failure;
use crate::{console, input};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{ArgAction, Args, Parser, Subcommand, value_parser};
use code_breaker::i18n::Lang;
use code_breaker::proof::{Goal, Settings, Share};
use code_breaker::puzzles::Grade;
use code_breaker::rules::MAX_SYMBOLS;
use code_breaker::{Budget, Convention, Marks, Options, Rules, Strategy, Technique};
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// Hit & Blow, Bulls & Cows and Mastermind, with a solver that proves its hints best
#[derive(Parser)]
#[command(name = "codebreaker", version, args_override_self = true)]
#[command(
    after_help = "Exit status: 0 done, 1 the clues contradict each other or a tree misses a \
    secret,\n2 bad input or a refusal, 3 no code was found but none was ruled out either."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a game in the terminal
    Play(PlayArgs),
    /// Give the feedback for one guess
    Score(ScoreArgs),
    /// Suggest the next guess in a game written down as rows like "123 0H1B"
    Hint(HintArgs),
    /// Tell what the rows make certain and why, one step at a time
    Explain(ExplainArgs),
    /// Make a puzzle: rows that exactly one code fits
    Puzzle(PuzzleArgs),
    /// Grade each guess of a game, and tell skill from luck
    Review(ReviewArgs),
    /// Let a strategy play many games, and count its guesses
    Simulate(SimulateArgs),
    /// Find the best strategy for a whole game, prove it, and write its tree
    Solve(SolveArgs),
    /// Play a strategy's tree against every secret, and count its guesses
    Verify(VerifyArgs),
}

#[derive(Args)]
pub struct PlayArgs {
    /// Draw the same secret every time
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct ScoreArgs {
    /// The hidden code
    pub secret: String,
    /// The code to score; it may repeat symbols under any rules
    pub guess: String,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct HintArgs {
    #[command(flatten)]
    pub solver: SolverFlags,
    #[command(flatten)]
    pub budget: BudgetFlag,
    /// Decide the random strategy's choice, and the samples on large boards
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub transcript: OfTranscript,
}

#[derive(Args)]
pub struct ExplainArgs {
    #[command(flatten)]
    pub language: LanguageFlag,
    #[command(flatten)]
    pub transcript: OfTranscript,
}

#[derive(Args)]
pub struct ReviewArgs {
    /// Grade a guess that does not fit the board as a wasted turn, in place of refusing the game
    #[arg(long)]
    pub waste_illegal: bool,
    #[command(flatten)]
    pub budget: BudgetFlag,
    #[command(flatten)]
    pub transcript: OfTranscript,
}

// What `hint`, `explain` and `review` have in common.
#[derive(Args)]
pub struct OfTranscript {
    /// The transcript, as text or CSV [default: standard input]
    pub file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Answer each line {"id": …, "transcript": "…"} with a line of JSON, in order
    #[arg(long)]
    pub batch: bool,
    /// Use this many threads for a batch; the answers are the same [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true, requires = "batch")]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    #[command(flatten)]
    pub reading: ReadingFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

impl OfTranscript {
    pub fn options(&self) -> Result<Options, Failure> {
        let mut options = self.reading.options(&self.rules)?;
        options.choices.threads = self.threads.map(usize::from);
        Ok(options)
    }
}

#[derive(Args)]
pub struct BudgetFlag {
    /// Allow eight times the work; may be given up to four times
    #[arg(long, action = ArgAction::Count)]
    think_longer: u8,
}

impl BudgetFlag {
    pub fn read(&self) -> Result<Budget, Failure> {
        let budget = Budget::raised(self.think_longer);
        budget.ok_or_else(|| Failure::refused("--think-longer can be given four times at most"))
    }
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// How hard, from 1 to 5 [default: 2, or none on a board that has no such puzzle]
    #[arg(long, value_name = "1-5", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u8).try_map(Grade::try_from))]
    pub grade: Option<Grade>,
    /// In place of a grade, the hardest technique that it needs, as `explain --json` names it
    #[arg(long, value_name = "NAME", conflicts_with = "grade", hide_possible_values = true)]
    #[arg(value_parser = techniques())]
    pub technique: Option<Technique>,
    /// Make the same puzzle every time
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Print one JSON object, with the answer
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

fn techniques() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::ALL.iter().map(|technique| technique.name()))
        .try_map(|name| Technique::from_name(&name).ok_or("no such technique"))
}

#[derive(Args)]
#[command(group = clap::ArgGroup::new("secrets").required(true))]
pub struct SimulateArgs {
    /// Play every secret once
    #[arg(long, group = "secrets")]
    pub all: bool,
    /// Play this many random secrets
    #[arg(long, group = "secrets", value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub games: Option<u32>,
    #[command(flatten)]
    pub solver: SolverFlags,
    /// Begin every game with this guess
    #[arg(long, value_name = "CODE")]
    pub opening: Option<String>,
    /// Play the same games every time
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Use this many threads; the result is the same [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct SolveArgs {
    /// A transcript to go on from; - is standard input [default: the empty board]
    pub file: Option<PathBuf>,
    /// The least total, or the fewest guesses in the longest game and then the least total
    #[arg(long, value_name = "NAME", default_value = Goal::default().name())]
    #[arg(value_parser = goals(), ignore_case = true)]
    pub goal: Goal,
    /// In place of the best tree, give that of this strategy
    #[arg(long, value_name = "NAME", value_parser = strategies(), ignore_case = true)]
    #[arg(conflicts_with = "checkpoint")]
    pub strategy: Option<Strategy>,
    /// Consider only guesses that could be the secret
    #[arg(long)]
    pub possible_only: bool,
    /// Begin with this guess
    #[arg(long, value_name = "CODE")]
    pub opening: Option<String>,
    /// Give every distinct first guess with its total
    #[arg(long, conflicts_with = "opening")]
    pub rank: bool,
    /// Try only the N most promising guesses at each step: far quicker, and no proof
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub width: Option<NonZeroUsize>,
    /// Use this many threads; the result is the same [default: all cores]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
    /// The room for the search's table and memo, in MiB
    #[arg(long, value_name = "MIB", allow_negative_numbers = true)]
    #[arg(default_value_t = Settings::default().memory)]
    pub memory: u32,
    /// Keep finished work in this folder, and go on from what is there
    #[arg(long, value_name = "DIR")]
    pub checkpoint: Option<PathBuf>,
    /// Do only share K of N; a last run without --part joins them
    #[arg(long, value_name = "K/N", value_parser = share)]
    #[arg(requires = "checkpoint", conflicts_with = "tree")]
    pub part: Option<Share>,
    /// Write the tree: as JSON, or as text, Graphviz or Knuth's notation if the name ends in .txt, .dot or .knuth
    #[arg(long, value_name = "FILE")]
    pub tree: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: ReadingFlags,
    #[command(flatten)]
    pub rules: RuleFlags,
}

fn goals() -> impl TypedValueParser<Value = Goal> {
    PossibleValuesParser::new(Goal::ALL.map(Goal::name))
        .try_map(|name| Goal::from_name(&name.to_lowercase()).ok_or("no such goal"))
}

fn share(text: &str) -> Result<Share, &'static str> {
    let read = |(part, count): (&str, &str)| {
        let index = part.parse::<usize>().ok()?.checked_sub(1)?;
        Some(Share { index, count: count.parse().ok()? }).filter(|share| index < share.count.get())
    };
    text.split_once('/').and_then(read).ok_or("write K/N with K from 1 to N, such as 3/8")
}

#[derive(Args)]
pub struct VerifyArgs {
    /// The tree: JSON, or Knuth's notation with the rules as flags; - is standard input
    pub file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub rules: RuleFlags,
}

#[derive(Args)]
pub struct LanguageFlag {
    /// The language of the answer
    #[arg(long, value_name = "TAG", default_value = Lang::ENGLISH.tag())]
    #[arg(value_parser = languages(), ignore_case = true)]
    pub language: Lang,
}

fn languages() -> impl TypedValueParser<Value = Lang> {
    PossibleValuesParser::new(Lang::all().map(Lang::tag))
        .try_map(|tag| Lang::from_tag(&tag).ok_or("no such language"))
}

#[derive(Args)]
pub struct SolverFlags {
    /// How to choose a guess
    #[arg(long, value_name = "NAME", default_value = Strategy::default().name())]
    #[arg(value_parser = strategies(), ignore_case = true)]
    pub strategy: Strategy,
    /// Consider only guesses that could be the secret
    #[arg(long)]
    pub possible_only: bool,
}

fn strategies() -> impl TypedValueParser<Value = Strategy> {
    PossibleValuesParser::new(Strategy::ALL.iter().map(|strategy| strategy.name()))
        .try_map(|name| Strategy::from_name(&name.to_lowercase()).ok_or("no such strategy"))
}

#[derive(Args)]
#[command(next_help_heading = "Reading")]
pub struct ReadingFlags {
    /// What stands for a hit and what for a blow, such as XO or +-
    #[arg(long, value_name = "XO", allow_hyphen_values = true)]
    marks: Option<Marks>,
    /// How the transcript counts, if not hits and then blows
    #[arg(long, value_name = "NAME", value_parser = conventions(), ignore_case = true)]
    convention: Option<Convention>,
}

fn conventions() -> impl TypedValueParser<Value = Convention> {
    PossibleValuesParser::new(Convention::OF_NUMBERS.map(Convention::name))
        .try_map(|name| Convention::from_name(&name.to_lowercase()).ok_or("no such convention"))
}

impl ReadingFlags {
    pub fn options(&self, rules: &RuleFlags) -> Result<Options, Failure> {
        let mut options = rules.options()?;
        (options.choices.marks, options.choices.convention) = (self.marks, self.convention);
        Ok(options)
    }
}

// The values stay text, so that links and flags are checked by one piece of code.
#[derive(Args)]
#[command(next_help_heading = "Rules (each overrides the preset)")]
pub struct RuleFlags {
    /// code-breaker (default), bulls-and-cows, mastermind, super-mastermind, six-colours or letters
    #[arg(long, value_name = "NAME")]
    preset: Option<String>,
    /// Positions in a code, 1 to 20
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    length: Option<String>,
    /// Up to 26 digits or letters, such as 0-9, A-H or RGBYOP
    #[arg(long, value_name = "LIST", allow_negative_numbers = true)]
    symbols: Option<String>,
    /// Use the first N letters as symbols
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    colours: Option<String>,
    /// Whether the secret may repeat a symbol
    #[arg(long, value_name = "yes|no")]
    repeats: Option<String>,
    /// Whether a guess may repeat a symbol [default: as --repeats]
    #[arg(long, value_name = "yes|no")]
    guess_repeats: Option<String>,
    /// Whether the secret may start with 0 [default: yes]
    #[arg(long, value_name = "yes|no")]
    leading_zero: Option<String>,
    /// standard; presence: any misplaced peg whose symbol is in the secret is a blow; hits: blows are never told; each: a mark for each position; or shared: hits and blows as one number
    #[arg(long, value_name = "NAME")]
    scoring: Option<String>,
    /// The guess limit, 1 to 200, or none
    #[arg(long, value_name = "N|none", allow_negative_numbers = true)]
    max_guesses: Option<String>,
    /// A file with the only codes that can be the secret, up to 20,000
    #[arg(long, value_name = "FILE")]
    codes: Option<PathBuf>,
    /// A file with up to 20,000 codes that may be guessed besides those of --codes
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
}

impl RuleFlags {
    /// Each flag but the two lists, by the name of its rule.
    fn values(&self) -> [(&'static str, &Option<String>); 9] {
        [
            ("preset", &self.preset),
            ("length", &self.length),
            ("symbols", &self.symbols),
            ("colours", &self.colours),
            ("repeats", &self.repeats),
            ("guess-repeats", &self.guess_repeats),
            ("leading-zero", &self.leading_zero),
            ("scoring", &self.scoring),
            ("max-guesses", &self.max_guesses),
        ]
    }

    /// The rules that the flags name.
    pub fn read(&self) -> Result<Rules, Failure> {
        Ok(self.options()?.rules()?)
    }

    /// Options whose rules have been checked.
    pub fn options(&self) -> Result<Options, Failure> {
        let codes = self.codes.as_deref().map(input::codes).transpose()?;
        let guesses = self.guesses.as_deref().map(input::codes).transpose()?;
        // Two digits are two symbols, as in a link, but may well have been meant as their number.
        if let Some(count) = self.symbols.as_ref().filter(|symbols| is_count(symbols)) {
            console::notice(format_args!(
                "note: --symbols {count} lists one symbol for each digit; for a number of symbols \
                 use --colours, up to {MAX_SYMBOLS}"
            ));
        }
        let mut options = Options::default();
        for (name, value) in
            self.values().into_iter().chain([("codes", &codes), ("guesses", &guesses)])
        {
            if let Some(value) = value {
                options.set(name, value)?;
            }
        }
        if options.colours_capped() {
            console::notice("note: there are only 26 letters, so the game has 26 colours");
        }
        options.rules()?;
        Ok(options)
    }
}

fn is_count(text: &str) -> bool {
    matches!(text.as_bytes(), [b'1'..=b'9', b'0'..=b'9'])
}

/// The given seed; else a fresh one where chance is the point, and 0 where an answer should repeat.
pub fn seed(given: Option<u64>, by_chance: bool) -> Result<u64, Failure> {
    match given {
        None if by_chance => Ok(u64::from_le_bytes(entropy()?)),
        _ => Ok(given.unwrap_or(0)),
    }
}

/// Random bytes from the system.
pub fn entropy<const N: usize>() -> Result<[u8; N], Failure> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(|error| {
        Failure::Refused(format!("the system gave no random numbers ({error}); pass --seed"))
    })?;
    Ok(bytes)
}
