//! The engine's speed on one thread. `./dev bench` runs it natively and in a Chromium worker.
//!
//! Words on the command line keep only the workloads whose names contain one of them.

mod duels;
mod harness;
mod reasons;
mod sweep;

use code_breaker::analysis::{self, Games, Plan, simulate};
use code_breaker::dice::Dice;
use code_breaker::rules::Difficulty;
use code_breaker::solver::kernel::{self, CodeRows, Columns, Lanes, RUN, ScoredAs, Sizes};
use code_breaker::solver::{self, Report, Update};
use code_breaker::{Code, Count, Preset, Question, Rules, Scoring, Strategy, Turn, hint};
use fearless_simd::{Level, dispatch};
use std::hint::black_box;

/// Does some work, and describes the result so that a wrong one shows.
type Workload = (String, Box<dyn Fn() -> String>);

fn workloads() -> Vec<Workload> {
    let board = |options: &str| {
        let pairs = options.split(' ').filter_map(|pair| pair.split_once('='));
        Rules::from_options(pairs).expect("the benchmark's boards are playable").without_limit()
    };
    let play = |name: &str, plan: Plan| -> Workload {
        let total = move || match simulate(&plan, 1, &|_| {}) {
            Ok(tally) => format!("{} guesses", tally.total()),
            Err(error) => error.to_string(),
        };
        (name.to_owned(), Box::new(total))
    };
    let five_by_eight = Preset::SuperMastermind.rules();
    let mut all: Vec<Workload> = vec![
        ("scoring 5×8, plain".into(), Box::new(|| groups(five_by_eight, plain_groups))),
        ("scoring 5×8, kernel".into(), Box::new(|| groups(five_by_eight, kernel_groups))),
    ];
    let opening = five_by_eight.parse_code("11223").ok();
    for strategy in
        [Strategy::Minimax, Strategy::ExpectedSize, Strategy::Entropy, Strategy::MostParts]
    {
        let name = format!("every 5×8 game, {}", strategy.name());
        all.push(play(&name, Plan { opening, ..Plan::new(five_by_eight.clone(), strategy) }));
    }
    for (name, options) in [
        ("3 of 10", "preset=code-breaker"),
        ("4×6", "preset=mastermind"),
        ("5×5", "length=5 colours=5 repeats=yes"),
        ("4×7", "length=4 colours=7 repeats=yes"),
    ] {
        all.push(play(&format!("optimal {name}"), Plan::new(board(options), Strategy::Optimal)));
    }
    for (name, options, work) in [
        ("proof of 4 of 10", "preset=bulls-and-cows", proof as fn(&Rules) -> String),
        ("proof of 4×8", "length=4 colours=8 repeats=yes", proof),
        ("proof of 4×9", "length=4 colours=9 repeats=yes", proof),
        ("review of 3 of 10", "preset=code-breaker", review),
        ("review of 4 of 10", "preset=bulls-and-cows", review),
        ("review of 20×26", "length=20 colours=26 repeats=yes", review),
    ] {
        let rules = board(options);
        all.push((name.to_owned(), Box::new(move || work(&rules))));
    }
    for games in [1000, 1_000_000] {
        let plan =
            Plan { games: Games::Random(games), ..Plan::new(Rules::default(), Strategy::Random) };
        all.push(play(&format!("{games} random games of 3 of 10"), plan));
    }
    for preset in [Preset::CodeBreaker, Preset::BullsAndCows, Preset::Mastermind] {
        for &difficulty in Difficulty::ALL {
            let name = format!("duel, {}, {}", preset.name(), difficulty.name());
            let games = if difficulty == Difficulty::Hard { 200 } else { 2000 };
            all.push((
                name,
                Box::new(move || duels(preset.rules().without_limit(), difficulty, games)),
            ));
        }
    }
    all.push(("number-mind, a hit in every row".into(), Box::new(slowest_number_mind)));
    all
}

/// Proves the best opening, and gives its total.
fn proof(rules: &Rules) -> String {
    let mut question = Question::new(rules, []);
    question.strategy = Strategy::Optimal;
    let average = hint(&question).ok().and_then(|hint| hint.suggestion?.average);
    format!("{:.0} guesses", average.unwrap_or(f64::NAN) * rules.secret_count() as f64)
}

/// Reviews ten careless guesses.
fn review(rules: &Rules) -> String {
    let dice = &mut Dice::new(1);
    let secret = rules.random_secret(dice);
    let clue = |guess| rules.turn(&secret, &guess);
    let clues: Vec<_> = (0..10).map(|_| clue(rules.random_secret(dice))).collect();
    let rows = analysis::review(rules, &clues, &mut |_| {}).unwrap_or_default();
    format!("{} exact rows", rows.iter().filter(|row| row.exact).count())
}

/// The computer's side of some duels, with the standard error of its mean.
fn duels(rules: Rules, difficulty: Difficulty, games: u32) -> String {
    let dice = &mut Dice::new(0);
    let (mut sum, mut squares) = (0.0, 0.0);
    for _ in 0..games {
        let (secret, mut clues) = (rules.random_secret(dice), Vec::new());
        while !clues.last().is_some_and(Turn::is_win) {
            let guess = solver::next_move(&rules, &clues, difficulty, dice.bits(), &|| {});
            let guess = guess.expect("the clues are true");
            clues.push(rules.turn(&secret, &guess));
        }
        sum += clues.len() as f64;
        squares += clues.len().pow(2) as f64;
    }
    let (games, mean) = (f64::from(games), sum / f64::from(games));
    format!("{mean:.2} ± {:.2} guesses", ((squares / games - mean * mean) / games).sqrt())
}

/// Sizes the groups of 8,192 guesses on 2,040 secrets: 16.7 million scores.
fn groups(rules: &Rules, size_groups: fn(&Rules, &[Code], &[Code]) -> u64) -> String {
    let dice = &mut Dice::new(0);
    let mut codes = |count| (0..count).map(|_| rules.random_secret(dice)).collect::<Vec<_>>();
    let (guesses, secrets) = (codes(8192), codes(8 * RUN));
    format!("checksum {}", size_groups(black_box(rules), &guesses, &secrets))
}

fn squares(sizes: impl Iterator<Item = u32>) -> u64 {
    sizes.map(|size| u64::from(size * size)).sum()
}

fn plain_groups(rules: &Rules, guesses: &[Code], secrets: &[Code]) -> u64 {
    let weigh = |guess| {
        let mut sizes = [0; 256];
        secrets.iter().for_each(|secret| sizes[kernel::class_of(rules, secret, guess)] += 1);
        squares(sizes.into_iter().take(kernel::classes(rules)))
    };
    guesses.iter().map(weigh).sum()
}

fn kernel_groups(rules: &Rules, guesses: &[Code], secrets: &[Code]) -> u64 {
    let columns = Columns::new(rules, ScoredAs::Guess, guesses);
    let by_row = CodeRows::new(rules, ScoredAs::Secret, secrets);
    let (mut sizes, mut rows) = (Sizes::new(kernel::classes(rules)), [Lanes::ZERO; RUN]);
    let mut sum = 0;
    dispatch!(Level::new(), simd => for tile in columns.tiles() {
        sizes.clear();
        for start in (0..secrets.len()).step_by(RUN) {
            for (index, row) in rows.iter_mut().enumerate() {
                *row = columns.score(simd, tile, by_row.get(start + index));
            }
            sizes.add(simd, rows.iter());
        }
        sum += (0..kernel::LANES).map(|lane| squares(sizes.of(lane))).sum::<u64>();
    });
    sum
}

/// The first seeds whose rows leave one code. Most leave several, and are no puzzle.
const NUMBER_MIND_SEEDS: [u64; 20] =
    [2, 15, 21, 90, 92, 117, 172, 303, 316, 320, 411, 427, 464, 522, 524, 588, 607, 684, 693, 844];

/// Sixteen random digits, and 22 random guesses with at least so many hits each: the size of
/// Project Euler's Number Mind.
fn number_mind(seed: u64, fewest_hits: u8) -> (Question, Code) {
    let rules = Rules::builder().length(16).repeats(true).scoring(Scoring::Hits).build();
    let (rules, dice) = (rules.expect("the board is playable"), &mut Dice::new(seed));
    let secret = rules.random_secret(dice);
    let clue = |guess| rules.turn(&secret, &guess);
    let clues = std::iter::repeat_with(|| clue(rules.random_secret(dice)));
    let clues: Vec<_> =
        clues.filter(|clue| clue.counts().hits >= Some(fewest_hits)).take(22).collect();
    (Question::of_turns(rules, clues), secret)
}

/// A row without a hit rules out a digit at every position, so a puzzle with none is the slowest.
fn slowest_number_mind() -> String {
    let (mut question, _) = number_mind(0, 1);
    question.strategy = Strategy::First;
    hint(&question).map_or_else(|error| error.to_string(), |hint| format!("{:?}", hint.count))
}

/// Asks for the hint panel's report on each puzzle. Its time is that of the first report which
/// names the secret as the only code. A person waits once, so there is no best of three.
fn measure_number_minds(now_ms: &impl Fn() -> f64) -> String {
    let (mut solved, mut longest_report) = (Vec::new(), 0.0_f64);
    for (question, secret) in NUMBER_MIND_SEEDS.map(|seed| number_mind(seed, 0)) {
        let is_solved =
            |report: &Report| report.hint.count == Count::Exact(1) && report.examples == [secret];
        let (start, mut solved_after) = (now_ms(), None);
        let report = solver::report(&question, &mut |update| {
            if matches!(update, Update::Report(report) if is_solved(report)) {
                solved_after.get_or_insert_with(|| now_ms() - start);
            }
        });
        longest_report = longest_report.max(now_ms() - start);
        solved.extend(solved_after.filter(|_| report.as_ref().is_ok_and(is_solved)));
    }
    solved.sort_by(f64::total_cmp);
    let [median, worst] =
        [solved.get(solved.len() / 2), solved.last()].map(|time| time.copied().unwrap_or(f64::NAN));
    let (in_time, all) = (solved.partition_point(|&ms| ms <= 10_000.0), NUMBER_MIND_SEEDS.len());
    format!(
        "{median:>9.1} ms   {in_time} of {all} solved within 10 s; the slowest in {worst:.0} ms, \
         and with every row's count in {longest_report:.0} ms"
    )
}

fn measure(filters: &[String], now_ms: fn() -> f64, print: fn(&str)) {
    let is_wanted =
        |name: &str| filters.is_empty() || filters.iter().any(|filter| name.contains(filter));
    reasons::measure(&is_wanted, &now_ms, &print);
    sweep::measure(&is_wanted, now_ms, print);
    // These figures are the same on any machine.
    if cfg!(not(target_arch = "wasm32")) {
        duels::measure(&is_wanted, print);
    }
    for (name, work) in workloads() {
        if is_wanted(&name) {
            print(&harness::time(&name, now_ms, &work));
        }
    }
    let name = "number-mind, the median puzzle";
    if is_wanted(name) {
        print(&format!("{name:<38}{}", measure_number_minds(&now_ms)));
    }
}

fn main() {
    harness::run(measure);
}
