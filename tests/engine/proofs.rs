use crate::brute_force::BruteForce;
use crate::common::*;
use crate::events::*;
use code_breaker::dice::Dice;
use code_breaker::proof::{ProofLog, Record, Settings, Share, Status, TreeFile, solve_with};
use code_breaker::{Code, Question, Rules, Solution, SolveError, Strategy, Tree, solve};
use std::num::NonZeroUsize;
use std::sync::Mutex;

fn solved(question: &Question, settings: Settings) -> Solution {
    solve_with(question, settings, None, &|_| {}).unwrap().unwrap()
}

/// A run that goes on from `earlier` records, and the records that it adds.
fn resumed(
    question: &Question,
    settings: Settings,
    earlier: &[Record],
) -> (Option<Solution>, Vec<Record>) {
    let added = Mutex::new(Vec::new());
    let keep = |record: &Record| {
        added.lock().unwrap().push(record.clone());
        true
    };
    let ledger = ProofLog::new(earlier.to_vec(), &keep);
    (solve_with(question, settings, Some(&ledger), &|_| {}).unwrap(), added.into_inner().unwrap())
}

/// A quick proof, with steps that are long enough to be recorded.
fn worth_records() -> Question {
    Question::new(rules("length=4 symbols=1-8"), [])
}

fn shares(question: &Question, settings: Settings, count: usize) -> Vec<Record> {
    let share = |index| Some(Share { index, count: NonZeroUsize::new(count).unwrap() });
    let run = |index| resumed(question, Settings { share: share(index), ..settings }, &[]).1;
    (0..count).flat_map(run).collect()
}

fn assert_best(
    brute: &mut BruteForce,
    rules: &Rules,
    tree: &Tree,
    set: &[Code],
    left: Option<usize>,
) {
    assert_eq!(tree.guess(), brute.best(set, left).1, "{rules:?} {set:?} {left:?}");
    for group in groups(rules, set, &tree.guess()).iter().filter(|group| **group != [tree.guess()])
    {
        let next = tree.after(rules.reply(&group[0], &tree.guess())).unwrap();
        assert_best(brute, rules, next, group, left.filter(|&left| left > 1).map(|left| left - 1));
    }
}

#[test]
fn every_guess_and_every_ranking_agrees_with_brute_force() {
    let dice = &mut Dice::new(15);
    let (mut with_misses, mut with_many_openings) = (0, 0);
    for case in 0..700 {
        let rules = random_rules(dice, if case % 4 == 0 { 400 } else { 100 });
        let events = random_history(&rules, 4, dice);
        let (set, legal) = (left_by(&rules, &events), legal_guesses(&rules));
        if (!rules.scoring().tells_blows() && set.len() > 16) || set.len() * legal.len() > 2500 {
            continue;
        }
        let mut question = ask(rules.clone(), &events, Strategy::Optimal);
        question.possible_only = dice.index(3) == 0;
        let left = guesses_left(&rules, &events);
        let brute = &mut BruteForce::new(rules.clone(), question.possible_only);

        let best = solve(&question).unwrap();
        assert_eq!((best.misses as usize, best.total as usize), brute.value(&set, left));
        assert_best(brute, &rules, &best.tree, &set, left);
        with_misses += usize::from(best.misses > 0);
        // A checkpoint makes a short proof take the steps of a long one.
        assert_eq!(resumed(&question, Settings::default(), &[]).0.as_ref(), Some(&best));

        let file = TreeFile { rules, events, tree: best.tree.clone() };
        let read = TreeFile::read(file.to_json().as_bytes(), &Default::default()).unwrap();
        let replay = read.verify().unwrap();
        assert_eq!(
            (&read.tree, replay.tally.total(), replay.misses),
            (&best.tree, best.total, best.misses)
        );

        let ranked = solved(&question, Settings { rank: true, ..Settings::default() });
        assert_eq!(ranked.tree, best.tree, "{question:?}");
        let mut costs = Vec::new();
        for (guess, outcome) in &ranked.openings {
            costs.push((outcome.misses as usize, outcome.total as usize));
            assert_eq!(brute.cost(&set, guess, left).as_ref(), costs.last(), "{question:?}");
        }
        assert!(costs.is_sorted(), "{question:?}");
        with_many_openings += usize::from(costs.len() > 32);

        let allowed = if question.possible_only { &set } else { &legal };
        let opening = allowed[dice.index(allowed.len())];
        if let Some(cost) = brute.cost(&set, &opening, left) {
            let fixed =
                solved(&question, Settings { opening: Some(opening), ..Settings::default() });
            assert_eq!((fixed.misses as usize, fixed.total as usize), cost, "{question:?}");
            assert!(costs.contains(&cost), "no opening is like {opening:?}: {question:?}");
        }
    }
    assert!(with_misses > 10 && with_many_openings > 10, "{with_misses}, {with_many_openings}");
}

#[test]
fn boards_with_many_anagrams_agree_with_brute_force() {
    let (dice, mut checked) = (&mut Dice::new(26), 0);
    for board in [
        "length=4 symbols=1-5",
        "length=4 symbols=1-5 max-guesses=4",
        "length=6 symbols=01 repeats=yes scoring=presence",
        "length=5 symbols=1-3 repeats=yes max-guesses=3",
    ] {
        let rules = rules(board);
        let brute = &mut BruteForce::new(rules.clone(), false);
        for _ in 0..12 {
            let row = rules.turn(&rules.random_secret(dice), &rules.random_secret(dice));
            let (events, left) = ([row.into()], rules.max_guesses().map(|limit| limit - 1));
            let set = left_by(&rules, &events);
            if (4..30).contains(&set.len()) {
                let best = solve(&Question::of_events(&rules, events)).unwrap();
                assert_best(brute, &rules, &best.tree, &set, left);
                checked += 1;
            }
        }
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn trees_have_the_known_totals() {
    let boards = table(include_str!("../data/optimal.tsv"));
    for line in boards.iter().filter(|line| line.rules().secret_count() <= 1296) {
        let mut question = Question::new(line.rules(), []);
        question.possible_only = line.get("possible-only") == "yes";
        let best = solve(&question).unwrap();
        assert_eq!((best.total, best.misses), (line.number("total"), 0), "{line:?}");
    }
    for line in table(include_str!("../data/positions.tsv")) {
        let question = Question::of_events(line.rules(), events(&line.rules(), line.get("lines")));
        assert_eq!(solve(&question).unwrap().total, line.number::<u64>("total"), "{line:?}");
    }
}

#[test]
fn threads_and_shares_never_change_the_tree() {
    for (board, lines, width, rank) in [
        ("preset=mastermind", "-", 0, false),
        ("preset=mastermind", "-", 2, true),
        ("preset=mastermind max-guesses=4", "-", 3, false),
        ("preset=mastermind", "1122 1H0B", 0, false),
        ("preset=letters", "ABCD ?H2B", 0, true),
        ("preset=code-breaker max-guesses=5", "-", 0, false),
    ] {
        let question = Question::of_events(rules(board), events(&rules(board), lines));
        let settings = Settings { width: NonZeroUsize::new(width), rank, ..Settings::default() };
        let alone = solved(&question, settings);
        let crowded = Settings { threads: 5, memory: 18, ..settings };
        assert_eq!(solved(&question, crowded), alone, "{board}");
        assert_eq!(resumed(&question, crowded, &[]).0.as_ref(), Some(&alone), "{board}");
        let (joined, _) = resumed(&question, settings, &shares(&question, settings, 2));
        assert_eq!(joined, Some(alone), "{board}");
    }
}

#[test]
fn records_spare_the_next_run_its_work() {
    let (question, settings) = (worth_records(), Settings::default());
    let (fresh, records) = resumed(&question, settings, &[]);
    for earlier in [shares(&question, settings, 3), records.clone()] {
        let (again, added) = resumed(&question, settings, &earlier);
        assert_eq!(again, fresh);
        assert!(added.len() * 4 < records.len(), "{} of {}", added.len(), records.len());
    }
}

#[test]
fn a_narrow_search_is_near_the_best_and_its_records_do_not_mislead_a_proof() {
    let question = Question::new(rules("preset=mastermind"), []);
    let narrow = Settings { width: NonZeroUsize::new(1), ..Settings::default() };
    let total = solved(&question, narrow).total;
    assert!((5626..5750).contains(&total), "{total}");
    let (proof, _) = resumed(&question, Settings::default(), &shares(&question, narrow, 1));
    assert_eq!(proof.unwrap().total, 5625);
}

#[test]
fn progress_has_the_least_total_between_its_bounds() {
    let seen = Mutex::new(Vec::new());
    let report = |Status { best, at_least, .. }| {
        seen.lock().unwrap().push((at_least.total, best.map_or(u64::MAX, |best| best.total)));
    };
    let question = Question::new(rules("preset=mastermind symbols=1-7"), []);
    solve_with(&question, Settings::default(), None, &report).unwrap();
    let seen = seen.into_inner().unwrap();
    assert!(seen.iter().all(|&(at_least, best)| (at_least..=best).contains(&11228)), "{seen:?}");
    assert!(seen[0].0 < 11228 && seen.last() == Some(&(11228, 11228)), "{seen:?}");
    let mut lower: Vec<u64> = seen.iter().map(|&(at_least, _)| at_least).collect();
    lower.dedup();
    assert!(lower.is_sorted() && lower.len() > 15, "{lower:?}");
}

#[test]
fn a_record_that_cannot_be_kept_stops_the_search() {
    let ledger = ProofLog::new(Vec::new(), &|_| false);
    let settings = Settings { threads: 2, ..Settings::default() };
    let stopped = solve_with(&worth_records(), settings, Some(&ledger), &|_| {});
    assert_eq!(stopped.err(), Some(SolveError::ProofLog));
}

#[test]
fn the_branches_of_a_node_add_up_to_its_total() {
    use code_breaker::proof::branches;
    let rules = rules("preset=mastermind");
    let best = code_breaker::solve(&Question::new(&rules, [])).unwrap();
    let total = |path: &[_]| -> usize {
        branches(&rules, &best.tree, path).iter().map(|b| b.codes.len() + b.total).sum()
    };
    assert_eq!(total(&[]), 5625);
    for branch in branches(&rules, &best.tree, &[]) {
        assert_eq!(total(&[branch.reply]), branch.total);
    }
}

#[test]
fn the_least_worst_case_is_told_before_any_total() {
    let seen = Mutex::new(Vec::new());
    let report = |Status { worst, best, .. }| seen.lock().unwrap().push((worst, best));
    let settings = Settings { goal: code_breaker::proof::Goal::Worst, ..Settings::default() };
    solve_with(&Question::new(rules("preset=mastermind"), []), settings, None, &report).unwrap();
    let seen = seen.into_inner().unwrap();
    assert_eq!(seen[0], (Some(5), None));
    assert!(seen.iter().all(|&(worst, _)| worst == Some(5)), "{seen:?}");
}
